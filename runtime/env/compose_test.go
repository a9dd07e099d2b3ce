package env

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
)

// reachable follows every unmasked pick. Picks that make one set in another order are followed once.
func reachable(t *testing.T, c *composer, q *question) []string {
	moves, met := map[string]bool{}, map[string]bool{}
	hasOrder := slices.ContainsFunc(q.fields, func(f field) bool { return f.shape == choice.Order })
	var walk func(picks []action)
	walk = func(picks []action) {
		switch c.follow(q, picks) {
		case masked:
			t.Fatalf("%v was offered, and is masked", picks)
		case finished:
			moves[c.answer().Move(c.model).String()] = true
			return
		}
		if len(c.legal) == 0 {
			t.Fatalf("%v is a dead end", picks)
		}
		if items := slices.Clone(c.chosen); !hasOrder && c.stage == ofWhat && len(items) > 1 {
			slices.SortFunc(items, func(a, b chosen) int { return int(a.what-b.what)<<16 + int(a.which-b.which) })
			state := fmt.Sprint(c.verb, c.field, items)
			if met[state] {
				return
			}
			met[state] = true
		}
		for _, a := range slices.Clone(c.legal) {
			walk(append(picks, a))
		}
	}
	walk(nil)
	return slices.Sorted(maps.Keys(moves))
}

func TestPicksReachExactlyTheLegalMoves(t *testing.T) {
	everyGame(t, func(t *testing.T, rules *runtime.Rules, moves int) {
		b, _ := begun(t, rules, Config{Reach: 1, MaxMoves: moves}, 1)
		// With a history, pieces have the names that moves give them.
		e, err := b.replay(t.Context(), &episode{}, 0, true)
		require.NoError(t, err)
		rng, budget := rand.New(rand.NewPCG(1, 2)), int64(moves*150)
		for !e.isOver() {
			a := wait
			if e.question != nil {
				if len(e.picks()) == 0 {
					budget -= compareWithTheList(t, b, &e, budget)
				}
				b.composer.follow(e.question, e.picks())
				a = b.composer.legal[rng.IntN(len(b.composer.legal))]
			}
			_, err := b.act(t.Context(), &e, int(a))
			require.NoError(t, err)
		}
		// The strict replayer judges what was played, also where the moves were too many to list.
		b.episodes[0] = e
		game, err := b.Game(t.Context(), 0)
		require.NoError(t, err)
		record, err := game.Record(runtime.Referee)
		require.NoError(t, err)
		restored, err := rules.Restore(t.Context(), record, runtime.RestoreOptions{})
		require.NoError(t, err)
		unnamed, err := b.replay(t.Context(), &e, 0, false)
		require.NoError(t, err)
		assert.Equal(t, e.finals, unnamed.finals)
		assert.Equal(t, unnamed.game.Moves(), restored.Moves())
	})
}

func compareWithTheList(t *testing.T, b *Batch, e *episode, most int64) (compared int64) {
	asked, err := bridge.Public[runtime.Game](&e.game).Question(b.rules.Model().Spec.Players[e.seat])
	require.NoError(t, err)
	if b.rules.Model().Spec.ID != "toy" && !b.rules.Model().Layout.HasGrowing() {
		for _, it := range e.question.items {
			require.NotEqual(t, b.actions.unlisted, it.what, "a word of %s has no action", asked.Summary)
		}
	}
	if asked.Count() > most {
		return 0
	}
	listed := map[string]bool{}
	for i := range asked.Count() {
		move, _ := asked.Move(i)
		listed[move.String()] = true
	}
	require.Equal(t, slices.Sorted(maps.Keys(listed)), reachable(t, b.composer, e.question))
	return asked.Count()
}

func TestALargeMoveIsAFewPicks(t *testing.T) {
	b, frame := begun(t, example(t, runtime.Setup{Game: "shazamm"}), Config{}, 1)
	assert.Less(t, len(b.actions.names), 120)
	assert.Equal(t, []string{"digit 0", "digit 1", "digit 2", "digit 3", "digit 4", "digit 5"}, legal(b, frame), "the tens of 1 to 50")
	frame = play(t, b, "digit 2")
	assert.Subset(t, seen(b, frame), map[string]float32{"picking: so far": 20, "picking: digit 1e0": 1, "picking: field 1": 1, "me.mana": 50})
	frame = play(t, b, "digit 3", "id false-spell")
	assert.Subset(t, seen(b, frame), map[string]float32{"field 1: number": 23, "field 2: id false-spell": 1, "move: verb play": 1})
	assert.NotContains(t, legal(b, frame), "id false-spell")
	assert.Equal(t, []int{1}, play(t, b, "done").Seats)
	game, err := b.Game(t.Context(), 0)
	require.NoError(t, err)
	record, err := game.Record(runtime.Referee)
	require.NoError(t, err)
	assert.Equal(t, "play bid=23 cards=false-spell", record.Entries[len(record.Entries)-1].Move.String())
}
