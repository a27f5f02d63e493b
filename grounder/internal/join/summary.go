package join

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/grounder/ground"
	"github.com/gringo-lite/gringo-lite/grounder/internal/budget"
	"github.com/gringo-lite/gringo-lite/grounder/symbol"
	"github.com/gringo-lite/gringo-lite/parser/ast"
)

// A summary tells what values an aggregate can have, from the weights of the tuples
// that are certainly in its set and of the open ones, which may be.
type summary struct {
	function ast.AggregateFunction

	// For counts and sums:
	certain   int64   // the sum of the certain weights
	open      []int64 // the open weights
	low, high int64   // the least and the most that those add

	// For #min and #max: the values that it can have. That of the certain tuples is
	// first while weights are added, and then they are sorted.
	extremes []symbol.Symbol
}

func newSummary(function ast.AggregateFunction) *summary {
	s := &summary{function: function}
	switch function {
	case ast.Min:
		s.extremes = []symbol.Symbol{symbol.Supremum}
	case ast.Max:
		s.extremes = []symbol.Symbol{symbol.Infimum}
	}
	return s
}

func (s *summary) isExtreme() bool { return s.extremes != nil }

// beats reports whether weight would change the #min or #max of the certain tuples.
func (s *summary) beats(symbols *symbol.Table, weight symbol.Symbol) bool {
	order := symbols.Compare(weight, s.extremes[0])
	if s.function == ast.Max {
		return order > 0
	}
	return order < 0
}

// addCertain counts a certain tuple. These must all come before the open ones.
func (s *summary) addCertain(symbols *symbol.Table, weight symbol.Symbol) {
	if !s.isExtreme() {
		n, _ := symbols.Int(weight)
		s.certain += int64(n)
	} else if s.beats(symbols, weight) {
		s.extremes[0] = weight
	}
}

// addOpen counts an open tuple.
func (s *summary) addOpen(symbols *symbol.Table, weight symbol.Symbol) {
	if !s.isExtreme() {
		n, _ := symbols.Int(weight)
		s.open = append(s.open, int64(n))
		s.low += min(0, int64(n))
		s.high += max(0, int64(n))
	} else if s.beats(symbols, weight) {
		s.extremes = append(s.extremes, weight)
	}
}

// finish must follow the last weight.
func (s *summary) finish(symbols *symbol.Table, b *budget.Budget) {
	slices.SortFunc(s.extremes, func(x, y symbol.Symbol) int {
		b.Spend(1)
		return symbols.Compare(x, y)
	})
	s.extremes = slices.Compact(s.extremes)
}

// truth tells whether the guards hold. In doubt it says maybe.
func (s *summary) truth(symbols *symbol.Table, guards []ground.Guard) truth {
	result := always
	for _, guard := range guards {
		outcomes := s.outcomes(symbols, guard.Bound)
		if outcomes&guard.Relation == 0 {
			return never
		}
		if outcomes&^guard.Relation != 0 {
			result = maybe
		}
	}
	return result
}

// outcomes returns how the values of the aggregate may compare with bound: as less,
// equal or greater. It takes a sum to reach every number between its ends.
func (s *summary) outcomes(symbols *symbol.Table, bound symbol.Symbol) ast.Relation {
	if s.isExtreme() {
		least := symbols.Compare(s.extremes[0], bound)
		greatest := symbols.Compare(s.extremes[len(s.extremes)-1], bound)
		outcomes := outcome(least) | outcome(greatest)
		if _, isValue := slices.BinarySearchFunc(s.extremes, bound, symbols.Compare); isValue {
			outcomes |= ast.Equal
		}
		return outcomes
	}
	number := ground.NumericBound(symbols, bound)
	least := cmp.Compare(s.certain+s.low, number)
	greatest := cmp.Compare(s.certain+s.high, number)
	outcomes := outcome(least) | outcome(greatest)
	if least < 0 && greatest > 0 {
		outcomes |= ast.Equal
	}
	return outcomes
}

// outcome turns a result of [cmp.Compare] into Less, Equal or Greater.
func outcome(order int) ast.Relation { return ast.Less << (order + 1) }

// subsetSums returns, in order, the sums of all subsets of weights.
func subsetSums(weights []int64, b *budget.Budget) []int64 {
	sums := []int64{0}
	var spare []int64
	for _, weight := range weights {
		b.Spend(len(sums))
		b.Check(4 * len(sums)) // they may double, and each has two words
		// Merge the sorted sums with themselves shifted by weight.
		merged := spare[:0]
		next := 0
		for _, sum := range sums {
			for next < len(sums) && sums[next] < sum+weight {
				merged = append(merged, sums[next])
				next++
			}
			if next == len(sums) || sums[next] != sum+weight {
				merged = append(merged, sum+weight)
			}
		}
		merged = append(merged, sums[next:]...)
		spare = sums
		sums = merged
	}
	return sums
}
