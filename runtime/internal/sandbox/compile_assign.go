package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (c *compiler) assign(target, value ast.Expr) {
	if field, isField := target.(*ast.AttrGetExpr); isField {
		if name, named := c.knownName(field.Key); named {
			r, k := c.operands(field.Object, value)
			c.emit(field, instruction{op: opSetField, a: r[0], b: r[1], x: name, k: k})
		} else {
			r, k := c.operands(field.Object, field.Key, value)
			c.emit(field, instruction{op: opSetIndex, a: r[0], b: r[1], c: r[2], k: k})
		}
		return
	}
	if own, inRegister := c.ownRegister(target); inRegister && writesLast(value) {
		c.into(value, own)
		return
	}
	c.store(target.(*ast.IdentExpr), c.push(value))
}

// writesLast tells whether e leaves its target alone until it has read all that it
// needs. `a = b and a` and `a = {a}` do not, and go through a temporary.
func writesLast(e ast.Expr) bool {
	switch e.(type) {
	case *ast.LogicalOpExpr, *ast.TableExpr:
		return isTest(e)
	}
	return true
}

// store assigns a register to a name.
func (c *compiler) store(target *ast.IdentExpr, from uint8) {
	switch v := c.chunk.variables[target]; {
	case v == nil:
		c.emit(target, instruction{op: opSetGlobal, b: from, x: c.name(target.Value)})
	case v.isShared():
		cell, k := c.cellOf(target, v)
		c.emit(target, instruction{op: opSetCell, a: cell, b: from, k: k})
	default:
		c.emit(target, instruction{op: opMove, a: uint8(c.locations[v].index), b: from})
	}
}

// assignSeveral works out every table, key and value, and then assigns from the right.
func (c *compiler) assignSeveral(s *ast.AssignStmt) {
	tables, keys, values := make([]location, len(s.Lhs)), make([]location, len(s.Lhs)), make([]location, len(s.Lhs))
	for i, target := range s.Lhs {
		if field, isField := target.(*ast.AttrGetExpr); isField {
			tables[i] = c.hold(field.Object, s.Lhs)
			keys[i] = c.hold(field.Key, s.Lhs)
		}
	}
	if len(s.Rhs) == len(s.Lhs) {
		for i, e := range s.Rhs {
			values[i] = c.hold(e, s.Lhs)
		}
	} else {
		first := c.pushExactly(s, s.Rhs, len(s.Lhs))
		for i := range values {
			values[i] = location{index: int(first) + i}
		}
	}
	if c.areDistinctLocals(s.Lhs) {
		// The order cannot matter, and from the left the moves may be joined.
		for i, target := range s.Lhs {
			own, _ := c.ownRegister(target)
			c.emit(target, instruction{op: opMove, a: own, b: uint8(values[i].index), k: values[i].constant})
		}
		return
	}
	free := c.free
	for i, target := range slices.Backward(s.Lhs) {
		name, isName := target.(*ast.IdentExpr)
		switch key := keys[i].constant; {
		case isName:
			c.store(name, c.inRegister(s, values[i]))
		case key.IsString():
			table := c.inRegister(s, tables[i])
			c.emit(target, instruction{op: opSetField, a: table, b: uint8(values[i].index), x: int32(key.Index()), k: values[i].constant})
		default:
			table, key := c.inRegister(s, tables[i]), c.inRegister(s, keys[i])
			c.emit(target, instruction{op: opSetIndex, a: table, b: key, c: uint8(values[i].index), k: values[i].constant})
		}
		c.free = free
	}
}

func (c *compiler) areDistinctLocals(targets []ast.Expr) bool {
	var seen [len(window{})]bool
	for _, target := range targets {
		own, inRegister := c.ownRegister(target)
		if !inRegister || seen[own] {
			return false
		}
		seen[own] = true
	}
	return true
}

// hold keeps e's value where assigning to some targets will not change it.
func (c *compiler) hold(e ast.Expr, targets []ast.Expr) location {
	if k, known := c.known(e); known {
		return location{in: inCode, constant: k}
	}
	own, inRegister := c.ownRegister(e)
	isOwn := func(target ast.Expr) bool {
		register, ok := c.ownRegister(target)
		return ok && register == own
	}
	if !inRegister || slices.ContainsFunc(targets, isOwn) {
		own = c.push(e)
	}
	return location{index: int(own)}
}

func (c *compiler) inRegister(s ast.Stmt, held location) uint8 {
	if held.in != inCode {
		return uint8(held.index)
	}
	register := c.reserve(s, 1)
	c.emit(s, instruction{op: opMove, a: register, k: held.constant})
	return register
}
