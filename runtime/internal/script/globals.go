package script

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) defineGlobals() {
	for name, fn := range map[string]lua.LGFunction{
		"log":      func(*lua.LState) int { return m.say(table.Said, table.Everyone, 1, "log") },
		"tell":     func(*lua.LState) int { return m.say(table.Said, m.seatsArg(1, "tell"), 2, "tell") },
		"disclose": func(*lua.LState) int { return m.say(table.Disclosed, table.Everyone, 1, "disclose") },
		"show":     func(*lua.LState) int { return m.show("show", false) },
		"glimpse":  func(*lua.LState) int { return m.show("glimpse", true) },
		"count":    m.count,
		"at_least": func(*lua.LState) int { return m.atLeast(m.intArg(1, "at_least"), 2, "at_least") },
		"gather":   m.gather, "roll": m.roll, "print": m.print, "what": m.what,
		"result": m.result, "finish": m.finish, "tally": m.tally,
	} {
		m.global(name, m.state.NewFunction(fn))
	}
	m.resultMeta = m.methods("a result", map[string]lua.LGFunction{"payoffs": m.payoffs})
	m.listZonesInIpairs()
}

// listZonesInIpairs makes ipairs(zone) walk a copy, so that the loop may move the pieces.
func (m *Machine) listZonesInIpairs() {
	plain := m.state.GetGlobal("ipairs").(*lua.LFunction).GFunction
	m.global("ipairs", m.state.NewFunction(func(L *lua.LState) int {
		if object, isPlace := valueOf[*placeObject](m.Box.Arg(1)); isPlace {
			L.SetTop(1)
			return m.Box.Ipairs(listOf(m, m.matching(object.place, 2, "ipairs", math.MaxInt), m.piece))
		}
		return plain(L)
	}))
}

func (m *Machine) messageArg(n int, function string) int {
	id := m.textArg(n, function, "the id of a message")
	message := m.model.MessageNames.Exact(id)
	if message == table.None {
		m.fail("%s", unknownMessage(m.model, id))
	}
	return message
}

func (m *Machine) shownFrom(n int) (values []table.Value) {
	for ; n <= m.Box.ArgCount(); n++ {
		values = append(values, m.shown(m.Box.Arg(n)))
	}
	return values
}

// messageWithArgs reads a message from argument n, and checks the number of the rest.
func (m *Machine) messageWithArgs(n int, function string) int {
	message := m.messageArg(n, function)
	if declared := m.model.Messages[message]; m.Box.ArgCount()-n > len(declared.Args) {
		m.fail("the message %q takes %d values (%s), not %d", declared.ID, len(declared.Args), strings.Join(declared.Args, ", "), m.Box.ArgCount()-n)
	}
	return message
}

func (m *Machine) say(kind table.EventType, audience table.Seats, n int, function string) int {
	m.changing(function)
	message := m.messageWithArgs(n, function)
	if t := m.Table; t.Listening {
		args := m.shownFrom(n + 1)
		m.payForTelling(table.ListOf(args).Pieces(nil))
		t.Emit(table.Event{Type: kind, ID: message, Audience: audience, Args: t.TellAll(args)})
	}
	return 0
}

// payForTelling covers an event that finds each piece's position and keeps it.
func (m *Machine) payForTelling(pieces []table.Piece) {
	for _, p := range pieces {
		m.Box.Charge(m.Table.Len(m.Table.PlaceOf(p))/32, 96)
	}
}

func (m *Machine) show(function string, glimpse bool) int {
	m.changing(function)
	to := table.Everyone
	if m.Box.ArgCount() > 1 {
		to = m.seatsArg(2, function)
	}
	pieces := m.piecesArg(1, function)
	m.payForTelling(pieces)
	m.Table.Show(pieces, to, glimpse)
	return 0
}

// gather lists the pieces in one zone of each of several players.
func (m *Machine) gather(L *lua.LState) int {
	id := m.textArg(2, "gather", "the name of a player's zone")
	var pieces []table.Piece
	m.seatListArg(1, "gather", func(seat int) {
		object, isPlace := valueOf[*placeObject](L.GetField(m.players[seat], id))
		if !isPlace {
			m.wrongArgument(2, "gather", "the name of a player's zone")
		}
		pieces = append(pieces, m.matching(object.place, 3, "gather", math.MaxInt)...)
	})
	return m.pushPieces(pieces)
}

func (m *Machine) roll(*lua.LState) int {
	m.changing("roll")
	id := m.textArg(1, "roll", "the id of a die")
	source := m.model.SourceNames.Exact(id)
	if source == table.None || m.Table.Sources[source].Place != table.None {
		m.fail("%s", unknownDie(m.model.Spec, id))
	}
	m.Box.Charge(len(m.Table.Sources[source].Faces)/8, 0)
	seen := m.Table.Sources[source].Seen
	if m.Box.ArgCount() > 1 {
		seen = m.seatsArg(2, "roll")
	}
	m.Box.Push(m.toLua(m.Table.Roll(source, seen)))
	return 1
}

// what is type for the game's own objects.
func (m *Machine) what(*lua.LState) int {
	name := m.Box.Arg(1).Type().String()
	if data, isData := m.Box.Arg(1).(*lua.LUserData); isData {
		switch object := data.Value.(type) {
		case *playerObject:
			name = "player"
		case *pieceObject:
			name = "piece"
		case *placeObject:
			if name = "zone"; m.Table.Spot(object.place).Shape == table.Cell {
				name = "cell"
			}
		}
	}
	m.Box.Push(lua.LString(name))
	return 1
}

// print shows values to the designer. It reads no face that is still undecided.
func (m *Machine) print(*lua.LState) int {
	words := make([]string, m.Box.ArgCount())
	for i := range words {
		words[i] = m.printed(m.Box.Arg(i+1), 0)
		m.Box.Charge(len(words[i]), len(words[i]))
	}
	m.Box.Charge(200, 0)
	if m.loaded {
		m.Host.Print(m.Box.Where(), strings.Join(words, "\t"))
	}
	return 0
}

func (m *Machine) printed(v lua.LValue, depth int) string {
	m.Box.Charge(10, 64)
	switch v := v.(type) {
	case *lua.LTable:
		if depth == deepestList {
			return "{…}"
		}
		var parts []string
		for key, item := v.Next(lua.LNil); key != lua.LNil; key, item = v.Next(key) {
			part := m.printed(item, depth+1)
			if key != number(len(parts)+1) {
				part = m.printed(key, depth+1) + " = " + part
			}
			m.Box.Charge(0, len(part))
			parts = append(parts, part)
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case *lua.LUserData:
		if value, problem := m.convert(v); problem == "" {
			return m.model.Words(m.Table.Tell(value).For(table.Referee), "")
		}
		return m.describe(v)
	case *lua.LFunction:
		return m.describe(v)
	}
	return v.String()
}
