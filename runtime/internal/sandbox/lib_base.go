package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

var baseLibrary = newLibrary(map[string]lua.LValue{
	"assert":   native(baseAssert),
	"error":    native(baseError),
	"ipairs":   native(baseIpairs),
	"next":     nextFunction,
	"pairs":    native(basePairs),
	"select":   native(baseSelect),
	"tonumber": native(baseTonumber),
	"tostring": native(func(b *Box) int { return b.pushString(b.Text(b.anyArg(1))) }),
	"type":     native(func(b *Box) int { return b.push(typeNames[b.anyArg(1).Type()]) }),
	"unpack":   native(baseUnpack),
})

var (
	nextFunction     = native(baseNext)
	nextItem         = native(nextTableItem)
	nextUserdataItem = native(nextIndexedItem)
)

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for t := range names {
		names[t] = lua.LString(lua.LValueType(t).String())
	}
	return names
}()

func baseAssert(b *Box) int {
	if lua.LVAsBool(b.anyArg(1)) {
		return b.ArgCount()
	}
	if b.Arg(2) == lua.LNil {
		b.Fail("assertion failed")
	}
	b.Fail("%s", b.Text(b.Arg(2)))
	return 0
}

// baseError blames the caller at level 2, and so on outwards.
func baseError(b *Box) int {
	stack := b.Stack()
	if level := b.intArgOr(2, 1); level > 1 && level <= len(stack) {
		b.FailWith(problem.At(stack[level-1], "%s", b.Text(b.Arg(1))))
	}
	b.Fail("%s", b.Text(b.Arg(1)))
	return 0
}

// Ipairs returns to Lua what ipairs(list) does.
func (b *Box) Ipairs(list *lua.LTable) int {
	b.Charge(callCost, 0)
	return b.push(nextItem, list, integer(0))
}

func baseIpairs(b *Box) int {
	list := b.Arg(1)
	if _, ok := list.(*lua.LTable); ok {
		return b.push(nextItem, list, integer(0))
	}
	if b.L.GetMetaField(list, "__len") == lua.LNil {
		b.badArg(1, "a table")
	}
	return b.push(nextUserdataItem, list, integer(0))
}

func nextTableItem(b *Box) int {
	index := b.intArg(2) + 1
	item := b.tableArg(1).RawGetInt(index)
	if item == lua.LNil {
		return 0
	}
	return b.push(integer(index), item)
}

func nextIndexedItem(b *Box) int {
	list, index := b.Arg(1), b.intArg(2)+1
	b.Charge(8, 0)
	if index > b.L.ObjLen(list) {
		return 0
	}
	key := integer(index)
	return b.push(key, b.L.GetTable(list, key))
}

func basePairs(b *Box) int {
	if t, ok := b.Arg(1).(*lua.LTable); ok {
		return b.push(nextFunction, t, lua.LNil)
	}
	return baseIpairs(b)
}

// baseNext gives the list's items, then the other keys in the order that they
// were first set. It pays for each gap that it passes.
func baseNext(b *Box) int {
	t, key := b.tableArg(1), b.Arg(2)
	parts, position := partsOf(t), 0
	if index, inList := listIndex(key); inList || key == lua.LNil {
		for ; index < len(parts.array); index++ {
			if item := parts.array[index]; item != lua.LNil {
				return b.push(integer(index+1), item)
			}
			b.Charge(1, 0)
		}
	} else if last, known := parts.k2i[key]; known {
		b.Charge(readingCost(key), 0)
		position = last + 1
	} else {
		b.badArg(2, "a key of the table")
	}
	for _, key := range parts.keys[position:] {
		b.Charge(4+readingCost(key), 0)
		if value := t.RawGetH(key); value != lua.LNil {
			return b.push(key, value)
		}
	}
	return b.push(lua.LNil)
}

func baseSelect(b *Box) int {
	count := b.ArgCount() - 1
	if b.Arg(1) == lua.LString("#") {
		return b.push(integer(count))
	}
	n := b.intArg(1)
	if n < 0 {
		n += count + 1
	}
	if n < 1 {
		b.Fail("select has no value number %d", b.intArg(1))
	}
	return max(count-n+1, 0)
}

func baseTonumber(b *Box) int {
	base := b.intArgOr(2, 10)
	if base == 10 {
		if n, ok := b.toNumber(b.anyArg(1)); ok {
			return b.push(number(n))
		}
		return b.push(lua.LNil)
	}
	if base < 2 || base > 36 {
		b.Fail("tonumber needs a base from 2 to 36, not %d", base)
	}
	digits := b.stringArg(1)
	b.Charge(len(digits), 0)
	n, err := strconv.ParseUint(strings.Trim(digits, spaces), base, 64)
	if err != nil {
		return b.push(lua.LNil)
	}
	return b.push(lua.LNumber(n))
}

func baseUnpack(b *Box) int {
	t := b.tableArg(1)
	first, last := b.intArgOr(2, 1), b.intArgOr(3, length(t))
	b.checkCount(last - first + 1)
	for i := first; i <= last; i++ {
		b.push(t.RawGet(integer(i)))
	}
	return max(last-first+1, 0)
}
