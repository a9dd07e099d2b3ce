package problem

import (
	"fmt"
	"runtime"
	"slices"
	"sync"
	"weak"
)

// Frame is one call in a script's call stack.
type Frame struct {
	// File and Line say where the function had got to.
	File string `json:"file"`
	Line int    `json:"line"`
	// Function is the name under which it was defined, such as "steps.turn", if it has one.
	Function string `json:"function,omitempty"`
}

func (f Frame) String() string {
	if f.Function == "" {
		return Pos{f.File, f.Line}.String()
	}
	return Pos{f.File, f.Line}.String() + ": in " + f.Function
}

// stacks holds call stacks by weak.Pointer[Error]. They are no field of Error,
// since hosts compare errors by value and write them as literals.
var stacks sync.Map

// Stack lists the script's calls that were running, innermost first. It is empty
// unless the fault arose in a running script, and a copy of the error has none.
func (e *Error) Stack() []Frame {
	found, _ := stacks.Load(weak.Make(e))
	stack, _ := found.([]Frame)
	return slices.Clone(stack)
}

// WithStack returns a copy of an error that has a call stack. It is no method,
// since hosts see Error's methods.
func WithStack(err *Error, stack []Frame) *Error {
	traced := new(*err)
	if len(stack) > 0 {
		key := weak.Make(traced)
		stacks.Store(key, stack)
		runtime.AddCleanup(traced, func(key weak.Pointer[Error]) { stacks.Delete(key) }, key)
	}
	return traced
}

// Internal is a panic in Go while a script was running. It is no fault of the
// user's files, so it must never become a verdict, a finding or a failed try.
type Internal struct {
	// Cause is the value of the panic.
	Cause any
	// GoStack is the goroutine's stack at the panic.
	GoStack string
}

func (e *Internal) Error() string {
	return fmt.Sprintf("internal error, which is no fault of the game or the record: %v\n%s", e.Cause, e.GoStack)
}
