package bot_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

func TestBadNames(t *testing.T) {
	for name, want := range map[string]string{
		"":                         "the bots are random, greedy, mcts:N and script",
		"gredy":                    `"greedy"`,
		"mcts":                     "as in mcts:300 or mcts:200ms",
		"mcts:0":                   "a number of playouts or a time",
		"mcts:-1s":                 "a number of playouts or a time",
		"mcts:recall=1":            "a number of playouts or a time",
		"mcts:9:recal=1":           `mcts takes recall, depth, playout, score and samples, not "recal"`,
		"mcts:9:recall=70":         `recall must be a probability from 0 to 1, not "70"`,
		"mcts:9:recall=NaN":        "recall must be a probability",
		"mcts:9:recall=1:recall=0": "recall is given twice",
		"mcts:9:playout=greedy":    "playout must be random or script",
		"greedy:samples=0":         "samples must be a whole number from 1",
		"random:recall=0.5":        "random takes no settings",
	} {
		_, err := bot.New(name, seeded(1))
		assert.ErrorContains(t, err, want, name)
	}
}

func TestRandomIsTheRuntimes(t *testing.T) {
	rng := seeded(1)
	policy, err := bot.New("random", rng)
	require.NoError(t, err)
	assert.Equal(t, runtime.Random(rng), policy)
}

func TestGreedyWinsOrBlocksWithoutAScore(t *testing.T) {
	game := start(t, load(t, "tic-tac-toe"), 1)
	apply(t, game, "red", "mark a1")
	apply(t, game, "green", "mark a2")
	apply(t, game, "red", "mark b1")
	won := game.Clone()
	apply(t, won, "green", "mark b2")
	for seed := range 5 {
		assert.Equal(t, "mark at=c1", choose(t, "greedy", seed, game, "green"))
		assert.Equal(t, "mark at=c1", choose(t, "greedy", seed, won, "red"))
	}
}

const scoring = "players: 2\ntracks: {PLAYER.score: {}}" + picking

// Picking 9 scores most, and loses.
const scoringRules = `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 9)))
  players[1].score = n
  if n == 9 then return result(players[2]) end
  return "setup"
end
`

func TestGreedyGoesByTheHookAndElseByTheTrack(t *testing.T) {
	assert.Equal(t, "pick n=8", choose(t, "greedy", 1, toy(t, scoring, scoringRules), "red"))
	golf := toy(t, scoring, scoringRules+"function hooks.score(player) return -player.score end")
	assert.Equal(t, "pick n=1", choose(t, "greedy", 1, golf, "red"))
}

func TestFaultyHooks(t *testing.T) {
	for _, c := range []struct{ bot, hook, want string }{
		{"script", "", "the game has no hooks.policy"},
		{"mcts:9:playout=script", "", "the game has no hooks.policy"},
		{"script", `function hooks.policy() return "pick" end`, `main.lua:8: hooks.policy must return a number, not "pick"`},
		{"script", `function hooks.policy(player) player.score = 1 end`, "may only read the table"},
		{"greedy", `function hooks.score() end`, "main.lua:8: hooks.score must return a number, not nil"},
		{"mcts:9", `function hooks.score() return 0/0 end`, "hooks.score must return a number"},
	} {
		_, err := named(t, c.bot, 1).Choose(t.Context(), toy(t, scoring, scoringRules+c.hook).Seat("red"))
		assert.ErrorContains(t, err, c.want)
	}
}

func TestThePigPolicyHoldsAtTwenty(t *testing.T) {
	game, holds := start(t, load(t, "pig", "hold-at"), 1), 0
	for game.Result() == nil {
		player, want := game.Asked()[0], "roll"
		if game.View(player).Value("at-stake").Number >= 20 {
			want = "hold"
			holds++
		}
		require.Equal(t, want, choose(t, "script", game.Moves(), game, player))
		apply(t, game, player, want)
	}
	assert.Positive(t, holds)
}

// Only the policy knows the twelve picks that win, and they lie beyond the tree.
func TestPlayoutsFollowThePolicyOnRequest(t *testing.T) {
	game := toy(t, "players: 2"+picking, `
function steps.setup()
  local _, n = ask(players[1], offer.pick(number(1, 2)))
  if n == 1 then return result(nil) end
  for _ = 1, 30 do ask(players[1], offer.pick(number(1, 1))) end
  for _ = 1, 12 do
    if select(2, ask(players[1], offer.pick(number(1, 2)))) == 1 then return result(players[2]) end
  end
  return result(players[1])
end
function hooks.policy(_, move) return move.n end`)
	assert.Equal(t, "pick n=1", choose(t, "mcts:20", 1, game, "red"))
	assert.Equal(t, "pick n=2", choose(t, "mcts:20:playout=script", 1, game, "red"))
}

func TestTheManualsExamples(t *testing.T) {
	page, err := os.ReadFile("../../docs/bots.md")
	require.NoError(t, err)
	names := regexp.MustCompile("`((?:mcts|greedy|script):[^`N]+)`").FindAllSubmatch(page, -1)
	require.NotEmpty(t, names)
	for _, name := range names {
		named(t, string(name[1]), 1)
	}
	policy, err := os.ReadFile("../../examples/scripts/pig/hold-at.lua")
	require.NoError(t, err)
	assert.Contains(t, string(page), string(policy))
}
