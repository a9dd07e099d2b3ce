package method

import (
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire"
)

// Error is a JSON-RPC error object.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// The negative codes are JSON-RPC's own.
const (
	codeNoMethod  = -32601
	codeBadParams = -32602
	codeInternal  = -32603

	codeRefusal           = 1
	codeFile              = 2
	codeSetup             = 3
	codeOtherRules        = 4
	codeFault             = 5
	codeDrawNeeded        = 6
	codeNoHandle          = 7
	codeNoPlayer          = 8
	codeNotAsked          = 9
	codeNoHistory         = 10
	codeNothingToUndo     = 11
	codeImpossibleOutcome = 12
	codeUndecided         = 13
	codeFailed            = 14
	codeNoMove            = 15
	codeCancelled         = 16
	codeMasked            = 17
)

var sentinels = map[error]int{
	grimoire.ErrNoPlayer:          codeNoPlayer,
	grimoire.ErrNotAsked:          codeNotAsked,
	grimoire.ErrNoMove:            codeNoMove,
	grimoire.ErrNoHistory:         codeNoHistory,
	grimoire.ErrNothingToUndo:     codeNothingToUndo,
	grimoire.ErrImpossibleOutcome: codeImpossibleOutcome,
	grimoire.ErrUndecided:         codeUndecided,
}

func errorf(code int, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func badParams(format string, args ...any) error { return errorf(codeBadParams, format, args...) }

type object = map[string]any

func errorOf(err error) *Error {
	if own, is := errors.AsType[*Error](err); is {
		return own
	}
	text := err.Error()
	if e, is := errors.AsType[*grimoire.InternalError](err); is {
		return &Error{codeInternal, fmt.Sprint("internal error: ", e.Cause), object{"goStack": e.GoStack}}
	}
	if refusal, is := errors.AsType[*grimoire.Refusal](err); is {
		return &Error{codeRefusal, text, refusal}
	}
	if fault, is := errors.AsType[*grimoire.Fault](err); is {
		return &Error{codeFault, text, fault}
	}
	if e, is := errors.AsType[*grimoire.FileError](err); is {
		return &Error{codeFile, text, object{"file": e.File, "line": e.Line, "message": e.Message, "step": e.Step, "limit": e.Limit,
			"stack": orEmpty(e.Stack())}}
	}
	if e, is := errors.AsType[*grimoire.SetupError](err); is {
		return &Error{codeSetup, text, object{"key": e.Key, "name": e.Name}}
	}
	if e, is := errors.AsType[*grimoire.OtherRulesError](err); is {
		return &Error{codeOtherRules, text, object{"saved": e.Saved, "loaded": e.Loaded}}
	}
	for sentinel, code := range sentinels {
		if errors.Is(err, sentinel) {
			return &Error{Code: code, Message: text}
		}
	}
	return &Error{Code: codeFailed, Message: text}
}
