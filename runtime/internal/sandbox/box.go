// Package sandbox runs untrusted Lua 5.1 on gopher-lua: correctly, repeatably,
// within budgets, and with nothing left to change once loading is over. It
// knows nothing of games.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// ErrUnwound is what Protect returns after Unwind.
var ErrUnwound = errors.New("the script was unwound")

// Box is one interpreter. It serves one goroutine at a time.
type Box struct {
	// L is the interpreter. Use it inside Protect, and leave its context, its
	// Panic hook and PCall alone, and give it code only through Run. It knows no
	// __eq. pairs visits keys in the order that they were set, so never fill a
	// table by ranging over a Go map.
	L *lua.LState

	instructions int // left in the budget
	memory       int // left in the budget
	inspectBelow int // with fewer instructions left, each one is inspected
	insides
	work    int64
	context context.Context

	limits     limits.Limits
	assignment *lua.LFunction // the guard, which loop cannot name without a cycle

	frozen          bool
	frozenWithMeta  map[*lua.LTable]bool
	frozenFunctions map[*lua.LFunction]bool
	frozenUpvalues  map[*lua.Upvalue]bool // only those that some code assigns

	onLine   func(file string, line int)
	lastLine problem.Pos
}

// New makes an interpreter that has the allowed globals and full budgets.
func New(l limits.Limits) *Box {
	const registersPerCall = 256
	L := lua.NewState(lua.Options{
		SkipOpenLibs:     true,
		CallStackSize:    l.Recursion,
		RegistrySize:     2 * registersPerCall,
		RegistryGrowStep: 8 * registersPerCall,
		RegistryMaxSize:  l.Recursion*registersPerCall + 2*maxValues,
	})
	b := &Box{L: L, limits: l, assignment: guards[setGuard], insides: insidesOf(L)}
	L.G.MainThread, L.G.CurrentThread = L, L
	L.Panic = func(*lua.LState) { b.FailWith(b.reword()) }
	L.SetContext(&carrier{context.Background(), b})
	*b.keepUpvalues, *b.mainLoop = true, b.loop
	b.openLibraries()
	b.Refill()
	return b
}

// carrier lets a function that all Boxes share find the one that called it.
type carrier struct {
	context.Context
	box *Box
}

func boxOf(L *lua.LState) *Box { return L.Context().(*carrier).box }

// Run runs a file and returns its first result. Call it inside Protect. It may
// nest.
func (b *Box) Run(c *Chunk) lua.LValue {
	if b.frozen && len(c.Defines) > 0 {
		use := c.Defines[0]
		b.FailWith(problem.At(problem.Pos{File: c.File, Line: use.Line}, "cannot define the global %s after loading", use.Name))
	}
	return b.call(b.L.NewFunctionFromProto(newRoutine(c, c.proto)))
}

// call returns the first result of a function.
func (b *Box) call(function lua.LValue, args ...lua.LValue) lua.LValue {
	b.Push(function)
	b.Call(b.push(args...), 1)
	return b.Pop()
}

// Protect calls f. It returns ErrUnwound after Unwind, and a *problem.Error
// for a Lua error, a limit or a Go panic; the Lua stack is then as it was
// before, and the Box can be used again. It may nest.
func (b *Box) Protect(f func()) (err error) {
	caller, top := *b.frame, b.registers.top
	finished := false
	defer func() {
		if finished {
			return
		}
		switch cause := recover().(type) {
		case nil: // runtime.Goexit
		case unwinding:
			err = ErrUnwound
		case overdrawn:
			err = b.traced(b.overBudget())
		case cancelled:
			err = b.context.Err()
		case *problem.Error:
			err = b.traced(b.located(cause))
		default:
			err = &problem.Internal{Cause: cause, GoStack: string(debug.Stack())}
		}
		b.rewind(caller, top)
	}()
	f()
	finished = true
	return nil
}

type unwinding struct{}

type cancelled struct{}

// Watch makes scripts poll a context, or none for nil. Once it is done, Protect returns its error.
func (b *Box) Watch(ctx context.Context) { b.context = ctx }

func (b *Box) poll() {
	if b.context != nil && b.context.Err() != nil {
		panic(cancelled{})
	}
}

// Work counts the instructions ever spent, charges included.
func (b *Box) Work() int64 { return b.work + int64(b.limits.Instructions-b.instructions) }

func (b *Box) traced(err *problem.Error) *problem.Error {
	if err.Stack() != nil {
		return err
	}
	var stack []problem.Frame
	for _, pos := range b.Stack() {
		stack = append(stack, problem.Frame{File: pos.File, Line: pos.Line})
	}
	return problem.WithStack(err, stack)
}

// Unwind leaves the innermost Protect, which returns ErrUnwound.
func (b *Box) Unwind() { panic(unwinding{}) }

// Fail raises an error at the innermost Lua line.
func (b *Box) Fail(format string, args ...any) {
	b.FailWith(&problem.Error{Message: fmt.Sprintf(format, args...)})
}

// FailWith raises a prepared error. One that has no position is copied and
// given the innermost Lua line.
func (b *Box) FailWith(err *problem.Error) { panic(err) }

func (b *Box) located(err *problem.Error) *problem.Error {
	if err.File != "" {
		return err
	}
	placed, pos := *err, b.Where()
	placed.File = pos.File
	if placed.Line == 0 {
		placed.Line = pos.Line
	}
	return &placed
}

// Where returns the innermost Lua line, or nothing if no Lua is running.
func (b *Box) Where() problem.Pos {
	if f := b.luaFrame(); f != nil {
		return f.pos()
	}
	return problem.Pos{}
}

// Stack returns the line of each running Lua function, innermost first. A
// function that ended in a tail call to another is no longer running.
func (b *Box) Stack() []problem.Pos {
	var stack []problem.Pos
	for f := *b.frame; f != nil; f = f.Parent {
		if !f.Fn.IsG {
			stack = append(stack, f.pos())
		}
	}
	return stack
}

func (f *frame) pos() problem.Pos {
	return problem.Pos{File: f.Fn.Proto.SourceName, Line: f.line()}
}
