package sandbox

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// operands is how the source spells the parts of one operation. A part that
// is not a plain name or a path of fields is "".
type operands struct {
	callee string   // for a call
	values []string // for a call, the receiver and the arguments
}

// runningOperands names the parts of the innermost Lua operation.
func (b *Box) runningOperands() operands {
	if f := b.luaFrame(); f != nil && f.Pc > 0 {
		r := routineOf(f.Fn.Proto)
		if names := r.chunk.operands[r.shared][f.Pc-1]; names != nil {
			return *names
		}
	}
	return operands{}
}

func (b *Box) calleeName() string { return cmp.Or(b.runningOperands().callee, "this function") }

func (b *Box) operandName(i int, unnamed string) string {
	if names := b.runningOperands().values; i < len(names) && names[i] != "" {
		return names[i]
	}
	return unnamed
}

// operandIs says, for example, "card.cost is nil".
func (b *Box) operandIs(i int, v lua.LValue) string {
	return b.operandName(i, "the value") + " is " + b.kind(v)
}

// kind names a value's type. A userdata goes by its metatable's __name.
func (b *Box) kind(v lua.LValue) string {
	if v == lua.LNil || v.Type() == lua.LTBool {
		return v.String()
	}
	name := v.Type().String()
	if own, ok := b.L.GetMetaField(v, "__name").(lua.LString); ok && own != "" {
		name = string(own)
	}
	if strings.Contains("aeio", name[:1]) {
		return "an " + name
	}
	return "a " + name
}

func (b *Box) fieldName(key lua.LValue) string {
	switch key := key.(type) {
	case lua.LString:
		return fmt.Sprintf("the field %.40q", string(key))
	case lua.LNumber:
		return "item " + formatNumber(float64(key))
	}
	return "a field"
}

// reword turns the error that gopher-lua is raising into one of ours.
func (b *Box) reword() *problem.Error {
	pos := b.Where()
	message := lua.LVAsString(b.L.Get(-1))
	message = strings.TrimSpace(strings.TrimPrefix(message, pos.String()+":"))
	if message == "stack overflow" || message == "registry overflow" {
		return problem.OverLimit(pos, "recursion", b.limits.Recursion, "calls go too deep, perhaps in a function that calls itself without end")
	}
	if f := *b.frame; f != nil && !f.Fn.IsG {
		message = cmp.Or(b.explainInstruction(f), message)
	}
	return problem.At(pos, "%s", message)
}

// explainInstruction says why the running instruction failed.
func (b *Box) explainInstruction(f *frame) string {
	i := f.running()
	is := func(n, index int) string { return b.operandIs(n, b.operand(f, index)) }
	switch i.op() {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		return "cannot read " + b.fieldName(b.operand(f, i.c())) + ": " + is(0, i.b())
	case lua.OP_SELF:
		return fmt.Sprintf("cannot call the method %.40q: %s", b.operand(f, i.c()).String(), is(0, i.b()))
	case lua.OP_CALL, lua.OP_TAILCALL:
		callee := b.runningOperands().callee
		message := "cannot call " + cmp.Or(callee, "this value") + ": it is " + b.kind(b.operand(f, i.a()))
		if reason := Explain(callee); reason != "" {
			message += "; " + reason
		} else if object, _, isMethod := strings.Cut(callee, ":"); isMethod && b.operand(f, i.a()+1).Type() == lua.LTString {
			message += ", since " + object + " is a string"
		}
		return message
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_POW:
		if _, ok := b.toNumber(b.operand(f, i.b())); ok {
			return "cannot do arithmetic: " + is(1, i.c())
		}
		return "cannot do arithmetic: " + is(0, i.b())
	case lua.OP_UNM:
		return "cannot do arithmetic: " + is(0, i.b())
	case lua.OP_LEN:
		return "cannot take a length with #: " + is(0, i.b())
	case lua.OP_LT, lua.OP_LE:
		side := func(n, index int) string {
			kind := b.kind(b.operand(f, index))
			if name := b.operandName(n, ""); name != "" {
				return name + " (" + kind + ")"
			}
			return kind
		}
		return "cannot compare " + side(0, i.b()) + " with " + side(1, i.c())
	case lua.OP_FORPREP, lua.OP_FORLOOP:
		for n := range 3 {
			if b.operand(f, i.a()+n).Type() != lua.LTNumber {
				return "a for loop counts with numbers, but " + is(n, i.a()+n)
			}
		}
	case lua.OP_TFORLOOP:
		return "cannot loop with for ... in: " + is(0, i.a()) + "; write ipairs(list) or pairs(table)"
	}
	return ""
}
