package sandbox

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var stringLibrary = newLibrary(map[string]lua.LValue{
	"byte":    native(stringByte),
	"char":    native(stringChar),
	"find":    native(stringFind),
	"format":  native(stringFormat),
	"gmatch":  native(stringGmatch),
	"gsub":    native(stringGsub),
	"len":     native(func(b *Box) int { return b.push(integer(len(b.stringArg(1)))) }),
	"lower":   rearranging(func(s []byte) { shiftLetters(s, 'A', 'a') }),
	"match":   native(stringMatch),
	"rep":     native(stringRep),
	"reverse": rearranging(slices.Reverse[[]byte]),
	"sub":     native(stringSub),
	"upper":   rearranging(func(s []byte) { shiftLetters(s, 'a', 'A') }),
})

// write adds to a string that is being built, unless it grows too long.
func (b *Box) write(out *strings.Builder, text string) {
	b.checkLength(out.Len() + len(text))
	b.Charge(1, 0)
	out.WriteString(text)
}

func rearranging(change func([]byte)) *lua.LFunction {
	return native(func(b *Box) int {
		s := []byte(b.stringArg(1))
		change(s)
		return b.pushString(string(s))
	})
}

// shiftLetters changes the case of ASCII letters alone, as C does.
func shiftLetters(s []byte, from, to byte) {
	for i, c := range s {
		if c-from < 26 {
			s[i] = c - from + to
		}
	}
}

// fromStart turns a position that may count from the end into one from the start.
func fromStart(position int, s string) int {
	if position < 0 {
		return max(position+len(s)+1, 0)
	}
	return position
}

func substring(s string, first, last int) string {
	first, last = max(fromStart(first, s), 1), min(fromStart(last, s), len(s))
	if first > last {
		return ""
	}
	return s[first-1 : last]
}

func stringSub(b *Box) int {
	return b.pushString(substring(b.stringArg(1), b.intArg(2), b.intArgOr(3, -1)))
}

func stringByte(b *Box) int {
	first := b.intArgOr(2, 1)
	s := substring(b.stringArg(1), first, b.intArgOr(3, first))
	b.checkCount(len(s))
	for i := range len(s) {
		b.push(integer(int(s[i])))
	}
	return len(s)
}

func stringChar(b *Box) int {
	s := make([]byte, b.ArgCount())
	for i := range s {
		code := b.intArg(i + 1)
		if code < 0 || code > 255 {
			b.Fail("string.char needs codes from 0 to 255, not %d", code)
		}
		s[i] = byte(code)
	}
	return b.pushString(string(s))
}

func stringRep(b *Box) int {
	s, count := b.stringArg(1), max(b.intArg(2), 0)
	b.checkLength(int(min(int64(len(s))*int64(count), math.MaxInt32)))
	return b.pushString(strings.Repeat(s, count))
}
