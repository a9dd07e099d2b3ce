package runtime_test

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const promptYAML = `
players: 2
zones: {PLAYER.hand: hand, market: row}
components:
  cards: {into: PLAYER.hand, list: [{id: bolt, name: Bolt}]}
  goods: {into: market, keys: [cost], list: [{id: cheap, cost: 1}, {id: dear, cost: 7}]}
verbs: {pass: {}, use: {fields: [token, at, free-tile]}}
rules:
  card-text: {text: Do as the card says., why: "{value} costs {limit} or more"}
messages:
  answer: "{caster} holds {spell}. Answer it, or pass."
  plain: Go on.
`

func inSetup(body string) string {
	return "local red, green = players[1], players[2]\nfunction steps.setup() " + body + " return result() end"
}

func TestAPromptIsFilteredForItsSeat(t *testing.T) {
	game := startToy(t, promptYAML, inSetup(`
		ask_sealed(players, prompt("answer", red, red.hand[1]), function() return offer.pass() end)
		ask(red, offer.pass())`))
	own, other := questionFor(t, game, "red").Prompt, questionFor(t, game, "green").Prompt
	assert.Equal(t, "red holds Bolt. Answer it, or pass.", own.Text)
	assert.Equal(t, "bolt", own.Args["spell"].Piece.Kind)
	assert.Equal(t, "answer", other.ID)
	assert.Equal(t, "red holds a card. Answer it, or pass.", other.Text)
	assert.NotContains(t, allToldTo(t, game, runtime.Onlooker), "Answer it")
	assert.Empty(t, other.Args["spell"].Piece.Kind)

	mustPlay(t, game, "red", "pass")
	mustPlay(t, game, "green", "pass")
	assert.Nil(t, questionFor(t, game, "red").Prompt, "a prompt does not outlive its question")
}

func TestTheLastPromptCounts(t *testing.T) {
	game := startToy(t, promptYAML, `local plain = prompt("plain")`+"\n"+inSetup(`
		ask_race(players, plain, function(player)
		  can(player, prompt("answer"), offer.pass())
		  return offer.pass(), player == green and {prompt("plain"), prompt("answer", player, "bolt")}
		end)`))
	assert.Equal(t, "Go on.", questionFor(t, game, "red").Prompt.Text)
	assert.Equal(t, "green holds Bolt. Answer it, or pass.", questionFor(t, game, "green").Prompt.Text)
}

func TestAnOfferByNameSkipsTheFieldsThatItLacks(t *testing.T) {
	game := startToy(t, promptYAML, inSetup(`
		local move = by_name(ask(red, offer.pass{}, offer.use{
		  free_tile = function(_, at) return number(at, 2) end,
		  at = number(1, 2),
		}))
		assert(move.verb == "use" and move.token == nil and move.at == 1 and move.free_tile == 2)
		move = by_name(ask_race(players, function() return offer.use{["free-tile"] = number(5, 5)} end))
		assert(move.player == green and move.free_tile == 5)`))
	assert.Equal(t, []string{"pass", "use at=1 free-tile=1", "use at=1 free-tile=2", "use at=2 free-tile=2"}, listedMoves(t, game, "red"))
	assert.Error(t, try(game, "red", "use at=2 free-tile=1"))
	mustPlay(t, game, "red", "use 1 2")
	mustPlay(t, game, "green", "use 5")
	assert.NotNil(t, game.Result())
}

func TestMistakesInQuestionsAreExplained(t *testing.T) {
	for body, says := range map[string]string{
		`ask(red, prompt("anser"), offer.pass())`:    `did you mean "answer"`,
		`ask(red, prompt("plain", 1), offer.pass())`: "takes 0 values",
		`ask(red, prompt("plain"))`:                  "at least one offer",
		`ask(red, offer.use{tokn = number(1, 2)})`:   `no field "tokn"; did you mean "token"`,
		`ask(red, offer.use{number(1, 2)})`:          "by its name",
		`ask(red, offer.pass{at = number(1, 2)})`:    `no field "at"`,
		`by_name(7)`: "all that a question returns",
	} {
		rules, err := toyLibrary(promptYAML, inSetup(body)).Load(runtime.Setup{Game: "toy"})
		if err == nil {
			_, err = rules.Start(runtime.Config{})
		}
		require.ErrorContains(t, err, says, body)
		assert.ErrorContains(t, err, "main.lua:2", body)
	}
}

func TestARuleWithoutAFunctionTakesItsTestFromTheOffer(t *testing.T) {
	offers := `local function made() ` + recipe(t, "rules.card_text") + ` return offer.use(targets) end
		local loaded = made()
		local closed = offer.pass():only_if(rules.card_text, function(player) return player.seat == 2 end)
	`
	for _, offer := range []string{"made()", "loaded"} {
		for variant, legal := range map[string][]string{
			"": {"use token=cheap"},
			`wrap(rules, "card_text", function(base, ...) return base(...) end)`: {"use token=cheap"},
			`function rules.card_text() return true end`:                         {"use token=cheap", "use token=dear", "pass"},
		} {
			game := startIn(t, grimoire.NewLibrary(fstest.MapFS{
				"content/toy/game.yaml":       {Data: []byte(promptYAML)},
				"scripts/toy/main.lua":        {Data: []byte(offers + inSetup("ask(red, "+offer+", closed)"))},
				"content/toy/variants/v.yaml": {Data: []byte("script: v.lua")},
				"content/toy/variants/v.lua":  {Data: []byte(variant)},
			}), runtime.Setup{Game: "toy", Variants: []string{"v"}}, runtime.Config{})
			assert.Equal(t, legal, listedMoves(t, game, "red"), variant)
			if len(legal) == 1 {
				refusal := refusalOf(t, try(game, "red", "use dear"))
				assert.Equal(t, "card-text: dear costs 5 or more", refusal.Rule.ID+": "+refusal.Why, variant)
			}
		}
	}
}

func TestEveryQuestionOfOurGamesHasAPrompt(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range testenv.Some(library.Games()) {
		t.Run(id, func(t *testing.T) {
			randomPositions(t, must(library.Load(runtime.Setup{Game: id})), 150, func(game *runtime.Game, player string, _ uint64) {
				question := questionFor(t, game, player)
				require.NotNil(t, question.Prompt, question.Summary)
			})
		})
	}
}
