package check

import (
	"fmt"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
	"github.com/gringo-lite/gringo-lite/solver/analysis/internal/textbook"
)

// addWitnesses adds rules to p that derive the witnesses, and returns the weighings that have
// one. Nothing depends on these rules, so they change no answer.
func addWitnesses(p *ground.Program, suspects map[weighing]*shortTuple) (colliding []weighing) {
	add := func(w weighing, elements []ground.Element) {
		for _, conditions := range collisions(p, w, elements) {
			if suspects[w].witness == 0 {
				suspects[w].witness = textbook.NewAtom(p)
				colliding = append(colliding, w)
			}
			textbook.AddRule(p, suspects[w].witness, twoOf(p, conditions))
		}
	}
	// Costs are one set, so those of two statements collide too. The earlier takes the blame.
	costs := map[weighing][]ground.Element{}
	owners := map[symbol.Symbol]weighing{}
	var owning []weighing
	for _, cost := range p.Costs {
		w, isOwned := owners[cost.Tuple]
		if !isOwned {
			w = weighing{rule: p.Source(cost.Origin)}
			owners[cost.Tuple] = w
		}
		if costs[w] == nil && suspects[w] != nil {
			owning = append(owning, w)
		}
		costs[w] = append(costs[w], ground.Element{Tuple: cost.Tuple, Condition: cost.Body})
	}
	for _, w := range owning {
		add(w, costs[w])
	}
	seen := map[*ground.Element]bool{} // the instances of an assignment share their elements
	for _, rule := range slices.Collect(p.Rules()) {
		for _, l := range slices.Concat(rule.Head, rule.Body) {
			f := p.Formula(l.Atom())
			if f == nil || f.Function == ast.Braces || len(f.Elements) == 0 || seen[&f.Elements[0]] {
				continue
			}
			seen[&f.Elements[0]] = true
			if w := (weighing{p.Source(rule.Origin), f.Function}); suspects[w] != nil {
				add(w, f.Elements)
			}
		}
	}
	return colliding
}

// collisions returns the conditions of each short tuple that several of the elements have.
// A tuple is short if it is a bare weight, or if somewhere the other terms come with two weights.
func collisions(p *ground.Program, w weighing, elements []ground.Element) (all [][][]ground.Literal) {
	var shared []symbol.Symbol
	conditions := map[symbol.Symbol][][]ground.Literal{}
	seen := map[string]bool{}
	tupleWith := map[string]symbol.Symbol{} // by the terms after the weight
	weightVaries := map[int]bool{}          // by the length of the tuple
	for _, e := range elements {
		condition := slices.Compact(slices.Sorted(slices.Values(slices.Concat(e.Literals, e.Condition))))
		key := fmt.Sprint(e.Tuple, condition)
		_, terms := p.Symbols.Split(e.Tuple)
		if seen[key] || len(terms) == 0 || terms[0] == p.Symbols.Number(0) {
			continue
		}
		seen[key] = true
		rest := fmt.Sprint(terms[1:])
		weightVaries[len(terms)] = weightVaries[len(terms)] || tupleWith[rest] != symbol.None && tupleWith[rest] != e.Tuple
		tupleWith[rest] = e.Tuple
		conditions[e.Tuple] = append(conditions[e.Tuple], condition)
		if len(conditions[e.Tuple]) == 2 {
			shared = append(shared, e.Tuple)
		}
	}
	for _, tuple := range shared {
		_, terms := p.Symbols.Split(tuple)
		if weightVaries[len(terms)] || len(terms) == 1 || len(terms) == weightAndPriority && w.function == "" {
			all = append(all, conditions[tuple])
		}
	}
	return all
}

// twoOf returns a new atom that holds if two of the conditions do.
func twoOf(p *ground.Program, conditions [][]ground.Literal) ground.Literal {
	twice := textbook.NewAtom(p)
	earlier := textbook.NewAtom(p) // one of the conditions so far holds
	for _, condition := range conditions {
		textbook.AddRule(p, twice, append(slices.Clip(condition), earlier)...)
		upToHere := textbook.NewAtom(p)
		textbook.AddRule(p, upToHere, earlier)
		textbook.AddRule(p, upToHere, condition...)
		earlier = upToHere
	}
	return twice
}
