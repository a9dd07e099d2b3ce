package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// openAnswers tells everyone the answers, in seat order.
func (r *run) openAnswers() {
	t := r.table
	for i := 1; i < len(r.replies); i++ {
		if r.replies[i].Seat < r.replies[i-1].Seat {
			sorting.Stable(r.replies, func(a, b script.Reply) int { return a.Seat - b.Seat })
		}
	}
	for n := range r.replies {
		reply := &r.replies[n]
		if t.Listening {
			r.tellMove(*reply)
		}
		for i := range reply.Values {
			if v := &reply.Values[i]; v.Type == table.PieceRef || v.Type == table.List {
				r.shown = r.shown[:0]
				r.addShown(v, reply.Verb, i)
				t.MarkSeen(r.shown, table.Everyone, false)
			}
		}
	}
}

func (r *run) tellMove(reply script.Reply) {
	args := append([]table.Told{r.table.Tell(table.PlayerOf(reply.Seat))}, r.tellFields(reply)...)
	r.table.Emit(table.Event{Type: table.Played, ID: reply.Verb, Audience: table.Everyone, Args: args})
}

func (r *run) addShown(v *table.Value, verb, field int) {
	if v.IsAmounts() {
		r.addShownAmounts(v, verb, field)
		return
	}
	if v.Type == table.PieceRef && r.shows(verb, field, r.table.PlaceOf(v.Piece())) {
		r.shown = append(r.shown, v.Piece())
	}
	for i := range v.Items() {
		r.addShown(&v.Items()[i], verb, field)
	}
}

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

// shows reports whether naming a piece in a field shows its face. One in a hand
// can only be named by its face.
func (r *run) shows(verb, field int, from table.Place) bool {
	declared := &r.game.rules.model.Verbs[verb].Fields[field]
	return !declared.Secret && (declared.Shows || r.table.Spot(from).Shape == table.Hand)
}

// markUnwritten marks what was guessed for a "_". Pieces carry it as their name.
func markUnwritten(told *table.Told) {
	told.Guessed = told.Guessed || told.Type != table.PieceRef || told.Kind != table.None
	for i := range told.Items {
		if item := &told.Items[i]; item.Type != table.PieceRef || item.Text == record.Unknown {
			markUnwritten(item)
		}
	}
}

func (r *run) tellFields(reply script.Reply) []table.Told {
	fields := r.table.TellAll(reply.Values)
	for i := range fields {
		if reply.Unwritten>>i&1 != 0 {
			markUnwritten(&fields[i])
		}
		open := func(told *table.Told) {
			switch {
			case told.Type != table.PieceRef:
			case r.shows(reply.Verb, i, told.Place):
				told.Face = table.Everyone
			case r.table.Spot(told.Place).Shape == table.Hand:
				told.Face |= table.Only(reply.Seat)
			}
		}
		open(&fields[i])
		for j := range fields[i].Items {
			open(&fields[i].Items[j])
		}
		if r.game.rules.model.Verbs[reply.Verb].Fields[i].Secret {
			fields[i].Audience = table.Only(reply.Seat)
		}
	}
	return fields
}

// Automate tells everyone the move of an automated seat. It follows from the position, so
// it is on no tape and in no record.
func (r *run) Automate(reply script.Reply) {
	t := r.table
	r.shown = r.shown[:0]
	for i := range reply.Values {
		r.addShown(&reply.Values[i], reply.Verb, i)
	}
	t.Reveal(r.shown)
	if t.Listening {
		r.tellMove(reply)
	}
}
