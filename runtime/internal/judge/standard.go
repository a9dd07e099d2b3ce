package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// standardRecord respells a record, given the moves that were played. It adds and
// drops nothing, and leaves as written what it cannot place.
func (j *judge) standardRecord(played map[int]record.Move) *record.Record {
	m, rec := j.model, *j.rec
	rec.Game, rec.Variants, rec.Options = m.Spec.ID, slices.Clone(rec.Variants), slices.Clone(rec.Options)
	for i, written := range rec.Variants {
		for _, variant := range m.Spec.Variants {
			if spelling.Fold(written) == spelling.Fold(variant.ID) && variant.Ref == variant.ID {
				rec.Variants[i] = variant.ID
			}
		}
	}
	for i := range rec.Options {
		for _, option := range m.Spec.Options {
			rec.Options[i].Path = spelt(rec.Options[i].Path, option.ID)
		}
	}
	if start := rec.Start; start != nil {
		rec.Start = &record.Start{Line: start.Line, At: start.At, Set: j.standardPaths(start.Set)}
	}
	rec.Entries = slices.Clone(rec.Entries)
	for i := range rec.Entries {
		entry := &rec.Entries[i]
		switch move, wasPlayed := played[i]; {
		case wasPlayed:
			entry.Move = move
		case entry.Kind == record.Play || entry.Kind == record.Refuse:
			entry.Move, entry.Rule = j.standardMove(entry.Move, nil), spelt(entry.Rule, slices.Concat(m.RuleNames.All, engineRules)...)
		case entry.Kind == record.Told:
		case entry.Kind == record.Chance:
			entry.Assignments = j.standardOutcomes(entry.Assignments)
		default:
			entry.Assignments = j.standardPaths(entry.Assignments)
		}
	}
	return &rec
}

// spelt is the name that a word stands for, or else the word.
func spelt(word string, names ...string) string {
	i := slices.IndexFunc(names, func(name string) bool { return spelling.Fold(name) == spelling.Fold(word) })
	if i < 0 || slices.Contains(names, word) {
		return word
	}
	return names[i]
}

func respelt(words []string, respell func(string) string) []string {
	words = slices.Clone(words)
	for i, word := range words {
		if word != record.Unknown {
			words[i] = respell(word)
		}
	}
	return words
}

func (j *judge) fieldIndex(verb int, name string) int {
	return slices.IndexFunc(j.model.Verbs[verb].Fields, func(f spec.Field) bool { return spelling.Fold(f.ID) == spelling.Fold(name) })
}

// standardMove names a move's fields and puts them in order. Without the answer
// that it gave, a field by position is named only if all are there.
func (j *judge) standardMove(move record.Move, answer *choice.Answer) record.Move {
	index := j.model.VerbNames.Find(move.Verb)
	if index == table.None {
		return record.Move{Verb: spelt(move.Verb, engine.Resign), Fields: move.Fields}
	}
	verb, left := j.model.Verbs[index], slices.Clone(move.Fields)
	standard := record.Move{Verb: verb.ID}
	for i, declared := range verb.Fields {
		var value table.Value
		if answer != nil && i < len(answer.Values) {
			value = answer.Values[i]
		}
		at := slices.IndexFunc(left, func(f record.Field) bool { return j.fieldIndex(index, f.Name) == i })
		if at < 0 && (value.Type != table.Nil || len(move.Fields) == len(verb.Fields)) {
			at = slices.IndexFunc(left, func(f record.Field) bool { return f.Name == "" })
		}
		if at >= 0 {
			words := respelt(left[at].Values, func(word string) string { return j.standardWord(word, value) })
			standard.Fields, left = append(standard.Fields, record.Field{Name: declared.ID, Values: words}), slices.Delete(left, at, at+1)
		}
	}
	if len(left) > 0 {
		standard.Fields = move.Fields
	}
	return standard
}

// standardWord respells one word of a field whose value is given, or is Nil.
func (j *judge) standardWord(word string, value table.Value) string {
	m := j.model
	items := append(slices.Clip(value.Items()), value)
	for _, item := range items {
		if item.Type != table.PieceRef && item.Type != table.List && item.Type != table.Nil && spelling.Fold(m.Notation(item)) == spelling.Fold(word) {
			return m.Notation(item)
		}
	}
	if _, byPlace := m.PieceAt(table.Reading(m.Layout, m.Initial), word); byPlace {
		return j.standardPath(word)
	}
	// Where nothing shows that it names a piece, a number stays one.
	_, notNumber := strconv.Atoi(word)
	isPiece := slices.ContainsFunc(items, func(v table.Value) bool { return v.Type == table.PieceRef || v.Type == table.ID })
	if kind := m.KindNames.Find(word); kind != table.None && (isPiece || value.Type == table.Nil && notNumber != nil && m.SeatNames.Find(word) == table.None) {
		return m.Kinds[kind].ID
	}
	return word
}

func (j *judge) standardPath(path string) string {
	if known := spelt(path, j.model.Paths()...); known != path {
		return known
	}
	if dot := strings.LastIndexByte(path, '.'); dot >= 0 && !slices.Contains(j.model.Paths(), path) {
		return j.standardPath(path[:dot]) + "." + spelling.Fold(path[dot+1:])
	}
	return path
}

func (j *judge) standardPaths(assignments []record.Assignment) []record.Assignment {
	assignments = slices.Clone(assignments)
	for i, assignment := range assignments {
		assignments[i].Path = j.standardPath(assignment.Path)
		if path, _ := j.path(assignment, false); path.Variable == nil && !path.count && path.field == "" {
			assignments[i].Values = respelt(assignment.Values, func(word string) string {
				if item := j.listItem(word); item.kind >= 0 {
					return j.model.Path(item.owner, j.model.Kinds[item.kind].ID)
				}
				return word
			})
		}
	}
	return assignments
}

func (j *judge) standardOutcomes(assignments []record.Assignment) []record.Assignment {
	m := j.model
	assignments = slices.Clone(assignments)
	for i, assignment := range assignments {
		source := m.SourceNames.Find(assignment.Path)
		assignments[i].Path, assignments[i].List = m.Layout.Sources[source].Name, true
		assignments[i].Values = respelt(assignment.Values, func(word string) string {
			if outcome := m.ParseOutcome(source, word); outcome != table.None {
				return m.OutcomeName(source, outcome)
			}
			return word
		})
	}
	return assignments
}
