// Package trial lets the commands run an experiment on one game: bar seats from cards,
// and hear what chance could have dealt. No host needs that, so a trial travels to
// Rules.Play or Rules.Replay in a context, and not through the public API.
//
// A card is an index into all the components, in the order of Rules.Describe.
package trial

import "context"

// Trial is for one game at a time, on one goroutine.
type Trial struct {
	// Bars has one for each seat and card, or is nil.
	Bars [][]Bar
	// Draws is set when the game has been played.
	Draws []Draw
}

// Bar is what one seat may not choose while it has another move.
type Bar struct {
	IsSet bool
	// WasMet means that the seat had the card among several moves, in the game or while it
	// looked ahead. Until then the bar can have changed nothing.
	WasMet bool
	// HasHeld means that the bar has taken such a move away.
	HasHeld bool
}

// Draw is a card that chance gave to a seat.
type Draw struct {
	Seat, Card int
	// Odds holds all that it could have given.
	Odds []Odds
	// Pile is the chance source.
	Pile int
}

// Unknown is the Card of a draw that a record leaves out. It has no seat and no odds.
const Unknown = -1

// Table is the Seat of a card that came from a shared pile to where the players see it.
const Table = -1

// Odds is a card, and how many copies of it the pile held.
type Odds struct{ Card, Copies int }

type key struct{}

// In returns a context that carries a trial.
func In(ctx context.Context, t *Trial) context.Context { return context.WithValue(ctx, key{}, t) }

// Of returns a context's trial, or nil.
func Of(ctx context.Context) *Trial {
	t, _ := ctx.Value(key{}).(*Trial)
	return t
}
