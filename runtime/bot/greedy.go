package bot

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

const (
	// decisive makes winning and losing outweigh a score.
	decisive = 1e6
	// mostReplies is the most answers that are tried for one that wins at once.
	mostReplies = 32
)

func (s settings) greedy(ctx context.Context, d *decision) (runtime.Move, error) {
	return s.bestRated(ctx, d, func(sample *engine.Game, moves []runtime.Move, totals []float64) error {
		for i, move := range moves {
			worth, err := d.worthAfter(ctx, sample.Clone(), move)
			if err != nil {
				return err
			}
			totals[i] += worth
		}
		return nil
	})
}

// worthAfter plays a move, with random answers for the rest of a sealed
// question, and rates the position at the next question.
func (d *decision) worthAfter(ctx context.Context, game *engine.Game, move runtime.Move) (worth float64, err error) {
	var scored bool
	var replies float64
	last := game.Moves() + 1
	if game.Mode() == script.Sealed {
		last = game.Moves() + game.Waiting().Len()
	}
	first := game.Moves()
	rate := func(p *engine.Prompt) { worth, scored = p.Score(d.seat) }
	if d.learnt != nil {
		rate = func(p *engine.Prompt) { worth, scored = d.learnt.standings(p)[d.seat], true }
	}
	err = game.Run(ctx, engine.Controls{End: rate, Drive: func(p *engine.Prompt) bool {
		switch played, next := p.Game().Moves(), p.Waiting().First(); {
		case played == first:
			answer, miss := p.Check(d.seat, move)
			if miss != nil { // the game lets legal moves depend on what the seat cannot see
				answer = p.Menu(d.seat).Random(d.rng)
			}
			p.Submit(d.seat, answer)
		case played < last:
			p.PlayRandom(next, d.rng)
		default:
			rate(p)
			if !scored && p.Game().Mode() == script.Single && next != d.seat {
				replies = p.Menu(next).Count()
			}
			return false
		}
		return true
	}})
	if err != nil || game.Result() != nil || replies > mostReplies {
		return worth + d.verdict(game), err
	}
	threat, err := d.threat(ctx, game, int64(replies))
	return worth + threat, err
}

// verdict is what a game's end is worth beyond the score, and 0 until then.
func (d *decision) verdict(game *engine.Game) float64 {
	if game.Result() == nil || game.Rules().Model().Spec.Payoffs == spec.Score {
		return 0
	}
	return decisive * game.Result().Payoffs[d.seat]
}

// threat is the worst verdict among the replies with which the next player wins at once.
func (d *decision) threat(ctx context.Context, game *engine.Game, replies int64) (worst float64, err error) {
	next := game.Waiting().First()
	for index := range replies {
		after := game.Clone()
		if err := after.Once(ctx, func(p *engine.Prompt) { p.Submit(next, p.Menu(next).At(index)) }); err != nil {
			return 0, err
		}
		if result := after.Result(); result != nil && result.Winners.Has(next) {
			worst = min(worst, d.verdict(after)/2) // they may yet miss it
		}
	}
	return worst, nil
}
