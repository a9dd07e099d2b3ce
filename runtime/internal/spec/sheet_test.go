package spec

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/grimoire-engine/grimoire/internal/limits"
)

const (
	sheetPath = "content/duel/cards.csv"
	sheetGame = "players: 2\nzones: {deck: pile, PLAYER.hand: hand}\ncomponents: {cards: {file: cards.csv}}"
)

func loadSheet(text string) (*Game, error) {
	return NewLibrary(limits.Limits{}, Layer{FS: files{gamePath: sheetGame, sheetPath: text, "scripts/duel/main.lua": ""}.fs()}).Load(Request{Game: "duel"})
}

// plain strips a value of its positions and its order.
func plain(value Data) any {
	switch value := value.(type) {
	case Map:
		pairs := map[string]any{}
		for _, pair := range value {
			pairs[pair.Key] = plain(pair.Value)
		}
		return pairs
	case []any:
		items := []any{}
		for _, item := range value {
			items = append(items, plain(item))
		}
		return items
	}
	return value
}

func plainKinds(list List) (kinds [][]any) {
	for _, k := range list.Kinds {
		kinds = append(kinds, []any{k.ID, k.Name, k.Text, k.Origin, k.Copies, k.Into, k.Tags, plain(k.Keys), k.Look})
	}
	return kinds
}

func TestSheetsAsSpreadsheetsSaveThem(t *testing.T) {
	const commas = "id,name,copies,hit points,quick\nowl,\"Käuzchen, groß\",2,1.5,TRUE\n"
	latin, err := charmap.Windows1252.NewEncoder().String(commas)
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(commas)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"commas": commas, "BOM": "\ufeff" + commas, "Windows-1252": latin, "UTF-16": wide,
		"CRLF":       strings.ReplaceAll(commas, "\n", "\r\n"),
		"title":      "My 5\" cards, all\n,,,\n" + commas + ",,,,\n\n",
		"sep line":   "sep=,\n" + commas,
		"semicolons": "Karten;;;;;;\n;ID;Name;Copies;;Hit Points;Quick\n;Owl;Käuzchen, groß;2,00;;1,5;WAHR\n",
		"tabs":       "id\tname\tcopies\thit points\tquick\nowl\tKäuzchen, groß\t2\t1,5\tyes",
		"spaces":     "id, name, copies, hit points, quick\nowl , \"Käuzchen, groß\", 2, 1.5, true\n",
	} {
		g, err := loadSheet(text)
		require.NoError(t, err, name)
		want := []any{"owl", "Käuzchen, groß", "", "", 2, []string(nil), []string(nil), map[string]any{"hit-points": 1.5, "quick": true}, Look{}}
		assert.Equal(t, [][]any{want}, plainKinds(g.Components[0]), name)
	}
}

func TestFaultsInSheets(t *testing.T) {
	for text, want := range map[string]string{
		"name,copies\nowl,1":                      `:1: no row has a cell "id"`,
		"title\nid,cost,Cost\n":                   `:2: two columns are called "cost"`,
		"id,text\na,\"two\nlines\"\nb,one, two\n": `:4: "two" is in column C, which has no header`,
		"id,text\na,\"open\nb,c\n":                `:2: a quote is out of place`,
		"sep=;\nid;cost\na;1.000":                 `:3: cost is 1.000, which could be read in two ways`,
		"id,cost\na,\"1,000\"":                    `:2: cost is 1,000, which could be read in two ways`,
		"id,copies\na,1\n,1":                      `:3: this row has no id`,
		"id,copies\n\na,many":                     `:3: copies names "many"`,
		"id,cost\na,$2":                           `:2: cost is $2; format the cell as a plain number`,
		"id,copies\na,2\nb,3\nTotal,5":            `:4: this row looks like a total`,
		"id,cost\na,#REF!":                        `:2: cost is #REF!`,
		"id,cost\na,[1":                           `:2: "[1" is not YAML`,
		"id,into\na,dekc":                         `:2: unknown zone "dekc"; did you mean "deck"?`,
		"id,a,a.b\nx,1,2":                         `:2: this row has both a and a.b`,
		"id,a,a.b\nx,{b: 1},2":                    `:2: this row gives a.b twice`,
		"id\nx" + strings.Repeat(",", 2<<20):      `:2: this row takes more than its share of the sheet: over the file-size limit`,
		"id\na\nA":                                `:3: "a" is here twice`,
		"id\nFire Ball":                           `:2: "fire ball" cannot be an id: use a to z, digits and hyphens, such as "fire-ball"`,
	} {
		_, err := loadSheet(text)
		assert.ErrorContains(t, err, sheetPath+want)
	}
}

func TestColumnsNest(t *testing.T) {
	g, err := loadSheet("id,Look.Color,look,also.effect,also.cost.gold,No.\nowl,red,{icon: 🦉},draw,2,7\nbat,,,,,\n")
	require.NoError(t, err)
	owl, bat := g.Components[0].Kinds[0], g.Components[0].Kinds[1]
	assert.Equal(t, []string{"red", "🦉"}, []string{owl.Look.Color, owl.Look.Icon})
	assert.Equal(t, map[string]any{"also": map[string]any{"effect": "draw", "cost": map[string]any{"gold": 2.0}}, "no.": 7.0}, plain(owl.Keys))
	assert.Empty(t, bat.Keys)
}

func TestAKeyThatAGameReadsWithItsDotStaysWhole(t *testing.T) {
	g, err := NewLibrary(limits.Limits{}, Layer{FS: files{gamePath: strings.Replace(sheetGame, ".csv", ".csv, keys: [a.b]", 1),
		sheetPath: "id,a.b,hit points.max\nowl,1,2", "scripts/duel/main.lua": "", "scripts/duel/cards.lua": "return card['hit_points.max']"}.fs()}).Load(Request{Game: "duel"})
	require.NoError(t, err)
	assert.Equal(t, map[string]any{"a.b": 1.0, "hit-points.max": 2.0}, plain(g.Components[0].Kinds[0].Keys))
}

func TestIconsThatHaveBecomeQuestionMarksAreNoticed(t *testing.T) {
	for text, warns := range map[string]bool{
		"id,look.icon\na,x\nb,??": true, "id,look.icon,name\na,x\nb,?,K\xe4uzchen": true, "id,look\na,\nb,{icon: '?'}": true,
		"id,look.icon\na,🦉\nb,?": false, "\ufeffid,look.icon\na,x\nb,?": false, "id,text\na,x\nb,Why??": false,
	} {
		g, err := loadSheet(text)
		require.NoError(t, err)
		if warning := g.Files[1].Warning; assert.Equal(t, warns, warning != nil, text) && warns {
			assert.Contains(t, warning.Error(), sheetPath+":3: the icon of b is ?")
		}
	}
}

func assertRoundTrip(t *testing.T, list List) string {
	written := string(WriteCSV(list))
	g, err := loadSheet(written)
	require.NoError(t, err, written)
	assert.Equal(t, plainKinds(list), plainKinds(g.Components[0]), written)

	rows, err := csv.NewReader(strings.NewReader(written)).ReadAll()
	require.NoError(t, err)
	for _, cells := range rows {
		for _, cell := range cells {
			if !decimal.MatchString(cell) {
				assert.NotRegexp(t, `^[-=+@\t\r]`, cell)
			}
		}
	}
	return written
}

func TestWrittenSheetsReadBackTheSame(t *testing.T) {
	list := loadText(t, `
zones: {deck: pile, PLAYER.hand: hand}
components:
  cards:
    defaults: {origin: house}
    list:
      - {id: a, name: "=1+1", text: "+{amount} attack,\nthen \"stop\"", amount: -2, copies: players + 1, into: [deck, PLAYER.hand]}
      - {id: 7, name: "'Tis", code: "007", word: "no", flag: no, empty: "", sum: "@SUM(A1)", quote: "'=x", into: []}
      - {id: c, cost: {by-players: {2: 1.125}}, needs: [a, "b, c", {d: "1"}], tags: [x, "y, z"], look: {color: "#ff0000"}, "=key": " padded"}
`, Request{}).Components[0]
	written := assertRoundTrip(t, list)
	assert.Contains(t, written, "'+{amount} attack")
	assert.Contains(t, written, "players + 1")
	assert.Contains(t, written, "{by-players: {2: 1.125}}")
}
