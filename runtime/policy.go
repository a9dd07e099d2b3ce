package runtime

import (
	"context"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Policy answers questions: it is a bot.
type Policy interface {
	// Choose returns a legal move, or [ErrNoMove]. A seat that is kept goes on showing this question.
	Choose(ctx context.Context, seat *Seat) (Move, error)
}

type randomPolicy struct{ rng *rand.Rand }

// Random returns the policy that plays each distinct legal move with equal chance.
// Like rng, it serves one goroutine at a time.
func Random(rng *rand.Rand) Policy { return randomPolicy{rng} }

func (r randomPolicy) Choose(ctx context.Context, seat *Seat) (Move, error) {
	question, err := seat.QuestionContext(withGrace(ctx))
	if err != nil {
		return Move{}, err
	}
	if question.Count() == 0 {
		return Move{}, ErrNoMove
	}
	return question.Random(r.rng), nil
}

// Lineup says who plays.
type Lineup struct {
	// Policies go in seat order. Play stops when only seats without one can answer.
	Policies []Policy
	// MaxMoves, if above zero, stops the play when the game has had that many moves.
	MaxMoves int
}

// PlayError is a failure in the middle of [Game.Play] or [Rules.Play].
type PlayError struct {
	Err error
	// Record is the saved game up to the move that failed, if history was kept.
	Record *record.Record
}

func (e *PlayError) Error() string { return e.Err.Error() }
func (e *PlayError) Unwrap() error { return e.Err }

// Play starts a game and lets policies play it, with no step run twice.
func (r *Rules) Play(ctx context.Context, config Config, lineup Lineup) (*Game, error) {
	options, experiment := r.options(config), trial.Of(ctx)
	if experiment != nil {
		options.Draws, options.Bars = true, experiment.Bars
	}
	game := r.wrap(r.core().NewGame(options, nil))
	if err := r.play(ctx, game.core(), lineup); err != nil {
		return nil, err
	}
	if experiment != nil {
		experiment.Draws = game.core().Draws()
	}
	return game, nil
}

// Play lets policies answer until the game is over or the lineup stops it. In a
// race, chance decides who comes first. The error is a *[PlayError], and the game
// is then as it was before the call.
func (g *Game) Play(ctx context.Context, lineup Lineup) error {
	game := *g.core()
	err := g.Rules().play(ctx, &game, lineup)
	if err == nil {
		*g.core() = game
	}
	return err
}

func (r *Rules) play(ctx context.Context, game *engine.Game, lineup Lineup) error {
	var able, random table.Seats
	for seat, policy := range lineup.Policies[:min(len(lineup.Policies), table.MaxSeats)] {
		if policy != nil {
			able |= table.Only(seat)
		}
		if _, isRandom := policy.(randomPolicy); isRandom {
			random |= table.Only(seat)
		}
	}
	var racing *rand.Rand
	// Random seats take no snapshots, and they stop only at MaxMoves.
	hurry := random == game.Rules().Model().Layout.Seated()
	forScripts := ctx
	if random != able {
		forScripts = withGrace(ctx)
	}
	err := game.Run(forScripts, engine.Controls{KeepWreck: true, Hurry: hurry, Drive: func(p *engine.Prompt) bool {
		moves, waiting := p.Game().Moves(), p.Waiting()&able
		if waiting == 0 || lineup.MaxMoves > 0 && moves >= lineup.MaxMoves {
			return false
		}
		if racing == nil && p.Game().Mode() == script.Race {
			racing = rand.New(rand.NewChaCha8(p.Game().Options().Seed.Derive(uint64(moves))))
		}
		seat := p.Next(waiting, racing)
		if seat == table.NoSeat {
			return false
		}
		if random != able && ctx.Err() != nil {
			p.Abort(ctx.Err())
		}
		if random.Has(seat) {
			p.PlayRandom(seat, lineup.Policies[seat].(randomPolicy).rng)
		} else {
			r.playPolicy(ctx, forScripts, p, seat, lineup.Policies[seat])
		}
		return true
	}})
	if err == nil {
		return nil
	}
	failure := &PlayError{Err: r.publicError(err)}
	if game.HasRecord() {
		failure.Record = game.Record(table.Referee)
	}
	return failure
}

func (r *Rules) playPolicy(ctx, forScripts context.Context, p *engine.Prompt, seat int, policy Policy) {
	own := newSeat(r.model().Spec.Players[seat], r.wrap(p.Snapshot()))
	own.lend(forScripts, p)
	move, err := choose(ctx, policy, own)
	if err != nil {
		p.Abort(err)
	}
	p.Play(seat, move)
}

// Fallback returns the move for a player whose time has run out: the question's
// default, or else the policy's move, or a random one if p is nil. It plays
// nothing: pass the move to [Game.Apply]. The error is [ErrNoMove] if there is none.
func (g *Game) Fallback(ctx context.Context, player string, p Policy) (Move, error) {
	forScripts := withGrace(ctx)
	question, err := g.QuestionContext(forScripts, player)
	switch {
	case err != nil:
		return Move{}, err
	case question.Count() == 0:
		return Move{}, ErrNoMove
	case question.Default != nil:
		return *question.Default, nil
	case p == nil:
		return question.Random(rand.New(rand.NewChaCha8(*NewSeed()))), nil
	}
	seat := g.Seat(player)
	seat.lend(forScripts, nil)
	return choose(ctx, p, seat)
}

func choose(ctx context.Context, policy Policy, seat *Seat) (move Move, err error) {
	defer catchPanic("Policy", &err)
	defer seat.lend(context.Background(), nil)
	return policy.Choose(ctx, seat)
}
