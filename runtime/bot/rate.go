package bot

import (
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// bestRated returns the move with the highest total over some samples. rate adds
// to the total of each move.
func (s settings) bestRated(ctx context.Context, d *decision, rate func(sample *engine.Game, moves []runtime.Move, totals []float64) error) (runtime.Move, error) {
	var moves []runtime.Move
	if d.question.Count() <= int64(s.moves) {
		moves = slices.Collect(d.question.Moves())
		d.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	} else {
		for range s.moves {
			if err := ctx.Err(); err != nil { // a move may list thousands of pieces
				return runtime.Move{}, err
			}
			moves = append(moves, d.question.Random(d.rng))
		}
	}
	totals := make([]float64, len(moves))
	for range s.samples {
		sample, err := d.sample(ctx)
		if err == nil {
			err = rate(sample, moves, totals)
		}
		if err != nil {
			return runtime.Move{}, err
		}
	}
	return moves[slices.Index(totals, slices.Max(totals))], nil
}
