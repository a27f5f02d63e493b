package cite

import "math"

const (
	// MaxRows is how long a table may be: about one screen.
	MaxRows = 40
	// MaxStatements is how many statements are listed as a reason.
	MaxStatements = 20
	// FewRows is how many examples are given of something that there is much of.
	FewRows = 5
)

// Rows is how many items a reader wants of each list. The zero value leaves each list
// its usual length.
type Rows int

// AllRows cuts no list.
const AllRows Rows = math.MaxInt32

// RowsOf returns n rows, or all if n is negative.
func RowsOf(n int) Rows { return Rows(min(uint(n), uint(AllRows))) }

// Or returns the limit for a list whose usual one is given.
func (r Rows) Or(usual int) int {
	if r == 0 {
		return usual
	}
	return int(r)
}

// A List is the first items of what may be too much to read, and the number of all.
type List[T any] struct {
	Items []T `json:"items"`
	Total int `json:"total"`
}

// Omitted returns how many items the list lacks.
func (l List[T]) Omitted() int { return l.Total - len(l.Items) }

// First converts the first limit items. It never omits just one, since to say so
// takes a row as well.
func First[T, U any](items []T, limit int, convert func(T) U) List[U] {
	list := List[U]{Total: len(items)}
	if len(items)-1 > limit {
		items = items[:limit]
	}
	list.Items = Each(items, convert)
	return list
}

// Cut returns the first limit items, as [First] does.
func Cut[T any](items []T, limit int) List[T] {
	return First(items, limit, func(item T) T { return item })
}

// Each converts all items. The result is not nil, so that JSON has a list there.
func Each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Set returns items as a set.
func Set[T comparable](items []T) map[T]bool { return SetBy(items, func(item T) T { return item }) }

// SetBy returns the set of the keys of items.
func SetBy[T any, K comparable](items []T, key func(T) K) map[K]bool {
	set := make(map[K]bool, len(items))
	for _, item := range items {
		set[key(item)] = true
	}
	return set
}

// Filter returns a new list of the items that pass a test, or nil if none does.
func Filter[T any](items []T, passes func(T) bool) (kept []T) {
	for _, item := range items {
		if passes(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
