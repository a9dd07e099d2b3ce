package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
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
	sampler := g.Sampler(seat, recall)
	plausible, err = sampler.Deal(ctx, rng)
	if err != nil {
		return nil, false, err
	}
	return sampler.Game(), plausible, nil
}

// Sampler makes one sample after another in the same memory.
type Sampler struct {
	truth  *table.State
	seat   int
	recall float64
	sample *Game

	// Where nothing is forgotten, every deal starts from the same concealed state.
	concealed *table.State
	hidden    table.Hidden
	hasDealt  bool
}

// Sampler is for a seat that is being asked.
func (g *Game) Sampler(seat int, recall float64) *Sampler {
	dealt := new(table.State)
	return &Sampler{truth: g.now, seat: seat, recall: recall, sample: &Game{
		rules: g.rules, options: &Options{Seed: new(Seed), Bars: g.options.barsOf(seat)}, start: g.start, step: g.step, unsaved: g.unsaved, askedAt: g.askedAt, opening: g.opening,
		tape: append(slices.Clip(g.tape[:g.askedAt]), decision{state: dealt}), now: dealt,
		mode: g.mode, race: g.race, asked: g.asked, waiting: g.asked &^ g.race.silent, resigned: g.resigned, ids: g.ids, idOffset: g.idOffset,
		moves: g.moves - g.Ready().Len(), isSample: true,
	}}
}

// Game is the latest sample. Deal and Reseed change it and all its clones, so
// while the sampler is in use it is only for runs that discard.
func (s *Sampler) Game() *Game { return s.sample }

// Reseed gives the sample other draws from here on.
func (s *Sampler) Reseed(rng *rand.Rand) { *s.sample.options.Seed = SeedFrom(rng) }

// Deal makes the next sample. It reports false if the game found no deal plausible.
func (s *Sampler) Deal(ctx context.Context, rng *rand.Rand) (plausible bool, err error) {
	r := s.sample.rules.takeRun()
	s.Reseed(rng)
	r.begin(withPatienceAlarm(ctx), s.sample, &Controls{Discard: true}, &Examiner{})
	r.phase = prompting
	err = r.outcome(r.machine.Protect(func() { plausible = s.dealPlausibly(r, rng) }))
	if errors.Is(err, ErrAlarm) {
		// The hook only reads, so the deal that it was judging is whole.
		err = ctx.Err()
	}
	if err == nil {
		s.sample.now.CopyFrom(&r.table.State)
	}
	r.release(err)
	return plausible, err
}

func (s *Sampler) dealOn(t *table.Table, rng *rand.Rand, blind bool) (meetsClues bool) {
	if s.concealed != nil {
		t.CopyFrom(s.concealed)
	} else {
		t.CopyFrom(s.truth)
		t.Conceal(&s.hidden, s.seat, s.recall, rng)
		// A first deal is often the only one, and is spared the copy.
		if s.recall >= 1 && s.hasDealt {
			s.concealed = t.Clone()
		}
	}
	s.hasDealt = true
	return t.Deal(&s.hidden, rng, blind)
}

func (r *run) plausible(seat int) bool {
	r.poll()
	r.refill()
	return r.machine.Plausible(seat) && (!r.machine.HasKnows() || r.fitsStanding(seat))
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

// mostMisfits is how often a sample is dealt again after its clues could not be met.
const mostMisfits = 3

// dealPlausibly deals until the seat's clues and the game's hooks agree.
//
// A game with hooks.plausible first gets deals that ignore the clues, so that its seeded
// bots play as they did before its scripts came to call learn.
func (s *Sampler) dealPlausibly(r *run, rng *rand.Rand) bool {
	if r.machine.HasPlausible() {
		for range SampleTries {
			if r.poll(); s.dealOn(r.table, rng, true) && r.plausible(s.seat) {
				return true
			}
		}
		if !s.hidden.HasClues() {
			return false
		}
	}
	for try, misfits := 0, 0; try < SampleTries && misfits < mostMisfits; try++ {
		if !s.dealOn(r.table, rng, false) {
			misfits++
		} else if r.plausible(s.seat) {
			return true
		}
	}
	return false
}
