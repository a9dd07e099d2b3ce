package engine

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// addShownAmounts is addShown for amounts that were named among a zone's pieces.
func (r *run) addShownAmounts(amounts *table.Value, verb, field int) {
	t, zone := r.table, amounts.Place()
	if zone == table.Limbo || !r.shows(verb, field, zone) {
		return
	}
	for _, amount := range amounts.Items() {
		kind, left := table.Kind(r.game.rules.model.KindNames.Exact(amount.Text)), amount.N()
		for p := t.First(zone); p != table.None && left > 0; p = t.Next(p) {
			if t.Peek(p) == kind {
				r.shown, left = append(r.shown, p), left-1
			}
		}
	}
}
