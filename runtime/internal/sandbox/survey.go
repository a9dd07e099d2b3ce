package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// These keep the work of compiling in proportion to a file's size.
const (
	maxLocals    = 200  // in scope in one function
	maxLiterals  = 8000 // and names of globals, in one function
	maxFunctions = 5000 // in one file
)

const keepStateAdvice = "keep what changes in a declared field, or in a local of the running function"

// survey makes one pass over a syntax tree. It finds the variable behind each name,
// refuses what scripts may not do, and notes how globals are used.
type survey struct {
	chunk   *Chunk
	nesting int // the limit
	depth   int
	nodes   int // so far
	inside

	scope    map[string][]*variable // for each name, innermost last
	declared []string
	words    map[string]bool
	lines    map[int]bool
}

// inside is what the survey knows of the function that it is in.
type inside struct {
	function *Function
	table    string // the global of `function global.member()`
	loops    int
	literals int
	locals   int
}

func newSurvey(file string, tree []ast.Stmt, l limits.Limits) *survey {
	main := &Function{Variadic: true, body: tree}
	return &survey{
		chunk: &Chunk{
			File: file, main: main, functions: map[*ast.FunctionExpr]*Function{}, variables: map[*ast.IdentExpr]*variable{},
			declared: map[ast.Stmt][]*variable{}, loopSizes: map[ast.Stmt]int{}, numbers: map[*ast.NumberExpr]float64{},
		},
		nesting: l.Nesting, inside: inside{function: main},
		scope: map[string][]*variable{}, words: map[string]bool{}, lines: map[int]bool{},
	}
}

func (s *survey) descend(line int) {
	s.depth++
	s.nodes++
	if s.depth > s.nesting {
		panic(problem.OverLimit(problem.Pos{File: s.chunk.File, Line: line}, "nesting", s.nesting, "the code is nested too deeply"))
	}
}

func (s *survey) countLiteral(line int) {
	s.literals++
	if s.literals > maxLiterals {
		s.chunk.tooBig(line)
	}
}

func (s *survey) declare(line int, names ...string) (variables []*variable) {
	for _, name := range names {
		v := &variable{name: name, owner: s.function}
		variables, s.scope[name] = append(variables, v), append(s.scope[name], v)
	}
	s.declared, s.locals = append(s.declared, names...), s.locals+len(names)
	if s.locals > maxLocals {
		s.chunk.tooBig(line)
	}
	return variables
}

// scoped forgets the locals that f declares.
func (s *survey) scoped(f func()) {
	before, locals := len(s.declared), s.locals
	f()
	for _, name := range s.declared[before:] {
		s.scope[name] = s.scope[name][:len(s.scope[name])-1]
	}
	s.declared, s.locals = s.declared[:before], locals
}

// resolve returns the variable that a name stands for, or nil for a global.
func (s *survey) resolve(name *ast.IdentExpr) *variable {
	shadows := s.scope[name.Value]
	if len(shadows) == 0 {
		return nil
	}
	v := shadows[len(shadows)-1]
	s.chunk.variables[name] = v
	for f := s.function; f != v.owner && !slices.Contains(f.captures, v); f = f.outer {
		f.captures, v.captured = append(f.captures, v), true
	}
	return v
}

// global returns the name of the global that e is, or "".
func (s *survey) global(e ast.Expr) string {
	if name, ok := e.(*ast.IdentExpr); ok && len(s.scope[name.Value]) == 0 {
		return name.Value
	}
	return ""
}

// noteUse adds to uses if both the global and the literal are there.
func noteUse(uses *[]Use, global string, literal ast.Expr) {
	if text, ok := literal.(*ast.StringExpr); ok && global != "" {
		*uses = append(*uses, Use{Name: global, Member: text.Value, Line: text.Line()})
	}
}

func (s *survey) block(stmts []ast.Stmt) { s.scoped(func() { s.stmts(stmts) }) }

func (s *survey) stmts(stmts []ast.Stmt) {
	for _, stmt := range stmts {
		s.descend(stmt.Line())
		s.stmt(stmt)
		s.depth--
	}
}

// countsAsLine leaves out the statements that only open a block.
func countsAsLine(stmt ast.Stmt, in *Function) bool {
	switch stmt.(type) {
	case *ast.DoBlockStmt, *ast.RepeatStmt:
		return false
	}
	return in.outer != nil
}

func (s *survey) stmt(stmt ast.Stmt) {
	line := stmt.Line()
	if countsAsLine(stmt, s.function) {
		s.lines[line] = true
	}
	switch stmt := stmt.(type) {
	case *ast.AssignStmt:
		s.assignment(stmt.Lhs, stmt.Rhs)
	case *ast.FuncDefStmt:
		spellOutMethod(stmt)
		s.assignment([]ast.Expr{stmt.Name.Func}, []ast.Expr{stmt.Func})
	case *ast.LocalAssignStmt:
		s.localAssignment(stmt)
	case *ast.FuncCallStmt:
		s.expr(stmt.Expr)
	case *ast.DoBlockStmt:
		s.block(stmt.Stmts)
	case *ast.IfStmt:
		s.expr(stmt.Condition)
		s.block(stmt.Then)
		if len(stmt.Else) == 1 && isElseIf(stmt.Else[0]) {
			s.countLiteral(line) // since it adds nothing to the depth
			s.stmt(stmt.Else[0])
		} else {
			s.block(stmt.Else)
		}
	case *ast.WhileStmt:
		s.expr(stmt.Condition)
		s.loop(stmt, nil, stmt.Stmts, nil)
	case *ast.RepeatStmt:
		s.loop(stmt, nil, stmt.Stmts, stmt.Condition)
	case *ast.NumberForStmt:
		s.exprs(stmt.Init, stmt.Limit, stmt.Step)
		s.loop(stmt, []string{stmt.Name}, stmt.Stmts, nil)
	case *ast.GenericForStmt:
		s.exprs(stmt.Exprs...)
		s.loop(stmt, stmt.Names, stmt.Stmts, nil)
	case *ast.ReturnStmt:
		if len(stmt.Exprs) > 0 {
			noteUse(&s.chunk.Returns, s.table, stmt.Exprs[0])
		}
		s.function.givesOne = s.function.givesOne && len(stmt.Exprs) == 1 && !givesMany(stmt.Exprs[0])
		s.exprs(stmt.Exprs...)
	case *ast.BreakStmt:
		if s.loops == 0 {
			s.chunk.fail(line, "break is not inside a loop")
		}
	default:
		s.chunk.fail(line, "Lua 5.1 has no goto or labels; use if, break or return")
	}
}

// spellOutMethod turns `function t:m(x)` into `function t.m(self, x)`.
func spellOutMethod(stmt *ast.FuncDefStmt) {
	if stmt.Name.Func != nil {
		return
	}
	key := &ast.StringExpr{Value: stmt.Name.Method}
	stmt.Name.Func = &ast.AttrGetExpr{Object: stmt.Name.Receiver, Key: key}
	key.SetLine(stmt.Line())
	stmt.Name.Func.SetLine(stmt.Line())
	stmt.Func.ParList.Names = slices.Insert(stmt.Func.ParList.Names, 0, "self")
}

// The parser gives a last line only to a statement with an `end` of its own. These two rely on that.

func isElseIf(stmt ast.Stmt) bool {
	_, isIf := stmt.(*ast.IfStmt)
	return isIf && stmt.LastLine() == 0
}

func isLocalFunction(stmt *ast.LocalAssignStmt) bool { return stmt.LastLine() != 0 }

func (s *survey) loop(stmt ast.Stmt, names []string, body []ast.Stmt, until ast.Expr) {
	s.loops++
	nodes := s.nodes
	s.scoped(func() {
		s.chunk.declared[stmt] = s.declare(stmt.Line(), names...)
		s.stmts(body)
		s.exprs(until)
	})
	s.chunk.loopSizes[stmt] = s.nodes - nodes
	s.loops--
}

func (s *survey) localAssignment(stmt *ast.LocalAssignStmt) {
	if isLocalFunction(stmt) {
		s.chunk.declared[stmt] = s.declare(stmt.Line(), stmt.Names...)
		s.exprs(stmt.Exprs...)
	} else {
		s.exprs(stmt.Exprs...)
		s.chunk.declared[stmt] = s.declare(stmt.Line(), stmt.Names...)
	}
	for i := range min(len(stmt.Names), len(stmt.Exprs)) {
		s.nameFunction(stmt.Exprs[i], func() string { return stmt.Names[i] })
	}
}

func (s *survey) assignment(targets, values []ast.Expr) {
	table := ""
	for _, target := range targets {
		if field, ok := target.(*ast.AttrGetExpr); ok {
			table = s.global(field.Object)
			noteUse(&s.chunk.Sets, table, field.Key)
			s.exprs(field.Object, field.Key)
		} else {
			s.assignName(target.(*ast.IdentExpr))
		}
	}
	if f, ok := values[0].(*ast.FunctionExpr); ok && len(targets) == 1 && len(values) == 1 {
		s.functionBody(f, table)
	} else {
		s.exprs(values...)
	}
	for i := range min(len(targets), len(values)) {
		s.nameFunction(values[i], func() string { return spell(targets[i]) })
	}
}

func (s *survey) assignName(target *ast.IdentExpr) {
	name, line := target.Value, target.Line()
	v, inFunction := s.resolve(target), s.function.outer != nil
	switch {
	case v == nil && inFunction:
		s.chunk.fail(line, "a function cannot assign the global %s; write `local %s` where it is first set, or keep it in a declared field", name, name)
	case v == nil:
		s.countLiteral(line)
		s.chunk.Defines = append(s.chunk.Defines, Use{Name: name, Line: line})
	case v.owner.outer == nil && inFunction:
		s.chunk.fail(line, "a function cannot assign %s, a local of the whole file, since it would outlive the move; %s", name, keepStateAdvice)
	default:
		v.assigned = true
	}
}

// nameFunction names e, if it is a function.
func (s *survey) nameFunction(e ast.Expr, name func() string) {
	if f, ok := e.(*ast.FunctionExpr); ok {
		s.chunk.functions[f].Name = name()
	}
}

// exprs skips those that are nil.
func (s *survey) exprs(list ...ast.Expr) {
	for _, e := range list {
		if e != nil {
			s.expr(e)
		}
	}
}

func (s *survey) expr(e ast.Expr) {
	line := e.Line()
	s.descend(line)
	switch e := e.(type) {
	case *ast.StringExpr:
		s.words[e.Value] = true
		s.countLiteral(line)
	case *ast.NumberExpr:
		n, ok := parseNumber(e.Value)
		if !ok {
			s.chunk.fail(line, "%.40q is not a number", e.Value)
		}
		s.chunk.numbers[e] = n
		s.countLiteral(line)
	case *ast.Comma3Expr:
		if !s.function.Variadic {
			s.chunk.fail(line, "... is used in a function that does not take ...")
		}
	case *ast.IdentExpr:
		if s.resolve(e) == nil {
			s.chunk.Globals = append(s.chunk.Globals, Use{Name: e.Value, Line: line})
			s.countLiteral(line)
		}
	case *ast.AttrGetExpr:
		noteUse(&s.chunk.Members, s.global(e.Object), e.Key)
		s.exprs(e.Object, e.Key)
	case *ast.FuncCallExpr:
		s.call(e)
	case *ast.FunctionExpr:
		s.functionBody(e, "")
	case *ast.TableExpr:
		for _, field := range e.Fields {
			s.exprs(field.Key, field.Value)
			if key, named := field.Key.(*ast.StringExpr); named {
				s.nameFunction(field.Value, func() string { return clipped(key.Value) })
			}
		}
	default:
		s.exprs(operandsOf(e)...)
	}
	s.depth--
}

func (s *survey) call(e *ast.FuncCallExpr) {
	if e.Func == nil {
		s.words[e.Method] = true
		s.countLiteral(e.Line())
	} else if len(e.Args) > 0 {
		noteUse(&s.chunk.Calls, s.global(e.Func), e.Args[0])
	}
	s.exprs(e.Func, e.Receiver)
	for i, arg := range e.Args {
		s.expr(arg)
		s.nameFunction(arg, func() string { return spellCallUpTo(e, i) })
	}
}

func (s *survey) functionBody(e *ast.FunctionExpr, table string) {
	if len(s.chunk.Functions) == maxFunctions {
		s.chunk.tooBig(e.Line())
	}
	f := &Function{
		FirstLine: e.Line(), LastLine: e.LastLine(), Parameters: e.ParList.Names, Variadic: e.ParList.HasVargs,
		body: e.Stmts, outer: s.function, givesOne: endsInReturn(e.Stmts),
	}
	s.chunk.functions[e], s.chunk.Functions = f, append(s.chunk.Functions, f)
	s.function.hasInner = true
	outer, nodes := s.inside, s.nodes
	s.inside = inside{function: f, table: table}
	s.scoped(func() {
		f.parameters = s.declare(e.Line(), f.Parameters...)
		s.stmts(f.body)
	})
	s.inside, f.size = outer, s.nodes-nodes
}

func endsInReturn(stmts []ast.Stmt) bool {
	if len(stmts) == 0 {
		return false
	}
	_, is := stmts[len(stmts)-1].(*ast.ReturnStmt)
	return is
}
