package sandbox

import "github.com/yuin/gopher-lua/ast"

// loop gives the breaks in a loop somewhere to go.
func (c *compiler) loop(compile func()) {
	outer := c.breaks
	c.breaks = nil
	compile()
	c.land(c.breaks...)
	c.breaks = outer
}

func (c *compiler) while(s *ast.WhileStmt) {
	start := c.here()
	done := c.jumpIf(s.Condition, false)
	c.stmts(s.Stmts)
	c.aim(c.emit(s, instruction{op: opJump}), start)
	c.land(done...)
}

func (c *compiler) repeat(s *ast.RepeatStmt) {
	start := c.here()
	c.stmts(s.Stmts)
	done := c.jumpIf(s.Condition, true)
	c.aim(c.emit(s, instruction{op: opJump}), start)
	c.land(done...)
}

// forBody compiles the variables and statements of a for loop, which its first
// instruction jumps over. It returns where a turn begins.
func (c *compiler) forBody(s ast.Stmt, body []ast.Stmt, begin jump, registers int) (turn int) {
	turn = c.here()
	c.bind(s, c.chunk.declared[s], c.reserve(s, registers))
	c.stmts(body)
	c.land(begin)
	return turn
}

func (c *compiler) countingFor(s *ast.NumberForStmt) {
	if c.unroll(s, s.Stmts) {
		return
	}
	state := c.push(s.Init)
	c.push(s.Limit)
	if s.Step != nil {
		c.push(s.Step)
	} else {
		c.emit(s, instruction{op: opMove, a: c.reserve(s, 1), k: Int(1)})
	}
	turn := c.forBody(s, s.Stmts, c.emit(s, instruction{op: opBeginCount, a: state}), 1)
	c.aim(c.emit(s, instruction{op: opCount, a: state}), turn)
}

// walkOf gives the call in `for ... in f(x)`, and f if that is known.
func (c *compiler) walkOf(s *ast.GenericForStmt) (*ast.FuncCallExpr, Value) {
	call, isCall := s.Exprs[0].(*ast.FuncCallExpr)
	if !isCall || len(s.Exprs) > 1 || !givesMany(call) || len(call.Args) != 1 {
		return nil, Nothing
	}
	return call, c.fold(call.Func)
}

func (c *compiler) genericFor(s *ast.GenericForStmt) {
	switch call, walker := c.walkOf(s); {
	case c.unroll(s, s.Stmts):
	case walker == c.box.library.ipairs && len(s.Names) <= 2:
		c.walk(s, call, opBeginList, opNextItem)
	case walker == c.box.library.pairs && len(s.Names) <= 2:
		c.walk(s, call, opBeginPairs, opNextPair)
	default:
		c.iterate(s)
	}
}

// iterate compiles a loop that calls its function for each turn.
func (c *compiler) iterate(s *ast.GenericForStmt) {
	state := c.pushExactly(s, s.Exprs, 3)
	turn := c.forBody(s, s.Stmts, c.emit(s, instruction{op: opSkip}), max(3, len(s.Names)))
	c.emit(s, instruction{op: opIterate, a: state, x: int32(len(s.Names))})
	c.aim(c.emit(s, instruction{op: opNextResult, a: state}), turn)
}

// walk compiles a loop over ipairs or pairs, which needs no calls.
func (c *compiler) walk(s *ast.GenericForStmt, call *ast.FuncCallExpr, begin, next opcode) {
	state := c.push(call.Args[0])
	c.reserve(s, 1)
	turn := c.forBody(s, s.Stmts, c.emit(call, instruction{op: begin, a: state}), 2)
	c.aim(c.emit(s, instruction{op: next, a: state}), turn)
}
