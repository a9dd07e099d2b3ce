package sandbox

import (
	"slices"
	"sort"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var tableLibrary = newLibrary(map[string]lua.LValue{
	"concat": native(tableConcat),
	"insert": native(tableInsert),
	"remove": native(tableRemove),
	"sort":   native(tableSort),
})

// itemsPerInstruction is how many items are shifted for the price of one.
const itemsPerInstruction = 8

func tableConcat(b *Box) int {
	t, separator := b.tableArg(1), ""
	if b.Arg(2) != lua.LNil {
		separator = b.stringArg(2)
	}
	first, last := b.intArgOr(3, 1), b.intArgOr(4, length(t))
	var out strings.Builder
	for i := first; i <= last; i++ {
		item := t.RawGet(integer(i))
		text, ok := b.joinable(item)
		if !ok {
			b.Fail("table.concat cannot join item %d, which is %s", i, b.kind(item))
		}
		if i > first {
			b.write(&out, separator)
		}
		b.write(&out, text)
	}
	return b.pushString(out.String())
}

func tableInsert(b *Box) int {
	t, count := b.writableArg(1), b.ArgCount()
	if count != 2 && count != 3 {
		b.Fail("table.insert takes a list and a value, or a list, a position and a value")
	}
	value, end := b.Arg(count), length(t)+1
	position := end
	if count == 3 {
		position = b.intArg(2)
	}
	switch {
	case position < 1:
		b.Fail("table.insert cannot insert at position %d: lists start at 1", position)
	case position >= end:
		b.store(t, integer(position), value)
	default:
		b.Charge((end-position)/itemsPerInstruction, 0)
		b.storeItem(t, end, t.RawGetInt(end-1))
		items := partsOf(t).array
		copy(items[position:], items[position-1:])
		items[position-1] = value
	}
	return 0
}

func tableRemove(b *Box) int {
	t := b.writableArg(1)
	last := length(t)
	position := b.intArgOr(2, last)
	if position < 1 || position > last {
		return 0
	}
	b.Charge((last-position)/itemsPerInstruction, 0)
	return b.push(t.Remove(position))
}

// tableSort is stable. It sorts a copy, since the comparison may change the list.
func tableSort(b *Box) int {
	t, before := b.writableArg(1), b.Arg(2)
	if before != lua.LNil && before.Type() != lua.LTFunction {
		b.badArg(2, "a function")
	}
	count := length(t)
	b.Charge(count, count*slotBytes/2)
	items := slices.Clone(partsOf(t).array)
	sort.SliceStable(items, func(i, j int) bool {
		x, y := items[i], items[j]
		b.Charge(8+readingCost(x), 0)
		if before != lua.LNil {
			return lua.LVAsBool(b.call(before, x, y))
		}
		ordered := x.Type() == lua.LTNumber || x.Type() == lua.LTString || b.L.GetMetaField(x, "__lt") != lua.LNil
		if !ordered || x.Type() != y.Type() {
			b.Fail("table.sort cannot compare %s with %s; give it a function that says which comes first", b.kind(y), b.kind(x))
		}
		return b.L.LessThan(x, y)
	})
	for i, item := range items {
		b.storeItem(t, i+1, item)
	}
	return 0
}
