package sandbox

import lua "github.com/yuin/gopher-lua"

// loop stands in for gopher-lua's main loop. It counts instructions, and takes
// the common cases itself. Any other case, and so every error, goes to
// gopher-lua's own code for the instruction.
func (b *Box) loop(_ *lua.LState, outermost *frame) {
	if outermost.Fn.IsG {
		b.callGo(outermost)
		return
	}
	r := b.registers
resume: // after whatever may have changed the frame, or moved the registers
	f := *b.frame
	base, running := f.LocalBase, routineOf(f.Fn.Proto)
	r.reserve(base)
	regs, code := r.window(base), running.Code
	for {
		i := instruction(code[f.Pc])
		f.Pc++
		if b.instructions--; b.instructions < b.inspectBelow {
			if b.instructions&1023 == 0 {
				b.poll()
			}
			if !running.lookups[f.Pc].free || b.instructions < 0 || b.onLine != nil {
				b.inspect()
			}
		}
		a := i.a()
		var result lua.LValue // for register a
		switch i.op() {
		case lua.OP_MOVE:
			result = regs[uint8(i.b())]
		case lua.OP_MOVEN:
			for more := i.c(); more > 0; more-- {
				regs[a] = regs[uint8(i.b())]
				r.top = max(r.top, base+a+1)
				i = instruction(code[f.Pc])
				a, f.Pc = i.a(), f.Pc+1
			}
			result = regs[uint8(i.b())]
		case lua.OP_LOADK:
			result = running.Constants[i.bx()]
		case lua.OP_LOADBOOL:
			result, f.Pc = lua.LBool(i.b() != 0), f.Pc+min(i.c(), 1)
		case lua.OP_GETUPVAL:
			result = f.Fn.Upvalues[i.b()].Value()
		case lua.OP_GETGLOBAL:
			if known := &running.lookups[f.Pc]; known.table != nil {
				result = known.value
			} else {
				result = known.inTable(f.Fn.Env, running.Constants[i.bx()])
			}
		case lua.OP_GETTABLEKS, lua.OP_SELF:
			// The name is the same each time, even if it comes in a register.
			object, known := regs[uint8(i.b())], &running.lookups[f.Pc]
			if t, isTable := object.(*lua.LTable); isTable && t == known.table {
				result = known.value
			} else {
				result = known.field(object, running.operand(regs, i.c()))
				regs = r.window(base)
			}
			if result != nil && i.op() == lua.OP_SELF {
				regs[a], a, result = result, a+1, object
			}
		case lua.OP_GETTABLE:
			result = item(regs[uint8(i.b())], running.operand(regs, i.c()))
			regs = r.window(base)
		case lua.OP_NEWTABLE:
			if i.c() == 0 {
				result = newTable(max(i.b(), 1))
			}
		case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV:
			result = arithmetic(i.op(), running.operand(regs, i.b()), running.operand(regs, i.c()))
		case lua.OP_NOT:
			result = lua.LBool(!truthy(regs[uint8(i.b())]))
		case lua.OP_LEN:
			result = size(running.operand(regs, i.b()))
		case lua.OP_JMP:
			f.Pc += i.jump()
			continue
		case lua.OP_EQ:
			if (running.operand(regs, i.b()) == running.operand(regs, i.c())) == (a == 0) {
				f.Pc++
			}
			continue
		case lua.OP_LT, lua.OP_LE:
			x, isNumber := running.operand(regs, i.b()).(lua.LNumber)
			y, isNumberToo := running.operand(regs, i.c()).(lua.LNumber)
			if !isNumber || !isNumberToo {
				break
			}
			if (x < y || x == y && i.op() == lua.OP_LE) == (a == 0) {
				f.Pc++
			}
			continue
		case lua.OP_TEST:
			if truthy(regs[a]) == (i.c() == 0) {
				f.Pc++
			}
			continue
		case lua.OP_TESTSET:
			if result = regs[uint8(i.b())]; truthy(result) == (i.c() == 0) {
				f.Pc++
				continue
			}
		case lua.OP_CALL, lua.OP_TAILCALL:
			callee, isFunction := regs[a].(*lua.LFunction)
			if !isFunction || !b.canEnter(callee) {
				break
			}
			if callee == b.assignment && running.lookups[f.Pc].assign(regs[a+1], regs[a+2], regs[a+3]) {
				b.Charge(callCost, 0)
				regs, r.top = r.window(base), base+a
				continue
			}
			at, results := base+a, i.c()-1
			if i.b() != 0 {
				r.top = at + i.b()
			}
			switch {
			case i.op() == lua.OP_CALL:
			case callee.IsG: // the next instruction returns its results
				results = lua.MultRet
			default:
				b.replaceCall(f, callee, at)
				goto resume
			}
			if called := b.enter(callee, at, results); callee.IsG {
				b.callGo(called)
				regs = r.window(base)
				continue
			}
			goto resume
		case lua.OP_RETURN:
			count := i.b() - 1
			if count < 0 {
				count = r.top - base - a
			}
			b.closeUpvalues(base)
			if b.leave(f, base+a, count); f == outermost {
				return
			}
			goto resume
		case lua.OP_FORLOOP:
			// FORPREP has checked the counter and the step.
			limit, isNumber := regs[a+1].(lua.LNumber)
			if !isNumber {
				break
			}
			step := regs[a+2].(lua.LNumber)
			next := regs[a].(lua.LNumber) + step
			if goesOn := step > 0 && next <= limit || step <= 0 && next >= limit; !goesOn {
				r.top = base + a + 1
				continue
			}
			result = number(float64(next))
			regs[a], a, f.Pc = result, a+3, f.Pc+i.jump()
		case lua.OP_TFORLOOP:
			list, isList := regs[a+1].(*lua.LTable)
			last, isNumber := regs[a+2].(lua.LNumber)
			if iterator, _ := regs[a].(*lua.LFunction); iterator != nextItem || !isList || !isNumber || i.c() > 2 || !(last >= 0 && last < maxCount) {
				break
			}
			b.Charge(callCost, 0)
			r.top = base + a + 3
			if items, n := partsOf(list).array, int(last); n < len(items) && items[n] != lua.LNil {
				regs[a+2], regs[a+3], regs[a+4] = integer(n+1), integer(n+1), items[n]
				r.top += i.c()
				f.Pc += instruction(code[f.Pc]).jump()
			}
			f.Pc++
			continue
		case lua.OP_SETLIST:
			list, count := partsOf(regs[a].(*lua.LTable)), i.b()
			if i.c() != 1 || len(list.array) > 0 {
				break
			}
			if count == 0 {
				count = r.top - base - a - 1
			}
			list.array = append(list.array, r.array[base+a+1:][:count]...)
			continue
		case lua.OP_NOP:
			continue
		}
		if result == nil {
			if ownInstructions[i.op()](b.L, i, outermost) == 1 {
				return
			}
			goto resume
		}
		regs[a] = result
		r.top = max(r.top, base+a+1)
	}
}

func truthy(v lua.LValue) bool {
	switch v := v.(type) {
	case *lua.LNilType:
		return false
	case lua.LBool:
		return bool(v)
	}
	return true
}

// arithmetic returns nil unless it is given two numbers.
func arithmetic(op int, left, right lua.LValue) lua.LValue {
	x, isNumber := left.(lua.LNumber)
	y, isNumberToo := right.(lua.LNumber)
	switch {
	case !isNumber || !isNumberToo:
		return nil
	case op == lua.OP_ADD:
		x += y
	case op == lua.OP_SUB:
		x -= y
	case op == lua.OP_MUL:
		x *= y
	default:
		x /= y
	}
	return number(float64(x))
}
