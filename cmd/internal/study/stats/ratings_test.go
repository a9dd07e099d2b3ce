package stats

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOddsOfTenToOneAre400Points(t *testing.T) {
	lead := RatingsOf(2, []Meeting{{0, 1, 1_100_000, 1_000_000}}).Sum([]float64{1, -1})
	assert.InDelta(t, 400, float64(lead.Value), 0.01)
	assert.True(t, RatingsOf(2, []Meeting{{0, 1, 1e9, 0}}).Sum([]float64{1, 0}).Low.Known(), "a clean sweep")
}

func TestRatingsCoverTheTruth(t *testing.T) {
	const studies, games = 500, 100
	truth, rng, misses := []Number{-250, 0, 50, 200}, rand.New(rand.NewPCG(5, 6)), 0
	for range studies {
		var meetings []Meeting
		for first := range truth {
			for second := range first {
				m := Meeting{first, second, games, 0}
				for range games {
					m.Points += float64(int(rng.Float64() + float64(ExpectedScore(truth[first]-truth[second]))))
				}
				meetings = append(meetings, m)
			}
		}
		ratings := RatingsOf(len(truth), meetings)
		for i, want := range truth {
			alone := make([]float64, len(truth))
			alone[i] = 1
			if e := ratings.Sum(alone); e.Low > want || e.High < want {
				misses++
			}
		}
	}
	assert.InDelta(t, Alpha*studies*4, misses, 30)
}
