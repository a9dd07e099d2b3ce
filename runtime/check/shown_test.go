package check_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

// showing is a game of three players, with two cards in the middle that nobody sees.
// Its script runs once after a question, or else in the set-up.
func showing(script string, inSetup bool) check.Plan {
	yaml := strings.NewReplacer("players: 2", "players: 3", "  stack: row", "  stack: row\n  mid: {type: row, seen-by: nobody}").Replace(cardGame)
	question := "ask(a, offer.pass())"
	if inSetup {
		question = ""
	}
	lua := "local function act(a, b, c)\n" + script + `
end
function steps.setup()
  local a, b, c = players[1], players[2], players[3]
  for _, player in ipairs(players) do game.deck:deal(player.hand, 2) end
  game.deck:deal(game.mid, 2)
  ` + question + `
  act(a, b, c)
  ask(a, offer.pass())
  return result(nil)
end`
	return check.Plan{Setup: runtime.Setup{Game: "cards"}, Effort: 0.02,
		Folders: files(map[string]string{"content/cards/game.yaml": yaml, "scripts/cards/main.lua": lua})}
}

func TestShowingByASecretThatLiesElsewhereIsALeak(t *testing.T) {
	for name, script := range testenv.SomeOf(map[string]string{
		"whether a card is turned up":   `if b.hand:has("bolt") then game.mid[1]:turn_up() end`,
		"which card is turned up":       `game.mid[b.hand:has("bolt") and 1 or 2]:turn_up()`,
		"which card of a hand is shown": `show(c.hand[b.hand:has("bolt") and 1 or 2])`,
		"whose hand is shown":           `show(game.mid:has("bolt") and b.hand or c.hand)`,
		"whether a card is moved":       `if b.hand:has("bolt") then game.mid[1]:move_to(game.stack) end`,
		"whether the top card is shown": `local top = game.deck:first() if b.hand:has("bolt") then show(top) end`,
		"a glimpse":                     `if b.hand:has("bolt") then glimpse(game.mid) end`,
		"by a hidden die":               `if roll("hidden") == 1 then show(b.hand) end`,
		"by a secret answer":            `if select(2, ask(b, offer.pick(number(1, 2)))) == 1 then show(game.mid) end`,
		"the higher of two cards":       `show(b.hand[2].number > c.hand[2].number and b.hand[2] or c.hand[2])`,
	}) {
		for when, inSetup := range map[string]bool{" in the set-up": true, " later": false} {
			t.Run(name+when, func(t *testing.T) {
				t.Parallel()
				plan := showing(script, inSetup)
				if strings.Contains(name, "of two cards") {
					plan.Effort *= 4
				}
				faults := run(t, plan).Faults
				require.Len(t, faults, 1)
				assert.Equal(t, check.Leak, faults[0].Kind)
				assert.Contains(t, faults[0].Message, "whether a piece is shown")
				assert.Equal(t, 2, faults[0].Line)
			})
		}
	}
}

func TestChoosingWithinTheZoneThatIsShownIsNoLeak(t *testing.T) {
	for name, script := range testenv.SomeOf(map[string]string{
		"all of a kind":             `for _, player in ipairs(players) do show(player.hand:list("bolt")) end`,
		"the highest":               `show(b.hand[#b.hand])`,
		"the higher in a row":       `game.mid[game.mid[1].number > game.mid[2].number and 1 or 2]:turn_up()`,
		"the first who can":         `for _, player in ipairs({b, c}) do if player.hand:has("bolt") then return show(player.hand:first("bolt")) end end`,
		"because of a shown card":   `game.mid[1]:turn_up() if game.mid[1]:is("bolt") then show(b.hand) end`,
		"because none was shown":    `if b.hand:has("bolt") then show(b.hand:list("bolt")) else show(game.mid) end`,
		"the loser shows more":      `show(b.hand[1]) show(c.hand[1]) show(b.hand[1].number < c.hand[1].number and b.hand[2] or c.hand[2])`,
		"the top card if it fits":   `if game.deck:first():is("bolt") then show(game.deck:first()) end`,
		"a search of the deck":      `local found = game.deck:first("spy") if found then show(found) end`,
		"by way of another zone":    `local card = b.hand:first("bolt") or b.hand[1] card:move_to(b.down) card:turn_up()`,
		"the rest after a discard":  `b.hand:deal(b.down) show(b.hand)`,
		"a card picked in secret":   `local _, card = ask(b, offer.pick(one_of(b.hand))) ask(a, offer.pass()) card:move_to(game.stack)`,
		"a kind named in secret":    `local _, id = ask(b, offer.pick(one_of({"bolt", "ward"}))) show(b.hand:list(id))`,
		"after saying what decides": `local has = b.hand:has("bolt") disclose("says", has) if has then show(game.mid) end`,
		"private knowledge":         `if b.hand:has("bolt") then learn(b, game.mid) end`,
	}) {
		for when, inSetup := range map[string]bool{" in the set-up": true, " later": false} {
			t.Run(name+when, func(t *testing.T) {
				t.Parallel()
				plan := showing(script, inSetup)
				plan.Effort /= 2
				report := run(t, plan)
				for _, fault := range report.Faults {
					// A secret answer in a local is a fault of its own.
					assert.Equal(t, check.HiddenLocal, fault.Kind, fault.Details)
					assert.Contains(t, name, "picked in secret")
				}
				assert.Greater(t, report.Secrecy.Pairs, 20)
			})
		}
	}
}

func TestWhatAllPlayersKnowMayStillLeakToAnOnlooker(t *testing.T) {
	faults := run(t, showing(`for _, player in ipairs(players) do learn(player, game.mid) end log("says", game.mid[1].name)`, false)).Faults
	require.Len(t, faults, 1)
	assert.Equal(t, "an onlooker is told something that depends on a secret", faults[0].Message)
	assert.Empty(t, faults[0].Seat)
	assert.NotNil(t, faults[0].Twin)
}

func TestWhatAllPlayersWereShownIsAtMostANoteForAnOnlooker(t *testing.T) {
	for script, isNoted := range map[string]bool{
		`show(b.hand:list("bolt"), players)`:                                                           false,
		`show(b.hand:list("bolt"), b.others)`:                                                          false,
		`show(game.mid, players) log("says", game.mid[1].name)`:                                        true,
		`show(b.hand, b.others) ask(a, offer.pass()) log("says", b.hand[1].name)`:                      true,
		`for _, player in ipairs(players) do show(game.mid, player) end log("says", game.mid[1].name)`: true,
	} {
		report := run(t, showing(script, false))
		assert.Empty(t, report.Faults, script)
		assert.Equal(t, isNoted, messages(report.Notes, check.Leak) != "", script)
	}
	faults := run(t, showing(`show(game.mid, players) log("says", b.hand[1].name)`, false)).Faults
	require.Len(t, faults, 1)
	assert.NotEmpty(t, faults[0].Seat)
}
