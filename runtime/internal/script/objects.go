package script

import (
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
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

// playerMembers are the names that every player has.
var playerMembers = []string{"name", "seat", "next", "previous", "opponent", "others", "clockwise", "resigned"}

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

// defineMethods goes in a fixed order, so that no index depends on that of a Go map.
func (m *Machine) defineMethods(methods map[string]native, tags ...lua.Tag) {
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		method := m.function(methods[name])
		for _, tag := range tags {
			m.Box.DefineMember(tag, name, lua.Member{Same: method})
		}
	}
}

func (m *Machine) defineFunctions(in lua.Value, functions map[string]native) {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		m.setField(in, name, m.function(functions[name]))
	}
}

// defineWithMethods defines a class that has nothing else.
func (m *Machine) defineWithMethods(tag lua.Tag, noun, short string, methods map[string]native) {
	m.Box.DefineClass(tag, lua.Class{Noun: noun, Transient: true, Get: func(b *lua.Box, _, key lua.Value) lua.Value {
		m := machineOf(b)
		m.fail("%s has no %s%s", short, m.describe(key), luaHint(m.word(key), b.MemberNames(tag)))
		return lua.Nil
	}})
	m.defineMethods(methods, tag)
}

// eachOf makes a member that never changes, for objects 0 to count-1.
func eachOf(count int, value func(index int) lua.Value) lua.Member {
	values := make([]lua.Value, count)
	for i := range values {
		values[i] = value(i)
	}
	return lua.Member{Each: values}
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

func (m *Machine) definePlayers() {
	names := m.model.Spec.Seats
	count := len(names)
	after := func(seat, n int) lua.Value { return tagPlayer.Of((seat + n) % count) }
	listFrom := func(seat, length int) lua.Value {
		list, items := m.newList(length)
		for n := range items {
			items[n] = after(seat, n)
		}
		return list
	}
	define := func(name string, value func(seat int) lua.Value) {
		m.Box.DefineMember(tagPlayer, name, eachOf(count, value))
	}
	define("name", func(seat int) lua.Value { return m.Box.Intern(names[seat]) })
	define("seat", func(seat int) lua.Value { return lua.Int(seat + 1) })
	define("next", func(seat int) lua.Value { return after(seat, 1) })
	define("previous", func(seat int) lua.Value { return after(seat, count-1) })
	define("clockwise", func(seat int) lua.Value { return listFrom(seat, count) })
	define("others", func(seat int) lua.Value { return listFrom(seat+1, count-1) })
	if count == 2 {
		define("opponent", func(seat int) lua.Value { return after(seat, 1) })
	} else if m.Table.Players == 2 {
		define("opponent", func(seat int) lua.Value { return player(max(table.NoSeat, 1-seat)) })
	}
	m.Box.DefineMember(tagPlayer, "resigned", lua.Member{Read: func(b *lua.Box, seat int) lua.Value {
		return lua.Bool(machineOf(b).Table.Resigned.Has(seat))
	}})
	m.setGlobal("players", listFrom(0, m.Table.Players))
	m.setGlobal("seats", listFrom(0, count))
	m.defineAutomated()
}

func player(seat int) lua.Value {
	if seat == table.NoSeat {
		return lua.Nil
	}
	return tagPlayer.Of(seat)
}

func (m *Machine) checkPlayerNames() error {
	check := func(pos problem.Pos, scope spec.Scope, id string) error {
		if scope == spec.OfPlayer && slices.Contains(playerMembers, id) {
			return problem.At(pos, "every player already has %q; choose another name", id)
		}
		return nil
	}
	for _, zone := range m.model.Spec.Zones {
		if err := check(zone.Pos, zone.Scope, zone.ID); err != nil {
			return err
		}
	}
	for _, v := range m.model.Spec.Variables {
		if err := check(v.Pos, v.Scope, v.ID); err != nil {
			return err
		}
	}
	return nil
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

func (m *Machine) unknownOfHolder(tag lua.Tag, whose string, key lua.Value) {
	prefix := ""
	if tag == tagPlayer {
		prefix = "PLAYER."
	}
	if m.word(key) == "opponent" {
		m.fail("a player has an opponent only in a game of two; use player.others or player.next")
	}
	m.fail("%s has no zone, track or field %s%s", whose, m.describe(key), m.mend(key, tag, prefix))
}

// mend suggests a near name, or else how to declare a new one.
func (m *Machine) mend(key lua.Value, tag lua.Tag, prefix string) string {
	if !key.IsString() {
		return ""
	}
	name := m.Box.String(key)
	if hint := luaHint(name, m.Box.MemberNames(tag)); hint != "" || name == "" {
		return hint
	}
	return "; declare " + prefix + strings.ReplaceAll(name, "_", "-") + " under fields in the YAML"
}

// luaHint suggests only names that can follow a dot.
func luaHint(name string, known []string) string {
	return spelling.Hint(name, slices.DeleteFunc(slices.Clone(known), func(s string) bool { return strings.Contains(s, "-") }))
}
