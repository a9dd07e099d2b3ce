package tables

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const (
	linkLength  = 26 // 130 bits in base 32
	shortestKey = 22
	longestKey  = 128
	// clientShare is how many clients it takes to fill the file.
	clientShare = 10
)

// Opener is whoever opens a table. The zero Opener has no limits of its own.
type Opener struct {
	// Client stands for their address.
	Client string
	// Admit is asked last, when nothing else speaks against a new table.
	Admit func() error
}

// Plan is a table that is about to begin.
type Plan struct {
	Rules *runtime.Rules
	// From, if set, is the game so far.
	From *record.Record
	// Bots goes in seat order, with "" for a person.
	Bots  []string
	Timer time.Duration
	// Key, if set, is a secret of the opener's. The same key gives the same table again.
	Key    string
	Opener Opener
}

// Invitation is a seat and its link. A bot's has no link, and the onlookers' no player.
type Invitation struct {
	Player string `json:"player"`
	Bot    string `json:"bot,omitempty"`
	Link   string `json:"link,omitempty"`
}

// Opened is a new table's secrets.
type Opened struct {
	Seats []Invitation `json:"seats"`
	// Owner deletes the table.
	Owner string `json:"owner"`
}

// derive makes one secret of another. So the file needs to hold neither, and whoever
// brings the first can be given the second again.
func derive(secret, purpose string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(purpose))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:linkLength]
}

// Create starts and stores a table, unless the plan's key has done so already.
func (h *Hall) Create(ctx context.Context, plan Plan) (*Opened, error) {
	key := cmp.Or(plan.Key, rand.Text())
	if len(key) < shortestKey || len(key) > longestKey {
		return nil, fmt.Errorf("%w: a key is a random secret of %d to %d characters", ErrBadPlan, shortestKey, longestKey)
	}
	linkOf := func(player string) string { return derive(key, "seat "+player) }
	opened := &Opened{Owner: derive(key, "owner")}
	h.creating.Lock()
	defer h.creating.Unlock()
	listing, err := h.store.Owned(opened.Owner)
	if errors.Is(err, store.ErrNoLink) {
		listing.ID, err = h.create(ctx, plan, store.Opening{Owner: opened.Owner}, linkOf)
	}
	if err != nil {
		return nil, err
	}
	seats, err := h.store.Seats(listing.ID)
	for _, seat := range seats {
		if seat.Bot == "" {
			seat.Link = linkOf(seat.Player)
		}
		opened.Seats = append(opened.Seats, Invitation{seat.Player, seat.Bot, seat.Link})
	}
	return opened, err
}

// create needs the lock h.creating.
func (h *Hall) create(ctx context.Context, plan Plan, opening store.Opening, linkOf func(player string) string) (int64, error) {
	seats, err := plan.seats(linkOf)
	if err != nil {
		return 0, err
	}
	if err := h.checkRoom(plan.Opener); err != nil {
		return 0, err
	}
	id, err := h.store.NextID()
	if err != nil {
		return 0, h.notSaved(err)
	}
	game, err := plan.begin(ctx, h.seed(uint64(id-1)))
	if err != nil {
		return 0, err
	}
	saved, err := game.Record(runtime.Referee)
	if err == nil && plan.Opener.Admit != nil {
		err = plan.Opener.Admit()
	}
	if err != nil {
		return 0, err
	}
	opening.Summary = summaryOf(game, saved, plan.Rules.Describe().Title, seats)
	err = h.store.Create(store.Table{ID: id, Fingerprint: plan.Rules.Fingerprint(), Bundle: plan.Rules.Bundle(), Timer: plan.Timer,
		Saved: saved.Marshal(), Seats: seats, Client: plan.Opener.Client}, opening)
	if err != nil {
		return 0, h.notSaved(err)
	}
	return id, nil
}

// seed is from the system, unless the hall's games are to repeat.
func (h *Hall) seed(index uint64) *runtime.Seed {
	if h.config.Seed != nil {
		return h.config.Seed.Derive(index)
	}
	return runtime.NewSeed()
}

func (h *Hall) checkRoom(opener Opener) error {
	all, its, err := h.store.Count(opener.Client)
	switch share := max(1, h.config.MaxTables/clientShare); {
	case err != nil:
		return h.notSaved(err)
	case all >= h.config.MaxTables:
		return fmt.Errorf("%w: this server keeps at most %d tables", ErrLimit, h.config.MaxTables)
	case opener.Client != "" && its >= share:
		return fmt.Errorf("%w: this server keeps at most %d tables from one address", ErrLimit, share)
	}
	return nil
}

func (p Plan) seats(linkOf func(player string) string) (seats []store.Seat, err error) {
	players := p.Rules.Players()
	if len(p.Bots) > len(players) {
		return nil, fmt.Errorf("%w: it has only %d seats", ErrBadPlan, len(players))
	}
	if p.Timer < 0 || p.Timer > longestTimer {
		return nil, fmt.Errorf("%w: a timer runs for a day at most", ErrBadPlan)
	}
	for i, player := range append(players, runtime.Onlooker) {
		switch {
		case i >= len(p.Bots) || p.Bots[i] == "":
			seats = append(seats, store.Seat{Player: player, Link: linkOf(player)})
		case slices.Contains(Bots, p.Bots[i]):
			seats = append(seats, store.Seat{Player: player, Bot: p.Bots[i]})
		default:
			return nil, fmt.Errorf("%w: there is no bot called %q", ErrBadPlan, p.Bots[i])
		}
	}
	return seats, nil
}

// begin returns the game at its first question.
func (p Plan) begin(ctx context.Context, seed *runtime.Seed) (*runtime.Game, error) {
	if p.From == nil {
		return p.Rules.Start(runtime.Config{Seed: seed})
	}
	// Whoever brought the record must not be able to foresee the draws.
	from := *p.From
	from.Seed = ""
	return p.Rules.Restore(ctx, &from, runtime.RestoreOptions{Config: runtime.Config{Seed: seed}})
}
