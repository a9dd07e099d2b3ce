package debugger

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

// mostCalls is how many of a deep stack's calls are listed.
const mostCalls = 40

// stack has the step that waits at its question too, since looking runs it again up to there.
func (s scene) stack(level int) ([]problem.Frame, error) {
	stack := s.machine.Box.Stack()
	if len(stack) == 0 {
		return nil, errors.New("no function is running")
	} else if level >= len(stack) {
		return nil, fmt.Errorf(`there is no call %d; "where" lists them`, level+1)
	}
	return stack, nil
}

func (s scene) scope(level int) map[string]lua.Value {
	if s.halted != nil {
		return s.halted.scope(level)
	}
	return s.machine.Scope(level)
}

func (d *debugger) Calls(ctx context.Context, level int) ([]string, error) {
	return d.lines(ctx, func(s scene) (lines []string, err error) {
		stack, err := s.stack(level)
		for i, call := range stack {
			mark := " "
			if i == level {
				mark = "*"
			} else if i >= mostCalls && i < len(stack)-1 {
				continue
			}
			lines = append(lines, fmt.Sprintf("%s %d  %s", mark, i+1, call), "       "+d.sourceLine(problem.Pos{File: call.File, Line: call.Line}))
		}
		return lines, err
	})
}

func (d *debugger) Locals(ctx context.Context, level int) ([]string, error) {
	return d.lines(ctx, func(s scene) (lines []string, err error) {
		if _, err := s.stack(level); err != nil {
			return nil, err
		}
		locals := s.machine.Box.Locals(level)
		for i, local := range locals {
			isHidden := slices.ContainsFunc(locals[i+1:], func(later lua.Local) bool { return later.Name == local.Name })
			if !local.OfFile && !isHidden {
				lines = append(lines, local.Name+" = "+s.machine.Display(local.Value, 2))
			}
		}
		if lines == nil {
			lines = []string{"This function has no locals here."}
		}
		return lines, nil
	})
}

func (d *debugger) Evaluate(ctx context.Context, level int, source string) ([]string, error) {
	return d.lines(ctx, func(s scene) ([]string, error) {
		var results []string
		evaluation, err := s.machine.Evaluate(source, s.scope(level), s.exam.Foresee, func(values []lua.Value) {
			for _, value := range values {
				text := s.machine.Display(value, 3)
				if place, isPlace := script.PlaceOf(value); isPlace {
					text += ": " + bracketed(model.Heaped(s.wording().stored(judge.Subject{Place: place})))
				}
				results = append(results, text)
			}
		})
		lines := evaluation.Printed
		if results != nil {
			lines = append(lines, strings.Join(results, ", "))
		} else if err == nil && lines == nil {
			lines = []string{"(no value)"}
		}
		if evaluation.Changed {
			lines = append(lines, `(What it changed or drew is taken back. "set" changes the game.)`)
		}
		return lines, typedError(err)
	})
}

// typedError leaves out the place and the calls that belong to no script, and those that were waiting.
func typedError(err error) error {
	fault, isFault := errors.AsType[*problem.Error](err)
	if !isFault {
		return err
	}
	calls := fault.Stack()
	if typed := slices.IndexFunc(calls, func(call problem.Frame) bool { return call.File == script.TypedFile }); typed >= 0 {
		calls = calls[:typed]
	}
	own := problem.WithStack(fault, calls)
	own.Message = strings.Replace(own.Message, "suppose only tries a change", "what is typed here is only tried", 1)
	if own.File == script.TypedFile {
		own.File, own.Line, own.Message = "", 0, strings.Replace(own.Message, "the file ends", "the line ends", 1)
	}
	return own
}

// Names lists the scope, or the members of an object that is named by dots alone.
func (d *debugger) Names(ctx context.Context, level int, object string) (names []string) {
	_ = d.look(ctx, func(s scene) error { // what fails has no names
		scope := s.scope(level)
		if object == "" {
			names = slices.Collect(maps.Keys(scope))
			return nil
		}
		_, err := s.machine.Evaluate(object, scope, s.exam.Foresee, func(values []lua.Value) {
			if len(values) > 0 {
				names = s.machine.MemberNames(values[0])
			}
		})
		return err
	})
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool { return strings.ContainsAny(name, "- ") })
}
