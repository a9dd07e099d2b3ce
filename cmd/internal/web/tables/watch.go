package tables

import (
	"context"
	"fmt"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Update is the table as one seat sees it.
type Update struct {
	// Game is in the first update, and in the first after a take-back. Log and Chat then start anew.
	Game *runtime.Description `json:"game,omitempty"`
	View *runtime.View        `json:"view"`
	// Log holds the lines since the last update.
	Log []Line `json:"log"`
	// Story is the same stretch of the game, for acting out. An update with Game has none.
	Story []Beat `json:"story,omitempty"`
	Status
}

// Status is the part of an [Update] that is cheap, and so is made for each window.
type Status struct {
	Question *runtime.Question `json:"question,omitempty"`
	// Sealed is the seat's own answer, while it waits for the others'.
	Sealed *runtime.Event `json:"sealed,omitempty"`
	Seats  []Presence     `json:"seats"`
	Moves  int            `json:"moves"`
	// GlimpseMS is how long to show each glimpsed piece.
	GlimpseMS int64  `json:"glimpseMs"`
	Stopped   string `json:"stopped,omitempty"`
	// Unsaved means that the last move could not be stored.
	Unsaved bool `json:"unsaved,omitempty"`
	// Chat holds the messages since the last update.
	Chat     []Message `json:"chat,omitempty"`
	TakeBack *TakeBack `json:"takeBack,omitempty"`
	// Rating is the seat's own, and Rematch names those who have gone to the next table.
	Rating  *playtest.Rating `json:"rating,omitempty"`
	Rematch []string         `json:"rematch,omitempty"`
}

// Presence says who sits in a seat.
type Presence struct {
	Player string `json:"player"`
	Bot    string `json:"bot,omitempty"`
	Online bool   `json:"online,omitempty"`
	// LeftMS is what remains of a running timer.
	LeftMS int64 `json:"leftMs,omitempty"`
}

// Watch sends an [Update] in JSON for the table as it stands and then after each change,
// until the context ends or send fails. A slow watcher skips positions, but no log line.
func (v *Visit) Watch(ctx context.Context, send func([]byte) error) error {
	t := v.table
	s, err := t.arrive(v.player)
	if err != nil {
		return err
	}
	defer t.depart(s)
	for w := (window{table: t, seat: s, language: v.Language}); ; {
		update, changed := w.next()
		if err := send(update); err != nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-t.ctx.Done():
			return context.Cause(t.ctx)
		}
	}
}

func (t *table) status(s *seat, lastNote int) Status {
	status := Status{Question: s.question, Sealed: t.game.Sealed(s.Player), Seats: t.presence(), Moves: t.game.Moves(), Stopped: t.stopped, Unsaved: t.unsaved,
		GlimpseMS: t.hall.config.Pace.Glimpse.Milliseconds(),
		Chat:      t.diary.chatAfter(lastNote), TakeBack: t.request.seenBy(s.Player), Rematch: t.diary.rematch}
	if rating := t.diary.ratingOf(s.Player); rating.Stars > 0 {
		status.Rating = &playtest.Rating{Player: s.Player, Stars: rating.Stars, Text: rating.Text}
	}
	return status
}

func (t *table) arrive(player string) (*seat, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s, most := t.seat(player), mostWatchers
	if player == runtime.Onlooker {
		most = mostOnlookers
	}
	if s.watchers == most {
		return nil, fmt.Errorf("%w: a link can be open in at most %d windows", ErrLimit, most)
	}
	s.watchers++
	if s.isPerson() && !s.Joined {
		s.Joined, s.asked = true, time.Now()
		_ = t.hall.store.Write(t.id, store.Change{Seats: []store.Seat{s.Seat}}) // at worst, after a restart, timers wait for them again
	}
	t.schedule()
	if s.isPerson() {
		t.notify()
	}
	return s, nil
}

func (t *table) depart(s *seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.watchers--
	t.schedule()
	if s.watchers == 0 && s.isPerson() {
		t.notify()
	}
}

func (t *table) presence() (seats []Presence) {
	for _, s := range t.seats {
		presence := Presence{Player: s.Player, Bot: s.Bot, Online: s.watchers > 0}
		if s.isPerson() && s.task != nil && !s.task.resting {
			presence.LeftMS = max(1, time.Until(s.task.due).Milliseconds())
		}
		if s.Player != runtime.Onlooker {
			seats = append(seats, presence)
		}
	}
	return seats
}
