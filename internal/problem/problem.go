// Package problem is the one error type for faults in users' files.
package problem

import (
	"fmt"
	"strconv"
)

// Pos is a line of a user's file. A zero Line means the file as a whole.
type Pos struct {
	File string
	Line int
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// Error is a fault in a game, a variant, a script or a record.
type Error struct {
	// File and Line say where the fault is. Either may be zero.
	File string
	Line int
	// Message gives the cause and, where it can, the mend.
	Message string
	// Step is the Lua step that was running, if one was.
	Step string
	// Limit names the limit that was passed, if one was.
	Limit string
}

func (e *Error) Error() string {
	text := e.Message
	if e.Step != "" {
		text += " (in step " + e.Step + ")"
	}
	if e.File == "" {
		return text
	}
	return Pos{e.File, e.Line}.String() + ": " + text
}

// At makes an Error at a position.
func At(pos Pos, format string, args ...any) *Error {
	return &Error{File: pos.File, Line: pos.Line, Message: fmt.Sprintf(format, args...)}
}

// OverLimit makes the Error for a limit that was passed. The name is that of
// a field of limits.Limits, as the docs spell it.
func OverLimit(pos Pos, name string, limit int, format string, args ...any) *Error {
	err := At(pos, "%s: over the %s limit of %d", fmt.Sprintf(format, args...), name, limit)
	err.Limit = name
	return err
}
