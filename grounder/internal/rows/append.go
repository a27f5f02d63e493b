package rows

// Append is append, but a full slice grows faster. The built-in grows a large one by
// a quarter, and so copies a table of millions of rows five times over.
func Append[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = grown(list, len(items))
	}
	for _, item := range items { //nolint:staticcheck // for so few, a loop beats a call of memmove
		list = append(list, item)
	}
	return list
}

// Push is [Append] for one item, which needs no loop.
func Push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = grown(list, 1)
	}
	return append(list, item)
}

// A list of a middling size grows fourfold, and any other twofold. In a short run, most of
// the cost of a copy is the fresh memory that it touches, and unused room is never touched.
// Shorter lists are too many to be generous with, and longer ones too large.
const (
	leastMiddling = 1 << 8
	mostMiddling  = 1 << 16
)

// grown returns a copy of list with room for at least so many more items.
func grown[T any](list []T, room int) []T {
	size := 2 * cap(list)
	if leastMiddling <= cap(list) && cap(list) <= mostMiddling {
		size *= 2
	}
	return append(make([]T, 0, size+room), list...)
}
