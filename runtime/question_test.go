package runtime_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func listedMoves(t testing.TB, game *runtime.Game, player string) (moves []string) {
	question, err := game.Question(player)
	require.NoError(t, err)
	for move := range question.Moves() {
		require.NoError(t, game.Check(player, move))
		moves = append(moves, move.String())
	}
	return moves
}

func TestListsAreCountedAsBruteForceDoes(t *testing.T) {
	rng := generator(1)
	for range testenv.Repeats(200) {
		copies := []int{rng.IntN(3), rng.IntN(3), rng.IntN(3)}
		least := rng.IntN(copies[0] + copies[1] + copies[2] + 1)
		most := least + rng.IntN(7-least)
		shape := []string{"some_of", "order_of"}[rng.IntN(2)]
		rules, err := toyLibrary(fmt.Sprintf(`
players: 1
zones: {PLAYER.hand: hand}
components: {cards: {into: PLAYER.hand, list: [{id: a, copies: %d}, {id: b, copies: %d}, {id: c, copies: %d}]}}
verbs: {lay: {fields: [cards]}}`, copies[0], copies[1], copies[2]),
			fmt.Sprintf(`function steps.setup() ask(players[1], offer.lay(%s(players[1].hand, %d, %d))) return result() end`, shape, least, most),
		).Load(runtime.Setup{Game: "toy"})
		require.NoError(t, err)
		game, err := rules.Start(runtime.Config{})
		require.NoError(t, err)

		want := map[string]bool{}
		var extend func(chosen []string)
		extend = func(chosen []string) {
			if len(chosen) >= least && len(chosen) <= most && (shape == "order_of" || slices.IsSorted(chosen)) {
				want[strings.TrimSuffix("lay cards="+strings.Join(chosen, ","), " cards=")] = true
			}
			for i, card := range []string{"a", "b", "c"} {
				if strings.Count(strings.Join(chosen, ""), card) < copies[i] {
					extend(append(slices.Clip(chosen), card))
				}
			}
		}
		extend(nil)
		require.ElementsMatch(t, slices.Collect(maps.Keys(want)), listedMoves(t, game, "red"), "%s %d to %d of %v", shape, least, most, copies)
	}
}

func TestHugeQuestionsAreCountedWithoutListing(t *testing.T) {
	library := grimoire.NewLibrary()
	for variant, want := range map[string]int64{"full-hand": 50 << 15, "stacked-deck": 87_178_291_200} {
		game := startIn(t, library, runtime.Setup{Game: "shazamm", Variants: []string{variant}}, runtime.Config{})
		question, err := game.Question("red")
		require.NoError(t, err)
		require.Equal(t, want, question.Count())
		last, found := question.Move(want - 1)
		require.True(t, found)
		assert.NoError(t, game.Check("red", last))
		_, found = question.Move(want)
		assert.False(t, found)
	}
}

func TestAQuestionBeyondIndexingStillGivesRandomMoves(t *testing.T) {
	game := startToy(t, `
players: 1
zones: {row: row}
components: {cards: {numbers: {from: 1, to: 300}, into: row}}
verbs: {sort: {fields: [cards]}}`, `function steps.setup() ask(players[1], offer.sort(order_of(game.row))) return result() end`)
	question, err := game.Question("red")
	require.NoError(t, err)
	assert.Equal(t, int64(runtime.MaxCount), question.Count())
	rng := rand.New(rand.NewPCG(1, 1))
	one, other := question.Random(rng), question.Random(rng)
	assert.NotEqual(t, one.Fields[0].Values[290:], other.Fields[0].Values[290:])
	assert.NoError(t, game.Apply("red", one))
}

const offersYAML = `
players: 2
zones: {PLAYER.hand: hand, grid: {type: board, columns: 2, rows: 2}}
components:
  cards: {into: PLAYER.hand, list: [{id: bolt, aimed: yes, copies: 2}, {id: rest, name: Long Rest}]}
verbs:
  cast: {fields: {card: own, at: own}}
  pair: {fields: [low, high]}
  wish: {}
rules:
  own: Use what you have.
  beside: {text: Aim beside the corner., why: "{value} is not next to {corner}"}
  rising: The second is higher.
  spent: {text: One wish a game., ruling: The box says nothing.}`

const offersLua = `
rules.beside = must.be_next_to()
function rules.rising(_, low, high) return low < high end
local function aim(_, card)
  return card.aimed and one_of(game.grid):where(rules.beside, game.grid:cell("a1"))
end
function steps.setup()
  ask(players[1], offer.cast(one_of(players[1].hand), aim),
    offer.pair(number(1, 3), number(1, 3)):check(rules.rising), offer.wish():closed_by(rules.spent))
  return result()
end`

func TestDependentFieldsAndWholeMoveChecks(t *testing.T) {
	game := startToy(t, offersYAML, offersLua)
	assert.Equal(t, []string{"cast card=bolt at=b1", "cast card=bolt at=a2", "cast card=rest",
		"pair low=1 high=2", "pair low=1 high=3", "pair low=2 high=3"}, listedMoves(t, game, "red"))

	question, err := game.Question("red")
	require.NoError(t, err)
	assert.Equal(t, []runtime.Closed{{Verb: "wish", Rule: "spent"}}, question.Closed)
	seen, rng := map[string]int{}, rand.New(rand.NewPCG(1, 1))
	for range 6000 {
		seen[question.Random(rng).String()]++
	}
	for move, times := range seen {
		assert.InDelta(t, 1000, times, 120, move)
	}
	assert.NoError(t, try(game.Clone(), "red", `CAST "long rest"`))
	assert.NoError(t, try(game.Clone(), "red", "cast at=B1 bolt"))
}

func TestRefusalsNameTheirRule(t *testing.T) {
	game := startToy(t, offersYAML, offersLua)
	for move, want := range map[string][2]string{
		"cast bolt b2":                 {"beside", "b2 is not next to a1"},
		"cast bolt z9":                 {"own", "z9 is not in grid"},
		"cast blot a2":                 {"own", `blot is not in red.hand; did you mean "bolt"?`},
		"cast bolt":                    {"move", `"at" is missing`},
		"cast rest at=a2":              {"move", `this move takes no "at"`},
		"cast crad=rest":               {"move", `"cast" has no field "crad"; did you mean "card"?`},
		"cast _":                       {"move", `"card" cannot be left unknown in a live game`},
		"cats rest":                    {"move", `there is no move called "cats"; did you mean "cast"?`},
		"pair 2 2":                     {"rising", "these values are not allowed together"},
		"pair one 2":                   {"move", `"low" takes a whole number, not "one"`},
		"pair 1 2 3":                   {"move", `"pair" does not take so many values; join the items of a list with commas`},
		"wish":                         {"spent", "that move is closed to red now"},
		"pair 1 999999999999999999999": {"move", "high is 999999999999999999999, but must be from 1 to 3"},
	} {
		refusal := refusalOf(t, try(game, "red", move))
		assert.Equal(t, want, [2]string{refusal.Rule.ID, refusal.Why}, move)
	}
	assert.Equal(t, []string{
		"that move is closed to red now", "rule spent: One wish a game.", "our ruling: The box says nothing.",
		"legal here: cast card=bolt at=b1|a2, or cast card=rest, or pair low=1 high=2, or pair low=1|2 high=3",
	}, refusalOf(t, try(game, "red", "wish")).Explain())
	assert.Empty(t, refusalOf(t, try(game, "green", "wish")).Legal)
}
