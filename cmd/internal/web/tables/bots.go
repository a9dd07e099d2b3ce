package tables

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

const (
	thinkingTime = 3 * time.Second
	// longGame is where storing a move, which writes the whole record, begins to cost as much as a thought.
	longGame = 500
)

// Bots lists the bots that may be given a seat. Visitors choose no settings, and so no costs.
var Bots = []string{"mcts", "greedy", "random"}

// botSettings keep a search shorter than a bot's pause, and its memory human.
var botSettings = map[string]string{"mcts": ":500ms:recall=0.85", "greedy": ":recall=0.7"}

// choose thinks without the table's lock. If that fails, it gives the default move or else a random one.
func (t *table) choose(ctx context.Context, player, botName string) (runtime.Move, error) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	if seed := t.hall.config.Seed; seed != nil {
		rng = rand.New(rand.NewChaCha8(*seed.Derive(uint64(t.id)<<32 | uint64(t.position().Moves()))))
	}
	if botName == "" {
		if move, found := plainMove(t.position(), player); found {
			return move, nil
		}
	}
	move, err := t.think(ctx, player, botName, rng)
	if err == nil || ctx.Err() != nil {
		return move, err
	}
	t.hall.config.Logf("table %d: the bot for %s found no move: %v", t.id, player, err)
	return t.position().Fallback(ctx, player, runtime.Random(rng))
}

func (t *table) think(ctx context.Context, player, botName string, rng *rand.Rand) (runtime.Move, error) {
	if err := t.hall.thinking.enter(ctx, t.priority()); err != nil {
		return runtime.Move{}, err
	}
	defer t.hall.thinking.leave()
	ctx, cancel := context.WithTimeout(ctx, thinkingTime)
	defer cancel()
	if botName == "" {
		return discreetMove(ctx, t.position(), player, rng)
	}
	policy, err := bot.New(botName+botSettings[botName], rng)
	if err != nil {
		return runtime.Move{}, err
	}
	return policy.Choose(ctx, t.position().Seat(player))
}

// answerInTurn keeps the long games of bots and timers to the cores on which bots think.
func (t *table) answerInTurn(ctx context.Context, player string, job *task, move runtime.Move, by origin) error {
	if job.moves >= longGame {
		if err := t.hall.thinking.enter(ctx, t.priority()); err != nil {
			return err
		}
		defer t.hall.thinking.leave()
	}
	return t.answer(ctx, player, job.question, move, by)
}

func (t *table) priority() priority {
	t.mu.Lock()
	defer t.mu.Unlock()
	return priority{alone: !slices.ContainsFunc(t.seats, (*seat).isPresent), client: t.client, unattended: t.unattended}
}
