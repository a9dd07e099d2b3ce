package engine

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// replayed takes the next outcome or guess from the tape, if there is one.
func (r *run) replayed() (int, bool) {
	if r.read < len(r.tape) {
		r.read++
		return r.tape[r.read-1].number, true
	}
	r.goLive()
	return 0, false
}

// write adds a decision to the tape, for the caller to fill in at once.
func (r *run) write() *decision {
	r.tape = append(r.tape, decision{})
	r.read++
	return &r.tape[len(r.tape)-1]
}

// Draw is chance.
func (r *run) Draw(lot *table.Lot) int {
	if outcome, taped := r.replayed(); taped {
		return outcome
	}
	r.table.PollEvery(lot.Index) // one call of a script can draw a whole pile
	outcome, chance := BySeed, r.controls.Chance
	if chance == nil {
		chance = r.game.options.chanceFor(lot)
	}
	// A guess made while chance is being asked comes after the outcome in a rerun.
	r.write()
	at := len(r.tape) - 1
	if chance != nil {
		r.poll() // a host may take its time
		var err error
		outcome, err = chance(lot)
		if err != nil {
			r.abort(err)
		}
	}
	if outcome == BySeed {
		outcome = table.None
		if r.game.options.Seed != nil {
			outcome = r.seeded(lot)
		}
	}
	r.tape[at].number = outcome
	if r.game.options.Draws {
		r.noteDraw(lot, outcome)
	}
	r.journal(Entry{Type: Outcome, Source: lot.Source, Outcome: outcome, Seen: lot.Seen, Piece: lot.Piece})
	if lot.Piece != table.None {
		r.noteBlank(lot.Piece, outcome)
	}
	return outcome
}

// Guess answers a doubt.
func (r *run) Guess(doubt table.Doubt) int {
	if r.phase == peeking {
		r.machine.Box.Unwind()
	}
	if !r.phase.isInDriver() {
		if guess, taped := r.replayed(); taped {
			return guess
		}
	}
	guess := doubt.Options[0]
	if r.examiner.Guess != nil {
		var err error
		guess, err = r.examiner.Guess(doubt)
		if err != nil {
			r.abort(err)
		}
	}
	if !r.phase.isInDriver() {
		r.write().number = guess
	}
	if doubt.About == table.AboutRoll {
		r.noteBlank(table.None, guess)
	}
	return guess
}

// GiveUp ends a run whose unknowns are too hard.
func (r *run) GiveUp() {
	if r.phase == peeking {
		r.machine.Box.Unwind()
	}
	r.abort(ErrTooHard)
}

// syncTape puts on the tape what the driver did to the table, which no rerun would do.
func (r *run) syncTape() {
	if !r.examiner.OneWay && r.phase.isInDriver() && r.table.Changes != r.synced {
		r.write().state = r.table.Clone()
		r.synced = r.table.Changes
	}
}

type checkpoint struct {
	state  *table.State
	step   string
	args   []table.Value
	opened bool // the opening has been applied
}

// decision is one item of the tape: an outcome or a guess, an answer, or a state
// that replaces the table's at a question.
type decision struct {
	number int
	reply  script.Reply
	state  *table.State
}
