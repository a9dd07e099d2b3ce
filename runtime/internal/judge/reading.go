package judge

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// reading is a second way to take a written move: as coming after a default, or
// as the pass of a player who was not asked. Each is a guess like any other.
type reading struct {
	entry   int
	unasked bool
}

// isUnasked guesses that the next move is the pass of a player who was not asked.
func (a *attempt) isUnasked() bool {
	move := &a.rec.Entries[a.next].Move
	return len(move.Fields) == 0 && strings.EqualFold(move.Verb, "pass") && a.reads(reading{a.next, true}, aboutUnasked, 0)
}

// isLate guesses that the next move, which fits the open question, lets a default go by.
func (a *attempt) isLate(p *engine.Exam, seat int) bool {
	// A sealed question stays open for the mover, whatever the others answer.
	seats := p.Waiting()
	if p.Game().Mode() == script.Sealed && !isResignation(&a.rec.Entries[a.next]) {
		seats &= table.Only(seat)
	}
	for other := range seats.All {
		if p.OffersDefault(other) {
			return a.reads(reading{a.next, false}, aboutLate, a.delays)
		}
	}
	return false
}

var plainOrNot = []int{0, 1}

// reads decides for or against a reading that has been taken that many times.
func (a *attempt) reads(r reading, about table.Subject, times int) bool {
	if a.fixed != nil {
		if times >= a.fixed[r] {
			return false
		}
	} else if a.choose(about, plainOrNot...) == 0 {
		return false
	}
	a.readings = append(slices.Clip(a.readings), r)
	return true
}

// mayBeUnasked reports whether reading a pass as unasked is worth a try. It is only if
// some attempt has seen its player passed over there. Attempts that take it for a late
// pass go through all the defaults that one could, so they would have.
func (j *judge) mayBeUnasked(entry int) bool {
	if j.passedAt[entry].Has(j.seats[entry]) {
		return true
	}
	// Unless what follows it changes the play.
	next := entry + 1
	return next < len(j.rec.Entries) && (j.rec.Entries[next].Kind == record.Set || j.rec.Entries[next].Kind == record.Chance && j.rec.Seed != "")
}

func isResignation(entry *record.Entry) bool {
	return isMove(entry) && strings.EqualFold(entry.Move.Verb, engine.Resign)
}
