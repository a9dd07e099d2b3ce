// Package tables runs live games: seats, bots, timers, and what each seat is sent.
// It knows nothing of HTTP.
package tables

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	goruntime "runtime"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const (
	mostMoves     = 10_000
	mostWatchers  = 8 // of one seat
	mostOnlookers = 64
	longestTimer  = 24 * time.Hour
	idleTime      = 10 * time.Minute
	restoreTime   = time.Minute
)

// Errors that a server turns into statuses.
var (
	ErrLimit    = errors.New("a limit is reached")
	ErrNotSaved = errors.New("the server cannot save, so nothing was changed; its disk may be full")
	ErrStopped  = errors.New("this table has stopped")
	ErrOnlooker = errors.New("onlookers cannot move")
	ErrBadPlan  = errors.New("this table cannot be set up")
	ErrDamaged  = errors.New("this table cannot be restored; the server's log says why")
)

// Config says how a hall runs its tables.
type Config struct {
	// Seed, if set, makes the games of a new file repeat.
	Seed *runtime.Seed
	Pace Pace
	// MaxTables bounds the tables in the file, and MaxOpen those in memory.
	MaxTables, MaxOpen int
	// Logf receives faults that the operator should know of.
	Logf func(format string, args ...any)
	// Print receives what scripts print.
	Print func(file string, line int, text string)
}

// Hall holds every table. It is safe between goroutines.
type Hall struct {
	config   Config
	store    *store.Store
	ctx      context.Context
	cancel   context.CancelFunc
	tasks    sync.WaitGroup
	thinking chan struct{}
	creating sync.Mutex

	mu    sync.Mutex
	open  map[int64]*table
	rules map[string]*runtime.Rules // by the bundle's key
}

// NewHall serves the tables of a store. Each is read when its link is first used.
func NewHall(s *store.Store, config Config) *Hall {
	config.MaxTables, config.MaxOpen = cmp.Or(config.MaxTables, 10_000), cmp.Or(config.MaxOpen, 500)
	if config.Logf == nil {
		config.Logf = func(string, ...any) {}
	}
	h := &Hall{config: config, store: s, open: map[int64]*table{}, rules: map[string]*runtime.Rules{},
		thinking: make(chan struct{}, max(1, goruntime.GOMAXPROCS(0)/2))}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	return h
}

// Close stops all bots and timers, and waits for them.
func (h *Hall) Close() {
	h.cancel()
	h.tasks.Wait()
}

// Plan is a table that is about to begin.
type Plan struct {
	Rules *runtime.Rules
	// From, if set, is the game so far.
	From *record.Record
	// Bots goes in seat order, with "" for a person.
	Bots  []string
	Timer time.Duration
}

// Invitation is a seat and its link. A bot's has no link, and the onlookers' no player.
type Invitation struct {
	Player string `json:"player"`
	Bot    string `json:"bot,omitempty"`
	Link   string `json:"link,omitempty"`
}

// Create starts and stores a table. Its links are given out this once.
func (h *Hall) Create(ctx context.Context, plan Plan) ([]Invitation, error) {
	seats, err := plan.seats()
	if err != nil {
		return nil, err
	}
	h.creating.Lock()
	defer h.creating.Unlock()
	count, err := h.store.Count()
	if err != nil {
		return nil, h.notSaved(err)
	}
	if count >= h.config.MaxTables {
		return nil, fmt.Errorf("%w: this server keeps at most %d tables", ErrLimit, h.config.MaxTables)
	}
	seed := runtime.NewSeed()
	if h.config.Seed != nil {
		seed = h.config.Seed.Derive(uint64(count))
	}
	saved, err := plan.begin(ctx, seed)
	if err != nil {
		return nil, err
	}
	_, err = h.store.Create(store.Table{Fingerprint: plan.Rules.Fingerprint(), Bundle: plan.Rules.Bundle(), Timer: plan.Timer, Saved: saved.Marshal(), Seats: seats})
	if err != nil {
		return nil, h.notSaved(err)
	}
	var invitations []Invitation
	for _, seat := range seats {
		invitations = append(invitations, Invitation{seat.Player, seat.Bot, seat.Link})
	}
	return invitations, nil
}

func (p Plan) seats() (seats []store.Seat, err error) {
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
			seats = append(seats, store.Seat{Player: player, Link: rand.Text()})
		case slices.Contains(Bots, p.Bots[i]):
			seats = append(seats, store.Seat{Player: player, Bot: p.Bots[i]})
		default:
			return nil, fmt.Errorf("%w: there is no bot called %q", ErrBadPlan, p.Bots[i])
		}
	}
	return seats, nil
}

// begin returns the saved game at the first question.
func (p Plan) begin(ctx context.Context, seed *runtime.Seed) (*record.Record, error) {
	var game *runtime.Game
	var err error
	if p.From == nil {
		game, err = p.Rules.Start(runtime.Config{Seed: seed})
	} else {
		// Whoever brought the record must not be able to foresee the draws.
		from := *p.From
		from.Seed = ""
		game, err = p.Rules.Restore(ctx, &from, runtime.RestoreOptions{Config: runtime.Config{Seed: seed}})
	}
	if err != nil {
		return nil, err
	}
	return game.Record(runtime.Referee)
}

func (h *Hall) notSaved(err error) error {
	h.config.Logf("cannot save: %v", err)
	return ErrNotSaved
}

// Enter opens the seat that a link is for. The caller must leave it.
func (h *Hall) Enter(link string) (*Visit, error) {
	id, player, err := h.store.Find(link)
	if err != nil {
		return nil, err
	}
	t, err := h.hold(id)
	if err != nil {
		return nil, err
	}
	if err := t.load(); err != nil {
		h.forget(t)
		h.config.Logf("table %d cannot be restored: %v", id, err)
		return nil, ErrDamaged
	}
	return &Visit{table: t, player: player}, nil
}

// forget drops a table that could not be read, so that the next visit tries again.
func (h *Hall) forget(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.cancel()
	if h.open[t.id] == t {
		delete(h.open, t.id)
	}
}

// hold keeps a table in memory until its visitors have left.
func (h *Hall) hold(id int64) (*table, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.open[id]
	if t == nil {
		h.putAway(idleTime)
		if len(h.open) >= h.config.MaxOpen {
			h.putAway(0)
		}
		if len(h.open) >= h.config.MaxOpen {
			return nil, fmt.Errorf("%w: at most %d tables can be in use at once", ErrLimit, h.config.MaxOpen)
		}
		t = newTable(h, id)
		h.open[id] = t
	}
	t.visitors++
	return t, nil
}

// putAway frees the tables that have had no visitor for some time.
func (h *Hall) putAway(idle time.Duration) {
	for id, t := range h.open {
		if t.visitors == 0 && time.Since(t.left) >= idle {
			t.close()
			delete(h.open, id)
		}
	}
}

// rulesOf shares rules, and their interpreters, between tables.
func (h *Hall) rulesOf(bundle []byte) (*runtime.Rules, error) {
	const mostCached = 64
	key := store.Key(bundle)
	h.mu.Lock()
	rules := h.rules[key]
	h.mu.Unlock()
	if rules != nil {
		return rules, nil
	}
	rules, err := runtime.LoadBundle(bundle, runtime.Limits{Moves: mostMoves})
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.rules) == mostCached {
		clear(h.rules)
	}
	h.rules[key] = rules
	return rules, nil
}
