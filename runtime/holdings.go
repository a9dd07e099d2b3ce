package runtime

import (
	"iter"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Use is a component that a player played in a move.
type Use struct{ Verb, Component string }

// Uses yields a seat's index for each piece that it named in a move, and for each
// component without pieces, such as an ability. It leaves out pieces in another
// player's zone, and fields marked `played: false`. It needs [Config.KeepUses], and
// gives away secrets.
//
// Deprecated: it serves the studies of the grimoire command alone. It keeps working.
func (g *Game) Uses() iter.Seq2[int, Use] {
	return func(yield func(int, Use) bool) {
		m := g.model()
		for _, use := range g.core().Uses() {
			if !yield(int(use.Seat), Use{m.Verbs[use.Verb].ID, m.Kinds[use.Kind].ID}) {
				return
			}
		}
	}
}

// Playable yields the id of each component that a player is known to have had the
// choice of playing, in the sense of [Game.Uses]. Where a move was made without
// listing the legal ones, as in a replay, it leaves out those that a rule might have
// barred. It needs [Config.KeepUses], and gives away secrets.
//
// Deprecated: it serves the studies of the grimoire command alone. It keeps working.
func (g *Game) Playable() iter.Seq[string] {
	return func(yield func(string) bool) {
		kinds := g.model().Kinds
		for kind := range kinds {
			if g.core().WasPlayable(table.Kind(kind)) && !yield(kinds[kind].ID) {
				return
			}
		}
	}
}

// Holdings yields a seat's index and a component's id for each piece in that
// seat's zones, apart from undrawn, unknown and guessed ones. It gives away secrets.
//
// Deprecated: it serves the studies of the grimoire command alone. It keeps working.
func (g *Game) Holdings() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for seat, kind := range g.held {
			if !yield(seat, kind.ID) {
				return
			}
		}
	}
}

func (g *Game) held(yield func(int, model.Kind) bool) {
	m, t := g.model(), g.core().Table()
	for p := range table.Piece(t.PieceCount()) {
		if t.PlaceOf(p) == table.Limbo || t.Certain(p) == table.None {
			continue
		}
		if seat := t.Spot(t.PlaceOf(p)).Owner; seat != table.NoSeat && !t.IsAutomated(seat) && !yield(seat, m.Kinds[t.Peek(p)]) {
			return
		}
	}
}

// Role is the id of a component list or a field that is marked `role`, and what
// a player has of it.
type Role struct{ ID, Value string }

// Roles yields a seat's index for each role that it has now. A field of the whole
// game is a role of every seat. It gives away secrets.
//
// Deprecated: it serves the studies of the grimoire command alone. It keeps working.
func (g *Game) Roles() iter.Seq2[int, Role] {
	return func(yield func(int, Role) bool) {
		_ = g.heldRoles(yield) && g.fieldRoles(yield)
	}
}

func (g *Game) heldRoles(yield func(int, Role) bool) bool {
	lists := g.model().Spec.Components
	for i := range lists {
		if !lists[i].Role {
			continue
		}
		for seat, kind := range g.held {
			if kind.List.ID == lists[i].ID && !yield(seat, Role{kind.List.ID, kind.ID}) {
				return false
			}
		}
	}
	return true
}

func (g *Game) fieldRoles(yield func(int, Role) bool) bool {
	m := g.model()
	for i := range m.Spec.Variables {
		v := &m.Layout.Variables[i]
		if !m.Spec.Variables[i].Role || v.Scope == table.OfPiece {
			continue
		}
		t := g.core().Table()
		for seat := range t.Players {
			value := t.Get(v, min(seat, t.Holders(v)-1))
			if value.Type != table.List {
				value = table.ListOf([]table.Value{value})
			}
			for _, item := range value.Items() {
				word := m.Notation(item)
				if item.Type == table.PieceRef && t.Peek(item.Piece()) != table.None {
					word = m.Kinds[t.Peek(item.Piece())].ID
				}
				if word != "" && !yield(seat, Role{m.Spec.Variables[i].ID, word}) {
					return false
				}
			}
		}
	}
	return true
}
