package sandbox

import lua "github.com/yuin/gopher-lua"

const keepStateAdvice = "keep what changes in a declared field, or in a local of the running function"

// frozenMark stands in a frozen table's Metatable, where it costs one
// comparison to find. gopher-lua ignores a metatable that is not a table.
var frozenMark lua.LValue = lua.LFalse

// Freeze makes the globals read-only to scripts, with every table and upvalue
// that can be reached from them or from roots. Later calls visit only what is
// not yet frozen. Go must not change a frozen table either, since scripts
// remember what they read from it.
func (b *Box) Freeze(roots ...lua.LValue) {
	if !b.frozen {
		b.frozen = true
		b.frozenWithMeta = map[*lua.LTable]bool{}
		b.frozenFunctions = map[*lua.LFunction]bool{}
		b.Freeze(b.L.G.Global, b.L.GetMetatable(lua.LString("")))
	}
	pending := append(make([]lua.LValue, 0, 32), roots...)
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch v := value.(type) {
		case *lua.LTable:
			pending = b.freezeTable(v, pending)
		case *lua.LFunction:
			pending = b.freezeFunction(v, pending)
		case *lua.LUserData:
			pending = append(pending, v.Metatable)
		}
	}
}

// FreezeList makes a new list read-only, but not its items.
func FreezeList(list *lua.LTable) { list.Metatable = frozenMark }

func (b *Box) isFrozen(t *lua.LTable) bool {
	if _, hasMeta := t.Metatable.(*lua.LTable); hasMeta {
		return b.frozenWithMeta[t]
	}
	_, marked := t.Metatable.(lua.LBool)
	return marked
}

func (b *Box) freezeTable(t *lua.LTable, pending []lua.LValue) []lua.LValue {
	if b.isFrozen(t) {
		return pending
	}
	if t.Metatable == lua.LNil {
		t.Metatable = frozenMark
	} else {
		b.frozenWithMeta[t] = true
		pending = append(pending, t.Metatable)
	}
	pending = append(pending, partsOf(t).array[:length(t)]...)
	for _, key := range partsOf(t).keys {
		pending = append(pending, key, t.RawGetH(key))
	}
	return pending
}

func (b *Box) freezeFunction(f *lua.LFunction, pending []lua.LValue) []lua.LValue {
	if len(f.Upvalues) == 0 || b.frozenFunctions[f] {
		return pending
	}
	b.frozenFunctions[f] = true
	var assigned []bool
	if !f.IsG {
		r := routineOf(f.Proto)
		assigned = r.chunk.assigned[r.shared]
	}
	for i, up := range f.Upvalues {
		pending = append(pending, up.Value())
		if assigned != nil && assigned[i] {
			if b.frozenUpvalues == nil {
				b.frozenUpvalues = map[*lua.Upvalue]bool{}
				b.scheduleInspection()
			}
			b.frozenUpvalues[up] = true
		}
	}
	return pending
}

// assignedUpvalues tells which upvalues a function assigns, itself or through
// the functions inside it, whose answers are already known.
func assignedUpvalues(proto *lua.FunctionProto, known map[*lua.FunctionProto][]bool) []bool {
	assigned := make([]bool, proto.NumUpvalues)
	for pc, word := range proto.Code {
		switch i := instruction(word); i.op() {
		case lua.OP_SETUPVAL:
			assigned[i.b()] = true
		case lua.OP_CLOSURE: // followed by one word for each upvalue that it captures
			for n, inner := range known[proto.FunctionPrototypes[i.bx()]] {
				if capture := instruction(proto.Code[pc+1+n]); inner && capture.op() == lua.OP_GETUPVAL {
					assigned[capture.b()] = true
				}
			}
		}
	}
	return assigned
}

func (b *Box) checkWritable(t *lua.LTable) {
	if b.isFrozen(t) {
		b.Fail("cannot change %s: it is read-only once the scripts have loaded; %s", b.operandName(0, "this table"), keepStateAdvice)
	}
}
