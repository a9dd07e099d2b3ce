package runtime_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const alice = "@alice:example.org"

func named(t *testing.T, rules *runtime.Rules, names map[string]string) *runtime.Rules {
	rules, err := rules.WithDisplayNames(names)
	require.NoError(t, err)
	return rules
}

func allThatIsSaid(t *testing.T, game *runtime.Game) (words []string, data string) {
	view := game.View(runtime.Referee)
	events, _ := game.Events(runtime.Referee, 0)
	words = view.Text()
	for _, event := range events {
		if !event.Detail {
			words = append(words, event.Text)
		}
	}
	for i := range view.Players {
		view.Players[i].DisplayName = ""
	}
	encoded, err := json.Marshal([]any{view, events})
	require.NoError(t, err)
	var tree any
	require.NoError(t, json.Unmarshal(encoded, &tree))
	dropTexts(tree)
	return words, string(must(json.Marshal(tree)))
}

func dropTexts(tree any) {
	switch tree := tree.(type) {
	case []any:
		for _, item := range tree {
			dropTexts(item)
		}
	case map[string]any:
		delete(tree, "text")
		for _, item := range tree {
			dropTexts(item)
		}
	}
}

func TestDisplayNamesChangeAllWordsAndNoData(t *testing.T) {
	for _, id := range testenv.Some(sampledLibrary.Games()) {
		for _, language := range []string{"", "de"} {
			players := []string{"zz1", "zz2", "zz3", "zz4", "zz5"}[:max(2, loadSampled(t, runtime.Setup{Game: id}).Describe().MinPlayers)]
			plain, err := sampledLibrary.WithLanguage(language).Load(runtime.Setup{Game: id, Players: players})
			require.NoError(t, err)
			names := map[string]string{}
			for _, player := range players {
				names[player] = "{Guest} " + player[2:]
			}
			play := func(rules *runtime.Rules) ([]string, string) {
				bots := []runtime.Policy{}
				for range players {
					bots = append(bots, runtime.Random(rand.New(rand.NewPCG(1, 2))))
				}
				return allThatIsSaid(t, must(rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Lineup{Policies: bots, MaxMoves: 60})))
			}
			words, data := play(named(t, plain, names))
			plainWords, plainData := play(plain)
			assert.Equal(t, plainData, data, id)
			assert.NotContains(t, strings.Join(words, "\n"), "zz", id)
			assert.Contains(t, strings.Join(words, "\n"), "{Guest} 1", id)
			assert.NotContains(t, strings.Join(plainWords, "\n"), "Guest", id)
		}
	}
}

func TestADisplayNameIsSavedAndCanBeChanged(t *testing.T) {
	plain := hostedRules(t, runtime.Setup{Game: "shazamm"})
	game := must(named(t, plain, map[string]string{"red": alice}).Start(runtime.Config{}))
	mustPlay(t, game, "red", "play bid=4")
	refusal := refusalOf(t, try(game, "red", "play bid=4"))
	assert.Equal(t, alice+" has already answered; the game waits for green", refusal.Why)
	assert.Equal(t, "red", refusal.Args["player"].ID)

	saved := must(game.Save())
	assert.Contains(t, string(saved), `display-names: {red: "@alice:example.org"}`)
	restored := must(restoreText(t, plain, saved, runtime.RestoreOptions{}))
	assert.Equal(t, runtime.Player{Name: "red", DisplayName: alice, Ready: true}, restored.View("green").Players[0])

	others := named(t, plain, map[string]string{"Green": "Bo"})
	for _, game := range []*runtime.Game{must(restoreText(t, others, saved, runtime.RestoreOptions{})), must(game.In(others))} {
		mustPlay(t, game, "red", "resign")
		assert.Equal(t, "Bo wins: red resigned", game.Result().Text)
		assert.Equal(t, []string{"green"}, game.Result().Winners)
	}
}

func TestABadDisplayNameIsRefused(t *testing.T) {
	rules := hostedRules(t, runtime.Setup{Game: "shazamm"})
	for want, names := range map[string]map[string]string{
		`did you mean "red"?`: {"rad": "Ann"},
		"is empty":            {"red": " "},
		"control character":   {"red": "Ann\x1b[2J"},
		"longer than 255":     {"red": strings.Repeat("n", 256)},
	} {
		_, err := rules.WithDisplayNames(names)
		require.ErrorAs(t, err, new(*runtime.SetupError))
		assert.ErrorContains(t, err, want)
	}
	_, err := grimoire.ParseRecord("a.yaml", []byte("game: shazamm\ndisplay-names:\n  red: \"a\\nb\""))
	assert.ErrorContains(t, err, "a.yaml:3: the display name")
	_, err = grimoire.ParseRecord("a.yaml", []byte("game: shazamm\ndisplay-names:\n  red: A\n  Red: B"))
	assert.ErrorContains(t, err, "a.yaml:4: red has a display name already")
}
