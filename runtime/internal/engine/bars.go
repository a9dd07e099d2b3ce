package engine

import (
	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Bars narrow the menus that bots choose from, and nothing else. Rules, scripts and the
// checking of a move do not know of them, so a barred game is a legal one.

// barsOf keeps one seat's bars for its samples: it plans with them, and knows of no other's.
func (o *Options) barsOf(seat int) [][]trial.Bar {
	if o.Bars == nil {
		return nil
	}
	own := make([][]trial.Bar, len(o.Bars))
	own[seat] = o.Bars[seat]
	return own
}

func (r *run) applyBars(seat int, menu *choice.Menu) {
	bars, verbs := r.game.options.Bars[seat], r.game.rules.model.Verbs
	if bars == nil || menu.Count() < 2 {
		return
	}
	r.held = r.held[:0]
	narrowed := menu.Narrow(func(verb, field int, v table.Value) bool {
		if !verbs[verb].Fields[field].Played {
			return false
		}
		before := len(r.held)
		r.chosenKinds(seat, v, func(kind table.Kind) {
			bars[kind].WasMet = true
			if bars[kind].IsSet {
				r.held = append(r.held, kind)
			}
		})
		return len(r.held) > before
	})
	for _, kind := range r.held {
		bars[kind].HasHeld = bars[kind].HasHeld || narrowed
	}
}

// chosenKinds finds what a seat chooses by naming a value: a component, a piece, or the place of one.
func (r *run) chosenKinds(seat int, v table.Value, found func(table.Kind)) {
	switch v.Type {
	case table.List:
		for _, item := range v.Items() {
			r.chosenKinds(seat, item, found)
		}
	case table.ID, table.Amount:
		if kind := r.game.rules.model.KindNames.Exact(v.Text); kind != table.None {
			found(table.Kind(kind))
		}
	case table.PieceRef:
		// To steer round a piece that it cannot see would tell the seat a secret.
		t, p := r.table, v.Piece()
		isFree := func(owner int) bool { return owner == seat || owner == table.NoSeat }
		zoneOwner := t.Spot(t.PlaceOf(p)).Owner
		if (zoneOwner == seat || isFree(zoneOwner) && isFree(t.Owner(p))) && (t.Seers(p) | r.followers(p)).Has(seat) && t.Peek(p) != table.None {
			found(t.Peek(p))
		}
	case table.PlaceRef:
		r.chosenAt(seat, v.Place(), found)
	}
}

// followers leaves out a hand, in which a seat may know that a card lies but not which it is.
func (r *run) followers(p table.Piece) table.Seats {
	if r.table.Spot(r.table.PlaceOf(p)).Shape == table.Hand {
		return 0
	}
	return r.table.Knowers(p)
}

// chosenAt takes a cell or a slot for all that lies in it, a pile for its top, and an open
// hand or row for its one kind of piece.
func (r *run) chosenAt(seat int, place table.Place, found func(table.Kind)) {
	t, spot := r.table, r.table.Spot(place)
	if spot.Shape == table.Board && !spot.Single {
		return
	}
	var room [8]table.Piece
	pieces := t.Contents(room[:0], place)
	if spot.Shape == table.Hand || spot.Shape == table.Row {
		for _, p := range pieces {
			if !spot.Seen.Has(seat) || t.Peek(p) != t.Peek(pieces[0]) {
				return
			}
		}
	}
	if spot.Shape != table.Cell && spot.Shape != table.Board {
		pieces = pieces[:min(1, len(pieces))]
	}
	for _, p := range pieces {
		r.chosenKinds(seat, table.PieceOf(p), found)
	}
}
