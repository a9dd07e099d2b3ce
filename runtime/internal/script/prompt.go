package script

import (
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Prompt is a message that goes with a question. Its values stay Lua's until
// somebody reads it, which no playout does.
type Prompt struct {
	Message int
	args    []lua.Value
}

func (m *Machine) definePrompts() {
	m.defineWithMethods(tagPrompt, "a prompt", "a prompt", nil)
	m.defineFunctions(m.Box.Globals(), map[string]native{"prompt": (*Machine).prompt})
}

func (m *Machine) prompt() lua.Value {
	message := m.messageWithArgs(1, "prompt")
	m.Box.Allocate(32 + 8*m.Box.ArgCount())
	p, index := m.prompts.next()
	p.Message, p.args = message, append(p.args[:0], m.Box.ArgsFrom(2)...)
	return tagPrompt.Of(index)
}

// PromptValues freezes the values of an open question's prompt, unfiltered.
func (m *Machine) PromptValues(p *Prompt) []table.Told {
	return m.Table.TellAll(m.shown(p.args))
}
