package train

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

// Plan says how long to train. The same rules, seed and number of games give the same
// score, for any number of workers.
type Plan struct {
	Seed *runtime.Seed
	// Training stops after so many games or so long, whichever comes first. Zero is no bound.
	Games int
	Time  time.Duration
	// Workers is how many games are played at a time, and MaxMoves where one is cut off.
	// Zero means 1 and 2,000.
	Workers, MaxMoves int
	// Progress, if set, is told how many games have been played, one call at a time.
	Progress func(games int)
}

// Result is a trained score.
type Result struct {
	// File is what bots read.
	File []byte
	// Games is how many games gave it. A plan with that many gives it again.
	Games int
	// Unfinished counts those that were cut off.
	Unfinished int
}

// ErrNothingToLearn is wrapped in the error for games that all ended alike, or were all cut off alike.
var ErrNothingToLearn = errors.New("there is nothing to learn from")

// Run trains a score. If the context ends or a game fails, it returns the score so far, if
// there is one, with the error.
func Run(ctx context.Context, rules *runtime.Rules, plan Plan) (*Result, error) {
	if plan.Seed == nil || plan.Games <= 0 && plan.Time <= 0 {
		return nil, errors.New("training needs a seed, and a number of games or a time")
	}
	plan.Workers, plan.MaxMoves = max(1, plan.Workers), cmp.Or(plan.MaxMoves, 2000)
	terms, err := learnt.NewTerms(bridge.Rules(rules).Model())
	if err != nil {
		return nil, err
	}
	t := &trainer{Plan: plan, rules: rules, score: learnt.NewScore(terms), trial: newDepthTrial(len(rules.Players())), began: time.Now()}
	for err == nil && ctx.Err() == nil && t.mayGoOn(t.Result.Games) {
		err = t.round(ctx)
	}
	if t.File == nil {
		return nil, cmp.Or(err, ctx.Err(), t.nothingToLearn())
	}
	return &t.Result, cmp.Or(err, ctx.Err())
}

// trainer takes turns to play a round of games by its score, and to fit the score to them.
type trainer struct {
	Plan
	Result
	rules  *runtime.Rules
	score  *learnt.Score
	memory memory
	trial  depthTrial

	began   time.Time
	fitting time.Duration // how long the latest fit took
}

func (t *trainer) nothingToLearn() error {
	if t.Unfinished == t.Result.Games {
		return fmt.Errorf("no game ended within %d moves, so %w; look for a loop in the rules, or allow more moves", t.MaxMoves, ErrNothingToLearn)
	}
	return fmt.Errorf("every game ended alike, so %w; give the game a track PLAYER.score that says how near the players came", ErrNothingToLearn)
}

// mayGoOn reports whether to play the game of a number, which counts from 0.
func (t *trainer) mayGoOn(number int) bool {
	return (t.Plan.Games <= 0 || number < t.Plan.Games) && (t.Time <= 0 || number == 0 || time.Since(t.began)+t.fitting < t.Time)
}

// roundSize grows with what is known, so that each fit has news in proportion. It must not
// depend on the plan's length, or a run that a clock has stopped could not be repeated.
func roundSize(played int) int { return max(10, min(played/5, 5000)) }

func (t *trainer) round(ctx context.Context) error {
	games, err := t.play(ctx, t.Result.Games, roundSize(t.Result.Games))
	if err != nil || len(games) == 0 {
		return err
	}
	for _, batch := range games {
		t.Result.Games++
		if !batch[0].finished {
			t.Unfinished++
		}
		if t.File != nil {
			t.trial.add(batch[0].tried, t.score.Aim.Worth(batch[0].ending, batch[0].seat))
		}
		t.memory.add(batch...)
	}
	t.trial.conclude()
	t.score.Depth = t.trial.depths[0]
	began := time.Now()
	if t.memory.fit(t.score) {
		t.File = t.score.Marshal(t.origin())
	}
	t.memory.age()
	t.fitting = time.Since(began)
	return nil
}

func (t *trainer) origin() learnt.Origin {
	return learnt.Origin{Game: t.rules.Game(), Players: len(t.rules.Players()), Seed: t.Seed.String(), Games: t.Result.Games}
}
