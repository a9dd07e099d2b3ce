package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

var mathLibrary = newLibrary(map[string]lua.LValue{
	"abs":   unary(math.Abs),
	"ceil":  unary(math.Ceil),
	"floor": unary(math.Floor),
	"fmod":  native(mathFmod),
	"huge":  lua.LNumber(math.Inf(1)),
	"max":   extreme(func(x, best float64) bool { return x > best }),
	"min":   extreme(func(x, best float64) bool { return x < best }),
	"modf":  native(mathModf),
	"pi":    lua.LNumber(math.Pi),
	"pow":   native(func(b *Box) int { return b.push(number(math.Pow(b.numberArg(1), b.numberArg(2)))) }),
	"sqrt":  unary(math.Sqrt),
})

func unary(f func(float64) float64) *lua.LFunction {
	return native(func(b *Box) int { return b.push(number(f(b.numberArg(1)))) })
}

func extreme(beats func(x, best float64) bool) *lua.LFunction {
	return native(func(b *Box) int {
		best := b.numberArg(1)
		for i := 2; i <= b.ArgCount(); i++ {
			if x := b.numberArg(i); beats(x, best) {
				best = x
			}
		}
		return b.push(number(best))
	})
}

func mathFmod(b *Box) int {
	x, y := b.numberArg(1), b.numberArg(2)
	_, high := math.Frexp(x)
	_, low := math.Frexp(y)
	b.Charge(max(high-low, 0), 0) // math.Mod takes a turn for each bit between them
	return b.push(number(math.Mod(x, y)))
}

func mathModf(b *Box) int {
	whole, fraction := math.Modf(b.numberArg(1))
	if math.IsInf(whole, 0) {
		fraction = math.Copysign(0, whole)
	}
	return b.push(number(whole), number(fraction))
}
