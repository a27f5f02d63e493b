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
		if order := cmp.Compare(t.rank(a), t.rank(b)); order != 0 {
			return order
		}
		if x, isNumber := t.Int(a); isNumber {
			y, _ := t.Int(b)
			return cmp.Compare(x, y)
		}
		rowA := t.rows.Row(a.Index())
		rowB := t.rows.Row(b.Index())
		if len(rowA) != len(rowB) {
			return cmp.Compare(len(rowA), len(rowB))
		}
		if rowA[0] != rowB[0] {
			return strings.Compare(t.Name(a), t.Name(b))
		}
		i := 1
		for rowA[i] == rowB[i] {
			i++
		}
		a, b = rowA[i], rowB[i]
	}
	return cmp.Compare(int32(a), int32(b)) // they are equal, or both small integers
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
