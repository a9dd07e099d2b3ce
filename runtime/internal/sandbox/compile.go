package sandbox

import "github.com/yuin/gopher-lua/ast"

// compiler turns one function into a routine.
//
// Registers are used like a stack: locals lie at the bottom, and whoever takes
// temporaries above them gives them back by resetting free.
type compiler struct {
	box     *Box
	routine *routine
	free    int // the lowest register not in use
	label   int // the last instruction that a jump may go to
	growth  int // the size of all that has been inlined or unrolled
	style
	body
}

// body is what the compiler knows of the function whose statements it is at: the
// routine's own, or one that is being inlined.
type body struct {
	*site
	locations map[*variable]location
	breaks    []jump         // out of the innermost loop
	lastLine  int            // the one that is sure to have been reported last
	results   *inlineResults // nil if `return` ends the routine
}

// jump is the index of an instruction whose target is not yet known.
type jump int

// style is how a function is compiled.
type style struct {
	traced bool // with opLine
	// inspected keeps where each variable and each statement is; see inspect.go.
	inspected bool
	// imageGrowth adds up the growth of all routines. Without it nothing is inlined or unrolled.
	imageGrowth *int
}

// compile compiles a function, given where it finds the variables that it captures.
func (b *Box) compile(chunk *Chunk, f *Function, outer []location, how style) *routine {
	r := b.compileOnce(chunk, f, outer, how)
	switch {
	case r.registers <= maxRegisters:
	case how.imageGrowth != nil:
		how.imageGrowth = nil
		return b.compile(chunk, f, outer, how)
	default:
		chunk.tooBig(r.overflowsAt)
	}
	return r
}

// compileOnce gives a routine that is no use if it has more than maxRegisters.
func (b *Box) compileOnce(chunk *Chunk, f *Function, outer []location, how style) *routine {
	r := &routine{site: site{syntax: f, chunk: chunk}, outer: outer, parameters: len(f.parameters), variadic: f.Variadic}
	c := &compiler{box: b, routine: r, style: how, body: newBody(&r.site, outer)}
	begin, end := lineMark(f.FirstLine), lineMark(f.LastLine)
	if how.inspected {
		r.layout = &layout{locations: c.locations}
		c.emit(begin, instruction{op: opEnter})
	}
	c.reserve(begin, 1+len(f.parameters))
	c.bind(begin, f.parameters, 1)
	c.stmts(f.body)
	c.emit(end, instruction{op: opReturn})
	return r
}

func newBody(s *site, outer []location) body {
	locations := make(map[*variable]location)
	for i, v := range s.syntax.captures {
		locations[v] = outer[i]
	}
	return body{site: s, locations: locations}
}

func lineMark(line int) ast.PositionHolder {
	mark := new(ast.Node)
	mark.SetLine(line)
	return mark
}

// closure compiles a function inside this one. What is constant here is constant
// there, and the closure copies the rest.
func (c *compiler) closure(e *ast.FunctionExpr, to uint8) {
	f := c.chunk.functions[e]
	outer := make([]location, len(f.captures))
	var sources []location
	for i, v := range f.captures {
		outer[i] = c.locations[v]
		if outer[i].in != inCode {
			sources = append(sources, outer[i])
			outer[i] = location{in: inClosure, index: len(sources) - 1}
		}
	}
	inner := c.box.compile(c.chunk, f, outer, c.style)
	inner.sources = sources
	c.emit(e, instruction{op: opClosure, a: to, x: int32(len(c.routine.inner))})
	c.routine.inner = append(c.routine.inner, inner)
}

func (c *compiler) emit(node ast.PositionHolder, i instruction) jump {
	r := c.routine
	if i.op != opMove || len(r.code) == c.label || !joinMove(&r.code[len(r.code)-1], i) {
		r.code, r.origins = append(r.code, i), append(r.origins, origin{node, c.site})
	}
	return jump(len(r.code) - 1)
}

// joinMove makes one instruction of up to four moves into a row of registers, as before most calls.
func joinMove(last *instruction, next instruction) bool {
	joined := *last
	if last.op == opMove {
		joined.op, joined.c, joined.x = opMoves, 1, int32(last.b)
	}
	hasConstant := false
	for n := range joined.c % 4 {
		hasConstant = hasConstant || uint8(joined.x>>(8*n)) == 0
	}
	if joined.op != opMoves || joined.c == 4 || next.a != joined.a+joined.c || next.b == 0 && hasConstant && next.k != joined.k {
		return false
	}
	if next.b == 0 {
		joined.k = next.k
	}
	joined.x |= int32(next.b) << (8 * joined.c)
	joined.c++
	*last = joined
	return true
}

// here is the index of the next instruction, for a jump to go to.
func (c *compiler) here() int {
	c.label = len(c.routine.code)
	return c.label
}

// land makes jumps go to the next instruction.
func (c *compiler) land(jumps ...jump) {
	for _, j := range jumps {
		c.aim(j, c.here())
	}
}

func (c *compiler) aim(j jump, target int) { c.routine.code[j].x = int32(target - int(j) - 1) }

// reserve takes n registers and returns the first.
func (c *compiler) reserve(origin ast.PositionHolder, n int) uint8 {
	first := c.free
	c.free += n
	if c.free > maxRegisters && c.routine.registers <= maxRegisters {
		c.routine.overflowsAt = origin.Line()
	}
	c.routine.registers = max(c.routine.registers, c.free)
	return uint8(first)
}

// bind makes the values in the registers from first on into new variables.
func (c *compiler) bind(origin ast.PositionHolder, variables []*variable, first uint8) {
	for i, v := range variables {
		c.locations[v] = location{in: inRegister, index: int(first) + i}
		if v.isShared() {
			c.emit(origin, instruction{op: opNewCell, a: first + uint8(i)})
		}
	}
}

// name is a text as an instruction's x.
func (c *compiler) name(text string) int32 { return int32(c.box.Intern(text).Index()) }
