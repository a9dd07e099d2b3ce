package sandbox

import lua "github.com/yuin/gopher-lua"

// A userdata's Value may be any of these, which are much faster than its
// metatable, and must agree with it. A nil result leaves the case to the metatable.
type (
	// Getter takes `x.name` and `x:name()`.
	Getter interface{ Reader(name string) Reader }
	// Sequence takes `#x` and `x[n]`.
	Sequence interface {
		Len() int
		Item(n int) lua.LValue
	}
	// Setter takes `x.k = v`.
	Setter interface{ SetField(key, value lua.LValue) }
	// Assignable takes `x.name = v` before Setter does.
	Assignable interface{ Writer(name string) Writer }
)

// Reader reads one name. An instruction keeps it, and tries it first on the next
// userdata's Value, so it must return nil for one that it does not know.
type Reader func(object any) lua.LValue

// Writer is a Reader for assignments. It reports whether it knew the object.
type Writer func(object any, value lua.LValue) bool

// routine is a Box's own copy of a compiled function, with what it has learnt.
type routine struct {
	lua.FunctionProto
	chunk   *Chunk
	shared  *lua.FunctionProto // the chunk's original
	lookups []lookup           // by the number of the next instruction
}

func newRoutine(c *Chunk, shared *lua.FunctionProto) *lua.FunctionProto {
	own := &routine{FunctionProto: *shared, chunk: c, shared: shared, lookups: make([]lookup, len(shared.Code)+1)}
	for pc, word := range shared.Code {
		own.lookups[pc+1].free = isFree(instruction(word), shared.Constants)
	}
	own.FunctionPrototypes = make([]*lua.FunctionProto, len(shared.FunctionPrototypes))
	for i, inner := range shared.FunctionPrototypes {
		own.FunctionPrototypes[i] = newRoutine(c, inner)
	}
	return &own.FunctionProto
}

func (r *routine) operand(regs *window, index int) lua.LValue {
	if index&constantBit != 0 {
		return r.Constants[uint8(index)]
	}
	return regs[uint8(index)]
}

// lookup is where an instruction last found the name that it reads.
type lookup struct {
	table  *lua.LTable // frozen
	value  lua.LValue
	reader Reader
	writer Writer // for the name in value
	free   bool   // the instruction has nothing for inspect to charge
}

// Like the loop's other short cuts, these return nil for a case that they leave to gopher-lua.

func (l *lookup) field(object, name lua.LValue) lua.LValue {
	switch object := object.(type) {
	case *lua.LTable:
		return l.inTable(object, name)
	case *lua.LUserData:
		if l.reader != nil {
			if value := l.reader(object.Value); value != nil {
				return value
			}
		}
		if l.reader = readerOf(object, name); l.reader != nil {
			return l.reader(object.Value)
		}
	}
	return nil
}

func (l *lookup) inTable(t *lua.LTable, name lua.LValue) lua.LValue {
	value := item(t, name)
	if _, frozen := t.Metatable.(lua.LBool); frozen {
		l.table, l.value = t, value
	}
	return value
}

// assign is the guard for `object[key] = value`, without a call. It reports whether it took the case.
func (l *lookup) assign(object, key, value lua.LValue) bool {
	data, isData := object.(*lua.LUserData)
	if !isData {
		return false
	}
	if l.value != key {
		name, isName := key.(lua.LString)
		setter, canSet := data.Value.(Assignable)
		if !isName || !canSet {
			return false
		}
		l.value, l.writer = key, setter.Writer(string(name))
	}
	return l.writer != nil && l.writer(data.Value, value)
}

func readerOf(object *lua.LUserData, key lua.LValue) Reader {
	name, isName := key.(lua.LString)
	if getter, ok := object.Value.(Getter); ok && isName {
		return getter.Reader(string(name))
	}
	return nil
}

func item(object, key lua.LValue) lua.LValue {
	switch object := object.(type) {
	case *lua.LTable:
		if index, inList := listIndex(key); inList && index <= len(partsOf(object).array) {
			key = partsOf(object).array[index-1]
		} else {
			key = object.RawGet(key)
		}
		if _, hasMeta := object.Metatable.(*lua.LTable); !hasMeta || truthy(key) {
			return key
		}
	case *lua.LUserData:
		if index, inList := listIndex(key); inList {
			if sequence, ok := object.Value.(Sequence); ok {
				return sequence.Item(index)
			}
		} else if read := readerOf(object, key); read != nil {
			return read(object.Value)
		}
	}
	return nil
}

func size(object lua.LValue) lua.LValue {
	switch object := object.(type) {
	case *lua.LTable:
		if _, hasMeta := object.Metatable.(*lua.LTable); !hasMeta {
			return integer(length(object))
		}
	case *lua.LUserData:
		if sequence, ok := object.Value.(Sequence); ok {
			return integer(sequence.Len())
		}
	}
	return nil
}

// newTable makes a table with room for a list, in one allocation if it is short.
func newTable(room int) *lua.LTable {
	var t *lua.LTable
	switch {
	case room == 0:
		t = new(lua.LTable)
	case room <= 3:
		short := new(struct {
			lua.LTable
			items [3]lua.LValue
		})
		t = &short.LTable
		partsOf(t).array = short.items[:0]
	default:
		t = new(lua.LTable)
		partsOf(t).array = make([]lua.LValue, 0, room)
	}
	t.Metatable = lua.LNil
	return t
}

// NewList makes a table of a length, whose items the caller must all set.
func NewList(length int) (list *lua.LTable, items []lua.LValue) {
	list = newTable(length)
	parts := partsOf(list)
	parts.array = parts.array[:length]
	return list, parts.array
}

// Items are a table's values from index 1 to its length. They are not a copy.
func Items(t *lua.LTable) []lua.LValue { return partsOf(t).array[:length(t)] }

// HasKeys reports whether a table holds anything besides its Items.
func HasKeys(t *lua.LTable) bool { return len(partsOf(t).dict)+len(partsOf(t).strdict) > 0 }
