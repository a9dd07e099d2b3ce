package runtime

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"math/rand/v2"
)

// Key identifies a player's information set: two games under the same rules give
// the same key exactly when they have told that player the same.
func (g *Game) Key(player string) (string, error) {
	seat, err := g.seat(player)
	if err != nil {
		return "", err
	}
	if !g.core().HasRecord() {
		return "", ErrNoHistory
	}
	told := []byte{byte(seat)}
	for _, event := range g.core().Events() {
		if seen, isTold := event.For(seat); isTold {
			told = seen.Append(told)
		}
	}
	sum := sha256.Sum256(told)
	return hex.EncodeToString(sum[:16]), nil
}

// Sample is a whole game that agrees with all that one player has been told.
type Sample struct {
	// Game can be played and cloned. It has no history, and a seed of its own.
	Game *Game
	// Plausible is false if no deal was found that agrees with what the game's
	// script had disclosed. Game then agrees with all the rest.
	Plausible bool
}

// Sample deals anew all that a player who is being asked does not know. Each
// glimpsed piece is remembered with probability recall. The outcome depends only
// on what that player knows, and on rng.
func (g *Game) Sample(player string, recall float64, rng *rand.Rand) (Sample, error) {
	return g.SampleContext(context.Background(), player, recall, rng)
}

// SampleContext is Sample that stops with the context's error once the context is done.
func (g *Game) SampleContext(ctx context.Context, player string, recall float64, rng *rand.Rand) (Sample, error) {
	seat, err := g.seat(player)
	if err != nil {
		return Sample{}, err
	}
	game, plausible, err := g.core().Sample(ctx, seat, recall, rng)
	if err != nil {
		return Sample{}, err
	}
	return Sample{g.Rules().wrap(game), plausible}, nil
}
