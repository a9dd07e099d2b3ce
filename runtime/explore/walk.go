package explore

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

const (
	progressEvery = 1 << 12
	probes        = 16
	// A probe's estimate is right on average, so the mean of several overshoots
	// by this factor for at most one game in as many.
	hopeless = 10_000
)

type walker struct {
	stepper
	options  Options
	report   Report
	infosets map[digest]struct{}
	share    float64
}

func newWalker(rules *engine.Rules, options Options) *walker {
	w := &walker{options: options, infosets: map[digest]struct{}{}}
	w.prepare(rules, options.MaxMoves)
	return w
}

// walk goes depth first. Its stack is a slice, since a history may be very long.
func (w *walker) walk(ctx context.Context) error {
	stack := []*position{w.root()}
	for depth := 0; depth >= 0; {
		from := stack[depth]
		if from.isDone() {
			depth--
			continue
		}
		if depth+1 == len(stack) {
			stack = append(stack, new(position))
		}
		to := stack[depth+1]
		if err := w.step(ctx, from, to); err != nil {
			return err
		}
		from.advance()
		if err := w.count(ctx, to); err != nil {
			return err
		}
		depth++
	}
	return nil
}

func (w *walker) count(ctx context.Context, at *position) error {
	report := &w.report
	report.Positions++
	if report.Positions > w.options.MaxPositions {
		return fmt.Errorf("%w: it has more than %d positions", ErrTooLarge, w.options.MaxPositions)
	}
	for i := range at.questions {
		question := &at.questions[i]
		w.infosets[question.infoset] = struct{}{}
		if int64(len(w.infosets)) > report.Infosets {
			report.Infosets++
			report.Seats[question.seat].Infosets++
		}
	}
	if result := at.game.Result(); result != nil {
		w.countEnd(at, result)
	}
	if report.Positions%progressEvery != 0 {
		return nil
	}
	if w.options.Progress != nil {
		w.options.Progress(Progress{Positions: report.Positions, Share: min(w.share, 1)})
	}
	return ctx.Err()
}

func (w *walker) countEnd(at *position, result *engine.Result) {
	report := &w.report
	report.Terminal++
	report.Longest = max(report.Longest, at.game.Moves())
	w.share += at.chance
	if result.Winners == 0 {
		report.NoWinner += at.chance
	}
	for seat := range report.Seats {
		report.Seats[seat].Payoff += at.chance * result.Payoffs[seat]
		if result.Winners.Has(seat) {
			report.Seats[seat].Win += at.chance
		}
	}
}

// probe spares the wait for a tree that is far beyond the limit. The product of
// the forks on a random path estimates the number of positions at that depth.
func (w *walker) probe(ctx context.Context) error {
	w.rng = rand.New(rand.NewPCG(1, 1))
	defer func() { w.rng = nil }()
	for range probes {
		size := 1.0
		for from, to := w.root(), new(position); !from.isDone(); from, to = to, from {
			from.asked = w.rng.IntN(len(from.questions))
			moves := from.questions[from.asked].moves
			from.move = w.rng.Int64N(moves)
			if err := w.step(ctx, from, to); err != nil {
				return err
			}
			size *= float64(len(from.questions)) * float64(moves)
			for _, draw := range from.draws {
				size *= float64(draw.outcomes)
			}
			if size > probes*hopeless*float64(w.options.MaxPositions) {
				return fmt.Errorf("%w: random games point to thousands of times more than %d positions", ErrTooLarge, w.options.MaxPositions)
			}
		}
		if size == 1 {
			break // the tree has no other path
		}
	}
	return nil
}
