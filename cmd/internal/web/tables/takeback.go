package tables

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

const (
	mostTakeBacks = 100
	// quotedLines is how much of the log a request shows.
	quotedLines = 12
)

// The ways in which a request fails.
const (
	refused    = "refused"
	withdrawn  = "withdrawn"
	overtaken  = "overtaken" // by a move
	unanswered = "unanswered"
)

// ErrMovedOn means that a take-back, or an answer to one, is for a position that has passed.
var ErrMovedOn = errors.New(lang.Mark("the game has moved on"))

// TakeBack is a request to take a move back, as one seat sees it.
type TakeBack struct {
	ID     int    `json:"id"`
	Player string `json:"player"`
	// Moves counts the player's last move and those that go with it. Drew and Disclosed are as in [runtime.Undo].
	Moves     int  `json:"moves"`
	Drew      bool `json:"drew,omitempty"`
	Disclosed bool `json:"disclosed,omitempty"`
	// Lines is the start of what the seat's own log would lose, and More counts the rest.
	Lines []string `json:"lines,omitempty"`
	More  int      `json:"more,omitempty"`
	// Awaited names those who have yet to agree.
	Awaited []string `json:"awaited,omitempty"`
	// Failed says why the move stands, and By through whom.
	Failed string `json:"failed,omitempty"`
	By     string `json:"by,omitempty"`
}

// request is kept in memory only. After it has failed it stays for one more move, to say so.
type request struct {
	TakeBack
	// game is the one that it would go back to.
	game *runtime.Game
	// lines is what the log would lose, for each person who has a say.
	lines  map[string][]Line
	cancel context.CancelFunc
}

func (r *request) isOpen() bool { return r != nil && r.Failed == "" }

func (r *request) seenBy(viewer string) *TakeBack {
	if r == nil {
		return nil
	}
	seen := r.TakeBack
	seen.Awaited = slices.Clone(r.Awaited)
	for _, line := range r.lines[viewer] {
		if len(seen.Lines) < quotedLines {
			seen.Lines = append(seen.Lines, line.Text)
		} else {
			seen.More++
		}
	}
	return &seen
}

// AskTakeBack asks the other people to let the player take their last move back.
// Bots agree, and so do those who have resigned.
func (v *Visit) AskTakeBack(ctx context.Context) error {
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	t := v.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.whyNoTakeBack(v.player); err != nil {
		return err
	}
	r, err := t.newRequest(ctx, v.player)
	if err != nil {
		return err
	}
	if len(r.Awaited) == 0 {
		return t.takeBack(r)
	}
	var waiting context.Context
	waiting, r.cancel = context.WithCancel(t.ctx)
	t.hall.tasks.Go(func() {
		if sleep(waiting, cmp.Or(t.hall.config.Pace.Consent, time.Minute)) {
			t.mu.Lock()
			defer t.mu.Unlock()
			if t.request == r && r.isOpen() {
				t.failRequest(unanswered, "")
			}
		}
	})
	t.request, t.seat(v.player).requestedAt = r, t.game
	t.schedule()
	t.notify()
	return nil
}

func (t *table) whyNoTakeBack(player string) error {
	switch {
	case t.whyShut() != nil:
		return t.whyShut()
	case t.hasEnded():
		return errors.New(lang.Mark("the game is over, and its whole record is open to everyone"))
	case t.request.isOpen():
		return fmt.Errorf("%s has already asked to take a move back", t.request.Player)
	case t.seat(player).requestedAt == t.game:
		return errors.New(lang.Mark("you can ask again after the next move"))
	case len(t.diary.takeBacks) >= mostTakeBacks:
		return fmt.Errorf("%w: a table takes moves back at most %d times", ErrLimit, mostTakeBacks)
	}
	return nil
}

func (t *table) newRequest(ctx context.Context, player string) (*request, error) {
	undo, err := undoFairly(ctx, t.game, player)
	if errors.Is(err, runtime.ErrNothingToUndo) || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	if err != nil {
		// The fault's words may hold secrets.
		t.hall.config.Logf("table %d: taking a move back: %v", t.id, err)
		return nil, errors.New(lang.Mark("the game's script cannot take this move back"))
	}
	r := &request{TakeBack: TakeBack{ID: 1 + rand.N(1<<30), Player: player, Moves: undo.Moves, Drew: undo.Drew, Disclosed: undo.Disclosed},
		game: undo.Game, lines: map[string][]Line{}}
	earlier := undo.Game.View(runtime.Onlooker).Players
	for i, standing := range t.game.View(runtime.Onlooker).Players {
		if standing.Resigned != earlier[i].Resigned {
			return nil, errors.New(lang.Mark("a resignation cannot be taken back"))
		}
		if s := t.seats[i]; s.isPerson() && !standing.Resigned {
			lost, _ := t.game.Log(s.Player, endOfLog(undo.Game, s.Player))
			r.lines[s.Player] = Lines(t.game.Rules(), lost)
			if s.Player != player {
				r.Awaited = append(r.Awaited, s.Player)
			}
		}
	}
	return r, nil
}

// undoFairly also takes back the sealed answers that came before the player's, if they have been
// opened since. Otherwise the player would bid again against a bid that is known and cannot change.
func undoFairly(ctx context.Context, game *runtime.Game, player string) (*runtime.Undo, error) {
	// The runtime answers at once for a seat that has resigned, and that is no move to take back.
	hasSealed := func(p runtime.Player) bool { return p.Ready && !p.Resigned }
	undo, err := game.Undo(ctx, player)
	for err == nil && undo.Disclosed && slices.ContainsFunc(undo.Game.View(runtime.Onlooker).Players, hasSealed) {
		var further *runtime.Undo
		if further, err = undo.Game.Undo(ctx, runtime.Referee); err == nil {
			undo.Game, undo.Moves = further.Game, undo.Moves+further.Moves
		}
	}
	return undo, err
}

// Consent answers a request. Whoever made it can withdraw it, by not agreeing.
func (v *Visit) Consent(id int, agrees bool) error {
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	t := v.table
	t.mu.Lock()
	defer t.mu.Unlock()
	r := t.request
	if !r.isOpen() || r.ID != id {
		return ErrMovedOn
	}
	_, hasSay := r.lines[v.player]
	others := slices.DeleteFunc(slices.Clone(r.Awaited), func(player string) bool { return player == v.player })
	switch {
	case !hasSay:
		return errors.New(lang.Mark("you have resigned"))
	case !agrees && v.player == r.Player:
		t.failRequest(withdrawn, v.player)
	case !agrees:
		t.failRequest(refused, v.player)
	case len(others) == 0:
		return t.takeBack(r)
	default:
		r.Awaited = others
		t.notify()
	}
	return nil
}

func (t *table) failRequest(why, by string) {
	t.endRequest(why, by)
	t.schedule()
	t.notify()
}

// endRequest makes an open request fail, and forgets one that has.
func (t *table) endRequest(why, by string) {
	if r := t.request; r.isOpen() {
		r.cancel()
		t.request = &request{TakeBack: TakeBack{ID: r.ID, Player: r.Player, Moves: r.Moves, Failed: why, By: by}}
	} else {
		t.request = nil
	}
}

// takeBack goes on with a new seed. With the old one, whoever had drawn a card would know the next draw.
func (t *table) takeBack(r *request) error {
	if err := t.whyShut(); err != nil {
		return err
	}
	game := r.game.CloneWithSeed(t.hall.seed(1<<63 | uint64(t.id)<<32 | uint64(t.diary.last)))
	rec, err := game.Record(runtime.Referee)
	if err != nil {
		return err
	}
	written, cursors, change := playtest.Count(rec), t.cursors(game), t.changeTo(game, rec)
	for _, s := range t.seats {
		served := s.Seat
		served.Glimpsed = min(s.Glimpsed, cursors[s.Player])
		change.Seats = append(change.Seats, served)
	}
	err = t.write(change, note{Kind: takeBackNote, Player: r.Player, Move: written, Undone: r.Moves, Drew: r.Drew, Disclosed: r.Disclosed, Cursors: cursors})
	if err != nil {
		return t.failedToSave(err)
	}
	for i, s := range t.seats {
		s.Glimpsed = change.Seats[i].Glimpsed
	}
	if r.cancel != nil {
		r.cancel()
	}
	t.request, t.game, t.glimpseEnd = nil, nil, time.Time{}
	t.unsaved, t.written, t.unattended = false, written, 0
	t.advance(game)
	return nil
}
