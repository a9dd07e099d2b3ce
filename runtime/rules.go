package runtime

import (
	"context"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Rules is a game with its variants, options and players chosen. It never changes.
type Rules struct {
	rulesHolder
	languageHolder //nolint:unused // the commands call its method
}

type (
	rulesHolder    = bridge.RulesHolder
	languageHolder = lang.Holder //nolint:unused // embedded above
)

func wrapRules(rules *engine.Rules) *Rules {
	if rules == nil {
		return nil
	}
	return &Rules{bridge.HoldRules(rules), lang.Hold(rules.Model().Lang)}
}

func (r *Rules) core() *engine.Rules { return bridge.Rules(r) }
func (r *Rules) model() *model.Model { return r.core().Model() }

// Game is the game's id.
func (r *Rules) Game() string { return r.model().Spec.ID }

// Players names the seats in order.
func (r *Rules) Players() []string { return slices.Clone(r.model().Spec.Players) }

// Fingerprint changes when any file of the game or of its variants does.
func (r *Rules) Fingerprint() string { return r.core().Fingerprint() }

// VariantFiles returns the files that were read from [Setup.Dir], by their paths in it.
//
// Deprecated: [Rules.Bundle] holds these and all other files. It keeps working.
func (r *Rules) VariantFiles() map[string][]byte {
	files := map[string][]byte{}
	for _, source := range r.core().Sources() {
		if source.Outside {
			files[source.Path] = slices.Clone(source.Data)
		}
	}
	return files
}

// Seed decides a game's chance outcomes. Whoever knows it can foresee them, so it
// is in no view.
type Seed engine.Seed

// SeedOf makes a seed of a number, for games that should repeat.
func SeedOf(n uint64) *Seed { return new(Seed(engine.SeedOf(n))) }

// NewSeed takes 256 bits from the system.
func NewSeed() *Seed { return new(Seed(engine.NewSeed())) }

// ParseSeed reads what String writes: a whole number, or 64 hexadecimal digits.
func ParseSeed(text string) (*Seed, error) {
	seed, err := engine.ParseSeed(text)
	if err != nil {
		return nil, err
	}
	return new(Seed(seed)), nil
}

func (s *Seed) String() string { return engine.Seed(*s).String() }

// Derive makes the n-th of a family of unrelated seeds.
func (s *Seed) Derive(n uint64) *Seed { return new(Seed(engine.Seed(*s).Derive(n))) }

// Draw is one use of a chance source.
type Draw struct {
	// Source is a zone's path or a die's id.
	Source string `json:"source"`
	// Index counts the source's earlier outcomes.
	Index    int       `json:"index"`
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome is something that a source can give, and its relative chance.
type Outcome struct {
	ID     string `json:"id"`
	Weight int    `json:"weight"`
}

// Chance lets a host decide what comes up, as with dice at a real table.
type Chance interface {
	// Draw returns the id of one of the outcomes, or "" to leave it to the seed. It
	// is called once for each draw, unless the move that caused it fails. Its error
	// makes that move fail.
	Draw(Draw) (string, error)
}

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

func (r *Rules) hostChance(chance Chance) engine.Chance {
	m := r.model()
	return func(lot *table.Lot) (int, error) {
		draw := Draw{Source: m.Layout.Sources[lot.Source].Name, Index: lot.Index}
		for _, odds := range lot.Odds(nil) {
			draw.Outcomes = append(draw.Outcomes, Outcome{m.OutcomeName(lot.Source, odds.Outcome), odds.Weight})
		}
		id, err := askChance(chance, draw)
		if id == "" || err != nil {
			return engine.BySeed, err
		}
		if outcome := m.ParseOutcome(lot.Source, id); outcome != table.None && lot.Allows(outcome) {
			return outcome, nil
		}
		return 0, fmt.Errorf("%s cannot give %q: %w", draw.Source, id, ErrImpossibleOutcome)
	}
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
