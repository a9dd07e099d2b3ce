package bot

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	// timedBudget stands for the playouts of a bot with a time limit, in deciding what it can try.
	timedBudget = 100
	// turnLength is the most moves of its own that a bot plays on, and mostPasses the most of the others'.
	turnLength, mostPasses = 8, 2 * table.MaxSeats
)

// errSpent ends a sample that costs more playouts than are left. The first always fits.
var errSpent = errors.New("the playouts are spent")

func (s *search) budget() int { return cmp.Or(s.iterations, timedBudget) }

// comparesMoves reports whether the search looks just one move ahead, and can try them all.
func (s *search) comparesMoves() bool {
	return s.learnt != nil && s.horizon == 1 && s.question.Count() <= int64(s.budget())
}

// line is some moves of the bot in a row, by their indexes, and where they lead.
type line struct {
	moves []int
	worth float64
	// next is how many moves the bot then has, or 0 if its turn is over.
	next int
}

// compareMoves plays every move in each of some samples, with the same luck. What one
// card adds to a deck is small beside the luck of the next draw, which then cancels out.
func (s *search) compareMoves(ctx context.Context) (runtime.Move, error) {
	lines := make([]line, s.question.Count())
	totals := make([]float64, len(lines))
	s.done = 0
	// Another sample is begun if one that costs as much as those so far still fits.
	for dealt := 0; dealt == 0 || dealt < s.samples && (s.done+s.done/dealt <= s.iterations || s.hasTime()); dealt++ {
		err := s.tryEach(s.forPlayouts(ctx), lines)
		if errors.Is(err, engine.ErrAlarm) || errors.Is(err, errSpent) {
			break
		} else if err != nil {
			return runtime.Move{}, err
		}
		for i := range lines {
			totals[i] += lines[i].worth
		}
	}
	order := s.rng.Perm(len(lines)) // so that ties fall at random
	move, _ := s.question.Move(int64(slices.MaxFunc(order, func(a, b int) int { return cmp.Compare(totals[a], totals[b]) })))
	return move, nil
}

func (s *search) tryEach(ctx context.Context, lines []line) (err error) {
	plausible, err := s.sampler.Deal(s.forSampling(ctx), s.rng)
	if err != nil {
		return err
	}
	s.noteSample(plausible)
	luck := s.rng.Uint64()
	for i := range lines {
		s.freshDeal = i == 0
		if lines[i], err = s.follow(ctx, append(lines[i].moves[:0], i), luck); err != nil {
			return err
		}
	}
	s.freshDeal = false
	return s.finishTurns(ctx, lines, luck)
}

// finishTurns plays on the moves after which the bot moves again, if others end its turn. A
// score is better at telling two cards apart than at weighing half a turn against a whole
// one. They share the budget, less one playout for each move.
func (s *search) finishTurns(ctx context.Context, lines []line, luck uint64) (err error) {
	open := 0
	for _, l := range lines {
		open += min(1, l.next)
	}
	if open == 0 || open == len(lines) {
		return nil
	}
	share := (s.budget() - len(lines)) / open
	for i := range lines {
		for left := share; lines[i].next > 0 && lines[i].next <= left && len(lines[i].moves) < turnLength && err == nil; {
			left -= lines[i].next
			lines[i], err = s.extend(ctx, lines[i], luck)
		}
	}
	return err
}

// extend adds the move to a line after which the bot stands best.
func (s *search) extend(ctx context.Context, from line, luck uint64) (best line, err error) {
	for index := range from.next {
		longer, err := s.follow(ctx, append(slices.Clip(from.moves), index), luck)
		if err != nil {
			return from, err
		}
		if index == 0 || longer.worth > best.worth {
			best = longer
		}
	}
	return best, nil
}

// follow plays some moves in the present sample. Luck decides the others' sealed answers.
func (s *search) follow(ctx context.Context, moves []int, luck uint64) (line, error) {
	if s.iterations > 0 && s.done == s.iterations {
		return line{}, errSpent
	}
	s.done++
	s.played = 0
	passes := 0
	l, others := line{moves: moves}, rand.New(rand.NewPCG(luck, 0))
	rate := func(p *engine.Prompt) { l.worth = s.learnt.standings(p)[s.seat] }
	err := s.sampler.Game().Run(ctx, engine.Controls{Discard: true, End: rate, Drive: func(p *engine.Prompt) bool {
		switch {
		case s.played > 0 && p.Game().Ready() != 0:
			p.PlayRandom(p.Waiting().First(), others)
		case !p.Waiting().Has(s.seat) && passes < mostPasses && p.FollowsAnother() && pass(p):
			passes++
		case s.played == len(moves) || !p.Waiting().Has(s.seat):
			if rate(p); p.Waiting() == table.Only(s.seat) {
				l.next = countOf(p.Menu(s.seat))
			}
			return false
		default:
			s.played++
			// A game may let legal moves depend on what the seat cannot see.
			menu := s.menu(p, s.seat)
			p.Submit(s.seat, menu.At(int64(min(moves[s.played-1], countOf(menu)-1))))
		}
		return true
	}})
	return l, err
}

func countOf(menu *choice.Menu) int { return int(min(menu.Count(), math.MaxInt32)) }

// pass plays the default of a player who may react in the middle of a move, and reports whether there is one.
func pass(p *engine.Prompt) bool {
	seat := p.Waiting().First()
	answer, hasDefault := p.Default(seat)
	if hasDefault {
		p.Submit(seat, answer)
	}
	return hasDefault
}
