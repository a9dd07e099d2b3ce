package runtime_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Three questions in a row have a default. Only the second takes a bet, and a rule keeps it low.
const (
	threeQuestions = "players: 2\ntracks: {asked: {min: 0}}\nverbs: {pass: {}, bet: {fields: [n]}}\nrules: {low: {text: Bet 3 at most.}}\n"
	askThree       = `function steps.setup()
  for i = 1, 3 do
    game.asked = i
    ask(players[1], offer.pass():default(), i == 2 and offer.bet(number(1, 3):under(rules.low)) or nil)
  end
  game.asked = 4
  ask(players[2], offer.pass())
  return result(players[1])
end`
)

func replayText(t *testing.T, library *runtime.Library, text string) *runtime.Replay {
	t.Helper()
	records, err := record.Parse("notes.yaml", []byte(text))
	require.NoError(t, err)
	rules, err := library.LoadFor(records[0], nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{Ending: runtime.NeededDefaults})
	require.NoError(t, err)
	return replay
}

func tableAt(t *testing.T, replay *runtime.Replay) *runtime.Game {
	t.Helper()
	position, err := replay.Position(t.Context())
	require.NoError(t, err)
	position.Seed = ""
	game, err := replay.Game.Rules().Restore(t.Context(), position, runtime.RestoreOptions{})
	require.NoError(t, err)
	return game
}

func TestAnIllegalMoveLeavesTheGameAtItsClosestMiss(t *testing.T) {
	library := toyLibrary(threeQuestions, askThree)
	for move, question := range map[string]int{"red: bet 9": 2, "red: fly": 1} {
		replay := replayText(t, library, "game: toy\nplayers: [red, green]\nmoves:\n- "+move)
		require.NotNil(t, replay.Fault, move)
		assert.Equal(t, question, replay.View(runtime.Referee).Value("asked").Number, move)
		assert.Equal(t, question-1, replay.Game.Moves(), move)
		assert.Equal(t, question, tableAt(t, replay).View(runtime.Referee).Value("asked").Number, move)
	}
}

// requireDealtAs checks that a table has all that a replay shows. Only its unknown pieces may have gained faces.
func requireDealtAs(t *testing.T, shown, table *runtime.Game) {
	t.Helper()
	require.Equal(t, shown.Asked(), table.Asked())
	want, got := shown.View(runtime.Referee), table.View(runtime.Referee)
	for i, variable := range want.Variables {
		require.True(t, variable.Computed || variable.Value.Number == got.Variables[i].Value.Number, variable.Path)
	}
	faces := func(zone runtime.Zone) (kinds []string) {
		for _, cell := range append(zone.Cells, runtime.Cell{Pieces: zone.Pieces}) {
			for _, piece := range cell.Pieces {
				kinds = append(kinds, piece.Kind)
			}
		}
		return slices.DeleteFunc(kinds, func(kind string) bool { return kind == "" })
	}
	for i, zone := range want.Zones {
		require.Equal(t, zone.Count, got.Zones[i].Count, zone.Path)
		require.Subset(t, faces(got.Zones[i]), faces(zone), zone.Path)
	}
}

func toldTexts(replay *runtime.Replay) (texts []string) {
	for passage := range replay.Passages(runtime.Referee) {
		for _, event := range passage.Events {
			texts = append(texts, event.Text)
		}
	}
	return texts
}

func TestEveryPositionOfNotesBelongsToOneHistoryAndCanBePlayedOn(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	seeds, length := uint64(1), 40
	if os.Getenv("GRIMOIRE_LONG") != "" {
		seeds, length = 2, 50
	}
	for _, id := range testenv.Some(library.Games()) {
		t.Run(id, func(t *testing.T) {
			for seed := uint64(1); seed <= seeds; seed++ {
				game := startIn(t, library, runtime.Setup{Game: id}, runtime.Config{Seed: runtime.SeedOf(seed)})
				players := game.Rules().Players()
				bots := slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(seed, 1)))}, len(players))
				require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: bots, MaxMoves: length}))
				// An onlooker's notes, with no draw or roll written down. A forest of unknown tiles is too long a search.
				notes, err := game.Record(runtime.Onlooker)
				require.NoError(t, err)
				notes.Entries = slices.DeleteFunc(notes.Entries, func(e record.Entry) bool { return e.Kind == record.Chance && id != "nocturne" })
				whole := replayText(t, library, string(notes.Marshal()))
				require.Nil(t, whole.Fault)
				history := toldTexts(whole)
				for moves := range whole.Moves() {
					part, err := whole.At(t.Context(), moves)
					require.NoError(t, err)
					require.Equal(t, moves, part.Moves())
					told := toldTexts(part)
					require.True(t, slices.Equal(history[:len(told)], told), "after %d moves: %q", moves, told)
					requireDealtAs(t, part.Game, tableAt(t, part))
				}
			}
		})
	}
}

// The web table's visitors share one replay.
func TestVisitorsStepThroughOneReplayAtOnce(t *testing.T) {
	const rolls = "game: pig\nmoves:\n- red: roll\n- red: roll\n- red: hold\n- expect: {red.score: 11}\n- green: roll\n"
	replay := replayText(t, runtime.NewLibrary(os.DirFS(testenv.Root(t, "examples"))), rolls)
	require.Nil(t, replay.Fault)
	require.Positive(t, replay.Guesses)
	var visitors sync.WaitGroup
	for range 2 {
		visitors.Go(func() {
			for moves, score := range []int{0, 0, 0, 11, 11} {
				earlier, err := replay.At(t.Context(), moves)
				if assert.NoError(t, err) {
					assert.Equal(t, score, earlier.View("red").Value("red.score").Number)
					_, err = earlier.Position(t.Context())
					assert.NoError(t, err)
				}
			}
		})
	}
	visitors.Wait()
}

func TestAReplayWithNoHistoryHasNoEarlierPositions(t *testing.T) {
	rec := &record.Record{Game: "toy", Entries: []record.Entry{{Player: "red", Move: runtime.Move{Verb: "pass"}}}}
	rules, err := toyLibrary(threeQuestions, askThree).LoadFor(rec, nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{Config: runtime.Config{NoHistory: true}})
	require.NoError(t, err)
	_, err = replay.At(t.Context(), 0)
	assert.ErrorIs(t, err, runtime.ErrNoHistory)
}
