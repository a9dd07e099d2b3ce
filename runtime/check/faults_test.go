package check_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

const cardGame = `
title: Cards
players: 2
zones:
  deck: {type: pile, shuffled: true}
  PLAYER.hand: hand
  PLAYER.down: {type: row, seen-by: owner}
  stack: row
tracks:
  turns: {min: 0}
  pot: {min: 0}
  PLAYER.secret: {min: 0, max: 3, seen-by: owner}
dice:
  hidden: {faces: [1, 2, 3], seen-by: nobody}
components:
  cards:
    into: deck
    list:
      - {id: counter, number: 1, copies: 3}
      - {id: bolt, number: 2, copies: 4}
      - {id: ward, number: 3, copies: 4}
      - {id: spy, number: 4}
verbs:
  pass: {}
  play: {fields: {card: {}}}
  pick: {fields: {n: {secret: true}}}
  guess: {fields: {n: {}}}
rules:
  fits: {text: It must fit., why: "{value} is not below {limit}"}
messages:
  says: "It is {what}"
`

// The script of a case begins on line 2. It may define turn, deal and the rest anew.
const (
	head = "local turn, deal\n"
	tail = `
function steps.setup()
  for _, player in ipairs(players) do game.deck:deal(player.hand, 3) end
  if deal then deal() end
  return "turn", players[1]
end
steps.turn = steps.turn or function(player)
  if turn then turn(player, player.opponent) else ask(player, offer.pass()) end
  game.turns = game.turns + 1
  if game.turns == 5 then return result(nil) end
  return "turn", player.opponent
end`
)

func files(texts map[string]string) []fs.FS {
	folder := fstest.MapFS{}
	for path, text := range texts {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return []fs.FS{folder, grimoire.BuiltIn()}
}

func planFor(script string) check.Plan {
	return check.Plan{Setup: runtime.Setup{Game: "cards"}, Effort: 0.02,
		Folders: files(map[string]string{"content/cards/game.yaml": cardGame, "scripts/cards/main.lua": head + script + tail})}
}

func run(t *testing.T, plan check.Plan) *check.Report {
	t.Helper()
	report, err := check.Run(t.Context(), plan)
	require.NoError(t, err)
	return report
}

// markedLine is the line of a script that ends in "--!".
func markedLine(script string) int {
	before, _, _ := strings.Cut(head+script, "--!")
	return strings.Count(before, "\n") + 1
}

func TestEachDetectorFindsItsFault(t *testing.T) {
	for name, c := range testenv.SomeOf(map[string]struct {
		kind         check.Kind
		says, script string
	}{
		"a nil field on one card": {check.ScriptError, "arithmetic", `function turn(player)
			local _, card = ask(player, offer.play(one_of(player.hand)))
			if card:is("spy") then game.pot = game.pot + card.cell end --!
			end`},
		"a question with no answer": {check.ScriptError, "no legal answer", `function turn(player)
			ask(player, offer.play(one_of(game.stack))) --!
			end`},
		"steps that loop": {check.ScriptError, "loop without asking", `function steps.turn() return "turn" end --!`},
		"a stack that asks only those who hold a counter": {check.Leak, "who is asked", `function turn(player, rival)
			ask(player, offer.guess(number(1, 2)))
			if rival.hand:has("counter") then
			  ask(rival, offer.pass(), offer.play(one_of(rival.hand:list("counter")))) --!
			end
			game.pot = game.pot + 1
			end`},
		"a secret logged in the set-up": {check.Leak, "is told", `function deal()
			log("says", players[1].hand[1].name) --!
			end`},
		"a secret in a prompt": {check.Leak, "with a prompt", `function turn(player, rival)
			ask(player, prompt("says", rival.hand[1].name), offer.pass()) --!
			end`},
		"a draw logged at once": {check.Leak, "is told", `function turn(player)
			ask(player, offer.pass())
			log("says", game.deck:deal(player.hand).number) --!
			end`},
		"a secret in a public track": {check.Leak, "is told", `function turn(player)
			ask(player, offer.pass())
			game.pot = player.hand:count("bolt") --!
			end`},
		"a secret passed to the next step": {check.Leak, "is told", `function steps.turn(player)
			ask(player, offer.pass())
			return "tell", game.deck:deal(player.hand).id end
			function steps.tell(id)
			  log("says", id) --!
			  ask(players[1], offer.pass())
			  return result(nil)
			end`},
		"a secret answer": {check.Leak, "is told", `function turn(player)
			local _, n = ask(player, offer.pick(number(1, 3)))
			if n == 3 then log("says", "high") end --!
			end`},
		"a hidden die": {check.Leak, "is told", `function deal()
			log("says", roll("hidden")) --!
			end`},
		"a leak by one card": {check.Leak, "is told", `function turn(player)
			local _, card = ask(player, offer.play(one_of(player.hand)))
			card:move_to(game.stack)
			if card:is("spy") then log("says", player.hand:count("bolt")) end --!
			end`},
		"a leak just before the end": {check.Leak, "is told", `function steps.turn(player)
			ask(player, offer.pass())
			log("says", player.hand[1].id) --!
			return result(player) end`},
		"an offer": {check.Leak, "asked a question", `function rules.fits(player, n) return n <= player.opponent.hand[1].number end
			function turn(player)
			ask(player, offer.guess(number(1, 4):where(rules.fits))) --!
			end`},
		"a refusal": {check.Leak, "refused in words", `function rules.fits(player, card)
			  if card:is("counter") then return false, "says", player.opponent.hand[3].id end
			  return true end
			function turn(player)
			ask(player, offer.pass(), offer.play(one_of(player.hand):where(rules.fits))) --!
			end`},
		"a view": {check.Leak, "sees a table", `function deal()
			game.stack:create("spy").owner = players[players[1].hand:has("counter") and 1 or 2] end
			function turn(player) ask(player, offer.pass()) end --!`},
		"a face in a local": {check.HiddenLocal, "across this ask", `function turn(player, rival)
			local lowest = rival.hand[1].number
			local _, n = ask(player, offer.guess(number(1, 4))) --!
			disclose("says", n == lowest)
			end`},
		"a secret answer in a local": {check.HiddenLocal, "across this ask", `function steps.turn(player)
			local _, hidden = ask(player, offer.pick(number(1, 3)))
			local _, n = ask(player.opponent, offer.guess(number(1, 3))) --!
			return result(n == hidden and player.opponent or player) end`},
		"a secret in a step's argument": {check.HiddenLocal, "across this ask", `function steps.turn() return "guess", roll("hidden") end
			function steps.guess(hidden)
			local _, n = ask(players[1], offer.guess(number(1, 3))) --!
			return result(n == hidden and players[1]) end`},
		"a rule that counts its calls": {check.RefusedMove, "listed as legal", `function rules.fits(_, _, calls) calls.n = calls.n + 1 return calls.n <= 2 end
			function turn(player)
			ask(player, offer.guess(number(1, 2):where(rules.fits, {n = 0}))) --!
			end`},
		"offers that change a local": {check.Unrepeatable, "differently", `function turn()
			local built = 0
			ask_sealed(players, function() built = built + 1 return offer.pass() end)
			game.pot = game.pot + built --!
			end`},
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan := planFor(c.script)
			if strings.Contains(name, "one card") {
				plan.Effort *= 4
			}
			faults := run(t, plan).Faults
			require.Len(t, faults, 1)
			fault := faults[0]
			assert.Equal(t, c.kind, fault.Kind)
			assert.Contains(t, fault.Message, c.says)
			assert.Equal(t, "scripts/cards/main.lua", fault.File)
			assert.Equal(t, markedLine(c.script), fault.Line, fault.Details)
			assert.Equal(t, c.kind == check.Leak || c.kind == check.HiddenLocal, fault.Seat != "")
			assert.LessOrEqual(t, len(fault.Record.Entries), 8)
		})
	}
}

func TestLawfulUsesOfSecretsRaiseNoAlarm(t *testing.T) {
	for name, script := range testenv.SomeOf(map[string]string{
		"a stack that asks everyone": `function turn(player, rival)
			ask(player, offer.guess(number(1, 2)))
			local verb, card = ask(rival, offer.pass(), offer.play(one_of(rival.hand):where(rules.fits)))
			if verb == "play" then card:move_to(game.stack) end
			end
			rules.fits = must.be("counter")`,
		"a piece in a hidden hand held across an ask": `function turn(player, rival)
			local card = game.deck:deal(rival.hand)
			ask(player, offer.guess(number(1, 4)))
			card:move_to(game.stack)
			game.pot = card.number
			end`,
		"a secret choice of a piece held across an ask": `function turn(player, rival)
			local card = rival.hand:deal(rival.down)
			ask(player, offer.pass())
			log("says", card.name)
			card:turn_up()
			end`,
		"a secret answer in a hidden track": `function steps.turn(player)
			local _, hidden = ask(player, offer.pick(number(1, 3)))
			player.secret = hidden
			local _, n = ask(player.opponent, offer.guess(number(1, 3)))
			log("says", player.secret)
			return result(n == player.secret and player.opponent or player, "says", player.secret) end`,
		"a roll that only its player sees": `function turn(player)
			player.secret = roll("hidden", player)
			ask(player, offer.guess(number(1, 3)))
			end`,
		"a disclosure that is used later": `function deal() disclose("says", players[1].hand:count("bolt")) end
			function turn(player)
			ask(player, offer.pass())
			game.pot = players[1].hand:count("bolt")
			end`,
		"a hand that was shown": `function deal() show(players[1].hand) end
			function turn(player)
			ask(player, offer.pass())
			log("says", players[1].hand[1].name)
			end`,
		"an ending on a secret": `function turn(player)
			ask(player, offer.pass())
			if game.deck:deal(player.hand):is("spy") then finish(result(player)) end
			end`,
		"a player told their own secret": `function turn(player)
			ask(player, offer.pass())
			tell(player, "says", player.hand[1].name)
			log("says", player.hand[1])
			end`,
	}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := run(t, planFor(script))
			assert.Empty(t, report.Faults)
			assert.Greater(t, report.Secrecy.Pairs, 5)
		})
	}
}

func TestAGameInWhichNoPlayoutEndsIsAFault(t *testing.T) {
	t.Parallel()
	faults := run(t, planFor(`function steps.turn(player) ask(player, offer.pass()) return "turn", player end`)).Faults
	require.Len(t, faults, 1)
	assert.Equal(t, check.Endless, faults[0].Kind)
	assert.Less(t, len(faults[0].Record.Entries), 40)
}

func TestSomePlayoutsThatDoNotEndAreANote(t *testing.T) {
	t.Parallel()
	report := run(t, planFor(`function steps.turn(player)
		if select(2, ask(player, offer.guess(number(1, 2)))) == 1 then return result(nil) end
		return "idle" end
		function steps.idle() ask(players[1], offer.pass()) return "idle" end`))
	assert.Empty(t, report.Faults)
	assert.Contains(t, messages(report.Notes, check.Endless), "cut off")
}

func messages(findings []check.Finding, kind check.Kind) (all string) {
	for _, f := range findings {
		if f.Kind == kind {
			all += f.Place() + ": " + f.Message + "\n"
		}
	}
	return all
}

func TestSavedRecordsShowTheFaultAndOverwriteNothing(t *testing.T) {
	plan := planFor(`function turn(player) ask(player, offer.pass()) log("says", game.deck:deal(player.hand).id) end`)
	report, dir := run(t, plan), t.TempDir()
	mine := dir + "/cards-leak.yaml"
	require.NoError(t, os.WriteFile(mine, []byte("mine"), 0o600))
	require.NoError(t, report.Save(dir))
	require.NoError(t, report.Save(dir))
	saved, _ := os.ReadDir(dir)
	assert.Len(t, saved, 3)
	kept, _ := os.ReadFile(mine)
	assert.Equal(t, "mine", string(kept))

	fault, told := report.Faults[0], map[string]bool{}
	for _, path := range []string{fault.Saved, fault.SavedTwin} {
		data, _ := os.ReadFile(path)
		records, err := record.Parse(path, data)
		require.NoError(t, err)
		rules, err := runtime.NewLibrary(plan.Folders...).LoadFor(records[0], nil)
		require.NoError(t, err)
		replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{})
		require.NoError(t, err)
		assert.Equal(t, validate.Valid, validate.Of(records[0], replay).Verdict)
		key, _ := replay.Game.Key(fault.Seat)
		told[key] = true
	}
	assert.Len(t, told, 2)
}

func TestASeedGivesOneReport(t *testing.T) {
	plan := planFor(`function turn(player) ask(player, offer.pass()) disclose("says", player.hand[1].id) end`)
	first := run(t, plan)
	assert.Equal(t, first, run(t, plan))
	require.Len(t, first.Secrecy.Disclosures, 1)
	assert.Equal(t, 2, first.Secrecy.Disclosures[0].Line)
	assert.Positive(t, first.Secrecy.Disclosures[0].Stops)
	plan.Seed = runtime.SeedOf(2)
	assert.NotEqual(t, first.Secrecy, run(t, plan).Secrecy)
}

func TestAScriptErrorHasItsCallStack(t *testing.T) {
	report := run(t, planFor("local function hurt(piece) return piece.life end\nfunction turn()\n hurt(nil) end"))
	require.Len(t, report.Faults, 1)
	var lines []int
	for _, frame := range report.Faults[0].Stack {
		lines = append(lines, frame.Line)
	}
	assert.Equal(t, []int{2, 4, 11}, lines)
}

func TestAScriptThatFailsOnlyInSamplesIsAFault(t *testing.T) {
	const copied = `function deal()
		  for _, player in ipairs(players) do game.deck:deal(player.down) player.secret = player.down[1].number - 1 end
		end
		function turn(player)
		  ask(player, offer.pass())
		  assert(player.down:first("number", player.secret + 1), "no such card") --!
		end
		`
	faults := run(t, planFor(copied)).Faults
	require.Len(t, faults, 1)
	assert.Equal(t, check.ScriptError, faults[0].Kind)
	assert.Contains(t, faults[0].Message, "in a bot's sample: no such card")
	assert.Equal(t, markedLine(copied), faults[0].Line)

	assert.Empty(t, run(t, planFor(copied+`function hooks.plausible(player)
		return player.opponent.down:has("number", player.opponent.secret + 1) end`)).Faults)
}
