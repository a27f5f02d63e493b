package compare

import (
	"context"
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/parser/source"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/predicates"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/workspace"
)

// lineWidth is where a line of facts is broken, in bytes.
const lineWidth = 100

// closedText returns the instance of p, which is one input of o, as a file that runs by itself.
// It leaves out the atoms that only serve the guess: those that neither an encoding nor the
// rest of the instance mentions.
func (p *pair) closedText(o *openInstance, in input) string {
	a := p.encodings[0].own
	b := p.encodings[1].own
	rest := predicates.Of(o.rest.tree)
	var facts factWriter
	for _, atom := range in {
		signature := atom.fact.Head[0].(*ast.Literal).Atom.Signatures()[0]
		if mentions(a, signature) || mentions(b, signature) || mentions(rest, signature) {
			facts.add(signature, atom.text+".")
		}
	}
	isShared := func(at source.Span) bool { // a second #const would be an error
		return workspace.Includes(a.Tree, at) && workspace.Includes(b.Tree, at)
	}
	facts.addStatements(o.rest.tree, isShared)
	return facts.text()
}

// InstanceText returns the first of the instances as a file that runs by itself: with all
// that it includes and with the facts of the tables, but without comments.
func InstanceText(ctx context.Context, w *workspace.Workspace, paths []string) (string, error) {
	instances, err := readInstances(ctx, w, paths)
	if err != nil {
		return "", err
	}
	var facts factWriter
	facts.addStatements(instances[0].tree, func(source.Span) bool { return false })
	return facts.text(), nil
}

// mentions counts the classical negation of a predicate too, since their atoms may clash.
func mentions(x *predicates.Index, signature ast.Signature) bool {
	opposite := signature
	opposite.Negated = !signature.Negated
	return x.Find(signature) != nil || x.Find(opposite) != nil || slices.Contains(x.ShownTerms(), signature)
}

// A factWriter begins a line for each predicate.
type factWriter struct {
	lines []string
	last  ast.Signature
}

func (w *factWriter) add(signature ast.Signature, fact string) {
	if end := len(w.lines) - 1; signature == w.last && len(w.lines[end])+len(fact) < lineWidth {
		w.lines[end] += " " + fact
	} else {
		w.lines = append(w.lines, fact)
	}
	w.last = signature
}

// addStatements copies those of tree that are not to be left out.
func (w *factWriter) addStatements(tree *ast.Program, isLeftOut func(source.Span) bool) {
	inBase := true
	for _, s := range tree.Statements {
		at := s.Where()
		facts, isFacts := s.(*ast.Facts)
		section, isSection := s.(*ast.Section)
		switch {
		case isLeftOut(at):
			continue
		case isFacts && at.File != nil:
			for i := range facts.Rows {
				w.add(facts.Signature(i), factText(facts.Rule(i).Span))
			}
		case at.File != nil && at.File.Atom == nil:
			w.addLine(at.Text())
		case isSection && !inBase: // the end of a file
			w.addLine("#program base.")
		}
		if isSection {
			inBase = section.IsBase()
		}
	}
}

// factText spells out a fact that is a row or a cell of a table.
func factText(at source.Span) string {
	if at.File.Atom != nil {
		return at.File.Atom(at) + "."
	}
	return at.Text()
}

func (w *factWriter) addLine(text string) {
	w.lines = append(w.lines, text)
	w.last = ast.Signature{}
}

func (w *factWriter) text() string { return strings.Join(append(w.lines, ""), "\n") }
