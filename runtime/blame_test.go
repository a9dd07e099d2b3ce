package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

const packYAML = `
players: 2
zones: {pack: row, den: row, PLAYER.board: {type: board, columns: 2, rows: 2}, map: {type: board, columns: 3, rows: 3}}
fields: {PIECE.reach: number, wind: {type: id, values: [north, east, south]}}
components: {beasts: {list: [{id: wolf, copies: 3, into: pack}, {id: cub, into: den}]}}
verbs:
  hunt: {fields: {with: near, at: near}}
  go: {fields: {to: near}}
rules:
  near: {text: It must be near., why: "{value} is too far"}
  awake: Awake.
  fed: Fed.
  day: By day.
`

// askPack asks red, with wolves whose reach is 1, 2 and 3.
func askPack(t *testing.T, offers string) *runtime.Game {
	return startToy(t, packYAML, `
		function rules.awake(_, wolf) return wolf.reach > 1 end
		function rules.fed() return false end
		function rules.day() return false end
		function steps.setup()
			for i, wolf in ipairs(game.pack) do wolf.reach = i end
			ask(players[1], `+offers+`)
			return result(nil)
		end`)
}

func TestTheTryThatGetsFurthestIsBlamed(t *testing.T) {
	for _, c := range []struct{ offers, move, rule string }{
		{`offer.hunt(one_of(game.pack):where(rules.awake):where(rules.fed))`, "hunt wolf", "fed"},
		{`offer.hunt(one_of(game.pack):where(rules.awake):where(rules.fed))`, "hunt pack.1", "awake"},
		{`offer.hunt(some_of(game.pack):where(rules.awake):where(rules.fed))`, "hunt wolf,wolf", "fed"},
		{`offer.hunt(one_of(game.pack), function(_, w) return number(1, w.reach):where(rules.fed) end)`, "hunt wolf 2", "fed"},
		{`offer.hunt(one_of(game.pack)):only_if(rules.day), offer.hunt(one_of(game.pack):where(rules.fed))`, "hunt wolf", "fed"},
		{`offer.hunt(one_of(game.den)), offer.hunt(one_of(game.pack)):only_if(rules.day)`, "hunt wolf", "day"},
		{`offer.hunt(one_of(game.den)), offer.hunt(one_of(game.pack):where(rules.fed))`, "hunt wolf", "fed"},
	} {
		assert.Equal(t, c.rule, refusalOf(t, try(askPack(t, c.offers), "red", c.move)).Rule.ID, c)
	}
}

func TestAKindMeansTheFirstCopyThatFitsTheWholeMove(t *testing.T) {
	game := askPack(t, `offer.hunt(one_of(game.pack), function(_, w) return number(1, w.reach) end)`)
	assert.Equal(t, "near", refusalOf(t, try(game, "red", "hunt wolf 4")).Rule.ID)
	mustPlay(t, game, "red", "hunt wolf 2")
	rec, err := game.Record(runtime.Referee)
	require.NoError(t, err)
	assert.Equal(t, "hunt with=pack.2 at=2", rec.Entries[0].Move.String())
}

func TestARulesWhyWordsAnyValueThatIsNotOnOffer(t *testing.T) {
	for _, c := range []struct{ offered, word, why string }{
		{`game.map:cell("a3")`, "c1", "c1 is too far"},
		{`game.map:cell("a3")`, "map.c1", "c1 is too far"},
		{`players[1].board:cell("a1")`, "b2", "b2 of red's board is too far"},
		{``, "c3", "c3 is too far"},
		{`game.den`, "pack", "pack is too far"},
		{`players[1]`, "GREEN", "green is too far"},
		{`1, 3`, "2", "2 is too far"},
		{`"north"`, "south", "south is too far"},
		{`"up"`, "sideways", "sideways is too far"},
		{`"north"`, "norht", `norht is not among the choices for to; did you mean "north"?`},
		{`players[1]`, "nobody", "nobody is not among the choices for to"},
	} {
		game := askPack(t, `offer.hunt(), offer.go(one_of({`+c.offered+`}))`)
		assert.Contains(t, refusalOf(t, try(game, "red", "go "+c.word)).Why, c.why, c)
	}
}

func TestARuleMayBarOneOfSeveralCopies(t *testing.T) {
	rules := must(toyLibrary(`
players: 1
zones: {PLAYER.hand: hand}
components: {cards: {list: [{id: wolf, copies: 3, into: PLAYER.hand}]}}
verbs: {play: {fields: [card]}}
rules: {other: Another card.}`, `
		function rules.other(_, card, barred) return card ~= barred end
		function steps.setup()
			local hand = players[1].hand
			local _, card = ask(players[1], offer.play(one_of(hand):where(rules.other, hand[1])))
			return result(card == hand[2] and players[1])
		end`).Load(runtime.Setup{Game: "toy"}))
	for _, noHistory := range []bool{false, true} {
		game := must(rules.Play(t.Context(), runtime.Config{NoHistory: noHistory}, only(runtime.Random(newRand()))))
		assert.Equal(t, []string{"red"}, game.Result().Winners)
	}
}
