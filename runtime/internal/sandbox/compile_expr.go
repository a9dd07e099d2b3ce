package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

var arithmeticOps = map[string]opcode{"+": opAdd, "-": opSubtract, "*": opMultiply, "/": opDivide, "%": opModulo, "^": opPower}

// into compiles e so that its one value ends in a register.
func (c *compiler) into(e ast.Expr, to uint8) {
	if k, known := c.known(e); known {
		c.emit(e, instruction{op: opMove, a: to, k: k})
		return
	}
	free := c.free
	switch e := e.(type) {
	case *ast.IdentExpr:
		c.load(e, to, 0)
	case *ast.AttrGetExpr:
		if name, named := c.knownName(e.Key); named {
			r, k := c.operands(e.Object)
			c.emit(e, instruction{op: opField, a: to, b: r[0], x: name, k: k})
		} else {
			c.binary(e, opIndex, to, e.Object, e.Key)
		}
	case *ast.ArithmeticOpExpr:
		c.binary(e, arithmeticOps[e.Operator], to, e.Lhs, e.Rhs)
	case *ast.UnaryMinusOpExpr:
		c.operation(e, opNegate, to, e.Expr)
	case *ast.UnaryLenOpExpr:
		c.operation(e, opLength, to, e.Expr)
	case *ast.UnaryNotOpExpr:
		c.operation(e, opNot, to, e.Expr)
	case *ast.StringConcatOpExpr:
		parts := operandsOf(e)
		for _, part := range parts {
			c.push(part)
		}
		c.emit(e, instruction{op: opConcat, a: to, b: uint8(free), c: uint8(len(parts))})
	case *ast.RelationalOpExpr:
		c.truthInto(e, to)
	case *ast.LogicalOpExpr:
		c.logical(e, to)
	case *ast.TableExpr:
		c.constructor(e, to)
	case *ast.FunctionExpr:
		c.closure(e, to)
	case *ast.Comma3Expr:
		c.emit(e, instruction{op: opVarargs, a: to, x: 1})
	case *ast.FuncCallExpr:
		if op := c.arithmeticCall(e); op != opCall {
			c.operation(e, op, to, e.Args...)
		} else {
			c.emit(e, instruction{op: opMove, a: to, b: c.call(e, opCall, 1)})
		}
	}
	c.free = free
}

// push compiles e into a new register.
func (c *compiler) push(e ast.Expr) uint8 {
	if call, isCall := e.(*ast.FuncCallExpr); isCall && c.arithmeticCall(call) == opCall {
		return c.call(call, opCall, 1)
	}
	to := c.reserve(e, 1)
	c.into(e, to)
	return to
}

// givesMany tells whether e, at the end of a list, gives all its values.
func givesMany(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// pushMany pushes so many values, or all, of an expression that givesMany.
func (c *compiler) pushMany(e ast.Expr, count int) {
	if call, isCall := e.(*ast.FuncCallExpr); isCall {
		c.call(call, opCall, count)
	} else {
		c.emit(e, instruction{op: opVarargs, a: c.reserve(e, max(count, 0)), x: int32(count)})
	}
}

// pushAll pushes every value of a list, and returns their count or `open`.
func (c *compiler) pushAll(list []ast.Expr) uint8 {
	for i, e := range list {
		if i == len(list)-1 && givesMany(e) && !c.givesOne(e) {
			c.pushMany(e, all)
			return open
		}
		c.push(e)
	}
	return uint8(len(list))
}

// pushExactly pushes a list, cut or filled with nils to a count, and returns its first register.
func (c *compiler) pushExactly(origin ast.PositionHolder, list []ast.Expr, count int) uint8 {
	first := c.free
	for i, e := range list {
		if i == len(list)-1 && givesMany(e) && count > len(list) {
			c.pushMany(e, count-i)
		} else {
			c.push(e)
		}
	}
	if missing := first + count - c.free; missing > 0 {
		c.emit(origin, instruction{op: opNils, a: c.reserve(origin, missing), c: uint8(missing)})
	}
	c.free = first + count
	return uint8(first)
}

// ownRegister gives the register of a local that needs no fetching.
func (c *compiler) ownRegister(e ast.Expr) (uint8, bool) {
	name, _ := e.(*ast.IdentExpr)
	v := c.chunk.variables[name]
	if v == nil || v.isShared() || c.locations[v].in != inRegister {
		return 0, false
	}
	return uint8(c.locations[v].index), true
}

// operands gives up to three expressions a register each, for one instruction with
// the constant k. The last that is known gets register 0.
func (c *compiler) operands(list ...ast.Expr) (registers [3]uint8, k Value) {
	constant := -1
	for i, e := range slices.Backward(list) {
		if value, known := c.known(e); known {
			constant, k = i, value
			break
		}
	}
	for i, e := range list {
		own, inRegister := c.ownRegister(e)
		switch {
		case i == constant:
		case inRegister:
			registers[i] = own
		case c.isOwnCell(e):
			registers[i] = c.reserve(e, 1)
			c.load(e.(*ast.IdentExpr), registers[i], 1)
		default:
			registers[i] = c.push(e)
		}
	}
	return registers, k
}

// isOwnCell reports that e is a local of this function that a closure may assign.
func (c *compiler) isOwnCell(e ast.Expr) bool {
	name, _ := e.(*ast.IdentExpr)
	v := c.chunk.variables[name]
	return v != nil && v.isShared() && v.owner == c.syntax
}

// twoOperands is operands, but as in Lua `n + bump()` reads a local n after the call.
func (c *compiler) twoOperands(left, right ast.Expr) (x, y uint8, k Value) {
	if c.isOwnCell(left) {
		r, k := c.operands(right, left)
		return r[1], r[0], k
	}
	r, k := c.operands(left, right)
	return r[0], r[1], k
}

func (c *compiler) operation(e ast.Expr, op opcode, to uint8, parts ...ast.Expr) {
	r, k := c.operands(parts...)
	c.emit(e, instruction{op: op, a: to, b: r[0], c: r[1], k: k})
}

func (c *compiler) binary(e ast.Expr, op opcode, to uint8, left, right ast.Expr) {
	x, y, k := c.twoOperands(left, right)
	c.emit(e, instruction{op: op, a: to, b: x, c: y, k: k})
}

// load reads a name whose value is not known. A refund of 1 makes reading a cell
// free, where a plain local would have needed no instruction.
func (c *compiler) load(name *ast.IdentExpr, to, refund uint8) {
	switch v := c.chunk.variables[name]; {
	case v == nil:
		c.emit(name, instruction{op: opGlobal, a: to, x: c.name(c.chunk.global(name))})
	case c.locations[v].in == inClosure:
		c.emit(name, instruction{op: opCaptured, a: to, x: int32(c.locations[v].index)})
		if v.isShared() {
			c.emit(name, instruction{op: opGetCell, a: to, b: to, c: 1})
		}
	case v.isShared():
		c.emit(name, instruction{op: opGetCell, a: to, b: uint8(c.locations[v].index), c: refund})
	default:
		c.emit(name, instruction{op: opMove, a: to, b: uint8(c.locations[v].index)})
	}
}

// cellOf gives a shared variable's cell as an operand.
func (c *compiler) cellOf(name *ast.IdentExpr, v *variable) (register uint8, k Value) {
	at := c.locations[v]
	switch at.in {
	case inCode:
		return 0, at.constant
	case inClosure:
		register = c.reserve(name, 1)
		c.emit(name, instruction{op: opCaptured, a: register, x: int32(at.index)})
		return register, Nil
	}
	return uint8(at.index), Nil
}

// call pushes so many results of a call, or all, and returns the register of the first.
func (c *compiler) call(e *ast.FuncCallExpr, op opcode, results int) uint8 {
	first := uint8(c.free)
	if results != all && c.inline(e, &inlineResults{first: first, count: results}) {
		return first
	}
	i := instruction{op: op, a: first, x: int32(results)}
	callee, known := c.knownCallee(e)
	own, inRegister := c.ownRegister(e.Func)
	arguments := operandsOf(e)
	switch {
	case known:
		i.k = callee
		c.reserve(e, 1)
	case inRegister:
		i.b = own
		c.reserve(e, 1)
	case e.Func != nil:
		i.b = c.push(e.Func)
	default:
		r, k := c.operands(e.Receiver)
		c.free = int(first)
		c.emit(e, instruction{op: opMethod, a: c.reserve(e, 2), b: r[0], x: c.name(e.Method), k: k})
		i.b, arguments = first, e.Args
	}
	i.c = c.pushAll(arguments)
	if i.c != open {
		i.c = uint8(c.free) - first - 1
	}
	c.emit(e, i)
	c.free = int(first)
	c.reserve(e, max(results, 0))
	return first
}
