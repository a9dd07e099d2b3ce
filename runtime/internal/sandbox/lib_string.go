package sandbox

import (
	"math"
	"slices"
	"strings"
)

var stringLibrary = map[string]Native{
	"byte":    stringByte,
	"char":    stringChar,
	"find":    stringFind,
	"format":  stringFormat,
	"gmatch":  stringGmatch,
	"gsub":    stringGsub,
	"len":     func(b *Box) Value { return Int(len(b.stringArg(1))) },
	"lower":   rearranging(func(s []byte) { shiftLetters(s, 'A', 'a') }),
	"match":   stringMatch,
	"rep":     stringRep,
	"reverse": rearranging(slices.Reverse[[]byte]),
	"sub":     stringSub,
	"upper":   rearranging(func(s []byte) { shiftLetters(s, 'a', 'A') }),
}

// write adds to a string that is being built, unless it grows too long.
func (b *Box) write(out *strings.Builder, text string) {
	b.checkLength(out.Len() + len(text))
	b.Charge(1, 0)
	out.WriteString(text)
}

func rearranging(change func([]byte)) Native {
	return func(b *Box) Value {
		s := []byte(b.stringArg(1))
		change(s)
		return b.newString(string(s))
	}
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

func stringSub(b *Box) Value {
	return b.newString(substring(b.stringArg(1), b.intArg(2), b.intArgOr(3, -1)))
}

func stringByte(b *Box) Value {
	first := b.intArgOr(2, 1)
	s := substring(b.stringArg(1), first, b.intArgOr(3, first))
	return b.returnMany(len(s), func(i int) Value { return Int(int(s[i])) })
}

func stringChar(b *Box) Value {
	s := make([]byte, b.ArgCount())
	for i := range s {
		code := b.intArg(i + 1)
		if code < 0 || code > 255 {
			b.Fail("string.char needs codes from 0 to 255, not %d", code)
		}
		s[i] = byte(code)
	}
	return b.newString(string(s))
}

func stringRep(b *Box) Value {
	s, count := b.stringArg(1), max(b.intArg(2), 0)
	b.checkLength(int(min(int64(len(s))*int64(count), math.MaxInt32)))
	return b.newString(strings.Repeat(s, count))
}
