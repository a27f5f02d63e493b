package textbook

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// Blocker returns the literal for which the reduct drops a rule with this body: a
// negative literal or a formula that the candidate makes false. It is 0 if none is.
func Blocker(r semantics.Reduct, body []ground.Literal) ground.Literal {
	for _, l := range body {
		if (l.Sign() != ast.Positive || r.Program.Formula(l.Atom()) != nil) && !r.Holds(r.Candidate, l) {
			return l
		}
	}
	return 0
}

// Reduce writes out the reduct of rule. It has no "not" outside formulas, and a choice
// becomes one rule for each atom that the candidate chose. A disjunction whose
// disjuncts have several atoms adds a formula to the program.
func Reduce(r semantics.Reduct, rule ground.Rule) []ground.Rule {
	reduct := instances(r, rule)
	for i := range reduct {
		reduct[i].Body = withoutNot(reduct[i].Body)
	}
	return reduct
}

// instances returns the reduct of rule with the negative literals, all true, left in.
func instances(r semantics.Reduct, rule ground.Rule) (reduct []ground.Rule) {
	if Blocker(r, rule.Body) != 0 {
		return nil
	}
	isChoice, isPooled := IsChoice(r.Program, rule), false
	reduced := ground.Rule{Origin: rule.Origin, Body: slices.Clip(rule.Body)}
	var disjuncts []ground.Element
	for _, e := range Alternatives(r.Program, rule) {
		atoms := withoutNot(e.Literals)
		switch {
		case !ElementHolds(r.Program, r.Candidate, e) && (isChoice || len(e.Condition) > 0 || len(atoms) == 0):
		case isChoice && len(atoms) > 0:
			reduct = append(reduct, ground.Rule{Origin: rule.Origin, Head: atoms, Body: slices.Concat(reduced.Body, e.Condition)})
		case isChoice:
		case len(atoms) == 0:
			return nil // the head holds in every subset
		default: // a disjunct also holds where its condition fails
			reduced.Head, reduced.Body = append(reduced.Head, atoms...), append(reduced.Body, e.Condition...)
			disjuncts, isPooled = append(disjuncts, ground.Element{Literals: atoms}), isPooled || len(atoms) > 1
		}
	}
	if isChoice {
		return reduct
	}
	if isPooled {
		reduced.Head = []ground.Literal{r.Program.AddFormula(ground.Formula{Kind: ground.Disjunction, Elements: disjuncts}).Literal(ast.Positive)}
	}
	return []ground.Rule{reduced}
}

func withoutNot(literals []ground.Literal) []ground.Literal {
	return slices.DeleteFunc(slices.Clone(literals), func(l ground.Literal) bool { return l.Sign() != ast.Positive })
}
