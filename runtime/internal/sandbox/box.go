package sandbox

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// ErrUnwound is what Protect returns after Unwind.
var ErrUnwound = errors.New("the script was unwound")

// Box is one interpreter. It serves one goroutine at a time. Whatever runs a
// script or makes a value may raise an error, and belongs inside Protect.
type Box struct {
	budget
	callStack
	heap
	// Host is for the host's own functions to find their state by.
	Host any
	setting

	image   *Image // nil while loading
	onLine  func(file string, line int)
	onFault func(*problem.Error)
}

// setting is what loading settles. After that it never changes, and Boxes share what it points to.
type setting struct {
	classes     [tagCount]Class
	members     []*namesakes // by the index of the name's string
	limits      limits.Limits
	stringIndex map[string]Value
	globals     Value
	library     builtIns
	nilKeys     map[Value]string

	frozen   bool
	frozenAt Mark
}

// New makes an interpreter for loading scripts. It has the allowed globals and full budgets.
func New(l limits.Limits) *Box {
	b := &Box{setting: setting{limits: l, stringIndex: make(map[string]Value, 512), nilKeys: map[Value]string{}}}
	b.initStack()
	b.Unmetered(b.openLibraries)
	return b
}

// Unmetered lets the host define things for scripts at no cost to their budgets, which it refills.
func (b *Box) Unmetered(define func()) {
	own := b.limits
	b.limits.Instructions, b.limits.Memory = 1<<30, 1<<30
	defer func() {
		b.limits, b.granted, b.fuel = own, b.Work(), 0
		b.Refill()
	}()
	b.Refill()
	define()
}

// Globals is the table of the globals.
func (b *Box) Globals() Value { return b.globals }

// RefuseNilKey makes it an error, with this message, to read t[nil].
func (b *Box) RefuseNilKey(t Value, message string) { b.nilKeys[t] = message }

// Run runs a file and returns its first result. It may nest.
func (b *Box) Run(c *Chunk) Value {
	if b.frozen && len(c.Defines) > 0 {
		use := c.Defines[0]
		b.FailWith(problem.At(problem.Pos{File: c.File, Line: use.Line}, "cannot define the global %s after loading", use.Name))
	}
	return b.Call(b.addFunction(function{routine: b.compile(c, c.main, nil, style{traced: b.onLine != nil})}))
}

// Protect calls f. It returns ErrUnwound after Unwind, the context's error once that
// is done, and a *problem.Error for a Lua error or a limit. The calls are then as they
// were before, and the Box can be used again. It may nest.
//
// For any other panic it returns a *problem.Internal, and the Box must be thrown away.
func (b *Box) Protect(f func()) (err error) {
	caller, depth, args, top := b.frame, b.frame.depth, b.args, b.top
	finished := false
	defer func() {
		if finished {
			return
		}
		switch cause := recover().(type) {
		case nil: // runtime.Goexit
		case unwinding:
			err = ErrUnwound
		case cancelled:
			err = cause.err
		case *problem.Error:
			err = b.located(cause)
		default:
			err = &problem.Internal{Cause: cause, GoStack: string(debug.Stack())}
		}
		b.frame, caller.depth, b.args, b.top = caller, depth, args, top
	}()
	f()
	finished = true
	return nil
}

type unwinding struct{}

type cancelled struct{ err error }

// Unwind leaves the innermost Protect, which returns ErrUnwound.
func (b *Box) Unwind() { panic(unwinding{}) }

// Fail raises an error at the innermost Lua line.
func (b *Box) Fail(format string, args ...any) {
	b.FailWith(&problem.Error{Message: fmt.Sprintf(format, args...)})
}

// FailWith raises a prepared error. Protect returns a copy of it, with the call
// stack, and with the innermost Lua line if it has no position.
func (b *Box) FailWith(err *problem.Error) { panic(err) }

func (b *Box) located(err *problem.Error) *problem.Error {
	if err.Stack() != nil {
		return err
	}
	placed := problem.WithStack(err, b.Stack())
	if pos := b.Where(); placed.File == "" {
		placed.File = pos.File
		if placed.Line == 0 {
			placed.Line = pos.Line
		}
	}
	if b.onFault != nil {
		b.onFault(placed)
	}
	return placed
}

// Where returns the innermost Lua line, or nothing if no Lua is running.
func (b *Box) Where() problem.Pos {
	if b.frame.below == nil {
		return problem.Pos{}
	}
	at := b.frame.origin()
	return problem.Pos{File: at.chunk.File, Line: at.node.Line()}
}

// Stack lists the running Lua functions, innermost first. Of a long chain of tail
// calls it has the first keptTailCalls and the last.
func (b *Box) Stack() (stack []problem.Frame) {
	for f := b.frame; f.below != nil; f = f.below {
		for at := f.origin(); at.site != nil; at = at.call {
			stack = append(stack, problem.Frame{File: at.chunk.File, Line: at.node.Line(), Function: at.syntax.Name})
		}
	}
	return stack
}
