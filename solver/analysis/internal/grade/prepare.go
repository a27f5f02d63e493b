package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/compare"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// Prepare reads every file of part, and returns [source.Diagnostics] if one is bad. It warns
// of what makes a homework ask for more or for less than its author may think.
func Prepare(ctx context.Context, w *workspace.Workspace, part *Part) error {
	w = part.naming(w)
	answers := listReference
	if part.Reference == "" {
		answers = listExpected
	}
	listings, err := answers(ctx, w, part)
	if err != nil {
		return err
	}
	given, err := workspace.New(w.Quiet().Settings(), part.Instances...).Predicates(ctx)
	if err != nil {
		return err
	}
	for _, p := range given.All {
		if p.IsInHead() {
			part.Inputs = append(part.Inputs, p.Signature)
		}
	}
	for _, listing := range listings {
		part.Required = listing.Predicates
		part.adoptGrid(listing)
	}
	if len(listings) < len(part.instances()) {
		return nil
	}
	part.IsVacuous = !slices.ContainsFunc(listings, testsAnything)
	switch {
	case part.IsVacuous:
		warn(w, "no instance tests anything: an empty program has the right answers, so no submission can pass")
	case !slices.ContainsFunc(listings, func(l *compare.Listing) bool { return l.Satisfiable }):
		warn(w, "there is no answer on any instance, so a submission that never has one passes")
	case len(part.Required) == 0:
		warn(w, "no answer shows anything, so all that is marked is whether there is one")
	}
	return nil
}

// naming returns a workspace like w whose warnings name the part, unless they have a place.
func (part *Part) naming(w *workspace.Workspace) *workspace.Workspace {
	settings := w.Settings()
	settings.Warn = func(d source.Diagnostic) {
		if d.Span.File == nil && part.Name != "" {
			d.Message = part.Name + ": " + d.Message
		}
		w.Warn(d)
	}
	return workspace.New(settings)
}

// testsAnything reports whether l may differ from the answer of an empty program.
func testsAnything(l *compare.Listing) bool {
	hasAtom := slices.ContainsFunc(l.Answers, func(answer []symbol.Symbol) bool { return len(answer) > 0 })
	hasCost := slices.ContainsFunc(l.Cost, func(cost int64) bool { return cost != 0 })
	return hasAtom || hasCost || !l.Satisfiable || !l.Complete || l.Open
}

// discreet returns a workspace like w whose warnings do not quote the reference, since a
// course's server may show all output to the student. That a predicate has no atom is not
// even mentioned: one instance may well lack what another has.
func discreet(ctx context.Context, w *workspace.Workspace, part *Part) *workspace.Workspace {
	reference, _ := w.Quiet().Open(part.Reference).Tree(ctx) // a later step reports its errors
	settings := w.Settings()
	settings.Warn = func(d source.Diagnostic) {
		switch {
		case reference == nil || !workspace.Includes(reference, d.Span):
			w.Warn(d)
		case d.Severity == source.Warning && d.ID != source.IDAtomUndefined:
			w.Warn(source.Warningf(d.ID, source.Span{}, "the reference has a warning of the kind %s; run check on it to see where", d.ID))
		}
	}
	return workspace.New(settings)
}

// checkReference compares the reference with itself, which meets each fault that it and
// the instances can cause. One step of search is enough for that.
func checkReference(ctx context.Context, w *workspace.Workspace, part *Part) error {
	index, err := w.Open(part.Reference).Predicates(ctx)
	if err != nil {
		return err
	}
	if !hasRules(index.Tree) {
		return source.Diagnostics{source.Errorf(source.Span{}, "the reference %s has no rule", part.Reference).WithID("no-rules")}
	}
	if err := checkApart(ctx, w, part, index.Tree.Files[0]); err != nil {
		return err
	}
	request := part.comparison(0, part.Reference, part.Reference)
	request.Instances = part.Instances
	request.Budget = 1
	result, err := compare.Run(ctx, w, request)
	if err != nil {
		return err
	}
	if part.ShowsAll = !index.Hides; part.ShowsAll {
		warn(w, "the reference has no #show, so a pass needs all of its predicates: %s", strings.Join(result.Instances[0].Predicates, ", "))
	}
	for _, p := range index.All {
		if p.Role() != predicates.Input || p.Occurrences == nil {
			continue
		}
		part.Inputs = append(part.Inputs, p.Signature)
		if slices.Contains(result.EmptyInputs, p.String()) {
			part.Untested = append(part.Untested, p.Signature)
		}
	}
	if part.Untested != nil {
		untested := strings.Join(cite.Each(part.Untested, ast.Signature.String), ", ")
		warn(w, "no instance has facts for %s, so what a submission does with them is not tested", untested)
	}
	return nil
}

// checkApart refuses an instance that would hand the reference to each submission.
func checkApart(ctx context.Context, w *workspace.Workspace, part *Part, reference *source.File) error {
	for _, path := range part.Instances {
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

// listReference checks the reference, and returns its first answer on each instance. The
// list ends early at an instance that is too hard, which a proof may still decide.
func listReference(ctx context.Context, w *workspace.Workspace, part *Part) ([]*compare.Listing, error) {
	w = discreet(ctx, w, part)
	if err := checkReference(ctx, w, part); err != nil {
		return nil, err
	}
	var listings []*compare.Listing
	for i, instance := range part.instances() {
		listing, err := compare.List(ctx, w, part.comparison(i, part.Reference, ""), 0)
		if errors.Is(err, workspace.ErrBudget) {
			warn(w, "the budget ends before the reference has an answer on %s, so submissions may stay undecided", cmp.Or(instance, "its own"))
		}
		if err != nil {
			break
		}
		listings = append(listings, listing)
	}
	return listings, ctx.Err()
}

func (part *Part) adoptGrid(listing *compare.Listing) {
	if part.Grid.Arity == 0 && len(listing.Answers) > 0 {
		part.Grid = gridOf(listing.Symbols, listing.Answers[0])
	}
}

// listExpected checks the instances, and returns the expected answers on each.
func listExpected(ctx context.Context, w *workspace.Workspace, part *Part) ([]*compare.Listing, error) {
	// By itself an instance lacks what the encoding gives it, so its warnings would mislead,
	// and the run of an incremental one might never stop.
	for _, path := range part.Instances {
		if _, err := workspace.New(w.Quiet().Settings(), path).AtHorizon(0).Ground(ctx, grounder.Options{}); err != nil {
			return nil, err
		}
	}
	expectations, err := readExpected(w, part)
	return cite.Each(expectations, func(e *expectation) *compare.Listing { return e.Listing }), err
}

func warn(w *workspace.Workspace, format string, args ...any) {
	w.Warn(source.Warningf(source.IDOther, source.Span{}, format, args...))
}
