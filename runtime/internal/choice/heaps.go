package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// abridged is a field with only the first few of each heap's pieces at rest, or nil if that
// spares nothing. A question lists every copy that a set could take. What is found
// with it holds for the whole field, unless a rule has stirred a piece meanwhile: only so
// could it tell one copy from the next.
func (c *Chooser) abridged(field *Field) *Field {
	t := c.Table
	isHeaped := func(zone table.Place) bool { return t.Spot(zone).Shape == table.Hand && t.AtRestIn(zone) > 0 }
	further := 0 // how many follow the first
	if field.Shape == Some && !c.Named && field.Min != All {
		further = field.Max
	}
	if field.Shape != One && further <= 0 || !slices.ContainsFunc(field.Zones, isHeaped) ||
		slices.ContainsFunc(field.Zones, func(zone table.Place) bool { return offersCells(t.Spot(zone)) }) {
		return nil
	}
	values := c.short.Values[:0]
	for _, zone := range field.Zones {
		if !isHeaped(zone) {
			c.pieces = c.piecesOf(c.pieces[:0], zone)
			for _, p := range c.pieces {
				values = append(values, table.PieceOf(p))
			}
			continue
		}
		for first := t.First(zone); first != table.None; first = t.NextUnlike(first) {
			for n := range 1 + min(further, int(t.LastAtRest(first)-first)) {
				values = append(values, table.PieceOf(first+table.Piece(n)))
			}
		}
	}
	c.short = *field
	c.short.Zones, c.short.Values = nil, append(values, field.Values...)
	return &c.short
}

// slotByHeaps is slot at a cost that goes by the heaps. It reports false if it could not tell.
func (c *Chooser) slotByHeaps(slot *Slot, menu *Menu, field *Field, anyOnly bool) bool {
	short := c.abridged(field)
	if short == nil {
		return false
	}
	start, stirs := len(menu.options), c.Table.Stirs()
	c.slot(slot, menu, short, anyOnly)
	if c.Table.Stirs() != stirs {
		menu.options = menu.options[:start]
		return false
	}
	return true
}

// findOne is find for a field of one value.
func (c *Chooser) findOne(ask fieldAsk, word string) (table.Value, *Miss) {
	if c.Table.HasHeaps() && c.Model.KindNames.Find(word) != table.None {
		if short, stirs := c.abridged(ask.field), c.Table.Stirs(); short != nil {
			if v, miss := c.find(ask, c.candidates(nil, short), nil, word); c.Table.Stirs() == stirs {
				return v, miss
			}
		}
	}
	return c.find(ask, c.candidatesFor(ask.field, word), nil, word)
}

// isBarredAlready keeps a heap to one entry among the values that a rule bars.
func (c *Chooser) isBarredAlready(slot *Slot, v table.Value, rule int) bool {
	if len(slot.Barred) == 0 || v.Type != table.PieceRef {
		return false
	}
	last := slot.Barred[len(slot.Barred)-1]
	return last.Rule == rule && last.Value.Type == table.PieceRef && c.Table.Alike(last.Value.Piece(), v.Piece())
}
