package notes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// mendPunctuation reads a full stop, a typeset minus and "?" in the moves of a record that
// is good YAML. It changes nothing unless the record is illegal at such a move as it stands.
func (f *file) mendPunctuation(rec *record.Record) error {
	if !slices.ContainsFunc(rec.Entries, hasTypedPunctuation) {
		return nil
	}
	asWritten, err := f.try(rec)
	if err != nil || !slices.ContainsFunc(rec.Entries, func(e record.Entry) bool { return e.Line == asWritten.reach && hasTypedPunctuation(e) }) {
		return err
	}
	rules, err := f.Load(rec)
	if err != nil {
		return err
	}
	s := splitter{vocabulary: newVocabulary(rules.Describe()), players: names{}}
	for _, player := range rules.Players() {
		s.players.add(player)
	}
	for i := range rec.Entries {
		e := &rec.Entries[i]
		if !hasTypedPunctuation(*e) {
			continue
		}
		written := e.Move.String()
		e.Move.Verb = plainValue(e.Move.Verb)
		for _, field := range e.Move.Fields {
			for j, value := range field.Values {
				if !s.endsName(token{word, value}) {
					field.Values[j] = plainValue(value)
				}
			}
		}
		if rec.Remarks == nil && e.Move.String() != written {
			rec.Remarks = []string{fmt.Sprintf("line %d was read with %s as %s, and any such punctuation below likewise",
				e.Line, yamlfile.Quote(written), yamlfile.Quote(e.Move.String()))}
		}
	}
	return nil
}

func hasTypedPunctuation(e record.Entry) bool {
	isTyped := func(text string) bool {
		return text != "" && (text[0] >= 0x80 || strings.IndexByte(".!?", text[len(text)-1]) >= 0) && plainValue(text) != text
	}
	return e.Kind == record.Play && (isTyped(e.Move.Verb) ||
		slices.ContainsFunc(e.Move.Fields, func(field record.Field) bool { return slices.ContainsFunc(field.Values, isTyped) }))
}
