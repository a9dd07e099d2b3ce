package tables

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// table is one game in memory. It never runs ahead of the store.
type table struct {
	hall   *Hall
	id     int64
	ctx    context.Context
	cancel context.CancelFunc
	load   func() error

	// These two are under the hall's lock.
	visitors int
	left     time.Time

	mu sync.Mutex
	// game is replaced and never changed, so that it can be read without the lock.
	game    *runtime.Game
	seats   []*seat
	timer   time.Duration
	stopped string
	unsaved bool
	// glimpseEnd is when the people will have watched the last glimpse.
	glimpseEnd time.Time
	changed    chan struct{} // closed and replaced at each change
}

type seat struct {
	store.Seat
	watchers int
	question *runtime.Question
	// task is the bot or the timer that will answer the question.
	task *task
}

func newTable(h *Hall, id int64) *table {
	t := &table{hall: h, id: id, changed: make(chan struct{})}
	t.ctx, t.cancel = context.WithCancel(h.ctx)
	t.load = sync.OnceValue(t.restore)
	return t
}

func (t *table) restore() error {
	stored, err := t.hall.store.Load(t.id)
	if err != nil {
		return err
	}
	rules, err := t.hall.rulesOf(stored.Bundle)
	if err != nil {
		return err
	}
	records, err := record.Parse("saved game", stored.Saved)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(t.ctx, restoreTime)
	defer cancel()
	// The bundle is the table's own rules, even if an upgrade takes fingerprints another way.
	game, err := rules.Restore(ctx, records[0], runtime.RestoreOptions{Config: runtime.Config{Print: t.hall.config.Print}, AllowOtherRules: true})
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.timer, t.stopped = stored.Timer, stored.Stopped
	for _, stored := range stored.Seats {
		t.seats = append(t.seats, &seat{Seat: stored})
	}
	t.advance(game)
	return nil
}

// close waits for a move that is being stored, and lets no other follow it.
func (t *table) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cancel()
}

func (t *table) seat(player string) *seat {
	return t.seats[slices.IndexFunc(t.seats, func(s *seat) bool { return s.Player == player })]
}

// answer plays a move on a copy, stores the copy, and only then shows it to anyone.
func (t *table) answer(player string, question int, move runtime.Move) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stopped != "" || t.ctx.Err() != nil {
		return ErrStopped
	}
	next := t.game.Clone()
	if err := next.Answer(player, question, move); err != nil {
		return t.stopUnlessRefused(err)
	}
	saved, err := next.Save()
	if err != nil {
		return t.stopUnlessRefused(err)
	}
	if err := t.hall.store.Save(t.id, saved); err != nil {
		return t.failedToSave(err)
	}
	t.unsaved = false
	t.advance(next)
	return nil
}

func (t *table) failedToSave(err error) error {
	if t.unsaved {
		return ErrNotSaved
	}
	t.unsaved = true
	t.notify()
	return t.hall.notSaved(err)
}

// stopUnlessRefused ends the table at a fault in its scripts. The fault's words
// may hold secrets, so nobody reads them until the end is stored.
func (t *table) stopUnlessRefused(err error) error {
	if _, refused := errors.AsType[*runtime.Refusal](err); refused {
		return err
	}
	if saveErr := t.hall.store.Stop(t.id, err.Error()); saveErr != nil {
		return t.failedToSave(saveErr)
	}
	t.hall.config.Logf("table %d has stopped: %v", t.id, err)
	for _, call := range callstack.Lines(callstack.Of(err)) {
		t.hall.config.Logf("  %s", call)
	}
	t.stopped = err.Error()
	for _, s := range t.seats {
		s.question = nil
	}
	t.schedule()
	t.notify()
	return fmt.Errorf("%w: %w", ErrStopped, err)
}

// advance makes a stored position the table's.
func (t *table) advance(game *runtime.Game) {
	before, asked := t.game, game.Asked()
	t.game = game
	for _, s := range t.seats {
		s.question = nil
		if t.stopped == "" && slices.Contains(asked, s.Player) {
			var err error
			s.question, err = game.Question(s.Player)
			if err != nil {
				_ = t.stopUnlessRefused(err) // the watchers are told
			}
		}
		if before != nil && s.isPerson() {
			t.allowForGlimpses(before, s.Player)
		}
	}
	t.schedule()
	t.notify()
}

func (s *seat) isPerson() bool { return s.Bot == "" && s.Player != runtime.Onlooker }

func (t *table) notify() {
	close(t.changed)
	t.changed = make(chan struct{})
}

func (t *table) position() *runtime.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game
}
