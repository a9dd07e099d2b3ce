// Package stats turns exact sums over games into estimates with intervals. The
// sums are whole numbers, so the order in which games are added changes nothing.
//
// [Sums] holds one figure, and [Pairs] the same figure under two sets of rules. intervals.go
// estimates from those, effects.go what a card causes, and ratings.go how bots rank.
// stopping.go says when a run has played enough. docs/studies.md names the methods.
package stats

import (
	"fmt"
	"math/big"
	"math/bits"
)

// Sums holds a figure of the form ΣX/ΣY, to which each game adds an X and a Y:
// wins and seats, or points and players.
type Sums struct {
	// N counts the games whose Y was not zero.
	N  int64 `json:"n"`
	X  int64 `json:"x"`
	Y  int64 `json:"y"`
	XX Wide  `json:"xx"`
	XY Wide  `json:"xy"`
	YY Wide  `json:"yy"`
}

// Point is what one game adds.
type Point struct{ X, Y int64 }

// Add counts a game.
func (s *Sums) Add(p Point) {
	if p.Y != 0 {
		s.N++
	}
	s.X += p.X
	s.Y += p.Y
	s.XX.add(product(p.X, p.X))
	s.XY.add(product(p.X, p.Y))
	s.YY.add(product(p.Y, p.Y))
}

// Join adds other games.
func (s *Sums) Join(o Sums) {
	s.N += o.N
	s.X += o.X
	s.Y += o.Y
	s.XX.add(o.XX)
	s.XY.add(o.XY)
	s.YY.add(o.YY)
}

// Over takes its Ys from all, for a figure that was added only where X was not zero.
func (s Sums) Over(all Sums) Sums {
	s.N, s.Y, s.YY = all.N, all.Y, all.YY
	return s
}

// Pairs holds one figure over pairs of games that share a seed.
type Pairs struct {
	Base    Sums `json:"base"`
	Variant Sums `json:"variant"`
	// In these products the base's factor comes first.
	XX Wide `json:"xx"`
	XY Wide `json:"xy"`
	YX Wide `json:"yx"`
	YY Wide `json:"yy"`
}

// Add counts a pair.
func (p *Pairs) Add(base, variant Point) {
	p.Base.Add(base)
	p.Variant.Add(variant)
	p.XX.add(product(base.X, variant.X))
	p.XY.add(product(base.X, variant.Y))
	p.YX.add(product(base.Y, variant.X))
	p.YY.add(product(base.Y, variant.Y))
}

// Join adds other pairs.
func (p *Pairs) Join(o Pairs) {
	p.Base.Join(o.Base)
	p.Variant.Join(o.Variant)
	p.XX.add(o.XX)
	p.XY.add(o.XY)
	p.YX.add(o.YX)
	p.YY.add(o.YY)
}

// Over is [Sums.Over] for pairs.
func (p Pairs) Over(all Pairs) Pairs {
	p.Base, p.Variant, p.YY = p.Base.Over(all.Base), p.Variant.Over(all.Variant), all.YY
	return p
}

// Wide is a signed number of 128 bits, since a few squares of large scores would
// overflow 64.
type Wide struct {
	high int64
	low  uint64
}

// product corrects the unsigned product for each factor that is negative.
func product(a, b int64) Wide {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return Wide{int64(high) - a>>63&b - b>>63&a, low}
}

func (w *Wide) add(o Wide) {
	low, carry := bits.Add64(w.low, o.low, 0)
	w.high, w.low = w.high+o.high+int64(carry), low
}

func (w Wide) big() *big.Int {
	n := big.NewInt(w.high)
	return n.Lsh(n, 64).Add(n, new(big.Int).SetUint64(w.low))
}

// MarshalText writes the digits, which JSON then quotes so that no tool rounds them.
func (w Wide) MarshalText() ([]byte, error) { return w.big().MarshalText() }

// UnmarshalText reads the digits.
func (w *Wide) UnmarshalText(text []byte) error {
	n, isNumber := new(big.Int).SetString(string(text[:min(len(text), 50)]), 10)
	if !isNumber || n.BitLen() > 127 {
		return fmt.Errorf("%.50q is not a sum", text)
	}
	high, low := new(big.Int).DivMod(n, new(big.Int).Lsh(big.NewInt(1), 64), new(big.Int))
	w.high, w.low = high.Int64(), low.Uint64()
	return nil
}
