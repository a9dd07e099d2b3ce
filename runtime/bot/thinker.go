package bot

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// thinker is what the bots that look at samples have in common.
type thinker struct {
	name   string
	recall float64
	limit  time.Duration // 0 for none
	rng    *rand.Rand
	decide decider

	scores    *Scores
	scoreFile string
	learnt    *learntRewarder // for the rules that it last played by
}

type decider func(context.Context, *decision) (runtime.Move, error)

// decision is one question, and what the bot believes while it answers.
type decision struct {
	question *runtime.Question
	seat     int
	rng      *rand.Rand
	belief   *engine.Game
	learnt   *learntRewarder // nil without a trained score
	clock
}

func (b *thinker) Choose(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
	if err := ctx.Err(); err != nil {
		return runtime.Move{}, err
	}
	d := &decision{rng: b.rng, clock: startClock(b.limit)}
	question, err := seat.QuestionContext(ctx)
	if err != nil {
		return runtime.Move{}, err
	}
	switch question.Count() {
	case 0:
		return runtime.Move{}, runtime.ErrNoMove
	case 1:
		only, _ := question.Move(0)
		return only, nil
	}
	// Glimpses are forgotten here, once. If each sample forgot its own, many
	// samples together would remember everything.
	first, err := seat.SampleContext(d.forSampling(ctx), b.recall, b.rng)
	if err != nil {
		return runtime.Move{}, err
	}
	d.noteSample(first.Plausible)
	d.question, d.belief = question, bridge.Game(first.Game)
	d.seat = d.belief.Rules().Model().PlayerNames.Exact(seat.Player())
	if d.learnt, err = b.rewarderFor(d.belief.Rules()); err != nil {
		return runtime.Move{}, fmt.Errorf("bot %q: %w", b.name, err)
	}
	move, err := b.decide(ctx, d)
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("bot %q, looking ahead: %w", b.name, err)
	}
	return move, err
}

func (b *thinker) rewarderFor(rules *engine.Rules) (*learntRewarder, error) {
	if b.scoreFile != "" && (b.learnt == nil || b.learnt.score.Space.Model != rules.Model()) {
		score, err := b.scores.score(b.scoreFile, rules)
		if err != nil {
			return nil, err
		}
		b.learnt = newLearntRewarder(score)
	}
	return b.learnt, nil
}

// sample deals anew what the bot does not know or has forgotten.
func (d *decision) sample(ctx context.Context) (*engine.Game, error) {
	game, plausible, err := d.belief.Sample(d.forSampling(ctx), d.seat, 1, d.rng)
	d.noteSample(plausible)
	return game, err
}
