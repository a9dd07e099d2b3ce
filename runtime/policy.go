package runtime

import (
	"context"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Policy answers questions: it is a bot.
type Policy interface {
	// Choose returns a legal move. The seat is good only during the call.
	Choose(ctx context.Context, seat *Seat) (Move, error)
}

// Seat is all that a policy may know: one player's side of a game.
type Seat struct {
	player string
	rules  *Rules
	game   *Game
	prompt *engine.Prompt // set in place of game while a run waits
}

// Seat returns one player's side of the game as it stands, to give to a policy.
func (g *Game) Seat(player string) *Seat {
	return &Seat{player: player, rules: g.Rules(), game: g.Clone()}
}

func (s *Seat) whole() *Game {
	if s.game == nil {
		s.game = s.rules.wrap(s.prompt.Snapshot())
	}
	return s.game
}

// Player is the seat's name.
func (s *Seat) Player() string { return s.player }

// Rules returns the rules of the game.
func (s *Seat) Rules() *Rules { return s.rules }

// View is [Game.View] for this player.
func (s *Seat) View() *View { return s.whole().View(s.player) }

// Events is [Game.Events] for this player.
func (s *Seat) Events(cursor int) ([]Event, int) { return s.whole().Events(s.player, cursor) }

// Key is [Game.Key] for this player.
func (s *Seat) Key() (string, error) { return s.whole().Key(s.player) }

// Sample is [Game.Sample] for this player.
func (s *Seat) Sample(recall float64, rng *rand.Rand) (Sample, error) {
	return s.whole().Sample(s.player, recall, rng)
}

// Question is [Game.Question] for this player.
func (s *Seat) Question() (question *Question, err error) {
	p := s.prompt
	if p == nil {
		return s.game.Question(s.player)
	}
	err = p.Machine().Try(func() { question = questionOf(p, p.Game().Rules().Model().PlayerNames.Exact(s.player)) })
	return question, err
}

type randomPolicy struct{ rng *rand.Rand }

// Random returns the policy that plays each distinct legal move with equal chance.
// Like rng, it serves one goroutine at a time.
func Random(rng *rand.Rand) Policy { return randomPolicy{rng} }

func (r randomPolicy) Choose(_ context.Context, seat *Seat) (Move, error) {
	question, err := seat.Question()
	if err != nil {
		return Move{}, err
	}
	return question.Random(r.rng), nil
}

// Lineup says who plays.
type Lineup struct {
	// Policies go in seat order. Play stops when only seats without one are asked.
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
	game := r.core().NewGame(r.options(config), nil)
	if err := r.play(ctx, game, lineup); err != nil {
		return nil, err
	}
	return r.wrap(game), nil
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
	var able table.Seats
	for seat, policy := range lineup.Policies[:min(len(lineup.Policies), table.MaxSeats)] {
		if policy != nil {
			able |= table.Only(seat)
		}
	}
	var racing *rand.Rand
	err := game.Run(engine.Controls{KeepWreck: true, Drive: func(p *engine.Prompt) bool {
		moves, waiting := p.Game().Moves(), p.Waiting()&able
		if waiting == 0 || lineup.MaxMoves > 0 && moves >= lineup.MaxMoves {
			return false
		}
		if racing == nil && p.Game().Mode() == script.Race {
			racing = rand.New(rand.NewChaCha8(p.Game().Options().Seed.Derive(uint64(moves))))
		}
		seat := p.Next(waiting, racing)
		random, isRandom := lineup.Policies[seat].(randomPolicy)
		if (!isRandom || moves%64 == 0) && ctx.Err() != nil {
			p.Abort(ctx.Err())
		}
		if isRandom {
			p.PlayRandom(seat, random.rng)
		} else {
			r.playPolicy(ctx, p, seat, lineup.Policies[seat])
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

func (r *Rules) playPolicy(ctx context.Context, p *engine.Prompt, seat int, policy Policy) {
	move, err := choose(ctx, policy, &Seat{player: r.model().Spec.Players[seat], rules: r, prompt: p})
	if err != nil {
		p.Abort(err)
	}
	p.Machine().Refill()
	answer, miss := p.Check(seat, move)
	if miss != nil {
		p.Abort(p.Refuse(seat, move, miss))
	}
	p.Submit(seat, answer)
}
