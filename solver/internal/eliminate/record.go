package eliminate

import (
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// A Record keeps the clauses of the eliminated variables. The zero value has none.
type Record struct {
	clauses      flat.Lists[logic.Lit]
	eliminations []elimination
	places       []int32 // by variable: its place in eliminations plus one, or 0
}

// An elimination has the clauses from first up to end.
type elimination struct {
	variable   logic.Var
	first, end int32
}

func newRecord(vars int) *Record { return &Record{places: make([]int32, vars+1)} }

// close says that the clauses since the last call were those of v.
func (r *Record) close(v logic.Var) {
	var first int32
	if len(r.eliminations) > 0 {
		first = r.eliminations[len(r.eliminations)-1].end
	}
	r.eliminations = append(r.eliminations, elimination{v, first, int32(r.clauses.Len())})
	r.places[v] = int32(len(r.eliminations))
}

// Has reports whether v is eliminated.
func (r *Record) Has(v logic.Var) bool { return int(v) < len(r.places) && r.places[v] != 0 }

// Size returns the number of literals that Extend may read.
func (r *Record) Size() int { return r.clauses.Size() }

// Extend gives the eliminated variables values, in a model of the remaining clauses.
// Since all resolvents hold, the clauses of a variable never need both of its signs.
func (r *Record) Extend(model logic.Model) {
	for _, e := range slices.Backward(r.eliminations) {
		if !r.Has(e.variable) {
			continue
		}
		model.Set(e.variable.Lit().Not())
		for i := e.first; i < e.end; i++ {
			if !slices.ContainsFunc(r.clauses.At(int(i)), model.IsTrue) {
				model.Set(e.variable.Lit())
				break
			}
		}
	}
}

// Restore takes back the elimination of v, if there was one, so that v can be used again.
// It calls add with the clauses that must return. These may need other variables back.
func (r *Record) Restore(v logic.Var, add func(clause ...logic.Lit)) {
	for pending := []logic.Var{v}; len(pending) > 0; {
		next := pop(&pending)
		if !r.Has(next) {
			continue
		}
		e := r.eliminations[r.places[next]-1]
		r.places[next] = 0
		for i := e.first; i < e.end; i++ {
			clause := r.clauses.At(int(i))
			add(clause...)
			for _, l := range clause {
				pending = append(pending, l.Var())
			}
		}
	}
}
