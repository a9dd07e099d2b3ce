package testenv

import (
	"maps"
	"os"
	"slices"
	"testing"
)

// The race detector runs with -short. It is up to ten times slower, and learns nothing
// from more of the same, so a test that grinds through many cases then takes a tenth.
// A run that records promises must see every case.
func isShort() bool { return testing.Short() && os.Getenv("GRIMOIRE_PROMISE") == "" }

// Repeats returns how many seeds or games to try: all, or under -short a tenth, rounded up.
func Repeats[N int | int64 | uint64](all N) N {
	if isShort() {
		return (all + 9) / 10
	}
	return all
}

// Some returns the cases to try: all, or under -short a tenth, evenly spread.
func Some[T any](all []T) []T {
	some := make([]T, Repeats(len(all)))
	for i := range some {
		some[i] = all[(2*i+1)*len(all)/(2*len(some))]
	}
	return some
}

// SomeOf is [Some] for cases with names.
func SomeOf[T any](all map[string]T) map[string]T {
	some := map[string]T{}
	for _, name := range Some(slices.Sorted(maps.Keys(all))) {
		some[name] = all[name]
	}
	return some
}

// NeedsFullSize ends a test under -short, before the claims that a tenth cannot bear out.
func NeedsFullSize(t testing.TB) {
	t.Helper()
	if isShort() {
		t.Skip("the rest needs the full number of cases")
	}
}
