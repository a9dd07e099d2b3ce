package sandbox

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Two more compilations let tools look into a running script. Traced code reports each line,
// for coverage (OnLine). Inspected code, for a debugger, also has nothing inlined or unrolled.
// Each call then has a frame, and each variable one place in it (Inspect).

// StatementDone is the line that inspected code reports after each statement.
const StatementDone = 0

// layout says where a routine keeps its variables, and which statement each instruction is of.
type layout struct {
	locations  map[*variable]location
	statements []statementAt // in the order of the code
}

type statementAt struct {
	pc   int
	stmt ast.Stmt
}

// Inspected is an Image's functions, compiled to be looked into. Any of its Boxes can run them.
type Inspected struct{ functions []function }

// Inspected compiles the functions anew each time.
func (image *Image) Inspected() *Inspected {
	return &Inspected{image.NewBox().recompiled(image.loaded, style{traced: true, inspected: true})}
}

// Inspect is OnLine for inspected code, which also reports StatementDone. onFault hears of
// an error while the calls that led to it still stand, and must not unwind. With nil
// code the Box runs as usual again.
func (b *Box) Inspect(code *Inspected, onLine func(file string, line int), onFault func(*problem.Error)) {
	b.OnLine(nil)
	if code != nil {
		copy(b.functions, code.functions)
	}
	b.onLine, b.onFault = onLine, onFault
}

// Apart runs f on fresh budgets, and then puts back those that were in use.
func (b *Box) Apart(f func()) {
	defer func(before budget) { b.budget = before }(b.budget)
	b.Refill()
	f()
}

// Height counts the running Lua functions.
func (b *Box) Height() int { return b.frame.height }

// Local is a variable, and what it holds.
type Local struct {
	Name  string
	Value Value
	// OfFile marks one that is declared at its file's top level.
	OfFile bool
}

// Entered gives the running function and its parameters' values, if it is at its first line.
func (b *Box) Entered() (fn Value, args []Value, isAtStart bool) {
	f := b.frame
	if f.routine.layout == nil || f.lines != 1 {
		return Nil, nil, false
	}
	for _, v := range f.routine.syntax.parameters {
		args = append(args, b.localOf(f, v).Value)
	}
	return tagFunction.Of(f.function), args, true
}

// Locals lists what a running function can name, by its place in Stack: the variables that
// it captures, and then its own in the order of their declaration. The last of a name counts.
func (b *Box) Locals(level int) (locals []Local) {
	f := b.frame
	for ; level > 0 && f.below != nil; level-- {
		f = f.below
	}
	r := f.routine
	if f.below == nil || r.layout == nil {
		return nil
	}
	var running ast.Stmt
	for _, at := range r.layout.statements {
		if at.pc < f.pc {
			running = at.stmt
		}
	}
	declared, _ := r.chunk.declaredBefore(running, r.syntax.body)
	for _, v := range slices.Concat(r.syntax.captures, r.syntax.parameters, declared) {
		locals = append(locals, b.localOf(f, v))
	}
	return locals
}

// declaredBefore lists the variables of a block that are in scope at a statement inside it.
func (c *Chunk) declaredBefore(target ast.Stmt, block []ast.Stmt) (inScope []*variable, found bool) {
	for _, stmt := range block {
		if stmt == target {
			return inScope, true
		}
		for _, inner := range blocksOf(stmt) {
			if deeper, found := c.declaredBefore(target, inner); found {
				return slices.Concat(inScope, c.declared[stmt], deeper), true
			}
		}
		if _, declares := stmt.(*ast.LocalAssignStmt); declares {
			inScope = append(inScope, c.declared[stmt]...)
		}
	}
	return nil, false
}

func blocksOf(stmt ast.Stmt) [][]ast.Stmt {
	switch s := stmt.(type) {
	case *ast.DoBlockStmt:
		return [][]ast.Stmt{s.Stmts}
	case *ast.IfStmt:
		return [][]ast.Stmt{s.Then, s.Else}
	case *ast.WhileStmt:
		return [][]ast.Stmt{s.Stmts}
	case *ast.RepeatStmt:
		return [][]ast.Stmt{s.Stmts}
	case *ast.NumberForStmt:
		return [][]ast.Stmt{s.Stmts}
	case *ast.GenericForStmt:
		return [][]ast.Stmt{s.Stmts}
	}
	return nil
}

func (b *Box) localOf(f *frame, v *variable) Local {
	at := f.routine.layout.locations[v]
	if at.in == inRegister {
		return b.local(v, f.registers[uint8(at.index)])
	}
	return b.local(v, b.functions[f.function].capturedAt(at))
}

func (f *function) capturedAt(at location) Value {
	if at.in == inCode {
		return at.constant
	}
	return f.captured[at.index]
}

func (b *Box) local(v *variable, held Value) Local {
	if held.Tag() == tagCell {
		held = b.cells[held.Index()]
	}
	return Local{Name: v.name, Value: held, OfFile: v.owner.outer == nil}
}

// FileLocals lists the top-level locals of a file. Only those that a function uses outlive the loading.
func (b *Box) FileLocals(file string) (locals []Local) {
	listed := map[*variable]bool{}
	for _, f := range b.image.loaded {
		if f.routine == nil || f.routine.chunk.File != file {
			continue
		}
		for i, v := range f.routine.syntax.captures {
			if v.owner.outer == nil && !listed[v] {
				listed[v], locals = true, append(locals, b.local(v, f.capturedAt(f.routine.outer[i])))
			}
		}
	}
	return locals
}

// OnLine calls f whenever a function reaches one of its Chunk's Lines. A nil f
// removes the hook. It holds for the functions that are called from now on, so
// set it before a script runs.
func (b *Box) OnLine(f func(file string, line int)) {
	switch {
	case b.image == nil || (f == nil) == (b.onLine == nil):
	case f == nil:
		copy(b.functions, b.image.functions)
	default:
		copy(b.functions, b.image.traced())
	}
	b.onLine = f
}

// ReportsLines tells whether OnLine has set a hook.
func (b *Box) ReportsLines() bool { return b.onLine != nil }
