package bot

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime"
)

// mostRepeats is how often a bot may meet one position in a game before it tries its luck.
const mostRepeats = 8

// unstuck plays at random in a position that keeps coming back. Where waiting
// is safe and acting is not, bots would otherwise wait for each other forever.
func unstuck(decide decider) decider {
	met, lastMoves := map[key]int{}, 0
	return func(ctx context.Context, d *decision) (runtime.Move, error) {
		if d.belief.Moves() <= lastMoves { // another game
			clear(met)
		}
		lastMoves = d.belief.Moves()
		position := sightKey(d.belief.Table().Reader(), d.seat).with(d.seat).and(textKey(d.question.Summary))
		met[position]++
		if met[position] > mostRepeats {
			return d.question.Random(d.rng), nil
		}
		return decide(ctx, d)
	}
}
