package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Use is a component that a seat played in a move.
type Use struct {
	Seat, Verb int32
	Kind       table.Kind
}

// Uses lists them in order, if the options ask for it. The caller must not change it.
func (g *Game) Uses() []Use { return slices.Clip(g.uses) }

func (r *run) noteUses(reply *script.Reply) {
	fields := r.game.rules.model.Verbs[reply.Verb].Fields
	for i := range fields {
		if v := &reply.Values[i]; v.Type != table.Number && v.Type != table.Nil && fields[i].Played {
			r.noteUse(reply, v)
		}
	}
}

func (r *run) noteUse(reply *script.Reply, named *table.Value) {
	for i := range named.Items() {
		r.noteUse(reply, &named.Items()[i])
	}
	if kind := r.playedKind(reply.Seat, named); kind != table.None {
		if r.game.uses == nil {
			r.game.uses = make([]Use, 0, 64) // spares the first few growths
		}
		r.game.uses = append(r.game.uses, Use{int32(reply.Seat), int32(reply.Verb), kind})
	}
}

// playedKind leaves out a piece in another player's zone, which is a target, and
// the id of a component that has pieces, which is a guess or a request.
func (r *run) playedKind(seat int, named *table.Value) table.Kind {
	t, m := r.table, r.game.rules.model
	switch named.Type {
	case table.PieceRef:
		if owner := t.Spot(t.PlaceOf(named.Piece())).Owner; owner == seat || owner == table.NoSeat {
			return t.Certain(named.Piece())
		}
	case table.ID:
		if kind := m.KindNames.Exact(named.Text); kind != table.None && len(m.Kinds[kind].Into) == 0 {
			return table.Kind(kind)
		}
	}
	return table.None
}
