package judge_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// threeCards is a game's YAML, up to the number of players.
const threeCards = `zones: {deck: {type: pile, shuffled: true}, heap: pile, PLAYER.hand: hand, PLAYER.sleeve: hand}
components: {cards: {into: deck, numbers: {from: 1, to: 3}}}
fields: {n: number}
rules: {own: It must be yours.}
verbs: {play: {fields: {card: {rule: own, secret: true}}}, bid: {fields: {n: {rule: own, secret: true}}}, act: {}, pass: {}}
players: `

func TestAnyRacerMayHavePassedFirst(t *testing.T) {
	v := gameOf(t, threeCards+"3", `
function steps.setup()
  game.n = ask_race(players, function() return offer.act(), offer.pass():default() end).seat
  return result()
end`)
	for _, seat := range []string{"1", "2", "3"} {
		assert.Equal(t, "valid", verdictOn(t, v, "game: t", "expect: {n: "+seat+"}"))
	}
	assert.Equal(t, "invalid 3 expect", verdictOn(t, v, "game: t", "expect: {n: 4}"))
}

func TestASecretChoiceMayAnswerAnyOfferOfItsVerb(t *testing.T) {
	v := gameOf(t, threeCards+"1", `
function steps.setup()
  local red = players[1]
  game.deck:deal(red.hand)
  game.deck:deal(red.sleeve)
  local _, card = ask(red, offer.play(one_of(red.hand)), offer.play(one_of(red.sleeve)))
  card:move_to(game.heap)
  return result()
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: play _", "expect: {red.hand.count: 0}"))
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: play _", "expect: {red.sleeve.count: 0}"))
	assert.Equal(t, "invalid 4 expect", verdictOn(t, v, "game: t", "red: play _", "expect: {heap.count: 0}"))
}

func TestADefaultMayBeAnUnknownCardOfAHand(t *testing.T) {
	v := gameOf(t, threeCards+"1", `
function steps.setup()
  local red = players[1]
  local first = game.deck:deal(red.hand)
  game.deck:deal(red.hand)
  local _, card = ask(red, offer.play(one_of(red.hand)):default(first))
  card:move_to(game.heap)
  return result()
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "chance: {deck: [_, 2]}", "expect: {heap: [1]}"))
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "chance: {deck: [_, 2]}", "expect: {heap: [3]}"))
	assert.Equal(t, "invalid 4 expect", verdictOn(t, v, "game: t", "chance: {deck: [_, 2]}", "expect: {heap: [2]}"))
}

func TestASecretNumberMayHaveAHugeRange(t *testing.T) {
	v := gameOf(t, threeCards+"1", `
function steps.setup()
  local _, n = ask(players[1], offer.bid(number(0, 2000000000)))
  game.n = n
  return result()
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "red: bid _", "expect: {n: 7}"))
	v.Budget = 10_000
	assert.Equal(t, "undecided 4", verdictOn(t, v, "game: t", "red: bid _", "expect: {n: 1999999999}"))
}

func TestASetMayExplainSeveralUnaskedPasses(t *testing.T) {
	v := gameOf(t, threeCards+"3", `
function steps.setup() return "turn" end
function steps.turn()
  for _, other in ipairs(game.n == 1 and players[1].others or {}) do pass_over(other) end
  ask(players[1], offer.act())
  return "turn"
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "green: pass", "blue: pass", "set: {n: 1}", "red: act"))
	assert.Equal(t, "invalid 3 turn", verdictOn(t, v, "game: t", "green: pass", "blue: pass", "set: {n: 2}", "red: act"))
}

func TestAResignedSeatPlaysTheFirstCardOfAHandThatIsPartlyUnknown(t *testing.T) {
	v := gameOf(t, threeCards+"3", `
function steps.setup()
  local red = players[1]
  game.deck:deal(red.hand, 2)
  local _, card = ask(red, offer.play(one_of(red.hand)))
  card:move_to(game.heap)
  return result()
end`)
	assert.Equal(t, "valid", verdictOn(t, v, "game: t", "chance: {deck: [_, 2]}", "red: resign", "expect: {heap: [1]}"))
	assert.Equal(t, "invalid 5 expect", verdictOn(t, v, "game: t", "chance: {deck: [_, 2]}", "red: resign", "expect: {heap: [3]}"))
}
