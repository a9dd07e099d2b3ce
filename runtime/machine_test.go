package runtime_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

// These show that what the Lua machine keeps and forgets for speed cannot be seen.

const marketYAML = `
players: 2
zones: {row: row}
tracks: {coins: {start: 1}}
fields: {PIECE.sold: flag}
components: {cards: {into: row, keys: [cost], list: [{id: cheap, cost: 1, copies: 2}, {id: dear, cost: 2}]}}
verbs: {buy: {fields: [card, extra]}, pass: {}}
rules: {allowed: Only some cards.}
`

func legalMoves(t *testing.T, game *runtime.Game, player string) (moves []string) {
	t.Helper()
	question, err := game.Question(player)
	require.NoError(t, err)
	for move := range question.Moves() {
		moves = append(moves, move.String())
	}
	return slices.DeleteFunc(moves, func(move string) bool { return move == "pass" })
}

func TestARuleIsAskedAgainUnlessOnlyTheFaceCounts(t *testing.T) {
	const turn = `
		function steps.setup() return "turn", players[1] end
		function steps.turn(player)
			ask(player, offer.buy(one_of(game.row):where(rules.allowed, argument())), offer.pass())
			game.coins, game.row[1].sold = game.coins + 1, true
			return "turn", player.next
		end`
	// Each gives the number of cards on offer to red, to green, and to red again.
	for name, c := range map[string]struct {
		script string
		want   []int
	}{
		"the face":        {`function rules.allowed(_, card) return card.cost == 1 end`, []int{2, 2, 2}},
		"the seat":        {`function rules.allowed(player, card) return card.cost == player.seat end`, []int{2, 1, 2}},
		"a track":         {`function rules.allowed(_, card) return card.cost <= game.coins end`, []int{2, 3, 3}},
		"for some kinds":  {`function rules.allowed(_, card) return card:is("cheap") or game.coins > 2 end`, []int{2, 2, 3}},
		"a field":         {`function rules.allowed(_, card) return not card.sold end`, []int{3, 2, 2}},
		"a place":         {`function rules.allowed(_, card) return card.position > 1 end`, []int{2, 2, 2}},
		"a number":        {`function argument() return game.coins end function rules.allowed(_, card, n) return card.cost <= n end`, []int{2, 3, 3}},
		"a new table":     {`function argument() return {game.coins} end function rules.allowed(_, card, t) return card.cost <= t[1] end`, []int{2, 3, 3}},
		"a new text":      {`function argument() return "n" .. game.coins end function rules.allowed(_, _, s) return s:byte(2) == 50 end`, []int{0, 3, 0}},
		"another piece":   {`function argument() return game.row[1] end function rules.allowed(_, card, other) return card ~= other end`, []int{2, 2, 2}},
		"one from before": {`local first = game.row[1] function rules.allowed(_, card) return card ~= first end`, []int{2, 2, 2}},
	} {
		t.Run(name, func(t *testing.T) {
			game := startToy(t, marketYAML, "function argument() end "+c.script+turn)
			var got []int
			for _, player := range []string{"red", "green", "red"} {
				got = append(got, len(legalMoves(t, game, player)))
				mustPlay(t, game, player, "pass")
			}
			assert.Equal(t, c.want, got)
		})
	}
}

func TestAStepKeepsWhatItsRulesGaveIt(t *testing.T) {
	rules, err := toyLibrary(marketYAML, `
		function rules.allowed(_, n, least) return n >= least[1] end
		function steps.setup()
			local kept, wider = {}, number(1, 9)
			local function field()
				kept.field = kept.field or number(4, 4)
				kept.text = kept.text or "made " .. #game.row
				return kept.field
			end
			ask(players[1], offer.buy(field))
			local changed = false
			ask(players[1], offer.buy(function()
				if not changed then changed = wider:where(rules.allowed, {9}) and true end
				return kept.field
			end))
			for i = 1, 20 do number(i, i):where(rules.allowed, {i .. "x"}) end
			local _, four, nine = ask(players[1], offer.buy(kept.field, wider))
			print(kept.text, four, nine, 0.1 + 0.2, "010" + 0)
			return result(nil)
		end`).Load(runtime.Setup{Game: "toy"})
	require.NoError(t, err)
	var printed []string
	game, err := rules.Start(runtime.Config{Print: func(_ string, _ int, text string) { printed = append(printed, text) }})
	require.NoError(t, err)
	require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{runtime.Random(rand.New(rand.NewPCG(1, 1))), nil}}))
	assert.Equal(t, []string{"made 3\t4\t9\t0.3\t10"}, printed)
}
