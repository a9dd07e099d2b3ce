package seek

import (
	"math"
	"slices"
)

// place puts a point in the unit cube.
func (s *Search) place(at Point) []float64 {
	place := make([]float64, len(at))
	for i, index := range at {
		place[i] = float64(index) / float64(max(1, s.Sizes[i]-1))
	}
	return place
}

func (s *Search) anyPoint() Point {
	point := make(Point, len(s.Sizes))
	for i, size := range s.Sizes {
		point[i] = s.Rand.IntN(size)
	}
	return point
}

// allPoints lists a grid of at most so many points, and is nil for a larger one.
func (s *Search) allPoints(most int) []Point {
	points := []Point{{}}
	for _, size := range s.Sizes {
		if len(points)*size > most {
			return nil
		}
		var longer []Point
		for _, point := range points {
			for index := range size {
				longer = append(longer, append(slices.Clip(point), index))
			}
		}
		points = longer
	}
	return points
}

// spreadOut gives all of a small grid. Of a large one it gives a Latin hypercube: each
// number takes values evenly from its least to its most, in an order of its own.
func (s *Search) spreadOut(n int) []Point {
	if all := s.allPoints(n); all != nil {
		return all
	}
	points := make([]Point, n)
	for _, size := range s.Sizes {
		for i, rank := range s.Rand.Perm(n) {
			points[i] = append(points[i], int(math.Round(float64(rank*(size-1))/float64(max(1, n-1)))))
		}
	}
	return distinct(points)
}

// candidates are all of a small grid, or else the points tried, some near the best and some anywhere.
func (s *Search) candidates(best Point) []Point {
	const some = 150
	if all := s.allPoints(3 * some); all != nil {
		return all
	}
	var points []Point
	for _, trial := range s.trials {
		points = append(points, trial.Point)
	}
	for range some {
		near, scale := slices.Clone(best), s.Rand.Float64()
		for i, size := range s.Sizes {
			// From single steps to a third of the range.
			step := s.Rand.NormFloat64() * math.Pow(max(1, float64(size)/3), scale)
			near[i] = min(max(0, near[i]+int(math.Round(step))), size-1)
		}
		points = append(points, near, s.anyPoint())
	}
	return distinct(points)
}

func distinct(points []Point) []Point {
	slices.SortFunc(points, slices.Compare)
	return slices.CompactFunc(points, slices.Equal)
}
