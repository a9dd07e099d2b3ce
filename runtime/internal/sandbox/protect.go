package sandbox

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// ErrUnwound is what Protect returns after Unwind.
var ErrUnwound = errors.New("the script was unwound")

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
