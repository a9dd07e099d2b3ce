package hotseat

import (
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/runtime"
)

// halt is a script that waits in the middle of a move.
type halt struct {
	inside.Halt
	level     int // of the call whose locals are in scope
	isResumed bool
	pace      inside.Pace
}

// console is how the debugger reaches the referee.
type console struct{ *Referee }

func (c console) Told(events []runtime.Event) {
	for _, event := range events {
		c.narrator.Event("", event)
	}
}

func (c console) Printed(file string, line int, text string) {
	c.Out.Line(terminal.Faint.Of((&runtime.FileError{File: file, Line: line}).Error()), text)
}

func (c console) Halted(at inside.Halt) inside.Pace {
	for _, line := range at.Lines {
		switch {
		case strings.HasPrefix(line, " "):
			c.Out.Line(line)
		case at.Failed:
			c.Out.Line(terminal.Red.Of(line))
		default:
			c.Out.Line(terminal.Yellow.Of(line))
		}
	}
	waiting := &halt{Halt: at, pace: inside.Abandon}
	for c.halt = waiting; !waiting.isResumed && c.ended == nil; {
		c.obey()
	}
	c.halt, c.hasToldFault = nil, at.Failed
	return waiting.pace
}

func (r *Referee) resume(pace inside.Pace) { r.halt.isResumed, r.halt.pace = true, pace }
