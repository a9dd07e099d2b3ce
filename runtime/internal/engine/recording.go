package engine

import (
	"maps"
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Record writes the game as a viewer knows it. The referee's holds the seed and
// any sealed answers.
func (g *Game) Record(viewer int) *record.Record {
	m := g.rules.model
	rec := &record.Record{Game: m.Spec.ID, Players: slices.Clone(m.Spec.Players), Fingerprint: g.rules.fingerprint, Variants: variantRefs(m),
		DisplayNames: maps.Clone(m.DisplayNames)}
	for _, option := range m.Spec.Options {
		if option.Given {
			rec.Options = append(rec.Options, optionAssignment(option.ID, option.Value))
		}
	}
	if viewer == table.Referee && g.options.Seed != nil {
		rec.Seed, rec.QuestionOffset = g.options.Seed.String(), g.idOffset
	}
	if g.opening != nil {
		rec.Start = &record.Start{At: cloneMove(g.opening.Start.At), Set: g.visibleSet(g.opening.Start.Set, viewer)}
	}
	told, posed := g.tellings(viewer), g.posedAt()
	for _, entry := range g.openedJournal(viewer) {
		if entry.Type != Outcome {
			rec.Entries, told = g.appendTold(rec.Entries, told, entry.Events)
		}
		// A sealed move shows nothing until it is opened, not even to its own seat.
		if entry.Type == Move && (entry.Events <= posed || !g.Ready().Has(entry.Seat)) {
			if shown := shownByPlace(m, entry, viewer); shown != nil {
				rec.Entries = append(rec.Entries, record.Entry{Kind: record.Expect, Assignments: shown})
			}
		}
		rec.Entries = g.appendEntry(rec.Entries, entry, viewer)
	}
	rec.Entries, _ = g.appendTold(rec.Entries, told, math.MaxInt)
	if viewer == table.Referee {
		rec.Entries = g.withStack(rec.Entries)
	}
	if g.result != nil {
		rec.Result = &record.Result{Winners: m.SeatIDs(g.result.Winners)}
	}
	return rec
}

// variantRefs leaves out the variants that others bring with them.
func variantRefs(m *model.Model) (refs []string) {
	var included []string
	for _, variant := range m.Spec.Variants {
		included = append(included, variant.Includes...)
	}
	for _, variant := range m.Spec.Variants {
		if !slices.Contains(included, variant.Ref) {
			refs = append(refs, variant.Ref)
		}
	}
	return refs
}

func optionAssignment(id string, value any) record.Assignment {
	switch value := value.(type) {
	case nil:
		return record.Assignment{Path: id}
	case []string:
		return record.Assignment{Path: id, Values: slices.Clone(value), List: true}
	case []int:
		return record.Assignment{Path: id, Values: model.NumberTexts(value), List: true}
	}
	return record.Assignment{Path: id, Values: []string{model.DataText(value)}}
}

// openedJournal leaves out the sealed answers that a viewer may not see yet.
func (g *Game) openedJournal(viewer int) []Entry {
	sealed := g.Ready() &^ table.Only(viewer)
	if viewer == table.Referee || sealed == 0 {
		return g.history.journal
	}
	journal, posed := slices.Clone(g.history.journal), g.posedAt()
	return slices.DeleteFunc(journal, func(e Entry) bool { return e.Type == Move && e.Events > posed && sealed.Has(e.Seat) })
}

// posedAt is the index of the event that put the last question.
func (g *Game) posedAt() int {
	posed := len(g.history.events) - 1
	for posed > 0 && g.history.events[posed].Type != table.Asked {
		posed--
	}
	return posed
}

func (g *Game) appendEntry(entries []record.Entry, entry Entry, viewer int) []record.Entry {
	m := g.rules.model
	switch entry.Type {
	case Move:
		return append(entries, record.Entry{Player: m.Spec.Players[entry.Seat], Move: MoveFor(m, entry.Seat, entry.Verb, entry.Fields, viewer)})
	case Resignation:
		return append(entries, record.Entry{Player: m.Spec.Players[entry.Seat], Move: record.Move{Verb: Resign}})
	case Correction:
		if set := g.visibleSet(entry.Set, viewer); len(set) > 0 {
			return append(entries, record.Entry{Kind: record.Set, Assignments: set})
		}
		return entries
	}
	word, source := record.Unknown, m.Layout.Sources[entry.Source].Name
	if entry.Outcome != table.None && entry.Seen.Has(viewer) {
		word = m.OutcomeName(entry.Source, entry.Outcome)
	}
	if last := len(entries) - 1; last >= 0 && entries[last].Kind == record.Chance && entries[last].Assignments[0].Path == source {
		entries[last].Assignments[0].Values = append(entries[last].Assignments[0].Values, word)
		return entries
	}
	return append(entries, record.Entry{Kind: record.Chance, Assignments: []record.Assignment{{Path: source, Values: []string{word}, List: true}}})
}

// shownByPlace lists the faces that a move showed a viewer, which the
// viewer's record of it names only by place.
func shownByPlace(m *model.Model, move Entry, viewer int) (shown []record.Assignment) {
	if viewer == table.Referee {
		return nil
	}
	for i, field := range move.Fields {
		field = field.For(viewer)
		for _, told := range append(field.Items, field) {
			spot := m.Layout.Spot(told.Place)
			if m.Verbs[move.Verb].Fields[i].Shows && told.Type == table.PieceRef && told.Kind != table.None && !told.Guessed &&
				spot.Shape != table.Hand && !spot.Seen.Has(viewer) && (viewer != move.Seat || !isNamedByKind(m, move.Fields[i], told.Kind)) {
				shown = append(shown, record.Assignment{Path: m.PlaceName(told.Place, int(told.Index)), Values: []string{m.Kinds[told.Kind].ID}})
			}
		}
	}
	return shown
}

func isNamedByKind(m *model.Model, field table.Told, kind table.Kind) bool {
	return field.Text == m.Kinds[kind].ID || slices.ContainsFunc(field.Items, func(item table.Told) bool { return isNamedByKind(m, item, kind) })
}

// visibleSet hides what a correction put where a viewer cannot see.
func (g *Game) visibleSet(set []record.Assignment, viewer int) (visible []record.Assignment) {
	m := g.rules.model
	for _, assignment := range set {
		if holding, isVariable := m.Variable(assignment.Path); isVariable {
			if !holding.Variable.Sight.Seats(holding.Holder).Has(viewer) {
				continue
			}
		} else if place := m.PlaceNames.Find(assignment.Path); place != table.None && !m.Layout.Spot(table.Place(place)).Seen.Has(viewer) {
			assignment.Values = slices.Repeat([]string{record.Unknown}, len(m.UnheapedZone(assignment.Values)))
		}
		assignment.Values = slices.Clone(assignment.Values)
		visible = append(visible, assignment)
	}
	return visible
}

// MoveFor writes a seat's move as a viewer was told it.
func MoveFor(m *model.Model, seat, verb int, fields []table.Told, viewer int) record.Move {
	word := func(raw table.Told) string {
		told := raw.For(viewer)
		spot := m.Layout.Spot(told.Place)
		switch {
		case told.Type == table.Withheld, told.Type != table.PieceRef && told.Guessed, raw.Text == record.Unknown:
			return record.Unknown
		case told.Type != table.PieceRef:
			return m.Notation(told.Plain())
		case viewer == seat || viewer == table.Referee || spot.Seen.Has(viewer):
			return raw.Text
		case spot.Shape != table.Hand:
			return m.PlaceName(told.Place, int(told.Index))
		case told.Kind == table.None:
			return record.Unknown
		}
		return m.Kinds[told.Kind].ID
	}
	move := record.Move{Verb: m.Verbs[verb].ID}
	for i, told := range fields {
		field := record.Field{Name: m.Verbs[verb].Fields[i].ID}
		if !told.Audience.Has(viewer) || told.Guessed || told.Type != table.List && told.Type != table.Nil {
			field.Values = []string{word(told)}
		} else {
			for _, item := range told.Items {
				field.Values = append(field.Values, word(item))
			}
		}
		if len(field.Values) > 0 {
			move.Fields = append(move.Fields, field)
		}
	}
	return move
}

// RecordBefore is the referee's record of the journal's first entries.
func (g *Game) RecordBefore(entries int) *record.Record {
	earlier := *g
	earlier.history.journal, earlier.result = g.history.journal[:entries], nil
	return earlier.Record(table.Referee)
}
