package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// The objects' metatables say what each name means. The readers and writers here
// do the same, but look a name up once for each place in a script that uses it.

// readers keeps those of one sort of object.
type readers map[string]sandbox.Reader

// find makes a name's reader if it is new. The maker returns nil for an unknown name.
func (known *readers) find(name string, maker func(name string) sandbox.Reader) sandbox.Reader {
	reader := (*known)[name]
	if reader != nil {
		return reader
	}
	if reader = maker(name); reader != nil {
		if *known == nil {
			*known = readers{}
		}
		(*known)[name] = reader
	}
	return reader
}

func (o *pieceObject) Reader(name string) sandbox.Reader {
	return o.m.pieceReaders.find(name, o.m.pieceReader)
}

func (m *Machine) pieceReader(name string) sandbox.Reader {
	member := m.pieceMembers[name]
	if member == nil {
		return nil
	}
	return func(object any) lua.LValue {
		if o, ok := object.(*pieceObject); ok {
			return member(o.piece)
		}
		return nil
	}
}

func (h *holder) Reader(name string) sandbox.Reader {
	if h.scope == table.OfPlayer {
		return h.m.playerReaders.find(name, h.m.playerReader)
	}
	return h.m.gameReaders.find(name, h.gameReader)
}

func (h *holder) gameReader(name string) sandbox.Reader {
	fixed, v := h.static.RawGetString(name), h.m.variables[table.OfGame][name]
	if fixed == lua.LNil && v == nil {
		return nil
	}
	return func(object any) lua.LValue {
		if _, isGame := object.(*holder); !isGame {
			return nil
		}
		if fixed != lua.LNil {
			return fixed
		}
		return h.m.read(v, 0)
	}
}

func (m *Machine) playerReader(name string) sandbox.Reader {
	var fixed []lua.LValue
	for _, player := range m.players {
		object, _ := valueOf[*playerObject](player)
		fixed = append(fixed, object.static.RawGetString(name))
	}
	isFixed, v := fixed[0] != lua.LNil, m.variables[table.OfPlayer][name]
	if !isFixed && v == nil {
		return nil
	}
	return func(object any) lua.LValue {
		player, ok := object.(*playerObject)
		switch {
		case !ok:
			return nil
		case isFixed:
			return fixed[player.seat]
		}
		return m.read(v, player.seat)
	}
}

func (o *placeObject) Len() int { return o.m.Table.Len(o.place) }

func (o *placeObject) Item(n int) lua.LValue { return o.m.piece(o.m.pieceAt(o.place, n-1)) }

func (o *placeObject) Reader(name string) sandbox.Reader {
	return o.m.placeReaders.find(name, o.m.placeReader)
}

func (m *Machine) placeReader(name string) sandbox.Reader {
	ofZone, ofCell, isMember := m.zoneMethods[name], m.cellMethods[name], slices.Contains(placeMembers, name)
	if ofZone == nil && ofCell == nil && !isMember {
		return nil
	}
	return func(object any) lua.LValue {
		o, ok := object.(*placeObject)
		switch {
		case !ok:
			return nil
		case isMember:
			return m.placeMember(o.place, name)
		case m.Table.Spot(o.place).Shape == table.Cell:
			return ofCell
		}
		return ofZone
	}
}

func (f *fieldObject) Reader(name string) sandbox.Reader { return f.m.fieldReaders[name] }
func (o *offerObject) Reader(name string) sandbox.Reader { return o.m.offerReaders[name] }

// methodReaders serves a type that has only the methods in a metatable from Machine.methods.
func methodReaders[T any](meta *lua.LTable) readers {
	all, methods := readers{}, meta.RawGetString("__index").(*lua.LTable)
	for _, name := range keys(methods) {
		method := methods.RawGetString(name)
		all[name] = func(object any) lua.LValue {
			if _, ok := object.(*T); ok {
				return method
			}
			return nil
		}
	}
	return all
}

func (a *answerObject) Reader(name string) sandbox.Reader {
	return a.m.answerReaders.find(name, a.m.answerReader)
}

// answerReader knows the fields of every verb. One of another verb is nil.
func (m *Machine) answerReader(name string) sandbox.Reader {
	fields := make([]int, len(m.fieldNames))
	for verb, names := range m.fieldNames {
		fields[verb] = slices.Index(names, name)
	}
	if name != "player" && name != "verb" && slices.Max(fields) < 0 {
		return nil
	}
	return func(object any) lua.LValue {
		answer, ok := object.(*answerObject)
		switch {
		case !ok:
			return nil
		case name == "player":
			return m.players[answer.Seat]
		case name == "verb":
			return m.verbNames[answer.Verb]
		case fields[answer.Verb] < 0:
			return lua.LNil
		}
		return m.toLua(answer.Values[fields[answer.Verb]])
	}
}

// writerFor assigns a variable of the objects that holderOf knows.
func writerFor[T any](m *Machine, scope table.Scope, name string, holderOf func(*T) int) sandbox.Writer {
	v := m.variables[scope][name]
	if v == nil {
		return nil
	}
	return func(object any, value lua.LValue) bool {
		o, ok := object.(*T)
		if ok {
			m.write(v, holderOf(o), value)
		}
		return ok
	}
}

func (o *pieceObject) Writer(name string) sandbox.Writer {
	return writerFor(o.m, table.OfPiece, name, func(o *pieceObject) int { return int(o.piece) })
}

func (p *playerObject) Writer(name string) sandbox.Writer {
	return writerFor(p.m, table.OfPlayer, name, func(p *playerObject) int { return p.seat })
}

func (h *holder) Writer(name string) sandbox.Writer {
	return writerFor(h.m, table.OfGame, name, func(*holder) int { return 0 })
}
