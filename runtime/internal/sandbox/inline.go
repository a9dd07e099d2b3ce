package sandbox

import "github.com/yuin/gopher-lua/ast"

// A call of a small frozen function is replaced by that function's statements, since
// scripts are made of helpers that do less work than a call does. With
//
//	local function is_empty(cell) return #cell == 0 end
//
// `is_empty(here)` compiles as `#here == 0`. Each instruction's origin names the
// calls that it stands for, so an error has the same stack either way.
//
// A function with another inside it is never inlined. Each copy would compile the inner
// one anew, and without end if that calls the outer.

const (
	maxInlinedSize  = 48 // statements and expressions
	maxInlinedDepth = 3
	// These are the sizes that one routine, and all of an Image, may gain by inlining and unrolling.
	maxRoutineGrowth = 400
	maxImageGrowth   = 200_000
)

func (c *compiler) mayGrow() bool {
	return c.imageGrowth != nil && *c.imageGrowth <= maxImageGrowth && c.growth <= maxRoutineGrowth
}

func (c *compiler) grow(size int) {
	c.growth += size
	*c.imageGrowth += size
}

// inlineResults is where an inlined function leaves its results.
type inlineResults struct {
	first uint8
	count int
	done  []jump
}

// inline compiles a call in place, if it can. Its results are pushed, or with nil
// results they are returned.
func (c *compiler) inline(e *ast.FuncCallExpr, results *inlineResults) bool {
	callee, can := c.inlinable(e)
	if !can {
		return false
	}
	if results != nil {
		c.reserve(e, results.count)
	}
	free, r := c.free, callee.routine
	inner := newBody(&site{syntax: r.syntax, chunk: r.chunk, call: origin{e, c.site}, depth: c.depth}, withConstants(r.outer, callee.captured))
	if results != nil {
		inner.results, inner.depth = results, c.depth+1
	}
	for i, arg := range operandsOf(e) {
		if i < len(r.syntax.parameters) {
			inner.locations[r.syntax.parameters[i]] = c.argument(arg, r.syntax.parameters[i])
		} else {
			c.push(arg)
		}
	}
	for _, v := range r.syntax.parameters[min(len(operandsOf(e)), r.parameters):] {
		inner.locations[v] = c.argument(noArgument, v)
	}
	outer := c.body
	c.body = inner
	c.grow(r.syntax.size)
	c.stmts(r.syntax.body)
	if !endsInReturn(r.syntax.body) {
		end := new(ast.ReturnStmt)
		end.SetLine(r.syntax.LastLine)
		c.returnStmt(end)
	}
	if results != nil {
		c.endInline(results.done)
	}
	c.body, c.free, c.lastLine = outer, free, 0
	return true
}

var noArgument = new(ast.NilExpr)

func (c *compiler) inlinable(e *ast.FuncCallExpr) (callee function, can bool) {
	fn, _ := c.knownCallee(e)
	if !fn.IsFunction() || !c.mayGrow() {
		return callee, false
	}
	callee = c.box.functions[fn.Index()]
	r, args := callee.routine, operandsOf(e)
	if r == nil || r.variadic || r.syntax.hasInner || r.syntax.size > maxInlinedSize {
		return callee, false
	}
	depth := 0
	for s := c.site; s != nil; s = s.call.site {
		depth++
		if s.syntax == r.syntax || depth > maxInlinedDepth {
			return callee, false
		}
	}
	if last := len(args) - 1; last >= 0 && len(args) < r.parameters && givesMany(args[last]) && !c.givesOne(args[last]) {
		return callee, false
	}
	return callee, true
}

// argument gives a parameter its value. One that is never assigned needs no copy.
func (c *compiler) argument(arg ast.Expr, parameter *variable) location {
	if k, known := c.known(arg); known && !parameter.assigned {
		return location{in: inCode, constant: k}
	}
	if own, inRegister := c.ownRegister(arg); inRegister && !parameter.assigned {
		return location{index: int(own)}
	}
	return location{index: int(c.push(arg))}
}

// returnInline is `return` in an inlined function that is not the routine's last call.
func (c *compiler) returnInline(s *ast.ReturnStmt) {
	results := c.results
	if tailCallOf(s) != nil {
		// Had the function been called, it would have given up its place in the stack here.
		own, left := c.site, *c.site
		left.depth--
		c.site = &left
		defer func() { c.site = own }()
	}
	if results.count > 1 {
		values := c.pushExactly(s, s.Exprs, results.count)
		for n := range uint8(results.count) {
			c.emit(s, instruction{op: opMove, a: results.first + n, b: values + n})
		}
	} else {
		c.firstInto(s, results)
	}
	results.done = append(results.done, c.emit(s, instruction{op: opSkip}))
}

// firstInto keeps one value of a return, or none, and works out the others only for their effects.
func (c *compiler) firstInto(s *ast.ReturnStmt, results *inlineResults) {
	if results.count == 1 && len(s.Exprs) == 0 {
		c.emit(s, instruction{op: opMove, a: results.first, k: Nil})
	}
	for i, e := range s.Exprs {
		if i < results.count {
			c.into(e, results.first)
		} else {
			c.operands(e)
		}
	}
}

// endInline lands the returns. The last one needs no jump.
func (c *compiler) endInline(returns []jump) {
	if r := c.routine; c.label < len(r.code) {
		r.code, r.origins, returns = r.code[:len(r.code)-1], r.origins[:len(r.code)-1], returns[:len(returns)-1]
	}
	c.land(returns...)
}
