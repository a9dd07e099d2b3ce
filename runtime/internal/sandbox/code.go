package sandbox

import "github.com/yuin/gopher-lua/ast"

// instruction is one operation on a function's registers, R below.
//
// Register 0 is special: as each instruction begins, it is given that instruction's
// constant k. So `n + 1` and `n + m` are the same operation, with c = 0 and k = 1
// in the first. Parameters are R[1] on, and then come locals and temporaries.
type instruction struct {
	op      opcode
	a, b, c uint8
	x       int32 // how far to jump, or a count, or the index of a name's string
	k       Value
}

type opcode uint8

const (
	opMove      opcode = iota // R[a] = R[b]
	opMoves                   // the c registers from R[a] on = the registers that the bytes of x name
	opNils                    // the c registers from R[a] on = nil
	opCaptured                // R[a] = the closure's captured value x
	opGlobal                  // R[a] = the global x; only while loading
	opSetGlobal               // the global x = R[b]
	opNewCell                 // R[a] = a new cell that holds R[a]; free
	opGetCell                 // R[a] = what cell R[b] holds; free if c is 1
	opSetCell                 // cell R[a] holds R[b]; free
	opClosure                 // R[a] = a closure of inner routine x

	opField    // R[a] = R[b].x
	opMethod   // R[a], R[a+1] = R[b].x, R[b]
	opIndex    // R[a] = R[b][R[c]]
	opSetField // R[a].x = R[b]
	opSetIndex // R[a][R[b]] = R[c]
	opList     // R[a] = a table of the c values from R[b] on, with room for x keys
	opExtend   // R[a] gains the c values from R[b] on, after its item x

	opAdd // R[a] = R[b] + R[c], and so on
	opSubtract
	opMultiply
	opDivide
	opModulo
	opPower
	opMin    // math.min(R[b], R[c])
	opMax    // math.max(R[b], R[c])
	opFloor  // math.floor(R[b])
	opNegate // R[a] = -R[b], and so on
	opNot
	opLength
	opConcat // R[a] = the c values from R[b] on, joined

	opJump    // jump
	opSkip    // jump forwards for free, which is only for the end of what has been paid for, such as a branch
	opIfTrue  // jump if R[a] is neither nil nor false
	opIfFalse // jump if it is
	opSame    // jump if R[a] has the bits of R[b], or with c = 0 if it has not
	opEqual   // likewise for R[a] == R[b], and so on
	opLess
	opLessOrEqual

	opCall      // call R[b] with the c values from R[a+1] on, and put x results from R[a] on
	opTailCall  // the same, but a Lua function returns straight to this one's caller
	opReturn    // return the c values from R[a] on
	opReturnOne // return R[b]
	opVarargs   // put x of the values of `...` from R[a] on

	// A loop's first instruction jumps to its last, which jumps back for each turn.
	opBeginCount // R[a], R[a+1], R[a+2] are the counter, the limit and the step
	opCount      // R[a+3] is the variable
	opBeginList  // ipairs: R[a] is the table, and R[a+1] a cursor, which is no Lua value
	opNextItem   // R[a+2] and R[a+3] are the variables
	opBeginPairs // pairs, with the same registers
	opNextPair
	opIterate    // R[a], R[a+1], R[a+2] are the function, its state and its last key; call it for x variables from R[a+3] on
	opNextResult // unless R[a+3] is nil, it is the last key

	opLine  // report line x; free
	opEnter // inspected code begins with it, to count a call's lines from 0; free
)

const (
	// open, as a count of values c, means all up to Box.top, where the instruction
	// before has put them. That one had `all` as its x.
	open = 255
	all  = -1

	maxRegisters = 250
)

// routine is a compiled function.
type routine struct {
	code        []instruction
	parameters  int
	registers   int
	overflowsAt int // the line that first needs too many registers, if one does
	variadic    bool
	inner       []*routine

	// outer says, for each of syntax.captures, where this routine finds it, and sources
	// where the enclosing one finds those that a closure must copy.
	outer, sources []location

	origins []origin // for each instruction
	layout  *layout  // nil unless it is compiled to be inspected
	site
}

// origin is the syntax behind an instruction, for lines and errors.
type origin struct {
	node ast.PositionHolder
	*site
}

// site is a function whose statements are in a routine: its own, or one inlined at a call.
type site struct {
	syntax *Function
	chunk  *Chunk
	call   origin // zero for the routine's own
	depth  int    // the inlined calls that it stands for, as the recursion limit counts them
}

// location is where a variable is. That of a shared variable holds its cell.
type location struct {
	in       storage
	index    int
	constant Value
}

type storage uint8

const (
	inRegister storage = iota
	inClosure
	inCode // a constant
)
