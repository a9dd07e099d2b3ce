package tables

import (
	"math/rand/v2"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

// In this game a boast shows a card that the player keeps, and wins. So it is what any bot would play.
const spiesYAML = `players: 2
components:
  cards: {numbers: {from: 1, to: 3}, into: deck}
zones:
  deck: {type: pile, shuffled: true}
  heap: {type: row}
  PLAYER.hand: {type: hand}
verbs:
  boast: {}
  spend: {fields: [card]}
  wait: {}
  pass: {}
`

func spies(t *testing.T, offers string) *runtime.Game {
	library := grimoire.NewLibrary(fstest.MapFS{"content/spies/game.yaml": {Data: []byte(spiesYAML)}, "scripts/spies/main.lua": {Data: []byte(`
function steps.setup()
  game.deck:deal(players[1].hand)
  return "turn"
end
function steps.turn()
  local player = players[1]
  local verb, card = ask(player, offer.boast(), ` + offers + `)
  if verb == "boast" then show(player.hand[1]) end
  if card then card:move_to(game.heap) end
  return result(players[verb == "boast" and 1 or 2])
end`)}})
	rules, err := library.Load(runtime.Setup{Game: "spies"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{})
	require.NoError(t, err)
	return game
}

func TestAPlayerOutOfTimeGivesAwayAsLittleAsPossible(t *testing.T) {
	for offers, verb := range map[string]string{
		"offer.pass(), offer.wait():default()":           "wait",
		"offer.wait(), offer.pass()":                     "pass",
		"offer.spend(one_of(player.hand)), offer.wait()": "wait",
		"offer.spend(one_of(player.hand))":               "spend",
	} {
		game := spies(t, offers)
		move, isPlain := plainMove(game, "red")
		if !isPlain {
			var err error
			move, err = discreetMove(t.Context(), game, "red", rand.New(rand.NewPCG(1, 2)))
			require.NoError(t, err)
		}
		assert.Equal(t, verb, move.Verb, offers)
	}
}
