package script

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Next is how a step ends: with another step, or with a result.
type Next struct {
	Step   string
	Args   []table.Value
	Result *Result
	// Stopped means neither: Host.Ask returned nil.
	Stopped bool
}

// RunStep runs a step to its end, inside Protect, and says in next how it ended. The next
// step's arguments go in an arena.
func (m *Machine) RunStep(step string, args []table.Value, arena *table.Arena, next *Next) {
	*next = Next{}
	m.forgetStep()
	fn := m.nextStep.function
	if step != m.nextStep.name {
		fn = m.field(m.steps, step)
	}
	var buffer [8]lua.Value
	results := m.Box.CallForAll(fn, m.appendLua(buffer[:0], args)...)
	first := lua.Nil
	if len(results) > 0 {
		first = results[0]
	}
	if first == lua.Stop {
		next.Stopped = true
		return
	}
	if !first.IsString() {
		next.Result = m.resultOf(first)
		if next.Result == nil {
			m.failAtEnd(fn, `step %q returned %s; end it with return "next_step" or return result(...)`, step, m.describe(first))
		}
		return
	}
	next.Step = m.Box.String(first)
	if len(results) > 1 {
		next.Args = arena.Take(len(results) - 1)
	}
	following := m.Box.Get(m.steps, first)
	if following == lua.Nil {
		m.failAtEnd(fn, "there is no step %q%s", next.Step, spelling.Hint(next.Step, m.keys(m.steps)))
	}
	m.nextStep.name, m.nextStep.function = next.Step, following
	for i, result := range results[1:] {
		if problem := m.convertIn(&next.Args[i], arena, result, 0); problem != "" {
			m.failAtEnd(fn, "argument %d for step %q %s", i+1, next.Step, problem)
		}
	}
}

// StepPosition is where a step is defined.
func (m *Machine) StepPosition(step string) problem.Pos {
	file, syntax := m.definition(m.field(m.steps, step))
	return problem.Pos{File: file, Line: syntax.FirstLine}
}
