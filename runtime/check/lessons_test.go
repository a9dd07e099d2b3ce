package check_test

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

// Each player has a card face down, which that player sees.
const dealDown = `function deal() for _, player in ipairs(players) do game.deck:deal(player.down) end end
`

func TestLeaksAroundLearningAreFound(t *testing.T) {
	for name, c := range testenv.SomeOf(map[string]struct{ says, script string }{
		"a line that says more than was learnt": {"is told", `function turn(player, rival)
			ask(player, offer.pass())
			learn(player, rival.down, "bolt")
			ask(player, offer.pass())
			tell(player, "says", rival.down[1].name) --!
			end`},
		"a line for a seat that has not learnt": {"is told", `function steps.turn(player)
			learn(player, player.opponent.down)
			ask(player, offer.pass())
			tell(player.opponent, "says", player.down[1].name) --!
			ask(player, offer.pass())
			return result(nil) end`},
		"a line after the piece was shuffled": {"is told", `function turn(player)
			learn(player, game.deck:first())
			ask(player, offer.pass())
			game.deck:shuffle()
			tell(player, "says", game.deck:first().name) --!
			end`},
		"a public line that someone has learnt": {"is told", `function turn(player, rival)
			ask(player, offer.pass())
			if player.down:has("bolt") then learn(player, rival.down) log("says", "a look") end --!
			end`},
		"a lesson that depends on another secret": {"from being taught", `function turn(player, rival)
			ask(player, offer.pass())
			if rival.hand:has("counter") then learn(player, player.down, "bolt") end --!
			end`},
		"a night on which only the seer is asked": {"who is asked", `function turn(player, rival)
			ask(player, offer.guess(number(1, 2)))
			if rival.down:has("bolt") then
			  ask(rival, offer.pick(number(1, 2))) --!
			  learn(rival, player.down)
			end
			game.pot = game.pot + 1
			end`},
		"a secret look that draws": {"from its record", `function steps.turn(player)
			ask(player, offer.pass()) --!
			game.turns = game.turns + 1
			if player.down:has("bolt") then learn(player, game.deck:first()) end
			if game.turns == 2 then return result(nil) end
			return "turn", player end`},
		"an offer that needs more than was learnt": {"is asked a question", `function hooks.knows(player) learn(player, player.opponent.down, "bolt") end
			function turn(player, rival)
			ask(player, offer.guess(number(0, rival.down[1].number))) --!
			end`},
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			faults := run(t, planFor(dealDown+c.script)).Faults
			require.NotEmpty(t, faults)
			assert.Equal(t, check.Leak, faults[0].Kind)
			assert.Contains(t, faults[0].Message, c.says)
			assert.Equal(t, markedLine(dealDown+c.script), faults[0].Line, faults[0].Details)
		})
	}
}

func TestLawfulLearningRaisesNoAlarm(t *testing.T) {
	for name, script := range testenv.SomeOf(map[string]string{
		"a later line that says what was learnt": `function turn(player, rival)
			learn(player, rival.down, "number")
			ask(player, offer.pass())
			tell(player, "says", rival.down[1].number)
			end`,
		"a line to those who know by a lasting rule": `function hooks.knows(player)
			if player.down:has("bolt") then learn(player, player.opponent.down, "ward") end end
			function turn(player, rival)
			ask(player, offer.pass())
			if player.down:has("bolt") then tell(player, "says", rival.down:has("ward")) end
			end`,
		"a night on which all are asked": `function turn()
			for _, answer in ipairs(ask_sealed(players, function() return offer.pick(number(1, 3)) end)) do
			  local seer = answer.player
			  if seer.down:has("bolt") then learn_at_least(seer, answer.n, seer.opponent.hand, "ward") end
			end end`,
		"those of a kind meeting each other": `function hooks.knows(player)
			if player.down:has("bolt") then learn(player, gather(players, "down", "bolt")) end end`,
		"a secret look at a card that was decided for all": `function turn(player)
			ask(player, offer.pass())
			local top = game.deck:first()
			if player.down:has("bolt") then learn(player, top) end
			end`,
		"a face that is learnt, and shuffled away at once": `function turn(player)
			ask(player, offer.pass())
			learn(player, game.deck:first())
			game.deck:shuffle()
			end`,
		"a hidden track": `function turn(player, rival)
			rival.secret = rival.hand:count("bolt")
			learn(player, rival, "secret")
			ask(player, offer.guess(number(0, rival.secret)))
			end`,
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan := planFor(dealDown + script)
			plan.Effort *= 2
			report := run(t, plan)
			assert.Empty(t, report.Faults)
			assert.Positive(t, report.Secrecy.Stops["what was learnt differed"])
		})
	}
}

func TestGamesOfLearningHaveNoFaults(t *testing.T) {
	for _, game := range testenv.Some([]string{"manor", "ranks", "rumours"}) {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			plan := check.Plan{Setup: runtime.Setup{Game: game}, Effort: 0.03, Folders: []fs.FS{os.DirFS("../testdata/learning"), grimoire.BuiltIn()}}
			assert.Empty(t, run(t, plan).Faults)
		})
	}
}

func TestShowingToASecretAudienceIsALeakThatLearnMends(t *testing.T) {
	const meeting = dealDown + `function turn(player, rival)
		ask(player, offer.pass())
		local top = game.deck:first()
		if rival.down:has("bolt") then %s end
		end`
	faults := run(t, planFor(fmt.Sprintf(meeting, "show(top, rival)"))).Faults
	require.NotEmpty(t, faults)
	assert.Contains(t, faults[0].Details[2], "learn")
	assert.Empty(t, run(t, planFor(fmt.Sprintf(meeting, "learn(rival, top)"))).Faults)
}

func TestAPrivateLeakIsFoundBesideAPublicDisclosure(t *testing.T) {
	const yaml = `players: 5
zones: {roles: {type: pile, shuffled: true}, PLAYER.role: {type: row, seen-by: owner}}
components: {roles: {into: roles, list: [{id: villager, side: town, copies: 3}, {id: seer, side: town}, {id: wolf, side: wolves}]}}
verbs: {point: {fields: {at: {secret: true}}}}
messages: {says: "{what}"}`
	const lua = `function steps.setup()
  for _, player in ipairs(players) do game.roles:deal(player.role) end
  return "night"
end
function steps.night()
  for _, answer in ipairs(ask_sealed(players, function(player) return offer.point(one_of(player.others)) end)) do
    local player, role = answer.player, answer.at.role
    if player.role:has("seer") then LOOK end
    if player.role:has("wolf") then disclose("says", answer.at) role[1]:turn_up() end
  end
  ask(players[1], offer.point(one_of(players)))
  return result(nil)
end`
	for look, leaks := range map[string]bool{
		`tell(player, "says", role[1].side)`:                     true,
		`learn(player, role, "side")`:                            false,
		`learn(player, role) tell(player, "says", role[1].side)`: false,
	} {
		plan := game(yaml, strings.Replace(lua, "LOOK", look, 1))
		plan.Effort = 0.05
		assert.Equal(t, leaks, messages(run(t, plan).Faults, check.Leak) != "", look)
	}
}
