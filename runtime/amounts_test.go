package runtime_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

const goodsYAML = `
players: 2
zones: {bank: hand, bag: {type: pile, shuffled: true}, PLAYER.hand: hand}
fields: {price: {type: amounts, of: goods, start: {brick: 1, wool: 2}}, loose: amounts}
components:
  goods:
    into: [bank, bag, PLAYER.hand]
    list: [{id: wool, name: Wool, copies: 3}, {id: brick, name: Brick, copies: 2}, {id: gold, name: Gold, copies: 2}]
verbs:
  swap: {log: "{player} gives {give} for {take}", fields: [give, take]}
  want: {fields: [goods]}
rules: {plain: {text: No gold., why: "{value} is too dear"}}
`

func wanting(t *testing.T, field string) *runtime.Game {
	return startToy(t, goodsYAML, `function rules.plain(_, good) return good ~= "gold" end `+
		inSetup(`local _, goods = ask(red, offer.want(`+field+`)) game.loose = goods ask(red, offer.want())`))
}

func TestAmountsAreCountedAsMultisets(t *testing.T) {
	for field, count := range map[string]int{
		`amounts_of(components.goods, 2)`:                         6,  // 2 of 3 with repeats
		`amounts_of(components.goods, 1, 3)`:                      19, // 3 + 6 + 10
		`amounts_of(red.hand)`:                                    36, // 4 × 3 × 3
		`amounts_of(red.hand, 1, math.huge)`:                      35,
		`amounts_of{wool = 2, ore = 1}`:                           6,
		`amounts_of(red.hand):at_least(1)`:                        12,
		`amounts_of(red.hand):at_most(1):at_least{gold = 1}`:      4,
		`amounts_of({"wool", "gold"}, 0, 4):where(rules.plain)`:   5,
		`amounts_of(components.goods, 3):at_most{gold = 0}`:       4,
		`amounts_of({"a", "b", "c", "d", "e", "f", "g", "h"}, 2)`: 36,
	} {
		game := wanting(t, field)
		moves := listedMoves(t, game, "red")
		assert.Len(t, moves, count, field)
		assert.EqualValues(t, count, questionFor(t, game, "red").Count(), field)
		kept := map[string]bool{}
		for _, move := range moves {
			next := game.Clone()
			mustPlay(t, next, "red", move)
			kept[next.View("red").Value("loose").Text] = true
		}
		assert.Len(t, kept, count, field)
	}
}

func TestAmountsAreReadAsPeopleWriteThem(t *testing.T) {
	for _, move := range []string{"goods=2xwool,brick", "wool,brick,wool", "Brick,wool*2", "2 wool,1 brick", `goods="2 Wools",brick`, "2×wool,brick,0xgold"} {
		game := wanting(t, `amounts_of(components.goods, 1, 3)`)
		mustPlay(t, game, "red", "want "+move)
		assert.Contains(t, string(must(game.Record("green")).Marshal()), "red: want goods=2xwool,brick", move)
		kept := game.View("green").Value("loose")
		assert.Equal(t, "2 Wool and 1 Brick", kept.Text, move)
		assert.Equal(t, runtime.Value{Type: "amount", Text: "2 Wool", ID: "wool", Number: 2}, kept.Items[0])
	}
	game := wanting(t, `amounts_of(red.hand, 1, 4):at_most{brick = 1}`)
	for move, reason := range map[string]string{
		"5xwool": "wrong-count", "99999999999999999999xwool": "wrong-count", "4xwool": "named-twice", "2xbrick": "wrong-amount",
		"2": "good-missing", "_xwool": "unknown-value", "": "field-missing",
	} {
		assert.Equal(t, reason, refusalOf(t, try(game, "red", "want "+move)).Reason, move)
	}
}

func TestTheRecipeForAmountsRunsAndRecordsTestThem(t *testing.T) {
	validator := &validate.Validator{Library: toyLibrary(goodsYAML, recipe(t, "steps.swap")+`function steps.setup() return "swap", players[1] end`)}
	for entries, verdict := range map[string]validate.Verdict{
		`{red: "swap 2xwool,brick gold,brick"}, {expect: {red.hand: [wool, brick, brick, gold, gold, gold]}}`: validate.Valid,
		`{red: "swap 2x_,wool _"}, {expect: {red.hand: [brick, brick, gold, gold, gold]}}`:                    validate.Valid,
		`{red: "swap _xwool brick"}, {expect: {red.hand: [brick, brick, brick, gold, gold]}}`:                 validate.Valid,
		`{red: swap 3xwool 2xgold}`:                              validate.Invalid,
		`{expect: {price: [2xwool, brick], loose: []}}`:          validate.Valid,
		`{expect: {price: [brick, wool, wool]}}`:                 validate.Valid,
		`{expect: {price: [wool, brick]}}`:                       validate.Invalid,
		`{set: {price: [3 gold]}}, {expect: {price: 3xgold}}`:    validate.Valid,
		`{set: {loose: [2xore]}}, {expect: {loose: [ore, ore]}}`: validate.Valid,
		`{set: {price: [2xore]}}`:                                validate.Error,
	} {
		for report := range validator.File(t.Context(), "r.yaml", fmt.Appendf(nil, "game: toy\nmoves: [%s]", entries), nil) {
			assert.Equal(t, verdict, report.Verdict, "%s: %s", entries, report.Message)
		}
	}
}

func TestMistakesWithAmountsAreExplained(t *testing.T) {
	for body, says := range map[string]string{
		`ask(red, offer.want(amounts_of(components.goods)))`:        "needs a most",
		`ask(red, offer.want(amounts_of(game.bag)))`:                "shuffled pile",
		`ask(red, offer.want(amounts_of(players)))`:                 "a list of ids",
		`ask(red, offer.want(amounts_of(red.hand):at_most{wol=1}))`: `did you mean "wool"`,
		`ask(red, offer.want(some_of(red.hand):at_most(1)))`:        "a field that amounts_of made",
		`game.price = {wool = -1}`:                                  "not below 0",
		`game.price = {ore = 1}`:                                    "holds one of wool, brick, gold",
		`game.price = {"wool"}`:                                     "amounts",
		`game.price.wool = 3`:                                       "read-only",
	} {
		game, err := must(toyLibrary(goodsYAML, inSetup(body)).Load(runtime.Setup{Game: "toy"})).Start(runtime.Config{})
		if err == nil {
			_, err = game.Question("red")
		}
		require.ErrorContains(t, err, says, body)
		assert.ErrorContains(t, err, "main.lua:2", body)
	}
}

func TestAValueThatIsListedTwicePointsToAmounts(t *testing.T) {
	game := startToy(t, goodsYAML, inSetup(`ask(red, offer.want(some_of({"wool", "wool", "brick"}, 1, 2)))`))
	assert.Contains(t, refusalOf(t, try(game, "red", "want wool,wool")).Why, "amounts_of")
}

func TestGoodsThatAMoveNamesAreInEverySample(t *testing.T) {
	for _, zone := range []string{"hand", "{type: row, seen-by: owner}"} {
		game := startIn(t, toyLibrary(`
players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: `+zone+`}
components: {goods: {into: deck, defaults: {copies: 9}, list: [wool, brick, gold]}}
verbs: {want: {fields: [goods]}}`, inSetup(`game.deck:deal(red.hand, 3) ask(red, offer.want(amounts_of(red.hand))) ask(green, offer.want())`)),
			runtime.Setup{Game: "toy"}, runtime.Config{Chance: scriptedChance{"deck": {"wool", "gold", "wool"}}})
		mustPlay(t, game, "red", "want 2xwool")
		for seed := range uint64(10) {
			held := kindsIn(sampleOf(t, game, "green", 1, seed).Game, "red.hand")
			assert.GreaterOrEqual(t, strings.Count(fmt.Sprint(held), "wool"), 2, zone)
		}
	}
}

func TestACardThatCostsAGoodIsNotThatGood(t *testing.T) {
	startToy(t, `
players: 2
zones: {bank: hand, PLAYER.hand: hand}
components: {cards: {into: PLAYER.hand, keys: [wool], list: [{id: loom, wool: 2}, wool]}}
verbs: {pass: {}}`, `local amounts = require("lib.amounts") `+inSetup(`
		assert(not amounts.within({wool = 2}, red.hand))
		amounts.move({wool = 1}, red.hand, game.bank)
		assert(game.bank[1].id == "wool")
		ask(red, offer.pass())`))
}
