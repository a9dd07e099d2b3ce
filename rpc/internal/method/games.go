package method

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

func stateOf(h handle, game *grimoire.Game) *state {
	return &state{h, game.Asked(), game.Moves(), game.Result()}
}

func (s *Session) keepGame(game *grimoire.Game) *state { return stateOf(s.keep(game), game) }

// ofGame is the parameter that every method on a game has.
type ofGame struct{ Game handle }

func (p ofGame) handle() handle { return p.Game }

// call is a method's call on one game.
type call struct {
	*Session
	ctx  context.Context
	game *grimoire.Game
}

func onGame[P interface{ handle() handle }, R any](run func(call, P) (R, error)) method {
	return with(func(ctx context.Context, s *Session, p P) (none R, _ error) {
		game, err := find[*grimoire.Game](s, "game", p.handle())
		if err != nil {
			return none, err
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
}) (*state, error) {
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
}) (*state, error) {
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

func gameState(c call, p ofGame) (*state, error) { return stateOf(p.Game, c.game), nil }

func clone(c call, p struct {
	ofGame
	Seed seed
}) (*state, error) {
	if p.Seed.value == nil {
		return c.keepGame(c.game.Clone()), nil
	}
	return c.keepGame(c.game.CloneWithSeed(p.Seed.value)), nil
}

type sampled struct {
	Plausible bool   `json:"plausible"`
	State     *state `json:"state"`
}

func sample(c call, p struct {
	seededParams
	Recall *float64
}) (*sampled, error) {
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
	return &sampled{dealt.Plausible, c.keepGame(dealt.Game)}, nil
}

type takenBack struct {
	Disclosed bool   `json:"disclosed"`
	Drew      bool   `json:"drew"`
	Moves     int    `json:"moves"`
	State     *state `json:"state"`
}

func undo(c call, p playerParams) (*takenBack, error) {
	undone, err := c.game.Undo(c.ctx, p.Player)
	if err != nil {
		return nil, err
	}
	return &takenBack{undone.Disclosed, undone.Drew, undone.Moves, c.keepGame(undone.Game)}, nil
}
