package judge

import (
	"errors"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// guess is one choice among a doubt's options.
type guess struct{ chosen, options int }

// search tries the guesses depth first. It returns the first attempt that is
// valid, or else the one that got furthest.
func (j *judge) search(readings []reading) (*attempt, error) {
	var best *attempt
	var guesses []guess
	gaveUp := false
	for {
		a := j.newAttempt(readings, guesses)
		err := a.play()
		if errors.Is(err, engine.ErrTooHard) {
			gaveUp, a.fault = true, a.faultAtNextMove("", "")
		} else if err != nil {
			return nil, err
		}
		if a.fault == nil {
			return a, nil
		}
		if best == nil || a.fault.entry > best.fault.entry {
			best = a
		}
		guesses = nextGuesses(a.guesses)
		if j.spent += a.game.Moves() + 1; guesses == nil || j.spent > j.options.Budget {
			best.undecided = gaveUp || guesses != nil
			return best, j.ctx.Err()
		}
	}
}

// nextGuesses changes the last guess that has another option, or returns nil.
func nextGuesses(guesses []guess) []guess {
	for i, g := range slices.Backward(guesses) {
		if g.chosen+1 < g.options {
			return append(slices.Clone(guesses[:i]), guess{g.chosen + 1, g.options})
		}
	}
	return nil
}

func (a *attempt) guess(doubt table.Doubt) (int, error) {
	if a.guessed == len(a.guesses) {
		a.guesses = append(a.guesses, guess{0, len(doubt.Options)})
	}
	chosen := min(a.guesses[a.guessed].chosen, len(doubt.Options)-1)
	if a.guessed++; !doubt.Named {
		a.assumed++
	}
	return doubt.Options[chosen], nil
}

// reading is a second way to take a written move: as coming after a default, or
// as the pass of a player who was not asked.
type reading struct {
	entry   int
	unasked bool
}

// lookBack is how many moves before a fault may be read another way.
const lookBack = 20

// readAnotherWay returns an attempt that gets past a fault by reading one recent
// move differently, or nil.
func (j *judge) readAnotherWay(stuck *attempt) (*attempt, error) {
	var found *attempt
	seen := 0
	for i := min(stuck.fault.entry, len(j.rec.Entries)-1); i >= 0 && seen < lookBack; i-- {
		entry := &j.rec.Entries[i]
		if !isMove(entry) {
			continue
		}
		seen++
		for _, r := range []reading{{i, true}, {i, false}} {
			fits := slices.Contains(stuck.couldBeLate, i)
			if r.unasked {
				fits = strings.EqualFold(entry.Move.Verb, "pass") && len(entry.Move.Fields) == 0
			}
			if !fits || stuck.reads(r) && r.unasked {
				continue
			}
			a, err := j.search(append(slices.Clone(stuck.readings), r))
			if err != nil || a.fault == nil {
				return a, err
			}
			if a.fault.entry > stuck.fault.entry && (found == nil || a.fault.entry > found.fault.entry) {
				found = a
			}
			stuck.undecided = stuck.undecided || a.undecided
		}
	}
	return found, nil
}

func (a *attempt) reads(r reading) bool { return slices.Contains(a.readings, r) }
