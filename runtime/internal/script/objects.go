package script

import (
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// In Lua a player is a tag and their seat, a piece a tag and its index on the table, and so on.
const (
	tagGame = lua.FirstClass + iota
	tagPlayer
	tagPiece
	tagZone
	tagCell
	tagField
	tagOffer
	tagAnswer
	tagResult
	tagPrompt
)

// objects holds the Lua side of what the YAML declares. All of a game's machines share it.
type objects struct {
	places      []lua.Value
	boardsTaken []table.Place // whose cells a script may hold for good
	piecesTaken bool          // a script took one while loading
	kinds       []lua.Value
	kindOfTable map[lua.Value]table.Kind
	verbs       []lua.Value
	terrains    []lua.Value
	fieldNames  [][]lua.Value // by verb, as Lua spells them
	filterWords []string
	// pieceVariables counts the fields that pieces have.
	pieceVariables int

	kindNames, messageNames, momentNames, sourceNames, filterNames, directionNames, terrainNames nameIndex
}

func (m *Machine) defineObjects() error {
	m.kindNames, m.messageNames = m.indexNames(m.model.KindNames.All), m.indexNames(m.model.MessageNames.All)
	m.momentNames, m.sourceNames = m.indexNames(moments(m.model.Spec)), m.indexNames(m.model.SourceNames.All)
	m.definePlaces()
	m.defineKinds()
	m.defineHolder(tagGame, table.OfGame, "the game", []string{m.model.Spec.Title})
	m.defineHolder(tagPlayer, table.OfPlayer, "a player", m.model.Spec.Seats)
	m.setGlobal("game", tagGame.Of(0))
	m.definePlayers()
	m.defineSettings()
	if err := m.checkPlayerNames(); err != nil {
		return err
	}
	return m.definePieces()
}

// defineHolder defines the game or the players: what has zones and variables.
func (m *Machine) defineHolder(tag lua.Tag, scope table.Scope, noun string, names []string) {
	m.Box.DefineClass(tag, lua.Class{
		Noun: noun,
		Text: func(_ *lua.Box, index int) string { return names[index] },
		Get: func(b *lua.Box, _, key lua.Value) lua.Value {
			machineOf(b).unknownOfHolder(tag, noun, key)
			return lua.Nil
		},
		Set: func(b *lua.Box, _, key, _ lua.Value) {
			if b.Member(tag, key).Exists() {
				b.Fail("%q cannot be assigned; only tracks and fields can", b.String(key))
			}
			machineOf(b).unknownOfHolder(tag, noun, key)
		},
	})
	define := func(id string, member lua.Member) {
		m.Box.DefineMember(tag, LuaName(id), member)
		m.Box.DefineMember(tag, id, member)
	}
	for i, declared := range m.model.Spec.Variables {
		if v := &m.model.Layout.Variables[i]; v.Scope == scope {
			define(declared.ID, variableMember(v))
		}
	}
	for i, zone := range m.model.Spec.Zones {
		if table.Scope(zone.Scope) == scope {
			define(zone.ID, eachOf(len(names), func(seat int) lua.Value { return m.place(m.model.Zones[i][seat]) }))
		}
	}
}

// defineSettings makes the options and the constants.
func (m *Machine) defineSettings() {
	options, constants := m.Box.NewTable(0), m.Box.NewTable(0)
	set := func(in lua.Value, id string, value lua.Value) {
		m.setField(in, LuaName(id), value)
		m.setField(in, id, value)
	}
	for _, option := range m.model.Spec.Options {
		value := m.data(option.Value)
		if name, chosen := option.Value.(string); chosen && option.Type == "player" {
			value = player(m.model.PlayerNames.Find(name))
		}
		set(options, option.ID, value)
	}
	for _, constant := range m.model.Spec.Constants {
		set(constants, constant.ID, m.data(constant.Value))
	}
	m.setGlobal("options", options)
	m.setGlobal("constants", constants)
}
