package runtime

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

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

// PanicError is a panic in a host's own [Policy], [Chance] or [Config.Print].
type PanicError struct {
	// In is "Policy", "Chance" or "Print".
	In string
	// Value is what was given to panic, and Stack says where.
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("the host's %s panicked: %v", e.In, e.Value) }

// Is lets the runtime tell a host's panic from a fault in a game.
func (e *PanicError) Is(target error) bool { return target == engine.ErrHostPanic }

// InternalError is a panic in Grimoire's own code while a script ran. It is no fault
// of the game or the record. Its fields are Cause and GoStack.
type InternalError = problem.Internal

// Frame is one call in the stack that a [FileError]'s method Stack returns. Its
// fields are File, Line and Function.
type Frame = problem.Frame

// catchPanic is deferred, so that the sandbox does not blame the running script.
func catchPanic(in string, err *error) {
	if value := recover(); value != nil {
		*err = &PanicError{In: in, Value: value, Stack: debug.Stack()}
	}
}

func choose(ctx context.Context, policy Policy, seat *Seat) (move Move, err error) {
	defer catchPanic("Policy", &err)
	defer seat.lend(context.Background(), nil)
	return policy.Choose(ctx, seat)
}

func askChance(chance Chance, draw Draw) (id string, err error) {
	defer catchPanic("Chance", &err)
	return chance.Draw(draw)
}
