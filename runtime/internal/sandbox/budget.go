package sandbox

import (
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// What values take, roughly, in bytes.
const (
	tableBytes   = 144
	slotBytes    = 32  // an item of a list, with room to grow
	keyBytes     = 160 // any other entry
	mapBytes     = 640 // the maps behind a table's first key
	closureBytes = 80
	upvalueBytes = 64
	stringBytes  = 16
)

const (
	// uninspected is how many instructions run at full speed after Refill. So
	// few cannot do much harm, and most steps need no more.
	uninspected = 1000
	// bytesPerInstruction is how much text is read for the price of one.
	bytesPerInstruction = 8
	// shortName is the readingCost up to which a name in the source is read for nothing.
	shortName = 3
	// stringShare is how many of the longest strings fill the memory budget.
	stringShare = 256
	// maxValues is the most values that a library function returns.
	maxValues = 8000
)

// Refill restores the instruction and memory budgets.
func (b *Box) Refill() {
	b.work = b.Work()
	b.instructions, b.memory = b.limits.Instructions, b.limits.Memory
	b.scheduleInspection()
}

// MemoryLeft is what remains of the memory budget.
func (b *Box) MemoryLeft() int { return b.memory }

// SetMemoryLeft replaces the memory budget alone.
func (b *Box) SetMemoryLeft(bytes int) { b.memory = bytes }

func (b *Box) scheduleInspection() {
	b.inspectBelow = max(b.limits.Instructions-uninspected, 0)
	if b.onLine != nil || b.frozenUpvalues != nil {
		b.inspectBelow = math.MaxInt
	}
}

// Charge pays for work done in Go, and raises an error past either budget.
func (b *Box) Charge(instructions, bytes int) {
	b.instructions -= instructions
	b.memory -= bytes
	if b.instructions|b.memory < 0 {
		panic(overdrawn{})
	}
}

// overdrawn is what Charge panics with. A call would keep it from being inlined.
type overdrawn struct{}

func (b *Box) overBudget() *problem.Error {
	if b.memory < 0 {
		return b.overMemory("the script takes too many bytes")
	}
	return problem.OverLimit(b.Where(), "instructions", b.limits.Instructions, "the script runs too long, perhaps in a loop that never ends")
}

func (b *Box) overMemory(format string, args ...any) *problem.Error {
	return problem.OverLimit(b.Where(), "memory", b.limits.Memory, format, args...)
}

// checkLength refuses a string that would be too long, before it is made.
func (b *Box) checkLength(length int) {
	if longest := b.limits.Memory / stringShare; length > longest {
		b.FailWith(b.overMemory("a string is longer than its share of %d bytes", longest))
	}
}

// pushString pays for a new string and returns it to Lua.
func (b *Box) pushString(s string) int {
	b.checkLength(len(s))
	b.Charge(len(s)/bytesPerInstruction, stringBytes+len(s))
	return b.push(lua.LString(s))
}

// OnLine calls f whenever a function reaches one of its Chunk's Lines. A nil f
// removes the hook.
func (b *Box) OnLine(f func(file string, line int)) {
	b.onLine, b.lastLine = f, problem.Pos{}
	b.scheduleInspection()
}

// inspect charges for the next instruction if it allocates, or if its time
// depends on its operands.
func (b *Box) inspect() {
	f := *b.frame
	work, bytes := 0, 0
	switch i := f.running(); i.op() {
	case lua.OP_NEWTABLE:
		bytes = tableBytes + min(i.c(), 1)*mapBytes
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS: // only constructors still have these
		work, bytes = readingCost(b.operand(f, i.b())), keyBytes
	case lua.OP_SETLIST:
		if work = i.b(); work == 0 {
			work = b.registers.top - f.LocalBase - i.a()
			bytes = 16 * slotBytes // gopher-lua's least capacity for a list of unknown length
		}
		bytes += work * slotBytes
	case lua.OP_CLOSURE:
		work = int(f.Fn.Proto.FunctionPrototypes[i.bx()].NumUpvalues)
		bytes = closureBytes + work*upvalueBytes
	case lua.OP_VARARG:
		work = f.NArgs
	case lua.OP_CALL, lua.OP_TAILCALL:
		if callee, ok := b.operand(f, i.a()).(*lua.LFunction); ok && !callee.IsG {
			work = int(callee.Proto.NumUsedRegisters) / 8
		}
	case lua.OP_UNM:
		work = parsingCost(b.operand(f, i.b()))
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_POW:
		work = parsingCost(b.operand(f, i.b())) + parsingCost(b.operand(f, i.c()))
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_EQ, lua.OP_LT, lua.OP_LE:
		work = readingCost(b.operand(f, i.b())) + readingCost(b.operand(f, i.c()))
	case lua.OP_GETGLOBAL:
		work = readingCost(f.Fn.Proto.Constants[i.bx()])
	case lua.OP_SETUPVAL:
		if b.frozenUpvalues[f.Fn.Upvalues[i.b()]] {
			b.Fail("cannot change %s, which was made while the scripts were loading; %s", f.Fn.Proto.DbgUpvalues[i.b()], keepStateAdvice)
		}
	}
	b.Charge(work, bytes)
	if b.onLine != nil {
		b.reportLine(f)
	}
}

// isFree reports that an instruction needs no inspecting.
func isFree(i instruction, constants []lua.LValue) bool {
	isShort := func(index int) bool { return index < len(constants) && readingCost(constants[index]) <= shortName }
	switch i.op() {
	case lua.OP_MOVE, lua.OP_MOVEN, lua.OP_LOADK, lua.OP_LOADBOOL, lua.OP_LOADNIL, lua.OP_GETUPVAL, lua.OP_NOT, lua.OP_LEN,
		lua.OP_JMP, lua.OP_TEST, lua.OP_TESTSET, lua.OP_RETURN, lua.OP_FORLOOP, lua.OP_TFORLOOP, lua.OP_NOP:
		return true
	case lua.OP_GETGLOBAL:
		return isShort(i.bx())
	case lua.OP_GETTABLEKS, lua.OP_SELF:
		return i.c()&constantBit != 0 && isShort(i.c()&^constantBit)
	}
	return false
}

// readingCost is the price of comparing or hashing a value.
func readingCost(v lua.LValue) int {
	s, _ := v.(lua.LString)
	return len(s) / bytesPerInstruction
}

// parsingCost is the price of reading a value as a number. Many digits or an
// exponent can send strconv into long arithmetic.
func parsingCost(v lua.LValue) int {
	s, ok := v.(lua.LString)
	switch {
	case !ok:
		return 0
	case len(s) < 16 && !strings.ContainsAny(string(s), "eE"):
		return 20
	}
	return 1000 + 4*len(s)
}

func (b *Box) reportLine(f *frame) {
	pos := f.pos()
	if pos == b.lastLine && f.Pc > 1 {
		return
	}
	b.lastLine = pos
	if r := routineOf(f.Fn.Proto); r.chunk.proto != r.shared {
		if _, listed := slices.BinarySearch(r.chunk.Lines, pos.Line); listed {
			b.onLine(pos.File, pos.Line)
		}
	}
}
