package sandbox

import "github.com/yuin/gopher-lua/ast"

func (c *compiler) block(stmts []ast.Stmt) {
	free := c.free
	c.stmts(stmts)
	c.free = free
}

func (c *compiler) stmts(stmts []ast.Stmt) {
	// These may not run, so what follows them on their last line must report it too.
	defer func(line int) { c.lastLine = line }(c.lastLine)
	for _, stmt := range stmts {
		c.markStatement(stmt)
		if c.traced && countsAsLine(stmt, c.syntax) && stmt.Line() != c.lastLine {
			c.emit(stmt, instruction{op: opLine, x: int32(stmt.Line())})
			c.lastLine = stmt.Line()
		}
		if local, declares := stmt.(*ast.LocalAssignStmt); declares {
			c.local(local)
		} else {
			free := c.free
			c.stmt(stmt)
			c.free = free
		}
		if c.inspected {
			c.markStatement(stmt)
			c.emit(stmt, instruction{op: opLine, x: StatementDone})
		}
	}
}

func (c *compiler) markStatement(stmt ast.Stmt) {
	if c.inspected {
		c.routine.layout.statements = append(c.routine.layout.statements, statementAt{len(c.routine.code), stmt})
	}
}

func (c *compiler) stmt(stmt ast.Stmt) {
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
			c.assign(s.Lhs[0], s.Rhs[0])
		} else {
			c.assignSeveral(s)
		}
	case *ast.FuncDefStmt:
		c.assign(s.Name.Func, s.Func)
	case *ast.FuncCallStmt:
		c.call(s.Expr.(*ast.FuncCallExpr), opCall, 0)
	case *ast.DoBlockStmt:
		c.stmts(s.Stmts)
	case *ast.IfStmt:
		c.ifStmt(s)
	case *ast.WhileStmt:
		c.loop(func() { c.while(s) })
	case *ast.RepeatStmt:
		c.loop(func() { c.repeat(s) })
	case *ast.NumberForStmt:
		c.loop(func() { c.countingFor(s) })
	case *ast.GenericForStmt:
		c.loop(func() { c.genericFor(s) })
	case *ast.BreakStmt:
		c.breaks = append(c.breaks, c.emit(s, instruction{op: opJump}))
	case *ast.ReturnStmt:
		c.returnStmt(s)
	}
}

func (c *compiler) local(s *ast.LocalAssignStmt) {
	variables := c.chunk.declared[s]
	switch {
	case isLocalFunction(s):
		c.localFunction(s, variables[0])
	case len(s.Exprs) == len(variables):
		// None of the values can name these variables, so each is bound as it comes.
		for i, v := range variables {
			if k, known := c.known(s.Exprs[i]); known && !v.assigned {
				c.locations[v] = location{in: inCode, constant: k}
			} else {
				c.bind(s, variables[i:i+1], c.push(s.Exprs[i]))
			}
		}
	default:
		c.bind(s, variables, c.pushExactly(s, s.Exprs, len(variables)))
	}
}

// localFunction declares the variable first, so that the function can call itself.
func (c *compiler) localFunction(s *ast.LocalAssignStmt, v *variable) {
	own := c.reserve(s, 1)
	c.bind(s, []*variable{v}, own)
	if !v.isShared() {
		c.into(s.Exprs[0], own)
		return
	}
	c.emit(s, instruction{op: opSetCell, a: own, b: c.push(s.Exprs[0])})
	c.free--
}

func (c *compiler) ifStmt(s *ast.IfStmt) {
	otherwise := c.jumpIf(s.Condition, false)
	c.block(s.Then)
	if len(s.Else) == 0 {
		c.land(otherwise...)
		return
	}
	leave := opSkip
	if len(otherwise) == 0 {
		leave = opJump // no test was paid for
	}
	done := c.emit(s, instruction{op: leave})
	c.land(otherwise...)
	c.block(s.Else)
	c.land(done)
}

func (c *compiler) returnStmt(s *ast.ReturnStmt) {
	if c.results != nil {
		c.returnInline(s)
		return
	}
	if len(s.Exprs) == 1 && !givesMany(s.Exprs[0]) {
		c.returnOne(s, s.Exprs[0])
		return
	}
	if call := tailCallOf(s); call != nil && c.arithmeticCall(call) == opCall {
		if !c.inline(call, nil) {
			c.emit(s, instruction{op: opReturn, a: c.call(call, opTailCall, all), c: open})
		}
		return
	}
	first := uint8(c.free)
	c.emit(s, instruction{op: opReturn, a: first, c: c.pushAll(s.Exprs)})
}

// tailCallOf gives the call in `return f(x)`, and nil for any other return.
func tailCallOf(s *ast.ReturnStmt) *ast.FuncCallExpr {
	if len(s.Exprs) != 1 || !givesMany(s.Exprs[0]) {
		return nil
	}
	call, _ := s.Exprs[0].(*ast.FuncCallExpr)
	return call
}

func (c *compiler) returnOne(s ast.Stmt, e ast.Expr) {
	if isTest(e) {
		otherwise := c.jumpIf(e, false)
		c.emit(s, instruction{op: opReturnOne, k: True})
		c.land(otherwise...)
		c.emit(s, instruction{op: opReturnOne, k: False})
		return
	}
	r, k := c.operands(e)
	c.emit(s, instruction{op: opReturnOne, b: r[0], k: k})
}
