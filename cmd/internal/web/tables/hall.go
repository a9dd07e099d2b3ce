package tables

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	goruntime "runtime"
	"slices"
	"sync"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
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
	ErrNotSaved = errors.New(lang.Mark("the server cannot save, so nothing was changed; its disk may be full"))
	ErrStopped  = errors.New(lang.Mark("this table has stopped"))
	ErrOnlooker = errors.New(lang.Mark("onlookers cannot move or take part"))
	ErrNotOwner = errors.New(lang.Mark("only whoever opened a table can delete it"))
	ErrDeleted  = error(deleted{})
	ErrBadPlan  = errors.New("this table cannot be set up")
	ErrDamaged  = errors.New(lang.Mark("this table cannot be restored; the server's log says why"))
)

// deleted is a [store.ErrNoLink] with a whole sentence of its own, which can be translated.
type deleted struct{}

func (deleted) Error() string {
	return lang.Mark("no table has this link any more, as its table has been deleted")
}

func (deleted) Unwrap() error { return store.ErrNoLink }

// Config says how a hall runs its tables.
type Config struct {
	// Seed, if set, makes the games of a new file repeat.
	Seed *runtime.Seed
	Pace Pace
	// MaxTables bounds the tables in the file, and MaxOpen those in memory.
	MaxTables, MaxOpen int
	// Expiry is how long a table that nobody has played is kept. Zero keeps it for good.
	Expiry time.Duration
	// Tidying is the pause between looks for tables that have expired or were deleted from outside.
	Tidying time.Duration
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
	thinking *queue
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
		thinking: newQueue(max(1, goruntime.GOMAXPROCS(0)/2))}
	h.ctx, h.cancel = context.WithCancel(context.Background())
	h.tasks.Go(func() {
		for sleep(h.ctx, cmp.Or(config.Tidying, 5*time.Second)) {
			h.tidy()
		}
	})
	return h
}

// Close stops all bots and timers, and waits for them.
func (h *Hall) Close() {
	h.cancel()
	h.tasks.Wait()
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
		if errors.Is(err, store.ErrNoLink) {
			return nil, err
		}
		h.config.Logf("table %d cannot be restored: %v", id, err)
		return nil, ErrDamaged
	}
	return &Visit{table: t, player: player, link: link}, nil
}

// forget drops a table that could not be read, so that the next visit tries again.
func (h *Hall) forget(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.cancel(nil)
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
			t.close(nil)
			delete(h.open, id)
		}
	}
}

// Delete ends the links of the table that an owner's secret is for. The record
// of a game that has been played is kept in the file.
func (h *Hall) Delete(owner string) (kept bool, err error) {
	listing, err := h.store.Owned(owner)
	if err != nil {
		if _, _, notSeated := h.store.Find(owner); notSeated == nil {
			return false, ErrNotOwner
		}
		return false, err
	}
	if kept, err = h.store.Withdraw(listing.ID); err != nil && !errors.Is(err, store.ErrNoLink) {
		return false, h.notSaved(err)
	}
	h.drop(listing.ID)
	return kept, nil
}

// drop sends away the visitors of a table that is no longer in the file.
func (h *Hall) drop(id int64) {
	h.mu.Lock()
	t := h.open[id]
	delete(h.open, id)
	h.mu.Unlock()
	if t != nil {
		t.close(ErrDeleted)
	}
}

// tidy gives up silently where the store fails: it comes again soon, and moves report a full disk.
func (h *Hall) tidy() {
	var expired []store.Listing
	if h.config.Expiry > 0 {
		expired, _ = h.store.Unplayed(time.Now().Add(-h.config.Expiry))
	}
	h.mu.Lock()
	h.putAway(idleTime)
	open := slices.Collect(maps.Keys(h.open))
	expired = slices.DeleteFunc(expired, func(l store.Listing) bool { return h.open[l.ID] != nil && h.open[l.ID].visitors > 0 })
	h.mu.Unlock()
	for _, listing := range expired {
		_ = h.store.Expire(listing.ID)
	}
	gone, _ := h.store.Gone(open)
	for _, id := range gone {
		h.drop(id)
	}
	_ = h.store.Checkpoint()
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
