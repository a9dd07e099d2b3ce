package env

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASeatObservesWhatItHasLearntAndNobodyElseDoes(t *testing.T) {
	// taught gives what a lesson adds to the observations of red and of green.
	taught := func(lesson string) (added [2]map[string]float32) {
		b, frame := begun(t, toy(t, `players: 2
zones: {deck: {type: pile, shuffled: true}, stock: {type: pile, shuffled: true}, line: {type: row, seen-by: nobody}, PLAYER.hand: hand}
tracks: {PLAYER.gold: {start: 7, seen-by: owner}}
fields: {thief: {type: place, seen-by: nobody}}
verbs: {pass: }
components: {cards: {into: deck, list: [ant, cow]}, more: {into: stock, list: [{id: bee, copies: 3}]}}`, `function steps.setup()
  local red, green = players[1], players[2]
  game.deck:deal(game.line, 2)
  game.stock:deal(green.hand, 3)
  game.thief = green.hand
  ask(red, offer.pass())
  `+lesson+`
  ask(red, offer.pass())
  return result()
end`), Config{Depth: 2}, 1)
		both := func() [2]map[string]float32 {
			reds := seen(b, frame)
			greens, err := b.Observe(t.Context(), "green")
			require.NoError(t, err)
			return [2]map[string]float32{reds, seen(b, greens)}
		}
		before := both()
		frame = play(t, b, "verb pass")
		added = both()
		for seat := range added {
			maps.DeleteFunc(added[seat], func(name string, value float32) bool { return before[seat][name] == value })
		}
		return added
	}
	for lesson, want := range map[string]map[string]float32{
		`learn(red, green.hand, "cow")`:                       {"me+1.hand[not cow]": 3},
		`learn_at_least(red, 1, green.hand, {"ant", "bee"})`:  {"me+1.hand[suspected ant]": 0.5, "me+1.hand[suspected bee]": 0.5},
		`learn(red, game.line[2], "bee")`:                     {"line[not bee]": 1, "line.2[not bee]": 1},
		`learn(red, green, "gold") learn(red, game, "thief")`: {"me+1.gold": 7, "thief": 1, "thief=me+1.hand": 1},
		`learn_count(red, game.line, "ant")`: {"line[suspected ant]": 1, "line[suspected bee]": 0.5, "line[suspected cow]": 0.5,
			"line.1[suspected ant]": 0.5, "line.1[suspected bee]": 0.25, "line.1[suspected cow]": 0.25,
			"line.2[suspected ant]": 0.5, "line.2[suspected bee]": 0.25, "line.2[suspected cow]": 0.25},
	} {
		added := taught(lesson)
		assert.Equal(t, want, added[0], lesson)
		assert.Empty(t, added[1], lesson)
		if strings.HasSuffix(lesson, `"bee")`) {
			assert.Equal(t, want, taught(strings.Replace(lesson, "red", "players", 1))[1], "a public lesson")
		}
	}
}
