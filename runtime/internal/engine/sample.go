package engine

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// SampleTries is how many deals are offered to a game's plausible hook.
const SampleTries = 10_000

// ErrNotAsked is the error of sampling for a seat that has no question.
var ErrNotAsked = errors.New("that player is not being asked")

// Sample returns a game that agrees with all that a waiting seat has been told,
// and has no history. It reports false if the game found no deal plausible.
//
// The new deal is a patch at the open question. The sample keeps the step's true
// start, privately, since Lua's locals are rebuilt from there.
func (g *Game) Sample(seat int, recall float64, rng *rand.Rand) (sample *Game, plausible bool, err error) {
	if !g.waiting.Has(seat) {
		return nil, false, ErrNotAsked
	}
	r, err := g.rules.takeRun()
	if err != nil {
		return nil, false, err
	}
	defer r.release()
	seed := SeedFrom(rng)
	sample = &Game{
		rules: g.rules, options: &Options{Seed: &seed}, start: g.start, askedAt: g.askedAt, opening: g.opening,
		mode: g.mode, asked: g.asked, waiting: g.asked, resigned: g.resigned, ids: g.ids, idOffset: g.idOffset,
		moves: g.moves - g.Ready().Len(), isSample: true,
	}
	r.begin(g, Controls{discard: true})
	r.prompting = true
	err = r.machine.Protect(func() {
		for try := 0; try < SampleTries && !plausible; try++ {
			r.machine.Refill()
			r.table.CopyFrom(g.now)
			r.table.Redeal(seat, recall, rng)
			plausible = r.machine.Plausible(seat)
		}
	})
	if err = r.outcome(err); err != nil {
		return nil, false, err
	}
	sample.now = r.table.Clone()
	sample.tape = append(slices.Clip(g.tape[:g.askedAt]), decision{state: sample.now})
	return sample, plausible, nil
}
