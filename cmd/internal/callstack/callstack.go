// Package callstack puts the call stack of a script's error into words.
package callstack

import (
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Of gives the calls that were running when a script failed, innermost first, or nil.
func Of(err error) []problem.Frame {
	if fault, ok := errors.AsType[*problem.Error](err); ok {
		return fault.Stack()
	}
	return nil
}

// Lines has a line for each call, and one for a run of equal calls. A lone call gets
// none, since the error's own message says where it was.
func Lines(stack []problem.Frame) (lines []string) {
	if len(stack) < 2 {
		return nil
	}
	for len(stack) > 0 {
		line, times := "at "+stack[0].String(), 1
		for times < len(stack) && stack[times] == stack[0] {
			times++
		}
		if times > 1 {
			line += fmt.Sprintf(" (%d times)", times)
		}
		lines, stack = append(lines, line), stack[times:]
	}
	return lines
}
