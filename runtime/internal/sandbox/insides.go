package sandbox

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua's API cannot show the running instruction, recover from an error
// without detaching every upvalue, or tell what a table operation costs. This
// file, the only one that uses unsafe, mirrors the private fields that can.
// The mirrors are checked at start-up, so that a release with another layout
// fails at once instead of corrupting memory.

type frame struct {
	Idx        int
	Fn         *lua.LFunction
	Parent     *frame
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
}

type registers struct {
	array []lua.LValue
	top   int
}

type upvalue struct {
	next  *lua.Upvalue
	reg   *registers
	index int
}

type tableParts struct {
	Metatable lua.LValue
	array     []lua.LValue
	dict      map[lua.LValue]lua.LValue
	strdict   map[string]lua.LValue
	keys      []lua.LValue // every key outside array that was ever set, in order
	k2i       map[lua.LValue]int
}

type callStack interface{ SetSp(depth int) }

// insides points into one LState.
type insides struct {
	frame        **frame
	registers    *registers
	openUpvalues **lua.Upvalue // in the order of their registers
	keepUpvalues *bool         // stops an error from closing all of them
	calls        callStack
}

func init() {
	state := reflect.TypeFor[lua.LState]()
	current, _ := state.FieldByName("currentFrame")
	reg, _ := state.FieldByName("reg")
	mustMirror[frame](current.Type.Elem())
	mustMirror[registers](reg.Type.Elem())
	mustMirror[upvalue](reflect.TypeFor[lua.Upvalue]())
	mustMirror[tableParts](reflect.TypeFor[lua.LTable]())
}

func mustMirror[Mirror any](original reflect.Type) {
	for want := range reflect.TypeFor[Mirror]().Fields() {
		got, ok := original.FieldByName(want.Name)
		bothPointers := ok && got.Type.Kind() == reflect.Pointer && want.Type.Kind() == reflect.Pointer
		if !ok || got.Offset != want.Offset || (got.Type != want.Type && !bothPointers) {
			panic("grimoire needs gopher-lua v1.1.2: " + original.String() + "." + want.Name + " has changed")
		}
	}
}

func insidesOf(L *lua.LState) insides {
	field := func(name string) reflect.Value {
		f := reflect.ValueOf(L).Elem().FieldByName(name)
		return reflect.NewAt(f.Type(), f.Addr().UnsafePointer())
	}
	return insides{
		frame:        (**frame)(field("currentFrame").UnsafePointer()),
		registers:    (*registers)(field("reg").Elem().UnsafePointer()),
		openUpvalues: field("uvcache").Interface().(**lua.Upvalue),
		keepUpvalues: field("hasErrorFunc").Interface().(*bool),
		calls:        field("stack").Elem().Interface().(callStack),
	}
}

func partsOf(t *lua.LTable) *tableParts { return (*tableParts)(unsafe.Pointer(t)) }

// rewind drops the calls above f and the registers from top on. Closures keep
// the values of the dropped registers.
func (in *insides) rewind(f *frame, top int) {
	link := in.openUpvalues
	for open := *link; open != nil; {
		mirror := (*upvalue)(unsafe.Pointer(open))
		if mirror.index < top {
			link = &mirror.next
		} else {
			open.Close()
		}
		open = mirror.next
	}
	*link = nil

	depth := 0
	if f != nil {
		depth = f.Idx + 1
	}
	in.calls.SetSp(depth)
	*in.frame = f
	if r := in.registers; r.top > top {
		clear(r.array[top:r.top])
		r.top = top
	}
}

// instruction is one word of gopher-lua's bytecode.
type instruction uint32

func (i instruction) op() int { return int(i >> 26) }
func (i instruction) a() int  { return int(i>>18) & 0xff }
func (i instruction) b() int  { return int(i) & 0x1ff }
func (i instruction) c() int  { return int(i>>9) & 0x1ff }
func (i instruction) bx() int { return int(i) & 0x3ffff }

// running returns the instruction that a Lua function is at.
func (f *frame) running() instruction { return instruction(f.Fn.Proto.Code[max(f.Pc-1, 0)]) }

func (f *frame) line() int { return f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)] }

// operand returns the register or constant that an instruction names.
func (in *insides) operand(f *frame, index int) lua.LValue {
	const constantBit = 1 << 8
	if index&constantBit != 0 {
		return f.Fn.Proto.Constants[index&^constantBit]
	}
	return in.registers.array[f.LocalBase+index]
}

// luaFrame returns the innermost call of a Lua function, or nil.
func (in *insides) luaFrame() *frame {
	f := *in.frame
	for f != nil && f.Fn.IsG {
		f = f.Parent
	}
	return f
}
