package explain

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// explainAtom answers --why and --why-not, starting from an answer set. Where the
// question's premise is wrong, it says so and answers the other question.
func (e *explainer) explainAtom(ctx context.Context, q question, set semantics.Set) error {
	atom := e.atom(q.subject[0])
	name, opposite := e.atomText(atom), atom.Literal(ast.Positive)
	if set[atom] {
		opposite = opposite.Not()
	}
	search, cancel := solver.WithBudget(ctx, int64(e.budget)*1_000_000)
	defer cancel()
	other, spent := e.solve(search, opposite)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if other != nil && !q.hasModel && set[atom] == q.whyNot {
		set, other = other, set
	}
	if spent != nil {
		e.say("The search for an answer set that differs in %s gave up after %d million steps; --budget allows more.", name, e.budget)
	}
	if set[atom] {
		switch {
		case spent != nil:
			e.say("%s is in the answer set %s.", name, e.setText(set))
		case other != nil:
			e.say("%s is in the answer set %s, though not in all.", name, e.setText(set))
		default:
			e.say("%s is in every answer set, such as %s.", name, e.setText(set))
		}
		return e.why(ctx, atom, set, other == nil && spent == nil)
	}
	e.say("%s is not in the answer set %s.", name, e.setText(set))
	e.showBlocked(atom, set)
	switch {
	case other != nil:
		e.say("It can hold, though: it is in the answer set %s.", e.setText(other))
	case e.Supports(atom) == nil:
		e.say("So no answer set holds %s.", name)
	case spent == nil:
		e.say("No answer set holds %s.", name)
		return e.showConflict(ctx, opposite)
	}
	return nil
}

// why derives atom in the answer set. That it was chosen is no reason if every answer
// set has to choose it, so a conflict then says what forces the choice.
func (e *explainer) why(ctx context.Context, atom ground.Atom, set semantics.Set, always bool) error {
	derivation, err := textbook.Derive(ctx, semantics.Reduct{Program: e.program, Candidate: set}, e.rules)
	if err != nil {
		return err
	}
	nodes := tree(e.program, derivation, atom)
	e.say("In that set it is derived like this:")
	e.table(cite.Rows(nodes, cite.MaxRows, e.nodeRow))
	if always && e.chooses(nodes[0].step.Rule) {
		e.say("The choice is forced: no answer set lacks %s.", e.atomText(atom))
		return e.showConflict(ctx, atom.Literal(ast.Not))
	}
	return nil
}

func (e *explainer) chooses(rule ground.Rule) bool {
	return textbook.IsChoice(e.program, rule) || len(textbook.Alternatives(e.program, rule)) > 1
}

// A node of a derivation tree is a literal that holds. Its premises follow it, one
// level deeper.
type node struct {
	literal  ground.Literal
	depth    int
	step     *textbook.Step // that derives it, if it is an atom
	repeated bool           // its premises stand under an earlier node
}

// tree returns the derivation of root in reading order. Each atom rests on atoms of
// earlier steps only, so none rests on itself.
func tree(p *ground.Program, derivation textbook.Derivation, root ground.Atom) (nodes []node) {
	order, seen := map[ground.Atom]int{}, semantics.Set{}
	for i, step := range derivation.Steps {
		order[step.Atom] = i
	}
	for stack := []node{{literal: root.Literal(ast.Positive)}}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		var premises []node
		if a := n.literal.Atom(); n.literal.Sign() == ast.Positive && p.Formula(a) == nil {
			n.step, n.repeated, seen[a] = &derivation.Steps[order[a]], seen[a], true
			for i := 0; !n.repeated && i < len(n.step.Body); i++ {
				l := n.step.Body[i]
				if !slices.Contains(n.step.Body[:i], l) {
					premises = append(premises, node{literal: l, depth: n.depth + 1})
				}
				for _, inner := range contributors(p, l, derivation.Model) {
					if order[inner] < order[a] {
						premises = append(premises, node{literal: inner.Literal(ast.Positive), depth: n.depth + 2})
					}
				}
			}
		}
		slices.Reverse(premises)
		nodes, stack = append(nodes, n), append(stack, premises...)
	}
	return nodes
}

// contributors returns the atoms of the elements that hold in set, if l is a formula.
func contributors(p *ground.Program, l ground.Literal, set semantics.Set) (atoms []ground.Atom) {
	if f := p.Formula(l.Atom()); f != nil && l.Sign() == ast.Positive {
		for _, e := range f.Elements {
			if textbook.ElementHolds(p, set, e) {
				atoms = append(atoms, textbook.Positive(p, slices.Concat(e.Literals, e.Condition)...)...)
			}
		}
	}
	return cite.Sorted(p, atoms)
}

func (e *explainer) nodeRow(n node) []string {
	p, indent := e.program, strings.Repeat("  ", n.depth)
	switch {
	case n.step == nil && p.Formula(n.literal.Atom()) != nil:
		return []string{indent + e.literalText(n.literal) + " is true"}
	case n.step == nil:
		return []string{indent + e.literalText(n.literal), "", e.failure(n.literal.Not())}
	}
	rule, reason := n.step.Rule, cite.Rule(p, n.step.Rule)
	switch {
	case textbook.IsFact(p, rule):
		reason = "a fact"
	case n.repeated:
		reason = "as above"
	case e.chooses(rule):
		reason = "chosen in  " + reason
	}
	return []string{indent + e.literalText(n.literal), cite.Place(p, rule.Origin), reason}
}
