package runtime

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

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
