package explain

import (
	"context"
	"maps"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
	"github.com/gringo-lite/gringo-lite/solver/internal/common/cite"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// shownTerms returns the bodies under which "#show term : body." shows each term.
func (e *explainer) shownTerms() map[symbol.Symbol][][]ground.Literal {
	bodies := map[symbol.Symbol][][]ground.Literal{}
	for _, t := range e.program.Terms {
		bodies[t.Term] = append(bodies[t.Term], t.Body)
	}
	return bodies
}

// A completed set is what the terms of a question stand for.
type completed struct {
	GivenSet
	set semantics.Set
	// isRefused says that the terms are an answer line which no answer set shows.
	isRefused   bool
	assumptions []ground.Literal // that give the shown atoms their values in such a line
}

// complete adds to the set of q, unless that is exact. Facts are added, and so are the
// hidden atoms that follow from facts. Terms that name no other hidden atom are taken for
// an answer line, and get the hidden atoms of an answer set that shows it.
func (e *explainer) complete(ctx context.Context, q question) (given completed, err error) {
	if q.isExact {
		given.set = e.setOfTerms(q.model)
		given.Atoms = e.members(given.set)
		return given, nil
	}
	p := e.program
	certain := textbook.Certain(p, e.rules)
	isGuessed := func(a ground.Atom) bool { return !e.isShown(a) && !certain[a] }
	bodies := e.shownTerms()
	set := semantics.Set{}
	line := map[symbol.Symbol]bool{}
	namesGuess := false
	for _, term := range q.model {
		line[e.value(term)] = true
		if bodies[e.value(term)] == nil {
			set[e.atom(term)] = true
			namesGuess = namesGuess || isGuessed(e.atom(term))
		}
	}
	isUnnamed := func(a ground.Atom) bool { return !set[a] && !line[p.Symbol(a)] }
	known := e.givenAtoms(certain)
	given.AddedFacts = cite.Atoms(p, cite.Filter(known, isUnnamed))
	maps.Copy(set, cite.Set(known))
	given.set = set
	given.Atoms = e.members(set)

	guessed := e.atoms(func(a ground.Atom) bool { return isGuessed(a) && e.definitions.Supports(a) != nil })
	if namesGuess || len(guessed)+len(bodies) == 0 {
		return given, nil
	}
	given.assumptions = e.shownAsIn(set, line)
	whole, found, err := e.solveVariant(ctx, e.showing(line), given.assumptions...)
	if !found {
		given.isRefused = true
		return given, err
	}
	given.set = whole
	given.AddedHidden = cite.Atoms(p, e.atoms(func(a ground.Atom) bool { return whole[a] && isUnnamed(a) }))
	given.Atoms = e.members(whole)
	return given, nil
}

func (e *explainer) setOfTerms(atoms []*ast.Term) semantics.Set { return cite.SetBy(atoms, e.atom) }

// givenAtoms returns what a set may leave out: facts, and certain atoms that are hidden.
func (e *explainer) givenAtoms(certain semantics.Set) (atoms []ground.Atom) {
	for _, rule := range e.rules {
		if !textbook.IsDefinite(e.program, rule) {
			continue
		}
		a := rule.Head[0].Atom()
		if len(rule.Body) == 0 || certain[a] && !e.isShown(a) {
			atoms = append(atoms, a)
		}
	}
	return atoms
}

// shownAsIn returns assumptions that give the shown atoms their values in set. One that
// line may also mean as a term stays open.
func (e *explainer) shownAsIn(set semantics.Set, line map[symbol.Symbol]bool) (assumptions []ground.Literal) {
	for _, a := range e.atoms(e.isShown) {
		if set[a] {
			assumptions = append(assumptions, a.Literal(ast.Positive))
		} else if !line[e.program.Symbol(a)] {
			assumptions = append(assumptions, a.Literal(ast.Not))
		}
	}
	return assumptions
}

// showing returns the program with constraints that allow only the answer sets that
// show, of the terms of "#show term : body.", exactly those in line.
func (e *explainer) showing(line map[symbol.Symbol]bool) *ground.Program {
	p := e.program.Blank()
	for _, rule := range e.rules {
		p.AddRule(rule)
	}
	bodies := e.shownTerms()
	for _, t := range e.program.Terms {
		if !line[t.Term] {
			p.AddRule(ground.Rule{Body: t.Body})
			continue
		}
		ways := bodies[t.Term]
		if ways == nil { // an earlier instance has required this term
			continue
		}
		delete(bodies, t.Term)
		if p.Symbols.Kind(t.Term) == symbol.Function && e.isShown(p.Lookup(t.Term)) {
			ways = append(ways, []ground.Literal{p.Lookup(t.Term).Literal(ast.Positive)})
		}
		isShown := textbook.AnyOf(p, ways...)
		p.AddRule(ground.Rule{Body: []ground.Literal{isShown.Not()}})
	}
	return p
}

// refuseLine says why no answer set shows a line, whose atoms give the assumptions.
func (e *explainer) refuseLine(ctx context.Context, assumptions []ground.Literal, judgement *Judgement) error {
	_, found, err := e.solve(ctx, assumptions...)
	if err != nil {
		return err
	}
	if found {
		judgement.Verdict = NoSuchTerms
		return nil
	}
	judgement.Verdict = NoSuchAtoms
	judgement.Conflict, err = e.conflict(ctx, assumptions...)
	return err
}
