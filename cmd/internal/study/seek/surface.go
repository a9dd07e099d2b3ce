package seek

import (
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

// surface guesses one figure at any point from its noisy readings at some. It is a Gaussian
// process: near points are taken to be alike, so the games at 20 and 24 also speak for 22.
type surface struct {
	// reaches says, for each number, over what share of its range the figure stays alike.
	reaches []float64
	// roughness is the share of the spread that is a point's own, as when odd and even values differ.
	roughness float64

	places       [][]float64
	mean, spread float64
	factor       mat.Cholesky
	weights      mat.VecDense
}

func newSurface(dimensions int) *surface {
	s := &surface{roughness: 0.01, reaches: make([]float64, dimensions)}
	for i := range s.reaches {
		s.reaches[i] = 1
	}
	return s
}

// likeness is Matérn's kernel of order 3/2.
func (s *surface) likeness(a, b []float64) float64 {
	var squares float64
	for i := range a {
		step := (a[i] - b[i]) / s.reaches[i]
		squares += step * step
	}
	if squares == 0 {
		return s.spread * (1 + s.roughness)
	}
	distance := math.Sqrt(3 * squares)
	return s.spread * (1 + distance) * math.Exp(-distance)
}

// fit takes in the readings, and returns the logarithm of how likely they are.
func (s *surface) fit(places [][]float64, readings []Reading) float64 {
	n := len(places)
	values, noise := make([]float64, n), 0.0
	for i, r := range readings {
		values[i], noise = r.Value, noise+r.Variance/float64(n)
	}
	s.places = places
	s.mean, s.spread = stat.PopMeanVariance(values, nil)
	s.spread = max(s.spread, noise, 1e-12)
	together := mat.NewSymDense(n, nil)
	for i := range n {
		values[i] -= s.mean
		for j := range i {
			together.SetSym(i, j, s.likeness(places[i], places[j]))
		}
		together.SetSym(i, i, s.likeness(places[i], places[i])+readings[i].Variance)
	}
	// The roughness keeps the matrix far from singular.
	s.factor.Factorize(together)
	s.weights.Reset()
	centred := mat.NewVecDense(n, values)
	_ = s.factor.SolveVecTo(&s.weights, centred)
	return -(mat.Dot(centred, &s.weights) + s.factor.LogDet()) / 2
}

// refit is fit with the reaches and the roughness that explain the readings best, sought one at a time.
func (s *surface) refit(places [][]float64, readings []Reading) {
	choose := func(setting *float64, options ...float64) {
		best, highest := *setting, math.Inf(-1)
		for _, *setting = range options {
			if likelihood := s.fit(places, readings); likelihood > highest {
				best, highest = *setting, likelihood
			}
		}
		*setting = best
	}
	for i := range s.reaches {
		choose(&s.reaches[i], 4, 2, 1, 0.4, 0.15, 0.05, 0.015)
	}
	choose(&s.roughness, 0.3, 0.03, 0.003, 0.0003, 0.00001)
	s.fit(places, readings)
}

// at gives the guess for a place, and how far off it may be.
func (s *surface) at(place []float64) Reading {
	near := mat.NewVecDense(len(s.places), nil)
	for i, known := range s.places {
		near.SetVec(i, s.likeness(place, known))
	}
	var solved mat.VecDense
	_ = s.factor.SolveVecTo(&solved, near)
	return Reading{s.mean + mat.Dot(near, &s.weights), max(0, s.likeness(place, place)-mat.Dot(near, &solved))}
}
