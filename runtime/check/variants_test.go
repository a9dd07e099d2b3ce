package check_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

const (
	duelYAML = `players: 2
constants: {bonus: [1, 2], level: 2}
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
tracks: {PLAYER.life: {start: 9}, turns: {min: 0}}
components: {cards: {into: deck, list: [{id: jab, effect: hurt, amount: 1, copies: 6}]}}
verbs: {play: {fields: {card: {}}}}
`
	duelLua = `local list = require("lib.list")
function hit(player, amount)
  player.life = player.life - amount - constants.bonus[constants.level]
end
function effects.hurt(card, player) hit(player.opponent, card.amount) end
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  game.deck:deal(player.hand)
  local _, card = ask(player, offer.play(one_of(player.hand)))
  effects[card.effect](card, player)
  game.turns = game.turns + 1
  if game.turns == 4 then return result(list.best(players, function(each) return each.life end)) end
  return "turn", player.next
end
`
	variantYAML, variantLua = "content/duel/variants/v.yaml", "content/duel/variants/v.lua"
)

func duel(base, yaml, lua string) check.Plan {
	texts := map[string]string{"content/duel/game.yaml": duelYAML, "scripts/duel/main.lua": base, variantYAML: "title: V\n" + yaml}
	if lua != "" {
		texts[variantYAML], texts[variantLua] = texts[variantYAML]+"\nscript: v.lua", "-- The variant\n"+lua
	}
	return check.Plan{Folders: files(texts), Setup: runtime.Setup{Game: "duel", Variants: []string{"v"}}, Effort: 0.003}
}

func TestAnErrorInAVariantIsBlamedOnItsLine(t *testing.T) {
	for name, c := range map[string]struct{ yaml, lua, blamed, arises string }{
		"a bad value for the base game": {"", `function effects.hurt(_, player) hit(player, nil) end`, variantLua + ":2", "scripts/duel/main.lua:3"},
		"a bad value for the library":   {"", `function effects.hurt() require("lib.list").sum({1, "x", {}}) end`, variantLua + ":2", "scripts/lib/list.lua"},
		"a bad value for the next step": {"", `function steps.setup() return "turn", 1 end`, variantLua + ":2", "scripts/duel/main.lua:8"},
		"a card that lacks a key":       {"components: {cards: {list: [{id: dud, effect: hurt}]}}", "", variantYAML + ":2", "scripts/duel/main.lua:3"},
		"a constant out of range":       {"tracks: {turns: {max: 9}}\nconstants: {level: 3}", "", variantYAML + ":3", "scripts/duel/main.lua:3"},
	} {
		t.Run(name, func(t *testing.T) {
			plan := duel(duelLua, c.yaml, c.lua)
			for _, variants := range [][]string{{"v"}, nil} {
				plan.Setup.Variants = variants
				fault := onlyFault(t, plan)
				assert.Equal(t, c.blamed, fault.Place())
				require.NotEmpty(t, fault.Details)
				assert.Contains(t, fault.Details[0], c.arises)
				isGuess := name == "a bad value for the next step" || name == "a constant out of range"
				assert.Equal(t, isGuess, strings.Contains(fault.Details[0], "is a guess"))
			}
		})
	}
}

func TestAnErrorOfTheBaseGameIsNotBlamedOnAVariantThatWrapsIt(t *testing.T) {
	fault := onlyFault(t, duel(duelLua+"function effects.hurt(card)\n return card.cell.row end", "", `wrap(steps, "turn", function(turn, player) return turn(player) end)`))
	assert.Equal(t, "scripts/duel/main.lua:16", fault.Place())
	assert.Equal(t, "2 players", fault.Table)
	assert.Empty(t, fault.Record.Variants)
}

func TestAnErrorInTheLibraryIsBlamedOnItsCaller(t *testing.T) {
	plan := duel(duelLua+"function effects.hurt()\n list.sum({{}}) end", "", "")
	plan.Setup.Variants = nil
	fault := onlyFault(t, plan)
	assert.Equal(t, "scripts/duel/main.lua:16", fault.Place())
}

func TestAVariantsReportIsAboutTheVariant(t *testing.T) {
	report := run(t, duel(duelLua, "components: {cards: {list: [{id: poke, effect: hurt, amount: 2}]}}\ntracks: {spare: {min: 0}}", `function steps.turn(player)
  ask(player, offer.play(one_of({game.deck:deal(player.hand)})))
  if player.life < 0 then
    return "turn", player
  end
  return result(nil)
end`))
	assert.Empty(t, report.Faults)
	assert.Equal(t, check.Reach{Total: 4, Missed: []check.Missed{{"", variantLua, 5}}}, report.Coverage.Lines)
	assert.Equal(t, check.Reach{Total: 1, Missed: []check.Missed{}}, report.Coverage.Cards)
	require.Len(t, report.Notes, 1)
	assert.Contains(t, report.Notes[0].Message, "spare")
}

func TestALineThatRanWhileLoadingIsReached(t *testing.T) {
	report := run(t, duel(duelLua, "", `local function double(n)
  if n > 5 then
    return n
  end
  return 2 * n
end
local AMOUNT = double(1)
function effects.hurt(_, player) hit(player, AMOUNT) end`))
	assert.Equal(t, check.Reach{Total: 4, Missed: []check.Missed{{"", variantLua, 4}}}, report.Coverage.Lines)
}

func TestAnErrorWhileAVariantLoadsIsBlamedOnItsLine(t *testing.T) {
	for _, lua := range []string{`hit(nil, 1)`, `require("lib.list").sum({{}})`} {
		_, err := check.Run(t.Context(), duel(duelLua, "", lua))
		var fault *runtime.FileError
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, []any{variantLua, 2}, []any{fault.File, fault.Line})
		assert.Len(t, fault.Stack(), 2)
	}
}
