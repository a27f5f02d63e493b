package check

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
)

// noBaseCase finds a recursion that nothing starts: each rule of a component of the
// positive dependencies needs an atom of that component.
func noBaseCase(c *checker) {
	component := c.index.Components(cite.Filter(c.index.Edges, func(e predicates.Edge) bool { return !e.Negative }))
	isStarted := map[int32]bool{}
	for _, s := range c.findDangling() {
		if s.meant != nil { // the base case may be there, but misspelt
			isStarted[component[s.meant]] = true
		}
	}
	for _, p := range c.index.All {
		waits := func(l *ast.Literal) bool {
			return isPositiveAtom(l) && len(l.Atom.Signatures()) == 1 && component[c.index.Find(signature(l))] == component[p]
		}
		starts := func(o predicates.Occurrence) bool {
			return o.Head && (len(o.Rule.Body) > maxBody || !slices.ContainsFunc(bodyLiterals(o.Rule), waits))
		}
		// "p :- q. q :- p." is written to show just that.
		if p.Arity == 0 || !p.Derived || p.External || isDeclared(p) || slices.ContainsFunc(p.Occurrences, starts) {
			isStarted[component[p]] = true
		}
	}
	for _, p := range c.index.All {
		if !isStarted[component[p]] {
			isStarted[component[p]] = true
			head := p.Occurrences[slices.IndexFunc(p.Occurrences, func(o predicates.Occurrence) bool { return o.Head })]
			c.report(warning(head.Atom.Span, "%s has no rule that can start it, so it never holds", p.Signature).
				WithHint("its rules only lead round in a circle; is a base case or a fact missing?"))
		}
	}
}

// dependents returns the predicates in the heads of the rules that pass a test, and all that depend on these.
func (c *checker) dependents(passes func(*ast.Rule) bool) map[*predicates.Predicate]bool {
	successors := map[*predicates.Predicate][]*predicates.Predicate{}
	for _, e := range c.index.Edges {
		successors[e.From] = append(successors[e.From], e.To)
	}
	derives := func(o predicates.Occurrence) bool { return o.Head && passes(o.Rule) }
	queue := cite.Filter(c.index.All, func(p *predicates.Predicate) bool { return slices.ContainsFunc(p.Occurrences, derives) })
	reached := map[*predicates.Predicate]bool{}
	for i := 0; i < len(queue); i++ {
		if !reached[queue[i]] {
			reached[queue[i]] = true
			queue = append(queue, successors[queue[i]]...)
		}
	}
	return reached
}
