package sandbox

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) exprs(list []ast.Expr) []ast.Expr {
	for i, e := range list {
		list[i] = r.expr(e)
	}
	return list
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	line := expr.Line()
	r.descend(line)
	defer func() { r.depth-- }()
	switch e := expr.(type) {
	case *ast.StringExpr:
		r.word(line, e.Value)
	case *ast.NumberExpr:
		n, ok := parseNumber(e.Value)
		if !ok {
			r.fail(line, "%.40q is not a number", e.Value)
		}
		e.Value = strconv.FormatFloat(n, 'e', -1, 64) // gopher-lua reads 0010 as octal
		r.countConstant(line)
	case *ast.Comma3Expr:
		if !r.function.varargs {
			r.fail(line, "... is used in a function that does not take ...")
		}
	case *ast.IdentExpr:
		if r.resolve(e.Value) == nil {
			r.chunk.Globals = append(r.chunk.Globals, Use{Name: e.Value, Line: line})
			r.countConstant(line)
		}
	case *ast.AttrGetExpr:
		noteUse(&r.chunk.Members, r.global(e.Object), e.Key)
		r.operation(e, &e.Object, &e.Key)
	case *ast.FuncCallExpr:
		r.call(e)
	case *ast.FunctionExpr:
		r.functionBody(e, "")
	case *ast.TableExpr:
		return r.constructor(e)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = computed(r.expr(e.Lhs)), r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		r.operation(e, &e.Lhs, &e.Rhs)
		if e.Operator[0] == '>' { // compiled as < with the sides swapped
			names := r.sites[^e.Line()].values
			names[0], names[1] = names[1], names[0]
		}
	case *ast.ArithmeticOpExpr:
		r.operation(e, &e.Lhs, &e.Rhs)
		if e.Operator == "%" {
			return callGuard(e.Line(), moduloGuard, e.Lhs, justOne(e.Rhs))
		}
	case *ast.StringConcatOpExpr:
		var parts []ast.Expr
		for link := e; link != nil; link, _ = expr.(*ast.StringConcatOpExpr) {
			parts, expr = append(parts, link.Lhs), link.Rhs
		}
		parts = append(parts, justOne(expr))
		mark := r.mark(line, "", parts...)
		return callGuard(mark, concatGuard, r.exprs(parts)...)
	case *ast.UnaryMinusOpExpr:
		r.operation(e, &e.Expr)
	case *ast.UnaryLenOpExpr:
		r.operation(e, &e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	}
	return expr
}

// operation makes e a site and rewrites its operands.
func (r *rewriter) operation(e ast.Expr, parts ...*ast.Expr) {
	values := make([]ast.Expr, len(parts))
	for i, part := range parts {
		values[i] = *part
	}
	e.SetLine(r.mark(e.Line(), "", values...))
	for _, part := range parts {
		*part = r.expr(*part)
	}
}

func (r *rewriter) call(e *ast.FuncCallExpr) {
	line, callee := e.Line(), spellCallee(e, spellingDepth)
	if e.Func == nil {
		e.SetLine(r.mark(line, callee, append([]ast.Expr{e.Receiver}, e.Args...)...))
		r.word(line, e.Method)
		e.Receiver = r.expr(e.Receiver)
	} else {
		e.SetLine(r.mark(line, callee, e.Args...))
		if len(e.Args) > 0 {
			noteUse(&r.chunk.Calls, r.global(e.Func), e.Args[0])
		}
		e.Func = r.expr(e.Func)
	}
	r.exprs(e.Args)
}

func (r *rewriter) functionBody(e *ast.FunctionExpr, owner string) {
	if r.functions++; r.functions > maxFunctions {
		r.tooBig(e.Line())
	}
	r.function = &function{outer: r.function, owner: owner, varargs: e.ParList.HasVargs}
	r.scoped(func() {
		r.declare(e.ParList.Names...)
		r.stmts(e.Stmts)
	})
	r.function = r.function.outer
}

func (r *rewriter) constructor(e *ast.TableExpr) ast.Expr {
	line, items := e.Line(), 0
	if len(e.Fields) > maxItems {
		r.tooBig(line)
	}
	for _, field := range e.Fields {
		if field.Key == nil {
			field.Value = r.expr(field.Value)
			items++
			continue
		}
		keyLine := field.Key.Line()
		field.Key = r.expr(field.Key)
		if _, named := field.Key.(*ast.StringExpr); !named {
			field.Key = callGuard(keyLine, keyGuard, justOne(field.Key))
		}
		field.Value = justOne(r.expr(field.Value)) // else {1, x = f()} gains an item
	}
	if items < lua.FieldsPerFlush {
		return e
	}

	// Items are stored in batches, and a key or a call just after a full batch
	// spoils it. So number the items of a long list that has either.
	var tail ast.Expr
	if last := e.Fields[len(e.Fields)-1]; givesMany(last.Value) {
		tail, e.Fields = last.Value, e.Fields[:len(e.Fields)-1]
	} else if items == len(e.Fields) {
		return e
	}
	count := 0
	counted := func() ast.Expr {
		r.countConstant(line)
		return at(line, &ast.NumberExpr{Value: strconv.Itoa(count)})
	}
	for _, field := range e.Fields {
		if field.Key == nil {
			count++
			field.Key = counted()
		}
	}
	if tail == nil {
		return e
	}
	return callGuard(line, extendGuard, e, counted(), tail)
}

func (r *rewriter) condition(e ast.Expr) ast.Expr { return computed(r.expr(e)) }

// computed hides a constant that is tested. It would compile to a bare jump,
// which must not begin a loop.
func computed(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.NumberExpr, *ast.StringExpr:
		return callGuard(e.Line(), sameGuard, e)
	case *ast.UnaryNotOpExpr:
		e.Expr = computed(e.Expr)
	}
	return e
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

// justOne puts e in parentheses.
func justOne(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}
