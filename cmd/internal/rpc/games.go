package rpc

import (
	"context"

	"github.com/grimoire-engine/grimoire"
)

// state is what each call that makes or changes a game returns.
type state struct {
	Game   handle           `json:"game"`
	Asked  []string         `json:"asked"`
	Moves  int              `json:"moves"`
	Result *grimoire.Result `json:"result"`
}

func stateOf(h handle, game *grimoire.Game) state {
	return state{h, game.Asked(), game.Moves(), game.Result()}
}

func (s *Session) keepGame(game *grimoire.Game) state { return stateOf(s.keep(game), game) }

// ofGame is the parameter that every method on a game has.
type ofGame struct{ Game handle }

func (p ofGame) handle() handle { return p.Game }

// call is a method's call on one game.
type call struct {
	*Session
	ctx  context.Context
	game *grimoire.Game
}

func onGame[P interface{ handle() handle }](run func(call, P) (any, error)) method {
	return with(func(ctx context.Context, s *Session, p P) (any, error) {
		game, err := find[*grimoire.Game](s, "game", p.handle())
		if err != nil {
			return nil, err
		}
		return run(call{s, ctx, game}, p)
	})
}

type configParams struct {
	Rules                        handle
	Seed                         seed
	NoHistory, Trace, HostChance bool
}

func (s *Session) config(p configParams) grimoire.Config {
	config := grimoire.Config{Seed: p.Seed.value, NoHistory: p.NoHistory, Trace: p.Trace, Print: s.Print}
	if p.HostChance {
		config.Chance = &s.draws
	}
	return config
}

func startGame(ctx context.Context, s *Session, p struct {
	configParams
	Draws []word
}) (any, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	var game *grimoire.Game
	err = s.draws.during(p.Draws, func() (err error) {
		game, err = rules.StartContext(ctx, s.config(p.configParams))
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.keepGame(game), nil
}

func restoreGame(ctx context.Context, s *Session, p struct {
	configParams
	Record          string
	AllowOtherRules bool
}) (any, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	options := grimoire.RestoreOptions{Config: s.config(p.configParams), AllowOtherRules: p.AllowOtherRules}
	game, err := grimoire.Restore(ctx, rules, []byte(p.Record), options)
	if err != nil {
		return nil, err
	}
	return s.keepGame(game), nil
}

func gameState(c call, p ofGame) (any, error) { return stateOf(p.Game, c.game), nil }

func clone(c call, p struct {
	ofGame
	Seed seed
}) (any, error) {
	if p.Seed.value == nil {
		return c.keepGame(c.game.Clone()), nil
	}
	return c.keepGame(c.game.CloneWithSeed(p.Seed.value)), nil
}

func sample(c call, p struct {
	seededParams
	Recall *float64
}) (any, error) {
	recall := 1.0
	if p.Recall != nil {
		recall = *p.Recall
	}
	if recall < 0 || recall > 1 {
		return nil, badParams(`"recall" is from 0 to 1`)
	}
	dealt, err := c.game.SampleContext(c.ctx, p.Player, recall, grimoire.NewRand(p.Seed.value))
	if err != nil {
		return nil, err
	}
	return object{"state": c.keepGame(dealt.Game), "plausible": dealt.Plausible}, nil
}

func undo(c call, p playerParams) (any, error) {
	undone, err := c.game.Undo(c.ctx, p.Player)
	if err != nil {
		return nil, err
	}
	return object{"state": c.keepGame(undone.Game), "moves": undone.Moves, "drew": undone.Drew, "disclosed": undone.Disclosed}, nil
}
