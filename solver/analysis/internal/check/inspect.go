package check

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/lazy"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// An Inspection asks for what to mark in a text that is being typed.
type Inspection struct {
	// IsAlone says that no instance has been named, so that facts and constants may be missing.
	IsAlone bool
	// Early, if set, is given what the text alone shows, before a grounding that may take long.
	Early func(source.Diagnostics)
}

// Inspect returns the errors, the warnings and the findings of the program of w, but not whether it has an
// answer. If a limit or the context ends it early, one more finding says so.
func Inspect(ctx context.Context, w *workspace.Workspace, request Inspection) source.Diagnostics {
	tree, mistakes := w.Tree(ctx)
	if tree == nil {
		return source.Diagnostics{partial(mistakes, nil)}
	}
	index, err := predicates.Scan(ctx, tree)
	if err != nil {
		return source.Diagnostics{partial(err, nil)}
	}
	// Safety is checked before anything is grounded, so the least limit will do.
	ungrounded := w.AtHorizon(1).Limited(1)
	c := newChecker(ctx, ungrounded, index)
	_, err = c.review()
	errs := errorsIn(err)
	if mistakes != nil {
		c.lint(needsTree)
		_, err = ungrounded.Adopt(tree).Ground(ctx, grounder.Options{})
		errs = append(errs, cite.Filter(errorsIn(err), func(d source.Diagnostic) bool { return d.ID == source.IDUnsafe })...)
	}
	lacksInstance := request.IsAlone && c.awaitsFacts()
	c.dropRefutable()
	gather := func(errs source.Diagnostics) source.Diagnostics {
		return slices.Concat(errs, tree.Warnings, c.marks(request.IsAlone, lacksInstance))
	}
	if errs != nil || lacksInstance {
		return gather(errs)
	}
	if request.Early != nil {
		request.Early(gather(nil))
	}
	c = newChecker(ctx, w, index)
	_, err = c.review()
	if errs = errorsIn(err); errs == nil && err != nil {
		return append(gather(nil), partial(err, c.stopped))
	}
	return gather(errs)
}

// errorsIn returns what err says against the text of a program, and not against its size.
func errorsIn(err error) (errs source.Diagnostics) {
	if source.HasID(err, source.IDGroundLimit, workspace.NoHorizon) || !errors.As(err, &errs) {
		return nil
	}
	return slices.Clip(errs)
}

// awaitsFacts reports whether the program looks like an encoding without its instance. It has an
// input, or a rule that only reshapes one, as "edge(X,Y) :- edge(Y,X)." and "at(X,0) :- at(X)." do.
func (c *checker) awaitsFacts() bool {
	isReshaped := func(s danglingPredicate) bool {
		return s.meant != nil && s.meant.Name == s.Name && !isDefined(s.Predicate) && isDerivedFrom(s.meant, s.Predicate)
	}
	return c.found["no-facts"] != nil || slices.ContainsFunc(c.dangling, isReshaped) ||
		c.found["no-base-case"] != nil && !slices.ContainsFunc(c.index.All, isFacts)
}

// word matches a directive or a name, and so that these are whole also a variable.
var word = lazy.Regexp(`#?[\w']+`)

// dropRefutable drops the findings about the whole tree that its unparsed text could refute, since that
// has their name or an #include. So the others stay in sight while a statement is typed.
func (c *checker) dropRefutable() {
	if !c.partial {
		return
	}
	isUnparsed := map[string]bool{}
	for _, at := range c.tree.Unparsed {
		maps.Copy(isUnparsed, cite.Set(word().FindAllString(at.Text(), -1)))
	}
	isRefutable := func(f finding) bool {
		names := cite.Filter(word().FindAllString(f.Span.Text(), -1), ast.IsName)
		// Any predicate of a recursion can have its base case.
		return f.ID == "no-base-case" || isUnparsed["#include"] || slices.ContainsFunc(names, func(name string) bool { return isUnparsed[name] })
	}
	for _, l := range lints() {
		if l.needs == needsTree {
			c.found[l.id] = slices.DeleteFunc(c.found[l.id], isRefutable)
		}
	}
}

// marks returns the findings that would stand even with the files that may be missing.
func (c *checker) marks(isAlone, lacksInstance bool) (marks source.Diagnostics) {
	findings, _ := c.findings(Request{})
	isLikeAnInput := map[source.Span]bool{}
	for _, s := range c.dangling {
		isLikeAnInput[firstMention(s.Predicate)] = s.meant != nil && !isDefined(s.meant)
	}
	for _, f := range findings {
		switch {
		case f.ID == "no-rules":
		case lacksInstance && slices.Contains([]string{"no-facts", "arity", "no-base-case", noValueID}, f.ID):
		case lacksInstance && f.ID == "misspelt" && isLikeAnInput[f.Span]:
		case isAlone && f.ID == noValueID:
			marks = append(marks, asNote(f.Diagnostic()))
		default:
			marks = append(marks, f.Diagnostic())
		}
	}
	return marks
}

// partial words the limit or the interrupt that has ended an inspection.
func partial(err error, stopped *cite.Rule) source.Diagnostic {
	d := source.Errorf(source.Span{}, "this takes too long to check as you type")
	var limit source.Diagnostics
	if errors.As(err, &limit) {
		d = limit[0]
	} else if stopped != nil {
		d.Span = stopped.Span
	}
	return asNote(d).WithID("partial-check").WithHint("some checks were left out; a run has higher limits")
}
