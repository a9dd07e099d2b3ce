package tables

import (
	"context"
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Rematch is a visitor's way to the next table. Owner is for whoever asked first.
type Rematch struct {
	Link  string `json:"link"`
	Owner string `json:"owner,omitempty"`
}

// Rematch gives the visitor's seat at the table that follows this one, and opens that
// table if they are the first. The seats move on by one, and load gives the rules as they are now.
//
// The file holds no links, so a seat at the new table has none until its player
// brings the old one, from which the new one is derived.
func (v *Visit) Rematch(ctx context.Context, opener Opener, load func(*record.Record) (*runtime.Rules, error)) (*Rematch, error) {
	t, h := v.table, v.table.hall
	t.mu.Lock()
	game, seats, timer, ended := t.game, t.storedSeats(), t.timer, t.hasEnded()
	t.mu.Unlock()
	if !ended {
		return nil, errors.New(lang.Mark("a rematch comes after the game's end"))
	}
	next := &Rematch{Link: derive(v.link, "rematch"), Owner: derive(v.link, "owner of the rematch")}
	h.creating.Lock()
	defer h.creating.Unlock()
	listing, err := h.store.RematchOf(t.id)
	if errors.Is(err, store.ErrNoLink) {
		// Where only bots play, nobody else could ask.
		if v.player == runtime.Onlooker && slices.ContainsFunc(seats, func(s store.Seat) bool { return s.Bot == "" && s.Player != v.player }) {
			return nil, ErrOnlooker
		}
		plan := Plan{Timer: timer, Opener: opener}
		if plan.Rules, plan.Bots, err = rotated(game, seats, load); err != nil {
			return nil, err
		}
		listing.ID, err = h.create(ctx, plan, store.Opening{Owner: next.Owner, RematchOf: t.id}, func(string) string { return "" })
	}
	if err != nil {
		return nil, err
	}
	if err := h.store.SetLink(listing.ID, v.player, next.Link); err != nil {
		return nil, h.notSaved(err)
	}
	if _, err := h.store.Owned(next.Owner); err != nil {
		next.Owner = ""
	}
	t.announceRematch(v.player)
	return next, nil
}

// rotated loads the same game with each player one seat earlier, and gives the bots in that order.
func rotated(game *runtime.Game, seats []store.Seat, load func(*record.Record) (*runtime.Rules, error)) (*runtime.Rules, []string, error) {
	played, err := game.Record(runtime.Onlooker)
	if err != nil {
		return nil, nil, err
	}
	header := &record.Record{File: "the rematch", Game: played.Game, Variants: played.Variants, Options: played.Options}
	var bots []string
	for i := range played.Players {
		seat := seats[(i+1)%len(played.Players)]
		header.Players, bots = append(header.Players, seat.Player), append(bots, seat.Bot)
	}
	rules, err := load(header)
	return rules, bots, err
}

func (t *table) announceRematch(player string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if player != runtime.Onlooker && !slices.Contains(t.diary.rematch, player) {
		_ = t.write(store.Change{}, note{Kind: rematchNote, Player: player}) // at worst the others are not told
		t.notify()
	}
}
