package sandbox

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// gopher-lua's compiler takes time in the square of a function's constants,
// miscounts very long constructors, and takes 18 KB for each function.
const (
	maxConstants = 8000
	maxItems     = 8000
	maxFunctions = 5000
)

// rewriter makes one pass over a syntax tree. It notes how globals are used,
// routes writes through guards, and replaces each construct that gopher-lua
// miscompiles by an equal one that it gets right.
type rewriter struct {
	chunk          *Chunk
	nesting        int // the limit
	depth          int
	functions      int
	function       *function
	locals         map[string][]local // for each name, innermost last
	declared       []string
	sites          []site
	words          map[string]bool
	statementLines map[int]bool
}

type function struct {
	outer     *function // nil for the file
	owner     string    // the global of `function global.member()`
	varargs   bool
	constants int
	loop      *loop
}

type local struct {
	function *function
	loop     *loop
}

type loop struct {
	outer            *loop
	breaks, captured bool
}

// site is an operation that can fail. The compiler carries nothing but a line
// from a node to its instructions, so the node's line is set to the complement
// of the site's index, and put right afterwards.
type site struct {
	line int
	operands
}

func newRewriter(file string, l limits.Limits) *rewriter {
	return &rewriter{
		chunk: &Chunk{
			File:     file,
			operands: map[*lua.FunctionProto][]*operands{},
			assigned: map[*lua.FunctionProto][]bool{},
		},
		nesting:        l.Nesting,
		function:       &function{varargs: true},
		locals:         map[string][]local{},
		words:          map[string]bool{},
		statementLines: map[int]bool{},
	}
}

func (r *rewriter) pos(line int) problem.Pos { return problem.Pos{File: r.chunk.File, Line: line} }

func (r *rewriter) fail(line int, format string, args ...any) {
	panic(problem.At(r.pos(line), format, args...))
}

func (r *rewriter) tooBig(line int) {
	r.fail(line, "this function or file holds too many locals, values or functions; split it")
}

func (r *rewriter) descend(line int) {
	if r.depth++; r.depth > r.nesting {
		panic(problem.OverLimit(r.pos(line), "nesting", r.nesting, "the code is nested too deeply"))
	}
}

func (r *rewriter) countConstant(line int) {
	if r.function.constants++; r.function.constants > maxConstants {
		r.tooBig(line)
	}
}

func (r *rewriter) word(line int, text string) {
	if guards[guard(text)] != nil {
		r.fail(line, "the string %q is reserved", text)
	}
	r.words[text] = true
	r.countConstant(line)
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.locals[name] = append(r.locals[name], local{r.function, r.function.loop})
	}
	r.declared = append(r.declared, names...)
}

// scoped forgets the locals that f declares.
func (r *rewriter) scoped(f func()) {
	before := len(r.declared)
	f()
	for _, name := range r.declared[before:] {
		r.locals[name] = r.locals[name][:len(r.locals[name])-1]
	}
	r.declared = r.declared[:before]
}

// resolve returns the function that declares a name, or nil for a global.
func (r *rewriter) resolve(name string) *function {
	shadows := r.locals[name]
	if len(shadows) == 0 {
		return nil
	}
	found := shadows[len(shadows)-1]
	if found.function != r.function && found.loop != nil {
		found.loop.captured = true
	}
	return found.function
}

// global returns the name of the global that e is, or "".
func (r *rewriter) global(e ast.Expr) string {
	if name, ok := e.(*ast.IdentExpr); ok && r.resolve(name.Value) == nil {
		return name.Value
	}
	return ""
}

// noteUse adds to uses if both the global and the literal are there.
func noteUse(uses *[]Use, global string, literal ast.Expr) {
	if s, ok := literal.(*ast.StringExpr); ok && global != "" {
		*uses = append(*uses, Use{Name: global, Member: s.Value, Line: s.Line()})
	}
}

// mark makes a site, and returns what stands for its line.
func (r *rewriter) mark(line int, callee string, values ...ast.Expr) int {
	names := make([]string, len(values))
	for i, v := range values {
		names[i] = spell(v, spellingDepth)
	}
	r.sites = append(r.sites, site{line, operands{callee, names}})
	return ^(len(r.sites) - 1)
}

func (r *rewriter) realLine(mark int) int {
	if mark < 0 {
		return r.sites[^mark].line
	}
	return mark
}

const spellingDepth = 4

// spell writes a name or a short path, such as hand[i].cost, and else "".
func spell(e ast.Expr, depth int) string {
	if depth == 0 {
		return ""
	}
	switch e := e.(type) {
	case *ast.IdentExpr:
		return fmt.Sprintf("%.60s", e.Value)
	case *ast.FuncCallExpr:
		if callee := spellCallee(e, depth-1); callee != "" {
			return callee + "(...)"
		}
	case *ast.AttrGetExpr:
		object := spell(e.Object, depth-1)
		if object == "" {
			return ""
		}
		switch key := e.Key.(type) {
		case *ast.StringExpr:
			return fmt.Sprintf("%s.%.60s", object, key.Value)
		case *ast.NumberExpr:
			return fmt.Sprintf("%s[%.20s]", object, key.Value)
		case *ast.IdentExpr:
			return fmt.Sprintf("%s[%.60s]", object, key.Value)
		}
		return object + "[...]"
	}
	return ""
}

func spellCallee(call *ast.FuncCallExpr, depth int) string {
	if call.Func != nil {
		return spell(call.Func, depth)
	}
	if receiver := spell(call.Receiver, depth); receiver != "" {
		return fmt.Sprintf("%s:%.60s", receiver, call.Method)
	}
	return fmt.Sprintf("%.60s", call.Method)
}

func at[Node ast.PositionHolder](line int, node Node) Node {
	node.SetLine(line)
	return node
}

func callGuard(line int, g guard, args ...ast.Expr) *ast.FuncCallExpr {
	return at(line, &ast.FuncCallExpr{Func: at(line, &ast.StringExpr{Value: string(g)}), Args: args, AdjustRet: true})
}

// temporaries makes locals whose names no script can spell.
func temporaries(line int, purpose string, count int, values []ast.Expr) (ast.Stmt, []ast.Expr) {
	names, reads := make([]string, count), make([]ast.Expr, count)
	for i := range names {
		names[i] = fmt.Sprintf("(%s %d)", purpose, i)
		reads[i] = at(line, &ast.IdentExpr{Value: names[i]})
	}
	return at(line, &ast.LocalAssignStmt{Names: names, Exprs: values}), reads
}

func doBlock(line int, stmts ...ast.Stmt) ast.Stmt { return at(line, &ast.DoBlockStmt{Stmts: stmts}) }
