package runtime

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// Seat is all that a policy may know: one player's side of a game at one moment.
// While [Game.Play] or [Game.Fallback] waits for a policy, the seat's methods that
// take no context stop with theirs.
type Seat struct {
	player string
	game   *Game
	loan   *loan
}

// loan is what a seat has only while its policy chooses. A policy may keep the seat,
// or leave a goroutine behind that uses it, and the prompt will then be another game's.
type loan struct {
	sync.Mutex
	ctx    context.Context
	prompt *engine.Prompt // spares Question a rerun of the step; may be nil
}

// Seat returns one player's side of the game as it stands, to give to a policy.
func (g *Game) Seat(player string) *Seat { return newSeat(player, g.Clone()) }

func newSeat(player string, game *Game) *Seat {
	return &Seat{player, game, &loan{ctx: context.Background()}}
}

func (s *Seat) lend(ctx context.Context, prompt *engine.Prompt) {
	s.loan.Lock()
	defer s.loan.Unlock()
	s.loan.ctx, s.loan.prompt = ctx, prompt
}

func (s *Seat) context() context.Context {
	s.loan.Lock()
	defer s.loan.Unlock()
	return s.loan.ctx
}

// Player is the seat's name.
func (s *Seat) Player() string { return s.player }

// Rules returns the rules of the game.
func (s *Seat) Rules() *Rules { return s.game.Rules() }

// View is [Game.View] for this player.
func (s *Seat) View() *View { return s.game.View(s.player) }

// Events is [Game.Events] for this player.
func (s *Seat) Events(cursor int) ([]Event, int) { return s.game.Events(s.player, cursor) }

// Key is [Game.Key] for this player.
func (s *Seat) Key() (string, error) { return s.game.Key(s.player) }

// Sample is [Game.Sample] for this player.
func (s *Seat) Sample(recall float64, rng *rand.Rand) (Sample, error) {
	return s.SampleContext(s.context(), recall, rng)
}

// SampleContext is [Game.SampleContext] for this player.
func (s *Seat) SampleContext(ctx context.Context, recall float64, rng *rand.Rand) (Sample, error) {
	return s.game.SampleContext(ctx, s.player, recall, rng)
}

// Question is [Game.Question] for this player.
func (s *Seat) Question() (*Question, error) { return s.QuestionContext(s.context()) }

// QuestionContext is [Game.QuestionContext] for this player.
func (s *Seat) QuestionContext(ctx context.Context) (question *Question, err error) {
	s.loan.Lock()
	defer s.loan.Unlock()
	p := s.loan.prompt
	if p == nil || ctx.Done() != s.loan.ctx.Done() {
		return s.game.QuestionContext(ctx, s.player)
	}
	err = p.Try(func() { question = questionOf(p, s.game.viewer(s.player)) })
	return question, err
}
