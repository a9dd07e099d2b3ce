package sandbox

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// callStack holds the registers of all running Lua functions in one slice. A callee's
// begin where its caller put the arguments, so passing them copies nothing:
//
//	caller   R0 R1 R2 R3 R4 R5       f(x, y), with a = 3
//	callee            R0 R1 R2 ...   x and y are its parameters
//
// The results come back from the caller's R3 on.
type callStack struct {
	frame *frame // the innermost Lua call, or one that stands for the host
	stack []Value
	// The running Native's arguments lie after args, up to top. Between two
	// instructions top is instead the end of an open list of values.
	args, top int
	results   []Value // from Return
}

// window is all the registers that an instruction can name, so that none needs a bounds check.
type window = [256]Value

// frame is one call of a Lua function. Frames are reused, and never move.
type frame struct {
	routine   *routine
	registers *window // the stack from base on
	pc        int     // the next instruction; up to date whenever execute calls out
	base      int
	function  int // the closure's index
	varargs   int // how many values of `...` lie just below base

	caller *frame // who gets the results: the frame below, unless that made a tail call
	result int    // where in the stack they go
	wanted int    // how many, or all
	depth  int    // as the recursion limit counts it, so without tail calls

	below, above *frame
	height       int
	// shallowAbove is above, if a call from here is far from every limit on depth.
	shallowAbove *frame

	lines int // how many this call has reported, up to 2; only inspected code keeps it right
}

// keptTailCalls is how many functions that have made a tail call stay in the
// stack, so that an error can name them. Beyond that, or beyond the room that so many
// would take without `...`, a tail call takes its maker's frame.
const keptTailCalls = 32

// shallowCalls is how many calls deep the stack may be before each call is checked with care.
const shallowCalls = 16

func (b *Box) isShallow(f *frame) bool { return f.height < min(shallowCalls, b.limits.Recursion/2) }

var hostRoutine = &routine{}

func (b *Box) initStack() {
	b.stack = make([]Value, 2*len(window{}))
	b.frame = &frame{routine: hostRoutine}
}

// origin is that of the running instruction, and zero if no Lua is running.
func (f *frame) origin() origin {
	if f.routine == hostRoutine {
		return origin{}
	}
	return f.routine.origins[max(f.pc-1, 0)]
}

// needStack makes the stack so long. The registers may move.
func (b *Box) needStack(length int) {
	if length > len(b.stack) {
		b.growStack(length)
	}
}

func (b *Box) growStack(length int) {
	most := (min(b.limits.Recursion, 1<<20)+keptTailCalls+2)*len(window{}) + 2*maxValues
	if length > most {
		b.failTooDeep()
	}
	b.stack = append(make([]Value, 0, min(2*length, most)), b.stack...)
	b.stack = b.stack[:cap(b.stack)]
	for f := b.frame; f.below != nil; f = f.below {
		f.registers = (*window)(b.stack[f.base:])
	}
}

func (b *Box) failTooDeep() {
	b.FailWith(problem.OverLimit(b.Where(), "recursion", b.limits.Recursion, "calls go too deep, perhaps in a function that calls itself without end"))
}

// Call calls a function and returns its first result.
func (b *Box) Call(fn Value, args ...Value) Value {
	b.passArguments(args)
	return b.CallWithArguments(fn, len(args))
}

// CallForAll calls a function and returns its results, which are good until the next call.
func (b *Box) CallForAll(fn Value, args ...Value) []Value {
	b.passArguments(args)
	base, end := b.callFromGo(fn, len(args), all)
	return b.stack[base:end]
}

func (b *Box) passArguments(args []Value) {
	room := b.RoomForArguments(len(args))
	for i := range room {
		room[i] = args[i] // they are too few for copy to pay
	}
}

// RoomForArguments gives the place for those of CallWithArguments, which must be the next call.
func (b *Box) RoomForArguments(count int) []Value {
	base := b.firstFree()
	b.needStack(base + count + len(window{}))
	return b.stack[base+1:][:count]
}

// CallWithArguments is Call for arguments that are in their place already.
func (b *Box) CallWithArguments(fn Value, count int) Value {
	base, _ := b.callFromGo(fn, count, 1)
	return b.stack[base]
}

// firstFree is where the stack is used by no running function.
func (b *Box) firstFree() int { return max(b.top, b.frame.base+b.frame.routine.registers) }

// callFromGo returns where in the stack the results lie.
func (b *Box) callFromGo(fn Value, count, wanted int) (base, end int) {
	caller, outerArgs, outerTop := b.frame, b.args, b.top
	base = b.firstFree()
	b.Charge(1+count/itemsPerInstruction, 0)
	callee := b.callable(fn)
	if r, f := callee.routine, caller.shallowAbove; f != nil && r != nil && !r.variadic {
		f.routine, f.registers, f.pc, f.base, f.function = r, (*window)(b.stack[base:]), 0, base, fn.Index()
		f.caller, f.result, f.wanted, f.depth, b.frame = caller, base, wanted, caller.depth+1, f
		for ; count < r.parameters; count++ {
			f.registers[uint8(count+1)] = Nil
		}
		b.execute(caller)
	} else if r != nil {
		b.enter(fn, base, count, wanted)
		b.execute(caller)
	} else {
		// Natives that call each other must meet the limit too.
		if caller.depth >= b.limits.Recursion {
			b.failTooDeep()
		}
		caller.depth++
		b.callNative(callee.native, base, count, wanted)
		caller.depth--
	}
	end = b.top
	b.args, b.top = outerArgs, outerTop
	return base, end
}

func (b *Box) callable(fn Value) *function {
	if !fn.IsFunction() {
		b.failCalling(fn)
	}
	return &b.functions[uint32(fn)]
}

// beginCall is opCall for any function. The count arguments lie after base.
func (b *Box) beginCall(fn Value, base, count, wanted int) {
	if native := b.callable(fn).native; native != nil {
		b.callNative(native, base, count, wanted)
	} else {
		b.enter(fn, base, count, wanted)
	}
}

func (b *Box) callNative(native Native, base, count, wanted int) {
	b.args, b.top = base, base+1+count
	b.placeResult(native(b), base, wanted)
}

// placeResult puts what a Native has returned where its caller wants it.
func (b *Box) placeResult(result Value, at, wanted int) {
	switch result {
	case several:
		b.place(b.results, at, wanted)
	case Stop:
		b.Unwind()
	case Nothing:
		b.place(nil, at, wanted)
	default:
		b.place([]Value{result}, at, wanted)
	}
}

// place copies values into the stack, cut or filled with nils to the number wanted.
// If they are in the stack, they must lie above their new place or well below it.
func (b *Box) place(values []Value, at, wanted int) {
	if wanted == all {
		wanted = len(values)
		b.needStack(at + wanted)
	}
	to := b.stack[at : at+wanted]
	for i := range to {
		if i < len(values) {
			to[i] = values[i]
		} else {
			to[i] = Nil
		}
	}
	b.top = at + wanted
}

// Return is what a Native returns to give any number of results.
func (b *Box) Return(values ...Value) Value {
	b.results = append(b.results[:0], values...)
	return several
}

// enter begins a call of a Lua function, for execute to go on with.
func (b *Box) enter(fn Value, base, count, wanted int) {
	caller := b.frame
	depth := caller.depth + 1
	// A shallow call comes here only if its frame is new, and must count as it will next time.
	if at := caller.origin(); at.site != nil && !b.isShallow(caller) {
		depth += at.depth
	}
	if depth > b.limits.Recursion {
		b.failTooDeep()
	}
	f := b.pushFrame(fn, base, count)
	f.caller, f.result, f.wanted, f.depth = caller, base, wanted, depth
}

// enterByTailCall is enter for a function that returns straight to the running one's caller.
func (b *Box) enterByTailCall(fn Value, base, count int) {
	maker := *b.frame
	if maker.height-maker.depth >= keptTailCalls || base > keptTailCalls*len(window{}) {
		start := maker.base
		if maker.routine.variadic {
			start -= 1 + maker.routine.parameters + maker.varargs
		}
		b.needStack(base + count + 1 + len(window{})) // while an error can still name the line
		copy(b.stack[start+1:], b.stack[base+1:][:count])
		base, b.frame = start, maker.below
	}
	f := b.pushFrame(fn, base, count)
	f.caller, f.result, f.wanted, f.depth = maker.caller, maker.result, maker.wanted, maker.depth
}

func (b *Box) pushFrame(fn Value, base, count int) *frame {
	r, below := b.functions[fn.Index()].routine, b.frame
	if below.above == nil {
		below.above = &frame{below: below, height: below.height + 1}
		if b.isShallow(below) {
			below.shallowAbove = below.above
		}
	}
	f, args := below.above, base+1
	if r.variadic {
		// The parameters move up, and leave the values of `...` below them.
		f.varargs = max(count-r.parameters, 0)
		base += 1 + r.parameters + f.varargs
	}
	b.needStack(base + len(window{}))
	if r.variadic || count < r.parameters {
		b.place(b.stack[args:args+count], base+1, r.parameters)
	}
	f.routine, f.registers, f.pc, f.base, f.function = r, (*window)(b.stack[base:]), 0, base, fn.Index()
	b.frame = f
	return f
}
