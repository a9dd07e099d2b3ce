package script

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// objects holds the Lua side of everything on the table, each made once.
type objects struct {
	players []lua.LValue
	places  []lua.LValue
	pieces  []lua.LValue

	variables    [3]map[string]*table.Variable // by scope
	pieceMembers map[string]pieceMember
	pieceMeta    *lua.LTable
	zoneMethods  map[string]lua.LValue
	cellMethods  map[string]lua.LValue
	cellMeta     *lua.LTable
	kinds        []*lua.LTable
	kindOfTable  map[*lua.LTable]table.Kind
	filterWords  []string
	gameNames    []string

	gameReaders, playerReaders, pieceReaders, placeReaders readers
}

// holder is the game or a player: something with zones and variables.
type holder struct {
	m      *Machine
	scope  table.Scope
	seat   int
	static *lua.LTable // what never changes, which Lua finds without calling Go
}

type playerObject struct{ holder }

func (h *holder) noun() string { return "the game" }

// playerMembers are the names that every player has.
var playerMembers = []string{"name", "seat", "next", "previous", "opponent", "others", "clockwise", "resigned"}

func (m *Machine) defineObjects() error {
	game := m.model.Spec
	for scope := range m.variables {
		m.variables[scope] = map[string]*table.Variable{}
	}
	for i, declared := range game.Variables {
		v := &m.model.Layout.Variables[i]
		m.variables[v.Scope][declared.ID], m.variables[v.Scope][LuaName(declared.ID)] = v, v
	}
	m.places = make([]lua.LValue, len(m.model.Layout.Places))
	m.defineZones()
	m.defineKinds()

	seats := make([]*playerObject, len(game.Players))
	for seat := range seats {
		seats[seat] = &playerObject{holder{m: m, scope: table.OfPlayer, seat: seat}}
		m.players = append(m.players, m.holderData(&seats[seat].holder, seats[seat], game.Players[seat]))
	}
	for _, player := range seats {
		m.seatPlayer(&player.holder)
		m.addZones(&player.holder)
	}
	whole := &holder{m: m, scope: table.OfGame}
	m.global("game", m.holderData(whole, whole, game.Title))
	m.addZones(whole)
	m.gameNames = whole.names()
	m.global("players", listOf(m, m.players, identity))
	m.defineSettings()
	if err := m.checkPlayerNames(); err != nil {
		return err
	}
	return m.definePieces()
}

func identity(v lua.LValue) lua.LValue { return v }

func (m *Machine) global(name string, value lua.LValue) {
	m.state.SetGlobal(name, value)
}

// freeze makes a table read-only, from the end of the loading on.
func (m *Machine) freeze(value lua.LValue) {
	if m.loaded {
		m.Box.Freeze(value)
	} else {
		m.held = append(m.held, value)
	}
}

// meta makes a metatable, in a fixed order so that nothing depends on a Go map's.
func (m *Machine) meta(index lua.LValue, functions map[string]lua.LGFunction) *lua.LTable {
	meta := m.state.CreateTable(0, len(functions)+1)
	meta.RawSetString("__index", index)
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		meta.RawSetString(name, m.state.NewFunction(functions[name]))
	}
	return meta
}

// fallingBack makes a table whose missing keys go to a Go function.
func (m *Machine) fallingBack(missing func(key lua.LValue) lua.LValue) *lua.LTable {
	static := m.state.CreateTable(0, 0)
	static.Metatable = m.meta(m.state.NewFunction(func(*lua.LState) int {
		m.Box.Push(missing(m.Box.Arg(2)))
		return 1
	}), nil)
	return static
}

func (m *Machine) holderData(h *holder, value any, name string) lua.LValue {
	h.static = m.fallingBack(h.get)
	return &lua.LUserData{Value: value, Metatable: m.meta(h.static, map[string]lua.LGFunction{
		"__tostring": func(*lua.LState) int { m.Box.Push(lua.LString(name)); return 1 },
	})}
}

func (m *Machine) seatPlayer(h *holder) {
	around := slices.Concat(m.players[h.seat:], m.players[:h.seat])
	next := around[1%len(around)]
	clockwise, others := listOf(m, around, identity), listOf(m, around[1:], identity)
	m.freeze(clockwise)
	m.freeze(others)
	for name, value := range map[string]lua.LValue{
		"name": lua.LString(m.model.Spec.Players[h.seat]), "seat": number(h.seat + 1), "next": next,
		"previous": around[len(around)-1], "clockwise": clockwise, "others": others,
	} {
		h.static.RawSetString(name, value)
	}
	if len(around) == 2 {
		h.static.RawSetString("opponent", next)
	}
}

func (m *Machine) addZones(h *holder) {
	for i, zone := range m.model.Spec.Zones {
		if table.Scope(zone.Scope) == h.scope {
			place := m.place(m.model.Zones[i][h.seat])
			h.static.RawSetString(LuaName(zone.ID), place)
			h.static.RawSetString(zone.ID, place)
		}
	}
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
	options, constants := m.state.NewTable(), m.state.NewTable()
	set := func(in *lua.LTable, id string, value lua.LValue) {
		in.RawSetString(LuaName(id), value)
		in.RawSetString(id, value)
	}
	for _, option := range m.model.Spec.Options {
		value := m.data(option.Value)
		if name, chosen := option.Value.(string); chosen && option.Type == "player" {
			value = m.players[m.model.PlayerNames.Find(name)]
		}
		set(options, option.ID, value)
	}
	for _, constant := range m.model.Spec.Constants {
		set(constants, constant.ID, m.data(constant.Value))
	}
	m.global("options", options)
	m.global("constants", constants)
}

func (h *holder) get(key lua.LValue) lua.LValue {
	m := h.m
	name, _ := key.(lua.LString)
	if v := m.variables[h.scope][string(name)]; v != nil {
		return m.read(v, h.seat)
	}
	if h.scope == table.OfPlayer && name == "resigned" {
		return lua.LBool(m.Table.Resigned.Has(h.seat))
	}
	h.unknown(key)
	return nil
}

// SetField is player.name = value, or game.name = value.
func (h *holder) SetField(key, value lua.LValue) {
	name, _ := key.(lua.LString)
	v := h.m.variables[h.scope][string(name)]
	if v == nil && h.static.RawGet(key) != lua.LNil {
		h.m.fail("%q cannot be assigned; only tracks and fields can", name)
	} else if v == nil {
		h.unknown(key)
	}
	h.m.write(v, h.seat, value)
}

func (h *holder) names() []string {
	return slices.AppendSeq(keys(h.static), maps.Keys(h.m.variables[h.scope]))
}

func (h *holder) unknown(key lua.LValue) {
	whose, prefix := "the game", ""
	if h.scope == table.OfPlayer {
		whose, prefix = "a player", "PLAYER."
	}
	name, _ := key.(lua.LString)
	if name == "opponent" {
		h.m.fail("a player has an opponent only in a game of two; use player.others or player.next")
	}
	h.m.fail("%s has no zone, track or field %s%s", whose, h.m.describe(key), mend(string(name), h.names(), prefix))
}

// mend suggests a near name, or else how to declare a new one.
func mend(name string, known []string, prefix string) string {
	if hint := luaHint(name, known); hint != "" || name == "" {
		return hint
	}
	return "; declare " + prefix + strings.ReplaceAll(name, "_", "-") + " under fields in the YAML"
}

// luaHint suggests only names that can follow a dot.
func luaHint(name string, known []string) string {
	return spelling.Hint(name, slices.DeleteFunc(slices.Clone(known), func(s string) bool { return strings.Contains(s, "-") }))
}
