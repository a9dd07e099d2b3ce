package runtime_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

const stallYAML = `
players: 1
options:
  motto: {type: text, default: "Buy, buy!", max: 30}
  prices: {type: numbers, default: [2, 2, players + 4], min: 1, each: {min: -5, max: 50}}
  ids: [1, 2]
tracks: {total: {}, shelf: {start: prices}}
fields: {sign: id}
verbs: {pass: {}}
`

const stallLua = `
function steps.setup()
  assert(options.ids[1] == "1")
  for _, price in ipairs(options.prices) do game.total = game.total + price + (type(price) == "number" and 0 or 1000) end
  game.sign = "<" .. options.motto .. ">"
  ask(players[1], offer.pass())
  return result(nil)
end`

func TestOptionsOfTextAndNumbersSurviveASave(t *testing.T) {
	library := toyLibrary(stallYAML, stallLua)
	for _, c := range []struct {
		options            map[string]string
		sign, total, shelf string
	}{
		{nil, "<Buy, buy!>", "9", "3"},
		{map[string]string{"motto": `a: "b", [c] #ü`, "prices": "[-5, 50]"}, `<a: "b", [c] #ü>`, "45", "2"},
		{map[string]string{"motto": "", "prices": "7"}, "<>", "7", "1"},
		{map[string]string{"motto": "null"}, "<null>", "9", "3"},
		{map[string]string{"motto": "007"}, "<007>", "9", "3"},
	} {
		game := startIn(t, library, runtime.Setup{Game: "toy", Options: c.options}, runtime.Config{})
		rec, err := game.Record(runtime.Referee)
		require.NoError(t, err)
		restored, err := grimoire.Restore(t.Context(), game.Rules(), rec.Marshal(), runtime.RestoreOptions{})
		require.NoError(t, err)
		rec, err = restored.Record(runtime.Referee)
		require.NoError(t, err)
		rules, err := library.LoadFor(rec, nil)
		require.NoError(t, err)
		again, err := rules.Start(runtime.Config{})
		require.NoError(t, err)
		for _, view := range []*runtime.View{game.View("red"), restored.View("red"), again.View("red")} {
			assert.Equal(t, []string{c.sign, c.total, c.shelf}, []string{view.Value("sign").Text, view.Value("total").Text, view.Value("shelf").Text})
		}
	}
}

func TestOptionsOfTextAndNumbersInVariantsAndNotes(t *testing.T) {
	library := grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml":          {Data: []byte(stallYAML)},
		"content/toy/variants/dear.yaml": {Data: []byte("game: toy\noptions: {motto: 12, prices: [10, 20]}")},
		"scripts/toy/main.lua":           {Data: []byte(stallLua)},
	})
	rules, err := library.Load(runtime.Setup{Game: "toy", Variants: []string{"dear"}})
	require.NoError(t, err)
	options := rules.Describe().Options
	assert.Equal(t, []string{"text", "12", "numbers", "10,20"}, []string{options[0].Type, options[0].Value, options[1].Type, options[1].Value})

	notes := []byte("Game: toy\nMotto: Salt, and pepper\nPrices: 3, -4\n\nred: pass\n")
	var values [][]string
	for rec, err := range (&validate.Validator{Library: library}).Read(t.Context(), "notes.txt", notes, nil) {
		require.NoError(t, err)
		for _, option := range rec.Options {
			values = append(values, option.Values)
		}
	}
	assert.Equal(t, [][]string{{"Salt, and pepper"}, {"3", "-4"}}, values)
}

func TestOptionsOfTextAndNumbersAreChecked(t *testing.T) {
	for setting, want := range map[[2]string]string{
		{"prices", "1,x"}:    `must list whole numbers from -5 to 50, with commas between them, not "x"`,
		{"prices", "1,51"}:   `from -5 to 50, with commas between them, not "51"`,
		{"prices", ""}:       "must list 1 to",
		{"motto", "a\x1b[m"}: "must be one line of plain text",
		{"motto", "0123456789012345678901234567890"}: "must have 0 to 30 characters, not 31",
	} {
		_, err := toyLibrary(stallYAML, stallLua).Load(runtime.Setup{Game: "toy", Options: map[string]string{setting[0]: setting[1]}})
		assert.ErrorContains(t, err, want)
	}
	for _, words := range []string{"Hello there", "hello", `"¡Hola!"`} {
		_, err := toyLibrary("players: 1\noptions: {motto: "+words+"}", stallLua).Load(runtime.Setup{Game: "toy"})
		assert.ErrorContains(t, err, "for words, write {type: text, default: ")
	}
}
