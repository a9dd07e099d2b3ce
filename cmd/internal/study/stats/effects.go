package stats

import (
	"math"
	"math/big"
)

// Certain is a chance of 1. Chances are whole numbers, so that their sums are exact.
const Certain = 1 << 20

// Effect holds what something that is given at random does to a seat's wins.
//
// Each time that it might have been given, with chance p, the seat's luck is 1-p if it was
// and -p if it was not. Luck averages nothing whatever led up to it, so it goes with winning
// only by causing it. Take a card that is half its pile, whose seats win 70% and the others 30%:
// luck times win averages ½·½·0.7 - ½·½·0.3 = 0.1, or 0.2 for each time that it was given.
// That is its 70% less the 50% of an average draw.
//
// The estimate takes the usual share of wins off each win first. That leaves the mean as it is,
// and removes most of the noise: a card that only winners meet has none at all.
type Effect struct {
	// Luck has the winners' luck as its base and everybody's as its variant, each over the times given.
	Luck Pairs `json:"luck"`
	// Doubt sums p(1-p), and WinnersDoubt the winners' part. Their ratio is the usual share of wins.
	Doubt        int64 `json:"doubt"`
	WinnersDoubt int64 `json:"winnersDoubt"`
}

// Chances is what one game adds to an [Effect]. Its seats are not independent, so they count together.
type Chances struct {
	luck, winnersLuck, doubt, winnersDoubt int64
	// Given counts the times that it was given, whether or not it could have mattered.
	Given int64
}

// Add counts one time that it might have been given to a seat.
func (c *Chances) Add(chance int64, given, won bool) {
	luck, doubt := -chance, chance*(Certain-chance)/Certain
	if given {
		luck += Certain
	}
	c.luck, c.doubt = c.luck+luck, c.doubt+doubt
	if won {
		c.winnersLuck, c.winnersDoubt = c.winnersLuck+luck, c.winnersDoubt+doubt
	}
}

// Add counts a game.
func (e *Effect) Add(c Chances) {
	if c == (Chances{}) {
		return
	}
	e.Luck.Add(Point{c.winnersLuck, c.Given}, Point{c.luck, c.Given})
	e.Doubt, e.WinnersDoubt = e.Doubt+c.doubt, e.WinnersDoubt+c.winnersDoubt
}

// Join adds other games.
func (e *Effect) Join(o Effect) {
	e.Luck.Join(o.Luck)
	e.Doubt, e.WinnersDoubt = e.Doubt+o.Doubt, e.WinnersDoubt+o.WinnersDoubt
}

// Given counts the times that it was given.
func (e Effect) Given() int64 { return e.Luck.Base.Y }

// fewestGiven is in how many games it must have been given for an interval that says anything.
const fewestGiven = 10

// Estimate is the gain in wins from being given it, against the average, times a scale. It is
// one of several comparisons that are all to hold together (Bonferroni).
func (e Effect) Estimate(scale float64, comparisons int) Estimate {
	winners, all := e.Luck.Base, e.Luck.Variant
	if e.Given() <= 0 || e.Doubt <= 0 {
		return Estimate{0, -1, 1}
	}
	usual := big.NewRat(e.WinnersDoubt, e.Doubt)
	share, _ := usual.Float64()
	value := scale * float64(winners.Value()-Number(share)*all.Value()) / Certain
	result := Estimate{Number(value), -1, 1}
	if winners.N >= fewestGiven {
		exact := new(big.Rat).Mul(usual, all.variance())
		shared := covariance(winners, all, e.Luck.XX, e.Luck.XY, e.Luck.YX, e.Luck.YY)
		exact.Sub(exact, shared).Sub(exact, shared).Mul(exact, usual).Add(exact, winners.variance())
		variance, _ := exact.Float64()
		// Two upsets that the run did not meet, as in a difference.
		upset := max(share, 1-share) / float64(e.Given())
		variance = max(0, variance)/Certain/Certain + 2*upset*upset
		result = around(value, math.Abs(scale)*margin(variance, winners.N, Alpha/float64(max(1, comparisons))))
	}
	within := func(n Number) Number { return max(-1, min(1, n)) + 0 } // never -0
	return Estimate{within(result.Value), within(result.Low), within(result.High)}
}
