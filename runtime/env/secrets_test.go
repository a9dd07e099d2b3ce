package env

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

func copyOf(f *Frame) Frame {
	return Frame{slices.Clone(f.Seats), slices.Clone(f.Indexes), slices.Clone(f.Values), slices.Clone(f.Legal), append([]Ending(nil), f.Ended...)}
}

// A sample deals anew all that a seat does not know, so any bit that differs in one is a leak.
func TestASeatGetsTheSameFrameWhateverItDoesNotKnow(t *testing.T) {
	everyGame(t, func(t *testing.T, rules *runtime.Rules, moves int) {
		b, frame := begun(t, rules, Config{Reach: 2, Depth: 3, MaxMoves: moves}, 2)
		rng := rand.New(rand.NewPCG(1, 2))
		for len(frame.Ended) == 0 {
			truth, actions, other := copyOf(frame), anyLegal(b, frame, rng), b.episodes[0]
			sample, _, err := other.game.Sample(t.Context(), other.seat, 1, rng)
			require.NoError(t, err)
			require.NoError(t, sample.Inspect(t.Context(), func(p *engine.Prompt) {
				other.question = nil
				b.pose(p, &other, other.seat, p.HasMove(other.seat))
			}))
			b.begin()
			b.show(&other, 0, false)
			if !assert.ObjectsAreEqual(truth, copyOf(&b.frame)) {
				require.Equal(t, seen(b, &truth), seen(b, &b.frame), "after move %d", other.game.Moves())
				require.Equal(t, truth, b.frame)
			}
			frame, err = b.Step(t.Context(), actions)
			require.NoError(t, err)
		}
	})
}

func TestASealedAnswerLeavesNoTrace(t *testing.T) {
	b, _ := begun(t, example(t, runtime.Setup{Game: "shazamm"}), Config{}, 1)
	greens := func() Frame {
		frame, err := b.Observe(t.Context(), "green")
		require.NoError(t, err)
		return copyOf(frame)
	}
	before := greens()
	assert.Empty(t, before.Legal)
	play(t, b, "digit 4", "digit 1")
	assert.Equal(t, before, greens(), "while red picks")
	afterMuch := copyOf(play(t, b, "id false-spell", "done"))
	assert.Subset(t, seen(b, &afterMuch), seen(b, &before))

	_, err := b.Reset(t.Context(), runtime.SeedOf(1))
	require.NoError(t, err)
	assert.Equal(t, afterMuch, copyOf(play(t, b, "digit 0", "digit 1", "done")))
}

func TestTheOrderOfARaceDoesNotTellWhoHasAMove(t *testing.T) {
	race := func(able int) *runtime.Rules {
		return toy(t, "players: 3\nverbs: {grab: }", fmt.Sprintf(`function steps.setup()
  return result((ask_race(players, function(p) return (p == players[3] or p == players[%d]) and offer.grab() end)))
end`, able))
	}
	red, green, firsts := race(1), race(2), map[int]bool{}
	for seed := range uint64(20) {
		a, frameA := begun(t, red, Config{}, seed)
		_, frameB := begun(t, green, Config{}, seed)
		require.Equal(t, frameA.Seats, frameB.Seats)
		switch firsts[frameA.Seats[0]] = true; frameA.Seats[0] {
		case 1:
			require.Equal(t, []string{"wait"}, legal(a, frameA))
			if next := play(t, a, "wait"); next.Seats[0] == 2 {
				assert.Equal(t, map[string]float32{"me: seat 3": 1, "me+1: seat 1": 1, "me+2: seat 2": 1,
					"me: asked": 1, "me+1: asked": 1, "me+2: asked": 1, "picking=verb": 1}, seen(a, next), "nothing says that green waited")
			}
		case 2:
			assert.Equal(t, frameA, frameB)
		}
	}
	assert.Len(t, firsts, 3)
}

func TestAPieceThatIsDestroyedUnseenStaysASecret(t *testing.T) {
	rules := toy(t, `players: 2
zones: {deck: {type: pile, shuffled: true}}
verbs: {pass: }
components: {cards: {into: deck, list: [ant, bee]}}`, `function steps.setup()
  game.deck:first():destroy()
  ask(players[1], offer.pass())
  return result()
end`)
	b, frame := begun(t, rules, Config{}, 1)
	assert.Subset(t, seen(b, frame), map[string]float32{"deck[ant]": 0.5, "deck[bee]": 0.5})
}
