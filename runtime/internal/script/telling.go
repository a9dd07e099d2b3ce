package script

import (
	"strings"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// message reads a message's id.
func (m *Machine) message(id lua.Value, function string) int {
	message := m.messageNames.find(id)
	if message == table.None && id.IsString() {
		m.fail("%s", unknownMessage(m.model, m.Box.String(id)))
	} else if message == table.None {
		m.fail("%s needs the id of a message, not %s", function, m.describe(id))
	}
	return message
}

// messageWithArgs reads a message from argument n, and checks the number of the rest.
func (m *Machine) messageWithArgs(n int, function string) int {
	message := m.message(m.Box.Arg(n), function)
	if declared := &m.model.Messages[message]; m.Box.ArgCount()-n > len(declared.Args) {
		m.fail("the message %q takes %d values (%s), not %d", declared.ID, len(declared.Args), strings.Join(declared.Args, ", "), m.Box.ArgCount()-n)
	}
	return message
}

func (m *Machine) say(kind table.EventType, audience table.Seats, n int, function string) lua.Value {
	if message := m.messageNames.find(m.Box.Arg(n)); !m.Table.Listening && message != table.None &&
		m.Box.ArgCount()-n <= len(m.model.Messages[message].Args) && m.mayChange() {
		return lua.Nothing // as in every playout
	}
	m.changing(function)
	message, args := m.messageWithArgs(n, function), m.forWords(m.Box.ArgsFrom(n+1))
	m.payForTelling(table.ListOf(args).Pieces(nil))
	m.Table.Emit(table.Event{Type: kind, ID: message, Audience: audience, Args: m.Table.TellAll(args)})
	return lua.Nothing
}

// payForTelling covers an event that finds each piece's position and keeps it.
func (m *Machine) payForTelling(pieces []table.Piece) {
	for _, p := range pieces {
		m.Box.Charge(m.Table.Len(m.Table.PlaceOf(p))/32, 96)
	}
}

func (m *Machine) show(function string, glimpse bool) lua.Value {
	m.changing(function)
	to := table.Everyone
	if m.Box.ArgCount() > 1 {
		to = m.seatsArg(2, function)
	}
	pieces := m.piecesArg(1, function)
	m.payForTelling(pieces)
	m.Table.Show(pieces, to, glimpse)
	return lua.Nothing
}
