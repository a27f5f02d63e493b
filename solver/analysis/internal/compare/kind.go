package compare

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/conflict"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
)

// classify tells the kind of a reason. After an error it is still true, if less exact.
func (r *rejection) classify(ctx context.Context, c *conflict.Conflict, reason *Reason) error {
	switch {
	case len(c.Assumptions) == 0:
		reason.Kind = NoAnswer
		return nil
	case slices.ContainsFunc(reason.Rules, func(rule Rule) bool { return rule.Role == Cost }):
		reason.Kind = Suboptimal
		return nil
	case len(reason.Lacks) > 0:
		reason.Kind = Required
	default:
		reason.Kind = Forbidden
	}
	unsupported, err := r.unsupportedAtoms(ctx, c)
	if len(unsupported) == 1 { // with more, each could be derived but not all together
		reason.Atom = r.program.Symbols.Text(termOf(r.program, unsupported[0]))
		reason.Kind = Unsupported
		if len(reason.Rules) == 0 {
			reason.Kind = Underivable
		}
	}
	return err
}

// unsupportedAtoms returns the atoms of the witness that lack nothing but support: the
// conflict would vanish if any one of them were a free choice.
func (r *rejection) unsupportedAtoms(ctx context.Context, c *conflict.Conflict) ([]ground.Atom, error) {
	var unsupported []ground.Atom
	free := r.freedAtoms(c)
	for _, l := range c.Assumptions {
		if l.Sign() != ast.Positive || free[l] {
			continue
		}
		p := r.program.Blank()
		for _, rule := range c.Rules {
			p.AddRule(rule)
		}
		textbook.Choose(p, append(slices.Collect(maps.Keys(free)), l))
		s, err := r.encoding.workspace.Solver(ctx, p, solver.Options{})
		if err != nil {
			return nil, err
		}
		model, _, err := s.Solve(ctx, c.Assumptions...)
		if err != nil {
			return nil, err
		}
		if model != nil {
			unsupported = append(unsupported, l.Atom())
		}
		if len(unsupported) > 1 { // more would not change the kind
			break
		}
	}
	return unsupported, nil
}

// freedAtoms returns the atoms in the heads of the rules that c leaves out.
func (r *rejection) freedAtoms(c *conflict.Conflict) map[ground.Literal]bool {
	leftOut := map[ground.Literal]int{} // how many heads have the atom
	for _, rule := range textbook.Rules(r.program) {
		for _, l := range r.program.Derivable(rule) {
			leftOut[l]++
		}
	}
	for _, rule := range c.Rules {
		for _, l := range r.program.Derivable(rule) {
			leftOut[l]--
		}
	}
	free := map[ground.Literal]bool{}
	for l, heads := range leftOut {
		if heads > 0 {
			free[l] = true
		}
	}
	return free
}
