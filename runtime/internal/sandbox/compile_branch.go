package sandbox

import "github.com/yuin/gopher-lua/ast"

// jumpIf compiles a test that jumps if e's truth is the one given, and else goes on.
// The caller says where the jumps land.
func (c *compiler) jumpIf(e ast.Expr, truth bool) []jump {
	if k, known := c.known(e); known {
		if k.IsTrue() != truth {
			return nil
		}
		return []jump{c.emit(e, instruction{op: opJump})}
	}
	defer func(free int) { c.free = free }(c.free)
	switch e := e.(type) {
	case *ast.UnaryNotOpExpr:
		return c.jumpIf(e.Expr, !truth)
	case *ast.RelationalOpExpr:
		return []jump{c.comparison(e, truth)}
	case *ast.LogicalOpExpr:
		decisive := e.Operator == "or" // the truth of the left side that settles it
		settled := c.jumpIf(e.Lhs, decisive)
		jumps := c.jumpIf(e.Rhs, truth)
		if decisive == truth {
			return append(settled, jumps...)
		}
		c.land(settled...)
		return jumps
	}
	r, _ := c.operands(e)
	return []jump{c.jumpIfRegister(e, r[0], truth)}
}

func (c *compiler) jumpIfRegister(e ast.Expr, register uint8, truth bool) jump {
	if truth {
		return c.emit(e, instruction{op: opIfTrue, a: register})
	}
	return c.emit(e, instruction{op: opIfFalse, a: register})
}

func (c *compiler) comparison(e *ast.RelationalOpExpr, truth bool) jump {
	var i instruction
	i.a, i.b, i.k = c.twoOperands(e.Lhs, e.Rhs)
	switch e.Operator {
	case "==", "~=":
		i.op, truth = opEqual, truth == (e.Operator == "==")
		// Only 0 and NaN are equal in another way than by their bits.
		if n := i.k.Float(); (i.a == 0 || i.b == 0) && (!i.k.IsNumber() || n < 0 || n > 0) {
			i.op = opSame
		}
	case "<", ">":
		i.op = opLess
	default:
		i.op = opLessOrEqual
	}
	if e.Operator[0] == '>' {
		i.a, i.b = i.b, i.a
	}
	if truth {
		i.c = 1
	}
	return c.emit(e, i)
}

// isTest reports that e is true or false, whatever its operands.
func isTest(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		return true
	case *ast.LogicalOpExpr:
		return isTest(e.Rhs) && isTest(e.Lhs)
	}
	return false
}

// either sets a register to k where some jumps land, and else compiles otherwise.
func (c *compiler) either(e ast.Expr, jumps []jump, to uint8, k Value, otherwise func()) {
	otherwise()
	done := c.emit(e, instruction{op: opSkip})
	c.land(jumps...)
	c.emit(e, instruction{op: opMove, a: to, k: k})
	c.land(done)
}

// truthInto compiles an expression that isTest for its value.
func (c *compiler) truthInto(e ast.Expr, to uint8) {
	c.either(e, c.jumpIf(e, false), to, False, func() { c.emit(e, instruction{op: opMove, a: to, k: True}) })
}

// logical compiles `and` or `or` for its value.
func (c *compiler) logical(e *ast.LogicalOpExpr, to uint8) {
	if isTest(e) {
		c.truthInto(e, to)
		return
	}
	decisive := e.Operator == "or"
	if isTest(e.Lhs) {
		c.either(e, c.jumpIf(e.Lhs, decisive), to, Bool(decisive), func() { c.into(e.Rhs, to) })
		return
	}
	left := e.Lhs
	var failed []jump
	if both, ok := left.(*ast.LogicalOpExpr); ok && decisive && both.Operator == "and" {
		// In `test and a or b` the test's own value is never the result.
		failed, left = c.jumpIf(both.Lhs, false), both.Rhs
	}
	c.into(left, to)
	done := c.jumpIfRegister(e, to, decisive)
	c.land(failed...)
	c.into(e.Rhs, to)
	c.land(done)
}
