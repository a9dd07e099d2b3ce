package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// action leads from one position to the next. Its entry is a move or a set, and nil for the set-up.
type action struct {
	entry *record.Entry
	// isDefault marks a move that the record leaves out, and so does not number.
	isDefault bool
	// fromRecord is judged as a record's move, which may name a face-down piece by its kind.
	fromRecord bool
	// replayed belongs to the record that is being replayed, and stays ahead whatever is typed.
	replayed bool
}

func (a action) isMove() bool { return a.entry != nil && a.entry.Kind == record.Play }

func (a action) isSet() bool { return a.entry != nil && a.entry.Kind == record.Set }

// isAttached marks a record's set, which is played and taken back with the move before it.
func (a action) isAttached() bool { return a.isSet() && a.replayed }

func (a action) isNumbered() bool { return a.isMove() && !a.isDefault }

// label words an action that follows so many moves.
func (a action) label(movesBefore int) string {
	switch {
	case a.entry == nil:
		return "the set-up"
	case a.isSet():
		return fmt.Sprintf("a set after move %d", movesBefore)
	case a.isDefault:
		return fmt.Sprintf("a default after move %d, %s: %s", movesBefore, a.entry.Player, a.entry.MoveText())
	}
	return fmt.Sprintf("move %d, %s: %s", movesBefore+1, a.entry.Player, a.entry.MoveText())
}

// position is the game after an action.
//
// Its game is no clone of the one before, so that all share one list of events. Playing on
// from a position therefore spoils those after it, which are dropped by then. To look, clone it.
type position struct {
	game   engine.Game
	action action
	moves  int
	// afterDefault means that the last move is one that the record leaves out.
	afterDefault bool
	// ahead is the rest of the record, or else what was taken back.
	ahead []action
	// typed holds the refusals and the expects that the test is to have here.
	typed []record.Entry
	// failed is the last move that was tried here, if a script failed in it.
	failed *action
	// cutShort is that move too, or one that was given up at a stop.
	cutShort *action
}

func (d *debugger) present() *position { return d.past[len(d.past)-1] }

func (d *debugger) Progress() inside.Progress {
	now := d.present()
	progress := inside.Progress{Moves: now.moves, Last: now.moves, AfterDefault: now.afterDefault}
	for _, a := range now.ahead {
		if a.isNumbered() {
			progress.Last++
		}
	}
	if len(now.ahead) > 0 {
		progress.Next = now.ahead[0].label(now.moves)
	}
	return progress
}

func (d *debugger) Restart(ctx context.Context) error {
	before := slices.Clone(d.past)
	for i, kept := range before {
		d.past[i] = new(*kept)
	}
	for len(d.past) > 1 {
		d.pop()
	}
	err := d.Forward(ctx, false)
	if err != nil {
		d.past = before
	}
	return err
}

func (d *debugger) Back() bool {
	last := len(d.past) - 1
	for d.past[last].action.isAttached() {
		last--
	}
	if last <= 1 {
		return false
	}
	for len(d.past) > last {
		d.pop()
	}
	return true
}

func (d *debugger) pop() {
	undone := d.present()
	d.past = d.past[:len(d.past)-1]
	if now := d.present(); len(now.ahead) == 0 || !now.ahead[0].replayed {
		now.ahead = append([]action{undone.action}, undone.ahead...)
	}
}

func (d *debugger) Forward(ctx context.Context, quietly bool) error {
	ahead := d.present().ahead
	if len(ahead) == 0 {
		return errors.New("no move lies ahead")
	}
	_, err := d.advance(ctx, ahead[0], ahead[1:], quietly)
	return err
}

func (d *debugger) Play(ctx context.Context, player string, move runtime.Move) error {
	now, a := d.present(), action{entry: &record.Entry{Player: player, Move: move}}
	var ahead []action
	if len(now.ahead) > 0 && now.ahead[0].isMove() && d.isSameMove(ctx, a, now.ahead[0]) {
		a, ahead = now.ahead[0], now.ahead[1:]
	}
	_, err := d.advance(ctx, a, ahead, false)
	return err
}

// isSameMove compares what two moves mean, however they are written.
func (d *debugger) isSameMove(ctx context.Context, a, b action) bool {
	var texts []string
	_ = d.look(ctx, func(s scene) error { // a script that fails here fails again in the move itself
		for _, entry := range []*record.Entry{a.entry, b.entry} {
			if seat := d.model.PlayerNames.Find(entry.Player); seat != table.None && s.exam.Waiting().Has(seat) {
				s.exam.Table().Listening = true // which gives the answer's pieces their names
				if answer, miss := s.exam.Check(seat, entry.Move); miss == nil && answer.Verb >= 0 {
					texts = append(texts, fmt.Sprint(seat, answer.Move(d.model)))
				}
			}
		}
		return nil
	})
	return len(texts) == 2 && texts[0] == texts[1]
}

// advance plays an action from the present position. After an error the present is as it was.
func (d *debugger) advance(ctx context.Context, a action, ahead []action, quietly bool) (askedAnew bool, err error) {
	now := d.present()
	next := &position{game: now.game, action: a, moves: now.moves, ahead: ahead, afterDefault: a.isDefault || a.isAttached() && now.afterDefault}
	if a.isNumbered() {
		next.moves++
	}
	move := d.watch(a, quietly)
	now.failed, now.cutShort = nil, nil
	askedAnew, err = d.perform(ctx, &next.game, a, &move.follower)
	if err == nil && move.wasDisturbed {
		// Whatever was evaluated meanwhile, the game goes on from a run that nobody has touched.
		next.game = now.game
		_, err = d.perform(ctx, &next.game, a, new(follower))
	}
	if _, isRefusal := errors.AsType[*engine.Refusal](err); isRefusal {
		return false, d.refused(ctx, a.entry, err)
	} else if err != nil {
		if _, isFault := errors.AsType[*problem.Error](err); isFault && a.isMove() {
			now.failed = &a
		}
		if a.isMove() && (now.failed != nil || errors.Is(err, inside.ErrAbandoned)) {
			now.cutShort = &a
		}
		return false, err
	}
	d.past = append(d.past, next)
	move.tell(&next.game)
	if len(ahead) > 0 && ahead[0].isAttached() {
		_, err = d.advance(ctx, ahead[0], ahead[1:], quietly)
	}
	return askedAnew, err
}

// perform plays an action on a game, and reports whether a set made the step begin again.
func (d *debugger) perform(ctx context.Context, game *engine.Game, a action, f *follower) (askedAnew bool, err error) {
	seat := table.None
	if a.isMove() {
		if seat = d.model.PlayerNames.Find(a.entry.Player); seat == table.None {
			return false, fmt.Errorf("there is no player %q%s", a.entry.Player, d.model.PlayerNames.Hint(a.entry.Player))
		} else if a.entry.Malformed != "" {
			return false, errors.New(a.entry.Malformed)
		} else if game.Result() != nil {
			return false, game.Why(ctx, seat, a.entry.Move)
		}
	}
	done := a.entry == nil
	finish := func(*engine.Exam) { f.judging = false; f.pass(problem.Pos{}) }
	drive := func(exam *engine.Exam) bool {
		if done {
			finish(exam)
			return false
		}
		done = true
		if a.isSet() {
			askedAnew = true
			exam.Correct(a.entry.Assignments, func(t *table.Table) {
				if err := d.paths.Assign(t, a.entry.Assignments); err != nil {
					exam.Abort(err)
				}
			})
			askedAnew = false // or else Correct would have unwound
			return true
		}
		f.judging = true
		answer, miss := exam.Prompt.Check(seat, a.entry.Move)
		if miss != nil {
			f.judging = false
			exam.Abort(exam.Refuse(seat, a.entry.Move, miss))
		}
		exam.Submit(seat, answer)
		f.judging = false
		return true
	}
	err = d.follow(game, f, func(game *engine.Game) error {
		return game.Examine(ctx, engine.Examiner{Drive: drive, End: finish, Record: a.fromRecord})
	})
	return askedAnew, err
}

func (d *debugger) Check(ctx context.Context, player string, move runtime.Move) error {
	err := d.Game().CheckContext(ctx, player, move)
	if refusal, isRefusal := errors.AsType[*runtime.Refusal](err); isRefusal && isWorthTesting(refusal) {
		now, entry := d.present(), record.Entry{Kind: record.Refuse, Player: player, Move: move, Rule: refusal.Rule.ID}
		if !slices.ContainsFunc(now.typed, func(e record.Entry) bool { return e.Player == player && e.MoveText() == entry.MoveText() }) {
			now.typed = append(now.typed, entry)
		}
	}
	return err
}

// refused gives a refusal in its public form.
func (d *debugger) refused(ctx context.Context, entry *record.Entry, refusal error) error {
	player := d.model.Spec.Players[d.model.PlayerNames.Find(entry.Player)]
	if public := d.Check(ctx, player, entry.Move); public != nil {
		return public
	}
	return refusal
}

// slips are the refusals that say more of the typing than of the rules.
var slips = []string{"unknown-verb", "unknown-field", "field-twice", "field-missing", "too-many-fields", "unknown-value",
	"one-number", "not-a-number", "good-missing", "face-down", "ambiguous"}

func isWorthTesting(refusal *runtime.Refusal) bool {
	_, isMisspelt := refusal.Args["suggestion"]
	return !isMisspelt && !slices.Contains(slips, refusal.Reason)
}
