package engine

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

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
		t.Emit(table.Event{Type: table.Played, ID: reply.Verb, Audience: table.Everyone,
			Args: append([]table.Told{t.Tell(table.PlayerOf(reply.Seat))}, r.tellFields(reply)...)})
	}
}
