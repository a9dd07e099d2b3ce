package sorting

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStableSortsAsTheLibraryDoes(t *testing.T) {
	type item struct{ key, place int }
	byKey := func(a, b item) int { return a.key - b.key }
	rng := rand.New(rand.NewPCG(1, 2))
	for n := range 10 * shortList {
		items := make([]item, n)
		for i := range items {
			items[i] = item{rng.IntN(8), i}
		}
		want := slices.Clone(items)
		slices.SortStableFunc(want, byKey)
		Stable(items, byKey)
		assert.Equal(t, want, items)
	}
}
