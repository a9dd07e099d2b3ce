package propertytest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/grimoire-engine/grimoire/runtime/record"
)

var anyText = rapid.OneOf(
	rapid.String(),
	rapid.StringOf(rapid.RuneFrom([]rune("ab1 :#,=-?[]{}'\"\\\n“”’«\u00A0\u2028\uFEFF"))),
	rapid.SampledFrom([]string{"no", "null", "~", "010", "12", "1.0", "<<", "---", "_", "2024-05-01", strings.Repeat("long ", 300)}),
)

var someText = anyText.Filter(func(s string) bool { return s != "" })

// few draws a short list, which is nil if it is empty.
func few[T any](t *rapid.T, item *rapid.Generator[T]) []T {
	return append([]T(nil), rapid.SliceOfN(item, 0, 3).Draw(t, "items")...)
}

func drawKeys(t *rapid.T) []string {
	return rapid.SliceOfNDistinct(anyText, 0, 3, rapid.ID).Draw(t, "keys")
}

func drawAssignments(t *rapid.T) (all []record.Assignment) {
	for _, path := range drawKeys(t) {
		values := few(t, anyText)
		all = append(all, record.Assignment{Path: path, Values: values, List: len(values) > 1 || rapid.Bool().Draw(t, "list")})
	}
	return all
}

func drawMove(t *rapid.T) record.Move {
	return record.Move{Verb: someText.Draw(t, "verb"), Fields: few(t, rapid.Custom(func(t *rapid.T) record.Field {
		return record.Field{Name: anyText.Draw(t, "name"), Values: few(t, anyText)}
	}))}
}

func drawMeta(t *rapid.T) *record.Meta {
	meta := &record.Meta{Shape: record.Mapping}
	for _, key := range drawKeys(t) {
		meta.Items = append(meta.Items, record.Meta{Key: key, Text: anyText.Draw(t, "text")})
	}
	return meta
}

// content strips from a record what only says where things stood.
func content(r *record.Record) *record.Record {
	unplace := func(all []record.Assignment) {
		for i := range all {
			all[i].Line = 0
		}
	}
	r.File, r.Line, r.Comments = "", 0, nil
	unplace(r.Options)
	if r.Start != nil {
		r.Start.Line = 0
		unplace(r.Start.Set)
	}
	if r.Result != nil {
		r.Result.Line = 0
	}
	for i := range r.Entries {
		r.Entries[i].Line, r.Entries[i].Comments = 0, nil
		unplace(r.Entries[i].Assignments)
	}
	return r
}

func TestAnyRecordRoundTrips(t *testing.T) {
	players := rapid.SliceOfN(someText, 1, 2).Filter(func(names []string) bool { return record.CheckPlayers(names) == nil })
	rapid.Check(t, func(t *rapid.T) {
		comments := record.Comments{Above: anyText.Draw(t, "above"), Beside: anyText.Draw(t, "beside"), Below: anyText.Draw(t, "below")}
		r := &record.Record{
			Game: someText.Draw(t, "game"), Variants: few(t, anyText), Options: drawAssignments(t), Players: players.Draw(t, "players"),
			Seed: rapid.StringMatching(`|-?[0-9]{1,20}|[0-9a-f]{64}`).Draw(t, "seed"), Fingerprint: anyText.Draw(t, "rules"),
			Start: &record.Start{At: drawMove(t), Set: drawAssignments(t)}, Meta: drawMeta(t), Comments: map[string]record.Comments{"moves": comments},
		}
		player := rapid.SampledFrom(r.Players)
		r.Result = &record.Result{Winners: few(t, player)}
		r.Entries = few(t, rapid.Custom(func(t *rapid.T) record.Entry {
			e := record.Entry{Kind: record.Kind(rapid.IntRange(0, int(record.Told)).Draw(t, "kind")), Meta: drawMeta(t), Comments: &comments}
			switch e.Kind {
			case record.Refuse:
				e.Rule = anyText.Draw(t, "rule")
				fallthrough
			case record.Play, record.Told:
				e.Player, e.Move = player.Draw(t, "player"), drawMove(t)
			default:
				e.Assignments = drawAssignments(t)
			}
			return e
		}))
		text := r.Marshal()
		again, err := record.Parse("r.yaml", text)
		require.NoError(t, err, "%s", text)
		require.Len(t, again, 1, "%s", text)
		require.EqualExportedValues(t, content(r), content(again[0]))
	})
}

func TestAnyTextInABlockOfMetaReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := record.Meta{Shape: record.Mapping, Items: []record.Meta{{Key: "text", Text: anyText.Draw(t, "text")}}}
		meta := &record.Meta{Shape: record.Mapping, Items: []record.Meta{
			{Key: anyText.Draw(t, "key") + "s", Shape: record.List, Block: true, Items: []record.Meta{row}}, {Key: "beside", Text: anyText.Draw(t, "beside")}}}
		read, err := record.Parse("x", (&record.Record{Game: "x", Meta: meta}).Marshal())
		require.NoError(t, err)
		read[0].Meta.Items[0].Block = true // unless its key is long
		require.Equal(t, meta, read[0].Meta)
	})
}
