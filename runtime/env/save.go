package env

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

const saveFormat = 1

type saved struct {
	Format      int         `json:"format"`
	Fingerprint string      `json:"fingerprint"`
	Config      Config      `json:"config"`
	Seed        string      `json:"seed,omitempty"`
	Games       []savedGame `json:"games,omitempty"`
}

// savedGame has its actions by name, which outlasts a change in their numbers.
type savedGame struct {
	Round    uint32   `json:"round"`
	Actions  []string `json:"actions,omitempty"`
	Thoughts []string `json:"thoughts,omitempty"`
}

// Save writes the batch as JSON for [Restore], with its seed and any unfinished moves.
func (b *Batch) Save() []byte {
	s := saved{Format: saveFormat, Fingerprint: b.rules.Fingerprint(), Config: b.config}
	if b.seed != nil {
		s.Seed = b.seed.String()
	}
	for i := range b.episodes {
		e := &b.episodes[i]
		game := savedGame{Round: e.round}
		for _, a := range e.actions {
			game.Actions = append(game.Actions, b.actions.names[a])
		}
		for _, move := range e.thoughts {
			game.Thoughts = append(game.Thoughts, move.String())
		}
		s.Games = append(s.Games, game)
	}
	text, _ := json.Marshal(s) // it holds only plain data
	return text
}

// Restore takes up what [Batch.Save] wrote under the same rules.
func Restore(ctx context.Context, rules *runtime.Rules, text []byte) (*Batch, error) {
	var s saved
	if err := json.Unmarshal(text, &s); err != nil || s.Format != saveFormat {
		return nil, fmt.Errorf("that is no saved environment of format %d", saveFormat)
	}
	if s.Fingerprint != rules.Fingerprint() {
		return nil, &runtime.OtherRulesError{Saved: s.Fingerprint, Loaded: rules.Fingerprint()}
	}
	b, err := New(rules, s.Config)
	if err != nil || s.Seed == "" {
		return b, err
	}
	if err := b.restore(ctx, &s); err != nil {
		return nil, fmt.Errorf("restoring an environment: %w", err)
	}
	return b, nil
}

func (b *Batch) restore(ctx context.Context, s *saved) error {
	seed, err := engine.ParseSeed(s.Seed)
	if err != nil {
		return err
	}
	if len(s.Games) != b.config.Games {
		return fmt.Errorf("it has %d of its %d games", len(s.Games), b.config.Games)
	}
	named := b.actions.byName()
	b.seed, b.episodes = &seed, make([]episode, len(s.Games))
	for i, game := range s.Games {
		past, err := game.read(named)
		if err == nil {
			b.episodes[i], err = b.replay(ctx, past, i, false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (g savedGame) read(named map[string]action) (*episode, error) {
	past := &episode{round: g.Round}
	for _, name := range g.Actions {
		a, exists := named[name]
		if !exists {
			return nil, fmt.Errorf("there is no action %.80q", name)
		}
		past.actions = append(past.actions, a)
	}
	for _, text := range g.Thoughts {
		move, err := runtime.ParseMove(text)
		if err != nil {
			return nil, err
		}
		past.thoughts = append(past.thoughts, move)
	}
	return past, nil
}
