package feature_test

import (
	"math/rand/v2"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/feature"
)

// named gives all that a viewer knows of a position, by the features' names.
func named(t *testing.T, game *engine.Game, viewer int) map[string]float64 {
	space, all := feature.New(game.Rules().Model()), map[string]float64{}
	add := func(prefix string, names *feature.Names, values *feature.Values) {
		for _, count := range values.Counts {
			all[prefix+names.Regions[count.Region]+" "+space.Model.Kinds[count.Kind].ID] += float64(count.N)
		}
		for _, number := range values.Numbers {
			all[prefix+names.Numbers[number.Index].Name] += float64(number.Value)
		}
	}
	require.NoError(t, game.Inspect(t.Context(), func(p *engine.Prompt) {
		reader := space.NewReader()
		reader.Look(p, viewer)
		add("", &space.Shared, reader.ReadShared())
		for seat, player := range space.Model.Spec.Players {
			add(player+": ", &space.Own, reader.ReadOwn(seat))
		}
	}))
	return all
}

func TestAnUnseenPieceCountsAsWhatItMayBe(t *testing.T) {
	rules, err := grimoire.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(`players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
tracks: {PLAYER.gold: {start: 3, seen-by: owner}}
fields: {active: player}
verbs: {pass: }
components: {cards: {into: deck, list: [{id: low, copies: 3}, high, mine]}}`)},
		"scripts/toy/main.lua": {Data: []byte(`function steps.setup()
  game.active = players[2]
  game.deck:deal(players[1].hand)
  game.deck:deal(players[2].hand, 2)
  ask(players[1], offer.pass())
  return result()
end`)},
	}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	rec, err := grimoire.ParseRecord("r.yaml", []byte("game: toy\nmoves:\n  - chance: {deck: [mine, low, low]}"))
	require.NoError(t, err)
	game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{})
	require.NoError(t, err)
	assert.InDeltaMapValues(t, map[string]float64{
		"deck low": 1.5, "deck high": 0.5,
		"red: all mine": 1, "red: PLAYER.hand mine": 1, "red: PLAYER.gold": 3, "red: asked": 1, "red: seat 1": 1,
		"green: all low": 1.5, "green: all high": 0.5, "green: PLAYER.hand low": 1.5, "green: PLAYER.hand high": 0.5,
		"green: active": 1, "green: seat 2": 1,
	}, named(t, bridge.Game(game), 0), 1e-6)
}

// A sample deals anew all that a seat does not know, so a feature that differs in one is a leak.
func TestFeaturesHoldOnlyWhatTheSeatKnows(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range library.Games() {
		t.Run(id, func(t *testing.T) {
			rules, err := library.Load(runtime.Setup{Game: id})
			require.NoError(t, err)
			rng := rand.New(rand.NewPCG(1, 2))
			game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
			require.NoError(t, err)
			var lineup runtime.Lineup
			for range rules.Players() {
				lineup.Policies = append(lineup.Policies, runtime.Random(rng))
			}
			for game.Result() == nil && game.Moves() < 120 {
				truth := bridge.Game(game)
				seat := truth.Waiting().First()
				sample, _, err := truth.Sample(t.Context(), seat, 1, rng)
				require.NoError(t, err)
				require.InDeltaMapValues(t, named(t, truth, seat), named(t, sample, seat), 1e-4, "after move %d", game.Moves())
				for lineup.MaxMoves = game.Moves() + 3; game.Result() == nil && (game.Moves() < lineup.MaxMoves || bridge.Game(game).Ready() != 0); {
					lineup.MaxMoves = max(lineup.MaxMoves, game.Moves()+1)
					require.NoError(t, game.Play(t.Context(), lineup))
				}
			}
		})
	}
}
