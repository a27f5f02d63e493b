package instantiate

import (
	"encoding/binary"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// An index lists the rows that match one pattern by the values of some of its
// variables. The values of the others are stored, so a probe matches nothing.
type index struct {
	keys    rows.Set[symbol.Symbol]
	lists   []entryList // by key
	entries []uint32    // each is: the next entry or 0, the atom, the values
	seen    int         // how many rows have been read
}

type entryList struct{ first, last uint32 }

// bind gives variables the values that are stored in an entry.
func (x *index) bind(variables []*variable, entry uint32) {
	for i, v := range variables {
		v.value = symbol.Symbol(x.entries[int(entry)+2+i])
	}
}

// indexFor returns the index that s probes, with all rows so far in it.
func (g *grounder) indexFor(s *step) *index {
	if s.index == nil {
		shape := string(g.shape(nil, s.pattern, s))
		if s.relation.indexes == nil {
			s.relation.indexes = map[string]*index{}
		}
		if s.index = s.relation.indexes[shape]; s.index == nil {
			s.index = &index{entries: []uint32{0}}
			s.relation.indexes[shape] = s.index
		}
	}
	if s.index.seen < len(s.relation.rows) {
		bound := values(nil, s.keys)
		if len(s.ignored) > 0 {
			g.project(s)
		} else {
			g.matchNewRows(s, func(atom ground.Atom) { g.addEntry(s, atom) })
		}
		bind(s.keys, bound)
	}
	return s.index
}

// shape spells t so that patterns which can share an index are spelled alike.
func (g *grounder) shape(out []byte, t *term, s *step) []byte {
	g.spend(1)
	for _, n := range []int{
		int(t.kind), int(t.operator), int(t.value), int(t.functor), len(t.args),
		slices.Index(s.keys, t.variable), slices.Index(s.binds, t.variable),
	} {
		out = binary.AppendVarint(out, int64(n))
	}
	for _, arg := range t.args {
		out = g.shape(out, arg, s)
	}
	return out
}

func (g *grounder) matchNewRows(s *step, found func(ground.Atom)) {
	for _, atom := range s.relation.rows[s.index.seen:] {
		g.spend(1)
		unbind(s.keys)
		unbind(s.ignored)
		if unbind(s.binds); g.match(s.pattern, g.program.Symbol(atom)) {
			found(atom)
		}
	}
	s.index.seen = len(s.relation.rows)
}

func (g *grounder) addEntry(s *step, atom ground.Atom) {
	x, entry := s.index, uint32(len(s.index.entries))
	x.entries = rows.Append(x.entries, 0, uint32(atom))
	for _, v := range s.binds {
		x.entries = rows.Append(x.entries, uint32(v.value))
	}
	var key [6]symbol.Symbol
	if number := x.keys.Add(values(key[:0], s.keys)); number == len(x.lists) {
		x.lists = rows.Append(x.lists, entryList{entry, entry})
		g.words += 6 + len(s.keys)
	} else {
		x.entries[x.lists[number].last], x.lists[number].last = entry, entry
	}
	g.words += 2 + len(s.binds)
}

// project gives one entry to all rows that differ only at a _, so that they do
// not multiply the instances of a rule. Its atom says that one of them holds.
func (g *grounder) project(s *step) {
	variables := slices.Concat(s.keys, s.binds)
	var distinct rows.Set[symbol.Symbol]
	var atoms []ground.Atom // by distinct row: a fact, or else the first atom
	more := map[int][]ground.Element{}
	element := func(atom ground.Atom) ground.Element {
		g.words += wordsPerRow + 1
		return ground.Element{Condition: []ground.Literal{atom.Literal(ast.Positive)}}
	}
	var row []symbol.Symbol
	g.matchNewRows(s, func(atom ground.Atom) {
		row = values(row[:0], variables)
		switch number := distinct.Add(row); {
		case number == len(atoms):
			atoms = rows.Append(atoms, atom)
		case g.status(atom) == fact:
			atoms[number] = atom
		case g.status(atoms[number]) != fact:
			more[number] = append(more[number], element(atom))
		}
	})
	for _, v := range s.ignored { // so that the pattern prints as it was written
		v.value = g.symbols.Function(g.symbols.Functor(ast.Anonymous))
	}
	for number, atom := range atoms {
		if bind(variables, distinct.Row(number)); g.status(atom) != fact && more[number] != nil {
			atom = g.addFormula(ground.Formula{Kind: ground.Projection, Pattern: g.evaluate(s.pattern), Elements: append(more[number], element(atom))})
		}
		g.addEntry(s, atom)
	}
}

func values(out []symbol.Symbol, variables []*variable) []symbol.Symbol {
	for _, v := range variables {
		out = append(out, v.value)
	}
	return out
}

func bind(variables []*variable, values []symbol.Symbol) {
	for i, v := range variables {
		v.value = values[i]
	}
}

func unbind(variables []*variable) {
	for _, v := range variables {
		v.value = symbol.None
	}
}
