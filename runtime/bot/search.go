package bot

import (
	"context"
	"errors"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	shortPlayout = 2 // moves for each seat
	longPlayout  = 500

	// With a score, each playout after the first freshDeals shares its deal with a few others.
	freshDeals      = 32
	playoutsPerDeal = 4
)

// search is information-set Monte Carlo tree search. Each playout is one run of
// a fresh sample, in which every seat picks by statistics of its own.
type search struct {
	settings
	tree     tree
	composer composer
	rewarder rewarder

	*decision
	done     int  // playouts
	hasScore bool // it has hooks.score or a trained score
	horizon  int  // the moves after which a playout is cut off
	// firstPieces are those that the seat sees at its question, which are the same in every sample.
	firstPieces key
	firstMenu   choice.Menu
	sampler     *engine.Sampler
	controls    engine.Controls
	walk
}

// walk is how far one playout has come.
type walk struct {
	freshDeal bool
	played    int
	inTree    bool
	public    key // the moves that have been opened
	sealed    key // those that wait to be
	secret    [table.MaxSeats]key
}

func (s *search) decide(ctx context.Context, d *decision) (runtime.Move, error) {
	s.decision, s.composer.tree = d, &s.tree
	seats := d.belief.Rules().Model().Layout.Players
	s.tree.reset(seats)
	s.rewarder, s.hasScore = d.learnt, true
	if d.learnt == nil {
		s.rewarder, s.hasScore = newPointsRewarder(seats), d.belief.Rules().Program().Defines("hooks", "score")
	}
	s.horizon, s.firstPieces = s.playoutLength(seats), key(d.belief.Table().Reader().SeenPieces(d.seat))
	s.sampler, s.controls = d.belief.Sampler(d.seat, 1), engine.Controls{Drive: s.drive, End: s.end, Discard: true, Unwatched: true}
	if s.comparesMoves() {
		return s.compareMoves(ctx)
	}
	inTime := d.forPlayouts(ctx)
	for s.done = 0; s.done < s.iterations || d.hasTime(); s.done++ {
		err := s.playout(inTime)
		if errors.Is(err, engine.ErrAlarm) {
			s.tree.abandon()
		} else if err != nil {
			return runtime.Move{}, err
		}
	}
	return s.conclude(ctx)
}

// playoutLength is short in a game that says how its players stand.
func (s *search) playoutLength(seats int) int {
	switch {
	case s.depth > 0:
		return s.depth
	case s.learnt != nil && s.learnt.score.Depth > 0:
		return s.learnt.score.Depth
	case s.hasScore:
		return shortPlayout * seats
	}
	return longPlayout
}

func (s *search) playout(ctx context.Context) error {
	// Dealing and scoring a sample costs as much as a short playout, so once
	// there has been a fair spread of deals, each serves a few.
	s.walk = walk{inTree: true, freshDeal: !s.hasScore || s.done < freshDeals || s.done%playoutsPerDeal == 0}
	if s.freshDeal {
		plausible, err := s.sampler.Deal(s.forSampling(ctx), s.rng)
		if err != nil {
			return err
		}
		s.noteSample(plausible)
	}
	s.composer.arena.Reuse()
	s.sampler.Reseed(s.rng)
	return s.sampler.Game().Run(ctx, s.controls)
}

func (s *search) end(p *engine.Prompt) { s.tree.learn(s.rewarder.rewards(p)) }

func (s *search) drive(p *engine.Prompt) bool {
	if s.played == 0 && s.hasScore && s.freshDeal {
		s.rewarder.start(p)
	}
	game := p.Game()
	// Sealed answers have done nothing until the last is in.
	if s.played >= s.horizon && game.Ready() == 0 || game.Moves() == game.Rules().Model().Limits.Moves {
		s.end(p)
		return false
	}
	seat := s.seat // even in a race, since the move only counts if it comes first
	if s.played > 0 {
		seat = p.Next(p.Waiting(), s.rng)
	}
	s.played++
	switch {
	case s.inTree:
		s.descend(p, seat)
	case s.scriptPlayouts:
		p.Submit(seat, s.advised(p, seat))
	default:
		p.PlayRandom(seat, s.rng)
	}
	return true
}

// descend answers by the statistics. The first question that is new is the last to be so answered.
func (s *search) descend(p *engine.Prompt, seat int) {
	answer := s.compose(p, seat, s.menu(p, seat))
	told := key(seat).with(answer.Verb)
	fields := p.Game().Rules().Model().Verbs[answer.Verb].Fields
	for i := range fields {
		if value := valueKey(p.Table(), &answer.Values[i]); fields[i].Secret {
			s.secret[seat] = s.secret[seat].and(value)
		} else {
			told = told.and(value)
		}
	}
	s.sealed += told
	if p.Game().Mode() != script.Sealed || p.Waiting() == table.Only(seat) {
		s.inTree = s.tree.visit(s.public, seat)
		s.public, s.sealed = s.public.and(s.sealed), 0
	}
	p.Submit(seat, answer)
}

// menu lists the first moves only once for the playouts that share a deal.
func (s *search) menu(p *engine.Prompt, seat int) *choice.Menu {
	if s.played > 1 {
		return p.Menu(seat)
	}
	if s.freshDeal {
		// The search trades an old menu's memory for the prompt's.
		listed := p.Menu(seat)
		s.firstMenu, *listed = *listed, s.firstMenu
	}
	return &s.firstMenu
}

func (s *search) compose(p *engine.Prompt, seat int, menu *choice.Menu) choice.Answer {
	s.composer.table, s.composer.seat = p.Table(), seat
	if menu.Count() == 1 && len(menu.Branches[0].Slots) == 0 {
		return choice.Answer{Verb: menu.Branches[0].Verb}
	}
	rough, pieces := s.public.with(seat), s.firstPieces
	if s.played > 1 {
		pieces = key(p.Table().SeenPieces(seat))
	}
	return s.composer.compose(menu, situation{rough.and(s.secret[seat]).and(pieces).and(variablesKey(p.Table(), seat)), rough})
}

// conclusionTries is how many samples may differ from the question before the bot gives up.
const conclusionTries = 20

// conclude names the best move. A game may let legal moves depend on what the
// seat cannot see, so it takes a sample that asks the same as the true game.
func (s *search) conclude(ctx context.Context) (runtime.Move, error) {
	s.walk, s.tree.final = walk{}, true
	for try := 0; try < conclusionTries && (try == 0 || !s.isOverdue()); try++ {
		sample, err := s.sample(ctx)
		if err != nil {
			return runtime.Move{}, err
		}
		var move runtime.Move
		err = sample.Inspect(ctx, func(p *engine.Prompt) {
			menu, model := p.NamedMenu(s.seat), sample.Rules().Model()
			if int64(min(menu.Count(), choice.MaxCount)) == s.question.Count() && menu.Summary(model) == s.question.Summary {
				move = s.compose(p, s.seat, menu).Move(model)
			}
		})
		if err != nil || move.Verb != "" {
			return move, err
		}
	}
	return s.question.Random(s.rng), nil
}
