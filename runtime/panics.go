package runtime

import (
	"fmt"
	"runtime/debug"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// PanicError is a panic in a host's own [Policy], [Chance] or [Config.Print].
type PanicError struct {
	// In is "Policy", "Chance" or "Print".
	In string
	// Value is what was given to panic, and Stack says where.
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("the host's %s panicked: %v", e.In, e.Value) }

// Is lets the runtime tell a host's panic from a fault in a game.
func (e *PanicError) Is(target error) bool { return target == engine.ErrHostPanic }

// InternalError is a panic in Grimoire's own code while a script ran. It is no fault
// of the game or the record. Its fields are Cause and GoStack.
type InternalError = problem.Internal

// Frame is one call in the stack that a [FileError]'s method Stack returns. Its
// fields are File, Line and Function.
type Frame = problem.Frame

// catchPanic is deferred, so that the sandbox does not blame the running script.
func catchPanic(in string, err *error) {
	if value := recover(); value != nil {
		*err = &PanicError{In: in, Value: value, Stack: debug.Stack()}
	}
}
