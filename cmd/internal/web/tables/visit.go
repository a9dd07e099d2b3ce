package tables

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Visit is one use of a link: all that its holder may do and know.
type Visit struct {
	table  *table
	player string
}

// Leave lets the table be put away.
func (v *Visit) Leave() {
	h := v.table.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	v.table.visitors--
	v.table.left = time.Now()
}

// Answer plays a move, and returns once it is stored. The question's id makes
// a move that is sent twice count once.
func (v *Visit) Answer(question int, move runtime.Move) error {
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	return v.table.answer(v.player, question, move)
}

// Check returns the refusal that a move would meet, or nil.
func (v *Visit) Check(move runtime.Move) error {
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	err := v.table.position().Check(v.player, move)
	if _, refused := errors.AsType[*runtime.Refusal](err); err == nil || refused {
		return err
	}
	// Asking must not end the game, and so the fault's words stay secret.
	v.table.hall.config.Logf("table %d: checking %s: %v", v.table.id, move, err)
	return errors.New("the game's script cannot judge this move")
}

// Record is the game as this seat knows it, or the whole of it once it has ended.
func (v *Visit) Record() (*record.Record, error) {
	t := v.table
	t.mu.Lock()
	game, stopped := t.game, t.stopped != ""
	t.mu.Unlock()
	if !stopped && game.Result() == nil {
		return game.Record(v.player)
	}
	whole, err := game.Record(runtime.Referee)
	if err == nil {
		whole.Seed = ""
	}
	return whole, err
}

// Update is the table as one seat sees it.
type Update struct {
	// Game is in the first update only.
	Game     *runtime.Description `json:"game,omitempty"`
	View     *runtime.View        `json:"view"`
	Question *runtime.Question    `json:"question,omitempty"`
	// Log holds the lines since the last update.
	Log   []Line     `json:"log"`
	Seats []Presence `json:"seats"`
	Moves int        `json:"moves"`
	// GlimpseMS is how long to show each glimpsed piece.
	GlimpseMS int64  `json:"glimpseMs"`
	Stopped   string `json:"stopped,omitempty"`
	// Unsaved means that the last move could not be stored.
	Unsaved bool `json:"unsaved,omitempty"`
}

// Presence says who sits in a seat.
type Presence struct {
	Player string `json:"player"`
	Bot    string `json:"bot,omitempty"`
	Online bool   `json:"online,omitempty"`
	// LeftMS is what remains of a running timer.
	LeftMS int64 `json:"leftMs,omitempty"`
}

// Watch sends the table as it stands and then after each change, until the
// context ends or send fails. A slow watcher skips positions, but no log line.
func (v *Visit) Watch(ctx context.Context, send func(*Update) error) error {
	t := v.table
	s, err := t.arrive(v.player)
	if err != nil {
		return err
	}
	defer t.depart(s)
	for first, cursor := true, 0; ; first = false {
		t.mu.Lock()
		game, changed := t.game, t.changed
		update := &Update{Question: s.question, Seats: t.presence(), Moves: game.Moves(), Stopped: t.stopped, Unsaved: t.unsaved,
			GlimpseMS: t.hall.config.Pace.Glimpse.Milliseconds()}
		update.Log, cursor = t.lines(s, cursor)
		t.mu.Unlock()
		update.View = game.View(v.player)
		if first {
			update.Game = game.Rules().Describe()
		}
		if err := send(update); err != nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		case <-t.ctx.Done():
			return t.ctx.Err()
		}
	}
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
	if !s.isPerson() {
		return s, nil
	}
	if !s.Joined {
		s.Joined = true
		_ = t.hall.store.SaveSeat(t.id, s.Seat) // at worst, after a restart, timers wait for them again
		t.schedule()
	}
	t.notify()
	return s, nil
}

func (t *table) depart(s *seat) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.watchers--
	if s.watchers == 0 && s.isPerson() {
		t.notify()
	}
}

func (t *table) presence() (seats []Presence) {
	for _, s := range t.seats {
		presence := Presence{Player: s.Player, Bot: s.Bot, Online: s.watchers > 0}
		if s.isPerson() && s.task != nil {
			presence.LeftMS = max(1, time.Until(s.task.due).Milliseconds())
		}
		if s.Player != runtime.Onlooker {
			seats = append(seats, presence)
		}
	}
	return seats
}

// lines is a seat's log from a cursor on. A glimpse has its faces only if the store
// has noted first that it was served. Onlookers get none, as any seat may have their link.
func (t *table) lines(s *seat, cursor int) ([]Line, int) {
	events, next := t.game.Log(s.Player, cursor)
	if !s.isPerson() {
		return Lines(events), next
	}
	fresh, _ := t.game.Events(s.Player, max(cursor, s.Glimpsed))
	if slices.ContainsFunc(fresh, func(e runtime.Event) bool { return e.Glimpse }) {
		served := s.Seat
		served.Glimpsed = next
		if t.hall.store.SaveSeat(t.id, served) == nil {
			s.Glimpsed = next
			copy(events[len(events)-len(fresh):], fresh)
		}
	}
	return Lines(events), next
}
