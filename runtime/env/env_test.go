package env

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

func TestAGameEndsAndIsDealtAnew(t *testing.T) {
	b, first := begun(t, example(t, runtime.Setup{Game: "tic-tac-toe"}), Config{}, 1)
	start := copyOf(first)
	frame := play(t, b, "place board.a1")
	assert.Subset(t, seen(b, frame), map[string]float32{"me+1: board.a1": 1, "me: seat 2": 1})
	assert.Len(t, frame.Legal, 8)
	assert.NotContains(t, legal(b, frame), "place board.a1")

	frame = play(t, b, "place board.b1", "place board.a2", "place board.b2", "place board.a3")
	assert.Equal(t, []Ending{{0, false, []float64{1, -1}}}, frame.Ended)
	assert.Subset(t, seen(b, frame), map[string]float32{"me: board.a3": 1, "me+1: board.b2": 1})
	assert.Equal(t, []string{"wait"}, legal(b, frame))
	frame, err := b.Observe(t.Context(), "green")
	require.NoError(t, err)
	assert.Subset(t, seen(b, frame), map[string]float32{"me+1: board.a3": 1, "me: board.b2": 1})
	assert.Equal(t, start, copyOf(play(t, b, "digit 7")), "the action is ignored")
}

func TestAPolicySeesWhatLiesWhereAndWhatFieldsPointAt(t *testing.T) {
	b, frame := begun(t, toy(t, `players: 2
zones: {line: row, map: {type: board, grows: true}, town: {type: board, columns: 2, rows: 1}}
fields: {PLAYER.at: place, PIECE.hurt: number}
verbs: {pass: }
messages: {go: "Pay {n} to {who}"}
components: {cards: {into: line, list: [ant, bee, cow]}}`, `function steps.setup()
  game.line[1]:move_to(game.map:frontier()[1])
  game.line[2].hurt = 3
  for _, cell in ipairs(game.town.cells) do players[2].at = cell end
  ask(players[1], prompt("go", 5, players[2]), offer.pass())
  return result()
end`), Config{Reach: 1, Depth: 2}, 1)
	assert.Subset(t, seen(b, frame), map[string]float32{"map.x0y0[ant]": 1, "line.1[bee]": 1, "line.2[cow]": 1, "line.2.hurt": 3,
		"me+1.at=town.b1": 1, "prompt=go": 1, "prompt: number 1": 5, "prompt: player me+1": 1})
}

func TestDealsDoNotDependOnWhatIsPlayedOrOnTheBatch(t *testing.T) {
	rules := example(t, runtime.Setup{Game: "leduc-poker"})
	cards := func(games int, bot string, style uint64) (dealt []string) {
		b, frame := begun(t, rules, Config{Games: games, Bots: []string{"", bot}}, 5)
		for rng := rand.New(rand.NewPCG(style, 0)); len(dealt) < 12; {
			if e := &b.episodes[1]; len(e.actions) == 0 {
				game, err := b.Game(t.Context(), 1)
				require.NoError(t, err)
				dealt = append(dealt, game.View(runtime.Referee).Zone("red.hand").Pieces[0].Kind+game.View(runtime.Referee).Zone("green.hand").Pieces[0].Kind)
			}
			var err error
			frame, err = b.Step(t.Context(), anyLegal(b, frame, rng))
			require.NoError(t, err)
		}
		return dealt
	}
	dealt := cards(2, "random", 1)
	assert.Equal(t, dealt, cards(3, "greedy", 2))
	assert.NotEqual(t, dealt[:6], dealt[6:])
}

func TestARestoredBatchGoesOnAlike(t *testing.T) {
	for id, bots := range map[string][]string{"shazamm": {"", "mcts:1ms"}, "trading": {"random", "", ""}, "turnier": {"mcts:2", ""}} {
		rules, rng := example(t, runtime.Setup{Game: id, PlayerCount: len(bots)}), rand.New(rand.NewPCG(1, 2))
		b, frame := begun(t, rules, Config{Games: 2, Bots: bots, MaxMoves: 14}, 3)
		for step := range 30 {
			actions := anyLegal(b, frame, rng)
			restored, err := Restore(t.Context(), rules, b.Save())
			require.NoError(t, err)
			again, err := restored.Observe(t.Context(), "")
			require.NoError(t, err)
			require.Equal(t, copyOf(frame), copyOf(again), "%s at step %d", id, step)
			frame, err = b.Step(t.Context(), actions)
			require.NoError(t, err)
			if id != "shazamm" { // whose bot has a time limit
				again, err = restored.Step(t.Context(), actions)
				require.NoError(t, err)
				require.Equal(t, copyOf(frame), copyOf(again))
			}
		}
		_, err := Restore(t.Context(), example(t, runtime.Setup{Game: "pig"}), b.Save())
		assert.ErrorAs(t, err, new(*runtime.OtherRulesError))
		_, err = Restore(t.Context(), rules, []byte(strings.Replace(string(b.Save()), `"games":2`, `"games":3`, 1)))
		assert.ErrorContains(t, err, "2 of its 3 games")
	}
}

func TestAStepThatFailsChangesNoGame(t *testing.T) {
	b, frame := begun(t, example(t, runtime.Setup{Game: "tic-tac-toe"}), Config{Games: 2}, 1)
	before, good := copyOf(frame), int(frame.Legal[0])
	for _, actions := range [][]int{{good, int(wait)}, {good, -1}, {good, 1<<31 - 1}, {good}} {
		_, err := b.Step(t.Context(), actions)
		require.ErrorIs(t, err, ErrMasked)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := b.Step(cancelled, []int{good, good})
	require.ErrorIs(t, err, context.Canceled)
	frame, err = b.Observe(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, before, copyOf(frame))
}

func TestAFaultNamesItsGameAndItsLine(t *testing.T) {
	rules := toy(t, "players: 1\nverbs: {go: , trip: }", `function steps.setup()
  while ask(players[1], offer.go(), offer.trip()) == "go" do end
  error("ouch")
end`)
	b, _ := begun(t, rules, Config{Games: 2}, 1)
	_, err := b.Step(t.Context(), []int{int(firstVerb), int(firstVerb) + 1})
	assert.ErrorContains(t, err, "game 1: ")
	var fault *runtime.FileError
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, 3, fault.Line)
}

func TestALearnerWhoIsNeverAskedWaitsForItsPayoff(t *testing.T) {
	rules := toy(t, "players: 2\nverbs: {win: }", `function steps.setup() ask(players[1], offer.win()) return result(players[1]) end`)
	b, frame := begun(t, rules, Config{Bots: []string{"random", ""}}, 1)
	assert.Empty(t, frame.Ended)
	assert.Equal(t, []Ending{{0, false, []float64{1, -1}}}, play(t, b, "wait").Ended)
}

func TestALongGameIsTruncated(t *testing.T) {
	b, _ := begun(t, example(t, runtime.Setup{Game: "tic-tac-toe"}), Config{MaxMoves: 2}, 1)
	assert.Equal(t, []Ending{{0, true, []float64{0, 0}}}, play(t, b, "place board.a1", "place board.a2").Ended)
}

func TestABadConfigSaysWhatIsWrong(t *testing.T) {
	rules := example(t, runtime.Setup{Game: "tile-map"})
	for message, config := range map[string]Config{
		`"map" grows without bound; give a reach`: {},
		"the reach is from 1":                     {Reach: -1},
		"so a batch can have":                     {Reach: 20, Games: 60_000},
		"from 1 to 65536 games":                   {Reach: 1, Games: -2},
		"there are 2 seats":                       {Reach: 1, Bots: []string{""}},
		"leave one for the learner":               {Reach: 1, Bots: []string{"random", "random"}},
		`bot "rando"`:                             {Reach: 1, Bots: []string{"", "rando"}},
	} {
		_, err := New(rules, config)
		assert.ErrorContains(t, err, message)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, id := range []string{"tic-tac-toe", "nocturne", "schatten", "shazamm", "turnier"} {
		b.Run(id, func(b *testing.B) {
			batch, frame := begun(b, example(b, runtime.Setup{Game: id}), Config{Games: 256}, 1)
			rng, sent := rand.New(rand.NewPCG(1, 2)), 0
			for b.Loop() {
				var err error
				frame, err = batch.Step(b.Context(), anyLegal(batch, frame, rng))
				require.NoError(b, err)
				sent += len(frame.Indexes)
			}
			games, entries, actions := batch.Size()
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*games), "ns/step")
			b.ReportMetric(float64(sent)/float64(b.N*games), "nonzero")
			b.ReportMetric(float64(entries), "entries")
			b.ReportMetric(float64(actions), "actions")
		})
	}
}

// Weights are carried from one version of a game to the next by these names.
func TestNoTwoEntriesOrActionsShareAName(t *testing.T) {
	for _, id := range []string{"nocturne", "deck-builder", "hints", "tile-map"} {
		b, err := New(example(t, runtime.Setup{Game: id}), Config{Reach: 1, Depth: 1})
		require.NoError(t, err)
		entries, actions := b.Names()
		for _, names := range [][]string{entries, actions} {
			slices.Sort(names)
			for i := 1; i < len(names); i++ {
				require.NotEqual(t, names[i-1], names[i], id)
			}
		}
	}
}
