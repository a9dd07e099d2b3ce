package runtime

import (
	"context"
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// A viewer is a player's name or one of these. Any other name sees what an
// onlooker does.
const (
	// Onlooker sees only what is public.
	Onlooker = ""
	// Referee sees everything. Never pass on its views to a seat.
	Referee = "*"
)

// Errors that hosts can test for with errors.Is.
var (
	// ErrNoPlayer means that no seat has that name.
	ErrNoPlayer = errors.New("no such player")
	// ErrNotAsked means that the player has no open question.
	ErrNotAsked = engine.ErrNotAsked
	// ErrNoMove means that the player is asked in a race, and has no legal move.
	ErrNoMove = errors.New("that player has no legal move, and waits for the others")
	// ErrNoHistory means that the game is a sample, or was started with NoHistory.
	ErrNoHistory = errors.New("the game has kept no history")
	// ErrImpossibleOutcome means that a host's Chance gave what the source does not hold.
	ErrImpossibleOutcome = engine.ErrImpossibleOutcome
)

// Move is a verb and its fields, as in `play bid=1 cards=boost,double`.
type Move = record.Move

// ParseMove reads a move. Fields may be named, or given by position.
func ParseMove(text string) (Move, error) { return record.ParseMove(text) }

// Game is one game in progress, or over. It holds no interpreter, so it is small
// and cheap to clone.
type Game struct {
	gameHolder //nolint:unused // the bridge calls its method
	rules      *Rules
}

type gameHolder = bridge.GameHolder //nolint:unused // embedded above

// wrap makes a public game of one that is played by these rules.
func (r *Rules) wrap(game *engine.Game) *Game {
	public := &Game{rules: r}
	*public.core() = *game
	return public
}

func (g *Game) core() *engine.Game  { return bridge.Game(g) }
func (g *Game) model() *model.Model { return g.core().Rules().Model() }

// CheckViewer gives [ErrNoPlayer] unless a name is a player's, the [Onlooker] or the [Referee].
// The methods that take a viewer treat any other name, such as a misspelt one, as an onlooker.
func (g *Game) CheckViewer(name string) error {
	if name == Onlooker || g.viewer(name) != table.Onlooker {
		return nil
	}
	return fmt.Errorf("%w: %.80q", ErrNoPlayer, name)
}

func (g *Game) viewer(name string) int {
	if name == Referee {
		return table.Referee
	}
	if seat := g.model().PlayerNames.Exact(name); seat != table.None {
		return seat
	}
	return table.Onlooker
}

func (g *Game) seat(name string) (int, error) {
	seat := g.model().PlayerNames.Exact(name)
	if seat == table.None {
		return 0, g.Rules().noPlayer(name)
	}
	return seat, nil
}

func (r *Rules) noPlayer(name string) error {
	return fmt.Errorf("%w: %q%s", ErrNoPlayer, name, r.model().PlayerNames.Hint(name))
}

// Rules returns the rules that the game is played by.
func (g *Game) Rules() *Rules {
	if g.rules == nil { // the game came over the bridge
		return wrapRules(g.core().Rules())
	}
	return g.rules
}

// Clone returns an independent game with the same seed.
func (g *Game) Clone() *Game { return g.Rules().wrap(g.core().Clone()) }

// Asked names the players whose answer is awaited, in seat order. It is empty
// once the game is over. In a race some of them may have no move, which only their
// own [Question] tells.
func (g *Game) Asked() []string { return g.model().SeatIDs(g.core().Waiting()) }

// Moves counts the answers given so far.
func (g *Game) Moves() int { return g.core().Moves() }

// Apply plays a move and runs the game on to its next question. An illegal move
// gives a *[Refusal], and a fault in a script a *[FileError]. After any error the
// game is as it was.
func (g *Game) Apply(player string, move Move) error { return g.Answer(player, 0, move) }

// ApplyContext is Apply that stops with the context's error once the context is done.
func (g *Game) ApplyContext(ctx context.Context, player string, move Move) error {
	return g.AnswerContext(ctx, player, 0, move)
}

// Answer is Apply for the question with the given ID. It refuses an old ID, so
// that a double click never answers the next question.
func (g *Game) Answer(player string, question int, move Move) error {
	return g.AnswerContext(context.Background(), player, question, move)
}

// AnswerContext is Answer that stops with the context's error once the context is done.
func (g *Game) AnswerContext(ctx context.Context, player string, question int, move Move) error {
	seat, err := g.seat(player)
	if err != nil {
		return err
	}
	return g.Rules().publicError(g.core().Apply(ctx, seat, question, move))
}

// Check returns the *[Refusal] that Apply would, or nil, and plays nothing.
func (g *Game) Check(player string, move Move) error {
	return g.CheckContext(context.Background(), player, move)
}

// CheckContext is Check that stops with the context's error once the context is done.
func (g *Game) CheckContext(ctx context.Context, player string, move Move) error {
	seat, err := g.seat(player)
	if err != nil {
		return err
	}
	return g.Rules().publicError(g.core().Why(ctx, seat, move))
}

// Record writes the game as a viewer knows it, with "_" for the rest. The
// referee's record is the saved game: it holds the seed and any sealed answers.
func (g *Game) Record(viewer string) (*record.Record, error) {
	if !g.core().HasRecord() {
		return nil, ErrNoHistory
	}
	return g.core().Record(g.viewer(viewer)), nil
}

// CloneWithSeed returns an independent game whose future draws come from another
// seed, or from the system's if seed is nil. What has been dealt stays, secrets
// included: [Game.Sample] deals those anew.
func (g *Game) CloneWithSeed(seed *Seed) *Game {
	if seed == nil {
		seed = NewSeed()
	}
	clone, options := g.Clone(), g.core().Options()
	options.Seed = new(engine.Seed(*seed))
	options.Stack = nil
	clone.core().SetOptions(options)
	return clone
}
