package runtime_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

const askingYAML = `players: 2
zones: {row: row, shelf: row}
components: {cards: {into: row, list: [{id: ace}, {id: two}]}}
verbs:
  take: {fields: [card]}
  store: {fields: [card]}
  bid: {fields: {coins: {secret: true}}, log: "{player} bids {coins}"}
  pass: {}
rules: {never: Nothing is taken., late: Nothing is stored yet.}
`

func TestAQuestionSaysWhatItsBlockedVerbsWouldTake(t *testing.T) {
	game := startToy(t, askingYAML, `
function rules.never() return false end
function rules.late() return false end
function steps.setup()
  ask(players[1], offer.take(one_of(game.row):where(rules.never)), offer.store(one_of(game.shelf)):only_if(rules.late), offer.pass())
  ask(players[1], offer.take(one_of(game.row)))
  return result(players[1])
end`)
	question, err := game.Question("red")
	require.NoError(t, err)
	require.Len(t, question.Blocked, 2)
	take := question.Blocked[0]
	assert.Equal(t, []any{"take", "card", []string{"row"}}, []any{take.Verb, take.Field, take.Zones})
	require.Len(t, take.Barred, 2)
	assert.Equal(t, []string{"two", "never"}, []string{take.Barred[1].Word, take.Barred[1].Rule})
	assert.Equal(t, runtime.Blocked{Verb: "store", Field: "card", Zones: []string{"shelf"}}, question.Blocked[1])

	mustPlay(t, game, "red", "pass")
	question, err = game.Question("red")
	require.NoError(t, err)
	assert.Empty(t, question.Blocked)
}

func TestASealedAnswerIsShownToItsPlayerWhileItWaits(t *testing.T) {
	game := startToy(t, askingYAML, `
function steps.setup()
  ask_sealed(players, function() return offer.bid(number(1, 9)) end)
  return "setup"
end`)
	assert.Nil(t, game.Sealed("red"))
	mustPlay(t, game, "red", "bid 7")
	require.NotNil(t, game.Sealed("red"))
	assert.Equal(t, "red bids 7", game.Sealed("red").Text)
	assert.Equal(t, 7, game.Clone().Sealed("red").Args["coins"].Number)
	for _, other := range []string{"green", runtime.Onlooker, runtime.Referee, "nobody"} {
		assert.Nil(t, game.Sealed(other), other)
	}

	mustPlay(t, game, "green", "bid 2")
	assert.Nil(t, game.Sealed("red"), "it has been opened")
	mustPlay(t, game, "green", "bid 3")
	assert.Nil(t, game.Sealed("red"))
	assert.Equal(t, "green bids 3", game.Sealed("green").Text)
}

func TestASealedAnswerShowsNoFaceBeforeItIsOpened(t *testing.T) {
	game := startToy(t, `players: 2
zones: {deck: {type: pile, shuffled: true}, field: {type: row, seen-by: nobody}}
components: {cards: {into: deck, list: [{id: ace}, {id: bomb}]}}
verbs: {flip: {fields: {cards: {shows: true}}}}
`, `
function steps.setup()
  game.deck:deal(game.field, 2)
  show(game.field[1], players[1])
  ask_sealed(players, function() return offer.flip(some_of(game.field)) end)
  return result()
end`)
	mustPlay(t, game, "red", "flip field.1,field.2")
	cards := game.Sealed("red").Args["cards"].Items
	assert.NotEmpty(t, cards[0].Piece.Kind, "red has been shown it")
	assert.Empty(t, cards[1].Piece.Kind)
	assert.False(t, strings.Contains(game.Sealed("red").Text, "ace") && strings.Contains(game.Sealed("red").Text, "bomb"))
}
