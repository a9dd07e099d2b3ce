package debugger

import (
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func (d *debugger) Resume(ctx context.Context, game *runtime.Game) error {
	journal, err := game.Record(runtime.Referee)
	if err != nil {
		return err
	}
	if err := d.open(journal, bridge.Game(game).Options(), actionsOf(journal)); err != nil {
		return err
	}
	for len(d.present().ahead) > 0 {
		if err := d.Forward(ctx, true); err != nil {
			return err
		}
	}
	return nil
}

// Replay turns a record into a journal, with every default and draw, whose moves can be played one by one.
func (d *debugger) Replay(ctx context.Context, rec *record.Record, budget int) (dealt bool, err error) {
	report, err := judge.AsFarAsItGoes(ctx, d.rules, rec, judge.Options{Ending: judge.NeededDefaults, Until: -1, Budget: budget, Game: engine.Options{History: true}})
	if err != nil {
		return false, err
	}
	options := report.Game.Options()
	dealt = report.Guesses > 0 || report.Game.Table().HasUnknowns()
	if options.Seed == nil {
		options.Seed = new(engine.SeedOf(0)) // so that each sitting deals the same
		report.Game.SetOptions(options)
	}
	refused := unplayed(rec, report)
	if refused != nil && report.Fault.Refusal != nil && dealt {
		if err := d.dealFor(ctx, report.Game, refused); err != nil {
			return false, err
		}
	}
	journal, err := report.Game.FilledRecord(ctx)
	if err != nil {
		return false, err
	}
	actions := actionsOf(journal)
	markDefaults(actions, report)
	if refused != nil {
		actions = append(actions, action{entry: refused, fromRecord: true})
	}
	for i := range actions {
		actions[i].replayed = true
	}
	d.stackAhead(journal, rec)
	return dealt, d.open(journal, options, actions)
}

func actionsOf(journal *record.Record) []action {
	actions := []action{{}}
	for i, entry := range journal.Entries {
		if entry.Kind == record.Play || entry.Kind == record.Set {
			actions = append(actions, action{entry: &journal.Entries[i], fromRecord: true})
		}
	}
	return actions
}

// markDefaults finds the journal's moves that no written move accounts for.
func markDefaults(actions []action, report *judge.Report) {
	marks, next := report.Marks, 1
	for _, entry := range report.Game.Journal() {
		if entry.Type == engine.Outcome {
			continue
		}
		if isWritten := len(marks) > 0 && marks[0].Events == entry.Events; entry.Type != engine.Correction {
			actions[next].isDefault = !isWritten
			if isWritten {
				marks = marks[1:]
			}
		}
		next++
	}
}

// unplayed is the move that the judge did not get to play, since a rule refused it or failed.
func unplayed(rec *record.Record, report *judge.Report) *record.Entry {
	fault := report.Fault
	if fault == nil || fault.Refusal == nil && fault.Rule != "" {
		return nil
	}
	// A record may have several moves on one line.
	skipped := 0
	for _, mark := range report.Marks {
		if mark.Line == fault.Line {
			skipped++
		}
	}
	for i, entry := range rec.Entries {
		if entry.Kind == record.Play && entry.Line == fault.Line {
			if skipped == 0 {
				return &rec.Entries[i]
			}
			skipped--
		}
	}
	return nil
}

// dealFor gives a player the unknown cards that their refused move names, so that it is not refused for lack of them too.
func (d *debugger) dealFor(ctx context.Context, game *engine.Game, refused *record.Entry) error {
	seat := d.model.PlayerNames.Find(refused.Player)
	return game.Examine(ctx, engine.Examiner{Drive: func(exam *engine.Exam) bool {
		t := exam.Table()
		var held []table.Piece
		for _, zone := range slices.Concat(d.model.Zones...) {
			if spot := t.Spot(zone); spot.Owner == seat && spot.Shape == table.Hand {
				held = t.Contents(held, zone)
			}
		}
		for _, field := range refused.Move.Fields {
			for _, word := range field.Values {
				if kind := d.model.KindNames.Exact(word); kind != table.None {
					claimed := t.Claim(held, table.Kind(kind))
					held = slices.DeleteFunc(held, func(p table.Piece) bool { return p == claimed })
				}
			}
		}
		t.Changes++
		return false
	}})
}

// outcomesOf lists by source what some entries say that chance gives.
func (d *debugger) outcomesOf(entries []record.Entry) map[int][]string {
	outcomes := map[int][]string{}
	for _, entry := range entries {
		for _, list := range entry.Assignments {
			if source := d.model.SourceNames.Find(list.Path); entry.Kind == record.Chance && source != table.None {
				outcomes[source] = append(outcomes[source], list.Values...)
			}
		}
	}
	return outcomes
}

// stackAhead adds to a journal what its record stacks and has not drawn, for the moves that are typed after its end.
func (d *debugger) stackAhead(journal, rec *record.Record) {
	leading := rec.Entries
	if first := slices.IndexFunc(leading, func(e record.Entry) bool { return e.Kind == record.Play }); first >= 0 {
		leading = leading[:first]
	}
	d.addUndrawn(journal, leading)
}

// addUndrawn adds the outcomes that some entries list beyond a journal's last draws.
func (d *debugger) addUndrawn(journal *record.Record, entries []record.Entry) {
	drawn := d.outcomesOf(journal.Entries)
	for source, stacked := range d.outcomesOf(entries) {
		if rest := stacked[min(len(stacked), len(drawn[source])):]; len(rest) > 0 {
			list := record.Assignment{Path: d.model.Layout.Sources[source].Name, Values: rest}
			journal.Entries = append(slices.Clip(journal.Entries), record.Entry{Kind: record.Chance, Assignments: []record.Assignment{list}})
		}
	}
}

// open makes the position before the set-up. Each source gives what the journal lists, by the
// number of the draw. Once the game has gone another way it may not hold that, and the seed decides.
func (d *debugger) open(journal *record.Record, options engine.Options, ahead []action) error {
	positions, err := judge.Positions(d.rules, journal)
	if err != nil {
		return err
	}
	outcomes := d.outcomesOf(journal.Entries)
	options.History, options.Lines, options.Print = true, true, d.print
	options.Chance = func(lot *table.Lot) (int, error) {
		if listed := outcomes[lot.Source]; lot.Index < len(listed) && listed[lot.Index] != record.Unknown {
			if outcome := d.model.ParseOutcome(lot.Source, listed[lot.Index]); outcome != table.None && lot.Allows(outcome) {
				return outcome, nil
			}
		}
		return engine.BySeed, nil
	}
	d.journal, d.past = journal, []*position{{game: *d.rules.NewGame(&options, positions.Opening), ahead: ahead}}
	return nil
}
