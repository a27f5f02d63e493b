package fixpoint_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/groundertest"
	"github.com/gringo-lite/gringo-lite/grounder/internal/join"
)

// discover runs all rules of text as one component. It returns the atoms of their heads
// in sorted order, with a ? after each that is no fact.
func discover(t *testing.T, text string) (atoms string, allFacts bool) {
	b := groundertest.New(t, text, compile.Options{})
	b.Complete()
	for _, r := range b.Rules {
		for _, derivation := range r.Derivations() {
			derivation.Atom.Relation.Complete = false
		}
	}
	b.Joiner.Pass = join.Discover
	allFacts = b.Finder.Run(b.Rules)
	var words []string
	for _, r := range b.Domain.Relations {
		if r.Complete {
			continue
		}
		for _, atom := range r.Atoms {
			word := b.Program.Symbols.Text(b.Program.Symbol(atom))
			if b.Domain.Status(atom) != domain.Fact {
				word += "?"
			}
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return strings.Join(words, " "), allFacts
}

func TestDiscoveredAtoms(t *testing.T) {
	const edges = "e(1,2). e(2,3). e(3,4). e(7,8). "
	for _, c := range []struct{ kind, text, want string }{
		{"one recursive atom", edges + "r(1). r(Y) :- r(X), e(X,Y).", "r(1) r(2) r(3) r(4)"},
		{"two", edges + "p(X,Y) :- e(X,Y), X < 7. p(X,Z) :- p(X,Y), p(Y,Z).", "p(1,2) p(1,3) p(1,4) p(2,3) p(2,4) p(3,4)"},
		{"many", edges + "r(1). r(Y) :- e(X,Y)" + strings.Repeat(", r(X)", 20) + ".", "r(1) r(2) r(3) r(4)"},
		{"written-out atoms", "d :- c, b. c :- b. b :- a. x :- d, y. y :- x. a.  a :- d.", "a b c d"},
		{"negation", "a :- not b. b :- not a.", "a? b?"},
		{"a choice", edges + "r(2). { r(Y) : e(X,Y) } :- r(X).", "r(2) r(3)? r(4)?"},
		{"a monotone count", edges + "r(1). r(Y) :- e(_,Y), #count { X : r(X), e(X,Y) } > 0.", "r(1) r(2) r(3) r(4)"},
		{"a count that may fail later", "r(1). r(2) :- #count { X : r(X) } < 2.", "r(1) r(2)?"},
		{"a conditional literal", edges + "r(1). r(Y) :- e(_,Y), r(X) : e(X,Y).", "r(1) r(2) r(3) r(4)"},
	} {
		got, allFacts := discover(t, c.text)
		if got != c.want || allFacts == strings.Contains(c.want, "?") {
			t.Errorf("%s gives %s and all facts: %v, want %s", c.kind, got, allFacts, c.want)
		}
	}
}
