package conflict

import (
	"context"
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// circularity returns a flaw that no single rule or atom shows, or nil. No step may be forced.
// isComplete says that no atom is undecided, and then there is such a flaw.
func (g *arguer) circularity(isComplete bool) *Flaw {
	founded := g.founded()
	for _, a := range g.atoms {
		if g.values[a] && !founded[a] {
			return g.unfounded(a, founded)
		}
	}
	if isComplete { // a disjunction or an aggregate is to blame
		return g.notMinimal()
	}
	return nil
}

func (g *arguer) isBlocked(s textbook.Support) bool {
	return slices.ContainsFunc(s.Body, func(l ground.Literal) bool { return g.is(l, false) })
}

// awaited returns an atom in the body of s that is not among founded, or 0.
func (g *arguer) awaited(s textbook.Support, founded semantics.Set) ground.Atom {
	for _, l := range s.Body {
		if l.Sign() == ast.Positive && g.program.Formula(l.Atom()) == nil && !founded[l.Atom()] {
			return l.Atom()
		}
	}
	return 0
}

// founded returns the atoms that may yet be derived from outside all loops.
func (g *arguer) founded() semantics.Set {
	founded := maps.Clone(g.free)
	mayFound := func(s textbook.Support) bool { return g.awaited(s, founded) == 0 && !g.isBlocked(s) }
	for before := -1; before < len(founded); {
		before = len(founded)
		for _, a := range g.atoms {
			if slices.ContainsFunc(g.definitions.Supports(a), mayFound) {
				founded[a] = true
			}
		}
	}
	return founded
}

// unfounded returns the flaw of a true atom that is not founded, with those that it waits for.
func (g *arguer) unfounded(first ground.Atom, founded semantics.Set) *Flaw {
	atoms := []ground.Atom{first}
	for i := 0; i < len(atoms); i++ {
		for _, s := range g.definitions.Supports(atoms[i]) {
			if next := g.awaited(s, founded); !g.isBlocked(s) && !slices.Contains(atoms, next) {
				atoms = append(atoms, next)
			}
		}
	}
	flaw := &Flaw{Kind: Unfounded, Atoms: cite.Atoms(g.program, atoms)}
	external := g.definitions.ExternalSupports(atoms)
	for i, rule := range g.rules {
		isOfRule := func(s textbook.Support) bool {
			return slices.Equal(s.Rule.Head, rule.Head) && slices.Equal(s.Rule.Body, rule.Body)
		}
		if slices.ContainsFunc(external, isOfRule) {
			flaw.Blocked = append(flaw.Blocked, i+1)
		}
	}
	return flaw
}

// notMinimal returns what is wrong with a supported model of a conflict.
func (g *arguer) notMinimal() *Flaw {
	rules := slices.Clone(g.rules)
	for _, a := range g.atoms {
		if g.free[a] && g.values[a] {
			rules = append(rules, ground.Rule{Head: []ground.Literal{a.Literal(ast.Positive)}})
		}
	}
	reduct := semantics.Reduct{Program: g.program, Candidate: maps.Clone(g.values)}
	derived, _ := textbook.Derive(context.Background(), reduct, rules) // the rules are too few to need a deadline
	unfounded := slices.DeleteFunc(slices.Clone(g.atoms), func(a ground.Atom) bool {
		return !g.values[a] || derived.Model[a]
	})
	if len(unfounded) == 0 {
		return &Flaw{Kind: NotMinimal}
	}
	return &Flaw{Kind: Unfounded, Atoms: cite.Atoms(g.program, unfounded)}
}
