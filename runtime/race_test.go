package runtime_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/explore"
)

const raceYAML = `
players: 3
tracks: {price: {min: 0}, PLAYER.coins: {min: 0, max: 3, start: 2, seen-by: owner}}
fields: {PLAYER.content: flag}
verbs: {raise: {}, leave: {}}
rules: {can-pay: You must be able to pay.}
`

// oneRace lets only those with coins raise, and whoever does wins.
func oneRace(function string, red, green, blue int) string {
	return fmt.Sprintf(`
		function rules.can_pay(player) return player.coins > 0 end
		function steps.setup()
		  players[1].coins, players[2].coins, players[3].coins = %d, %d, %d
		  return "race"
		end
		function steps.race()
		  return result((%s(players, function() return offer.raise():only_if(rules.can_pay) end)))
		end`, red, green, blue, function)
}

func TestAPlayerWithoutAMoveIsAskedAndNeverAnswers(t *testing.T) {
	for _, function := range []string{"ask_race", "ask_open"} {
		game := startToy(t, raceYAML, oneRace(function, 0, 1, 1))
		twin := startToy(t, raceYAML, oneRace(function, 1, 1, 1))
		assert.Equal(t, twin.View("green"), game.View("green"))
		assert.Equal(t, must(twin.Key("green")), must(game.Key("green")))

		question := questionFor(t, game, "red")
		assert.Equal(t, []any{"race", function == "ask_open", int64(0)}, []any{question.Mode, question.Open, question.Count()})
		assert.Equal(t, runtime.Move{}, question.Random(newRand()))
		assert.Equal(t, "can-pay", refusalOf(t, try(game, "red", "raise")).Rule.ID)
		assert.ErrorIs(t, errorOf(game.Fallback(t.Context(), "red", nil)), runtime.ErrNoMove)

		for _, name := range []string{"random", "greedy", "mcts:10"} {
			policy := must(bot.New(name, newRand()))
			assert.ErrorIs(t, errorOf(policy.Choose(t.Context(), game.Seat("red"))), runtime.ErrNoMove, name)
			require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{policy}}))
			require.Nil(t, game.Result(), "the play stops for the seats that have no policy")
			for seed := range uint64(6) {
				played := must(game.Rules().Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(seed)},
					runtime.Lineup{Policies: []runtime.Policy{policy, policy, policy}}))
				assert.NotContains(t, played.Result().Winners, "red")
			}
		}

		report := must(explore.Walk(t.Context(), game.Rules(), explore.Options{}))
		assert.Equal(t, []float64{0, 0.5, 0.5}, []float64{report.Seats[0].Win, report.Seats[1].Win, report.Seats[2].Win})
	}
}

func TestARaceThatNobodyCanAnswerIsAnError(t *testing.T) {
	const says = "main.lua:8: nobody who is asked has a legal answer"
	game := startToy(t, raceYAML, oneRace("ask_race", 0, 0, 0))
	assert.ErrorContains(t, errorOf(game.Question("green")), says)
	assert.ErrorContains(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{runtime.Random(newRand())}}), says)
	assert.ErrorContains(t, errorOf(explore.Walk(t.Context(), game.Rules(), explore.Options{})), says)
}

func TestAResignedSeatWithoutAMoveLetsTheRaceGoOn(t *testing.T) {
	game := startToy(t, raceYAML, oneRace("ask_race", 0, 1, 1))
	mustPlay(t, game, "red", "resign")
	assert.Equal(t, []string{"green", "blue"}, game.Asked())
	game = savedAndRestored(t, game)
	assert.Equal(t, []string{"green", "blue"}, sampleOf(t, game, "blue", 1, 1).Game.Asked())
	mustPlay(t, game, "blue", "raise")
	assert.Equal(t, []string{"blue"}, game.Result().Winners)
}

func TestAResignedSeatStrikesNoDeal(t *testing.T) {
	game := startToy(t, raceYAML, oneRace("ask_open", 1, 1, 0))
	mustPlay(t, game, "red", "resign")
	assert.Equal(t, []string{"green", "blue"}, game.Asked())

	game = startToy(t, raceYAML, oneRace("ask_open", 1, 0, 0))
	mustPlay(t, game, "red", "resign")
	assert.NotNil(t, game.Result(), "it moves when nobody else can")

	game = startToy(t, raceYAML, `
		function steps.setup()
		  local _, verb = ask_open(players, function() return offer.raise(), offer.leave():default() end)
		  if verb == "leave" then game.price = game.price + 1 end
		  return "setup"
		end`)
	for i, line := range [][2]string{{"red", "resign"}, {"green", "raise"}, {"blue", "raise"}} {
		mustPlay(t, game, line[0], line[1])
		assert.Equal(t, i+1, game.View("").Value("price").Number, "its default is played once after each move")
	}
}

func TestTheNegotiationRecipe(t *testing.T) {
	game := startToy(t, raceYAML, recipe(t, "steps.haggle")+`
		function rules.can_pay(player) return player.coins > game.price end
		function steps.setup() return "haggle" end
		function steps.sell() return result() end`)
	for _, line := range [][2]string{{"blue", "raise"}, {"red", "leave"}, {"blue", "raise"}, {"green", "leave"}} {
		mustPlay(t, game, line[0], line[1])
	}
	assert.Empty(t, listedMoves(t, game, "red"))
	assert.Equal(t, []string{"leave"}, listedMoves(t, game, "blue"))
	mustPlay(t, game, "blue", "leave")
	assert.NotNil(t, game.Result())
}
