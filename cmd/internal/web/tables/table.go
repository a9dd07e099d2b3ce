package tables

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// table is one game in memory. It never runs ahead of the store.
type table struct {
	hall   *Hall
	id     int64
	ctx    context.Context
	cancel context.CancelCauseFunc
	load   func() error

	translations translations

	// These two are under the hall's lock.
	visitors int
	left     time.Time

	mu sync.Mutex
	// game is replaced and never changed, so that it can be read without the lock.
	game *runtime.Game
	// written counts the moves in the game's record, and unattended those since a person made one.
	written, unattended int
	seats               []*seat
	timer               time.Duration
	client, title       string
	stopped             string
	unsaved             bool
	diary               diary
	request             *request
	// glimpseEnd is when the people will have watched the last glimpse.
	glimpseEnd time.Time
	changed    chan struct{} // closed and replaced at each change
}

type seat struct {
	store.Seat
	watchers int
	question *runtime.Question
	asked    time.Time // when the question was put
	// requestedAt is the position in which the seat last asked for a take-back, and so may not again.
	requestedAt *runtime.Game
	feeds       sync.Map // a *feed for each language
	// task is the bot or the timer that will answer the question.
	task *task
}

func newTable(h *Hall, id int64) *table {
	t := &table{hall: h, id: id, changed: make(chan struct{})}
	t.ctx, t.cancel = context.WithCancelCause(h.ctx)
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
	notes, err := readDiary(stored.Notes)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.timer, t.stopped, t.client, t.title, t.diary = stored.Timer, stored.Stopped, stored.Client, rules.Describe().Title, notes
	t.written = playtest.Count(records[0])
	for _, stored := range stored.Seats {
		t.seats = append(t.seats, &seat{Seat: stored})
	}
	t.advance(game)
	if last, known := notes.moves[t.written]; known {
		for _, s := range t.seats {
			s.asked = last.At
		}
	}
	return nil
}

// close waits for a move that is being stored, and lets no other follow it.
func (t *table) close(cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.cancel(cause)
}

func (t *table) seat(player string) *seat {
	return t.seats[slices.IndexFunc(t.seats, func(s *seat) bool { return s.Player == player })]
}

// origin says who chose a move.
type origin int

const (
	byPerson origin = iota
	byBot
	byTimer
)

// answer plays a move on a copy, stores the copy, and only then shows it to anyone.
// The context is that of a bot's or a timer's task, which may have been called off.
func (t *table) answer(ctx context.Context, player string, question int, move runtime.Move, by origin) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := cmp.Or(t.whyShut(), ctx.Err()); err != nil {
		return err
	}
	next := t.game.Clone()
	if err := next.Answer(player, question, move); err != nil {
		return t.stopUnlessRefused(err)
	}
	rec, err := next.Record(runtime.Referee)
	if err != nil {
		return t.stopUnlessRefused(err)
	}
	made := note{Kind: moveNote, Player: player, Move: t.written + 1, Timeout: by == byTimer}
	if s := t.seat(player); s.question != nil {
		made.MS = max(0, time.Since(s.asked).Milliseconds())
	}
	if made.Timeout {
		made.Cursors = t.cursors(t.game)
	}
	change := t.changeTo(next, rec)
	// A bot's opening move does not start a game that waits for a person.
	change.Played = by != byBot || !slices.ContainsFunc(t.seats, (*seat).isPerson)
	if err := t.write(change, made); err != nil {
		return t.failedToSave(err)
	}
	t.unsaved, t.written, t.unattended = false, playtest.Count(rec), t.unattended+1
	if by == byPerson {
		t.unattended = 0
	}
	t.endRequest(overtaken, player)
	t.advance(next)
	return nil
}

// whyShut is nil as long as the game may change.
func (t *table) whyShut() error {
	if cause := context.Cause(t.ctx); errors.Is(cause, ErrDeleted) {
		return cause
	}
	if t.stopped != "" || t.ctx.Err() != nil {
		return ErrStopped
	}
	return nil
}

func (t *table) changeTo(game *runtime.Game, rec *record.Record) store.Change {
	return store.Change{Saved: rec.Marshal(), Summary: summaryOf(game, rec, t.title, t.storedSeats())}
}

func (t *table) storedSeats() (seats []store.Seat) {
	for _, s := range t.seats {
		seats = append(seats, s.Seat)
	}
	return seats
}

// write stores a change with its note, and then enters the note in the diary.
func (t *table) write(change store.Change, n note) error {
	n.number, n.At = t.diary.last+1, time.Now()
	change.Note, change.Forget = &store.Note{Number: n.number, Data: marshal(n)}, t.diary.replacedBy(n)
	err := t.hall.store.Write(t.id, change)
	if err == nil {
		t.diary.add(n)
	}
	return err
}

// cursors gives the end of each seat's log.
func (t *table) cursors(game *runtime.Game) map[string]int {
	ends := map[string]int{}
	for _, s := range t.seats {
		ends[s.Player] = endOfLog(game, s.Player)
	}
	return ends
}

func endOfLog(game *runtime.Game, viewer string) int {
	_, cursor := game.Log(viewer, math.MaxInt32)
	return cursor
}

func (t *table) failedToSave(err error) error {
	if errors.Is(err, store.ErrNoLink) {
		return ErrDeleted
	}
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
	if saveErr := t.hall.store.Write(t.id, store.Change{Stopped: err.Error(), Played: true}); saveErr != nil {
		return t.failedToSave(saveErr)
	}
	t.hall.config.Logf("table %d has stopped: %v", t.id, err)
	for _, call := range callstack.Lines(callstack.Of(err)) {
		t.hall.config.Logf("  %s", call)
	}
	t.stopped, t.request = err.Error(), nil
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
		former := s.question
		s.question = nil
		if t.stopped == "" && slices.Contains(asked, s.Player) {
			var err error
			s.question, err = game.Question(s.Player)
			if err != nil {
				_ = t.stopUnlessRefused(err) // the watchers are told
			}
		}
		if s.question != nil && (former == nil || former.ID != s.question.ID) {
			s.asked = time.Now()
		}
		if before != nil && s.isPerson() {
			t.allowForGlimpses(before, s.Player)
		}
	}
	t.schedule()
	t.notify()
}

func (s *seat) isPerson() bool { return s.Bot == "" && s.Player != runtime.Onlooker }

func (s *seat) isPresent() bool { return s.isPerson() && s.watchers > 0 }

func (t *table) notify() {
	close(t.changed)
	t.changed = make(chan struct{})
}

func (t *table) position() *runtime.Game {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.game
}
