package train_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/train"
)

// In each of six rounds a player takes a tree or an apple. A tree bears 2 points in each
// later round, and an apple is 3 at once. So the best play is four trees, then two apples.
const (
	orchardYAML = `players: 2
zones: {PLAYER.garden: {type: hand, seen-by: all}}
tracks: {round: {start: 1}, PLAYER.score: {}}
verbs: {take: {fields: [card]}}
components:
  cards:
    list:
      - {id: tree, bears: 2, points: 0}
      - {id: apple, bears: 0, points: 3}
      - {id: stone, bears: 0, points: 0}
`
	orchardLua = `local ids = {}
for _, card in ipairs(components.cards) do ids[#ids + 1] = card.id end
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  for _, card in ipairs(player.garden) do player.score = player.score + card.bears end
  local _, id = ask(player, offer.take(one_of(ids)))
  player.score = player.score + player.garden:create(id).points
  if player.next.seat > 1 then return "turn", player.next end
  if game.round < 6 then game.round = game.round + 1 return "turn", player.next end
  local lead = players[1].score - player.score
  return result(lead > 0 and players[1] or lead < 0 and player or nil)
end`
)

func load(t testing.TB, yaml, lua string) *runtime.Rules {
	t.Helper()
	rules, err := grimoire.NewLibrary(fstest.MapFS{"content/toy/game.yaml": {Data: []byte(yaml)}, "scripts/toy/main.lua": {Data: []byte(lua)}}).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	return rules
}

func trained(t testing.TB, rules *runtime.Rules, plan train.Plan) *train.Result {
	t.Helper()
	plan.Seed = runtime.SeedOf(1)
	result, err := train.Run(t.Context(), rules, plan)
	require.NoError(t, err)
	return result
}

func scoresOf(file []byte) *bot.Scores {
	return &bot.Scores{Read: func(string) ([]byte, error) { return file, nil }}
}

// taken lists what the first seat takes, with a bot in every seat.
func taken(t *testing.T, rules *runtime.Rules, name string, file []byte) (ids []string) {
	t.Helper()
	var lineup runtime.Lineup
	for range rules.Players() {
		policy, err := scoresOf(file).New(name, rand.New(rand.NewPCG(1, 2)))
		require.NoError(t, err)
		lineup.Policies = append(lineup.Policies, policy)
	}
	game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, lineup)
	require.NoError(t, err)
	rec, err := game.Record(runtime.Referee)
	require.NoError(t, err)
	for _, entry := range rec.Entries {
		if entry.Player == "red" {
			ids = append(ids, entry.Move.Fields[0].Values[0])
		}
	}
	return ids
}

func TestAScoreLearnsToInvestEarlyAndReapLate(t *testing.T) {
	best := strings.Fields("tree tree tree tree apple apple")
	rules := load(t, orchardYAML, orchardLua)
	file := trained(t, rules, train.Plan{Games: testenv.Repeats(150)}).File
	testenv.NeedsFullSize(t)
	for _, name := range []string{"mcts:50:score=a", "greedy:score=a"} {
		// In the fifth round an apple is better by just one point.
		assert.Equal(t, slices.Delete(slices.Clone(best), 4, 5), slices.Delete(taken(t, rules, name, file), 4, 5), name)
	}
	assert.NotContains(t, taken(t, rules, "greedy", nil), "tree", "by the points alone a tree is worth nothing")

	t.Run("and carries over to a changed game", func(t *testing.T) {
		changed := strings.Replace(orchardYAML, "      - {id: tree", "      - {id: pumpkin, bears: 0, points: 30}\n      - {id: tree", 1)
		assert.Equal(t, "pumpkin", taken(t, load(t, changed, orchardLua), "mcts:50:score=a", file)[0])
		barren := strings.Replace(orchardYAML, "bears: 2", "bears: -2", 1)
		assert.NotContains(t, taken(t, load(t, barren, orchardLua), "mcts:50:score=a", file), "tree")
	})
	t.Run("where the lowest score wins", func(t *testing.T) {
		rules := load(t, orchardYAML, strings.Replace(orchardLua, "players[1].score - player.score", "player.score - players[1].score", 1))
		assert.Equal(t, strings.Fields("stone stone stone stone stone"), taken(t, rules, "mcts:50:score=a", trained(t, rules, train.Plan{Games: 60}).File)[:5])
	})
	t.Run("alone", func(t *testing.T) {
		rules := load(t, strings.Replace(orchardYAML, "players: 2", "players: 1\npayoffs: score", 1), orchardLua)
		assert.Equal(t, best, taken(t, rules, "mcts:50:score=a", trained(t, rules, train.Plan{Games: 150}).File))
	})
}

func TestTheSeedAndTheGamesGiveTheScoreAgain(t *testing.T) {
	rules := load(t, orchardYAML, orchardLua)
	timed := trained(t, rules, train.Plan{Time: 200 * time.Millisecond, Workers: 3})
	assert.Equal(t, string(timed.File), string(trained(t, rules, train.Plan{Games: timed.Games}).File))
	assert.NotEqual(t, string(timed.File), string(trained(t, rules, train.Plan{Games: timed.Games + 1}).File))
}

func TestAStoppedTrainingKeepsWhatItHasLearnt(t *testing.T) {
	rules := load(t, orchardYAML, orchardLua)
	ctx, stop := context.WithCancel(t.Context())
	result, err := train.Run(ctx, rules, train.Plan{Seed: runtime.SeedOf(1), Games: 1e6, Progress: func(games int) {
		if games == 25 {
			stop()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, string(trained(t, rules, train.Plan{Games: 25}).File), string(result.File))
}

func TestALateErrorLeavesTheScoreSoFar(t *testing.T) {
	// Random play hardly ever scores 33 on both sides, and trained bots soon do.
	rules := load(t, orchardYAML, strings.Replace(orchardLua, "  local lead =",
		`  assert(players[1].score + player.score < 66, "too many points") local lead =`, 1))
	result, err := train.Run(t.Context(), rules, train.Plan{Seed: runtime.SeedOf(1), Games: 2000})
	require.ErrorContains(t, err, "too many points")
	require.NotNil(t, result)
	assert.NoError(t, scoresOf(result.File).Check("mcts:9:score=a", rules))
}

func TestTrainingSaysWhyItCannotLearn(t *testing.T) {
	plan := train.Plan{Seed: runtime.SeedOf(1), Games: 3, MaxMoves: 20}
	_, err := train.Run(t.Context(), load(t, "players: 2\nverbs: {pass: }", `function steps.setup() ask(players[1], offer.pass()) return "setup" end`), plan)
	require.ErrorIs(t, err, train.ErrNothingToLearn)
	assert.ErrorContains(t, err, "no game ended within 20 moves")
	_, err = train.Run(t.Context(), load(t, "players: 2\nverbs: {pass: }", `function steps.setup() ask(players[1], offer.pass()) error("oops") end`), plan)
	assert.ErrorContains(t, err, "scripts/toy/main.lua:1: oops")
	assert.ErrorContains(t, err, "game 1 of seed 1:")
}

func TestEveryBuiltInGameCanBeTrained(t *testing.T) {
	library := grimoire.NewLibrary()
	for _, game := range testenv.Some(library.Games()) {
		rules, err := library.Load(runtime.Setup{Game: game, PlayerCount: map[bool]int{true: 2, false: 3}[game == "shazamm"]})
		require.NoError(t, err)
		assert.NoError(t, scoresOf(trained(t, rules, train.Plan{Games: 2}).File).Check("mcts:50:score=a", rules), game)
	}
}

func TestAFileThatIsNoScoreIsRefused(t *testing.T) {
	rules := load(t, orchardYAML, orchardLua)
	file := string(trained(t, rules, train.Plan{Games: 5}).File)
	lines := strings.Count(file, "\n")
	for text, want := range map[string]string{
		"":                 "a is no score",
		"players: 2":       "a is no score",
		`{"games": 3}`:     "a is no score",
		file[:len(file)-4]: fmt.Sprintf("a:%d: the score is damaged", lines-1),
		`{"kind": "grimoire-score", "game": "toy"}`:              "the score is damaged: it has no format",
		strings.Replace(file, `"depth":`, `"depth":"x","y":`, 1): "a:1: the score is damaged: depth cannot be string",
		strings.Replace(file, `"format":1`, `"format":2`, 1):     "upgrade Grimoire",
		strings.Replace(file, "]\n}", ", \"x\"]\n,\"y\": 1}", 1): "the score is damaged",
	} {
		assert.ErrorContains(t, scoresOf([]byte(text)).Check("mcts:9:score=a", rules), want)
	}
	assert.NoError(t, scoresOf([]byte("\uFEFF"+strings.ReplaceAll(file, "\n", "\r\n"))).Check(`mcts:9:score=C:\scores\a.json:depth=2`, rules))

	other, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	assert.ErrorContains(t, scoresOf([]byte(file)).Check("mcts:9:score=a", other), "trained for toy, and does not fit shazamm")
	assert.ErrorContains(t, bot.Check("mcts:9:score=go.mod", rules), "no score can be read here", "a host's bots open no file unasked")
}

func TestAScoreTellsTheGoodsOfAmountsApart(t *testing.T) {
	rules := load(t, `players: 2
fields: {PLAYER.goods: {type: amounts, values: [wool, gold]}}
verbs: {take: {fields: [good]}}`, `local function take(player)
  local _, good = ask(player, offer.take(one_of({"wool", "gold"})))
  player.goods = {[good] = 1}
end
function steps.setup()
  take(players[1])
  take(players[2])
  ask(players[1], offer.take(one_of({"wool"})))
  local lead = (players[1].goods.gold or 0) - (players[2].goods.gold or 0)
  return result(lead > 0 and players[1] or lead < 0 and players[2] or nil)
end`)
	var file struct{ Weights map[string][2]float64 }
	require.NoError(t, json.Unmarshal(trained(t, rules, train.Plan{Games: 20}).File, &file))
	assert.Greater(t, file.Weights["PLAYER.goods=gold"][1], file.Weights["PLAYER.goods=wool"][1])
}
