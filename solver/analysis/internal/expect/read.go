package expect

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// mistakeID is the kind of the errors in an expectation.
const mistakeID = "expectation"

// A form is the kind of an expectation. Most are its first word.
type form string

const (
	anAnswer  form = "an"
	answers   form = "answers" // so many, which may be none
	cost      form = "cost"
	always    form = "always"
	sometimes form = "sometimes"
	never     form = "never"
)

// An expectation is a comment as it has been read.
type expectation struct {
	form    form
	count   int
	optimum []int64
	atoms   []*ast.Term // which are meant together
}

func mistakef(at source.Span, format string, args ...any) source.Diagnostic {
	return source.Errorf(at, format, args...).WithID(mistakeID)
}

// read returns a run for each instance. The error has the mistakes of all.
func read(ctx context.Context, w *workspace.Workspace, paths []string) ([]run, error) {
	encoding, err := w.Quiet().WithoutTables().Tree(ctx)
	if err != nil {
		return nil, err
	}
	instances, err := w.Quiet().Instances(ctx, paths)
	if err != nil {
		return nil, err
	}
	var r reader
	if stray := commentsOf(w, encoding); stray != nil && len(paths) > 0 {
		r.fail(mistakef(stray[0].Span, "an expectation belongs in an instance, and this file is a part of the encoding").
			WithHint("name an instance with %s", source.Instances))
	}
	for _, instance := range instances {
		files, own := w, encoding
		if len(paths) > 0 {
			files, own = w.Open(instance.Name), instance.Tree
		}
		if err := r.readRun(ctx, files, own, workspace.Join(encoding, workspace.Unshared(instance.Tree, encoding))); err != nil {
			return nil, err
		}
	}
	if r.mistakes != nil {
		return nil, r.mistakes
	}
	return r.runs, nil
}

// commentsOf leaves out those of included files: an instance that adds to another need not expect the same.
func commentsOf(w *workspace.Workspace, tree *ast.Program) []ast.Annotation {
	return cite.Filter(tree.Annotations, func(a ast.Annotation) bool { return a.Key == ast.Expect && w.Names(a.Span) })
}

type reader struct {
	runs     []run
	mistakes source.Diagnostics
}

func (r *reader) fail(d source.Diagnostic) { r.mistakes = append(r.mistakes, d) }

// readRun reads what the files of w expect of a whole program. own is their tree.
func (r *reader) readRun(ctx context.Context, w *workspace.Workspace, own, whole *ast.Program) error {
	before := len(r.mistakes)
	for _, d := range whole.Warnings {
		isInKnown := func(a ast.Annotation) bool { return a.Start <= d.Span.Start && d.Span.End <= a.End }
		if d.ID == source.IDAnnotation && w.Names(d.Span) && !slices.ContainsFunc(own.Annotations, isInKnown) {
			d.Severity = source.Error // it may be meant as an expectation, which must not pass unread
			r.fail(d.WithID(mistakeID))
		} else {
			w.Warn(d)
		}
	}
	comments := commentsOf(w, own)
	if comments == nil && len(r.mistakes) == before {
		mistake := mistakef(source.Span{}, "nothing is expected in %s", strings.Join(w.Paths(), " or "))
		r.fail(mistake.WithHint("an instance needs a comment such as %%! expect: an answer"))
	}
	next := run{workspace: w.Adopt(whole)}
	names, err := newSpelling(ctx, next.workspace)
	if err != nil {
		return err
	}
	for _, comment := range comments {
		e, err := parse(comment.Text)
		for i := 0; i < len(e.atoms) && err == nil; i++ {
			err = names.check(e.atoms[i])
		}
		var mistakes source.Diagnostics
		if errors.As(err, &mistakes) {
			r.fail(mistakes[0].WithID(mistakeID))
		}
		next.tests = append(next.tests, &Test{Place: cite.At(comment.Span), Expect: comment.Text.Text(), Verdict: Undecided, expectation: e})
	}
	slices.SortStableFunc(r.mistakes[before:], func(a, b source.Diagnostic) int { return a.Span.Start - b.Span.Start })
	r.runs = append(r.runs, next)
	return nil
}

// Atoms returns those that the text after "expect:" speaks of. A bad text has none.
func Atoms(text source.Span) []*ast.Term {
	e, _ := parse(text) // the mistake is for a test to report
	return e.atoms
}

// parse reads the text after "expect:". A further comment may follow it, and a dot end it.
func parse(text source.Span) (expectation, error) {
	bare, _, _ := strings.Cut(text.Text(), "%")
	words := strings.Fields(strings.ToLower(strings.TrimSuffix(strings.TrimSpace(bare), ".")))
	if len(words) == 0 {
		return expectation{}, unknownForm(text, "")
	}
	switch first := form(words[0]); first {
	case always, sometimes, never:
		atoms, err := parseAtoms(text, first)
		return expectation{form: first, atoms: atoms}, err
	case cost:
		optimum, err := parseCost(text, words[1:])
		return expectation{form: cost, optimum: optimum}, err
	}
	if !slices.Contains([]string{"answer", "answers", "answer set", "answer sets"}, strings.Join(words[1:], " ")) {
		return expectation{}, unknownForm(text, words[0])
	}
	switch count, err := strconv.ParseUint(words[0], 10, 31); {
	case err == nil || words[0] == "no":
		return expectation{form: answers, count: int(count)}, nil
	case form(words[0]) == anAnswer:
		return expectation{form: anAnswer}, nil
	}
	return expectation{}, source.Diagnostics{mistakef(text, "this is no number of answers").WithHint("write no, an, or a number in digits")}
}

func unknownForm(text source.Span, first string) error {
	mistake := mistakef(text, "this is no expectation")
	if near, isNear := source.Nearest(first, []string{string(always), string(sometimes), string(never), string(cost)}); isNear {
		return source.Diagnostics{mistake.WithHint("did you mean %s?", near)}
	}
	return source.Diagnostics{mistake.WithHint("write no answer, an answer, N answers, cost N, or an atom after always, sometimes or never")}
}

func parseCost(text source.Span, words []string) (optimum []int64, err error) {
	for i := 0; i < len(words) && err == nil; i++ {
		var level int64
		level, err = strconv.ParseInt(words[i], 10, 64)
		optimum = append(optimum, level)
	}
	if optimum == nil || err != nil {
		return nil, source.Diagnostics{mistakef(text, "a cost is a whole number for each priority, the highest first").WithHint("write it as in: cost 5 0")}
	}
	return optimum, nil
}

// parseAtoms reads what follows the first word of text.
func parseAtoms(text source.Span, first form) ([]*ast.Term, error) {
	rest := text
	rest.Start += len(first)
	rest.End = rest.Start + len(strings.TrimSuffix(rest.Text(), "."))
	atoms, err := parser.ParsePatterns(rest)
	if err == nil && atoms == nil {
		return nil, source.Diagnostics{mistakef(text, "%s needs an atom after it", first)}
	}
	return atoms, err
}
