package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

const (
	callCost = 4       // in instructions, of a library function
	maxCount = 1 << 29 // so that sums of counts cannot overflow
)

// native makes a Lua function that every Box can share.
func native(f func(*Box) int) *lua.LFunction {
	return &lua.LFunction{IsG: true, GFunction: func(L *lua.LState) int {
		b := boxOf(L)
		b.Charge(callCost, 0)
		return f(b)
	}}
}

// push returns values to Lua.
func (b *Box) push(values ...lua.LValue) int {
	for _, v := range values {
		b.Push(v)
	}
	return len(values)
}

// Arg returns an argument of the running Go function, counting from 1.
func (b *Box) Arg(n int) lua.LValue {
	if i := (*b.frame).LocalBase + n - 1; i < b.registers.top {
		return b.registers.array[i]
	}
	return lua.LNil
}

// ArgCount is the number of values on the running Go function's stack.
func (b *Box) ArgCount() int { return b.registers.top - (*b.frame).LocalBase }

func (b *Box) badArg(n int, want string) {
	b.Fail("%s needs %s as argument %d, but %s", b.calleeName(), want, n, b.operandIs(n-1, b.Arg(n)))
}

func (b *Box) anyArg(n int) lua.LValue {
	if n > b.ArgCount() {
		b.Fail("%s needs a value as argument %d", b.calleeName(), n)
	}
	return b.Arg(n)
}

func (b *Box) tableArg(n int) *lua.LTable {
	t, ok := b.Arg(n).(*lua.LTable)
	if !ok {
		b.badArg(n, "a table")
	}
	return t
}

func (b *Box) writableArg(n int) *lua.LTable {
	t := b.tableArg(n)
	b.checkWritable(t)
	return t
}

func (b *Box) numberArg(n int) float64 {
	if x, isNumber := b.Arg(n).(lua.LNumber); isNumber {
		return float64(x)
	}
	x, ok := b.toNumber(b.Arg(n))
	if !ok {
		b.badArg(n, "a number")
	}
	return x
}

// intArg drops any fraction, and clamps.
func (b *Box) intArg(n int) int {
	x := b.numberArg(n)
	if math.IsNaN(x) {
		return 0
	}
	return int(max(-maxCount, min(x, maxCount)))
}

func (b *Box) intArgOr(n, absent int) int {
	if b.Arg(n) == lua.LNil {
		return absent
	}
	return b.intArg(n)
}

func (b *Box) stringArg(n int) string {
	s, ok := b.joinable(b.Arg(n))
	if !ok {
		b.badArg(n, "a string")
	}
	return s
}

// checkCount pays for a function's many results.
func (b *Box) checkCount(count int) {
	if count > maxValues {
		b.FailWith(b.overMemory("%s would return more than %d values", b.calleeName(), maxValues))
	}
	b.Charge(max(count, 0), 0)
}
