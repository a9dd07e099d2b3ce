package sandbox

import (
	"bytes"
	"maps"
	"slices"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Use is one place where a file names a global.
type Use struct {
	Name, Member string
	Line         int
}

// Chunk is a parsed and checked file. It never changes, so goroutines may share it.
type Chunk struct {
	File string
	// Globals are the reads of globals.
	Globals []Use
	// Defines are the assignments to globals, all at the file's top level.
	Defines []Use
	// Members are the reads of global.member and global["member"].
	Members []Use
	// Sets are global.member = ... and function global.member().
	Sets []Use
	// Calls are the calls of a global whose first argument, Member, is a string literal.
	Calls []Use
	// Returns are each `return "literal", ...` of a function global.member():
	// Name is the global and Member the literal.
	Returns []Use
	// Words are the string literals and the field and method names, sorted, each once.
	Words []string
	// Lines are those that hold a statement inside a function, sorted.
	Lines []int
	// Functions are all that the file defines, in the order that they begin.
	Functions []*Function

	main      *Function
	functions map[*ast.FunctionExpr]*Function
	variables map[*ast.IdentExpr]*variable // a global has none
	declared  map[ast.Stmt][]*variable     // by `local` and `for`
	loopSizes map[ast.Stmt]int
	numbers   map[*ast.NumberExpr]float64
	aliases   map[string]string
}

// WithAliases returns the chunk with some of the globals that it reads going by other names.
func (c *Chunk) WithAliases(aliases map[string]string) *Chunk {
	aliased := *c
	aliased.aliases = aliases
	return &aliased
}

func (c *Chunk) global(name *ast.IdentExpr) string {
	if alias, found := c.aliases[name.Value]; found {
		return alias
	}
	return name.Value
}

// Function is a function as the file has it.
type Function struct {
	// Name is what it is assigned to, such as "steps.turn", or the call that it is
	// given to, such as `on("scoring", ...)`. It may be empty.
	Name                string
	FirstLine, LastLine int
	Parameters          []string
	Variadic            bool

	body       []ast.Stmt
	size       int  // in statements and expressions, with those of the functions inside
	givesOne   bool // each return has exactly one value
	hasInner   bool // another function is written inside it
	parameters []*variable
	captures   []*variable // the locals of enclosing functions that it, or one inside it, names
	outer      *Function   // nil for the file itself
}

// variable is one declared local.
type variable struct {
	name               string
	owner              *Function
	assigned, captured bool
}

// isShared reports that a variable needs a cell: a place on the heap that the function and
// its closures all refer to. Here n needs one, and the closure just copies step:
//
//	local n, step = 0, #list
//	local function count() n = n + step end
func (v *variable) isShared() bool { return v.assigned && v.captured }

const byteOrderMark = "\ufeff"

// Parse reads and checks a file. Its errors are *problem.Error.
func Parse(file string, source []byte, l limits.Limits) (chunk *Chunk, err error) {
	if len(source) > l.ScriptSize {
		return nil, problem.OverLimit(problem.Pos{File: file}, "script-size", l.ScriptSize, "the script has %d bytes", len(source))
	}
	source = bytes.TrimPrefix(source, []byte(byteOrderMark))
	tree, err := parse.Parse(bytes.NewReader(source), file)
	if err != nil {
		return nil, syntaxError(file, source, err)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *problem.Error:
			chunk, err = nil, cause
		default:
			panic(cause)
		}
	}()
	s := newSurvey(file, tree, l)
	s.block(tree)
	s.chunk.Words, s.chunk.Lines = slices.Sorted(maps.Keys(s.words)), slices.Sorted(maps.Keys(s.lines))
	return s.chunk, nil
}

func (c *Chunk) fail(line int, format string, args ...any) {
	panic(problem.At(problem.Pos{File: c.File, Line: line}, format, args...))
}

func (c *Chunk) tooBig(line int) {
	c.fail(line, "this function or file holds too many locals, values or functions; split it")
}
