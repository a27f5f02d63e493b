package compare

import (
	"slices"
	"strings"

	"github.com/gringo-lite/gringo-lite/parser/ast"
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
	lines := facts.lines
	inBase := true
	for _, s := range o.rest.tree.Statements {
		at := s.Where()
		section, isSection := s.(*ast.Section)
		switch {
		case workspace.Includes(a.Tree, at) && workspace.Includes(b.Tree, at):
			continue // a second #const would be an error
		case at.File != nil:
			lines = append(lines, at.Text())
		case isSection && !inBase: // the end of a file
			lines = append(lines, "#program base.")
		}
		if isSection {
			inBase = section.IsBase()
		}
	}
	return strings.Join(append(lines, ""), "\n")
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
