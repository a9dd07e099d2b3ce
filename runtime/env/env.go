package env

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	usualMaxMoves = 10_000
	mostGames     = 1 << 16
	mostReach     = 100
	mostDepth     = 1000
	mostEntries   = 1 << 22
	// mostInAll bounds the entries of all games together, which a client will hold as one array.
	mostInAll = 1 << 28
)

// ErrMasked means that an action is not among the legal ones.
var ErrMasked = errors.New("masked action")

var errNotReset = errors.New("the environment has no games until it is reset")

// Config says what a [Batch] plays. The zero Config is one game in which every seat learns.
type Config struct {
	// Games is how many are played side by side.
	Games int `json:"games,omitempty"`
	// Bots has a bot's name for each seat, or "" for a learner.
	Bots []string `json:"bots,omitempty"`
	// MaxMoves truncates a game. It is 10,000 if zero.
	MaxMoves int `json:"maxMoves,omitempty"`
	// Reach is how many cells from its middle a board that grows is observed. Such a game needs it.
	Reach int `json:"reach,omitempty"`
	// Depth is how many positions of each row and pile are observed one by one.
	Depth int `json:"depth,omitempty"`
	// Words get actions of their own, beside those that the game's files hold.
	Words []string `json:"words,omitempty"`
}

// Batch is some games that are stepped together. It serves one goroutine at a time,
// and a call that fails changes nothing.
type Batch struct {
	config   Config
	rules    *engine.Rules
	learners table.Seats
	maxMoves int

	seed     *engine.Seed // nil until the first reset
	episodes []episode

	// The rest is working memory.
	actions  *actions
	observer *observer
	composer *composer
	stepped  []episode
	spares   engine.Spares
	frame    Frame
	source   rand.PCG
	rng      *rand.Rand
	thinkers []runtime.Policy // by seat, for one run
}

// New makes a batch, which has no games until [Batch.Reset].
func New(rules *runtime.Rules, config Config) (*Batch, error) {
	config.Games, config.Bots, config.Words = cmp.Or(config.Games, 1), slices.Clone(config.Bots), slices.Clone(config.Words)
	b := &Batch{config: config, rules: bridge.Rules(rules)}
	m := b.rules.Model()
	if err := cmp.Or(b.checkBounds(), b.seatBots(rules)); err != nil {
		return nil, err
	}
	b.maxMoves = min(cmp.Or(config.MaxMoves, usualMaxMoves), m.Limits.Moves)
	b.actions = newActions(m, config.Reach, append(wordsOf(b.rules), config.Words...))
	b.observer, b.composer = newObserver(b.actions, config.Depth, b.rules.Program().Learns()), newComposer(b.actions)
	size := b.observer.size
	if size > mostEntries {
		return nil, fmt.Errorf("an observation would have %d entries, and can have %d; lower the reach or the depth", size, mostEntries)
	}
	if most := mostInAll / max(size, len(b.actions.names)); config.Games > most {
		return nil, fmt.Errorf("an observation has %d entries, so a batch can have %d games, not %d", size, most, config.Games)
	}
	b.observer.sheet, b.rng, b.thinkers = newSheet(size), rand.New(&b.source), make([]runtime.Policy, m.Layout.Players)
	return b, nil
}

func (b *Batch) checkBounds() error {
	c := b.config
	for _, zone := range b.rules.Model().Spec.Zones {
		if zone.Grows && c.Reach == 0 {
			return fmt.Errorf("the board %q grows without bound; give a reach, the number of cells from its middle to observe", zone.ID)
		}
	}
	switch {
	case c.Games < 1 || c.Games > mostGames:
		return fmt.Errorf("a batch has from 1 to %d games, not %d", mostGames, c.Games)
	case c.Reach < 0 || c.Reach > mostReach:
		return fmt.Errorf("the reach is from 1 to %d, not %d", mostReach, c.Reach)
	case c.Depth < 0 || c.Depth > mostDepth:
		return fmt.Errorf("the depth is from 0 to %d, not %d", mostDepth, c.Depth)
	case c.MaxMoves < 0:
		return fmt.Errorf("a game cannot be cut off after %d moves", c.MaxMoves)
	}
	return nil
}

func (b *Batch) seatBots(rules *runtime.Rules) error {
	layout, bots := b.rules.Model().Layout, b.config.Bots
	if len(bots) != 0 && len(bots) != layout.Players {
		return fmt.Errorf("there are %d seats, and each needs a bot or none, but the list has %d", layout.Players, len(bots))
	}
	b.learners = layout.Seated()
	for seat, name := range bots {
		if name == "" {
			continue
		}
		if err := bot.Check(name, rules); err != nil {
			return err
		}
		b.learners &^= table.Only(seat)
	}
	if b.learners == 0 {
		return errors.New("every seat has a bot; leave one for the learner")
	}
	return nil
}

// Size gives the number of games, of an observation's entries, and of actions.
func (b *Batch) Size() (games, entries, actions int) {
	return b.config.Games, b.observer.size, len(b.actions.names)
}

// Names says what each entry of an observation and each action means.
func (b *Batch) Names() (entries, actions []string) {
	return b.observer.layout.names(), slices.Clone(b.actions.names)
}

// Reset deals every game anew. A seed fixes those deals and all that follow, whatever is
// played in them. With nil, each game takes its next deal.
func (b *Batch) Reset(ctx context.Context, seed *runtime.Seed) (*Frame, error) {
	base, goesOn := b.seed, seed == nil && b.seed != nil
	if seed != nil {
		base = new(engine.Seed(*seed))
	} else if base == nil {
		base = new(engine.NewSeed())
	}
	b.begin()
	episodes := make([]episode, b.config.Games)
	for i := range episodes {
		if goesOn {
			episodes[i].round = b.episodes[i].round + 1
		}
		if err := b.start(ctx, &episodes[i], *base, i, false); err != nil {
			return nil, err
		}
		b.show(&episodes[i], i, false)
	}
	b.seed, b.episodes = base, episodes
	return &b.frame, nil
}

// Step takes an action in each game. A game that has ended ignores its action, and is dealt anew.
func (b *Batch) Step(ctx context.Context, actions []int) (*Frame, error) {
	if b.seed == nil {
		return nil, errNotReset
	}
	if len(actions) != len(b.episodes) {
		return nil, fmt.Errorf("%w: %d games need as many actions, not %d", ErrMasked, len(b.episodes), len(actions))
	}
	b.begin()
	b.stepped = append(b.stepped[:0], b.episodes...)
	for i, a := range actions {
		e, isComposing := &b.stepped[i], false
		var err error
		if e.isOver() {
			*e = episode{round: e.round + 1, actions: make([]action, 0, len(e.actions))}
			err = b.start(ctx, e, *b.seed, i, false)
		} else {
			isComposing, err = b.act(ctx, e, a)
		}
		if err != nil {
			return nil, fmt.Errorf("game %d: %w", i, err)
		}
		b.show(e, i, isComposing)
	}
	for i := range b.episodes {
		b.spares.Take(&b.episodes[i].game, &b.stepped[i].game)
	}
	b.episodes, b.stepped = b.stepped, b.episodes
	return &b.frame, nil
}

// Observe gives the last frame again, or with a player's name that learner's side of each game.
// A learner who is not to act has no legal action.
func (b *Batch) Observe(ctx context.Context, player string) (*Frame, error) {
	seat := b.rules.Model().PlayerNames.Exact(player)
	if player != "" && (seat == table.None || !b.learners.Has(seat)) {
		return nil, fmt.Errorf("%w among the learners: %.80q", runtime.ErrNoPlayer, player)
	}
	if b.seed == nil {
		return nil, errNotReset
	}
	b.begin()
	for i := range b.episodes {
		if e := &b.episodes[i]; player == "" || seat == e.seat {
			b.show(e, i, false)
		} else if err := b.showTo(ctx, e, i, seat); err != nil {
			return nil, err
		}
	}
	return &b.frame, nil
}

// Game gives a copy of one of the games, with its history, and without the picks of an unfinished move.
func (b *Batch) Game(ctx context.Context, index int) (*runtime.Game, error) {
	if b.seed == nil {
		return nil, errNotReset
	}
	if index < 0 || index >= len(b.episodes) {
		return nil, fmt.Errorf("the games go from 0 to %d, and there is no game %d", len(b.episodes)-1, index)
	}
	b.observer.forget()
	e, err := b.replay(ctx, &b.episodes[index], index, true)
	if err != nil {
		return nil, err
	}
	return bridge.Public[runtime.Game](&e.game), nil
}
