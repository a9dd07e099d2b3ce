package runtime_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

const bankYAML = `players: 2
zones:
  bank: hand
  bag: {type: pile, shuffled: true}
  path: {type: board, columns: 4, rows: 1}
  PLAYER.hand: hand
fields: {PIECE.worn: flag}
verbs: {take: {fields: [chips], log: "{player} takes {chips}"}, draw: {}}
components:
  chips: {into: bank, list: [{id: ruby, name: Ruby, copies: 32}, {id: jade, name: Jade, copies: 5}]}
  cubes: {into: bag, list: [{id: white, copies: 40}, {id: black, copies: 2}]}
`

const bankLua = `function steps.setup() return "turn", players[1] end
function steps.turn(player)
  local verb, chips = ask(player, offer.take(some_of(game.bank, 1, 6)), offer.draw())
  if verb == "draw" then game.bag:deal(player.hand, 4) end
  for _, chip in ipairs(chips or {}) do chip:move_to(player.hand) end
  return "turn", player
end`

func TestRecordsTakeCounts(t *testing.T) {
	v := &validate.Validator{Library: toyLibrary(bankYAML, bankLua)}
	for moves, want := range map[string]string{
		"expect: {bank: [32xruby, Jade ×5], bag: [40 white, 2x_], bank.ruby.count: 32, bag.black.count: 2}": "valid",
		"expect: {bank: [31xruby, 5xjade]}":                                                             "bank should be [31xruby, 5xjade], but it is [32xruby, 5xjade]",
		"expect: {bank: [99999999999999999999xruby]}":                                                   "invalid",
		"expect: {bag: [39xwhite, 3xblack]}":                                                            "invalid",
		"expect: {bank: [32xrubi, 5xjade]}":                                                             `the game has no "rubi"; did you mean "ruby"?`,
		"expect: {bank.jade.count: 4}":                                                                  "bank.jade.count should be 4, but it is 5",
		"expect: {bank.jaed.count: 4}":                                                                  `the game has no piece "jaed"; did you mean "jade"?`,
		"expect: {bank.jade.worn: no, bank.white.count: 0}":                                             "valid",
		"red: take 3xruby,jade\n- expect: {red.hand: [jade, 3xruby]}":                                   "valid",
		"red: take 6xjade":                                                                              "invalid",
		"red: take 7xruby":                                                                              "invalid",
		"red: draw\n- expect: {red.hand.black.count: 2, red.hand: [4x_]}":                               "valid",
		"red: draw\n- expect: {red.hand.black.count: 3}":                                                "invalid",
		"set: {red.hand: [30xruby]}\n- expect: {bank: [2xruby, 5xjade]}":                                "valid",
		"set: {path: [2x-, 2xjade]}\n- expect: {path.c1: jade, path.b1: []}":                            "valid",
		"set: {red.hand: [6xjade]}":                                                                     "there is no further jade to put in red.hand",
		"set: {bank.ruby.count: 1, red.hand: [jade]}\n- expect: {bank: [ruby, 4xjade]}":                 "valid",
		"red: take 4xjade\n- set: {bank.jade.count: 3}\n- expect: {red.hand: [2xjade], bank.count: 35}": "valid",
		"set: {bank.jade.count: 6}":                                                                     "there is no further jade to put in bank",
		"set: {bank.jade.count: -1}":                                                                    "must be a number from 0",
		"set: {red.hand.jade.count: 1}":                                                                 "list all the pieces of red.hand, as in [3xjade]",
	} {
		for report := range v.File(t.Context(), "r.yaml", []byte("game: toy\nmoves:\n- "+moves), nil) {
			if want == "valid" || want == "invalid" {
				assert.EqualValues(t, want, report.Verdict, "%s: %s", moves, report.Message)
			} else {
				assert.Contains(t, report.Message, want, moves)
			}
		}
	}
}

func TestASeatsRecordOfACountedSetHidesOnlyTheFaces(t *testing.T) {
	rec := &record.Record{Game: "toy", Start: &record.Start{Set: []record.Assignment{{Path: "red.hand", Values: []string{"3xwhite", "black"}, List: true}}}}
	rules, err := toyLibrary(bankYAML, bankLua).LoadFor(rec, nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{})
	require.NoError(t, err)
	seen, err := replay.Game.Record("green")
	require.NoError(t, err)
	assert.Equal(t, []string{"_", "_", "_", "_"}, seen.Start.Set[0].Values)
}

func TestTheLogCountsEqualPieces(t *testing.T) {
	game := startToy(t, bankYAML, bankLua)
	mustPlay(t, game, "red", "take ruby,jade,3xruby,jade")
	events, _ := game.Events("green", 0)
	assert.Contains(t, fmt.Sprint(events), "red takes Ruby ×4 and Jade ×2")
}

func TestTheRecipeForHeapsRuns(t *testing.T) {
	game := startToy(t, `players: 1
zones: {supply: hand, bank: hand, PLAYER.purse: hand, PLAYER.hand: hand}
components:
  coins: {into: PLAYER.purse, list: [{id: copper, copies: 7}]}
  cards: {into: supply, list: [{id: farm, cost: 3, copies: 2}, {id: manor, cost: 8, copies: 300}]}
verbs: {buy: {fields: [card, coins]}}
rules: {price: Pay the cost.}`, recipe(t, "steps.shop")+`function steps.setup() return "shop", players[1] end`)
	assert.Equal(t, []string{"buy card=farm coins=copper,copper,copper"}, listedMoves(t, game, "red"))
	assert.Equal(t, "price", refusalOf(t, try(game, "red", "buy manor 7xcopper")).Rule.ID)
	mustPlay(t, game, "red", "buy card=farm coins=3xcopper")
	mustPlay(t, game, "red", "buy farm 3xcopper")
	view := game.View("red")
	assert.Equal(t, []string{"bank: copper ×6 (red)"}, view.Zone("bank").Text())
	assert.Equal(t, []string{"red"}, view.Result.Winners)
}
