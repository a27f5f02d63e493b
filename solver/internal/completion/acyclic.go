package completion

import (
	"maps"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
	"github.com/gringo-lite/gringo-lite/solver/internal/sat"
)

// ForbidCycles adds clauses that do the work of all loop formulas of c at once,
// unless that takes more than limit clauses: each true atom picks a rule, and the
// picks must not form a cycle. Weight rules are taken on trust, and head cycles
// are not handled, so models must still be checked.
//
// The encoding is by vertex elimination, after Rankooh and Rintanen,
// "Propositional encodings of acyclicity and reachability by using vertex
// elimination" (2022).
func (c *Component) ForbidCycles(solver *sat.Solver, limit int) bool {
	if c.HeadCycle || 10*c.Size() > limit {
		return false
	}
	paths, ok := c.eliminate(limit)
	if !ok {
		return false
	}
	edges := map[[2]atomID]logic.Lit{}
	edge := func(from, to atomID) logic.Lit {
		if from == to {
			return logic.False
		}
		if edges[[2]atomID{from, to}] == 0 {
			edges[[2]atomID{from, to}] = solver.NewLit()
		}
		return edges[[2]atomID{from, to}]
	}
	for id, atom := range c.atoms {
		picks := []logic.Lit{atom.lit.Not()}
		for _, number := range atom.rules {
			r := &c.rules[number]
			pick := r.body
			if needs := r.needs(); len(needs) > 0 {
				pick = solver.NewLit()
				solver.Add(pick.Not(), r.body)
				for _, needed := range needs {
					solver.Add(pick.Not(), edge(atomID(id), needed.id))
				}
			}
			picks = append(picks, pick)
		}
		solver.Add(picks...)
	}
	for _, path := range paths {
		solver.Add(edge(path[0], path[1]).Not(), edge(path[1], path[2]).Not(), edge(path[0], path[2]))
	}
	return true
}

// needs returns the inside atoms if r cannot do without any of them.
func (r *loopRule) needs() []weighted {
	total := logic.Total(r.outside)
	for _, atom := range r.inside {
		total += atom.weight
	}
	if total > r.bound {
		return nil
	}
	return r.inside
}

// eliminate removes the atoms from their graph, those with few neighbours first.
// It returns each path of two edges through an atom at the time of its removal.
func (c *Component) eliminate(limit int) (paths [][3]atomID, ok bool) {
	in, out := make([]map[atomID]bool, len(c.atoms)), make([]map[atomID]bool, len(c.atoms))
	left := make([]atomID, len(c.atoms))
	for id := range left {
		left[id], in[id], out[id] = atomID(id), map[atomID]bool{}, map[atomID]bool{}
	}
	link := func(from, to atomID) {
		if from != to {
			out[from][to], in[to][from] = true, true
		}
	}
	for i := range c.rules {
		for _, head := range c.rules[i].heads {
			for _, needed := range c.rules[i].needs() {
				link(head, needed.id)
			}
		}
	}
	for allowed := 1; len(left) > 0 && len(paths) <= limit; allowed += 1 + allowed/8 {
		left = slices.DeleteFunc(left, func(id atomID) bool {
			if len(in[id])*len(out[id]) > allowed || len(paths) > limit {
				return false
			}
			targets := slices.Sorted(maps.Keys(out[id]))
			for _, from := range slices.Sorted(maps.Keys(in[id])) {
				delete(out[from], id)
				for _, to := range targets {
					link(from, to)
					paths = append(paths, [3]atomID{from, id, to})
				}
			}
			for _, to := range targets {
				delete(in[to], id)
			}
			return true
		})
	}
	return paths, len(paths) <= limit
}
