package script

import (
	"math"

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

// gather lists the pieces in one zone of each of several players.
func (m *Machine) gather() lua.Value {
	m.textArg(2, "gather", "the name of a player's zone")
	var buffer [32]table.Piece
	pieces := buffer[:0]
	for _, player := range m.playersArg(1, "gather") {
		place, isPlace := PlaceOf(m.Box.Index(player, m.Box.Arg(2)))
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
