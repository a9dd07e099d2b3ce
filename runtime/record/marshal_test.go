package record

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestStandardFormIsKept(t *testing.T) {
	assert.Equal(t, standard, string(parseOne(t, standard).Marshal()))
}

const commented = `# c1

# c2
---
# c3
players: # c4
  # c5
  - red # c6
  - green # c7
  # c8

game: x
variants: [] # c9
moves:
  - # c10
  - expect: # c11
      # c12
      a: [1, # c13
        2] # c14
      b: [ # c24
        ]
  # c15

  # c16
  - red: pass # c17
    # c18
  - # c19
    green: pass
  - # c20
# c21

# c22
---
# c23
`

func TestEveryCommentIsKept(t *testing.T) {
	marks := regexp.MustCompile(`# c\d+`)
	once := string(parseOne(t, commented).Marshal())
	assert.Contains(t, once, "  # c16\n  - red: pass # c17\n")
	assert.ElementsMatch(t, marks.FindAllString(commented, -1), marks.FindAllString(once, -1), once)
	assert.Equal(t, once, string(parseOne(t, once).Marshal()))
}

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

func drawAssignments(t *rapid.T) (all []Assignment) {
	for _, path := range drawKeys(t) {
		values := few(t, anyText)
		all = append(all, Assignment{Path: path, Values: values, List: len(values) > 1 || rapid.Bool().Draw(t, "list")})
	}
	return all
}

func drawMove(t *rapid.T) Move {
	return Move{someText.Draw(t, "verb"), few(t, rapid.Custom(func(t *rapid.T) Field {
		return Field{anyText.Draw(t, "name"), few(t, anyText)}
	}))}
}

func drawMeta(t *rapid.T) *Meta {
	meta := &Meta{Shape: Mapping}
	for _, key := range drawKeys(t) {
		meta.Items = append(meta.Items, Meta{Key: key, Text: anyText.Draw(t, "text")})
	}
	return meta
}

func TestAnyRecordRoundTrips(t *testing.T) {
	players := rapid.SliceOfN(someText, 1, 2).Filter(func(names []string) bool { return CheckPlayers(names) == nil })
	rapid.Check(t, func(t *rapid.T) {
		comments := Comments{anyText.Draw(t, "above"), anyText.Draw(t, "beside"), anyText.Draw(t, "below")}
		r := &Record{
			Game: someText.Draw(t, "game"), Variants: few(t, anyText), Options: drawAssignments(t), Players: players.Draw(t, "players"),
			Seed: rapid.StringMatching(`|-?[0-9]{1,20}|[0-9a-f]{64}`).Draw(t, "seed"), Fingerprint: anyText.Draw(t, "rules"),
			Start: &Start{At: drawMove(t), Set: drawAssignments(t)}, Meta: drawMeta(t), Comments: map[string]Comments{"moves": comments},
		}
		player := rapid.SampledFrom(r.Players)
		r.Result = &Result{Winners: few(t, player)}
		r.Entries = few(t, rapid.Custom(func(t *rapid.T) Entry {
			e := Entry{Kind: Kind(rapid.IntRange(0, int(Told)).Draw(t, "kind")), Meta: drawMeta(t), Comments: &comments}
			switch e.Kind {
			case Refuse:
				e.Rule = anyText.Draw(t, "rule")
				fallthrough
			case Play, Told:
				e.Player, e.Move = player.Draw(t, "player"), drawMove(t)
			default:
				e.Assignments = drawAssignments(t)
			}
			return e
		}))
		again := parseOne(t, string(r.Marshal()))
		require.Equal(t, content(r), content(again))
	})
}

func TestAListInTheHeadersMetaKeepsItsLines(t *testing.T) {
	for _, meta := range []string{
		"meta: {bots: [human], remarks: [{move: 1, text: a}, {text: b}]}\n",
		"meta: # notes\n  bots: [human]\n  remarks:\n    - {move: 1, text: a}\n    - {text: b}\n",
	} {
		text := "format: 1\ngame: x\n" + meta + "moves: []\n"
		r := parseOne(t, text)
		assert.Equal(t, text, string(r.Marshal()))
		assert.Equal(t, "b", r.Meta.Get("remarks").Items[1].Get("text").Text)
	}
}

func TestAnyTextInABlockOfMetaReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		row := Meta{Shape: Mapping, Items: []Meta{{Key: "text", Text: anyText.Draw(t, "text")}}}
		meta := &Meta{Shape: Mapping, Items: []Meta{
			{Key: anyText.Draw(t, "key") + "s", Shape: List, Block: true, Items: []Meta{row}}, {Key: "beside", Text: anyText.Draw(t, "beside")}}}
		read, err := Parse("x", (&Record{Game: "x", Meta: meta}).Marshal())
		require.NoError(t, err)
		read[0].Meta.Items[0].Block = true // unless its key is long
		require.Equal(t, meta, read[0].Meta)
	})
}
