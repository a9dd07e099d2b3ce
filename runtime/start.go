package runtime

import (
	"context"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// Config says how a game is run. The zero Config is right for a live game.
type Config struct {
	// Seed is copied, or taken from the system if it is nil.
	Seed   *Seed
	Chance Chance
	// NoHistory keeps no events and no record, which makes playouts much faster.
	NoHistory bool
	// KeepUses makes [Game.Uses] work, with or without history.
	//
	// Deprecated: it serves the studies of the grimoire command alone. It keeps working.
	KeepUses bool
	// Trace adds an event for each step, and gives the referee each event's script line.
	Trace bool
	// Print receives what scripts print, once each. It is for the designer, never for a seat.
	Print func(file string, line int, text string)
}

func (r *Rules) options(config Config) *engine.Options {
	// One allocation for both, which counts where a game is a dozen moves.
	own := new(struct {
		options engine.Options
		seed    engine.Seed
	})
	options := &own.options
	*options = engine.Options{Seed: &own.seed, History: !config.NoHistory, Uses: config.KeepUses, Lines: config.Trace}
	if config.Seed == nil {
		own.seed = engine.NewSeed()
	} else {
		own.seed = engine.Seed(*config.Seed)
	}
	if show := config.Print; show != nil {
		options.Print = func(pos problem.Pos, text string) (err error) {
			defer catchPanic("Print", &err)
			show(pos.File, pos.Line, text)
			return nil
		}
	}
	if config.Chance != nil {
		options.Chance = r.hostChance(config.Chance)
	}
	return options
}

// Start runs the set-up, and returns the game at its first question.
func (r *Rules) Start(config Config) (*Game, error) {
	return r.StartContext(context.Background(), config)
}

// StartContext is Start that stops with the context's error once the context is done.
// The game does not keep the context.
func (r *Rules) StartContext(ctx context.Context, config Config) (*Game, error) {
	game := r.core().NewGame(r.options(config), nil)
	if err := game.Begin(ctx); err != nil {
		return nil, err
	}
	return r.wrap(game), nil
}
