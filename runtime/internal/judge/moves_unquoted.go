package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Names without quotes are looked for up to so many words, in moves of so many.
const (
	longestName  = 5
	mostRejoined = 50
)

// rejoined reads a move as if each name with spaces in it had been quoted. It
// reports false if there is none.
func (j *judge) rejoined(move record.Move) (record.Move, bool) {
	fields := move.Fields
	for i := 0; i+1 < len(fields); {
		name, words := j.nameAcross(fields[i:])
		if words == 1 {
			i++
			continue
		}
		first, last := fields[i], fields[i+words-1]
		first.Values = slices.Concat(first.Values[:len(first.Values)-1], []string{name}, last.Values[1:])
		fields = slices.Concat(fields[:i], []record.Field{first}, fields[i+words:])
	}
	return record.Move{Verb: move.Verb, Fields: fields}, len(fields) < len(move.Fields)
}

// nameAcross finds the longest name that starts with a field's last value and
// goes on in the fields after it. With none, words is 1.
func (j *judge) nameAcross(fields []record.Field) (name string, words int) {
	if len(fields[0].Values) == 0 {
		return "", 1
	}
	text, words := fields[0].Values[len(fields[0].Values)-1], 1
	for i, field := range fields[1:min(len(fields), longestName)] {
		if field.Name != "" || len(field.Values) == 0 {
			break
		}
		text += " " + field.Values[0]
		if j.model.KindNames.Find(text) != table.None || j.model.SeatNames.Find(text) != table.None {
			name, words = text, i+2
		}
		if len(field.Values) > 1 {
			break
		}
	}
	return name, words
}
