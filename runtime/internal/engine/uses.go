package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Use is a piece that a seat named in a move.
type Use struct {
	Seat, Verb int32
	Kind       table.Kind
}

// Uses lists them in order, if the options ask for it. The caller must not change it.
func (g *Game) Uses() []Use { return slices.Clip(g.uses) }

// noteUses leaves out the pieces in other players' zones, which are targets.
func (r *run) noteUses(reply script.Reply) {
	t := r.table
	r.shown = table.ListOf(reply.Values).Pieces(r.shown[:0])
	for _, p := range r.shown {
		kind, owner := t.Peek(p), t.Spot(t.PlaceOf(p)).Owner
		if kind != table.None && (owner == reply.Seat || owner == table.NoSeat) {
			r.game.uses = append(r.game.uses, Use{int32(reply.Seat), int32(reply.Verb), kind})
		}
	}
}
