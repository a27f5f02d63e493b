package instantiate

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A relation holds the atoms of one predicate that may be true.
type relation struct {
	signature ast.Signature
	node      int32 // in the dependency graph
	rows      []ground.Atom
	complete  bool // no more rows will come
	defined   bool // it is in a head, or declared with #defined
	indexes   map[string]*index
	triggers  []*trigger // that wait for new rows
	queued    bool
}

func (g *grounder) relation(signature ast.Signature) *relation {
	r := g.bySignature[signature]
	if r == nil {
		r = &relation{signature: signature, node: int32(len(g.relations))}
		g.bySignature[signature] = r
		g.relations = append(g.relations, r)
	}
	return r
}

// status is what is known of an atom.
type status uint8

const (
	impossible status = iota // no rule derives it, so far
	possible
	fact
)

func (g *grounder) status(a ground.Atom) status {
	if int(a) < len(g.statuses) {
		return g.statuses[a]
	}
	return impossible
}

// derive raises the status of a, an atom of r.
func (g *grounder) derive(r *relation, a ground.Atom, to status) {
	for int(a) >= len(g.statuses) {
		g.statuses = rows.Append(g.statuses, impossible)
	}
	if g.statuses[a] == impossible {
		r.rows = rows.Append(r.rows, a)
	}
	g.statuses[a] = max(g.statuses[a], to)
}

// An index lists the rows that match one pattern by the values of some of its
// variables. The values of the others are stored, so a probe matches nothing.
type index struct {
	keys    rows.Set[symbol.Symbol]
	lists   []struct{ first, last uint32 } // of entries, by key; 0 ends a list
	entries []uint32                       // each is: the next entry, the atom, the values
	seen    int                            // how many rows have been read
}

// indexFor returns the index that s probes, with all rows so far in it.
func (g *grounder) indexFor(s *step) *index {
	if s.index == nil {
		shape := string(s.pattern.shape(nil, s))
		if s.relation.indexes == nil {
			s.relation.indexes = map[string]*index{}
		}
		if s.index = s.relation.indexes[shape]; s.index == nil {
			s.index = &index{entries: []uint32{0}}
			s.relation.indexes[shape] = s.index
		}
	}
	if s.index.seen < len(s.relation.rows) {
		g.extend(s.index, s)
	}
	return s.index
}

// shape spells t so that patterns which can share an index are spelled alike.
func (t *term) shape(out []byte, s *step) []byte {
	out = fmt.Append(out, t.kind, t.operator, t.value, t.functor, len(t.args), slices.Index(s.keys, t.variable), slices.Index(s.binds, t.variable), ";")
	for _, arg := range t.args {
		out = arg.shape(out, s)
	}
	return out
}

func (g *grounder) extend(x *index, s *step) {
	var saved, key [6]symbol.Symbol
	bound := values(saved[:0], s.keys)
	for _, atom := range s.relation.rows[x.seen:] {
		g.spend(1)
		unbind(s.keys)
		if unbind(s.binds); !g.match(s.pattern, g.program.Symbol(atom)) {
			continue
		}
		entry := uint32(len(x.entries))
		x.entries = rows.Append(x.entries, 0, uint32(atom))
		for _, v := range s.binds {
			x.entries = rows.Append(x.entries, uint32(v.value))
		}
		if number := x.keys.Add(values(key[:0], s.keys)); number == len(x.lists) {
			x.lists = rows.Append(x.lists, struct{ first, last uint32 }{entry, entry})
		} else {
			x.entries[x.lists[number].last], x.lists[number].last = entry, entry
		}
		g.words += 2 + len(s.binds)
	}
	x.seen = len(s.relation.rows)
	bind(s.keys, bound)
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
