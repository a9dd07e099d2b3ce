package runtime_test

import (
	"encoding/json"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

// toyLibrary holds one game, "toy", beside the built-in ones.
func toyLibrary(yaml, lua string) *runtime.Library {
	return grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(yaml)},
		"scripts/toy/main.lua":  {Data: []byte(lua)},
	})
}

func startToy(t *testing.T, yaml, lua string) *runtime.Game {
	t.Helper()
	return startIn(t, toyLibrary(yaml, lua), runtime.Setup{Game: "toy"}, runtime.Config{})
}

func startIn(t testing.TB, library *runtime.Library, setup runtime.Setup, config runtime.Config) *runtime.Game {
	t.Helper()
	rules, err := library.Load(setup)
	require.NoError(t, err)
	game, err := rules.Start(config)
	require.NoError(t, err)
	return game
}

func try(game *runtime.Game, player, text string) error {
	move, err := runtime.ParseMove(text)
	if err != nil {
		return err
	}
	return game.Apply(player, move)
}

func mustPlay(t testing.TB, game *runtime.Game, player, text string) {
	t.Helper()
	require.NoError(t, try(game, player, text))
}

func refusalOf(t *testing.T, err error) *runtime.Refusal {
	t.Helper()
	var refusal *runtime.Refusal
	require.ErrorAs(t, err, &refusal)
	return refusal
}

// allToldTo is everything that a viewer can get from a game, as one text.
func allToldTo(t require.TestingT, game *runtime.Game, viewer string) string {
	events, cursor := game.Events(viewer, 0)
	question, _ := game.Question(viewer)
	rec, err := game.Record(viewer)
	require.NoError(t, err)
	text, err := json.MarshalIndent([]any{game.View(viewer), events, cursor, question, game.Asked(), string(rec.Marshal())}, "", " ")
	require.NoError(t, err)
	return string(text)
}

// scriptedChance gives each source's outcomes from a list, and then leaves it to the seed.
type scriptedChance map[string][]string

func (c scriptedChance) Draw(draw runtime.Draw) (string, error) {
	if outcomes := c[draw.Source]; draw.Index < len(outcomes) {
		return outcomes[draw.Index], nil
	}
	return "", nil
}
