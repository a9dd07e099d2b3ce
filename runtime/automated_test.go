package runtime_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/check"
	"github.com/grimoire-engine/grimoire/validate"
)

const dummyYAML = `
players: 2-3
automated: {dummy: {players: 2}}
zones: {deck: {type: pile, shuffled: true}, trick: row, PLAYER.hand: hand, PLAYER.won: pile}
tracks: {PLAYER.score: {min: 0}}
computed: {PLAYER.tricks: {}}
dice: {die: 2}
components: {cards: {into: deck, numbers: {to: 9}}}
verbs: {play: {log: "{player} plays {card}", fields: [card]}, bid: {fields: [n]}, pass: {}}
`

const takeTrick = `
steps.setup = steps.deal
function computed.tricks(seat) return #seat.won / 3 end
function steps.take_trick(leader)
  local winner = leader.clockwise[list.best(game.trick:list(), function(card) return card.value end)[1].position]
  winner.score = winner.score + 1
  game.trick:move_all(winner.won)
  if #winner.hand > 0 then return "lead", winner end
  return result(list.best(seats, function(seat) return seat.score end))
end`

func dummyLua(t *testing.T) string { return recipe(t, "hooks.automate") + takeTrick }

func TestADummyHoldsCardsAndIsNeverAsked(t *testing.T) {
	game := startIn(t, toyLibrary(dummyYAML, dummyLua(t)), runtime.Setup{Game: "toy"},
		runtime.Config{Chance: scriptedChance{"deck": strings.Fields("1 2 3 4 5 6 8 9 7")}})
	mustPlay(t, game, "red", "play 1")
	mustPlay(t, game, "green", "play 4")

	view := game.View("red")
	assert.Equal(t, []string{"red"}, game.Asked(), "the dummy took the trick, and has led")
	assert.Equal(t, []any{2, []string{"dummy"}}, []any{len(view.Players), view.Automated})
	assert.Equal(t, "8", view.Zone("trick").Pieces[0].Kind)
	assert.Equal(t, []string{"dummy (automated)", "  score: 1 · tricks: 1", "  hand: 1 unseen"}, view.Text()[len(view.Text())-4:][:3])
	assert.Contains(t, allToldTo(t, game, "red"), "dummy plays 9")
	assert.NotContains(t, string(must(game.Save())), "dummy: play")
	assert.Error(t, try(game, "dummy", "play 7"))
	requireSameGame(t, game, savedAndRestored(t, game), true)

	for _, move := range []string{"red 2", "green 5", "red 3", "green 6"} {
		mustPlay(t, game, strings.Fields(move)[0], "play "+strings.Fields(move)[1])
	}
	assert.Empty(t, game.Result().Winners)
	assert.Len(t, game.Result().Payoffs, 2)
}

func TestAnAutomatedSeatTakesPartOnlyWithItsNumberOfPlayers(t *testing.T) {
	library := toyLibrary(dummyYAML, inSetup(`
		assert(#seats == 3 and seats[3].automated == (#players == 2) and seats[3].next == red and #red.others == 2)
		assert(automated.dummy == (#players == 2 and seats[3] or nil) and (#players == 3 or red.opponent == green))`)+
		" function computed.tricks() return 0 end")
	assert.Equal(t, []string{"dummy"}, startIn(t, library, runtime.Setup{Game: "toy", PlayerCount: 2}, runtime.Config{}).View("red").Automated)
	assert.Empty(t, startIn(t, library, runtime.Setup{Game: "toy", PlayerCount: 3}, runtime.Config{}).View("red").Automated)
	assert.ErrorContains(t, errorOf(library.Load(runtime.Setup{Game: "toy", Players: []string{"Ann", "Dummy"}})), "automated seat")
	assert.ErrorContains(t, errorOf(toyLibrary("players: 2\nautomated: [green]", inSetup("")).Load(runtime.Setup{Game: "toy"})), "game.yaml:2")
}

func TestAGameWithADummyWorksWithBotsRecordsAndCheck(t *testing.T) {
	library := toyLibrary(dummyYAML, dummyLua(t))
	rules, validator := must(library.Load(runtime.Setup{Game: "toy"})), &validate.Validator{Library: library}
	judge := func(text []byte) (report validate.Report) {
		for report = range validator.File(t.Context(), "r.yaml", text, nil) {
			break
		}
		return report
	}
	for seed := range uint64(8) {
		game := must(rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(seed)},
			runtime.Lineup{Policies: []runtime.Policy{must(bot.New("mcts:10", newRand())), must(bot.New("greedy", newRand()))}}))
		for _, viewer := range []string{"red", runtime.Onlooker, runtime.Referee} {
			text := must(game.Record(viewer)).Marshal()
			report := judge(text)
			require.Equal(t, validate.Valid, report.Verdict, "%s\n%s", report.Message, text)
			assert.ElementsMatch(t, game.Result().Winners, report.Winners)
		}
	}

	// No draw is noted. The dummy holds three of the cards that the players do not play, and plays the highest.
	const notes = "game: toy\nmoves: [red: play 1, green: play 2, %s]"
	for rest, verdict := range map[string]validate.Verdict{
		"expect: {dummy.won: [5, 2, 1], trick: [4]}, red: play 9": validate.Valid,
		"expect: {dummy.won: [4, 2, 1]}, red: play 9":             validate.Invalid,
		"expect: {dummy.won: [5, 2, 1], trick: [6]}, red: play 9": validate.Invalid,
		"set: {dummy.score: 4}, expect: {dummy.score: 4}":         validate.Valid,
		"dummy: play 5": validate.Error,
	} {
		report := judge(fmt.Appendf(nil, notes, rest))
		assert.Equal(t, verdict, report.Verdict, "%s: %s", rest, report.Message)
	}

	report := must(check.Run(t.Context(), check.Plan{Setup: runtime.Setup{Game: "toy"}, Effort: 0.1, Folders: []fs.FS{fstest.MapFS{
		"content/toy/game.yaml": {Data: []byte(dummyYAML)}, "scripts/toy/main.lua": {Data: []byte(dummyLua(t))},
	}, grimoire.BuiltIn()}}))
	assert.Empty(t, report.Faults)
}

func TestAnAutomatedSeatAnswersSealedQuestionsAndRaces(t *testing.T) {
	game := startIn(t, toyLibrary(dummyYAML, `
		function computed.tricks() return 0 end
		function hooks.automate(_, moves) return moves[roll("die")] end
		`+inSetup(`
		local bids = ask_sealed(green.clockwise, function() return offer.bid(number(5, 9)) end)
		assert(bids[2].player == automated.dummy and bids[2].n == 6 and bids[3].n == 9)
		assert(ask_open(seats, function() return offer.pass() end) == automated.dummy)
		assert(ask_open(seats, function() return offer.pass() end) == red)`)),
		runtime.Setup{Game: "toy"}, runtime.Config{Chance: scriptedChance{"die": {"2", "1", "2"}}})
	assert.NotContains(t, allToldTo(t, game, "red"), "dummy: bid")
	mustPlay(t, game, "red", "bid 9")
	mustPlay(t, game, "green", "bid 5")
	assert.Equal(t, []string{"red", "green"}, game.Asked())
	mustPlay(t, game, "red", "pass")
	assert.NotNil(t, game.Result())
}

func TestTheHookOfAnAutomatedSeatMayAskAPlayer(t *testing.T) {
	game := startToy(t, dummyYAML, `
		function computed.tricks() return 0 end
		function hooks.automate(seat, moves) return moves[select(2, ask(seat.next, offer.bid(number(1, #moves))))] end
		`+inSetup(`automated.dummy.score = select(2, ask(automated.dummy, offer.bid(number(11, 13))))`))
	mustPlay(t, game, "red", "bid 2")
	assert.Equal(t, 12, game.View("red").Value("dummy.score").Number)
}

func TestMistakesWithAutomatedSeatsAreExplained(t *testing.T) {
	const asked = "ask(automated.dummy, offer.pass())"
	for says, lua := range map[string][2]string{
		"define hooks.automate": {"", asked},
		"such as moves[1]":      {"function hooks.automate() end", asked},
		`given, not "pass"`:     {`function hooks.automate() return "pass" end`, asked},
		"no legal answer":       {"", "ask(automated.dummy, offer.play(one_of(game.trick)))"},
		"too many moves":        {"", "ask(automated.dummy, offer.bid(number(1, 99999999)))"},
		"without a question":    {"function hooks.automate(_, moves) return moves[1] end", "while true do " + asked + " end"},
	} {
		rules, err := toyLibrary(dummyYAML, "function computed.tricks() return 0 end "+lua[0]+" "+inSetup(lua[1])).Load(runtime.Setup{Game: "toy"})
		if err == nil {
			_, err = rules.Start(runtime.Config{})
		}
		require.ErrorContains(t, err, says)
		assert.ErrorContains(t, err, "main.lua:")
	}
}

func TestARecordCountsThePiecesOfAnAutomatedSeat(t *testing.T) {
	v := &validate.Validator{Library: toyLibrary(`
players: 1
automated: [rival]
zones: {PLAYER.camp: hand}
components: {men: {into: PLAYER.camp, list: [{id: scout, copies: 3}]}}
verbs: {pass: {}}`, `function steps.setup() ask(players[1], offer.pass()) return result(nil) end`)}
	for report := range v.File(t.Context(), "r.yaml", []byte("game: toy\nmoves:\n- expect: {rival.camp: [3xrival.scout]}"), nil) {
		assert.Equal(t, validate.Valid, report.Verdict, report.Message)
	}
}
