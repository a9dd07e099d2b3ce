package sandbox

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// These word an error in the script's own names, which they take from the syntax of the running instruction.

// callee is the name of the function that the running instruction calls, or "".
func (b *Box) callee() string {
	if call, isCall := b.frame.origin().node.(*ast.FuncCallExpr); isCall {
		return spellCallee(call, spellingDepth)
	}
	return ""
}

func (b *Box) calleeName() string { return cmp.Or(b.callee(), "this function") }

func (b *Box) operandName(i int, unnamed string) string {
	if operands := operandsOf(b.frame.origin().node); i < len(operands) {
		return cmp.Or(spell(operands[i]), unnamed)
	}
	return unnamed
}

// operandIs says, for example, "card.cost is nil".
func (b *Box) operandIs(i int, v Value) string {
	return b.operandName(i, "the value") + " is " + b.Kind(v)
}

// Kind names a value's type, as in "a table", or is the value if that is nil, true or false.
func (b *Box) Kind(v Value) string {
	switch {
	case v == Nil || v.IsBool():
		return b.Text(v)
	case v.IsObject():
		return b.classOf(v).Noun
	}
	return "a " + v.Type()
}

func (b *Box) fieldName(key Value) string {
	switch {
	case key.IsString():
		return fmt.Sprintf("the field %.40q", b.String(key))
	case key.IsNumber():
		return "item " + formatNumber(key.Float())
	}
	return "a field"
}

func (b *Box) failReading(object, key Value) {
	if call, isMethod := b.frame.origin().node.(*ast.FuncCallExpr); isMethod && call.Func == nil {
		b.Fail("cannot call the method %.40q: %s", call.Method, b.operandIs(0, object))
	}
	b.Fail("cannot read %s: %s", b.fieldName(key), b.operandIs(0, object))
}

func (b *Box) failCalling(v Value) {
	f, callee := b.frame, b.callee()
	message := "cannot call " + cmp.Or(callee, "this value") + ": it is " + b.Kind(v)
	if reason := Explain(callee); reason != "" {
		message += "; " + reason
	} else if object, _, isMethod := strings.Cut(callee, ":"); isMethod && f.registers[f.routine.code[f.pc-1].a+1].IsString() {
		message += ", since " + object + " is a string"
	}
	b.Fail("%s", message)
}

// failComparing is given the sides of `a > b` as those of `b < a`.
func (b *Box) failComparing(x, y Value) {
	left, right := 0, 1
	if e, ok := b.frame.origin().node.(*ast.RelationalOpExpr); ok && e.Operator[0] == '>' {
		left, right = 1, 0
	}
	side := func(n int, v Value) string {
		if name := b.operandName(n, ""); name != "" {
			return name + " (" + b.Kind(v) + ")"
		}
		return b.Kind(v)
	}
	b.Fail("cannot compare %s with %s", side(left, x), side(right, y))
}

func (b *Box) failArgument(n int, want string, given Value) {
	b.Fail("%s needs %s as argument %d, but %s", b.calleeName(), want, n, b.operandIs(n-1, given))
}

func (b *Box) failChangingFrozenLocal() {
	name, _ := b.frame.origin().node.(ast.Expr)
	b.Fail("cannot change %s, which was made while the scripts were loading; %s", spell(name), keepStateAdvice)
}
