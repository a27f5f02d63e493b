package symbol

import (
	"cmp"
	"strings"
)

// The ranks of terms, in clingo's order.
const (
	rankNone = iota
	rankInfimum
	rankNumber
	rankConstant
	rankNegatedConstant
	rankString
	rankFunction
	rankNegatedFunction
	rankSupremum
)

// Compare orders terms as clingo does: #inf, numbers, constants, strings,
// functions, #sup. Functions compare by sign, arity, name and arguments.
func (t *Table) Compare(a, b Symbol) int {
	// Each round descends to the first arguments that differ, and so needs no stack.
	for a != b && a&b&1 == 0 {
		functorA, argsA := t.Split(a)
		functorB, argsB := t.Split(b)
		if functorA != functorB || len(argsA) != len(argsB) || len(argsA) == 0 {
			return t.compareOutsides(a, b)
		}
		i := 0
		for argsA[i] == argsB[i] {
			i++
		}
		a = argsA[i]
		b = argsB[i]
	}
	return cmp.Compare(int32(a), int32(b)) // they are equal, or both small integers
}

// compareOutsides orders two terms that differ in more than their arguments.
func (t *Table) compareOutsides(a, b Symbol) int {
	if order := cmp.Compare(t.rank(a), t.rank(b)); order != 0 {
		return order
	}
	if x, isNumber := t.Int(a); isNumber {
		y, _ := t.Int(b)
		return cmp.Compare(x, y)
	}
	_, argsA := t.Split(a)
	_, argsB := t.Split(b)
	if len(argsA) != len(argsB) {
		return cmp.Compare(len(argsA), len(argsB))
	}
	return strings.Compare(t.Name(a), t.Name(b))
}

func (t *Table) rank(s Symbol) int {
	switch t.Kind(s) {
	case Extreme:
		return [...]int{rankNone, rankInfimum, rankSupremum}[s.Index()]
	case Number:
		return rankNumber
	case String:
		return rankString
	}
	functor, args := t.Split(s)
	switch {
	case len(args) == 0 && functor.Negated():
		return rankNegatedConstant
	case len(args) == 0:
		return rankConstant
	case functor.Negated():
		return rankNegatedFunction
	}
	return rankFunction
}
