package rows

// Append is append, but doubles a full slice. The built-in grows a large one by
// a quarter, and so copies a table of millions of rows five times over.
func Append[T any](list []T, items ...T) []T {
	if len(list)+len(items) > cap(list) {
		list = append(make([]T, 0, 2*cap(list)+len(items)), list...)
	}
	for _, item := range items { //nolint:staticcheck // for so few, a loop beats a call of memmove
		list = append(list, item)
	}
	return list
}

// Push is [Append] for one item, which needs no loop.
func Push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = append(make([]T, 0, 2*cap(list)+1), list...)
	}
	return append(list, item)
}
