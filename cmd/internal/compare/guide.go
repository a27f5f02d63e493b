package compare

import (
	"context"
	"slices"

	"github.com/gringo-lite/gringo-lite/cmd/internal/cite"
	"github.com/gringo-lite/gringo-lite/cmd/internal/terms"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A guide gives values to hidden atoms that an encoding guesses, for each answer of the
// other. Any guide is sound: if it leads to an answer set, then there is one.
type guide []definition

// A definition says that a hidden atom holds exactly if all of some literals of the other
// encoding do. Or it says so of the atom's negation.
type definition struct {
	atom         ground.Atom
	literals     []ground.Literal
	isOfNegation bool
	isFree       bool // it leaves the value to an assumption instead
}

func (g guide) atoms() []ground.Atom {
	return cite.Each(g, func(d definition) ground.Atom { return d.atom })
}

// preferring returns g with the definitions that other has for the same atoms.
func (g guide) preferring(other guide) guide {
	byAtom := map[ground.Atom]definition{}
	for _, d := range slices.Concat(g, other) {
		byAtom[d.atom] = d
	}
	return cite.Each(g, func(d definition) definition { return byAtom[d.atom] })
}

// guideByName lets each guess of to follow the atom of the same name in from, if there is one.
func guideByName(from, to *encoding, guesses []ground.Atom) guide {
	var g guide
	translate := terms.NewCopier(to.program.Symbols, from.program.Symbols)
	for _, a := range guesses {
		if namesake := from.program.Lookup(translate.Term(to.program.Symbol(a))); namesake != 0 {
			g = append(g, definition{atom: a, literals: []ground.Literal{positive(namesake)}})
		}
	}
	return g
}

// define looks for definitions of guesses by visible atoms. Those in exact hold in every
// answer set of the encoding that guesses. The loose ones make an atom true wherever
// nothing known speaks against it.
func (in *inclusion) define(ctx context.Context, guesses []ground.Atom) (exact, loose guide, err error) {
	visible := map[ground.Atom]ground.Atom{}
	for i, a := range in.to.visible {
		visible[a] = in.from.visible[i]
	}
	d := &definer{
		answers:       newPool(in.to.solver, slices.Concat(in.to.visible, guesses)),
		neighbourhood: newNeighbourhood(in.to.program),
		isVisible:     func(a ground.Atom) bool { return visible[a] != 0 },
	}
	for _, a := range guesses {
		found, isExact, err := d.define(ctx, a)
		if err != nil {
			return nil, nil, err
		}
		found.literals = cite.Each(found.literals, func(l ground.Literal) ground.Literal {
			return visible[l.Atom()].Literal(l.Sign())
		})
		if isExact {
			exact = append(exact, found)
		} else {
			loose = append(loose, found)
		}
	}
	return exact, loose, nil
}

// maxNeighbours bounds the visible atoms that are tried for one definition. An atom that
// has none takes them all.
const maxNeighbours = 64

// A definer finds out how the visible atoms of an encoding determine a hidden one.
type definer struct {
	answers       *pool
	neighbourhood *neighbourhood
	isVisible     func(ground.Atom) bool
}

// define collects the visible literals that follow from a, the nearest first, until a
// follows from them in turn. It does the same for "not a". With
//
//	{ out(1..3) } = 2.  in(X) :- X = 1..3, not out(X).
//
// "not in(1)" follows from out(1), and no answer has the first without the second.
func (d *definer) define(ctx context.Context, a ground.Atom) (found definition, isExact bool, err error) {
	attempts := []*definition{{atom: a}, {atom: a, isOfNegation: true}}
	for _, attempt := range attempts { // the atom may have one value in all answers
		if isExact, err := d.isExact(ctx, attempt); isExact || err != nil {
			return *attempt, isExact, err
		}
	}
	tried := 0
	for near := range d.neighbourhood.around(a) {
		if !d.isVisible(near) {
			continue
		}
		for _, attempt := range attempts {
			if isExact, err := d.extend(ctx, attempt, near); isExact || err != nil {
				return *attempt, isExact, err
			}
		}
		tried++
		if tried == maxNeighbours {
			break
		}
	}
	return *attempts[0], false, nil
}

// defined returns the literal that the literals of d are to be equivalent to.
func (d definition) defined() ground.Literal { return withValue(d.atom, !d.isOfNegation) }

// extend adds the value of a to an attempt if that value follows, and reports whether the
// attempt is then exact.
func (d *definer) extend(ctx context.Context, attempt *definition, a ground.Atom) (bool, error) {
	for _, l := range []ground.Literal{positive(a), a.Literal(ast.Not)} {
		isAvoidable, err := d.answers.has(ctx, attempt.defined(), l.Not())
		if err != nil {
			return false, err
		}
		if !isAvoidable {
			attempt.literals = append(attempt.literals, l)
			return d.isExact(ctx, attempt)
		}
	}
	return false, nil
}

func (d *definer) isExact(ctx context.Context, attempt *definition) (bool, error) {
	hasException, err := d.answers.has(ctx, append([]ground.Literal{attempt.defined().Not()}, attempt.literals...)...)
	return !hasException && err == nil, err
}
