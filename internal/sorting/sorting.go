// Package sorting sorts lists of any type with little code. Go compiles the sorts of
// package slices anew for each type, at about 4 KB of the WebAssembly download, so the
// runtime keeps those for ints, pieces and strings.
package sorting

import "slices"

// shortList is the length up to which slices.SortFunc also sorts by insertion.
const shortList = 12

// Stable sorts as [slices.SortStableFunc] does.
func Stable[T any](items []T, compare func(a, b T) int) {
	if len(items) <= shortList {
		for i := 1; i < len(items); i++ {
			for j := i; j > 0 && compare(items[j], items[j-1]) < 0; j-- {
				items[j], items[j-1] = items[j-1], items[j]
			}
		}
		return
	}
	unsorted := make([]T, len(items))
	copy(unsorted, items)
	for to, from := range order(len(items), func(i, j int) int { return compare(items[i], items[j]) }) {
		items[to] = unsorted[from]
	}
}

// order sorts the indexes below n.
func order(n int, compare func(i, j int) int) []int {
	indexes := make([]int, n)
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, compare)
	return indexes
}
