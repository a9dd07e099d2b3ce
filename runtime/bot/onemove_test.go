package bot

import (
	"math/rand/v2"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

// A sample costs 2 playouts, or 10 if the die gives the player a second question.
func TestComparingMovesKeepsToThePlayouts(t *testing.T) {
	rules, err := runtime.NewLibrary(fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte("players: 2\ndice: {die: 3}\nverbs: {stop: , try: , bid: {fields: [n]}}")},
		"scripts/toy/main.lua": {Data: []byte(`function steps.setup()
  if ask(players[1], offer.stop(), offer.try()) == "try" and roll("die") == 1 then ask(players[1], offer.bid(number(1, 8))) end
  return result()
end`)},
	}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	settings, err := parse("mcts:10:score=a")
	require.NoError(t, err)
	scores := &Scores{Read: func(string) ([]byte, error) {
		return []byte(`{"kind": "grimoire-score", "format": 1, "game": "toy", "depth": 1}`), nil
	}}
	for seed := range uint64(20) {
		s := &search{settings: settings}
		b := &thinker{recall: 1, rng: rand.New(rand.NewPCG(seed, 1)), decide: s.decide, scores: scores, scoreFile: "a"}
		_, err := b.Choose(t.Context(), game.Seat("red"))
		require.NoError(t, err)
		assert.Equal(t, 10, s.done, "seed %d", seed)
	}
}
