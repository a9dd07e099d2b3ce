package train

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

const (
	// Random games are cheap, and teach the plainest facts. Each of the first games brings some along.
	warmUpGames, randomGames = 200, 15
	// About how many positions are kept of a game, since neighbours say much the same.
	keptPositions, keptAtRandom = 16, 8
	// exploration is the share of moves that are made at random, to find what the score overlooks.
	exploration = 0.05
)

// game is what is kept of one, as one seat saw it.
type game struct {
	seat      int
	tried     int // which depth it looked to
	positions []position
	ending    learnt.Ending
	finished  bool
	weight    float64
}

type position struct {
	// lead holds the seat's terms less the mean of its rivals'.
	lead, clock learnt.Row
	// played is the share of the game's moves that had been made, and progress the score's guess at that.
	played, progress float64
}

// play plays the games from a number on, and returns those before the first that the
// plan or the context stopped. Each comes first in a batch, before its random ones.
func (t *trainer) play(ctx context.Context, first, count int) ([][]*game, error) {
	var (
		mutex      sync.Mutex
		workers    sync.WaitGroup
		next, done int
	)
	batches, failures := make([][]*game, count), make([]error, count)
	scores := &bot.Scores{Read: t.opinion}
	take := func() (int, bool) {
		mutex.Lock()
		defer mutex.Unlock()
		next++
		return next - 1, next <= count && t.mayGoOn(first+next-1)
	}
	for range min(t.Workers, count) {
		workers.Go(func() {
			w := worker{t, scores, t.score.NewReader()}
			for i, goesOn := take(); goesOn; i, goesOn = take() {
				if batches[i], failures[i] = w.batch(ctx, first+i); failures[i] != nil {
					return
				}
				mutex.Lock()
				if done++; t.Progress != nil {
					t.Progress(first + done)
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	for i, batch := range batches {
		if failures[i] != nil && ctx.Err() == nil {
			return nil, fmt.Errorf("game %d of seed %s: %w", first+i+1, t.Seed, failures[i])
		} else if batch == nil {
			return batches[:i], nil
		}
	}
	return batches, nil
}

type worker struct {
	*trainer
	scores *bot.Scores
	reader *learnt.Reader
}

func (w *worker) batch(ctx context.Context, number int) ([]*game, error) {
	batch := make([]*game, 1)
	if number < warmUpGames {
		batch = make([]*game, 1+randomGames)
	}
	for i := range batch {
		var err error
		if batch[i], err = w.game(ctx, w.Seed.Derive(uint64(number)).Derive(uint64(i)), number+i, i > 0 || w.File == nil); err != nil {
			return nil, err
		}
	}
	return batch, nil
}

// ownSeed lies above the numbers from which a game derives the seeds of its races.
const ownSeed = 1 << 62

func (w *worker) game(ctx context.Context, seed *runtime.Seed, number int, atRandom bool) (*game, error) {
	rng := rand.New(rand.NewChaCha8(*seed.Derive(ownSeed)))
	g, kept := &game{seat: number % len(w.rules.Players()), tried: w.trial.pick(rng), weight: 1}, thinning{most: keptPositions, every: 1}
	lineup, err := w.lineup(g, number, rng, atRandom)
	if err != nil {
		return nil, err
	}
	played, err := w.rules.Start(runtime.Config{Seed: seed, NoHistory: true})
	if err != nil {
		return nil, err
	}
	if atRandom {
		kept.most = keptAtRandom
	}
	for played.Result() == nil && played.Moves() < w.MaxMoves {
		kept.offer(played, rng)
		lineup.MaxMoves = min(w.MaxMoves, played.Moves()+1+rng.IntN(2*kept.every-1))
		if err := played.Play(ctx, lineup); err != nil {
			return nil, err
		}
	}
	g.ending, g.finished = w.score.EndingOf(bridge.Game(played)), played.Result() != nil
	for _, earlier := range kept.games {
		err := earlier.Inspect(ctx, func(p *engine.Prompt) {
			lead, clock := w.reader.ReadLead(p, g.seat)
			g.positions = append(g.positions, position{lead: lead, clock: clock, played: float64(earlier.Moves()) / float64(played.Moves())})
		})
		if err != nil {
			return nil, err
		}
	}
	return g, nil
}

// thinning keeps positions evenly over a game whose length is not known beforehand. When it
// has too many it drops one of each two, and takes the next ones half as often.
type thinning struct {
	most, every int
	games       []*engine.Game
}

func (k *thinning) offer(played *runtime.Game, rng *rand.Rand) {
	k.games = append(k.games, bridge.Game(played).Clone())
	if len(k.games) < k.most*3/2 {
		return
	}
	for i := range len(k.games) / 2 {
		k.games[i] = k.games[2*i+rng.IntN(2)]
	}
	k.games, k.every = k.games[:len(k.games)/2], 2*k.every
}

func (w *worker) lineup(g *game, number int, rng *rand.Rand, atRandom bool) (lineup runtime.Lineup, err error) {
	for seat := range w.rules.Players() {
		policy, depth := runtime.Random(rng), w.trial.depths[0]
		if seat == g.seat || w.score.Partners {
			depth = w.trial.depths[g.tried]
		}
		if !atRandom {
			if policy, err = w.scores.New(fmt.Sprint(quickBot(depth), ":score=", number/gamesAnOpinion+seat), rng); err != nil {
				return lineup, err
			}
			policy = explorer{policy, rng}
		}
		lineup.Policies = append(lineup.Policies, policy)
	}
	return lineup, nil
}

// explorer sometimes plays at random.
type explorer struct {
	runtime.Policy
	rng *rand.Rand
}

func (e explorer) Choose(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
	if e.rng.Float64() < exploration {
		return runtime.Random(e.rng).Choose(ctx, seat)
	}
	return e.Policy.Choose(ctx, seat)
}
