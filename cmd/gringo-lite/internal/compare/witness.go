package compare

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/gringo-lite/internal/conflict"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A witness is an answer that one side has and the other rejects.
type witness struct {
	Answer []string `json:"answer"`
	// Reason is nil if a limit ended the search for it.
	Reason *reason `json:"reason,omitempty"`

	assumptions []ground.Literal // the answer, in atoms of the side that rejects it
}

// A reason says that Rules allow no answer with all of Holds and none of Lacks.
type reason struct {
	Holds []string `json:"holds"`
	Lacks []string `json:"lacks"`
	Rules []quote  `json:"rules"`
}

// A quote is a statement as it was written. Without a File, Text describes it.
type quote struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	Text string `json:"text"`

	place string
}

// explain finds the reason why s rejects w. It quotes statements and not their
// instances, so the grounding that was made for solving will do.
func (w *witness) explain(ctx context.Context, s *side) {
	c, _ := conflict.Find(ctx, s.Program, w.assumptions...)
	if c == nil {
		return
	}
	atoms := map[ast.Sign][]ground.Atom{}
	for _, l := range c.Assumptions {
		atoms[l.Sign()] = append(atoms[l.Sign()], l.Atom())
	}
	w.Reason = &reason{Holds: s.terms(atoms[ast.Positive]), Lacks: s.terms(atoms[ast.Not]), Rules: []quote{}}
	for _, rule := range c.Rules {
		q := quote{Text: "a #show statement"}
		if written := s.Source(rule.Origin); written != nil {
			q = quote{written.File.Name, written.Line(), written.Text(), cite.At(written.Span)}
			if written.Kind == ast.Weak {
				q.Text += " (the answer is not optimal)"
			}
		} else if len(rule.Head) == 0 {
			q.Text = "no atom holds together with its classical negation"
		}
		w.Reason.Rules = append(w.Reason.Rules, q)
	}
	w.Reason.Rules = slices.Compact(w.Reason.Rules)
}

// text returns the reason why the encoding with this name rejects an answer.
func (r *reason) text(name string) string {
	var parts []string
	if len(r.Holds) > 0 {
		parts = append(parts, "holds "+cite.List(r.Holds, " and ", cite.Text))
	}
	if len(r.Lacks) > 0 {
		parts = append(parts, "lacks "+cite.List(r.Lacks, " and ", cite.Text))
	}
	subject, name := "It "+strings.Join(parts, " but "), source.Printable(name)
	switch {
	case len(r.Rules) == 0:
		return subject + ", which no rule of " + name + " can derive.\n"
	case len(parts) == 0:
		subject = "These rules of " + name + " leave no answer at all:\n"
	case len(r.Rules) == 1 && r.Rules[0].File != "":
		return subject + ", which " + r.Rules[0].place + " forbids:\n  " + cite.Written(r.Rules[0].Text) + "\n"
	default:
		subject += ", which " + name + " forbids by these rules:\n"
	}
	return subject + cite.Table(cite.Rows(r.Rules, cite.MaxRows, func(q quote) []string { return []string{q.place, cite.Written(q.Text)} }))
}
