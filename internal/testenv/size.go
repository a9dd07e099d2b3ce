package testenv

import "testing"

// Repeats returns how many seeds, games or moves a test tries: all, or under -short a
// tenth, rounded up. The race detector runs with -short, and learns nothing from more
// of the same on one goroutine.
func Repeats[N int | uint64](all N) N {
	if testing.Short() {
		return (all + 9) / 10
	}
	return all
}
