// Package seek looks for the point of a grid at which some noisy figures come nearest to
// their aims. It knows nothing of games but that more of them give better readings.
//
// It surveys the grid thinly, and then works in rounds. Each round it fits a [surface] to
// every figure, and gives games to the best point and to the rivals that could gain most
// on it. A point that is plainly worse gets no more, and one that nobody has tried can
// become a rival through its neighbours.
package seek

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Point has an index into the values of each number.
type Point []int

// Aim is met by a figure within Tolerance of Target.
type Aim struct{ Target, Tolerance float64 }

// Reading is an estimate of a figure.
type Reading struct{ Value, Variance float64 }

// Trial is a point that has been tried.
type Trial struct {
	Point
	Games int64
	// Readings has one for each aim, or is nil if the point is of no use.
	Readings []Reading
	// Distance is how far from the aims it is expected to be. Up to about 1 it meets them.
	Distance float64
}

// Search is one search.
type Search struct {
	// Sizes counts the values of each number.
	Sizes []int
	Aims  []Aim
	// Budget is the most games in all.
	Budget int64
	Rand   *rand.Rand
	// Measure plays more games at a point, and gives the readings over all its games so far.
	// It gives nil for a point of no use, and says how many games it played.
	Measure func(at Point, games int64) (readings []Reading, played int64, err error)

	trials   []*Trial
	byPoint  map[string]*Trial
	spent    int64
	batch    int64
	surfaces []*surface
	luck     [][]float64
}

const (
	fewestGames, largestBatch = 10, 200
	// mostUsable bounds the fitting, whose time goes with the cube of the points, and mostTried the loading.
	mostUsable, mostTried = 150, 2000
	rivalsARound          = 3
	// The search is over when the best point is this near, or no rival is likely to gain this much.
	nearEnough, leastGain = 0.25, 0.02
)

// Trials lists the points that were tried, the best first and those of no use last.
func (s *Search) Trials() []*Trial {
	s.rate()
	return slices.SortedStableFunc(slices.Values(s.trials), func(a, b *Trial) int { return cmp.Compare(a.Distance, b.Distance) })
}

// Survey spends about a fifth of the budget on points all over the grid.
func (s *Search) Survey() error {
	s.byPoint = map[string]*Trial{}
	wanted := int(max(1, min(int64(12+12*len(s.Sizes)), s.Budget/2/fewestGames)))
	points := s.spreadOut(wanted)
	s.batch = min(max(s.Budget/5/int64(len(points)), fewestGames), largestBatch)
	for _, point := range points {
		if err := s.measure(point); err != nil {
			return err
		}
	}
	// Perhaps most values are not allowed, as when only odd ones are.
	for tries := 0; len(s.usable()) < wanted/2+1 && tries < mostTried/2; tries++ {
		if point := s.anyPoint(); s.trial(point) == nil {
			if err := s.measure(point); err != nil {
				return err
			}
		}
	}
	return nil
}

// Refine spends what is left, or as much of it as can still change the answer.
func (s *Search) Refine() error {
	for round := 0; s.spent < s.Budget && len(s.usable()) > 0; round++ {
		s.fit(round%4 == 0)
		best := s.best()
		rivals := s.rivals(best)
		switch isSettled := best.Distance < nearEnough || len(rivals) == 0; {
		case isSettled && s.isProven(best):
			return nil
		case isSettled:
			rivals = []Point{best.Point}
		case s.doubt(best.Point) >= s.doubt(rivals[0]):
			// A doubt between two points is best lessened at the one that is less known.
			rivals = append([]Point{best.Point}, rivals...)
		}
		for _, point := range rivals {
			if err := s.measure(point); err != nil {
				return err
			}
		}
	}
	return nil
}

// isProven reports that a point's own games tell how it stands, whatever its neighbours suggest.
func (s *Search) isProven(t *Trial) bool {
	for a, aim := range s.Aims {
		if 3*math.Sqrt(t.Readings[a].Variance) > max(aim.Tolerance, math.Abs(t.Readings[a].Value-aim.Target)/2) {
			return false
		}
	}
	return true
}

func (s *Search) trial(at Point) *Trial { return s.byPoint[fmt.Sprint(at)] }

// measure gives a point half as many games again as it has had.
func (s *Search) measure(at Point) error {
	trial := cmp.Or(s.trial(at), &Trial{Point: at})
	games := min(max(s.batch, trial.Games/2), s.Budget-s.spent)
	if games <= 0 || trial.Games == 0 && games < min(s.Budget, fewestGames) {
		s.spent = s.Budget
		return nil
	}
	readings, played, err := s.Measure(at, games)
	if err != nil {
		return err
	}
	if s.trial(at) == nil {
		s.byPoint[fmt.Sprint(at)], s.trials = trial, append(s.trials, trial)
	}
	trial.Readings, trial.Games, s.spent = readings, trial.Games+played, s.spent+played
	return nil
}

func (s *Search) usable() []*Trial {
	return slices.DeleteFunc(slices.Clone(s.trials), func(t *Trial) bool { return t.Readings == nil })
}

// fit brings the surfaces and the distances up to date. A thorough fit also chooses how smooth the surfaces are.
func (s *Search) fit(thorough bool) {
	usable := s.usable()
	places := make([][]float64, len(usable))
	for i, trial := range usable {
		places[i] = s.place(trial.Point)
	}
	for aim := range s.Aims {
		if aim == len(s.surfaces) {
			s.surfaces = append(s.surfaces, newSurface(len(s.Sizes)))
		}
		readings := make([]Reading, len(usable))
		for i, trial := range usable {
			readings[i] = trial.Readings[aim]
		}
		if thorough {
			s.surfaces[aim].refit(places, readings)
		} else {
			s.surfaces[aim].fit(places, readings)
		}
	}
	for _, trial := range usable {
		trial.Distance = mean(s.distances(trial.Point, 0))
	}
}

func (s *Search) rate() {
	for _, trial := range s.trials {
		trial.Distance = math.Inf(1)
	}
	if len(s.usable()) > 0 {
		s.fit(true)
	}
}

func (s *Search) best() *Trial {
	return slices.MinFunc(s.usable(), func(a, b *Trial) int { return cmp.Compare(a.Distance, b.Distance) })
}

// rivals are the points that can expect to gain most on the best.
func (s *Search) rivals(best *Trial) (points []Point) {
	type rival struct {
		Point
		gain float64
	}
	var all []rival
	bests, hasRoom := s.distances(best.Point, 0), len(s.usable()) < mostUsable && len(s.trials) < mostTried
	for _, point := range s.candidates(best.Point) {
		if trial := s.trial(point); trial == best || trial == nil && !hasRoom || trial != nil && trial.Readings == nil {
			continue
		}
		gains := s.distances(point, 1)
		for i := range gains {
			gains[i] = max(0, bests[i]-gains[i])
		}
		if gain := mean(gains); gain >= leastGain {
			all = append(all, rival{point, gain})
		}
	}
	slices.SortStableFunc(all, func(a, b rival) int { return cmp.Compare(b.gain, a.gain) })
	for _, r := range all[:min(len(all), rivalsARound)] {
		if r.gain >= all[0].gain/2 {
			points = append(points, r.Point)
		}
	}
	return points
}

// distances gives how far a point may be from the aims, in many equally likely cases. The
// worst aim counts, in tolerances, and the others break ties. Two points that are compared
// take their luck from different sides, 0 and 1.
func (s *Search) distances(at Point, side int) []float64 {
	const cases = 256
	for len(s.luck) < 2*len(s.Aims) {
		draws := make([]float64, cases)
		for i := range draws {
			draws[i] = s.Rand.NormFloat64()
		}
		s.luck = append(s.luck, draws)
	}
	worst, all := make([]float64, cases), make([]float64, cases)
	for a, aim := range s.Aims {
		guess := s.surfaces[a].at(s.place(at))
		for i, luck := range s.luck[2*a+side] {
			off := math.Abs(guess.Value+luck*math.Sqrt(guess.Variance)-aim.Target) / aim.Tolerance
			worst[i], all[i] = max(worst[i], off), all[i]+off
		}
	}
	for i := range worst {
		worst[i] += (all[i] - worst[i]) / 10
	}
	return worst
}

// doubt is how little is known of a point: the variances of its figures, in tolerances.
func (s *Search) doubt(at Point) (sum float64) {
	for a, aim := range s.Aims {
		sum += s.surfaces[a].at(s.place(at)).Variance / (aim.Tolerance * aim.Tolerance)
	}
	return sum
}

func mean(values []float64) (m float64) {
	for _, v := range values {
		m += v / float64(len(values))
	}
	return m
}
