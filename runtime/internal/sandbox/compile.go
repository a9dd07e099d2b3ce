package sandbox

import "github.com/yuin/gopher-lua/ast"

// compiler turns one function into a routine.
//
// Registers are used like a stack: locals lie at the bottom, and whoever takes
// temporaries above them gives them back by resetting free.
type compiler struct {
	box       *Box
	chunk     *Chunk
	routine   *routine
	locations map[*variable]location
	free      int    // the lowest register not in use
	breaks    []jump // out of the innermost loop
	traced    bool   // emit opLine
	lastLine  int
}

// jump is the index of an instruction whose target is not yet known.
type jump int

// compile compiles a function, given where it finds the variables that it captures.
func (b *Box) compile(chunk *Chunk, f *Function, outer []location, traced bool) *routine {
	r := &routine{syntax: f, chunk: chunk, outer: outer, parameters: len(f.parameters), variadic: f.Variadic}
	c := &compiler{box: b, chunk: chunk, routine: r, locations: map[*variable]location{}, traced: traced}
	for i, v := range f.captures {
		c.locations[v] = outer[i]
	}
	begin, end := lineMark(f.FirstLine), lineMark(f.LastLine)
	c.reserve(begin, 1+len(f.parameters))
	c.bind(begin, f.parameters, 1)
	c.stmts(f.body)
	c.emit(end, instruction{op: opReturn})
	return r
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
	inner := c.box.compile(c.chunk, f, outer, c.traced)
	inner.sources = sources
	c.emit(e, instruction{op: opClosure, a: to, x: int32(len(c.routine.inner))})
	c.routine.inner = append(c.routine.inner, inner)
}

func (c *compiler) emit(origin ast.PositionHolder, i instruction) jump {
	c.routine.code, c.routine.origins = append(c.routine.code, i), append(c.routine.origins, origin)
	return jump(len(c.routine.code) - 1)
}

// here is the index of the next instruction.
func (c *compiler) here() int { return len(c.routine.code) }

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
	if c.free > maxRegisters {
		c.chunk.tooBig(origin.Line())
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
