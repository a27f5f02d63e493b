package instantiate

import (
	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/rows"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A relation holds the atoms of one predicate that may be true.
type relation struct {
	signature ast.Signature
	node      int32 // in the dependency graph
	rows      []ground.Atom
	facts     int  // how many of the rows
	complete  bool // no more rows will come
	defined   bool // it is in a head, or declared with #defined
	shown     bool // #show names it
	indexes   map[string]*index
	columns   map[string][]span // by the shape of a pattern, once it is complete
	triggers  []*trigger        // that wait for new rows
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
	if to == fact && g.statuses[a] != fact {
		r.facts++
	}
	g.statuses[a] = max(g.statuses[a], to)
}
