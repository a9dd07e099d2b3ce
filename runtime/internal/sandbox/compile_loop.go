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
	c.aim(c.emit(s, instruction{op: opRepeat}), start)
	c.land(done...)
}

func (c *compiler) repeat(s *ast.RepeatStmt) {
	start := c.here()
	c.stmts(s.Stmts)
	done := c.jumpIf(s.Condition, true)
	c.aim(c.emit(s, instruction{op: opRepeat}), start)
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

func (c *compiler) genericFor(s *ast.GenericForStmt) {
	if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && len(s.Exprs) == 1 && len(s.Names) <= 2 && givesMany(call) && len(call.Args) == 1 {
		switch callee, _ := c.known(call.Func); callee {
		case c.box.library.ipairs:
			c.walk(s, call, opBeginList, opNextItem)
			return
		case c.box.library.pairs:
			c.walk(s, call, opBeginPairs, opNextPair)
			return
		}
	}
	state := c.pushExactly(s, s.Exprs, 3)
	turn := c.forBody(s, s.Stmts, c.emit(s, instruction{op: opJump}), max(3, len(s.Names)))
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
