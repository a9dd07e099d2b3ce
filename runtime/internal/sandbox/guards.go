package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// A guard is a Go function that the rewrite calls in place of a construct.
// Its name goes through the compiler as a string constant, which is then
// replaced by the function itself.
type guard string

const (
	setGuard    guard = "\x00\xffset"
	keyGuard    guard = "\x00\xffkey"
	extendGuard guard = "\x00\xffextend"
	concatGuard guard = "\x00\xffconcat"
	moduloGuard guard = "\x00\xffmodulo"
	sameGuard   guard = "\x00\xffsame"
)

var guards = map[guard]*lua.LFunction{
	setGuard:    native((*Box).assignField),
	keyGuard:    native((*Box).constructorKey),
	extendGuard: native((*Box).extendList),
	concatGuard: native((*Box).concatenate),
	moduloGuard: native((*Box).modulo),
	sameGuard:   native(func(*Box) int { return 1 }),
}

// assignField is `object[key] = value`.
func (b *Box) assignField() int {
	object, key, value := b.Arg(1), b.Arg(2), b.Arg(3)
	switch o := object.(type) {
	case *lua.LUserData:
		if setter, ok := o.Value.(Setter); ok {
			setter.SetField(key, value)
			return 0
		}
	case *lua.LTable:
		b.checkWritable(o)
		if _, hasMeta := o.Metatable.(*lua.LTable); !hasMeta || b.L.GetMetaField(o, "__newindex") == lua.LNil {
			b.store(o, key, value)
			return 0
		}
	}
	if b.L.GetMetaField(object, "__newindex") == lua.LNil {
		b.Fail("cannot set %s: %s", b.fieldName(key), b.operandIs(0, object))
	}
	b.L.SetTable(object, key, value)
	return 0
}

// listIndex tells whether gopher-lua keeps a key in a table's array, which it
// fills up to that index.
func listIndex(key lua.LValue) (int, bool) {
	n, ok := key.(lua.LNumber)
	if !ok || !(n >= 1 && n < lua.LNumber(lua.MaxArrayIndex)) {
		return 0, false
	}
	return int(n), lua.LNumber(int(n)) == n
}

// length is #t. It drops trailing nils, which gopher-lua would pass each time.
func length(t *lua.LTable) int {
	parts := partsOf(t)
	n := len(parts.array)
	for n > 0 && parts.array[n-1] == lua.LNil {
		n--
	}
	if n < len(parts.array) {
		parts.array = parts.array[:n]
	}
	return n
}

// store pays for a write to a writable table, and makes it.
func (b *Box) store(t *lua.LTable, key, value lua.LValue) {
	if index, ok := listIndex(key); ok {
		b.storeItem(t, index, value)
		return
	}
	b.checkKey(key)
	parts, bytes := partsOf(t), 0
	if _, known := parts.k2i[key]; !known {
		if value == lua.LNil {
			return
		}
		bytes = keyBytes
		if parts.strdict == nil {
			parts.strdict = map[string]lua.LValue{} // gopher-lua's own has room for 32
			bytes += mapBytes
		}
	}
	b.Charge(4+readingCost(key), bytes)
	t.RawSetH(key, value)
}

func (b *Box) storeItem(t *lua.LTable, index int, value lua.LValue) {
	parts := partsOf(t)
	if index > len(parts.array) {
		if value == lua.LNil {
			return
		}
		b.chargeGap(index - len(parts.array) - 1)
		if index > cap(parts.array) {
			room := max(index, 2*cap(parts.array), 4)
			b.Charge(0, (room-cap(parts.array))*slotBytes)
			parts.array = append(make([]lua.LValue, 0, room), parts.array...)
		}
	}
	t.RawSetInt(index, value)
}

// chargeGap pays for the nils before an index that lies past a list's end.
func (b *Box) chargeGap(gap int) {
	if gap > b.limits.Memory/slotBytes {
		b.FailWith(b.overMemory("an index lies %d places past the end of its list (use a string as the key)", gap+1))
	}
	b.Charge(gap, 0)
}

func (b *Box) checkKey(key lua.LValue) {
	if n, ok := key.(lua.LNumber); key == lua.LNil || (ok && math.IsNaN(float64(n))) {
		b.Fail("a table's key cannot be %s", b.Text(key))
	}
}

// constructorKey passes on the key of `{[key] = value}`.
func (b *Box) constructorKey() int {
	b.checkKey(b.Arg(1))
	if index, ok := listIndex(b.Arg(1)); ok {
		b.chargeGap(index - 1)
		b.Charge(0, (index+16)*slotBytes)
	}
	return 1
}

// extendList takes a new table, its count of items, and more items.
func (b *Box) extendList() int {
	t, count := b.writableArg(1), b.intArg(2)
	for i := 3; i <= b.ArgCount(); i++ {
		b.store(t, integer(count+i-2), b.Arg(i))
	}
	return b.push(t)
}

// concatenate is `a .. b .. c`.
func (b *Box) concatenate() int {
	parts, size := make([]string, 0, 8), 0
	for i := range b.ArgCount() {
		value := b.Arg(i + 1)
		part, ok := b.joinable(value)
		if !ok {
			b.Fail("cannot join with ..: %s", b.operandIs(i, value))
		}
		parts, size = append(parts, part), size+len(part)
	}
	b.checkLength(size)
	return b.pushString(strings.Join(parts, ""))
}

// modulo is `a % b` by Lua 5.1's formula.
func (b *Box) modulo() int {
	var operands [2]float64
	for i := range operands {
		n, ok := b.toNumber(b.Arg(i + 1))
		if !ok {
			b.Fail("cannot do arithmetic: %s", b.operandIs(i, b.Arg(i+1)))
		}
		operands[i] = n
	}
	x, y := operands[0], operands[1]
	return b.push(number(x - float64(math.Floor(x/y)*y))) // the conversion forbids a fused multiply-add
}
