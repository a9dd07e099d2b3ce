package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// playerMembers are the names that every player has.
var playerMembers = []string{"name", "seat", "next", "previous", "opponent", "others", "clockwise", "resigned"}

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
