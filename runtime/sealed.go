package runtime

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Sealed returns a player's own answer to a sealed question, as the event that will
// tell of it, but with no face that they do not know yet. It is nil unless that answer waits for the others'.
func (g *Game) Sealed(player string) *Event {
	seat, err := g.seat(player)
	if err != nil || !g.core().Ready().Has(seat) {
		return nil
	}
	for _, entry := range slices.Backward(g.core().Journal()) {
		if entry.Type == engine.Resignation && entry.Seat == seat {
			break
		}
		if entry.Type == engine.Move && entry.Seat == seat {
			t := g.core().Table()
			args := append([]table.Told{t.Tell(table.PlayerOf(seat))}, unopened(t, entry.Fields)...)
			return new(g.event(table.Event{Type: table.Played, ID: entry.Verb, Audience: table.Everyone, Args: args}, seat, false))
		}
	}
	return nil
}

// unopened hides the faces that a move's fields will show only once it is opened.
func unopened(t *table.Table, fields []table.Told) []table.Told {
	return each(fields, func(told table.Told) table.Told {
		told.Items = unopened(t, told.Items)
		if told.Type == table.PieceRef && told.Index != table.None {
			told.Face = 0
			if there := t.Contents(nil, told.Place); int(told.Index) < len(there) {
				told.Face = t.TellAt(there[told.Index], int(told.Index)).Face
			}
		}
		return told
	})
}
