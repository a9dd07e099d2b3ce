package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

// A bundle is refused, or gives rules that pack to a bundle of the same rules.
func FuzzBundle(f *testing.F) {
	f.Add(must(sampledLibrary.Load(runtime.Setup{Game: "tic-tac-toe"})).Bundle())
	f.Add([]byte(`{"format": 1, "setup": {"game": "t", "variants": ["v.yaml"], "options": {"n": "2"}, "patches": {"players": "2"}},
		"folders": [{"content/t/game.yaml": {"text": "players: 2\noptions: {n: {default: 1}}"},
		"scripts/t/main.lua": {"text": "function steps.setup() return result() end"}}], "dir": {"v.yaml": {"bytes": "Z2FtZTogdA=="}}}`))
	limits := runtime.Limits{Instructions: 100_000, Pieces: 1000}
	f.Fuzz(func(t *testing.T, data []byte) {
		rules, err := runtime.LoadBundle(data, limits)
		if err != nil {
			require.NotErrorAs(t, err, new(*runtime.InternalError))
			return
		}
		again, err := runtime.LoadBundle(rules.Bundle(), limits)
		require.NoError(t, err)
		require.Equal(t, rules.Fingerprint(), again.Fingerprint())
	})
}
