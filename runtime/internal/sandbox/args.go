package sandbox

import "math"

const maxCount = 1 << 29 // so that sums of counts cannot overflow

// Arg returns an argument of the running Native, counting from 1, or Nil if there are fewer.
func (b *Box) Arg(n int) Value {
	if at := b.args + n; at < b.top {
		return b.stack[at]
	}
	return Nil
}

// ArgCount is the number of the running Native's arguments.
func (b *Box) ArgCount() int { return b.top - b.args - 1 }

// ArgsFrom gives the running Native's arguments from one on. They are not a copy.
func (b *Box) ArgsFrom(n int) []Value { return b.stack[min(b.args+n, b.top):b.top:b.top] }

func (b *Box) badArg(n int, want string) { b.failArgument(n, want, b.Arg(n)) }

func (b *Box) anyArg(n int) Value {
	if n > b.ArgCount() {
		b.Fail("%s needs a value as argument %d", b.calleeName(), n)
	}
	return b.Arg(n)
}

func (b *Box) tableArg(n int) Value {
	if !b.Arg(n).IsTable() {
		b.badArg(n, "a table")
	}
	return b.Arg(n)
}

func (b *Box) writableArg(n int) Value {
	t := b.tableArg(n)
	b.writable(t)
	return t
}

func (b *Box) numberArg(n int) float64 {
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
	if b.Arg(n) == Nil {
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

// returnMany pays for count results, and returns them from a Native.
func (b *Box) returnMany(count int, result func(i int) Value) Value {
	if count > maxValues {
		b.FailWith(b.overMemory("%s would return more than %d values", b.calleeName(), maxValues))
	}
	b.Charge(max(count, 0), 0)
	b.results = b.results[:0]
	for i := range count {
		b.results = append(b.results, result(i))
	}
	return several
}
