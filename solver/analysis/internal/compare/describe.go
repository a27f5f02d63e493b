package compare

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// describe returns the members of a conflict in the user's terms.
func (r *rejection) describe(c *conflict.Conflict) *Reason {
	p := r.program
	var held, lacked, facts []ground.Atom
	for _, l := range c.Assumptions {
		if l.Sign() == ast.Positive {
			held = append(held, l.Atom())
		} else {
			lacked = append(lacked, l.Atom())
		}
	}
	var rules []ground.Rule
	for _, rule := range c.Rules {
		switch {
		case r.isForSettledAtom(rule):
			facts = append(facts, rule.Head[0].Atom())
		case rule.Origin == 0 && len(rule.Head) > 0: // it only says that an atom is shown
		case len(rule.Body) == 1 && r.costs[rule.Body[0]] != nil:
			for _, cost := range r.costs[rule.Body[0]] {
				rules = append(rules, ground.Rule{Origin: cost.Origin})
			}
		default:
			rules = append(rules, rule)
		}
	}
	textbook.InSourceOrder(rules)
	return &Reason{
		Breaks: r.encoding.broken(p, rules),
		Holds:  cite.Each(termsOf(p, held), p.Symbols.Text),
		Lacks:  cite.Each(termsOf(p, lacked), p.Symbols.Text),
		Rules:  cite.Each(textbook.ByStatement(rules), r.citeRule),
		Facts:  r.citeFacts(facts),
	}
}

// citeRule returns the statement of some instances.
func (r *rejection) citeRule(instances []ground.Rule) Rule {
	p := r.program
	first := instances[0]
	cited := Rule{Rule: cite.Statement(p, first.Origin)}
	switch {
	case first.Origin == 0:
		cited.Role = Negation
	case p.Source(first.Origin).Kind == ast.Weak:
		cited.Role = Cost
		return cited
	case len(first.Head) == 1 && isShownAtom(p, first.Head[0].Atom()):
		cited.Role = Show
		return cited
	}
	cited.Instances = cite.Each(instances, p.RuleText)
	return cited
}

// citeFacts returns settled atoms, and the facts of the instance that they follow from,
// in the order of the text.
func (r *rejection) citeFacts(atoms []ground.Atom) []Fact {
	p := r.program
	cited := slices.Clone(atoms)
	seen := map[ground.Atom]bool{}
	for queue := atoms; len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		if seen[a] {
			continue
		}
		seen[a] = true
		rule := r.derivations[a]
		if len(rule.Body) == 0 && workspace.Includes(r.instance, p.Source(rule.Origin).Span) {
			cited = append(cited, a)
		}
		queue = append(queue, textbook.Positive(p, rule.Body...)...)
	}
	cited = cite.Sorted(p, cited)
	slices.SortStableFunc(cited, func(a, b ground.Atom) int {
		return cmp.Compare(r.derivations[a].Origin, r.derivations[b].Origin)
	})
	return cite.Each(cited, func(a ground.Atom) Fact {
		return Fact{Place: cite.Statement(p, r.derivations[a].Origin).Place, Atom: cite.Atom(p, a)}
	})
}
