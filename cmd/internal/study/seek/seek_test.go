package seek

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var fair = Aim{0.5, 0.02}

// searched runs a search over figures whose games each have a deviation of 25 tolerances, as wins do.
func searched(t *testing.T, seed uint64, budget int64, sizes []int, aims []Aim, truth func(Point) []float64) []*Trial {
	rng := rand.New(rand.NewPCG(seed, 0))
	sums, counts := map[string][]float64{}, map[string]float64{}
	s := &Search{Sizes: sizes, Aims: aims, Budget: budget, Rand: rng, Measure: func(at Point, games int64) (readings []Reading, _ int64, _ error) {
		id, figures := fmt.Sprint(at), truth(at)
		if figures == nil {
			return nil, 0, nil
		}
		if counts[id] += float64(games); sums[id] == nil {
			sums[id] = make([]float64, len(aims))
		}
		for i, figure := range figures {
			deviation := 25 * aims[i].Tolerance
			sums[id][i] += figure*float64(games) + rng.NormFloat64()*deviation*math.Sqrt(float64(games))
			readings = append(readings, Reading{sums[id][i] / counts[id], deviation * deviation / counts[id]})
		}
		return readings, games, nil
	}}
	require.NoError(t, s.Survey())
	require.NoError(t, s.Refine())
	assert.LessOrEqual(t, gamesOf(s.Trials()), budget)
	return s.Trials()
}

func gamesOf(trials []*Trial) (games int64) {
	for _, trial := range trials {
		games += trial.Games
	}
	return games
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func TestTheSearchMeetsAimsThatCanBeMet(t *testing.T) {
	for name, problem := range map[string]struct {
		sizes []int
		aims  []Aim
		truth func(Point) []float64
	}{
		"a slope": {[]int{21}, []Aim{fair}, func(p Point) []float64 { return []float64{0.11 + 0.03*float64(p[0])} }},
		"a cliff": {[]int{1000}, []Aim{fair}, func(p Point) []float64 { return []float64{logistic(float64(p[0]-137) / 3)} }},
		"odd and even differ": {[]int{40}, []Aim{fair}, func(p Point) []float64 {
			return []float64{0.1 + 0.01*float64(p[0]) + 0.4*float64(p[0]%2)*float64(p[0]%3)/2}
		}},
		"only every fifth loads": {[]int{100}, []Aim{fair}, func(p Point) []float64 {
			return map[bool][]float64{true: {0.15 + 0.01*float64(p[0])}}[p[0]%5 == 0]
		}},
		"two aims and an idle number": {[]int{20, 20, 10}, []Aim{fair, {56, 1}}, func(p Point) []float64 {
			return []float64{logistic(float64(p[0]-2*p[1]+5) / 6), 10 + float64(p[0]*p[1])/2 + float64(p[1])/4}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(2) {
				best := searched(t, seed, 80_000, problem.sizes, problem.aims, problem.truth)[0]
				for i, figure := range problem.truth(best.Point) {
					assert.InDelta(t, problem.aims[i].Target, figure, problem.aims[i].Tolerance, "seed %d, at %v", seed, best.Point)
				}
			}
		})
	}
}

func TestGamesGoWhereTheyDecideSomething(t *testing.T) {
	// Points 13 and 14 lie either side of the aim, and the others are plainly worse.
	trials := searched(t, 1, 80_000, []int{21}, []Aim{fair}, func(p Point) []float64 { return []float64{0.5 + 0.03*(float64(p[0])-13.45)} })
	assert.ElementsMatch(t, []Point{{13}, {14}}, []Point{trials[0].Point, trials[1].Point})
	assert.Greater(t, gamesOf(trials[:2]), gamesOf(trials)*2/3)
}

func TestAnAimOutOfReachEndsTheSearchEarlyAtTheNearestPoint(t *testing.T) {
	trials := searched(t, 1, 1_000_000, []int{8, 8}, []Aim{fair}, func(p Point) []float64 { return []float64{0.03 * float64(p[0]+p[1]-2)} })
	assert.Equal(t, Point{7, 7}, trials[0].Point)
	assert.Less(t, gamesOf(trials), int64(50_000))
}
