package emit

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/compile"
	"github.com/gringo-lite/gringo-lite/grounder/internal/domain"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/internal/screen"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A choice is filled if facts use up its upper bound, as a clue does in its cell.
// Its other atoms are then in no answer set. In a puzzle they are most of all
// atoms, so trimming does not make them possible in the first place.

// CanTrim reports whether an impossible atom is as good as a false one in p. It is not
// if p has priorities or a projection: one that has no atom left is not the same as one
// whose atoms are false. Nor is it beside an #external, which yields to any rule for its atom.
func CanTrim(p *compile.Program) bool {
	for _, r := range p.Rules {
		if r.Source.Kind == ast.Weak || r.Source.Kind == ast.ProjectAtom || r.Source.Kind == ast.External {
			return false
		}
	}
	return !slices.ContainsFunc(p.Declarations, func(d *ast.Declaration) bool { return d.Kind == ast.Project })
}

// freeAtom returns the atom of an element that is only that atom, and otherwise 0.
func freeAtom(element ground.Element) ground.Atom {
	if isBare(element) && element.Literals[0].Sign() == ast.Positive {
		return element.Literals[0].Atom()
	}
	return 0
}

// isFilled reports whether the facts among the gathered elements, which are those of a
// choice in braces, reach an upper bound among guards.
func (e *Emitter) isFilled(guards []ground.Guard) bool {
	var facts int64
	e.counted.Clear()
	for _, element := range e.elements {
		atom := freeAtom(element)
		if e.Domain.Status(atom) != domain.Fact {
			continue
		}
		if isNew := e.counted.Mark(int(atom)); isNew {
			facts++
		}
	}
	isReached := func(guard ground.Guard) bool {
		return guard.Relation&ast.Greater == 0 && facts >= ground.NumericBound(e.Symbols, guard.Bound)
	}
	return facts > 0 && slices.ContainsFunc(guards, isReached)
}

// trim drops the excluded atoms from the gathered elements of a filled choice.
func (e *Emitter) trim(origin ground.Origin) {
	kept := e.elements[:0]
	for _, element := range e.elements {
		if atom := freeAtom(element); atom != 0 && e.Domain.Status(atom) != domain.Fact {
			e.exclusions = rows.Push(e.exclusions, screen.Catch{Atom: atom, Origin: origin})
		} else {
			kept = append(kept, element)
		}
	}
	e.elements = kept
}

// addExclusions forbids the atoms that screens have caught, and the excluded ones that
// some other rule can derive.
func (e *Emitter) addExclusions() {
	for _, excluded := range slices.Concat(e.exclusions, e.screens.Caught) {
		if e.Domain.Status(excluded.Atom) != domain.Impossible {
			e.addRule(excluded.Origin, nil, []ground.Literal{excluded.Atom.Literal(ast.Positive)})
		}
	}
}
