// Package bot holds players for any game. A bot sees only what its seat does:
// it looks ahead in samples, and never in the true game.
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

// New makes the bot that a name describes:
//
//	random      any legal move, each as likely
//	greedy      the move that raises its score most
//	mcts:300    a tree search of 300 playouts a move
//	mcts:200ms  a tree search of that long a move
//	script      the move that the game's hooks.policy rates highest
//	script:NAME the same for the game's strategies.NAME
//
// Settings follow after colons, as in mcts:300:recall=0.7. docs/bots.md lists them.
//
// All that a bot does follows from what its seat knows and from rng, unless it
// has a time limit. Like rng, it serves one goroutine at a time.
func New(name string, rng *rand.Rand) (runtime.Policy, error) { return new(Scores).New(name, rng) }

// New is the package's [New], for a name that may have a score.
func (scores *Scores) New(name string, rng *rand.Rand) (runtime.Policy, error) {
	s, err := parse(name)
	if err == nil && s.score != "" {
		_, err = scores.file(s.score)
	}
	if err != nil {
		return nil, fmt.Errorf("bot %q: %w", name, err)
	}
	b := &thinker{name: name, recall: s.recall, limit: s.duration, rng: rng, scores: scores, scoreFile: s.score}
	switch s.kind {
	case "random":
		return runtime.Random(rng), nil
	case "greedy":
		b.decide = unstuck(s.greedy)
	case "script":
		b.decide = s.scripted
	default:
		b.decide = unstuck((&search{settings: s, tree: tree{rng: rng}}).decide)
	}
	return b, nil
}

// Check reports what is wrong with a bot's name, or why it cannot play under some rules.
func Check(name string, rules *runtime.Rules) error { return new(Scores).Check(name, rules) }

// Check is the package's [Check], for a name that may have a score.
func (scores *Scores) Check(name string, rules *runtime.Rules) error {
	s, err := parse(name)
	if err == nil && s.score != "" {
		_, err = scores.score(s.score, bridge.Rules(rules))
	}
	if err == nil && (s.kind == "script" || s.scriptPlayouts) {
		err = checkPolicy(bridge.Rules(rules), s.strategy)
	}
	if err != nil {
		return fmt.Errorf("bot %q: %w", name, err)
	}
	return nil
}

// thinker is what the bots that look at samples have in common.
type thinker struct {
	name   string
	recall float64
	limit  time.Duration // 0 for none
	rng    *rand.Rand
	decide decider

	scores    *Scores
	scoreFile string
	learnt    *learntJudge // for the rules that it last played by
}

type decider func(context.Context, *decision) (runtime.Move, error)

// decision is one question, and what the bot believes while it answers.
type decision struct {
	question *runtime.Question
	seat     int
	rng      *rand.Rand
	belief   *engine.Game
	learnt   *learntJudge // nil without a trained score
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
	if d.learnt, err = b.judgeFor(d.belief.Rules()); err != nil {
		return runtime.Move{}, fmt.Errorf("bot %q: %w", b.name, err)
	}
	move, err := b.decide(ctx, d)
	if err != nil && ctx.Err() == nil {
		err = fmt.Errorf("bot %q, looking ahead: %w", b.name, err)
	}
	return move, err
}

func (b *thinker) judgeFor(rules *engine.Rules) (*learntJudge, error) {
	if b.scoreFile != "" && (b.learnt == nil || b.learnt.score.Space.Model != rules.Model()) {
		score, err := b.scores.score(b.scoreFile, rules)
		if err != nil {
			return nil, err
		}
		b.learnt = newLearntJudge(score)
	}
	return b.learnt, nil
}

// sample deals anew what the bot does not know or has forgotten.
func (d *decision) sample(ctx context.Context) (*engine.Game, error) {
	game, plausible, err := d.belief.Sample(d.forSampling(ctx), d.seat, 1, d.rng)
	d.noteSample(plausible)
	return game, err
}
