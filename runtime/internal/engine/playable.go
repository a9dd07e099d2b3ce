package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// seenKinds has a bit for each kind. Copies of a game share it, so it is never changed in place.
type seenKinds []uint64

func (s seenKinds) has(kind table.Kind) bool {
	return int(kind/64) < len(s) && s[kind/64]>>(kind%64)&1 != 0
}

func (s seenKinds) with(kind table.Kind) seenKinds {
	grown := make(seenKinds, max(len(s), int(kind/64)+1))
	copy(grown, s)
	grown[kind/64] |= 1 << (kind % 64)
	return grown
}

// WasPlayable reports that some legal move is known to have had the kind as a [Use].
func (g *Game) WasPlayable(kind table.Kind) bool { return g.playable.has(kind) }

// noteMenu notes what the legal moves could play.
func (r *run) noteMenu(seat int, menu *choice.Menu) {
	for b := range menu.Branches {
		branch := &menu.Branches[b]
		fields := r.game.rules.model.Verbs[branch.Verb].Fields
		for i := range branch.Slots {
			if slot := &branch.Slots[i]; fields[i].Played && (slot.Fixed || slot.Shape == choice.One || slot.Max > 0) {
				r.notePlayable(seat, slot.Options)
			}
		}
	}
}

// noteOffers is noteMenu for a move that came without a menu, as a record's does. It
// runs no script, and so passes over whatever a rule might bar.
func (r *run) noteOffers(seat int, offers []*choice.Offer) {
	isRuled := func(f *choice.Field) bool { return f != nil && (f.Build != nil || len(f.Constraints) > 0) }
	for _, offer := range offers {
		if len(offer.Gates)+len(offer.Checks) > 0 || slices.ContainsFunc(offer.Fields, isRuled) {
			continue
		}
		for i, field := range offer.Fields {
			if field == nil || !r.game.rules.model.Verbs[offer.Verb].Fields[i].Played {
				continue
			}
			r.notePlayable(seat, field.Values)
			for _, zone := range field.Zones {
				if r.table.Spot(zone).Shape != table.Board {
					r.noteZone(seat, zone)
				}
			}
		}
	}
}

func (r *run) noteZone(seat int, zone table.Place) {
	var room [16]table.Piece
	for _, piece := range r.table.Contents(room[:0], zone) {
		r.notePlayable(seat, []table.Value{table.PieceOf(piece)})
	}
}

func (r *run) notePlayable(seat int, values []table.Value) {
	for i := range values {
		switch v := &values[i]; v.Type {
		case table.Number, table.PlaceRef:
			return // the rest are alike, and a board has many
		case table.List:
			r.notePlayable(seat, v.Items())
		default:
			if kind := r.playedKind(seat, v); kind != table.None && !r.game.playable.has(kind) {
				r.game.playable = r.game.playable.with(kind)
			}
		}
	}
}
