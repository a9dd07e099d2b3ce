package stats

import (
	"math"
	"math/big"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the chance that an interval misses, or that any of a comparison's does.
const Alpha = 0.05

// Number is a figure, or NaN where too few games were played to give one.
type Number float64

// Known reports whether there is a figure.
func (n Number) Known() bool { return !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) }

// String gives ten digits, since processors differ in the last few, or "" if unknown.
func (n Number) String() string {
	if !n.Known() {
		return ""
	}
	return strconv.FormatFloat(float64(n), 'g', 10, 64)
}

// MarshalJSON writes null for an unknown figure.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Known() {
		return []byte("null"), nil
	}
	return []byte(n.String()), nil
}

// Unknown stands for a figure that too few games bear on.
var Unknown = Number(math.NaN())

// Estimate is a figure and its confidence interval.
type Estimate struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

func around(value, margin float64) Estimate {
	return Estimate{Number(value), Number(value - margin), Number(value + margin)}
}

// Rate estimates ΣX/ΣY by Wilson's score interval, where X counts the successes
// among a game's Y trials.
func (s Sums) Rate() Estimate {
	if s.Y <= 0 {
		return Estimate{Unknown, Unknown, Unknown}
	}
	rate, n := float64(s.Value()), s.Trials()
	k, z := rate*n, distuv.UnitNormal.Quantile(1-Alpha/2)
	e := around((k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z))
	e.Value = Number(rate)
	if rate == 0 {
		e.Low = 0
	}
	if rate == 1 {
		e.High = 1
	}
	return e
}

// Trials is how many independent trials a rate is worth: fewer than ΣY if those of
// one game go together, as partners' wins do. It is ΣY over Kish's design effect.
func (s Sums) Trials() float64 {
	if s.Y <= 0 {
		return 0
	}
	most, rate := float64(s.Y), float64(s.Value())
	squares, _ := s.YY.big().Float64()
	least := most * most / max(most, squares) // if they always go together
	if rate <= 0 || rate >= 1 {
		return least
	}
	variance, _ := s.variance().Float64()
	return max(least, min(most, rate*(1-rate)/variance))
}

// Departs reports that a rate is too far from the one expected to be chance, by the
// binomial test, as one of several that are all to hold together (Bonferroni).
func Departs(rate, trials, expected float64, comparisons int) bool {
	if !(trials >= 1 && 0 < expected && expected < 1) {
		return false
	}
	odds := distuv.Binomial{N: math.Round(trials), P: expected}
	k := math.Round(rate * odds.N)
	return 2*min(odds.CDF(k), odds.Survival(k-1)) < Alpha/float64(max(1, comparisons))
}

// Value is ΣX/ΣY.
func (s Sums) Value() Number { return Number(float64(s.X) / float64(s.Y)) }

// Mean estimates ΣX/ΣY, by Student's interval with each game as one observation.
func (s Sums) Mean() Estimate {
	if s.N < 2 || s.Y <= 0 {
		return Estimate{s.Value(), Unknown, Unknown}
	}
	variance, _ := s.variance().Float64()
	return around(float64(s.Value()), margin(variance, s.N, Alpha))
}

// Count is [Sums.Mean] for how often something happens in a game. It has no bound
// below zero, and what was seen seldom or never may be commoner than it looks.
func (s Sums) Count() Estimate {
	e := s.Mean()
	if !e.High.Known() {
		return e
	}
	variance, _ := s.variance().Float64()
	squares, _ := s.XX.big().Float64()
	upset := max(1, squares/float64(max(1, s.X))) / float64(s.Y)
	e.Low, e.High = max(0, e.Low), e.Value+Number(margin(variance+unseenUpsets(Alpha)*upset*upset, s.N, Alpha))
	return e
}

// Rating is [Sums.Mean] on a scale of whole steps. A few games that agree
// do not show that all would, so it allows for some that are a step off.
func (s Sums) Rating(least, most Number) Estimate {
	e := s.Mean()
	if !e.High.Known() {
		return e
	}
	variance, _ := s.variance().Float64()
	e = around(float64(e.Value), margin(variance+unseenUpsets(Alpha)/float64(s.N*s.N), s.N, Alpha))
	e.Low, e.High = max(least, e.Low), min(most, e.High)
	return e
}

// unseenUpsets is how many rare events a run may have missed: if z² are to be
// expected, the chance of seeing none is below alpha. It is Wilson's bound for none.
func unseenUpsets(alpha float64) float64 {
	z := distuv.UnitNormal.Quantile(1 - alpha/2)
	return z * z
}

// Difference estimates the variant's figure less the base's, as one of several
// comparisons that are all to hold together (Bonferroni).
//
// The spread of the pairs says nothing of upsets that the run did not meet: a change
// in 1 game of 50 leaves all of 50 pairs alike in a third of all runs. So the bound
// towards zero allows for one more upset each way, and a few lopsided games prove
// nothing. The bound away from zero allows for [unseenUpsets].
func (p Pairs) Difference(isRate bool, comparisons int) Estimate {
	b, v := p.Base, p.Variant
	difference := v.Value() - b.Value()
	if min(b.N, v.N) < 2 || min(b.Y, v.Y) <= 0 {
		return Estimate{difference, Unknown, Unknown}
	}
	exact := new(big.Rat).Add(b.variance(), v.variance())
	shared := covariance(b, v, p.XX, p.XY, p.YX, p.YY)
	variance, _ := exact.Sub(exact, shared).Sub(exact, shared).Float64()
	alpha, size := Alpha/float64(max(1, comparisons)), 1.0
	if !isRate {
		size = max(1, math.Abs(float64(difference)), 2*b.deviation(), 2*v.deviation())
	}
	reach := func(awayFromZero bool) Number {
		upsets := 2.0
		if awayFromZero {
			upsets = unseenUpsets(alpha)
		}
		return Number(margin(variance+upsets*size*size/(float64(b.N)*float64(v.N)), min(b.N, v.N), alpha))
	}
	e := Estimate{difference, difference - reach(difference <= 0), difference + reach(difference >= 0)}
	if isRate {
		e.Low, e.High = max(-1, e.Low), min(1, e.High)
	}
	return e
}

// deviation is the standard deviation of the figure from game to game.
func (s Sums) deviation() float64 {
	variance, _ := s.variance().Float64()
	return math.Sqrt(max(0, variance) * float64(s.N))
}

// Same reports that the figure was the same in both games of every pair.
func (p Pairs) Same() bool {
	return p.Base == p.Variant && p.XX == p.Base.XX && p.YY == p.Base.YY
}

func (s Sums) variance() *big.Rat { return covariance(s, s, s.XX, s.XY, s.XY, s.YY) }

// covariance is that of two ratios by the delta method: the sum over games of the
// products of (x - ratio·y)/ΣY. Fractions keep the cancelling terms exact.
func covariance(a, b Sums, xx, xy, yx, yy Wide) *big.Rat {
	term := func(w Wide, factors ...*big.Rat) *big.Rat {
		r := new(big.Rat).SetInt(w.big())
		for _, factor := range factors {
			r.Mul(r, factor)
		}
		return r
	}
	ra, rb := big.NewRat(a.X, a.Y), big.NewRat(b.X, b.Y)
	sum := term(xx)
	sum.Sub(sum, term(xy, rb)).Sub(sum, term(yx, ra)).Add(sum, term(yy, ra, rb))
	return sum.Quo(sum, term(product(a.Y, b.Y)))
}

// margin is how far Student's interval reaches each way.
func margin(variance float64, games int64, alpha float64) float64 {
	n := float64(games)
	t := distuv.StudentsT{Sigma: 1, Nu: min(n-1, 1e6)}.Quantile(1 - alpha/2)
	return t * math.Sqrt(max(0, variance)*n/(n-1))
}
