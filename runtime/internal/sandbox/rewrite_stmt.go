package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) block(stmts []ast.Stmt) []ast.Stmt {
	r.scoped(func() { r.stmts(stmts) })
	return stmts
}

func (r *rewriter) stmts(stmts []ast.Stmt) {
	for i, s := range stmts {
		r.descend(s.Line())
		stmts[i] = r.stmt(s)
		r.depth--
	}
}

func (r *rewriter) stmt(stmt ast.Stmt) ast.Stmt {
	line := stmt.Line()
	if r.function.outer != nil {
		r.statementLines[line] = true
	}
	switch s := stmt.(type) {
	case *ast.AssignStmt:
		return r.assignment(line, s.Lhs, s.Rhs)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(line, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(line, &ast.StringExpr{Value: s.Name.Method})})
			s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
		}
		return r.assignment(line, []ast.Expr{target}, []ast.Expr{s.Func})
	case *ast.LocalAssignStmt:
		r.localAssignment(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expr(s.Expr)
	case *ast.DoBlockStmt:
		r.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = r.condition(s.Condition)
		r.block(s.Then)
		if len(s.Else) == 1 && isElseIf(s.Else[0]) {
			r.countConstant(line) // a long chain is as slow to compile
			s.Else[0] = r.stmt(s.Else[0])
		} else {
			r.block(s.Else)
		}
	case *ast.WhileStmt:
		if _, forever := s.Condition.(*ast.TrueExpr); !forever {
			s.Condition = r.condition(s.Condition)
		}
		s.Stmts = r.loopBody(line, nil, s.Stmts, nil)
	case *ast.RepeatStmt:
		s.Stmts = r.loopBody(line, nil, s.Stmts, &s.Condition)
	case *ast.NumberForStmt:
		s.SetLine(r.mark(line, "", s.Init, s.Limit, s.Step))
		s.Init, s.Limit = r.expr(s.Init), r.expr(s.Limit)
		if s.Step != nil {
			s.Step = r.expr(s.Step)
		}
		s.Stmts = r.loopBody(line, []string{s.Name}, s.Stmts, nil)
	case *ast.GenericForStmt:
		return r.genericFor(s)
	case *ast.ReturnStmt:
		if len(s.Exprs) > 0 {
			noteUse(&r.chunk.Returns, r.function.owner, s.Exprs[0])
		}
		r.exprs(s.Exprs)
	case *ast.BreakStmt:
		if r.function.loop == nil {
			r.fail(line, "break is not inside a loop")
		}
		r.function.loop.breaks = true
	default:
		r.fail(line, "Lua 5.1 has no goto or labels; use if, break or return")
	}
	return stmt
}

// isElseIf relies on the parser giving a last line only to an if with an end of its own.
func isElseIf(s ast.Stmt) bool {
	_, isIf := s.(*ast.IfStmt)
	return isIf && s.LastLine() == 0
}

func (r *rewriter) localAssignment(s *ast.LocalAssignStmt) {
	if isLocalFunction := s.LastLine() != 0; isLocalFunction {
		r.declare(s.Names...)
		r.exprs(s.Exprs)
		return
	}
	r.exprs(s.Exprs)
	r.declare(s.Names...)
	if len(s.Exprs) == 1 {
		if _, ok := s.Exprs[0].(*ast.FunctionExpr); ok {
			// Else `local f = function` would see itself, as `local function f` does.
			s.Exprs = append(s.Exprs, at(s.Line(), &ast.NilExpr{}))
		}
	}
}

// assignment goes through temporaries wherever gopher-lua would overwrite a
// local that is still needed.
func (r *rewriter) assignment(line int, targets, values []ast.Expr) ast.Stmt {
	marks, owner := make([]int, len(targets)), ""
	for i, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			owner = r.global(field.Object)
			noteUse(&r.chunk.Sets, owner, field.Key)
			marks[i] = r.mark(field.Line(), "", field.Object)
			field.Object, field.Key = r.expr(field.Object), r.expr(field.Key)
		} else {
			r.checkAssignable(target.(*ast.IdentExpr))
		}
	}
	assign := func(i int, value ast.Expr) ast.Stmt {
		if field, ok := targets[i].(*ast.AttrGetExpr); ok {
			return at(line, &ast.FuncCallStmt{Expr: callGuard(marks[i], setGuard, field.Object, field.Key, value)})
		}
		return at(line, &ast.AssignStmt{Lhs: []ast.Expr{targets[i]}, Rhs: []ast.Expr{value}})
	}

	single := len(targets) == 1 && len(values) == 1
	if f, ok := values[0].(*ast.FunctionExpr); ok && single {
		r.functionBody(f, owner)
	} else {
		r.exprs(values)
	}
	if _, toField := targets[0].(*ast.AttrGetExpr); single && (toField || writesTargetLast(values[0])) {
		return assign(0, values[0])
	}

	var fields []*ast.AttrGetExpr
	var places []ast.Expr
	for _, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			fields, places = append(fields, field), append(places, field.Object, field.Key)
		}
	}
	keepPlaces, places := temporaries(line, "place", len(places), places)
	for i, field := range fields {
		field.Object, field.Key = places[2*i], places[2*i+1]
	}
	keepValues, values := temporaries(line, "value", len(targets), values)
	stmts := []ast.Stmt{keepPlaces, keepValues}
	for i, value := range slices.Backward(values) {
		stmts = append(stmts, assign(i, value))
	}
	return doBlock(line, stmts...)
}

// writesTargetLast tells whether e can be compiled straight into a local.
func writesTargetLast(e ast.Expr) bool {
	switch e.(type) {
	case *ast.LogicalOpExpr, *ast.TableExpr:
		return false
	case *ast.FuncCallExpr, *ast.Comma3Expr:
		return givesMany(e)
	}
	return true
}

func (r *rewriter) checkAssignable(target *ast.IdentExpr) {
	name, line := target.Value, target.Line()
	home, inFunction := r.resolve(name), r.function.outer != nil
	switch {
	case home == nil && inFunction:
		r.fail(line, "a function cannot assign the global %s; write `local %s` where it is first set, or keep it in a declared field", name, name)
	case home == nil:
		r.countConstant(line)
		r.chunk.Defines = append(r.chunk.Defines, Use{Name: name, Line: line})
	case home.outer == nil && inFunction:
		r.fail(line, "a function cannot assign %s, a local of the whole file, since it would outlive the move; %s", name, keepStateAdvice)
	}
}

// genericFor names the loop's three hidden values unless they come from a call
// like ipairs(x), since gopher-lua leaves some unset and overwrites others.
func (r *rewriter) genericFor(s *ast.GenericForStmt) ast.Stmt {
	line := s.Line()
	s.SetLine(r.mark(line, "", s.Exprs[0]))
	r.exprs(s.Exprs)
	s.Stmts = r.loopBody(line, s.Names, s.Stmts, nil)
	if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && len(s.Exprs) == 1 && givesMany(call) {
		if _, plain := call.Func.(*ast.IdentExpr); plain {
			return s
		}
	}
	keep, reads := temporaries(line, "loop", 3, s.Exprs)
	s.Exprs = reads
	return doBlock(line, keep, s)
}

// loopBody rewrites a loop's statements, and its `until` if it has one.
func (r *rewriter) loopBody(line int, names []string, body []ast.Stmt, until *ast.Expr) []ast.Stmt {
	mayStartWithJump := len(body) == 0
	if len(body) > 0 {
		switch body[0].(type) {
		case *ast.BreakStmt, *ast.DoBlockStmt, *ast.WhileStmt, *ast.RepeatStmt:
			mayStartWithJump = true
		}
	}
	this := &loop{outer: r.function.loop}
	r.function.loop = this
	r.scoped(func() {
		r.declare(names...)
		r.stmts(body)
		if until != nil {
			*until = r.condition(*until)
		}
	})
	r.function.loop = this.outer

	pad, reads := temporaries(line, "pad", 1, nil)
	switch {
	case this.breaks && this.captured:
		// A break closes upvalues only if a local of the loop's outermost block
		// is captured, so capture one, in a function that is never made.
		capture := at(line, &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: []ast.Stmt{at(line, &ast.ReturnStmt{Exprs: reads})}})
		keep, _ := temporaries(line, "capture", 1, []ast.Expr{capture})
		never := at(line, &ast.IfStmt{Condition: at(line, &ast.FalseExpr{}), Then: []ast.Stmt{keep}})
		return append([]ast.Stmt{pad, never}, body...)
	case mayStartWithJump:
		// A jump back to another jump is sent to the wrong place.
		return append([]ast.Stmt{pad}, body...)
	}
	return body
}
