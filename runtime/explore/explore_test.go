package explore_test

import (
	"context"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/explore"
)

var examples = grimoire.NewLibrary(os.DirFS("../../examples"))

// example loads a game with options written as "coins=5 horizon=5".
func example(t *testing.T, game string, players int, options string) *runtime.Rules {
	setup := runtime.Setup{Game: game, PlayerCount: players, Options: map[string]string{}}
	for option := range strings.FieldsSeq(options) {
		key, value, _ := strings.Cut(option, "=")
		setup.Options[key] = value
	}
	rules, err := examples.Load(setup)
	require.NoError(t, err)
	return rules
}

func tiny(t *testing.T, yaml, lua string) *runtime.Rules {
	rules, err := grimoire.NewLibrary(fstest.MapFS{
		"content/tiny/game.yaml": {Data: []byte("players: 2\nverbs: {go: {}, stop: {}}\n" + yaml)},
		"scripts/tiny/main.lua":  {Data: []byte(lua)},
	}).Load(runtime.Setup{Game: "tiny"})
	require.NoError(t, err)
	return rules
}

func walk(t *testing.T, rules *runtime.Rules) *explore.Report {
	report, err := explore.Walk(t.Context(), rules, explore.Options{})
	require.NoError(t, err)
	return report
}

func TestChanceBranchesByKindWithWeights(t *testing.T) {
	report := walk(t, tiny(t, `
zones: {deck: {type: pile, shuffled: true}}
dice: {coin: {faces: [heads, heads, tails]}}
components: {cards: {into: deck, list: [{id: ace}, {id: blank, copies: 3}]}}`, `
function steps.setup()
  if game.deck[1].id == "ace" then return result(players[1]) end
  return result(roll("coin") == "tails" and players[2] or nil)
end`))
	assert.EqualValues(t, 3, report.Terminal)
	assert.Zero(t, report.Infosets)
	assert.InDelta(t, 1.0/4, report.Seats[0].Win, 1e-12)
	assert.InDelta(t, 3.0/4*1/3, report.Seats[1].Win, 1e-12)
	assert.InDelta(t, 3.0/4*2/3, report.NoWinner, 1e-12)
}

func TestEachSeatInARaceIsAsLikelyToComeFirst(t *testing.T) {
	report := walk(t, tiny(t, "", `
function steps.setup()
  local first = ask_race(players, function(player) return offer.go(), player.seat == 1 and offer.stop() end)
  return result(first)
end`))
	assert.EqualValues(t, 3, report.Terminal)
	assert.EqualValues(t, 2, report.Infosets)
	assert.InDelta(t, 0.5, report.Seats[1].Win, 1e-12)
}

func TestAQuestionThatBetraysASecretSplitsAnInformationSet(t *testing.T) {
	const yaml = "dice: {coin: {sides: 2, seen-by: nobody}}"
	const lua = `function steps.setup() local face = roll("coin") ask(players[1], offer.go(), WHEN and offer.stop()) return result() end`
	assert.EqualValues(t, 1, walk(t, tiny(t, yaml, strings.Replace(lua, "WHEN", "face > 0", 1))).Infosets)
	assert.EqualValues(t, 2, walk(t, tiny(t, yaml, strings.Replace(lua, "WHEN", "face > 1", 1))).Infosets)
}

func TestADeepGameNeedsOnlyItsLimitRaised(t *testing.T) {
	rules := tiny(t, "", `
function steps.setup() return "turn", 1 end
function steps.turn(n)
  ask(players[1], offer.go())
  if n == 20000 then return result() end
  return "turn", n + 1
end`)
	_, err := explore.Walk(t.Context(), rules, explore.Options{})
	require.ErrorIs(t, err, explore.ErrTooLong)
	report, err := explore.Walk(t.Context(), rules, explore.Options{MaxMoves: 20_000})
	require.NoError(t, err)
	assert.EqualValues(t, 1, report.Terminal)
	assert.EqualValues(t, 20_000, report.Infosets)
	assert.Equal(t, 20_000, report.Longest)
}

func TestEndlessGamesStop(t *testing.T) {
	for name, rules := range map[string]*runtime.Rules{
		"by moves":  example(t, "pig", 2, "goal=2"),
		"by chance": tiny(t, "dice: {die: 2}", `function steps.setup() while roll("die") == 1 do end return result() end`),
	} {
		_, err := explore.Walk(t.Context(), rules, explore.Options{})
		assert.ErrorIs(t, err, explore.ErrTooLong, name)
	}
}

func TestTheLimitOnPositionsIsExact(t *testing.T) {
	// Each of 6 deals has 4 questions and 5 endings.
	rules := example(t, "kuhn-poker", 2, "")
	_, err := explore.Walk(t.Context(), rules, explore.Options{MaxPositions: 54})
	require.NoError(t, err)
	_, err = explore.Walk(t.Context(), rules, explore.Options{MaxPositions: 53})
	assert.ErrorIs(t, err, explore.ErrTooLarge)
}

func TestAHugeGameIsRefusedWithoutAWalk(t *testing.T) {
	_, err := explore.Walk(t.Context(), example(t, "goofspiel", 2, ""), explore.Options{
		Progress: func(explore.Progress) { t.Fatal("the walk began") }})
	assert.ErrorIs(t, err, explore.ErrTooLarge)
}

func TestProgressGrowsAndTheCallerCanStop(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var seen []explore.Progress
	_, err := explore.Walk(ctx, example(t, "tic-tac-toe", 2, ""), explore.Options{Progress: func(p explore.Progress) {
		seen = append(seen, p)
		if len(seen) == 2 {
			stop()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	require.Len(t, seen, 2)
	assert.Less(t, seen[0].Positions, seen[1].Positions)
	assert.Less(t, seen[0].Share, seen[1].Share)
}

func TestAScriptErrorNamesItsLine(t *testing.T) {
	_, err := explore.Walk(t.Context(), tiny(t, "", `function steps.setup()
  if ask(players[1], offer.go(), offer.stop()) == "stop" then error("broken") end
  return result()
end`), explore.Options{})
	var fault *runtime.FileError
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, 2, fault.Line)
}
