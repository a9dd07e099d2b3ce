//go:build !wasm

package method

import (
	"context"
	"encoding/binary"
	"maps"
	"math"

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
	batch *env.Batch
}

func onEnv[P interface{ handle() handle }, R any](run func(envCall, P) (R, error)) method {
	return with(func(ctx context.Context, s *Session, p P) (none R, _ error) {
		batch, err := find[*env.Batch](s, "env", p.handle())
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
	return &openedEnv{s.keep(batch), games, entries, actions}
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

// packed is numbers of 32 bits with the lowest byte first, which JSON has in base64.
type packed []byte

func pack[T any](numbers []T, bits func(T) uint32) packed {
	bytes := make(packed, 4*len(numbers))
	for i, n := range numbers {
		binary.LittleEndian.PutUint32(bytes[4*i:], bits(n))
	}
	return bytes
}

type envFrame struct {
	Seats   []int        `json:"seats"`
	Indexes packed       `json:"indexes"`
	Values  packed       `json:"values"`
	Legal   packed       `json:"legal"`
	Ended   []env.Ending `json:"ended"`
}

func frameOf(f *env.Frame, err error) (*envFrame, error) {
	if err != nil {
		return nil, err
	}
	same := func(n uint32) uint32 { return n }
	return &envFrame{f.Seats, pack(f.Indexes, same), pack(f.Values, math.Float32bits), pack(f.Legal, same), orEmpty(f.Ended)}, nil
}

func resetEnv(c envCall, p struct {
	ofEnv
	Seed seed
}) (*envFrame, error) {
	return frameOf(c.batch.Reset(c.ctx, p.Seed.value))
}

func stepEnv(c envCall, p struct {
	ofEnv
	Actions []int
}) (*envFrame, error) {
	return frameOf(c.batch.Step(c.ctx, p.Actions))
}

func observeEnv(c envCall, p struct {
	ofEnv
	Viewer string
}) (*envFrame, error) {
	return frameOf(c.batch.Observe(c.ctx, p.Viewer))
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
