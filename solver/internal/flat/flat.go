// Package flat stores millions of short lists in two slices, which the garbage
// collector need not trace.
package flat

import (
	"iter"
	"slices"
)

// Lists is a sequence of lists that grows at its end. The zero value is empty.
type Lists[T any] struct {
	items []T
	ends  []uint32 // of each list in items
}

// Reserve makes room for so many more lists and items.
func (l *Lists[T]) Reserve(lists, items int) {
	l.ends = grow(l.ends, lists)
	l.items = grow(l.items, items)
}

// grow is like [slices.Grow], but does not write to the new room. The system supplies a
// page of memory only when it is first written, so room that stays unused costs no time.
func grow[T any](list []T, room int) []T {
	if len(list)+room <= cap(list) {
		return list
	}
	return append(make([]T, 0, max(len(list)+room, 2*cap(list))), list...)
}

// Len returns the number of lists.
func (l *Lists[T]) Len() int { return len(l.ends) }

// Size returns the number of items in all lists.
func (l *Lists[T]) Size() int { return len(l.items) }

// Push adds an item to the list that [Lists.End] will close.
func (l *Lists[T]) Push(item T) {
	if len(l.items) == cap(l.items) { // doubling, where append would add a quarter
		l.items = grow(l.items, 1)
	}
	l.items = append(l.items, item)
}

// End closes the list of the items pushed since the last one.
func (l *Lists[T]) End() { l.ends = append(grow(l.ends, 1), uint32(len(l.items))) }

// Add adds a copy of list.
func (l *Lists[T]) Add(list ...T) {
	l.items = append(grow(l.items, len(list)), list...)
	l.End()
}

// At returns list i.
func (l *Lists[T]) At(i int) []T {
	var start uint32
	if i > 0 {
		start = l.ends[i-1]
	}
	return l.items[start:l.ends[i]:l.ends[i]]
}

// All yields the lists.
func (l *Lists[T]) All() iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		var start uint32
		for _, end := range l.ends {
			if !yield(l.items[start:end:end]) {
				return
			}
			start = end
		}
	}
}

// Fork returns the same lists, to which one can add without changing l.
func (l *Lists[T]) Fork() Lists[T] { return Lists[T]{slices.Clip(l.items), slices.Clip(l.ends)} }

// Recycle returns no lists, in the memory of l. One may add to them while going
// through l, as long as no more is written than has been read.
func (l *Lists[T]) Recycle() Lists[T] { return Lists[T]{l.items[:0], l.ends[:0]} }

// A Key is a small number, such as a literal.
type Key interface{ ~int32 | ~uint32 }

// A Table holds one fixed list for each key.
type Table[K Key, T any] struct {
	starts []uint32
	items  []T
}

// NewTable returns a table for the keys below a count. It calls fill twice: to
// measure the lists, and to write them.
func NewTable[K Key, T any](keys int, fill func(add func(K, T))) Table[K, T] {
	starts := make([]uint32, keys+2)
	fill(func(key K, _ T) { starts[key+2]++ })
	items := make([]T, accumulate(starts))
	if len(items) > 0 {
		fill(func(key K, item T) {
			items[starts[key+1]] = item
			starts[key+1]++
		})
	}
	return Table[K, T]{starts, items}
}

// Invert returns, for each key below a count, the numbers of the lists that have it. It is
// a common case of [NewTable], and several times faster for making no call per key.
func Invert[K Key](keys, lists int, list func(number int) []K) Table[K, int32] {
	starts := make([]uint32, keys+2)
	for number := range lists {
		for _, key := range list(number) {
			starts[key+2]++
		}
	}
	items := make([]int32, accumulate(starts))
	for number := 0; len(items) > 0 && number < lists; number++ {
		for _, key := range list(number) {
			items[starts[key+1]] = int32(number)
			starts[key+1]++
		}
	}
	return Table[K, int32]{starts, items}
}

// accumulate turns counts into their running totals, and returns the last.
func accumulate(counts []uint32) (total uint32) {
	for i, count := range counts {
		total += count
		counts[i] = total
	}
	return total
}

// Of returns the list of key.
func (t *Table[K, T]) Of(key K) []T { return t.items[t.starts[key]:t.starts[key+1]] }

// Size returns the number of items in all lists.
func (t *Table[K, T]) Size() int { return len(t.items) }

// Hash mixes the keys of a list. Equal lists have equal hashes, and others seldom do.
func Hash[K Key](list []K) (hash uint64) {
	const odd = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio, which spreads neighbours apart
	for _, key := range list {
		hash = (hash + uint64(key) + 1) * odd
		hash ^= hash >> 32
	}
	return hash
}
