package sat

import (
	"math"
	"runtime"
	"slices"

	"github.com/go-air/gini/z"

	"github.com/gringo-lite/gringo-lite/solver/internal/logic"
)

// maxChain is the longest chain of implications that gini may trace for a core. It makes one
// nested call for each link, and a browser's stack is small and does not grow.
var maxChain = func() int {
	if runtime.GOARCH == "wasm" {
		return 2000
	}
	return math.MaxInt
}()

func (e *engine) mayHaveLongChain() bool { return len(e.variables) > maxChain }

func (e *engine) assume(assumptions []logic.Lit) {
	if len(assumptions) > 0 && e.mayHaveLongChain() {
		if e.guard == z.LitNull {
			e.guard = e.gini.Lit()
			e.variables = append(e.variables, logic.True.Var())
		}
		e.gini.Assume(e.guard)
	}
	for _, l := range assumptions {
		e.gini.Assume(e.lit(l))
	}
}

// core must be called after each search that finds no model, with its assumptions.
func (e *engine) core(assumptions []logic.Lit) (core []logic.Lit) {
	switch {
	case len(assumptions) == 0:
	case e.guard != z.LitNull && !e.gini.Value(e.guard): // the conflict came before the first assumption
	case e.mayHaveLongChain() && e.longestChain() > maxChain:
		core = e.reached(assumptions)
	default:
		core = e.traced()
	}
	// Ending any clause drops the conflict that gini would otherwise trip over.
	e.add([]logic.Lit{logic.True})
	return core
}

// traced returns the assumptions that the conflict follows from.
func (e *engine) traced() (core []logic.Lit) {
	for _, l := range e.gini.Why(nil) {
		if ours := e.variables[l.Var()].Lit(); l.IsPos() {
			core = append(core, ours)
		} else {
			core = append(core, ours.Not())
		}
	}
	return core
}

// reached returns a larger core that needs no tracing: the assumptions that hold for no other
// reason, and the first that is false.
func (e *engine) reached(assumptions []logic.Lit) (core []logic.Lit) {
	for _, l := range assumptions {
		if e.isTrue(l.Not()) {
			core = append(core, l)
			break
		}
	}
	for _, l := range assumptions {
		if e.isTrue(l) && len(e.gini.Reasons(nil, e.lit(l))) == 0 {
			core = append(core, l)
		}
	}
	slices.Sort(core)
	return slices.Compact(core)
}

// longestChain returns the most variables of the present assignment of which each is a reason for the next.
func (e *engine) longestChain() int {
	const waiting = -1                      // for the lengths of its reasons
	length := make([]int, len(e.variables)) // of the chain that ends in each variable, or 0 if it is not yet seen
	var stack []z.Var
	for v := z.Var(1); int(v) < len(e.variables); v++ {
		if e.gini.Value(v.Pos()) || e.gini.Value(v.Neg()) {
			stack = append(stack, v)
		}
	}
	var reasons []z.Lit
	for len(stack) > 0 {
		v := stack[len(stack)-1]
		reasons = e.gini.Reasons(reasons, v.Pos())
		if length[v] == 0 {
			length[v] = waiting
			for _, reason := range reasons {
				if length[reason.Var()] == 0 {
					stack = append(stack, reason.Var())
				}
			}
			continue
		}
		stack = stack[:len(stack)-1]
		length[v] = 1
		for _, reason := range reasons {
			length[v] = max(length[v], length[reason.Var()]+1)
		}
	}
	return slices.Max(length)
}
