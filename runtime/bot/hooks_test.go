package bot_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// The audit asks for the score before every move, and at the end sets it against the sheet.
const auditLua = `
wrap(steps, "bid", function(bid, ...)
  for _, player in ipairs(players) do assert(hooks.score(player) > -100) end
  return bid(...)
end)
wrap(steps, "result", function(finish)
  for _, player in ipairs(players) do
    assert(hooks.score(player) == player.score, "bots see " .. hooks.score(player) .. ", the sheet " .. player.score)
  end
  return finish()
end)`

func TestNocturnesScoreForBotsEndsAsTheScoreSheet(t *testing.T) {
	audited := grimoire.NewLibrary(fstest.MapFS{
		"content/nocturne/variants/audit.yaml": {Data: []byte("script: audit.lua")},
		"content/nocturne/variants/audit.lua":  {Data: []byte(auditLua)},
	})
	for _, variants := range [][]string{nil, {"abilities"}, {"simplified", "no-concoctions"}} {
		for players := 1; players <= 4; players++ {
			rules, err := audited.Load(runtime.Setup{Game: "nocturne", PlayerCount: players, Variants: append(variants, "audit")})
			require.NoError(t, err)
			for seed := range testenv.Repeats(5) {
				var lineup runtime.Lineup
				for range players {
					lineup.Policies = append(lineup.Policies, named(t, "random", seed))
				}
				game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(uint64(seed))}, lineup)
				require.NoError(t, err, "%d players, %v", players, variants)
				require.NotNil(t, game.Result())
			}
		}
	}
}
