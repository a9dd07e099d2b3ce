package validate

import (
	"context"
	"io/fs"
	"iter"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate/internal/notes"
)

// Read yields each record in a file's contents, or an error in its place, as [record.All]
// does. What is no record in YAML it reads as typed notes: plain text, Markdown, a
// spreadsheet or near-YAML. Such a record has Remarks. Variant files that the records
// name are looked for in dir, which may be nil.
func (v *Validator) Read(ctx context.Context, name string, data []byte, dir fs.FS) iter.Seq2[*record.Record, error] {
	reader := &notes.Reader{
		Game: v.Game, Players: v.Players, PlayerCount: v.PlayerCount, Limits: v.Library.Limits(), Titles: v.gameTitles, Translations: v.translations,
		Load: func(rec *record.Record) (*runtime.Rules, error) { return v.Load(rec, dir) },
		LoadBare: func(rec *record.Record) (*runtime.Rules, error) {
			bare := v.amend(rec)
			bare.Options = nil
			return v.loadAmended(bare, rec.Variants, dir)
		},
	}
	return reader.All(ctx, name, data)
}

// gameTitles loads every game once. One that does not load goes by its id.
func (v *Validator) gameTitles() []notes.Title {
	v.findTitles.Do(func() {
		for _, id := range v.Library.Games() {
			title := notes.Title{ID: id, Text: id}
			if rules, err := v.Library.Load(runtime.Setup{Game: id}); err == nil {
				title.Text = rules.Describe().Title
			}
			v.titles = append(v.titles, title)
		}
	})
	return v.titles
}

// translations begins with English, and leaves out one that cannot be read, which check reports.
func (v *Validator) translations(rules *runtime.Rules) (all []*runtime.Rules) {
	for _, code := range append([]string{""}, v.Library.Languages(rules)...) {
		if translated, err := v.Library.WithLanguage(code).Translate(rules); err == nil {
			all = append(all, translated)
		}
	}
	return all
}
