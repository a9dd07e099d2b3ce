package sandbox

import "github.com/yuin/gopher-lua/ast"

// itemsPerBatch is how many of a constructor's items wait in registers. It is Lua's
// own number, and decides which wins in `{"item", [1] = "key"}`.
const itemsPerBatch = 50

func (c *compiler) constructor(e *ast.TableExpr, to uint8) {
	keys := 0
	for _, field := range e.Fields {
		if field.Key != nil {
			keys++
		}
	}
	if keys == 0 && len(e.Fields) <= itemsPerBatch {
		first := uint8(c.free)
		c.emit(e, instruction{op: opList, a: to, b: first, c: c.pushAll(valuesOf(e.Fields))})
		return
	}
	c.emit(e, instruction{op: opList, a: to, x: int32(keys)})
	first, stored := c.free, 0
	flush := func(count uint8) {
		c.emit(e, instruction{op: opExtend, a: to, b: uint8(first), c: count, x: int32(stored)})
		stored, c.free = stored+c.free-first, first
	}
	for i, field := range e.Fields {
		if c.free-first == itemsPerBatch {
			flush(itemsPerBatch)
		}
		switch {
		case field.Key != nil:
			c.keyedField(field, to)
		case i == len(e.Fields)-1 && givesMany(field.Value):
			c.pushMany(field.Value, all)
			flush(open)
		default:
			c.push(field.Value)
		}
	}
	if c.free > first {
		flush(uint8(c.free - first))
	}
}

func valuesOf(fields []*ast.Field) (values []ast.Expr) {
	for _, field := range fields {
		values = append(values, field.Value)
	}
	return values
}

func (c *compiler) keyedField(field *ast.Field, table uint8) {
	free := c.free
	if name, named := c.knownName(field.Key); named {
		r, k := c.operands(field.Value)
		c.emit(field.Key, instruction{op: opSetField, a: table, b: r[0], x: name, k: k})
	} else {
		r, k := c.operands(field.Key, field.Value)
		c.emit(field.Key, instruction{op: opSetIndex, a: table, b: r[0], c: r[1], k: k})
	}
	c.free = free
}
