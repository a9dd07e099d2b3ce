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
//
// Green is asked twice whether to counter, with a pass as the default, and the record has one
// "green: counter". Plainly read it answers the first question. Read as late, it answers the second.
type reading struct {
	entry   int
	unasked bool
}

// isUnasked guesses that the next move is the pass of a player who was not asked.
func (a *attempt) isUnasked() bool {
	return isPass(&a.rec.Entries[a.next].Move) && a.reads(reading{a.next, true}, aboutUnasked, 0)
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

// firstToDefault guesses whose default came first in a race. The next mover's is tried first.
func (a *attempt) firstToDefault(p *engine.Exam, mover int) int {
	var seats []int
	for seat := range p.Waiting().All {
		switch {
		case !p.OffersDefault(seat):
		case seat == mover:
			seats = slices.Insert(seats, 0, seat)
		default:
			seats = append(seats, seat)
		}
	}
	if len(seats) < 2 {
		return mover
	}
	return a.choose(aboutRacer, seats...)
}

var plainOrNot = []int{0, 1}

// reads decides for or against a reading that has been taken that many times.
func (a *attempt) reads(r reading, about table.Subject, times int) bool {
	if a.fixedReadings != nil {
		if times >= a.fixedReadings[r] {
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
	// Unless what follows it, up to the next move that must have been asked for, changes the play.
	for i := entry + 1; i < len(j.rec.Entries); i++ {
		switch next := &j.rec.Entries[i]; {
		case next.Kind == record.Set || next.Kind == record.Chance && j.rec.Seed != "":
			return true
		case isMove(next) && !isPass(&next.Move):
			return false
		}
	}
	return false
}

func isPass(move *record.Move) bool {
	return len(move.Fields) == 0 && strings.EqualFold(move.Verb, "pass")
}

func isResignation(entry *record.Entry) bool {
	return isMove(entry) && strings.EqualFold(entry.Move.Verb, engine.Resign)
}
