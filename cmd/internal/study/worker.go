package study

import (
	"context"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime"
)

// worker plays games on one goroutine, and reuses all it can between them.
type worker struct {
	*Run
	folders      []*recordFolder // nil if no records are kept
	history      bool
	players      [][]string // of each arm
	pairs        [][2]int   // of a match
	counters     []*counter
	experimenter *experimenter // of an experiment
	outcomes     []outcome

	seed             runtime.Seed // of the game being played
	botSlots, seated []int
	sources          []rand.PCG
	generators       []*rand.Rand
	randoms          []runtime.Policy
	policies         []runtime.Policy
}

type outcome struct {
	game *runtime.Game
	err  error
}

func newWorker(r *Run, folders []*recordFolder) *worker {
	// Bots that think may ask what their seat has been told.
	w := &worker{Run: r, folders: folders, history: folders != nil || !r.allRandom(), outcomes: make([]outcome, len(r.Arms))}
	x, seats := newIndex(), 0
	for arm := range r.Arms {
		w.counters, w.players = append(w.counters, newCounter(x)), append(w.players, r.Arms[arm].Rules.Players())
		seats = max(seats, len(w.players[arm]))
	}
	w.seated, w.sources, w.policies = make([]int, seats), make([]rand.PCG, seats), make([]runtime.Policy, seats)
	if r.Match {
		w.pairs = pairsOf(len(r.Bots))
	}
	if r.Experiment != nil {
		w.experimenter = newExperimenter(r.Experiment, r.Arms[0].Rules)
	}
	for i, name := range r.Bots {
		w.botSlots = append(w.botSlots, x.slot(key{group: botWins, place: i + 1, name: name}))
	}
	for seat := range seats {
		w.generators = append(w.generators, rand.New(&w.sources[seat]))
		w.randoms = append(w.randoms, runtime.Random(w.generators[seat]))
	}
	return w
}

// botAt says which bot has a seat. The list repeats to fill the seats, and moves
// on by one seat each game. In a match two bots alternate round the table, and swap
// seats each time that they meet.
func (w *worker) botAt(arm, seat int, number int64) int {
	if pairs := int64(len(w.pairs)); w.Match {
		return w.pairs[number%pairs][(int64(seat)+number/pairs)%2]
	}
	ring := max(len(w.Bots), len(w.players[arm]))
	return (seat + ring - int(number%int64(ring))) % ring % len(w.Bots)
}

func (w *worker) seatedBots(arm int, number int64) (names []string) {
	for seat := range w.players[arm] {
		names = append(names, w.Bots[w.botAt(arm, seat, number)])
	}
	return names
}

// playBatch counts a seed only once every arm has played it.
func (w *worker) playBatch(ctx context.Context, from, end int64) error {
	for number := from; number < end; number++ {
		for arm := range w.Arms {
			game, err := w.play(ctx, arm, number)
			if err != nil && ctx.Err() != nil {
				return ctx.Err()
			}
			if internal, ok := errors.AsType[*problem.Internal](err); ok {
				return internal // no failed game, since the rules are not at fault
			}
			if err == nil && w.folders != nil {
				if err := w.keep(arm, number, game); err != nil {
					return err
				}
			}
			w.outcomes[arm] = outcome{game, err}
		}
		w.count(number)
	}
	w.Done.Add(end - from)
	if w.within != nil {
		w.within.Done.Add(end - from)
	}
	return nil
}

func (w *worker) keep(arm int, number int64, game *runtime.Game) error {
	rec, err := game.Record(runtime.Referee)
	if err == nil {
		_, err = w.folders[arm].put(rec.Game, number, rec, w.notes(arm, number), "")
	}
	return err
}

func (w *worker) count(number int64) {
	for arm, c := range w.counters {
		seated := w.seated[:len(w.players[arm])]
		for seat := range seated {
			seated[seat] = w.botSlots[w.botAt(arm, seat, number)]
		}
		if o := w.outcomes[arm]; o.err != nil {
			c.fail(Failure{Game: number + 1, Message: o.err.Error(), Stack: callstack.Of(o.err), record: failedRecord(o.err)})
		} else {
			c.count(o.game, o.game.Result(), w.players[arm], seated)
			if w.experimenter != nil {
				w.experimenter.count(c.winners)
			}
		}
		if w.Match {
			pair := int(number % int64(len(w.pairs)))
			c.countPairing(pair, w.botSlots[w.pairs[pair][0]], w.botSlots[w.pairs[pair][1]])
		}
		if arm > 0 {
			c.pairWith(w.counters[0])
		}
	}
}

// botSeeds lies above the numbers from which a game derives the seeds of its races.
const botSeeds = 1 << 62

func reseed(source *rand.PCG, seed *runtime.Seed) {
	source.Seed(binary.LittleEndian.Uint64(seed[:]), binary.LittleEndian.Uint64(seed[8:]))
}

func (w *worker) play(ctx context.Context, arm int, number int64) (*runtime.Game, error) {
	w.seed = *w.Seed.Derive(uint64(number))
	policies := w.policies[:len(w.players[arm])]
	for seat := range policies {
		reseed(&w.sources[seat], w.seed.Derive(botSeeds+uint64(seat)))
		policies[seat] = w.randoms[seat]
		// A new bot for each game, so that it cannot carry anything over.
		if name := w.Bots[w.botAt(arm, seat, number)]; name != randomBot {
			policy, err := w.scores.New(name, w.generators[seat])
			if err != nil {
				return nil, err
			}
			policies[seat] = policy
			if len(w.AtRandom) > 0 {
				policies[seat] = partlyRandom{policy, w.AtRandom, w.generators[seat]}
			}
		}
	}
	if w.experimenter != nil {
		w.experimenter.dealBars(&w.seed)
		ctx = trial.In(ctx, &w.experimenter.Trial)
	}
	config := runtime.Config{Seed: &w.seed, NoHistory: !w.history, KeepUses: true}
	return w.Arms[arm].Rules.Play(ctx, config, runtime.Lineup{Policies: policies, MaxMoves: w.MaxMoves})
}

// partlyRandom answers at random each question that offers one of some verbs.
type partlyRandom struct {
	runtime.Policy
	verbs []string
	rng   *rand.Rand
}

func (p partlyRandom) Choose(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
	question, err := seat.Question()
	if err != nil {
		return runtime.Move{}, err
	}
	if slices.ContainsFunc(question.Offers, func(o runtime.Offer) bool { return slices.Contains(p.verbs, o.Verb) }) {
		return question.Random(p.rng), nil
	}
	return p.Policy.Choose(ctx, seat)
}
