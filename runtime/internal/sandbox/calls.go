package sandbox

import lua "github.com/yuin/gopher-lua"

// Call is L.Call, but faster.
func (b *Box) Call(args, results int) {
	at := b.registers.top - args - 1
	if callee, isFunction := b.registers.array[at].(*lua.LFunction); isFunction && b.canEnter(callee) {
		b.loop(b.L, b.enter(callee, at, results))
	} else {
		b.L.Call(args, results)
	}
}

// Push is L.Push, but faster.
func (b *Box) Push(v lua.LValue) {
	if r := b.registers; r.top < len(r.array) {
		r.array[r.top] = v
		r.top++
	} else {
		b.L.Push(v)
	}
}

// Pop takes the top value off the stack.
func (b *Box) Pop() lua.LValue {
	b.registers.top--
	return b.registers.array[b.registers.top]
}

// Drop takes n values off the stack.
func (b *Box) Drop(n int) { b.registers.top -= n }

// canEnter is false for the calls that are left to gopher-lua: those with `...`,
// and those that go too deep.
func (b *Box) canEnter(callee *lua.LFunction) bool {
	return b.calls.sp < len(b.calls.array) && (callee.IsG || callee.Proto.IsVarArg == 0)
}

// enter begins a call of the function in a register, with the arguments from there to the top.
func (b *Box) enter(callee *lua.LFunction, at, results int) *frame {
	f := &b.calls.array[b.calls.sp]
	f.Idx, f.Fn, f.Parent, f.Pc = b.calls.sp, callee, *b.frame, 0
	f.Base, f.LocalBase, f.ReturnBase, f.NArgs, f.NRet = at, at+1, at, b.registers.top-at-1, results
	b.calls.sp++
	if *b.frame = f; !callee.IsG {
		b.clearLocals(f)
	}
	return f
}

// replaceCall is enter for a tail call of a Lua function.
func (b *Box) replaceCall(f *frame, callee *lua.LFunction, at int) {
	r := b.registers
	b.closeUpvalues(f.LocalBase)
	f.Fn, f.Pc, f.LocalBase = callee, 0, f.Base+1
	f.NArgs = copy(r.array[f.Base:], r.array[at:r.top]) - 1
	b.clearLocals(f)
}

func (b *Box) clearLocals(f *frame) {
	r, proto := b.registers, f.Fn.Proto
	r.reserve(f.LocalBase)
	r.top = f.LocalBase + int(proto.NumUsedRegisters)
	for regs, n := r.array[:r.top], f.LocalBase+min(f.NArgs, int(proto.NumParameters)); n < len(regs); n++ {
		regs[n] = lua.LNil
	}
}

func (b *Box) callGo(f *frame) {
	count := f.Fn.GFunction(b.L)
	b.leave(f, b.registers.top-count, count)
}

// leave ends a call, whose results begin at a register.
func (b *Box) leave(f *frame, first, count int) {
	r, wanted := b.registers, f.NRet
	if wanted == lua.MultRet {
		wanted = count
	}
	r.reserve(f.ReturnBase)
	for n := range wanted {
		if n < count {
			r.array[f.ReturnBase+n] = r.array[first+n]
		} else {
			r.array[f.ReturnBase+n] = lua.LNil
		}
	}
	r.top, b.calls.sp, *b.frame = f.ReturnBase+wanted, f.Idx, f.Parent
}
