package sandbox

import (
	"math"
)

var mathLibrary = map[string]Native{
	"abs":   unary(math.Abs),
	"ceil":  unary(math.Ceil),
	"floor": unary(math.Floor),
	"fmod":  mathFmod,
	"max":   extreme(func(x, best float64) bool { return x > best }),
	"min":   extreme(func(x, best float64) bool { return x < best }),
	"modf":  mathModf,
	"pow":   func(b *Box) Value { return Number(math.Pow(b.numberArg(1), b.numberArg(2))) },
	"sqrt":  unary(math.Sqrt),
}

var mathConstants = map[string]float64{"huge": math.Inf(1), "pi": math.Pi}

func unary(f func(float64) float64) Native {
	return func(b *Box) Value { return Number(f(b.numberArg(1))) }
}

func extreme(beats func(x, best float64) bool) Native {
	return func(b *Box) Value {
		best := b.numberArg(1)
		for i := 2; i <= b.ArgCount(); i++ {
			if x := b.numberArg(i); beats(x, best) {
				best = x
			}
		}
		return Number(best)
	}
}

func mathFmod(b *Box) Value {
	x, y := b.numberArg(1), b.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	b.Charge(max(high-low, 0), 0) // math.Mod takes a turn for each bit between them
	return Number(math.Mod(x, y))
}

func mathModf(b *Box) Value {
	whole, fraction := math.Modf(b.numberArg(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return b.Return(Number(whole), Number(fraction))
}
