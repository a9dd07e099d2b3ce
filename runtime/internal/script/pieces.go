package script

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

type pieceObject struct {
	m     *Machine
	piece table.Piece
}

func (*pieceObject) noun() string { return "a piece" }

// pieceMember reads one name of a piece: a method, a field, or a key of its kind.
type pieceMember func(p table.Piece) lua.LValue

func (m *Machine) piece(p table.Piece) lua.LValue {
	if p == table.None {
		return lua.LNil
	}
	m.Table.Hold(p)
	for int(p) >= len(m.pieces) {
		object := &pieceObject{m, table.Piece(len(m.pieces))}
		m.pieces = append(m.pieces, &lua.LUserData{Value: object, Metatable: m.pieceMeta})
	}
	return m.pieces[p]
}

func (m *Machine) player(seat int) lua.LValue {
	if seat == table.NoSeat {
		return lua.LNil
	}
	return m.players[seat]
}

// defineKinds makes the tables kinds and components.
func (m *Machine) defineKinds() {
	byID, byList := m.state.NewTable(), m.state.NewTable()
	m.kindOfTable = map[*lua.LTable]table.Kind{}
	words := map[string]bool{}
	maps.Copy(words, m.model.Spec.Former.Names)
	for key := range m.model.Spec.Former.Keys {
		words[key], words[LuaName(key)] = true, true
	}
	for _, list := range m.model.Spec.Components {
		members := m.state.CreateTable(len(list.Kinds), 0)
		byList.RawSetString(LuaName(list.ID), members)
		words[list.ID] = true
		for _, key := range list.Keys {
			words[key], words[LuaName(key)] = true, true
		}
		for _, kind := range list.Kinds {
			m.Box.Refill()
			data := m.state.CreateTable(0, len(kind.Keys)+4)
			for _, pair := range slices.Concat(spec.Map{{Key: "id", Value: kind.ID}, {Key: "name", Value: kind.Name},
				{Key: "text", Value: kind.Text}, {Key: "tags", Value: kind.Tags}}, kind.Keys) {
				data.RawSetString(LuaName(pair.Key), m.data(pair.Value))
				words[pair.Key], words[LuaName(pair.Key)] = true, true
			}
			for _, word := range append([]string{kind.ID}, kind.Tags...) {
				words[word] = true
			}
			m.kindOfTable[data] = table.Kind(len(m.kinds))
			m.kinds = append(m.kinds, data)
			byID.RawSetString(kind.ID, data)
			members.Append(data)
		}
	}
	for _, own := range []string{"id", "name", "text", "tags"} {
		delete(words, own)
	}
	m.filterWords = slices.Sorted(maps.Keys(words))
	m.global("kinds", byID)
	m.global("components", byList)
}

func (m *Machine) definePieces() error {
	t := m.Table
	m.pieceMembers = map[string]pieceMember{
		"id": m.keyReader("id"), "name": m.keyReader("name"), "text": m.keyReader("text"), "tags": m.keyReader("tags"),
		"owner":   func(p table.Piece) lua.LValue { return m.player(t.Owner(p)) },
		"holder":  func(p table.Piece) lua.LValue { return m.player(t.Spot(t.PlaceOf(p)).Owner) },
		"zone":    func(p table.Piece) lua.LValue { return m.place(t.ZoneOf(t.PlaceOf(p))) },
		"face_up": func(p table.Piece) lua.LValue { return lua.LBool(t.IsUp(p)) },
		"cell": func(p table.Piece) lua.LValue {
			if t.Spot(t.PlaceOf(p)).Shape != table.Cell {
				return lua.LNil
			}
			return m.place(t.PlaceOf(p))
		},
		"position": m.positionOf,
	}
	for name, method := range m.pieceMethods() {
		fn := m.state.NewFunction(method)
		m.pieceMembers[name] = func(table.Piece) lua.LValue { return fn }
	}
	for i, declared := range m.model.Spec.Variables {
		if v := &t.Variables[i]; v.Scope == table.OfPiece {
			if m.pieceMembers[LuaName(declared.ID)] != nil {
				return problem.At(declared.Pos, "every piece already has %q; choose another name", declared.ID)
			}
			m.pieceMembers[LuaName(declared.ID)] = func(p table.Piece) lua.LValue { return m.read(v, int(p)) }
		}
	}
	m.pieceMeta = m.meta(m.state.NewFunction(m.indexPiece), map[string]lua.LGFunction{
		"__tostring": func(*lua.LState) int {
			m.Box.Push(m.pieceMembers["name"](self[*pieceObject](m, "tostring").piece))
			return 1
		},
	})
	return m.addKeyReaders()
}

// addKeyReaders lets a piece be asked for any key that some kind has.
func (m *Machine) addKeyReaders() error {
	own := maps.Clone(m.pieceMembers)
	add := func(pos problem.Pos, key string) error {
		name := LuaName(key)
		if own[name] != nil {
			return problem.At(pos, "a piece already has %q, so a component cannot have that key; choose another name", key)
		}
		if m.pieceMembers[name] == nil {
			m.pieceMembers[name] = m.keyReader(name)
		}
		return nil
	}
	for _, pair := range declaredKeys(m.model) {
		if err := add(pair.Pos, pair.Key); err != nil {
			return err
		}
	}
	for _, kind := range m.model.Kinds {
		for _, pair := range kind.Keys {
			if err := add(pair.Pos, pair.Key); err != nil {
				return err
			}
		}
	}
	for key := range m.model.Spec.Former.Keys {
		if name := LuaName(key); m.pieceMembers[name] == nil {
			m.pieceMembers[name] = m.keyReader(name)
		}
	}
	return nil
}

// declaredKeys lists the component keys that lists and effects declare.
func declaredKeys(m *model.Model) (keys spec.Map) {
	for _, list := range m.Spec.Components {
		for _, key := range list.Keys {
			keys = append(keys, spec.Pair{Pos: list.Pos, Key: key})
		}
	}
	for _, effect := range m.Spec.Effects {
		for _, parameter := range effect.Parameters {
			keys = append(keys, spec.Pair{Pos: effect.Pos, Key: parameter.ID})
		}
	}
	return keys
}

// keyReader reads a key of a piece's kind. Of an unbound piece it guesses only that key.
func (m *Machine) keyReader(name string) pieceMember {
	values := make([]lua.LValue, len(m.kinds))
	for kind, data := range m.kinds {
		values[kind] = data.RawGetString(name)
	}
	same := func(a, b table.Kind) bool { return values[a] == values[b] }
	return func(p table.Piece) lua.LValue {
		if kind := m.Table.Certain(p); kind != table.None {
			return values[kind]
		}
		return values[m.Table.Resembles(p, same)]
	}
}

func (m *Machine) indexPiece(*lua.LState) int {
	name, _ := m.Box.Arg(2).(lua.LString)
	member := m.pieceMembers[string(name)]
	if member == nil {
		member = m.pieceMembers[LuaName(string(name))]
	}
	if member == nil {
		m.unknownOfPiece(m.Box.Arg(2))
	}
	m.Box.Push(member(self[*pieceObject](m, "index").piece))
	return 1
}

func (m *Machine) unknownOfPiece(key lua.LValue) {
	name, _ := key.(lua.LString)
	m.fail("a piece has no field %s, and no component has that key%s",
		m.describe(key), mend(string(name), slices.Collect(maps.Keys(m.pieceMembers)), "PIECE."))
}

// SetField is piece.name = value.
func (o *pieceObject) SetField(key, value lua.LValue) {
	m := o.m
	name, _ := key.(lua.LString)
	switch v := m.variables[table.OfPiece][string(name)]; {
	case v != nil:
		m.write(v, int(o.piece), value)
	case name == "owner":
		m.changing("give a piece away")
		seat := table.NoSeat
		if player, ok := valueOf[*playerObject](value); ok {
			seat = player.seat
		} else if value != lua.LNil {
			m.fail("a piece's owner is a player or nil, not %s", m.describe(value))
		}
		m.Table.SetOwner(o.piece, seat)
	case m.pieceMembers[string(name)] != nil:
		m.fail("a piece's %q cannot be assigned; only its owner and the fields declared as PIECE.name can", name)
	default:
		m.unknownOfPiece(key)
	}
}

func (m *Machine) positionOf(p table.Piece) lua.LValue {
	t := m.Table
	place := t.PlaceOf(p)
	switch spot := t.Spot(place); {
	case spot.Shape == table.Hand || place == table.Limbo:
		return lua.LNil
	case spot.Shape == table.Cell:
		return number(int(place - spot.Board))
	}
	m.Box.Charge(t.Len(place)/8, 0)
	return number(t.Index(p) + 1)
}

// inPlay is the piece on which a method that changes it was called.
func (m *Machine) inPlay(method, what string) table.Piece {
	p := self[*pieceObject](m, method).piece
	m.changing(what)
	if m.Table.PlaceOf(p) == table.Limbo {
		m.fail("%s was called on a piece that has been destroyed", method)
	}
	m.Box.Charge(m.Table.Len(m.Table.PlaceOf(p))/8, 0)
	return p
}

func (m *Machine) pieceMethods() map[string]lua.LGFunction {
	t := m.Table
	return map[string]lua.LGFunction{
		"move_to": func(*lua.LState) int {
			p, position := m.inPlay("move_to", "move a piece"), table.Usual
			if m.Box.Arg(3) != lua.LNil {
				position = max(0, m.intArg(3, "move_to")-1)
			}
			t.Move(p, m.roomIn(m.placeArg(2, "move_to"), p), position)
			return 0
		},
		"move_under": func(*lua.LState) int {
			p := m.inPlay("move_under", "move a piece")
			t.Move(p, m.roomIn(m.placeArg(2, "move_under"), p), table.Last)
			return 0
		},
		"turn_up": func(*lua.LState) int {
			p := m.inPlay("turn_up", "turn a piece")
			if t.Spot(t.PlaceOf(p)).Shape == table.Hand {
				m.fail("a piece in a hand cannot be turned up; use show(piece), or move it to a row")
			}
			t.Turn(p, true)
			return 0
		},
		"turn_down": func(*lua.LState) int { t.Turn(m.inPlay("turn_down", "turn a piece"), false); return 0 },
		"destroy":   func(*lua.LState) int { m.destroy(m.inPlay("destroy", "destroy a piece")); return 0 },
		"is": func(*lua.LState) int {
			p := self[*pieceObject](m, "is").piece
			kinds, given := m.filterArg(2, "is")
			if !given {
				m.wrongArgument(2, "is", "an id, a tag or a key")
			}
			m.Box.Push(lua.LBool(m.is(p, kinds)))
			return 1
		},
	}
}

func (m *Machine) is(p table.Piece, kinds table.KindSet) bool {
	if kind := m.Table.Certain(p); kind != table.None {
		return kinds.Has(kind)
	}
	m.Table.Decide(p, 0)
	return m.Table.AtLeast(1, []table.Piece{p}, kinds)
}

func (m *Machine) destroy(p table.Piece) {
	m.Box.Charge(m.Table.PieceCount()/8*len(m.variables[table.OfPiece]), 0)
	m.Table.Destroy(p)
}

// roomIn is where a piece goes when it is sent to a place: on a board, the first empty cell.
func (m *Machine) roomIn(place table.Place, p table.Piece) table.Place {
	t := m.Table
	spot := t.Spot(place)
	m.Box.Charge((t.Len(place)+spot.Cells)/8, 0)
	if spot.Shape == table.Board {
		if place = t.FirstEmpty(place); place == table.None {
			m.fail("%s has no empty place left", spot.Path)
		}
	} else if spot.Single && t.Len(place) > 0 && t.First(place) != p {
		m.fail("the slot %s is taken", spot.Path)
	}
	return place
}
