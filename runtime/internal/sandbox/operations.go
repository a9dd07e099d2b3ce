package sandbox

import (
	"math"
	"strings"
)

// operate carries out the instruction that execute has just left to it.
func (b *Box) operate() {
	f := b.frame
	i, r := &f.routine.code[f.pc-1], f.registers
	name, at := tagString.Of(int(i.x)), f.base+int(i.a)
	result := Nothing // for R[a]
	switch i.op {
	case opNils:
		clear(r[i.a:][:i.c])
	case opGlobal:
		result = b.Get(b.globals, name)
	case opSetGlobal:
		b.Set(b.globals, name, r[i.b])
	case opNewCell:
		result = b.newCell(r[i.a])
		b.fuel++
	case opSetCell:
		b.setOlderCell(r[i.a], r[i.b])
	case opLength:
		result = Int(b.length(r[i.b]))
	case opMethod:
		object := r[i.b]
		result = b.Index(object, name)
		f.registers[i.a+1] = object
	case opExtend:
		b.extend(r[i.a], int(i.x), b.valuesFrom(f, i.b, i.c))
	case opAdd, opSubtract, opMultiply, opDivide, opModulo, opPower:
		result = Number(calculate(i.op, b.arithmeticOperand(0, r[i.b]), b.arithmeticOperand(1, r[i.c])))
	case opNegate:
		result = Number(-b.arithmeticOperand(0, r[i.b]))
	case opMin:
		result = b.Call(b.library.min, r[i.b], r[i.c])
	case opMax:
		result = b.Call(b.library.max, r[i.b], r[i.c])
	case opFloor:
		result = b.Call(b.library.floor, r[i.b])
	case opConcat:
		result = b.concatenate(r[i.b:][:i.c])
	case opLess, opLessOrEqual:
		if b.compare(i.op, r[i.a], r[i.b]) == (i.c != 0) {
			f.pc += int(i.x)
		}
	case opCall:
		b.beginCall(r[i.b], at, len(b.valuesFrom(f, i.a+1, i.c)), int(i.x))
	case opTailCall: // of what is no Native
		b.callable(r[i.b])
		b.enterByTailCall(r[i.b], at, len(b.valuesFrom(f, i.a+1, i.c)))
	case opVarargs:
		b.place(b.stack[f.base-f.varargs:f.base], at, int(i.x))
		b.Charge((b.top-at)/2, 0)
	case opBeginCount:
		b.checkCounting(r[i.a:][:3])
		result = Number(math.NaN()) // since all are numbers, that is what execute got
		f.pc += int(i.x)
	case opBeginList, opBeginPairs:
		result = b.walkable(r[i.a], i.op == opBeginList)
		f.registers[i.a+1] = 0
		f.pc += int(i.x)
	case opNextPair:
		b.nextPair(f, i)
	case opIterate:
		b.iterate(f, i)
	case opEnter:
		b.fuel++
		f.lines = 0
	case opLine:
		b.fuel++
		f.lines = min(f.lines+1, 2)
		if b.onLine != nil {
			b.onLine(f.origin().chunk.File, int(i.x))
		}
	default:
		panic("sandbox: an instruction has no meaning")
	}
	if result != Nothing {
		f.registers[i.a] = result
	}
}

// valuesFrom gives so many registers, or an open list.
func (b *Box) valuesFrom(f *frame, first, count uint8) []Value {
	if count == open {
		return b.stack[f.base+int(first) : b.top]
	}
	return f.registers[first:][:count]
}

func (b *Box) setOlderCell(cell, value Value) {
	if cell.Index() < b.frozenAt.cells {
		b.failChangingFrozenLocal()
	}
	if b.aside != nil {
		b.setCellAside(cell)
	}
	b.noteKept(cell, value)
	b.cells[cell.Index()] = value
}

// makeClosure sets R[a] before it copies, since a local function captures itself.
func (b *Box) makeClosure(f *frame, i *instruction) {
	inner := f.routine.inner[i.x]
	captured := b.take(len(inner.sources))
	closure := b.addFunction(function{routine: inner, captured: captured})
	f.registers[i.a] = closure
	for n, source := range inner.sources {
		if source.in == inRegister {
			captured[n] = f.registers[uint8(source.index)]
		} else {
			captured[n] = b.functions[f.function].captured[source.index]
		}
	}
	b.fuel -= len(captured) / 2
}

func (b *Box) makeList(f *frame, i *instruction) {
	if i.x > 0 {
		f.registers[i.a] = b.NewTable(int(i.x))
		return
	}
	values := b.valuesFrom(f, i.b, i.c)
	items := b.take(max(len(values), leastRoom))[:len(values)]
	copy(items, values)
	f.registers[i.a] = b.newTable(items, nil)
}

// extend puts a constructor's items into its table.
func (b *Box) extend(t Value, after int, values []Value) {
	if length := after + len(values); length > len(b.table(t).items) {
		b.lengthen(t, length)
	}
	copy(b.table(t).items[after:], values)
}

// Index is object[key], whatever the object.
func (b *Box) Index(object, key Value) Value {
	switch {
	case object.IsTable():
		if key == Nil && b.nilKeys[object] != "" {
			b.Fail("%s", b.nilKeys[object])
		}
		return b.table(object).get(key)
	case object.IsObject():
		return b.objectField(object, key)
	case !object.IsString():
		b.failReading(object, key)
	}
	return b.Get(b.library.strings, key)
}

// assign is object[key] = value.
func (b *Box) assign(object, key, value Value) {
	if object.IsTable() {
		b.Set(object, key, value)
	} else if write := b.Member(object.Tag(), key).Write; write != nil {
		write(b, object.Index(), value)
	} else if set := b.classOf(object).Set; set != nil {
		set(b, object, key, value)
	} else {
		b.Fail("cannot set %s: %s", b.fieldName(key), b.operandIs(0, object))
	}
}

// length is #v of what is no table.
func (b *Box) length(v Value) int {
	if length := b.classOf(v).Len; length != nil {
		return length(b, v.Index())
	}
	if !v.IsString() {
		b.Fail("cannot take a length with #: %s", b.operandIs(0, v))
	}
	return len(b.String(v))
}

func (b *Box) arithmeticOperand(n int, v Value) float64 {
	x, ok := b.toNumber(v)
	if !ok {
		b.Fail("cannot do arithmetic: %s", b.operandIs(n, v))
	}
	return x
}

func calculate(op opcode, x, y float64) float64 {
	switch op {
	case opAdd:
		return x + y
	case opSubtract:
		return x - y
	case opMultiply:
		return x * y
	case opDivide:
		return x / y
	case opModulo:
		return modulo(x, y)
	}
	return math.Pow(x, y)
}

// modulo is Lua 5.1's formula. The conversion forbids a fused multiply-add, which only some machines have.
func modulo(x, y float64) float64 { return x - float64(math.Floor(x/y)*y) }

// compare is < or <=.
func (b *Box) compare(op opcode, x, y Value) bool {
	switch {
	case x.IsNumber() && y.IsNumber():
		return x.Float() < y.Float() || op == opLessOrEqual && x.Float() == y.Float()
	case !x.IsString() || !y.IsString():
		b.failComparing(x, y)
	}
	left, right := b.String(x), b.String(y)
	b.Charge(min(len(left), len(right))/bytesPerInstruction, 0)
	return left < right || op == opLessOrEqual && x == y
}

// concatenate is `a .. b .. c`.
func (b *Box) concatenate(values []Value) Value {
	parts, size := make([]string, 0, 8), 0
	for i, value := range values {
		part, ok := b.joinable(value)
		if !ok {
			b.Fail("cannot join with ..: %s", b.operandIs(i, value))
		}
		parts, size = append(parts, part), size+len(part)
	}
	b.checkLength(size)
	return b.newString(strings.Join(parts, ""))
}

func (b *Box) checkCounting(bounds []Value) {
	for n, v := range bounds {
		if !v.IsNumber() {
			b.Fail("a for loop counts with numbers, but %s", b.operandIs(n, v))
		}
	}
}

// walkable gives what ipairs or pairs walks in place of a value: a table, or for pairs an object with a length.
func (b *Box) walkable(v Value, inOrder bool) Value {
	switch class := b.classOf(v); {
	case v.IsTable(), !inOrder && class.Len != nil:
	case class.List != nil:
		return class.List(b, v.Index())
	default:
		b.failArgument(1, "a table", v)
	}
	return v
}

func (b *Box) nextPair(f *frame, i *instruction) {
	b.Charge(0, 0)
	walked, at := f.registers[i.a], f.registers[i.a+1].Index()
	var key, value Value
	if walked.IsTable() {
		key, value, at = b.next(b.table(walked), at)
	} else {
		at++
		key, value = b.objectItem(walked, at)
	}
	if key != Nil {
		r := f.registers
		r[i.a+1], r[i.a+2], r[i.a+3] = Value(at), key, value
		f.pc += int(i.x)
	}
}

// objectItem gives n and object[n], or nils past the object's length.
func (b *Box) objectItem(object Value, n int) (key, value Value) {
	if n > b.length(object) {
		return Nil, Nil
	}
	return Int(n), b.Index(object, Int(n))
}

// iterate calls a for loop's function, for the next instruction to look at its first result.
func (b *Box) iterate(f *frame, i *instruction) {
	r := f.registers
	if !r[i.a].IsFunction() {
		b.Fail("cannot loop with for ... in: %s; write ipairs(list) or pairs(table)", b.operandIs(0, r[i.a]))
	}
	r[i.a+4], r[i.a+5] = r[i.a+1], r[i.a+2]
	b.beginCall(r[i.a], f.base+int(i.a)+3, 2, int(i.x))
}
