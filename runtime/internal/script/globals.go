package script

import (
	"math"
	"strings"

	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

func (m *Machine) defineGlobals() {
	m.defineFunctions(m.Box.Globals(), map[string]native{
		"log":      func(m *Machine) lua.Value { return m.say(table.Said, table.Everyone, 1, "log") },
		"tell":     func(m *Machine) lua.Value { return m.say(table.Said, m.seatsArg(1, "tell"), 2, "tell") },
		"disclose": func(m *Machine) lua.Value { return m.say(table.Disclosed, table.Everyone, 1, "disclose") },
		"show":     func(m *Machine) lua.Value { return m.show("show", false) },
		"glimpse":  func(m *Machine) lua.Value { return m.show("glimpse", true) },
		"at_least": func(m *Machine) lua.Value { return m.atLeast(m.intArg(1, "at_least"), 2, "at_least") },
		"count":    (*Machine).count, "gather": (*Machine).gather, "roll": (*Machine).roll,
		"print": (*Machine).print, "what": (*Machine).what,
		"result": (*Machine).result, "finish": (*Machine).finish, "tally": (*Machine).tally,
	})
	m.defineFunctions(m.Box.Globals(), learningFunctions)
	m.defineWithMethods(tagResult, "a result", "a result", map[string]native{"payoffs": (*Machine).payoffs})
}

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
	message, args := m.messageWithArgs(n, function), m.shown(m.Box.ArgsFrom(n+1))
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

// gather lists the pieces in one zone of each of several players.
func (m *Machine) gather() lua.Value {
	m.textArg(2, "gather", "the name of a player's zone")
	var buffer [32]table.Piece
	pieces := buffer[:0]
	for _, player := range m.playersArg(1, "gather") {
		place, isPlace := placeOf(m.Box.Index(player, m.Box.Arg(2)))
		if !isPlace {
			m.wrongArgument(2, "gather", "the name of a player's zone")
		}
		pieces = append(pieces, m.matching(place, m.filterArg(3, "gather"), math.MaxInt)...)
	}
	return m.pieceList(pieces)
}

func (m *Machine) roll() lua.Value {
	m.changing("roll")
	id := m.textArg(1, "roll", "the id of a die")
	source := m.sourceNames.find(m.Box.Arg(1))
	if source == table.None || m.Table.Sources[source].Place != table.None {
		m.fail("%s", unknownDie(m.model.Spec, id))
	}
	m.Box.Charge(len(m.Table.Sources[source].Faces)/8, 0)
	seen := m.Table.Sources[source].Seen
	if m.Box.ArgCount() > 1 {
		seen = m.seatsArg(2, "roll")
	}
	face := m.Table.Roll(source, seen)
	return m.toLua(&face)
}

var ownTypes = map[lua.Tag]string{tagPlayer: "player", tagPiece: "piece", tagZone: "zone", tagCell: "cell"}

// what is type for the game's own objects.
func (m *Machine) what() lua.Value {
	if name, own := ownTypes[m.Box.Arg(1).Tag()]; own {
		return m.Box.Intern(name)
	}
	return m.Box.Intern(m.Box.Arg(1).Type())
}

// print shows values to the designer. It reads no face that is still undecided.
func (m *Machine) print() lua.Value {
	words := make([]string, m.Box.ArgCount())
	for i := range words {
		words[i] = m.printed(m.Box.Arg(i+1), 0)
		m.Box.Charge(len(words[i]), len(words[i]))
	}
	m.Box.Charge(200, 0)
	if m.loaded {
		m.Host.Print(m.Box.Where(), strings.Join(words, "\t"))
	}
	return lua.Nothing
}

func (m *Machine) printed(v lua.Value, depth int) string {
	m.Box.Charge(6, 64)
	switch {
	case v.IsTable():
		return m.printedTable(v, depth)
	case v.IsObject() || v.IsFunction():
		if value, problem := m.convert(v); problem == "" && value.Type == table.PlaceRef {
			return m.model.Notation(value)
		} else if problem == "" {
			return m.model.Words(m.Table.Tell(value).For(table.Referee), "")
		}
		return m.describe(v)
	}
	return m.Box.Text(v)
}

func (m *Machine) printedTable(t lua.Value, depth int) string {
	if depth == deepestList {
		return "{…}"
	}
	var parts []string
	add := func(key, item lua.Value) {
		part := m.printed(item, depth+1)
		if key != lua.Int(len(parts)+1) {
			part = m.printed(key, depth+1) + " = " + part
		}
		m.Box.Charge(0, len(part))
		parts = append(parts, part)
	}
	m.Box.Charge(len(m.Box.Items(t))/8, 0)
	for i, item := range m.Box.Items(t) {
		if item != lua.Nil {
			add(lua.Int(i+1), item)
		}
	}
	for key, item := range m.Box.Pairs(t) {
		add(key, item)
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
