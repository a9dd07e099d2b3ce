package engine

import (
	cryptorand "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Seed decides every outcome that nothing else does.
type Seed [32]byte

// SeedOf makes a seed of a number.
func SeedOf(n uint64) (seed Seed) {
	binary.LittleEndian.PutUint64(seed[:], n)
	return seed
}

// NewSeed takes 256 bits from the system.
func NewSeed() (seed Seed) {
	_, _ = cryptorand.Read(seed[:]) // never fails
	return seed
}

// SeedFrom takes a seed from a generator.
func SeedFrom(rng *rand.Rand) (seed Seed) {
	for i := 0; i < len(seed); i += 8 {
		binary.LittleEndian.PutUint64(seed[i:], rng.Uint64())
	}
	return seed
}

// ParseSeed reads a whole number, or 64 hexadecimal digits.
func ParseSeed(text string) (seed Seed, err error) {
	if bytes, err := hex.DecodeString(text); err == nil && len(bytes) == len(seed) {
		return Seed(bytes), nil
	}
	if n, err := strconv.ParseUint(text, 10, 64); err == nil {
		return SeedOf(n), nil
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return SeedOf(uint64(n)), nil
	}
	return seed, fmt.Errorf("a seed is a whole number of up to 19 digits, or 64 hexadecimal digits, not %q", text)
}

func (s Seed) String() string {
	if n := binary.LittleEndian.Uint64(s[:]); s == SeedOf(n) {
		return strconv.FormatUint(n, 10)
	}
	return hex.EncodeToString(s[:])
}

// Derive makes the n-th of a family of unrelated seeds.
func (s Seed) Derive(n uint64) Seed {
	var input [len(s) + 8]byte
	copy(input[:], s[:])
	binary.LittleEndian.PutUint64(input[len(s):], n)
	return sha256.Sum256(input[:])
}

// seeded is a function of the seed, the source and the index alone, so that a
// step that runs again draws the same.
func (r *run) seeded(lot *table.Lot) int {
	key := *r.game.options.Seed
	for i, word := range [...]uint64{r.game.rules.sourceKeys[lot.Source], uint64(lot.Index)} {
		part := key[8*(i+1):]
		binary.LittleEndian.PutUint64(part, binary.LittleEndian.Uint64(part)^word)
	}
	r.stream.Seed(key)
	return lot.Pick(r.dealer.IntN)
}
