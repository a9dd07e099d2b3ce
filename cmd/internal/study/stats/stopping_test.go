package stats

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

// missesOf counts the studies, each run to a precision, whose interval leaves out the truth.
func missesOf(t *testing.T, studies int, goal, truth float64, study func() (play func(), look func() (Estimate, float64))) (misses int) {
	for range studies {
		play, look := study()
		var e Estimate
		for games, next := int64(0), int64(50); games < next; {
			for ; games < next; games++ {
				play()
			}
			var reach float64
			e, reach = look()
			next, _ = NextLook(games, reach, goal)
		}
		assert.LessOrEqual(t, e.Reach(), goal)
		if float64(e.Low) > truth || float64(e.High) < truth {
			misses++
		}
	}
	return misses
}

func TestStoppingAtAPrecisionKeepsIntervalsValid(t *testing.T) {
	// Of 1,000 honest intervals, more than 67 miss less than once in a hundred tries.
	const studies, mostMisses = 1000, 67
	rng := rand.New(rand.NewPCG(3, 4))
	happens := func(chance float64) int64 { return int64(rng.Float64() + chance) }
	for _, rate := range []float64{0.03, 0.2, 0.5} {
		assert.LessOrEqual(t, missesOf(t, studies, 0.05, rate, func() (func(), func() (Estimate, float64)) {
			var s Sums
			return func() { s.Add(Point{happens(rate), 1}) }, func() (Estimate, float64) { return s.Rate(), WidestReach(s.Trials()) }
		}), mostMisses, "a rate of %v", rate)
	}
	for _, odds := range []struct{ up, down float64 }{{0.02, 0}, {0.06, 0}, {0.1, 0.02}, {0.25, 0.25}} {
		assert.LessOrEqual(t, missesOf(t, studies, 0.05, odds.up-odds.down, func() (func(), func() (Estimate, float64)) {
			var p Pairs
			return func() {
					luck := rng.Float64()
					p.Add(Point{int64(luck + odds.down), 1}, Point{int64(1 - luck + odds.up), 1})
				}, func() (Estimate, float64) {
					d := p.Difference(true, 1)
					return d, d.Reach()
				}
		}), mostMisses, "a difference of %+v", odds)
	}
}
