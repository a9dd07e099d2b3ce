package tables

import (
	"context"
	"errors"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Visit is one use of a link: all that its holder may do and know.
type Visit struct {
	Language Language

	table  *table
	player string
	link   string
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
	err := v.table.answer(context.Background(), v.player, question, move, byPerson)
	if refusal, refused := errors.AsType[*runtime.Refusal](err); refused && v.Language.Code != "" {
		// The game may have moved on, and then the first refusal stands.
		if told, refused := errors.AsType[*runtime.Refusal](v.Check(move)); refused && told.Reason == refusal.Reason {
			return told
		}
	}
	return err
}

// Check returns the refusal that a move would meet, or nil.
func (v *Visit) Check(move runtime.Move) error {
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	err := v.table.translations.tell(v.table.position(), v.Language).Check(v.player, move)
	if _, refused := errors.AsType[*runtime.Refusal](err); err == nil || refused {
		return err
	}
	// Asking must not end the game, and so the fault's words stay secret.
	v.table.hall.config.Logf("table %d: checking %s: %v", v.table.id, move, err)
	return errors.New("the game's script cannot judge this move")
}

// Record is the game as this seat knows it, with its own remarks. Once the game has ended it is the whole, with all notes.
func (v *Visit) Record() (*record.Record, error) {
	t := v.table
	t.mu.Lock()
	game, viewer, notes := t.game, v.player, playtest.Notes{Remarks: t.diary.remarksOf(v.player)}
	if t.hasEnded() {
		viewer, notes = runtime.Referee, t.diary.whole(t.storedSeats())
	}
	t.mu.Unlock()
	rec, err := game.Record(viewer)
	if err != nil {
		return nil, err
	}
	if viewer != runtime.Referee {
		forgetGlimpses(rec, game, viewer)
	}
	rec.Seed, rec.QuestionOffset = "", 0
	notes.Write(rec)
	return rec, nil
}
