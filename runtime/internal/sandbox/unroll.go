package sandbox

import (
	"math"

	"github.com/yuin/gopher-lua/ast"
)

// A short loop over what is frozen is written out turn by turn. Its variables are then
// known in each turn, so in `for _, player in ipairs(players)` even player.hand is a constant.

const (
	maxUnrolledTurns = 8
	maxUnrolledSize  = 160 // statements and expressions, of all the turns
)

// unroll compiles a for loop without looping, if it can.
func (c *compiler) unroll(s ast.Stmt, body []ast.Stmt) bool {
	turns, known := c.turnsOf(s)
	size := c.chunk.loopSizes[s] * len(turns)
	if !known || !c.mayGrow() || size > maxUnrolledSize {
		return false
	}
	for _, v := range c.chunk.declared[s] {
		if v.assigned {
			return false
		}
	}
	c.grow(size)
	for _, values := range turns {
		for i, v := range c.chunk.declared[s] {
			c.locations[v] = location{in: inCode, constant: values[min(i, len(values)-1)]}
		}
		c.block(body)
	}
	return true
}

// turnsOf gives the values of a loop's variables in each turn. The last is for any further variable.
func (c *compiler) turnsOf(s ast.Stmt) (turns [][3]Value, known bool) {
	switch s := s.(type) {
	case *ast.NumberForStmt:
		first, last := c.fold(s.Init).Float(), c.fold(s.Limit).Float()
		if s.Step != nil || first != math.Trunc(first) || math.Abs(first) > maxCount || !(last-first < maxUnrolledTurns) {
			return nil, false
		}
		for n := first - 1 + 1; n <= last; n++ { // as opCount would, which turns -0 into 0
			turns = append(turns, [3]Value{Number(n)})
		}
		return turns, true
	case *ast.GenericForStmt:
		call, walker := c.walkOf(s)
		if walker != c.box.library.ipairs || !c.fold(call.Args[0]).IsTable() {
			return nil, false
		}
		for n, item := range c.box.Items(c.fold(call.Args[0])) {
			if item == Nil {
				break
			}
			if n == maxUnrolledTurns {
				return nil, false
			}
			turns = append(turns, [3]Value{Int(n + 1), item})
		}
	}
	return turns, true
}
