package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

var quickBots = []string{"mcts:8:depth=20", "mcts:8:depth=20:recall=0.5", "greedy:moves=3:samples=2"}

func TestSameMoveInGamesThatASeatCannotTellApart(t *testing.T) {
	for _, id := range testenv.Some(library.Games()) {
		t.Run(id, func(t *testing.T) {
			game, rng := start(t, load(t, id), 1), seeded(1)
			for turn := 0; turn < 9 && game.Result() == nil; turn++ {
				asked := slices.DeleteFunc(game.Asked(), func(player string) bool {
					question, _ := game.Question(player)
					return question.Count() == 0
				})
				player := asked[len(asked)-1]
				sample, err := game.Sample(player, 1, rng)
				require.NoError(t, err)
				twins := []*runtime.Game{sample.Game} // other secrets, and another seed
				if question, _ := game.Question(player); question.Mode == "sealed" && len(asked) > 1 {
					twins = append(twins, game.Clone())
					playRandom(t, twins[1], asked[0], rng)
					playRandom(t, game, asked[0], rng)
				}
				name := quickBots[turn%len(quickBots)]
				move := choose(t, name, turn, game, player)
				for _, twin := range twins {
					assert.Equal(t, move, choose(t, name, turn, twin, player), "%s at turn %d", name, turn)
				}
				playRandom(t, game, player, rng)
			}
		})
	}
}

// This does not rest on Sample for its twins: they are deals that told the seat the same.
func TestSameMoveAfterDealsThatLookAlike(t *testing.T) {
	rules, moves := load(t, "leduc-poker"), map[string]string{}
	for seed := range 30 {
		game := start(t, rules, seed)
		key, err := game.Key("red")
		require.NoError(t, err)
		move := choose(t, "mcts:10", 1, game, "red")
		if earlier, met := moves[key]; met {
			assert.Equal(t, earlier, move)
		}
		moves[key] = move
	}
	assert.LessOrEqual(t, len(moves), 6, "red holds one of six cards")
}

func TestBotsPlayEveryGameLegally(t *testing.T) {
	for _, id := range testenv.Some(library.Games()) {
		t.Run(id, func(t *testing.T) {
			rules, err := library.Load(runtime.Setup{Game: id, PlayerCount: load(t, id).Describe().MaxPlayers})
			require.NoError(t, err)
			lineup := runtime.Lineup{MaxMoves: 60}
			for seat := range rules.Players() {
				lineup.Policies = append(lineup.Policies, named(t, []string{"mcts:3:depth=4", "greedy:moves=2:samples=1"}[seat%2], seat))
			}
			game, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, lineup)
			require.NoError(t, err)
			assert.True(t, game.Result() != nil || game.Moves() == lineup.MaxMoves)
		})
	}
}

// A variant can take away what its game's hooks.score reads.
func TestScoresWorkInEveryVariant(t *testing.T) {
	for _, id := range testenv.Some(library.Games()) {
		variants, err := library.Variants(id)
		require.NoError(t, err)
		for _, variant := range variants {
			t.Run(id+"/"+variant.ID, func(t *testing.T) {
				game, rng := start(t, load(t, id, variant.ID), 1), seeded(1)
				for turn := 0; turn < 30 && game.Result() == nil; turn++ {
					if turn%10 == 9 {
						choose(t, "mcts:2:depth=2", turn, game, game.Asked()[0])
					}
					playRandom(t, game, game.Asked()[0], rng)
				}
			})
		}
	}
}

// One of three figures stays hidden, so a guess is right one time in three. With
// a recall of a half it is right 1/4 + 1/2 * 1/2 + 1/4 * 1/3 of the time, or 58%.
func TestForgottenGlimpsesStayForgotten(t *testing.T) {
	rules := toy(t, `
players: 1
zones: {bag: {type: pile, shuffled: true}, stage: {type: row, seen-by: nobody}}
components: {figures: {into: bag, list: [cat, owl, bat]}}
verbs: {guess: {fields: {figure: any}}}
rules: {any: Any figure.}`, `
function steps.setup()
  glimpse(game.bag:deal(game.stage, 2), players)
  local _, id = ask(players[1], offer.guess(one_of({"cat", "owl", "bat"})))
  return result(not game.stage:has(id) and players[1] or nil)
end`).Rules()
	const games = 150
	for name, want := range map[string]float64{"mcts:40": 1, "mcts:40:recall=0.5": 7.0 / 12, "mcts:40:recall=0": 1.0 / 3, "greedy:recall=0": 1.0 / 3} {
		right := 0
		for seed := range games {
			game := start(t, rules, seed)
			apply(t, game, "red", choose(t, name, seed, game, "red"))
			right += len(game.Result().Winners)
		}
		assert.InDelta(t, want, float64(right)/games, 0.12, name)
	}
}

func TestRecallMattersInSchatten(t *testing.T) {
	won, _ := match(t, load(t, "schatten"), "mcts:40:depth=2", "mcts:40:depth=2:recall=0.3", 4)
	assert.Equal(t, 4, won)
}

func TestAPolicyCannotPeek(t *testing.T) {
	rules := toy(t, `
players: 1
zones: {bag: {type: pile, shuffled: true}, fist: {type: row, seen-by: nobody}}
components: {coins: {into: bag, list: [gold, tin]}}
verbs: {guess: {fields: {coin: any}}}
rules: {any: Either coin.}`, `
function steps.setup()
  game.bag:deal(game.fist)
  local _, id = ask(players[1], offer.guess(one_of({"gold", "tin"})))
  return result(game.fist:has(id) and players[1] or nil)
end
function hooks.policy(_, move) return game.fist:has(move.coin) end`).Rules()
	right := 0
	for seed := range 200 {
		game := start(t, rules, seed)
		apply(t, game, "red", choose(t, "script", seed, game, "red"))
		right += len(game.Result().Winners)
	}
	assert.InDelta(t, 100, right, 25)
}
