package sandbox

import (
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

var baseLibrary = map[string]Native{
	"assert":   baseAssert,
	"error":    baseError,
	"ipairs":   baseIpairs,
	"next":     baseNext,
	"pairs":    basePairs,
	"select":   baseSelect,
	"tonumber": baseTonumber,
	"tostring": func(b *Box) Value { return b.newString(b.Text(b.anyArg(1))) },
	"type":     func(b *Box) Value { return b.Intern(b.anyArg(1).Type()) },
	"unpack":   baseUnpack,
}

func baseAssert(b *Box) Value {
	switch {
	case b.anyArg(1).IsTrue():
	case b.Arg(2) == Nil:
		b.Fail("assertion failed")
	default:
		b.Fail("%s", b.Text(b.Arg(2)))
	}
	return b.Return(b.ArgsFrom(1)...)
}

// baseError blames the caller at level 2, and so on outwards.
func baseError(b *Box) Value {
	stack := b.Stack()
	if level := b.intArgOr(2, 1); level > 1 && level <= len(stack) {
		b.FailWith(problem.At(problem.Pos{File: stack[level-1].File, Line: stack[level-1].Line}, "%s", b.Text(b.Arg(1))))
	}
	b.Fail("%s", b.Text(b.Arg(1)))
	return Nothing
}

func baseIpairs(b *Box) Value {
	return b.Return(b.library.nextItem, b.walkable(b.Arg(1), true), Int(0))
}

func basePairs(b *Box) Value {
	walked := b.walkable(b.Arg(1), false)
	if walked.IsTable() {
		return b.Return(b.library.next, walked, Nil)
	}
	return b.Return(b.library.nextOfObject, walked, Int(0))
}

func nextItem(b *Box) Value {
	key := Int(b.intArg(2) + 1)
	if item := b.Get(b.tableArg(1), key); item != Nil {
		return b.Return(key, item)
	}
	return Nothing
}

func nextOfObject(b *Box) Value {
	if key, item := b.objectItem(b.Arg(1), b.intArg(2)+1); key != Nil {
		return b.Return(key, item)
	}
	return Nothing
}

func baseNext(b *Box) Value {
	t := b.table(b.tableArg(1))
	at, known := t.cursorAfter(b.Arg(2))
	if !known {
		b.badArg(2, "a key of the table")
	}
	if key, value, _ := b.next(t, at); key != Nil {
		return b.Return(key, value)
	}
	return Nil
}

func baseSelect(b *Box) Value {
	count := b.ArgCount() - 1
	if first := b.Arg(1); first.IsString() && b.String(first) == "#" {
		return Int(count)
	}
	n := b.intArg(1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		b.Fail("select has no value number %d", b.intArg(1))
	}
	return b.Return(b.ArgsFrom(n + 1)...)
}

func baseTonumber(b *Box) Value {
	base := b.intArgOr(2, 10)
	if base == 10 {
		if n, ok := b.toNumber(b.anyArg(1)); ok {
			return Number(n)
		}
		return Nil
	}
	if base < 2 || base > 36 {
		b.Fail("tonumber needs a base from 2 to 36, not %d", base)
	}
	digits := b.stringArg(1)
	b.Charge(len(digits), 0)
	n, err := strconv.ParseUint(strings.Trim(digits, spaces), base, 64)
	if err != nil {
		return Nil
	}
	return Number(float64(n))
}

func baseUnpack(b *Box) Value {
	t := b.table(b.tableArg(1))
	first, last := b.intArgOr(2, 1), b.intArgOr(3, t.length())
	return b.returnMany(last-first+1, func(i int) Value { return t.get(Int(first + i)) })
}
