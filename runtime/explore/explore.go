// Package explore walks the whole tree of a small game, and counts it.
// docs/explore.md says what the counts mean.
//
// The walk goes depth first (walk.go), and each position on its stack has a cursor over the
// ways on (step.go). Nobody knows which outcomes follow a move until it is played. So a move
// is first played with the first outcome of each draw, and the cursor notes how many there were.
// In Kuhn poker's set-up it then holds "card 1 of 3, card 1 of 2", and turns like an odometer
// through all six deals, playing the set-up again for each.
//
// No history is kept. Each seat has a digest of all that it has been told, which together with
// its question names an information set (keys.go).
package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
)

// The limits that a zero in [Options] stands for.
const (
	DefaultMaxPositions = 10_000_000
	DefaultMaxMoves     = 10_000
)

// Options bound a walk, and let the caller watch it.
type Options struct {
	// MaxPositions is the most positions in the tree.
	MaxPositions int64
	// MaxMoves is the most moves and chance outcomes in one history.
	MaxMoves int
	// Progress is called every few thousand positions.
	Progress func(Progress)
}

// Progress is how far a walk has come.
type Progress struct {
	Positions int64
	// Share is the chance, from 0 to 1, that a random game is among those walked.
	Share float64
}

// Report is what a whole tree holds. Chances are those of random play.
type Report struct {
	// Terminal counts the complete histories.
	Terminal int64 `json:"terminal"`
	// Infosets counts the information sets of all seats.
	Infosets int64 `json:"infosets"`
	// Positions counts the histories that end in a question or a result.
	Positions int64 `json:"positions"`
	// Longest is the most moves in a history.
	Longest int    `json:"longest"`
	Seats   []Seat `json:"seats"`
	// NoWinner is the chance that nobody wins.
	NoWinner float64 `json:"noWinner"`
}

// Seat is one player's part of a [Report].
type Seat struct {
	Player   string `json:"player"`
	Infosets int64  `json:"infosets"`
	// Win is the chance of being among the winners.
	Win float64 `json:"win"`
	// Payoff is the mean payoff.
	Payoff float64 `json:"payoff"`
}

// Errors that stop a walk at a limit. Test for them with errors.Is.
var (
	// ErrTooLarge means that the tree passes Options.MaxPositions.
	ErrTooLarge = errors.New("the game is too large to explore")
	// ErrTooLong means that a history passes Options.MaxMoves.
	ErrTooLong = errors.New("the game may never end")
)

// Walk visits every history of a game. The error is [ErrTooLarge], [ErrTooLong], a
// *[runtime.FileError] for a fault in a script, or the context's.
func Walk(ctx context.Context, rules *runtime.Rules, options Options) (*Report, error) {
	if options.MaxPositions < 0 || options.MaxMoves < 0 {
		return nil, fmt.Errorf("a limit cannot be negative, as %d is", min(options.MaxPositions, int64(options.MaxMoves)))
	}
	options.MaxPositions = cmp.Or(options.MaxPositions, DefaultMaxPositions)
	options.MaxMoves = cmp.Or(options.MaxMoves, DefaultMaxMoves)
	w := newWalker(bridge.Rules(rules), options)
	for _, player := range rules.Players() {
		w.report.Seats = append(w.report.Seats, Seat{Player: player})
	}
	if err := w.probe(ctx); err != nil {
		return nil, err
	}
	if err := w.walk(ctx); err != nil {
		return nil, err
	}
	return &w.report, nil
}
