package check_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func game(yaml, lua string) check.Plan {
	return check.Plan{Setup: runtime.Setup{Game: "t"}, Effort: 0.01, Folders: files(map[string]string{"content/t/game.yaml": yaml, "scripts/t/main.lua": lua})}
}

func onlyFault(t *testing.T, plan check.Plan) check.Finding {
	t.Helper()
	faults := run(t, plan).Faults
	require.Len(t, faults, 1)
	return faults[0]
}

// errorOf plays a finding's record as it would be read from its file, and asks the open question.
func errorOf(t *testing.T, plan check.Plan, f check.Finding) error {
	records, err := record.Parse("finding.yaml", f.Record.Marshal())
	require.NoError(t, err)
	rules, err := runtime.NewLibrary(plan.Folders...).LoadFor(records[0], nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{})
	for _, player := range rules.Players() {
		if err == nil {
			_, err = replay.Game.Question(player)
		}
	}
	return err
}

const dealtGame = `
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
components: {cards: {numbers: {from: 1, to: 8}, into: deck}}
verbs: {go: {}}
messages: {m: "{x}"}
`

func TestPlayoutsResign(t *testing.T) {
	plan := game("players: 2"+dealtGame, `function hooks.resign(p) return result(p.next, "m", p.hand[3].name) end
function steps.setup() ask(players[1], offer.go()) return result(nil) end`)
	fault := onlyFault(t, plan)
	assert.Equal(t, check.ScriptError, fault.Kind)
	assert.ErrorContains(t, errorOf(t, plan, fault), "main.lua:1:")

	plan = game("players: 3"+dealtGame, `function steps.setup()
  for _, p in ipairs(players) do game.deck:deal(p.hand) end
  ask(players[1], offer.go())
  if players[3].resigned then log("m", players[2].hand[1].name) end
  ask(players[1], offer.go())
  return result(nil)
end`)
	plan.Effort = 0.04
	fault = onlyFault(t, plan)
	assert.Equal(t, check.Leak, fault.Kind)
	assert.Equal(t, 4, fault.Line)
	assert.Contains(t, string(fault.Record.Marshal()), "blue: resign")
}

const optionsGame = `players: 2-3
options:
  size: {default: 5, min: 1, max: 9, step: 2}
  open: {default: 40}
  fast: {default: no}
  mode: {values: [calm, wild, odd]}
  first: {type: player}
  extras: {type: list, values: [a, b, c]}
verbs: {go: {}}
`

func TestOptionsAreVariedWithinTheirRanges(t *testing.T) {
	plan := game(optionsGame, `function steps.setup() ask(players[1], offer.go()) return result(nil) end`)
	plan.Setup.Options, plan.Setup.PlayerCount, plan.Effort = map[string]string{"mode": "wild"}, 3, 0.4
	tried := map[string]bool{}
	for _, setting := range run(t, plan).Settings {
		assert.Equal(t, 3, setting.Players)
		assert.NotContains(t, setting.Options, "mode", "it was set")
		for id, value := range setting.Options {
			tried[id+"="+value] = true
		}
	}
	for _, value := range []string{"size=1", "size=9", "open=0", "open=81", "fast=yes", "first=blue", "extras=b"} {
		assert.Contains(t, tried, value)
	}
}

func TestAFaultThatNeedsAnOptionSaysSo(t *testing.T) {
	plan := game("players: 2\noptions: {size: {default: 3, min: 2, max: 3}}\nverbs: {go: {fields: {n: {}}}}",
		"function steps.setup() ask(players[1], offer.go(number(3, options.size))) return result(nil) end")
	fault := onlyFault(t, plan)
	assert.Equal(t, "2 players with size=2", fault.Table)
	assert.Contains(t, fault.Details[0], "only with size=2")
	assert.ErrorContains(t, errorOf(t, plan, fault), "no legal answer")
}

func TestAGameMayRefuseASettingOnPurpose(t *testing.T) {
	const yaml, step = "players: 2\noptions: {fast: {default: no}}\nverbs: {go: {}}", " ask(players[1], offer.go()) return result(nil) end"
	for _, lua := range []string{
		"assert(not options.fast, 'not yet')\nfunction steps.setup()" + step,
		"function steps.setup() if options.fast then error('not yet') end\n" + step,
	} {
		report := run(t, game(yaml, lua))
		assert.Empty(t, report.Faults)
		assert.Contains(t, messages(report.Notes, check.Doubtful), "2 players with fast=yes: not yet")
	}
	fault := onlyFault(t, game(yaml, "local pace = options.fast and ({}).pace.quick\nfunction steps.setup()"+step+"\n"))
	assert.Contains(t, fault.Message, "does not load for 2 players with fast=yes")
}

func TestOnlyAnOptionThatIsNotRaisedCanMakeAGameEndless(t *testing.T) {
	const lua = `function steps.setup() ask(players[1], offer.go())
  game.round = game.round + 1
  if game.round + 1 == options.rounds then return result(nil) end
  return "setup" end`
	const yaml = "players: 2\ntracks: {round: {min: 0}}\nverbs: {go: {}}\noptions: {rounds: {default: 3, min: %d, max: 50000}}"
	assert.Empty(t, run(t, game(fmt.Sprintf(yaml, 2), lua)).Faults)
	plan := game(fmt.Sprintf(yaml, 1), lua)
	plan.Effort = 0.15
	fault := onlyFault(t, plan)
	assert.Equal(t, check.Endless, fault.Kind)
	assert.Equal(t, "2 players with rounds=1", fault.Table)
}

// A fair game draws 12 of 400 cards, and plays each with a chance of a half.
func bigDeck(effect string) check.Plan {
	return game(`players: 2
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand, played: pile}
tracks: {turns: {min: 0}}
components: {cards: {into: deck, list: [{id: plain, copies: 200}, {id: dull, copies: 199}, {id: comet, effect: crash}]}}
verbs: {pass: {}, play: {fields: {card: {}}}}
messages: {m: "{x}"}`, `function effects.crash(card, player)
  `+effect+`
end
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  game.deck:deal(player.hand)
  local _, card = ask(player, offer.pass(), offer.play(one_of(player.hand)))
  if card then card:move_to(game.played) end
  if card and card.effect then effects[card.effect](card, player) end
  game.turns = game.turns + 1
  if game.turns == 12 then return result(nil) end
  return "turn", player.next
end`)
}

func TestARareCardIsDrawnAndPlayedAndItsGameIsShrunk(t *testing.T) {
	for seed := range uint64(4) {
		plan := bigDeck("return card.cell.column")
		plan.Seed, plan.Effort = runtime.SeedOf(seed), 0.002
		fault := onlyFault(t, plan)
		assert.Equal(t, 1, movesIn(fault))
		assert.ErrorContains(t, errorOf(t, plan, fault), "main.lua:2:")
	}
}

func TestALeakIsShrunk(t *testing.T) {
	plan := bigDeck(`log("m", game.deck:deal(player.hand).name)`)
	plan.Effort = 0.12
	fault := onlyFault(t, plan)
	assert.Equal(t, check.Leak, fault.Kind)
	assert.Equal(t, 1, movesIn(fault))
}

// Even play takes the same of five verbs 25 times in 30 moves less than once in a million million games.
func TestAPileIsEmptiedThatEvenPlayNeverEmpties(t *testing.T) {
	plan := game(`players: 2
zones: {supply: pile, PLAYER.pile: pile}
tracks: {turns: {min: 0}}
components: {cards: {into: supply, list: [{id: coin, copies: 24}]}}
verbs: {a: {}, b: {}, c: {}, d: {}, take: {}}`, `function steps.setup() return "turn", players[1] end
function steps.turn(player)
  if ask(player, offer.a(), offer.b(), offer.c(), offer.d(), offer.take()) == "take" then game.supply[1]:move_to(player.pile) end
  game.turns = game.turns + 1
  if game.turns == 30 then return result(nil) end
  return "turn", player.next
end`)
	fault := onlyFault(t, plan)
	assert.Equal(t, 25, movesIn(fault), "no shorter game takes a 25th coin")
	assert.ErrorContains(t, errorOf(t, plan, fault), "main.lua:3:")
}

func TestAStyleThatStallsASoundGameIsNoFault(t *testing.T) {
	report := run(t, game("players: 2\nverbs: {pass: {}, stop: {}}", `function steps.setup()
  if ask(players[1], offer.pass(), offer.stop()) == "stop" then return result(nil) end return "setup" end`))
	assert.Empty(t, report.Faults)
	assert.Empty(t, report.Notes)
}
