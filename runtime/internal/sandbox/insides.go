package sandbox

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua's API cannot show the running instruction, recover from an error
// without detaching every upvalue, tell what a table operation costs, or take
// another main loop. This file, the only one that uses unsafe, mirrors the
// private fields that can.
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
	NRet       int
	TailCall   int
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

type callStack struct {
	array []frame
	sp    int
}

type mainLoop = func(L *lua.LState, outermost *frame)

// ownInstructions is gopher-lua's code for each instruction. It returns 1 when
// the outermost call is over.
//
//go:linkname ownInstructions github.com/yuin/gopher-lua.jumpTable
var ownInstructions [lua.OP_NOP + 1]func(L *lua.LState, i instruction, outermost *frame) int

// insides points into one LState.
type insides struct {
	frame        **frame
	registers    *registers
	openUpvalues **lua.Upvalue // in the order of their registers
	keepUpvalues *bool         // stops an error from closing all of them
	calls        *callStack
	mainLoop     *mainLoop
}

func init() {
	state := reflect.TypeFor[lua.LState]()
	current, _ := state.FieldByName("currentFrame")
	reg, _ := state.FieldByName("reg")
	mustMirror[frame](current.Type.Elem())
	mustMirror[registers](reg.Type.Elem())
	mustMirror[upvalue](reflect.TypeFor[lua.Upvalue]())
	mustMirror[tableParts](reflect.TypeFor[lua.LTable]())
	probe := lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	mustMirror[callStack](reflect.ValueOf(probe).Elem().FieldByName("stack").Elem().Type().Elem())
	if ownInstructions[lua.OP_NOP] == nil || current.Type.Elem().Size() != unsafe.Sizeof(frame{}) {
		panic("grimoire needs gopher-lua v1.1.2: its instructions or its frames have changed")
	}
}

func mustMirror[Mirror any](original reflect.Type) {
	for want := range reflect.TypeFor[Mirror]().Fields() {
		got, ok := original.FieldByName(want.Name)
		kind := want.Type.Kind()
		bothPointers := ok && got.Type.Kind() == kind && (kind == reflect.Pointer || kind == reflect.Slice)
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
		calls:        (*callStack)(field("stack").Elem().Elem().UnsafePointer()),
		mainLoop:     (*mainLoop)(field("mainLoop").UnsafePointer()),
	}
}

func partsOf(t *lua.LTable) *tableParts { return (*tableParts)(unsafe.Pointer(t)) }

// window holds every register that one function's instructions can name.
type window [1<<8 + 8]lua.LValue

// reserve makes room for a window. The registers never shrink, but they may move.
func (r *registers) reserve(base int) {
	if len(r.array)-base < len(window{}) {
		grown := make([]lua.LValue, base+4*len(window{}))
		copy(grown, r.array)
		r.array = grown
	}
}

// window needs a base that has been reserved.
func (r *registers) window(base int) *window { return (*window)(unsafe.Pointer(&r.array[base])) }

// routineOf needs a function of a Box, all of which come from newRoutine.
func routineOf(proto *lua.FunctionProto) *routine { return (*routine)(unsafe.Pointer(proto)) }

// closeUpvalues lets closures keep the values of the registers from first on.
func (in *insides) closeUpvalues(first int) {
	link := in.openUpvalues
	for open := *link; open != nil; {
		mirror := (*upvalue)(unsafe.Pointer(open))
		if mirror.index < first {
			link = &mirror.next
		} else {
			open.Close()
			*link = nil
		}
		open = mirror.next
	}
}

// rewind drops the calls above f and the registers from top on.
func (in *insides) rewind(f *frame, top int) {
	in.closeUpvalues(top)
	if in.calls.sp = 0; f != nil {
		in.calls.sp = f.Idx + 1
	}
	*in.frame = f
	if r := in.registers; r.top > top {
		clear(r.array[top:r.top])
		r.top = top
	}
}

// instruction is one word of gopher-lua's bytecode.
type instruction uint32

// constantBit marks an operand that is a constant and not a register.
const constantBit = 1 << 8

func (i instruction) op() int { return int(i >> 26) }
func (i instruction) a() int  { return int(i>>18) & 0xff }
func (i instruction) b() int  { return int(i) & 0x1ff }
func (i instruction) c() int  { return int(i>>9) & 0x1ff }
func (i instruction) bx() int { return int(i) & 0x3ffff }

func (i instruction) jump() int { return i.bx() - 0x3ffff>>1 }

// running returns the instruction that a Lua function is at.
func (f *frame) running() instruction { return instruction(f.Fn.Proto.Code[max(f.Pc-1, 0)]) }

func (f *frame) line() int { return f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)] }

// operand returns the register or constant that an instruction names.
func (in *insides) operand(f *frame, index int) lua.LValue {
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
