package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Result is how a game ended.
type Result struct {
	Winners table.Seats
	Reason  int // a message, or table.None
	Args    []table.Told
	// Resigned means that it ended because too few players were left.
	Resigned bool
	Payoffs  []float64
}

func (r *run) end(given *script.Result, resigned bool) {
	g, t := &r.game, r.table
	result := &Result{Winners: given.Winners &^ t.Resigned, Reason: given.Reason, Resigned: resigned, Payoffs: given.Payoffs}
	if len(given.Args) > 0 {
		result.Args = t.TellAll(given.Args)
	}
	if result.Payoffs == nil {
		result.Payoffs = r.payoffs(result.Winners, resigned)
	}
	if t.Resigned != 0 {
		result.Payoffs = lowestFor(t.Resigned, result.Payoffs)
	}
	if !resigned {
		g.asked = 0
	}
	g.result, g.asked, g.waiting = result, g.asked&^g.waiting, 0
	if t.Listening {
		t.Announce(table.Ended, 0, table.PlayersOf(result.Winners))
	}
	r.tellEnd()
}

func (r *run) payoffs(winners table.Seats, resigned bool) []float64 {
	m := r.game.rules.model
	payoffs := make([]float64, m.Layout.Players)
	won, lost := float64(winners.Len()), float64(len(payoffs)-winners.Len())
	for seat := range payoffs {
		switch wins := winners.Has(seat); {
		case m.Spec.Payoffs == spec.Score && m.Score != nil && !resigned:
			payoffs[seat] = float64(r.table.Number(m.Score, seat))
		case m.Spec.Payoffs == spec.Shared || len(payoffs) == 1:
			payoffs[seat] = -1
			if wins {
				payoffs[seat] = 1
			}
		case won == 0 || lost == 0:
		case wins:
			payoffs[seat] = 1 / won
		default:
			payoffs[seat] = -1 / lost
		}
	}
	return payoffs
}

// lowestFor pays some seats as little as any seat is paid, so that giving up never pays.
func lowestFor(seats table.Seats, payoffs []float64) []float64 {
	lowered, lowest := slices.Clone(payoffs), slices.Min(payoffs)
	for seat := range seats.All {
		lowered[seat] = lowest
	}
	return lowered
}

// resign takes a seat out of the game. Unless the game has a say, the last one left wins.
func (r *run) resign(seat int) {
	g, t := &r.game, r.table
	t.Resigned |= table.Only(seat)
	t.Changes++
	g.resigned = t.Resigned
	r.journal(Entry{Type: Resignation, Seat: seat})
	t.Announce(table.Resigned, 0, table.PlayerOf(seat))
	left := t.Seated() &^ t.Resigned
	result, hasSay := r.machine.OnResign(seat)
	if result == nil && (left == 0 || !hasSay && left.Len() == 1) {
		result = &script.Result{Winners: left, Reason: table.None}
	}
	if result != nil {
		r.end(result, true)
		r.machine.Box.Unwind()
	}
}
