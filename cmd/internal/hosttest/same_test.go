package hosttest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func jsonOf(t testing.TB, value any) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func TestSharedRecordsGetTheSameVerdicts(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "records"), "*", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	validator := &grimoire.Validator{Library: grimoire.NewLibrary()}
	eachRemote(t, func(t *testing.T, r remote) {
		for _, path := range paths {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			var want []grimoire.Report
			for report := range validator.File(t.Context(), path, data, nil) {
				assert.Equal(t, !strings.HasSuffix(path, ".bad.yaml"), report.Verdict == grimoire.Valid, path)
				want = append(want, report)
			}
			got := call[json.RawMessage](t, r, "library.validate", params{"record": string(data), "name": path})
			assert.JSONEq(t, jsonOf(t, want), string(got), path)
		}
		t.Logf("%d files", len(paths))
	})
}

// playedInGo lets bots play, with the seeds that game.play gives them.
func playedInGo(t testing.TB, id string, seed uint64, bots ...string) *grimoire.Game {
	rules, err := grimoire.NewLibrary().Load(grimoire.Setup{Game: id})
	require.NoError(t, err)
	var lineup grimoire.Lineup
	for seat, name := range bots {
		bot, err := grimoire.NewBot(name, grimoire.SeedOf(seed).Derive(uint64(seat)))
		require.NoError(t, err)
		lineup.Policies = append(lineup.Policies, bot)
	}
	game, err := rules.Start(grimoire.Config{Seed: grimoire.SeedOf(seed)})
	require.NoError(t, err)
	require.NoError(t, game.Play(t.Context(), lineup))
	return game
}

func TestASeedGivesTheSameGame(t *testing.T) {
	eachRemote(t, func(t *testing.T, r remote) {
		for _, id := range grimoire.NewLibrary().Games() {
			var bots []string
			for range call[struct{ Players []string }](t, r, "rules.load", params{"game": id}).Players {
				bots = append(bots, "random")
			}
			for seed := range 3 {
				if seed == 2 && id == "shazamm" {
					bots[0] = "mcts:10"
				}
				want, game := playedInGo(t, id, uint64(seed), bots...), r.start(t, id, seed)
				state := call[struct{ Result *grimoire.Result }](t, r, "game.play", params{"game": game, "bots": bots, "seed": seed})
				require.NotNil(t, state.Result)
				saved, err := want.Save()
				require.NoError(t, err)
				assert.Equal(t, string(saved), call[string](t, r, "game.save", params{"game": game}))
				events, cursor := want.Events("red", 0)
				told := call[json.RawMessage](t, r, "game.events", params{"game": game, "viewer": "red"})
				assert.JSONEq(t, jsonOf(t, params{"events": events, "cursor": cursor}), string(told))
			}
		}
	})
}
