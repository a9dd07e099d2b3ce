//go:build !wasm

package method

import (
	"context"
	"maps"

	"github.com/grimoire-engine/grimoire/runtime/env"
)

// The environments are left out of the WebAssembly build, which every visitor of a page has to load.
func init() {
	sentinels[env.ErrMasked] = codeMasked
	maps.Copy(methods, map[string]method{
		"env.open":    with(openEnv),
		"env.restore": with(restoreEnv),
		"env.names":   onEnv(envNames),
		"env.reset":   onEnv(resetEnv),
		"env.step":    onEnv(stepEnv),
		"env.observe": onEnv(observeEnv),
		"env.game":    onEnv(envGame),
		"env.save":    onEnv(saveEnv),
	})
}

type ofEnv struct{ Env handle }

func (p ofEnv) handle() handle { return p.Env }

// envCall is a method's call on one environment.
type envCall struct {
	*Session
	ctx   context.Context
	batch *environment
}

func onEnv[P interface{ handle() handle }, R any](run func(envCall, P) (R, error)) method {
	return with(func(ctx context.Context, s *Session, p P) (none R, _ error) {
		batch, err := find[*environment](s, "env", p.handle())
		if err != nil {
			return none, err
		}
		return run(envCall{s, ctx, batch}, p)
	})
}

type openedEnv struct {
	Env     handle `json:"env"`
	Games   int    `json:"games"`
	Entries int    `json:"entries"`
	Actions int    `json:"actions"`
}

func (s *Session) keepEnv(batch *env.Batch) *openedEnv {
	games, entries, actions := batch.Size()
	return &openedEnv{s.keep(&environment{Batch: batch}), games, entries, actions}
}

func openEnv(_ context.Context, s *Session, p struct {
	Rules                         handle
	Games, MaxMoves, Reach, Depth int
	Bots                          []word
	Words                         []string
}) (*openedEnv, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	config := env.Config{Games: p.Games, MaxMoves: p.MaxMoves, Reach: p.Reach, Depth: p.Depth, Words: p.Words}
	for _, name := range p.Bots {
		config.Bots = append(config.Bots, string(name))
	}
	batch, err := env.New(rules, config)
	if err != nil {
		return nil, badParams("%v", err)
	}
	return s.keepEnv(batch), nil
}

func restoreEnv(ctx context.Context, s *Session, p struct {
	Rules handle
	Saved string
}) (*openedEnv, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	batch, err := env.Restore(ctx, rules, []byte(p.Saved))
	if err != nil {
		return nil, err
	}
	return s.keepEnv(batch), nil
}

type meanings struct {
	Entries []string `json:"entries"`
	Actions []string `json:"actions"`
}

func envNames(c envCall, _ ofEnv) (*meanings, error) {
	entries, actions := c.batch.Names()
	return &meanings{entries, actions}, nil
}

func resetEnv(c envCall, p struct {
	ofEnv
	Seed seed
}) (*envFrame, error) {
	frame, err := c.batch.Reset(c.ctx, p.Seed.value)
	if err != nil {
		return nil, err
	}
	c.batch.remember(frame)
	return c.batch.pack(frame, nil, nil), nil
}

func stepEnv(c envCall, p struct {
	ofEnv
	Actions     []int
	OnlyChanges bool
}) (*envFrame, error) {
	frame, err := c.batch.Step(c.ctx, p.Actions)
	if err != nil {
		return nil, err
	}
	defer c.batch.remember(frame)
	if p.OnlyChanges {
		return c.batch.pack(frame, c.batch.indexes, c.batch.values), nil
	}
	return c.batch.pack(frame, nil, nil), nil
}

func observeEnv(c envCall, p struct {
	ofEnv
	Viewer string
}) (*envFrame, error) {
	frame, err := c.batch.Observe(c.ctx, p.Viewer)
	if err != nil {
		return nil, err
	}
	return c.batch.pack(frame, nil, nil), nil
}

func envGame(c envCall, p struct {
	ofEnv
	Index int
}) (*state, error) {
	game, err := c.batch.Game(c.ctx, p.Index)
	if err != nil {
		return nil, err
	}
	return c.keepGame(game), nil
}

func saveEnv(c envCall, _ ofEnv) (string, error) { return string(c.batch.Save()), nil }
