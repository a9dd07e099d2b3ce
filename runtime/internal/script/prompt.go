package script

import (
	"slices"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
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
	message, args := m.message(m.Box.Arg(1), "prompt"), m.Box.ArgsFrom(2)
	if declared := &m.model.Messages[message]; len(args) > len(declared.Args) {
		// A variant may word a prompt with fewer values, or have had a message of that id first.
		if !m.isSetByVariant("messages." + declared.ID + ".text") {
			m.messageWithArgs(1, "prompt")
		}
		args = args[:len(declared.Args)]
	}
	m.Box.Allocate(32 + 8*m.Box.ArgCount())
	p, index := m.prompts.next()
	p.Message, p.args = message, append(p.args[:0], args...)
	return tagPrompt.Of(index)
}

func (m *Machine) isSetByVariant(path string) bool {
	return slices.ContainsFunc(m.model.Spec.Variants, func(v spec.Variant) bool {
		return slices.ContainsFunc(v.Changes, func(c spec.Change) bool { return c.Path == path })
	})
}

// PromptValues freezes the values of an open question's prompt, unfiltered.
func (m *Machine) PromptValues(p *Prompt) []table.Told {
	return m.Table.TellAll(m.forWords(p.args))
}
