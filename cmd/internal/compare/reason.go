package compare

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/conflict"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// explain finds the reason why To rejects the witness.
func (d *direction) explain(ctx context.Context) {
	s, w := d.to, d.Witness
	c, _ := conflict.Find(ctx, s.workspace, s.Program, d.refused...)
	if c == nil {
		return
	}
	atoms := map[ast.Sign][]ground.Atom{}
	for _, l := range c.Assumptions {
		atoms[l.Sign()] = append(atoms[l.Sign()], l.Atom())
	}
	w.Reason = &Reason{Holds: s.terms(atoms[ast.Positive]), Lacks: s.terms(atoms[ast.Not]), Rules: []Rule{}}
	for _, rule := range c.Rules {
		q := Rule{Role: Show}
		if written := s.Source(rule.Origin); written != nil {
			q = Rule{Rule: cite.Written(written.Span)}
			if written.Kind == ast.Weak {
				q.Role = Cost
			}
		} else if len(rule.Head) == 0 {
			q.Role = Negation
		}
		w.Reason.Rules = append(w.Reason.Rules, q)
	}
	w.Reason.Rules = slices.Compact(w.Reason.Rules)
}
