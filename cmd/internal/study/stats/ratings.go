package stats

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Meeting is how one entrant did against another. A draw is half a point.
type Meeting struct {
	First, Second int
	Games, Points float64
}

// smoothed adds a drawn game, so that a clean sweep has a finite rating.
func (m Meeting) smoothed() (games, share float64) {
	return m.Games + 1, (m.Points + 0.5) / (m.Games + 1)
}

// eloPoints is the rating of one unit of log odds: 400 points are odds of ten to one.
const eloPoints = 400 / math.Ln10

// ExpectedScore is the share of the points that a lead in rating predicts.
func ExpectedScore(lead Number) Number { return Number(1 / (1 + math.Exp(-float64(lead)/eloPoints))) }

// Ratings are Bradley and Terry's strengths on Elo's scale, with a mean of zero.
type Ratings struct {
	strengths  *mat.VecDense
	covariance *mat.Dense
}

// RatingsOf fits ratings by Newton's method. Every pair of entrants must be among the meetings.
//
// The covariance is the sandwich estimate, from each pair's own results. So it holds even
// where one number for each entrant cannot explain them, as when three beat each other in a ring.
func RatingsOf(entrants int, meetings []Meeting) Ratings {
	strengths := mat.NewVecDense(entrants, nil)
	var inverse, covariance mat.Dense
	var noise *mat.Dense
	for range 200 {
		gradient, information := mat.NewVecDense(entrants, nil), mat.NewDense(entrants, entrants, nil)
		noise = mat.NewDense(entrants, entrants, nil)
		// Only differences are known. This fixes the mean, and changes none of them.
		information.Apply(func(_, _ int, _ float64) float64 { return 1 }, information)
		for _, m := range meetings {
			games, share := m.smoothed()
			expected := 1 / (1 + math.Exp(strengths.AtVec(m.Second)-strengths.AtVec(m.First)))
			gradient.SetVec(m.First, gradient.AtVec(m.First)+games*(share-expected))
			gradient.SetVec(m.Second, gradient.AtVec(m.Second)-games*(share-expected))
			link(information, m, games*expected*(1-expected))
			link(noise, m, games*share*(1-share))
		}
		if inverse.Inverse(information) != nil {
			return Ratings{}
		}
		var step mat.VecDense
		step.MulVec(&inverse, gradient)
		size := mat.Norm(&step, math.Inf(1))
		strengths.AddScaledVec(strengths, 1/max(1, size), &step)
		if size < 1e-10 {
			break
		}
	}
	covariance.Product(&inverse, noise, &inverse)
	return Ratings{strengths, &covariance}
}

func link(to *mat.Dense, m Meeting, weight float64) {
	for _, pair := range [][2]int{{m.First, m.Second}, {m.Second, m.First}} {
		a, b := pair[0], pair[1]
		to.Set(a, a, to.At(a, a)+weight)
		to.Set(a, b, to.At(a, b)-weight)
	}
}

// Sum estimates a weighted sum of the ratings, such as one alone or a slope through several.
func (r Ratings) Sum(weights []float64) Estimate {
	if r.strengths == nil {
		return Estimate{Unknown, Unknown, Unknown}
	}
	w := mat.NewVecDense(len(weights), weights)
	// Rounding hides the last digits, in which processors differ.
	rounded := func(logOdds float64) float64 { return math.Round(100*eloPoints*logOdds)/100 + 0 }
	spread := math.Sqrt(max(0, mat.Inner(w, r.covariance, w)))
	return around(rounded(mat.Dot(w, r.strengths)), rounded(distuv.UnitNormal.Quantile(1-Alpha/2)*spread))
}
