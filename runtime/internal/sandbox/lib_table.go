package sandbox

import (
	"slices"
	"strings"
)

var tableLibrary = map[string]Native{
	"concat": tableConcat,
	"insert": tableInsert,
	"remove": tableRemove,
	"sort":   tableSort,
}

func tableConcat(b *Box) Value {
	t, separator := b.tableArg(1), ""
	if b.Arg(2) != Nil {
		separator = b.stringArg(2)
	}
	first, last := b.intArgOr(3, 1), b.intArgOr(4, b.table(t).length())
	var out strings.Builder
	for i := first; i <= last; i++ {
		item := b.Get(t, Int(i))
		text, ok := b.joinable(item)
		if !ok {
			b.Fail("table.concat cannot join item %d, which is %s", i, b.Kind(item))
		}
		if i > first {
			b.write(&out, separator)
		}
		b.write(&out, text)
	}
	return b.newString(out.String())
}

func tableInsert(b *Box) Value {
	t, count := b.writableArg(1), b.ArgCount()
	if count != 2 && count != 3 {
		b.Fail("table.insert takes a list and a value, or a list, a position and a value")
	}
	end := b.table(t).length() + 1
	position := end
	if count == 3 {
		position = b.intArg(2)
	}
	if position < 1 {
		b.Fail("table.insert cannot insert at position %d: lists start at 1", position)
	}
	if position < end {
		b.Charge((end-position)/itemsPerInstruction, 0)
		b.lengthen(t, end)
		items := b.table(t).items
		copy(items[position:], items[position-1:])
	}
	b.Set(t, Int(position), b.Arg(count))
	return Nothing
}

func tableRemove(b *Box) Value {
	t := b.table(b.writableArg(1))
	last := t.length()
	position := b.intArgOr(2, last)
	if position < 1 || position > last {
		return Nothing
	}
	b.Charge((last-position)/itemsPerInstruction, 0)
	removed := t.items[position-1]
	t.items = slices.Delete(t.items, position-1, position)
	return removed
}

// tableSort is stable. It sorts a copy, since the comparison may change the list.
func tableSort(b *Box) Value {
	t, before := b.writableArg(1), b.Arg(2)
	if before != Nil && !before.IsFunction() {
		b.badArg(2, "a function")
	}
	items := b.take(len(b.Items(t)))
	b.Charge(copy(items, b.Items(t)), 0)
	// The sort asks only whether the result is negative.
	slices.SortStableFunc(items, func(x, y Value) int {
		if b.comesBefore(x, y, before) {
			return -1
		}
		return 0
	})
	for i, item := range items {
		b.Set(t, Int(i+1), item)
	}
	return Nothing
}

func (b *Box) comesBefore(x, y, before Value) bool {
	b.Charge(4, 0)
	if before != Nil {
		return b.Call(before, x, y).IsTrue()
	}
	if (!x.IsNumber() || !y.IsNumber()) && (!x.IsString() || !y.IsString()) {
		b.Fail("table.sort cannot compare %s with %s; give it a function that says which comes first", b.Kind(y), b.Kind(x))
	}
	return b.compare(opLess, x, y)
}
