package runtime

import (
	"context"
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// ErrNothingToUndo means that the player has made no move yet.
var ErrNothingToUndo = errors.New("there is no move to take back")

// Undo is a game with a move taken back, and what taking it back crosses.
type Undo struct {
	// Game waits at the question that the move answered. Its question IDs are new,
	// and its events are fewer, so viewers read them again from cursor 0.
	Game *Game `json:"-"`
	// Moves counts the moves taken back: the player's, and all that came after it.
	Moves int `json:"moves"`
	// Drew means that chance has decided something since. The seed would give the same again.
	Drew bool `json:"drew"`
	// Disclosed means that someone has since been told a secret: a hidden piece's
	// face, a sealed answer, or what a script discloses. In a game whose scripts
	// call learn, every move that has been opened counts as one.
	Disclosed bool `json:"disclosed"`
}

// Undo takes back a player's last move, or with [Referee] anyone's. It leaves g as
// it is: a host that allows it goes on with [Undo.Game]. It plays the game again
// from the start, and does not ask the host's [Chance] for the draws that stand.
// [Game.Uses] and chance that is stacked ahead are as they were before the move.
func (g *Game) Undo(ctx context.Context, player string) (*Undo, error) {
	seat, err := g.seat(player)
	if err != nil && player != Referee {
		return nil, err
	}
	core := g.core()
	if !core.HasRecord() {
		return nil, ErrNoHistory
	}
	undo := &Undo{}
	for i, entry := range slices.Backward(core.Journal()) {
		undo.Drew = undo.Drew || entry.Type == engine.Outcome
		if entry.Type != engine.Move && entry.Type != engine.Resignation {
			continue
		}
		undo.Moves++
		if entry.Seat != seat && player != Referee {
			continue
		}
		options := core.Options()
		undo.Game, _, err = g.Rules().resume(ctx, core.RecordBefore(i), Config{Trace: options.Lines, KeepUses: options.Uses})
		if err != nil {
			return nil, err
		}
		undo.Game.core().SetOptions(options)
		undo.Game.core().AvoidIDsOf(core)
		undo.Disclosed = g.disclosesFrom(entry.Events)
		return undo, nil
	}
	return nil, ErrNothingToUndo
}

// disclosesFrom reports whether an event from an index on tells anyone a secret.
func (g *Game) disclosesFrom(index int) bool {
	m, events, seated := g.model(), g.core().Events(), g.core().Table().Seated()
	learns := g.core().Rules().Program().Learns()
	for i, event := range events[index:] {
		var discloses bool
		switch event.Type {
		case table.Shown, table.Glimpsed, table.Disclosed, table.TurnedUp:
			discloses = true
		case table.Moved:
			discloses = event.Args[1].Face&^event.Args[0].Face&seated != 0
		case table.Drew:
			hidden := seated &^ m.Layout.Spot(table.Place(event.Args[1].N)).Seen
			discloses = slices.ContainsFunc(event.Args[0].Items, func(piece table.Told) bool { return piece.Face&hidden != 0 })
		case table.Played:
			// Sealed answers are opened right after the last player is ready.
			// In a game that teaches in secret any move may have, and whether it did is a secret too.
			discloses = learns || index+i > 0 && events[index+i-1].Type == table.Ready
			for f, field := range m.Verbs[event.ID].Fields {
				discloses = discloses || !field.Secret && g.namesHiddenPiece(event.Args[1+f], field.Shows)
			}
		}
		if discloses {
			return true
		}
	}
	return false
}

func (g *Game) namesHiddenPiece(told table.Told, shows bool) bool {
	if told.Type != table.PieceRef {
		return slices.ContainsFunc(told.Items, func(item table.Told) bool { return g.namesHiddenPiece(item, shows) })
	}
	spot := g.model().Layout.Spot(told.Place)
	return (shows || spot.Shape == table.Hand) && g.core().Table().Seated()&^spot.Seen != 0
}
