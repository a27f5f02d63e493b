package explain

import (
	"context"

	"github.com/gringo-lite/gringo-lite/cmd/internal/textbook"
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/semantics"
)

// shownTerms returns the bodies under which "#show term : body." shows each term.
func (e *explainer) shownTerms() map[symbol.Symbol][]ground.Element {
	bodies := map[symbol.Symbol][]ground.Element{}
	for _, t := range e.program.Terms {
		bodies[t.Term] = append(bodies[t.Term], ground.Element{Condition: t.Body})
	}
	return bodies
}

// complete returns the set that the terms of --model stand for. Facts are added, and
// so are the hidden atoms that follow from facts. A line that names no other hidden
// atom is taken for an answer line, and gets the hidden atoms of an answer set that
// shows it. If there is none, complete says why and returns nil.
func (e *explainer) complete(ctx context.Context, terms []*ast.Term) (semantics.Set, error) {
	p, certain, bodies := e.program, textbook.Certain(e.program, e.rules), e.shownTerms()
	isGuessed := func(a ground.Atom) bool { return !p.IsShown(a) && !certain[a] }
	set, line, isLine := semantics.Set{}, map[symbol.Symbol]bool{}, true
	for _, term := range terms {
		s := value(p.Symbols, term)
		if line[s] = true; bodies[s] == nil {
			set[e.atom(term)], isLine = true, isLine && !isGuessed(e.atom(term))
		}
	}
	for _, rule := range e.rules {
		if textbook.IsDefinite(p, rule) {
			if a := rule.Head[0].Atom(); len(rule.Body) == 0 || certain[a] && !p.IsShown(a) {
				set[a] = true
			}
		}
	}
	hidden := e.atoms(func(a ground.Atom) bool { return isGuessed(a) && e.Supports(a) != nil })
	if !isLine || len(hidden)+len(bodies) == 0 {
		return set, nil
	}
	var assumptions []ground.Literal
	for _, a := range e.atoms(p.IsShown) {
		if set[a] {
			assumptions = append(assumptions, a.Literal(ast.Positive))
		} else if !line[p.Symbol(a)] {
			assumptions = append(assumptions, a.Literal(ast.Not))
		}
	}
	completed, err := e.solveVariant(ctx, e.showing(line, bodies), assumptions...)
	if completed != nil {
		e.say("Hidden atoms are added from an answer set that shows this line.")
	}
	if completed != nil || err != nil {
		return completed, err
	}
	const statement = "The set is not stable, whichever hidden atoms are added"
	if other, err := e.solve(ctx, assumptions...); other != nil || err != nil {
		if err == nil {
			e.say("%s: no answer set with its atoms shows exactly its terms.", statement)
		}
		return nil, err
	}
	e.say("%s.", statement)
	return nil, e.showConflict(ctx, assumptions...)
}

// showing returns the program with constraints that allow only the answer sets that
// show, of the terms of "#show term : body.", exactly those in line.
func (e *explainer) showing(line map[symbol.Symbol]bool, bodies map[symbol.Symbol][]ground.Element) *ground.Program {
	p := e.program.Blank()
	for _, rule := range e.rules {
		p.AddRule(rule)
	}
	for _, t := range e.program.Terms {
		if !line[t.Term] {
			p.AddRule(ground.Rule{Body: t.Body})
		} else if ways := bodies[t.Term]; ways != nil {
			if p.Symbols.Kind(t.Term) == symbol.Function && p.IsShown(p.Lookup(t.Term)) {
				ways = append(ways, ground.Element{Condition: []ground.Literal{p.Lookup(t.Term).Literal(ast.Positive)}})
			}
			isShown := p.AddFormula(ground.Formula{Kind: ground.Projection, Elements: ways})
			p.AddRule(ground.Rule{Body: []ground.Literal{isShown.Literal(ast.Not)}})
			delete(bodies, t.Term)
		}
	}
	return p
}
