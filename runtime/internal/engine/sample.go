package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"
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
func (g *Game) Sample(ctx context.Context, seat int, recall float64, rng *rand.Rand) (sample *Game, plausible bool, err error) {
	if !g.waiting.Has(seat) {
		return nil, false, ErrNotAsked
	}
	r, err := g.rules.takeRun()
	if err != nil {
		return nil, false, err
	}
	seed := SeedFrom(rng)
	sample = &Game{
		rules: g.rules, options: &Options{Seed: &seed}, start: g.start, askedAt: g.askedAt, opening: g.opening,
		mode: g.mode, asked: g.asked, waiting: g.asked, resigned: g.resigned, ids: g.ids, idOffset: g.idOffset,
		moves: g.moves - g.Ready().Len(), isSample: true,
	}
	r.begin(withPatienceAlarm(ctx), g, &Controls{Discard: true}, &Examiner{})
	r.phase = prompting
	err = r.outcome(r.machine.Protect(func() {
		for try := 0; try < SampleTries && !plausible; try++ {
			r.table.CopyFrom(g.now)
			r.table.Redeal(seat, recall, rng)
			plausible = r.plausible(seat)
		}
	}))
	if errors.Is(err, ErrAlarm) {
		// The hook only reads, so the deal that it was judging is whole.
		err = ctx.Err()
	}
	if err == nil {
		sample.now = r.table.Clone()
		sample.tape = append(slices.Clip(g.tape[:g.askedAt]), decision{state: sample.now})
	}
	r.release(err)
	if err != nil {
		return nil, false, err
	}
	return sample, plausible, nil
}

func (r *run) plausible(seat int) bool {
	r.refill()
	return r.machine.Plausible(seat)
}

type patienceKey struct{}

// WithPatience returns a context under which Sample looks for a plausible deal for
// only so long, and then returns its last one.
func WithPatience(parent context.Context, patience time.Duration) context.Context {
	return context.WithValue(parent, patienceKey{}, patience)
}

func withPatienceAlarm(ctx context.Context) context.Context {
	if patience, isLimited := ctx.Value(patienceKey{}).(time.Duration); isLimited {
		return WithAlarm(ctx, time.Now().Add(patience))
	}
	return ctx
}
