package sandbox

import "math"

// execute runs instructions until a function returns to the frame stop.
//
// Each case takes only what is common, such as adding two numbers, and goes on with
// `continue`. Whatever falls out of the switch goes to operate, which knows the whole
// of each instruction and all its errors. A case that calls out stores pc first, for
// errors to name the line, and ends at `resume`, since the call may have moved the
// registers. That also leaves Go free to keep this loop's variables in the processor.
//
// `x == x` below is false only for a NaN, which is what arithmetic on a value that is no
// number gives: see Value.
func (b *Box) execute(stop *frame) {
resume:
	f := b.frame
	code, pc, r := f.routine.code, f.pc, f.registers
	for {
		i := &code[pc]
		pc++
		b.fuel--
		r[0] = i.k
		switch i.op {
		case opMove:
			r[i.a] = r[i.b]
			continue
		case opMoves:
			r[i.a] = r[uint8(i.x)]
			r[i.a+1] = r[uint8(i.x>>8)]
			if i.c > 2 {
				r[i.a+2] = r[uint8(i.x>>16)]
				if i.c > 3 {
					r[i.a+3] = r[uint8(i.x>>24)]
				}
			}
			continue
		case opCaptured:
			r[i.a] = b.functions[f.function].captured[i.x]
			continue
		case opGetCell:
			r[i.a] = b.cells[r[i.b].Index()]
			b.fuel += int(i.c)
			continue
		case opSetCell:
			b.fuel++
			if cell := r[i.a].Index(); cell >= b.fence.cells {
				b.cells[cell] = r[i.b]
				continue
			}

		case opMethod:
			object := r[i.b]
			if member := b.member(object, i.x); member != nil && member.Same != Nil {
				r[i.a], r[i.a+1] = member.Same, object
				continue
			}
		case opField:
			object := r[i.b]
			if member := b.member(object, i.x); member == nil {
				if object.IsTable() && b.table(object).index == nil {
					r[i.a] = b.table(object).getUnindexed(tagString.Of(int(i.x)))
					continue
				}
			} else if member.Read != nil {
				f.pc = pc
				to := i.a
				value := member.Read(b, object.Index())
				b.frame.registers[to] = value
				goto resume
			} else if index := object.Index(); index < len(member.Each) && member.Each[index] != Nothing {
				r[i.a] = member.Each[index]
				continue
			}
			f.pc = pc
			to := i.a
			value := b.Index(object, tagString.Of(int(i.x)))
			b.frame.registers[to] = value
			goto resume
		case opIndex:
			object, key, to := r[i.b], r[i.c], i.a
			f.pc = pc
			if n := int(key.Float()); n > 0 && Int(n) == key {
				if object.IsTable() && n <= len(b.table(object).items) {
					r[to] = b.table(object).items[n-1]
					continue
				} else if tag := object.Tag(); tag < tagCount && b.classes[tag].Item != nil {
					value := b.classes[tag].Item(b, object.Index(), n)
					b.frame.registers[to] = value
					goto resume
				}
			} else if object.IsTable() && key > True && !key.IsNumber() && b.table(object).index == nil {
				r[to] = b.table(object).getUnindexed(key)
				continue
			}
			value := b.Index(object, key)
			b.frame.registers[to] = value
			goto resume
		case opSetField:
			f.pc = pc
			if member := b.member(r[i.a], i.x); member != nil && member.Write != nil {
				member.Write(b, r[i.a].Index(), r[i.b])
			} else {
				b.assign(r[i.a], tagString.Of(int(i.x)), r[i.b])
			}
			goto resume
		case opSetIndex:
			if object, n := r[i.a], r[i.b].Float(); object.IsTable() && object.Index() >= b.fence.tables {
				t, at := b.table(object), int(n)-1
				if uint(at) <= uint(len(t.items)) && at < cap(t.items) && float64(at+1) == n && !t.readOnly {
					t.items = t.items[:max(len(t.items), at+1)]
					t.items[at] = r[i.c]
					continue
				}
				if t.index == nil && !t.readOnly {
					if at := t.findUnindexed(r[i.b]); at > 0 {
						t.pairs[at] = r[i.c]
						continue
					}
				}
			}
			f.pc = pc
			b.assign(r[i.a], r[i.b], r[i.c])
			goto resume
		case opList:
			f.pc = pc
			b.makeList(f, i)
			goto resume
		case opClosure:
			f.pc = pc
			b.makeClosure(f, i)
			goto resume

		case opAdd:
			if x := r[i.b].Float() + r[i.c].Float(); x == x {
				r[i.a] = realNumber(x)
				continue
			}
		case opSubtract:
			if x := r[i.b].Float() - r[i.c].Float(); x == x {
				r[i.a] = realNumber(x)
				continue
			}
		case opMultiply:
			if x := r[i.b].Float() * r[i.c].Float(); x == x {
				r[i.a] = realNumber(x)
				continue
			}
		case opDivide:
			if x := r[i.b].Float() / r[i.c].Float(); x == x {
				r[i.a] = realNumber(x)
				continue
			}
		case opModulo:
			f.pc = pc
			to := i.a
			if x := modulo(r[i.b].Float(), r[i.c].Float()); x == x {
				b.frame.registers[to] = realNumber(x)
			} else {
				b.operate()
			}
			goto resume
		case opFloor:
			f.pc = pc
			to := i.a
			if x := math.Floor(r[i.b].Float()); x == x {
				b.frame.registers[to] = realNumber(x)
			} else {
				b.operate()
			}
			goto resume
		case opMin:
			if x, y := r[i.b], r[i.c]; y.Float() < x.Float() {
				r[i.a] = y
				continue
			} else if y.Float() >= x.Float() {
				r[i.a] = x
				continue
			}
		case opMax:
			if x, y := r[i.b], r[i.c]; y.Float() > x.Float() {
				r[i.a] = y
				continue
			} else if y.Float() <= x.Float() {
				r[i.a] = x
				continue
			}
		case opNegate:
			if x := r[i.b].Float(); x == x {
				r[i.a] = realNumber(-x)
				continue
			}
		case opNot:
			r[i.a] = Bool(!r[i.b].IsTrue())
			continue
		case opLength:
			if object := r[i.b]; object.IsTable() {
				r[i.a] = Int(b.table(object).length())
				continue
			} else if tag := object.Tag(); tag < tagCount && b.classes[tag].Len != nil {
				f.pc = pc
				to := i.a
				length := b.classes[tag].Len(b, object.Index())
				b.frame.registers[to] = Int(length)
				goto resume
			}

		case opSkip:
			pc += int(i.x)
			b.fuel++
			continue
		case opJump:
			if b.fuel < 0 {
				goto refuel
			}
			pc += int(i.x)
			continue
		case opIfTrue:
			if r[i.a].IsTrue() {
				pc += int(i.x)
			}
			continue
		case opIfFalse:
			if !r[i.a].IsTrue() {
				pc += int(i.x)
			}
			continue
		case opSame:
			if (r[i.a] == r[i.b]) == (i.c != 0) {
				pc += int(i.x)
			}
			continue
		case opEqual:
			if equal(r[i.a], r[i.b]) {
				pc += int(i.x) * int(i.c)
			} else {
				pc += int(i.x) * int(1-i.c)
			}
			continue
		case opLess:
			if x, y := r[i.a].Float(), r[i.b].Float(); x < y {
				pc += int(i.x) * int(i.c)
				continue
			} else if x >= y {
				pc += int(i.x) * int(1-i.c)
				continue
			}
		case opLessOrEqual:
			if x, y := r[i.a].Float(), r[i.b].Float(); x <= y {
				pc += int(i.x) * int(i.c)
				continue
			} else if x > y {
				pc += int(i.x) * int(1-i.c)
				continue
			}

		case opCall, opTailCall:
			if b.fuel < 0 {
				goto refuel
			}
			fn, base, count := r[i.b], f.base+int(i.a), int(i.c)
			if count == open {
				count = b.top - base - 1
			}
			if !fn.IsFunction() {
				break
			}
			f.pc = pc
			callee := &b.functions[fn.Index()]
			if callee.native != nil {
				b.args, b.top = base, base+1+count
				wanted := int(i.x)
				switch result := callee.native(b); {
				case wanted <= 1 && (result < Nothing || result > several):
					b.stack[base], b.top = result, base+1
				case wanted == 0 && result != Stop:
				case result == Stop && stop.below == nil && stop.depth == 0:
					b.frame, b.stack[0], b.top = stop, Stop, 1
					return
				default:
					b.placeResult(result, base, wanted)
				}
				goto resume
			}
			called, next := callee.routine, f.shallowAbove
			if called.variadic || next == nil || base+len(window{}) > len(b.stack) {
				break
			}
			if i.op == opCall {
				next.caller, next.result, next.wanted, next.depth = f, base, int(i.x), f.depth+1
			} else if f.routine.variadic {
				break // its frame may be too big to keep
			} else {
				next.caller, next.result, next.wanted, next.depth = f.caller, f.result, f.wanted, f.depth
			}
			f, code, pc, r = next, called.code, 0, (*window)(b.stack[base:])
			f.routine, f.registers, f.base, f.function, b.frame = called, r, base, fn.Index(), f
			for ; count < called.parameters; count++ {
				r[uint8(count+1)] = Nil
			}
			continue
		case opReturnOne:
			b.stack[f.result], b.top = r[i.b], f.result+1
			if f.wanted > 1 {
				b.place(b.stack[f.result:b.top], f.result, f.wanted)
			}
			goto returned
		case opReturn:
			from, to := f.base+int(i.a), b.top
			if i.c != open {
				to = from + int(i.c)
			}
			if f.wanted == 1 && to > from {
				b.stack[f.result], b.top = b.stack[from], f.result+1
			} else if f.wanted != 0 {
				b.place(b.stack[from:to], f.result, f.wanted)
			}
			goto returned

		case opBeginCount:
			if start := r[i.a].Float() - r[i.a+2].Float(); start == start && r[i.a+1].IsNumber() {
				r[i.a] = realNumber(start)
				pc += int(i.x)
				continue
			}
		case opCount:
			if b.fuel < 0 {
				goto refuel
			}
			step := r[i.a+2].Float()
			if n, limit := r[i.a].Float()+step, r[i.a+1].Float(); step > 0 && n <= limit || step <= 0 && n >= limit {
				r[i.a], r[i.a+3] = realNumber(n), realNumber(n)
				pc += int(i.x)
			}
			continue
		case opBeginList, opBeginPairs:
			if r[i.a].IsTable() {
				r[i.a+1] = 0
				pc += int(i.x)
				continue
			}
		case opNextItem:
			if b.fuel < 0 {
				goto refuel
			}
			if items, done := b.table(r[i.a]).items, r[i.a+1].Index(); done < len(items) && items[done] != Nil {
				r[i.a+1], r[i.a+2], r[i.a+3] = Value(done+1), Int(done+1), items[done]
				pc += int(i.x)
			}
			continue
		case opNextResult:
			if b.fuel < 0 {
				goto refuel
			}
			if key := r[i.a+3]; key != Nil {
				r[i.a+2] = key
				pc += int(i.x)
			}
			continue
		}
		f.pc = pc
		b.operate()
		goto resume
	}

returned:
	b.frame = b.frame.caller
	if b.frame == stop {
		return
	}
	goto resume

refuel: // and then begin the same instruction again
	f.pc = pc
	b.refuel()
	b.frame.pc--
	b.fuel++
	goto resume
}
