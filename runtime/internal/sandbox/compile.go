package sandbox

import (
	"bytes"
	"errors"
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Use is one place where a file names a global.
type Use struct {
	Name, Member string
	Line         int
}

// Chunk is a compiled file. It never changes, so goroutines may share it.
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

	proto    *lua.FunctionProto
	operands map[*lua.FunctionProto][]*operands // for each instruction
	assigned map[*lua.FunctionProto][]bool      // for each upvalue
}

// Compile checks and compiles a file. Its errors are *problem.Error.
func Compile(file string, source []byte, l limits.Limits) (chunk *Chunk, err error) {
	if len(source) > l.ScriptSize {
		return nil, problem.OverLimit(problem.Pos{File: file}, "script-size", l.ScriptSize, "the script has %d bytes", len(source))
	}
	source = bytes.TrimPrefix(source, []byte("\ufeff"))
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
			chunk, err = nil, problem.At(problem.Pos{File: file}, "the script cannot be compiled: %v", cause)
		}
	}()
	r := newRewriter(file, l)
	c := r.chunk
	if c.proto, err = lua.Compile(r.block(tree), file); err != nil {
		line := 0
		if failure := (*lua.CompileError)(nil); errors.As(err, &failure) {
			line = r.realLine(failure.Line)
		}
		r.tooBig(line)
	}
	r.finish(c.proto)
	c.Words = slices.Sorted(maps.Keys(r.words))
	slices.Sort(c.Lines)
	return c, nil
}

// finish puts the guards and the real lines into a compiled function.
func (r *rewriter) finish(proto *lua.FunctionProto) {
	if len(proto.DbgUpvalues) > math.MaxUint8 {
		r.tooBig(proto.LineDefined)
	}
	proto.IsVarArg &^= lua.VarArgNeedsArg // Lua 5.0's table of arguments, which no budget would see
	for i, constant := range proto.Constants {
		if name, ok := constant.(lua.LString); ok && guards[guard(name)] != nil {
			proto.Constants[i] = guards[guard(name)]
		}
	}
	c := r.chunk
	names, lines := make([]*operands, len(proto.Code)), make([]int, len(proto.Code))
	for pc, mark := range proto.DbgSourcePositions {
		if mark < 0 {
			names[pc] = &r.sites[^mark].operands
		}
		lines[pc] = r.realLine(mark)
		if proto != c.proto && r.statementLines[lines[pc]] {
			c.Lines = append(c.Lines, lines[pc])
			delete(r.statementLines, lines[pc])
		}
	}
	proto.Code, proto.DbgSourcePositions = slices.Clone(proto.Code), lines // the compiler leaves 12 KB of slack
	for _, inner := range proto.FunctionPrototypes {
		r.finish(inner)
	}
	c.operands[proto] = names
	c.assigned[proto] = assignedUpvalues(proto, c.assigned)
}
