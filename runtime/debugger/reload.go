package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Reloaded plays the same actions again under other rules. Nothing of a position can be carried
// over but words, since the new rules may number their zones, cards and lines in another way.
func (d *debugger) Reloaded(ctx context.Context, rules *runtime.Rules, rec *record.Record, budget int) (_ inside.Debugger, news []string, err error) {
	if !slices.Equal(rules.Players(), d.model.Spec.Players) {
		return nil, nil, fmt.Errorf("the players would be %s, so that is another game", strings.Join(rules.Players(), ", "))
	}
	fresh := newDebugger(rules, d.console)
	if rec != nil {
		_, err = fresh.Replay(ctx, rec, budget)
	} else {
		err = fresh.openWithDrawsOf(d)
	}
	if err == nil {
		err = fresh.Forward(ctx, true)
	}
	if err == nil {
		news, err = fresh.catchUp(ctx, d)
	}
	if err != nil {
		return nil, nil, err
	}
	return fresh, append(news, fresh.takeStops(ctx, d)...), nil
}

// openWithDrawsOf lets chance give what it gave in another debugger's game, and what is stacked there.
func (d *debugger) openWithDrawsOf(old *debugger) error {
	journal, options := old.present().game.Record(table.Referee), old.present().game.Options()
	journal.Entries = slices.DeleteFunc(journal.Entries, func(e record.Entry) bool { return e.Kind != record.Chance })
	var stacked []record.Assignment
	for source, outcomes := range old.outcomesOf(journal.Entries) {
		if name := old.model.Layout.Sources[source].Name; options.Stack[source] != nil && d.model.SourceNames.Find(name) != table.None {
			stacked = append(stacked, record.Assignment{Path: name, Values: outcomes})
		}
	}
	old.addUndrawn(journal, old.journal.Entries)
	options.Stack = nil
	if err := d.open(journal, options, []action{{}}); err != nil {
		return err
	}
	return d.present().game.StackAhead("", stacked)
}

// catchUp goes from the set-up to where another debugger stands, or as far as the rules allow.
func (d *debugger) catchUp(ctx context.Context, old *debugger) (news []string, err error) {
	news = d.retype(ctx, old.past[1])
	for i, was := range old.past[2:] {
		typed := d.present().typed
		if err := d.repeat(ctx, was); engine.IsFatal(err) {
			return nil, err
		} else if err != nil {
			var rest []action
			for _, later := range old.past[2+i:] {
				rest = append(rest, later.action)
			}
			d.present().typed = typed // nobody has tried this move to see it refused
			d.putAhead(append(rest, old.present().ahead...))
			return append(news, "The game no longer gets through "+was.action.label(old.past[1+i].moves), "  "+err.Error()), nil
		}
		news = append(news, d.retype(ctx, was)...)
	}
	ahead := old.present().ahead
	if cut := old.present().cutShort; cut != nil && (len(ahead) == 0 || ahead[0].entry != cut.entry) {
		ahead = []action{*cut}
	}
	d.putAhead(ahead)
	return append(news, d.differences(ctx, old)...), nil
}

// repeat plays the action that led to another debugger's position. A record has been read anew,
// and may have other defaults now, so its moves are found by their numbers.
func (d *debugger) repeat(ctx context.Context, was *position) (err error) {
	switch a, ahead := was.action, d.present().ahead; {
	case a.replayed && a.isDefault && len(ahead) > 0 && ahead[0].isDefault:
		err = d.Forward(ctx, true)
	case a.replayed:
		for err == nil && d.present().moves < was.moves {
			if len(d.present().ahead) == 0 {
				return errors.New("the record ends or is invalid before it")
			}
			err = d.Forward(ctx, true)
		}
	case a.isSet():
		_, err = d.advance(ctx, a, ahead, true)
	default:
		_, err = d.advance(ctx, a, nil, true)
	}
	return err
}

// putAhead leaves a record's moves ahead if there are any, and takes none from an older reading of it.
func (d *debugger) putAhead(actions []action) {
	if end := slices.IndexFunc(actions, func(a action) bool { return a.replayed }); end >= 0 {
		actions = actions[:end]
	}
	if now := d.present(); len(now.ahead) == 0 {
		now.ahead = actions
	}
}

// retype judges again the expects and the refused moves that were typed at another debugger's position.
func (d *debugger) retype(ctx context.Context, was *position) (news []string) {
	when := fmt.Sprintf("After move %d, ", was.moves)
	for _, entry := range was.typed {
		if entry.Kind == record.Refuse {
			if d.Check(ctx, entry.Player, entry.Move) == nil {
				news = append(news, when+entry.Player+": "+entry.MoveText()+" is legal now.")
			}
			continue
		}
		expected := entry.Assignments[0]
		switch actual, holds, err := d.expect(ctx, expected); {
		case err != nil:
			news = append(news, when+"the expect of "+expected.Path+" is dropped: "+err.Error())
		case holds:
			news = append(news, when+expected.Path+" is "+written(actual)+", as you expect.")
		default:
			news = append(news, when+expected.Path+" is "+written(actual)+", and you expect "+written(expected)+".")
		}
	}
	return news
}

// differences tells what the new rules have made of the same moves.
func (d *debugger) differences(ctx context.Context, old *debugger) (news []string) {
	var before []fact
	// A script that fails here is told of when the moves are listed.
	_ = old.look(ctx, func(s scene) error { before = s.facts(); return nil })
	_ = d.look(ctx, func(s scene) error {
		now, was := s.facts(), valuesOf(before)
		for _, f := range slices.Concat(changed(before, now), changed(before, s.vanished(before, now))) {
			if text, wasListed := was[f.Path]; wasListed {
				news = append(news, f.Path+" is "+written(f.Assignment)+" now, and was "+text+".")
			} else {
				news = append(news, f.Path+" is "+written(f.Assignment)+" now.")
			}
		}
		return nil
	})
	if more := len(news) - mostChanges; more > 0 {
		return append(news[:mostChanges], "… "+phrase.Counted(more, "more difference"))
	}
	return news
}

// takeStops sets another debugger's stops, under their numbers, and tells of those that have moved or gone.
func (d *debugger) takeStops(ctx context.Context, old *debugger) (news []string) {
	d.stopsMade = old.stopsMade
	for _, was := range old.stops {
		where := was.where
		if was.lines != nil && was.function == "" {
			where = d.nearestLine(was.lines[0], old.sourceLine(was.lines[0])).String()
		}
		made, err := d.stopAt(ctx, where)
		if err != nil {
			news = append(news, fmt.Sprintf("stop %d is removed: %v", was.number, err))
			continue
		}
		made.number, made.condition = was.number, was.condition
		if d.stops = append(d.stops, made); made.text != was.text {
			news = append(news, made.String())
		}
	}
	return news
}
