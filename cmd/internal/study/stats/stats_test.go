package stats

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func assertEstimate(t *testing.T, e Estimate, value, low, high, within float64) {
	t.Helper()
	assert.InDeltaSlice(t, []float64{value, low, high}, []float64{float64(e.Value), float64(e.Low), float64(e.High)}, within)
}

// rateOf plays one trial a game.
func rateOf(successes, trials int64) Estimate {
	var s Sums
	for game := range trials {
		s.Add(Point{min(1, max(0, successes-game)), 1})
	}
	return s.Rate()
}

// The figures are from Newcombe, Statistics in Medicine 17 (1998), 857-872.
func TestWilsonGivesPublishedIntervals(t *testing.T) {
	assertEstimate(t, rateOf(81, 263), 0.3080, 0.2553, 0.3662, 1e-4)
	assertEstimate(t, rateOf(15, 148), 0.1014, 0.0624, 0.1605, 1e-4)
	assertEstimate(t, rateOf(0, 20), 0, 0, 0.1611, 1e-4)
	assert.False(t, rateOf(0, 0).Value.Known())
}

// Student's sleep data in tenths of an hour, with the intervals of R's t.test.
func TestMeansAndPairsGiveStudentsIntervals(t *testing.T) {
	var p Pairs
	second := []int64{19, 8, 11, 1, -1, 44, 55, 16, 46, 34}
	for i, first := range []int64{7, -16, -2, -12, -1, 34, 37, 8, 0, 20} {
		p.Add(Point{first, 1}, Point{second[i], 1})
	}
	assertEstimate(t, p.Base.Mean(), 7.5, -5.297804, 20.297804, 1e-5)
	few := p.Difference(false, 1)
	assert.True(t, few.Low < 7.001142 && few.High > 24.598858, "ten pairs leave room for upsets: %v", few)

	// In 163,840 pairs the upsets count for nothing. The differences' squared deviations average 136.16.
	for range 14 {
		p.Join(p)
	}
	spread := math.Sqrt(136.16 / 163_840)
	assertEstimate(t, p.Difference(false, 1), 15.8, 15.8-1.96*spread, 15.8+1.96*spread, 1e-4)
	// Five comparisons call for the 99% interval.
	assert.InDelta(t, 2.5758*spread, float64(p.Difference(false, 5).High)-15.8, 1e-4)
}

func TestAFewLopsidedGamesProveNothing(t *testing.T) {
	var p Pairs
	for i := range 1000 {
		p.Add(Point{0, 1}, Point{int64(min(1, max(0, 4-i))), 1})
	}
	assert.Negative(t, float64(p.Difference(true, 1).Low))
}

// Three players in four give 4 stars and the rest 3, so a quarter of all runs of five games see only fours.
func TestIntervalsOfRatingsCoverTheTruth(t *testing.T) {
	rng, misses := rand.New(rand.NewPCG(1, 2)), 0
	const studies = 400
	for range studies {
		var s Sums
		for range 5 {
			s.Add(Point{int64(3 + min(1, rng.IntN(4))), 1})
		}
		if e := s.Rating(1, 5); e.Low > 3.75 || e.High < 3.75 || e.High > 5 {
			misses++
		}
	}
	assert.LessOrEqual(t, float64(misses), Alpha*studies)
}

// A role is in only some games, and not the same ones on both sides.
func TestDifferencesOfRatiosCoverTheTruth(t *testing.T) {
	rng, misses := rand.New(rand.NewPCG(1, 2)), 0
	const studies = 1000
	for range studies {
		var p Pairs
		for range 400 {
			luck := rng.Float64()
			side := func(rate float64) Point {
				if rng.IntN(3) == 0 {
					return Point{}
				}
				return Point{int64(math.Floor(luck + rate)), 1}
			}
			p.Add(side(0.5), side(0.6))
		}
		if d := p.Difference(true, 1); d.Low > 0.1 || d.High < 0.1 {
			misses++
		}
	}
	assert.InDelta(t, Alpha*studies, misses, 22)
}

func TestWideSumsAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got, read Wide
		want, factor := new(big.Int), rapid.Int64Range(-1<<60, 1<<60)
		for range 5 {
			a, b := factor.Draw(t, "a"), factor.Draw(t, "b")
			got.add(product(a, b))
			want.Add(want, new(big.Int).Mul(big.NewInt(a), big.NewInt(b)))
		}
		text, _ := got.MarshalText()
		require.Equal(t, want.String(), string(text))
		require.NoError(t, read.UnmarshalText(text))
		require.Equal(t, got, read)
	})
}

func TestDepartsIsTheExactBinomialTest(t *testing.T) {
	// Of 1,024 ways to toss ten coins, 22 give at least nine alike, and 112 at least eight.
	assert.True(t, Departs(0.9, 10, 0.5, 1))
	assert.True(t, Departs(0.1, 10, 0.5, 2))
	assert.False(t, Departs(0.9, 10, 0.5, 3), "22/1024 is over a third of 5%")
	assert.False(t, Departs(0.8, 10, 0.5, 1))
	// No six in 21 rolls has the chance 0.0217, and in 20 rolls 0.0261.
	assert.True(t, Departs(0, 21, 1.0/6, 1))
	assert.False(t, Departs(0, 20, 1.0/6, 1))
	assert.False(t, Departs(1, 10, 1, 1))
}

func TestPartnersAreOneTrialAndRivalsTwo(t *testing.T) {
	var partners, rivals, winners, strangers Sums
	for game := range int64(100) {
		partners.Add(Point{4 * (game % 2), 4})
		rivals.Add(Point{1, 2})
		winners.Add(Point{3, 3})
		strangers.Add(Point{game%2 + game/2%2, 2})
	}
	assert.InDeltaSlice(t, []float64{100, 200, 100, 200}, []float64{partners.Trials(), rivals.Trials(), winners.Trials(), strangers.Trials()}, 1e-9)
	assert.Equal(t, rateOf(50, 100), partners.Rate())
}

// In each study a few games, or none, go another way under the variant.
func TestRareChangesAreCovered(t *testing.T) {
	const studies, games = 400, 50
	for name, figure := range map[string]struct {
		isRate       bool
		usual, upset func(luck int64) (base, variant int64)
		meanUpset    float64
	}{
		"wins":           {true, func(l int64) (_, _ int64) { return l, l }, func(int64) (_, _ int64) { return 0, 1 }, 1},
		"losses":         {true, func(l int64) (_, _ int64) { return l, l }, func(int64) (_, _ int64) { return 1, 0 }, -1},
		"a prize":        {false, func(l int64) (_, _ int64) { return 10 * l, 10 * l }, func(int64) (_, _ int64) { return 0, 10 }, 10},
		"a fixed length": {false, func(int64) (_, _ int64) { return 4, 4 }, func(int64) (_, _ int64) { return 4, 5 }, 1},
	} {
		for _, chance := range []float64{0.002, 0.02, 0.06, 0.1, 0.2} {
			rng, misses := rand.New(rand.NewPCG(1, 2)), 0
			for range studies {
				var p Pairs
				for range games {
					play := figure.usual
					if rng.Float64() < chance {
						play = figure.upset
					}
					base, variant := play(rng.Int64N(2))
					p.Add(Point{base, 1}, Point{variant, 1})
				}
				if d, truth := p.Difference(figure.isRate, 1), Number(chance*figure.meanUpset); d.Low > truth || d.High < truth {
					misses++
				}
			}
			assert.LessOrEqual(t, float64(misses), Alpha*studies, "%s in %v of the games", name, chance)
		}
	}
}

func TestWhatWasNeverSeenMayStillHappen(t *testing.T) {
	e := Sums{N: 100, Y: 100, YY: product(100, 1)}.Count()
	assert.Zero(t, e.Low)
	assert.InDelta(t, 0.037, float64(e.High), 0.003, "Wilson's bound for none of 100")
}
