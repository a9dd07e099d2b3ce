package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func (d *debugger) Expect(ctx context.Context, expected record.Assignment) ([]string, error) {
	actual, holds, err := d.expect(ctx, expected)
	switch expected.List = actual.List; {
	case err != nil:
		return nil, err
	case holds:
		return []string{`That holds, and "save" will put it in the test.`}, nil
	}
	return []string{fmt.Sprintf(`%s is %s now. "save" will write a test that fails until it is %s.`, expected.Path, written(actual), written(expected))}, nil
}

// expect keeps an expect for the test, and judges it.
func (d *debugger) expect(ctx context.Context, expected record.Assignment) (actual record.Assignment, holds bool, err error) {
	err = d.look(ctx, func(s scene) (err error) {
		if actual, err = s.read(expected.Path); err == nil {
			expected.List = actual.List
			holds, err = d.paths.Holds(s.exam, expected)
		}
		return err
	})
	if now := d.present(); err == nil {
		now.typed = slices.DeleteFunc(now.typed, func(e record.Entry) bool { return e.Kind == record.Expect && e.Assignments[0].Path == expected.Path })
		now.typed = append(now.typed, record.Entry{Kind: record.Expect, Assignments: []record.Assignment{expected}})
	}
	return actual, holds, err
}

// Test expects after each move what that move changed, and the whole state at the end. It
// names no fingerprint, so that it is judged by the rules of the day and by no earlier edition.
func (d *debugger) Test(ctx context.Context) (test []byte, complaint string, err error) {
	if len(d.past) < 2 {
		return nil, "", errors.New("the set-up has not finished, so there is no position to save")
	}
	gaps, isKnownWrong, err := d.gaps(ctx)
	if err != nil {
		return nil, "", err
	}
	game, last, err := d.closingMove(ctx)
	if err != nil {
		return nil, "", err
	}
	rec := game.Record(table.Referee)
	journal := rec.Entries
	rec.Fingerprint, rec.Entries = "", nil
	if isKnownWrong {
		rec.Result = nil
	}
	for _, entry := range journal {
		if entry.Kind != record.Chance {
			rec.Entries, gaps = append(rec.Entries, gaps[0]...), gaps[1:]
			if len(gaps) == 0 {
				entry.Comments = &record.Comments{Beside: "the default, so that all above is judged before it"}
			}
		}
		rec.Entries = append(rec.Entries, entry)
	}
	rec.Entries = slices.Concat(rec.Entries, slices.Concat(gaps...), last)
	test = rec.Marshal()
	complaint, err = d.judgeTest(ctx, test)
	return test, complaint, err
}

// gaps holds, for each position after the set-up, the entries that are judged there.
//
// If a typed expect does not hold, the game is known to be wrong, and any other value may be
// so too. Only what was typed is then judged, or the mended script would fail the test.
func (d *debugger) gaps(ctx context.Context) (gaps [][]record.Entry, isKnownWrong bool, err error) {
	var before []fact
	var typed [][]record.Entry
	for _, p := range d.past[1:] {
		err := d.lookAt(ctx, &p.game, func(s scene) error {
			facts := s.facts()
			var expected []fact
			if p == d.present() {
				expected = slices.Concat(facts, s.vanished(before, facts))
			} else if p.action.isMove() {
				expected = slices.Concat(changed(before, facts), s.vanished(before, facts))
			}
			gaps, before = append(gaps, slices.Concat(p.typed, s.expects(expected, p.typed, p == d.present()))), facts
			typed, isKnownWrong = append(typed, p.typed), isKnownWrong || slices.ContainsFunc(p.typed, s.belies)
			return nil
		})
		if err != nil {
			return nil, false, err
		}
	}
	if isKnownWrong {
		return typed, true, nil
	}
	gaps[len(gaps)-1] = append(gaps[len(gaps)-1], d.outOfTurn(ctx)...)
	return gaps, false, nil
}

// outOfTurn refuses a move to each player who is not asked. No path says whose turn it is,
// and after the test's last move no other move shows it.
func (d *debugger) outOfTurn(ctx context.Context) (entries []record.Entry) {
	var move record.Move
	_ = d.lookAt(ctx, &d.present().game, func(s scene) error { // if a script fails here, validate says so
		for seat := range s.exam.Waiting().All {
			if offers := s.exam.Offers(seat); len(offers) > 0 && move.Verb == "" {
				move.Verb = d.model.Verbs[offers[0].Verb].ID
			}
		}
		return nil
	})
	game := d.public(d.present().game.Clone())
	for _, player := range d.model.Spec.Players {
		refusal, isRefused := errors.AsType[*runtime.Refusal](game.CheckContext(ctx, player, move))
		if move.Verb != "" && isRefused && refusal.Rule.ID == "turn" {
			entries = append(entries, record.Entry{Kind: record.Refuse, Player: player, Move: move, Rule: refusal.Rule.ID})
		}
	}
	return entries
}

func (s scene) belies(typed record.Entry) bool {
	return typed.Kind == record.Expect && !s.holds(typed.Assignments[0])
}

func (s scene) holds(expected record.Assignment) (holds bool) {
	err := s.machine.Apart(func() { holds, _ = s.paths.Holds(s.exam, expected) })
	return err == nil && holds
}

func valuesOf(facts []fact) map[string]string {
	values := make(map[string]string, len(facts))
	for _, f := range facts {
		values[f.Path] = written(f.Assignment)
	}
	return values
}

func changed(before, now []fact) []fact {
	was := valuesOf(before)
	return slices.DeleteFunc(slices.Clone(now), func(f fact) bool { return was[f.Path] == written(f.Assignment) })
}

// vanished reads the cells that have been emptied, and the fields that are back at their start.
func (s scene) vanished(before, now []fact) (facts []fact) {
	listed := valuesOf(now)
	for _, f := range before {
		if _, isListed := listed[f.Path]; isListed {
			continue
		}
		if value, err := s.read(f.Path); err == nil && (value.List || value.Values != nil) {
			facts = append(facts, fact{Assignment: value, owner: f.owner})
		}
	}
	return facts
}

// expects leaves out what a record cannot write, such as lists in a list, and what the designer expects otherwise.
func (s scene) expects(facts []fact, typed []record.Entry, byOwner bool) (entries []record.Entry) {
	if byOwner {
		slices.SortStableFunc(facts, func(a, b fact) int { return a.owner - b.owner })
	}
	owner := table.NoSeat
	for _, f := range facts {
		isTyped := slices.ContainsFunc(typed, func(e record.Entry) bool { return e.Kind == record.Expect && e.Assignments[0].Path == f.Path })
		if isTyped || !s.holds(f.Assignment) {
			continue
		}
		if entries == nil || byOwner && f.owner != owner {
			entries, owner = append(entries, record.Entry{Kind: record.Expect}), f.owner
		}
		last := &entries[len(entries)-1]
		last.Assignments = append(last.Assignments, f.Assignment)
	}
	return entries
}

// closingMove gives the game whose journal the test has, and a move in which a script failed.
//
// validate plays every default before it judges a record's last entries. So if the open
// question has a default, the test writes that move out, and the entries stand before it.
func (d *debugger) closingMove(ctx context.Context) (game *engine.Game, failing []record.Entry, err error) {
	now := d.present()
	game, closing := now.game.Clone(), now.failed
	if closing == nil {
		// If a script fails here, validate says so.
		_ = d.lookAt(ctx, game, func(s scene) error {
			for seat := range s.exam.Waiting().All {
				if answer, hasDefault := s.exam.Default(seat); hasDefault && closing == nil {
					closing = &action{entry: &record.Entry{Player: d.model.Spec.Players[seat], Move: answer.Move(d.model)}, fromRecord: true}
				}
			}
			return nil
		})
	}
	if closing == nil {
		return game, nil, nil
	}
	if _, err := d.perform(ctx, game, *closing, new(follower)); engine.IsFatal(err) {
		return nil, nil, err
	} else if err != nil {
		failing = []record.Entry{{Player: closing.entry.Player, Move: closing.entry.Move, Comments: &record.Comments{Beside: "a script failed in this move"}}}
	}
	return game, failing, nil
}

func (d *debugger) judgeTest(ctx context.Context, test []byte) (complaint string, err error) {
	parsed, err := record.Parse("", test)
	if err != nil {
		return err.Error(), nil
	}
	report, err := judge.Judge(ctx, d.rules, parsed[0], judge.Options{Until: -1})
	switch {
	case engine.IsFatal(err):
		return "", err
	case err != nil:
		return err.Error(), nil
	case report.Fault == nil:
		return "", nil
	case report.Fault.Refusal != nil:
		return fmt.Sprintf("line %d: %v", report.Fault.Line, report.Fault.Refusal), nil
	}
	return fmt.Sprintf("line %d: %s", report.Fault.Line, report.Fault.Message), nil
}
