package sandbox

import "github.com/yuin/gopher-lua/ast"

// known gives the value of an expression, if it is the same every time and has no
// effect. While loading that is little more than literals. After freezing it is
// also every global, and whatever lies in a frozen table or never changes in an object.
func (c *compiler) known(e ast.Expr) (Value, bool) {
	v := c.fold(e)
	if v == Nothing {
		return Nil, false
	}
	return v, true
}

// fold is known, with Nothing for what is not.
func (c *compiler) fold(e ast.Expr) Value {
	b := c.box
	switch e := e.(type) {
	case *ast.NilExpr:
		return Nil
	case *ast.TrueExpr:
		return True
	case *ast.FalseExpr:
		return False
	case *ast.NumberExpr:
		return Number(c.chunk.numbers[e])
	case *ast.StringExpr:
		return b.Intern(e.Value)
	case *ast.IdentExpr:
		return c.foldName(e)
	case *ast.AttrGetExpr:
		if object := c.fold(e.Object); object != Nothing {
			return c.foldField(object, c.fold(e.Key))
		}
	case *ast.UnaryLenOpExpr:
		if v := c.fold(e.Expr); v.IsTable() {
			return Int(b.table(v).length())
		}
	case *ast.UnaryMinusOpExpr:
		if v := c.fold(e.Expr); v.IsNumber() {
			return Number(-v.Float())
		}
	case *ast.UnaryNotOpExpr:
		if v := c.fold(e.Expr); v != Nothing {
			return Bool(!v.IsTrue())
		}
	case *ast.ArithmeticOpExpr:
		if y := c.fold(e.Rhs); y.IsNumber() {
			if x := c.fold(e.Lhs); x.IsNumber() {
				return Number(calculate(arithmeticOps[e.Operator], x.Float(), y.Float()))
			}
		}
	case *ast.LogicalOpExpr:
		left := c.fold(e.Lhs)
		if left == Nothing || left.IsTrue() == (e.Operator == "or") {
			return left
		}
		return c.fold(e.Rhs)
	}
	return Nothing
}

func (c *compiler) foldName(name *ast.IdentExpr) Value {
	b, v := c.box, c.chunk.variables[name]
	switch {
	case v == nil && b.frozen:
		return b.Get(b.globals, b.Intern(c.chunk.global(name)))
	case v == nil || c.locations[v].in != inCode:
		return Nothing
	case v.isShared():
		return b.cells[c.locations[v].constant.Index()]
	}
	return c.locations[v].constant
}

// foldField relies on every table that is known being frozen.
func (c *compiler) foldField(object, key Value) Value {
	switch {
	case key == Nothing || key == Nil:
	case object.IsTable():
		return c.box.Get(object, key)
	case object.IsObject():
		return c.box.Member(object.Tag(), key).fixed(object.Index())
	}
	return Nothing
}

// knownName gives a key that is a known string, as an instruction's x.
func (c *compiler) knownName(key ast.Expr) (int32, bool) {
	name := c.fold(key)
	return int32(name.Index()), name.IsString()
}

func (c *compiler) knownCallee(call *ast.FuncCallExpr) (Value, bool) {
	if call.Func != nil {
		return c.known(call.Func)
	}
	method := c.foldField(c.fold(call.Receiver), c.box.Intern(call.Method))
	return method, method != Nothing
}

// arithmeticCall gives the instruction that does the work of a call, or opCall if there is none.
func (c *compiler) arithmeticCall(call *ast.FuncCallExpr) opcode {
	count := len(call.Args)
	if call.Func == nil || count == 0 || count > 2 {
		return opCall
	}
	op, library := opCall, &c.box.library
	switch callee := c.fold(call.Func); {
	case callee == library.min && count == 2:
		op = opMin
	case callee == library.max && count == 2:
		op = opMax
	case callee == library.floor && count == 1:
		return opFloor // which takes no notice of further values
	}
	if last := call.Args[count-1]; op != opCall && givesMany(last) && !c.givesOne(last) {
		return opCall
	}
	return op
}

// givesOne reports that e is a call that is known to have one result.
func (c *compiler) givesOne(e ast.Expr) bool {
	call, isCall := e.(*ast.FuncCallExpr)
	if !isCall {
		return false
	}
	if callee, _ := c.knownCallee(call); callee.IsFunction() && c.box.functions[callee.Index()].routine != nil {
		return c.box.functions[callee.Index()].routine.syntax.givesOne
	}
	return c.arithmeticCall(call) != opCall
}
