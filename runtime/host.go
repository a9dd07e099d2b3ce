package runtime

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"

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
	clone.core().SetOptions(options)
	return clone
}

// Fallback returns the move for a player whose time has run out: the question's
// default, or else the policy's move, or a random one if p is nil. It plays
// nothing: pass the move to [Game.Apply].
func (g *Game) Fallback(ctx context.Context, player string, p Policy) (Move, error) {
	question, err := g.Question(player)
	switch {
	case err != nil:
		return Move{}, err
	case question.Default != nil:
		return *question.Default, nil
	case p == nil:
		return question.Random(rand.New(rand.NewChaCha8(*NewSeed()))), nil
	}
	return choose(ctx, p, g.Seat(player))
}

// PanicError is a panic in a host's own [Policy] or [Chance].
type PanicError struct {
	// In is "Policy" or "Chance".
	In string
	// Value is what was given to panic, and Stack says where.
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("the host's %s panicked: %v", e.In, e.Value) }

// catchPanic is deferred, so that the sandbox does not blame the running script.
func catchPanic(in string, err *error) {
	if value := recover(); value != nil {
		*err = &PanicError{in, value, debug.Stack()}
	}
}

func choose(ctx context.Context, policy Policy, seat *Seat) (move Move, err error) {
	defer catchPanic("Policy", &err)
	return policy.Choose(ctx, seat)
}

func askChance(chance Chance, draw Draw) (id string, err error) {
	defer catchPanic("Chance", &err)
	return chance.Draw(draw)
}
