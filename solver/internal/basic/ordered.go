package basic

import (
	"cmp"
	"slices"

	"github.com/gringo-lite/gringo-lite/solver/internal/flat"
)

// A cost on the value of an aggregate, as in
//
//	total(T) :- T = #sum{...}.   #minimize{ T : total(T) }.
//
// is a weight on each of hundreds of atoms, which seem to have nothing to do with one
// another. But if true is 1 and false is 0, "the sum is 5" is "it reaches 5" minus
// "it reaches 6". Multiplied out and collected, the costs become one weight on each
// threshold: what it costs to go from the value below to this one. If those weights
// are in proportion to the values, the cost is simply the sum itself.

// A scale is thresholds of which each implies the lower ones.
type scale struct {
	sum    *Sum    // nil unless the values are known
	values []int64 // that the sum can take, rising from 0
}

// A mark places a threshold on its scale.
type mark struct {
	scale  *scale
	height int64
}

// addMark notes the place of a threshold, if costs may need it.
func (l *lowerer) addMark(atom Literal, m mark) {
	if l.marks != nil {
		l.marks[atom] = m
	}
}

// A product is a weight that counts if all of its factors hold.
type product struct {
	factors []Literal
	weight  int64
}

const (
	// maxNesting is how many definitions are followed from a cost to its thresholds.
	maxNesting = 4
	// maxProducts lets a cost multiply the values of three aggregates.
	maxProducts = 8
)

// orderCosts returns costs with the same value as the given ones, which are on
// thresholds where that takes no more of them.
func (l *lowerer) orderCosts(costs []*cost, definitions []Body) []*cost {
	var ordered []*cost
	var products []product
	for _, c := range costs {
		if expanded := l.expand(c, definitions); expanded != nil {
			products = append(products, expanded...)
		} else {
			ordered = append(ordered, c)
		}
	}
	for _, p := range l.linearize(collect(products)) {
		ordered = append(ordered, &cost{p.weight, [][]Literal{p.factors}})
	}
	if len(ordered) > len(costs)+1 { // one more for the constant
		return costs
	}
	return ordered
}

// expand multiplies c out, or returns nil if it is not about thresholds.
func (l *lowerer) expand(c *cost, definitions []Body) []product {
	if len(c.bodies) != 1 {
		return nil
	}
	literals := l.unfold(nil, c.bodies[0], definitions, maxNesting)
	var others []Literal
	var ranges []valueRange
	for _, literal := range literals {
		m, isThreshold := l.marks[literal.Atom()]
		if !isThreshold {
			others = append(others, literal)
			continue
		}
		i := slices.IndexFunc(ranges, func(r valueRange) bool { return r.scale == m.scale })
		if i < 0 {
			i = len(ranges)
			ranges = append(ranges, valueRange{m.scale, True, False})
		}
		l.confine(&ranges[i], literal)
	}
	if len(ranges) == 0 || 1<<min(len(ranges), 30) > maxProducts {
		return nil
	}
	products := []product{{others, c.weight}}
	for _, r := range ranges {
		if r.from != True && r.beyond != False && l.marks[r.from].height >= l.marks[r.beyond].height {
			return []product{} // the range is empty
		}
		for i, p := range products {
			products[i].factors = append(slices.Clip(p.factors), r.from)
			if r.beyond != False {
				products = append(products, product{append(slices.Clip(p.factors), r.beyond), -p.weight})
			}
		}
	}
	return products
}

// maxUnfolded keeps a long conjunction from being copied into each cost.
const maxUnfolded = 16

// unfold adds a conjunction to out, with the body of its only rule for each atom
// that has just one.
func (l *lowerer) unfold(out, conjunction []Literal, definitions []Body, depth int) []Literal {
	for _, literal := range conjunction {
		_, isThreshold := l.marks[literal.Atom()]
		if isThreshold || depth == 0 || literal < 0 || definitions[literal] < 0 ||
			len(out)+len(l.Literals(definitions[literal])) > maxUnfolded {
			out = append(out, literal)
		} else {
			out = l.unfold(out, l.Literals(definitions[literal]), definitions, depth-1)
		}
	}
	return out
}

// A valueRange says that one threshold is reached, and a higher one is not.
type valueRange struct {
	scale        *scale
	from, beyond Literal
}

func (l *lowerer) confine(r *valueRange, literal Literal) {
	height := l.marks[literal.Atom()].height
	if literal > 0 && (r.from == True || height > l.marks[r.from].height) {
		r.from = literal
	}
	if literal < 0 && (r.beyond == False || height < l.marks[r.beyond].height) {
		r.beyond = -literal
	}
}

// collect adds up the products that have the same factors.
func collect(products []product) (collected []product) {
	places := map[uint64]int{}
	for _, p := range products {
		p.factors = slices.DeleteFunc(p.factors, func(l Literal) bool { return l == True })
		slices.Sort(p.factors)
		key := flat.Hash(p.factors)
		if i, found := places[key]; found && slices.Equal(collected[i].factors, p.factors) {
			collected[i].weight += p.weight
		} else {
			places[key] = len(collected)
			collected = append(collected, p)
		}
	}
	return slices.DeleteFunc(collected, func(p product) bool { return p.weight == 0 })
}

// linearize replaces the thresholds of each sum by its literals, if every unit of
// the sum costs the same.
func (l *lowerer) linearize(products []product) (result []product) {
	var scales []*scale
	steps := map[*scale][]product{}
	for _, p := range products {
		if len(p.factors) != 1 || l.marks[p.factors[0]].scale == nil {
			result = append(result, p)
			continue
		}
		s := l.marks[p.factors[0]].scale
		if steps[s] == nil {
			scales = append(scales, s)
		}
		steps[s] = append(steps[s], p)
	}
	for _, s := range scales {
		price := l.unitPrice(s, steps[s])
		if price == 0 {
			result = append(result, steps[s]...)
			continue
		}
		for i, literal := range s.sum.Literals {
			result = append(result, product{[]Literal{literal}, price * s.sum.Weights[i]})
		}
	}
	return result
}

// unitPrice returns what each unit of s costs under steps, or 0 if that varies.
func (l *lowerer) unitPrice(s *scale, steps []product) int64 {
	if len(steps) != len(s.values)-1 {
		return 0
	}
	slices.SortFunc(steps, func(a, b product) int {
		return cmp.Compare(l.marks[a.factors[0]].height, l.marks[b.factors[0]].height)
	})
	price := steps[0].weight / s.values[1]
	for i, step := range steps {
		rise := s.values[i+1] - s.values[i]
		if step.weight%rise != 0 || step.weight/rise != price {
			return 0
		}
	}
	return price
}
