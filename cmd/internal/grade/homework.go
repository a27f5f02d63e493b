package grade

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/cmd/internal/compare"
	"github.com/gringo-lite/gringo-lite/cmd/internal/workspace"
	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
)

// A Homework is what all submissions are held against. It has a Reference, or else a file
// of Expected answers for each instance.
type Homework struct {
	Reference string
	Expected  []string
	Instances []string // without any, the encodings are compared as they are

	Budget      int64 // as in [compare.Request]
	IgnoreCosts bool
	// Grid is the predicate by which witnesses are drawn. If it is zero, [Prepare] looks for one.
	Grid ast.Signature
}

// instances returns the path of each, or one empty path if there is none.
func (h *Homework) instances() []string {
	if len(h.Instances) == 0 {
		return []string{""}
	}
	return h.Instances
}

// comparison returns the request for two encodings on instance i.
func (h *Homework) comparison(i int, reference, submission string) compare.Request {
	request := compare.Request{
		Encodings:   [2]string{reference, submission},
		Budget:      h.Budget,
		Strict:      true,
		IgnoreCosts: h.IgnoreCosts,
		Grid:        h.Grid,
	}
	if len(h.Instances) > 0 {
		request.Instances = h.Instances[i : i+1]
	}
	return request
}

// Prepare reads every file of h, and returns [source.Diagnostics] if one is bad. It warns
// of what makes a homework ask for more or for less than its author may think.
func Prepare(ctx context.Context, w *workspace.Workspace, h *Homework) error {
	if h.Reference == "" {
		return prepareExpected(ctx, w, h)
	}
	w = discreet(ctx, w, h)
	if err := checkReference(ctx, w, h); err != nil {
		return err
	}
	return findAnswer(ctx, w, h)
}

// discreet returns a workspace like w whose warnings do not quote the reference, since a
// course's server may show all output to the student. That a predicate has no atom is not
// even mentioned: one instance may well lack what another has.
func discreet(ctx context.Context, w *workspace.Workspace, h *Homework) *workspace.Workspace {
	settings := w.Settings()
	settings.Warn = nil
	reference, _ := workspace.New(settings).Open(h.Reference).Tree(ctx) // a later step reports its errors
	settings.Warn = func(d source.Diagnostic) {
		switch {
		case reference == nil || !workspace.Includes(reference, d.Span):
			w.Warn(d)
		case d.Severity == source.Warning && d.ID != "atom-undefined":
			w.Warn(source.Warningf(d.ID, source.Span{}, "the reference has a warning of the kind %s; run check on it to see where", d.ID))
		}
	}
	return workspace.New(settings)
}

// checkReference compares the reference with itself, which meets each fault that it and
// the instances can cause. One step of search is enough for that.
func checkReference(ctx context.Context, w *workspace.Workspace, h *Homework) error {
	tree, err := w.Open(h.Reference).Tree(ctx)
	if err != nil {
		return err
	}
	if !hasRules(tree) {
		return source.Diagnostics{source.Errorf(source.Span{}, "the reference %s has no rule", h.Reference).WithID("no-rules")}
	}
	if err := checkApart(ctx, w, h, tree.Files[0]); err != nil {
		return err
	}
	request := h.comparison(0, h.Reference, h.Reference)
	request.Instances = h.Instances
	request.Budget = 1
	result, err := compare.Run(ctx, w, request)
	if err != nil {
		return err
	}
	shown := result.Instances[0].Predicates
	switch {
	case len(shown) == 0:
		warn(w, "the reference shows nothing, so all that is marked is whether there is an answer")
	case !hides(tree):
		warn(w, "the reference has no #show, so a submission needs all of its predicates: %s", strings.Join(shown, ", "))
	}
	if len(result.EmptyInputs) > 0 {
		warn(w, "no instance has facts for %s, so a pass does not say that a submission heeds them", strings.Join(result.EmptyInputs, ", "))
	}
	return nil
}

// checkApart refuses an instance that would hand the reference to each submission.
func checkApart(ctx context.Context, w *workspace.Workspace, h *Homework, reference *source.File) error {
	for _, path := range h.Instances {
		instance, err := w.Open(path).Tree(ctx)
		if err != nil {
			return err
		}
		if slices.Contains(instance.Files, reference) {
			mistake := source.Errorf(source.Span{}, "the instance %s is the reference, or includes it, so even an empty submission would pass", path)
			return source.Diagnostics{mistake.WithID("input").WithHint("keep the instances in a folder of their own, without the encoding")}
		}
	}
	return nil
}

func hasRules(tree *ast.Program) bool {
	for range tree.Rules() {
		return true
	}
	return false
}

func hides(tree *ast.Program) bool {
	return slices.ContainsFunc(tree.Statements, func(s ast.Statement) bool {
		d, isDeclaration := s.(*ast.Declaration)
		return isDeclaration && (d.Kind == ast.Show || d.Kind == ast.ShowNothing)
	})
}

// findAnswer looks at the first answer that the reference has on any instance.
func findAnswer(ctx context.Context, w *workspace.Workspace, h *Homework) error {
	for i := range h.instances() {
		listing, err := compare.List(ctx, w, h.comparison(i, h.Reference, ""), 0)
		if err != nil { // marking does not depend on it
			return ctx.Err()
		}
		if listing.Satisfiable {
			h.adoptGrid(listing)
			return nil
		}
	}
	warn(w, "the reference has no answer on any instance, so a submission that never has one passes")
	return nil
}

func (h *Homework) adoptGrid(listing *compare.Listing) {
	if h.Grid.Arity == 0 && len(listing.Answers) > 0 {
		h.Grid = gridOf(listing.Symbols, listing.Answers[0])
	}
}

func prepareExpected(ctx context.Context, w *workspace.Workspace, h *Homework) error {
	// By itself an instance lacks what the encoding gives it, so its warnings would mislead,
	// and the run of an incremental one might never stop.
	quiet := w.Settings()
	quiet.Warn = nil
	for _, path := range h.Instances {
		if _, err := workspace.New(quiet, path).AtHorizon(0).Ground(ctx, grounder.Options{}); err != nil {
			return err
		}
	}
	listings, err := readExpected(w, h.Expected)
	if err != nil {
		return err
	}
	for _, listing := range listings {
		h.adoptGrid(listing)
	}
	if !slices.ContainsFunc(listings, func(l *compare.Listing) bool { return len(l.Predicates) > 0 }) {
		warn(w, "no expected answer has an atom, so all that is marked is whether there is an answer")
	}
	return nil
}

func warn(w *workspace.Workspace, format string, args ...any) {
	w.Warn(source.Warningf("other", source.Span{}, format, args...))
}
