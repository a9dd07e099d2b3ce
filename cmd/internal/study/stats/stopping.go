package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Reach is how far the interval goes from the figure, on its longer side.
func (e Estimate) Reach() float64 { return float64(max(e.High-e.Value, e.Value-e.Low)) }

// WidestReach is the most that a rate's interval can reach, whatever the rate. A run
// that waited for the interval itself would stop soonest when luck had pushed the
// rate towards 0 or 1, and would then miss more often than it claims.
func WidestReach(trials float64) float64 {
	return distuv.UnitNormal.Quantile(1-Alpha/2) / (2 * math.Sqrt(trials))
}

// NextLook says when to look again at a run whose intervals reach so far after some
// games, and how many games it is then likely to take in all. Both are games itself
// once the goal is met. Looks are few, and depend on the width alone, never on where
// an interval lies (Chow and Robbins's rule, taken in batches).
func NextLook(games int64, reach, goal float64) (next, likely int64) {
	if reach <= goal {
		return games, games
	}
	n := float64(games)
	needed := max(n+n/50+1, math.Ceil(n*(reach/goal)*(reach/goal)))
	if math.IsNaN(needed) || math.IsInf(needed, 0) {
		needed = 2 * n
	}
	// Early intervals are mostly allowance for upsets, which shrinks faster.
	return int64(min(needed, 2*n)), int64(min(needed, 1e15))
}
