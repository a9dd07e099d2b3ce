package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Blocked is what an offer with no legal move would have had a player choose first.
type Blocked struct {
	Verb, Field int
	Zones       []table.Place
	// Barred is empty for a closed offer, whose values are never tested.
	Barred []Barred
}

// leadingField is the first field that takes things and depends on no other, or -1.
func (o *Offer) leadingField() int {
	return slices.IndexFunc(o.Fields, func(f *Field) bool {
		return f != nil && f.Build == nil && (f.Shape == One || f.Shape == Some || f.Shape == Order)
	})
}

func (m *Menu) noteBarred(offer *Offer, field int, slot *Slot) {
	if len(slot.Barred) > 0 && field == offer.leadingField() {
		m.barred = slot.Barred
	}
}

// noteBlocked follows the listing of each offer.
func (m *Menu) noteBlocked(offer *Offer, isEmpty bool) {
	if i := offer.leadingField(); isEmpty && i >= 0 && len(offer.Fields[i].Zones)+len(m.barred) > 0 {
		m.Blocked = append(m.Blocked, Blocked{offer.Verb, i, slices.Clone(offer.Fields[i].Zones), m.barred})
	}
	m.barred = nil
}
