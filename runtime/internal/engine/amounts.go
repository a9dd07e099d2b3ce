package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// addShownAmounts is addShown for amounts that were named among a zone's pieces. They are
// named by their faces, so the move says that the zone holds them. Outside a hand it cannot
// say where they lie, so there the first of each kind are shown with an event of their own.
func (r *run) addShownAmounts(amounts *table.Value, verb, field int) {
	t, zone := r.table, amounts.Place()
	if zone == table.Limbo || r.game.rules.model.Verbs[verb].Fields[field].Secret {
		return
	}
	inHand, face := t.Spot(zone).Shape == table.Hand, t.Peek
	if !inHand {
		face = t.Face
	}
	var pieces []table.Piece
	for _, amount := range amounts.Items() {
		kind, left := table.Kind(r.game.rules.model.KindNames.Exact(amount.Text)), amount.N()
		for p := t.First(zone); p != table.None && left > 0; p = t.Next(p) {
			if face(p) == kind {
				pieces, left = append(pieces, p), left-1
			}
		}
	}
	if inHand {
		r.shown = append(r.shown, pieces...)
	} else if slices.ContainsFunc(pieces, func(p table.Piece) bool { return t.Seated()&^t.Seers(p) != 0 }) {
		t.Show(pieces, table.Everyone, false)
	}
}
