package study

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func experimentOf(games int64, arm Arm, chance BarChance, cards ...string) *Run {
	run := runOf(games, arm)
	run.Experiment = &Experiment{BarChance: chance, Cards: cards}
	return run
}

// gainsOf names each figure as "drawn lucky" or "chosen sword".
func gainsOf(w *Worth) map[string]*Gain {
	gains := map[string]*Gain{}
	for _, card := range w.Cards {
		for name, gain := range map[string]*Gain{"drawn ": card.Drawn, "chosen ": card.Chosen} {
			if gain != nil {
				gains[name+card.ID] = gain
			}
		}
	}
	return gains
}

// plantedIn gives the bazaar's true figures, for bars of chance e.
func plantedIn(e float64) map[string]float64 {
	// Red's lucky charm is 3 up, and leaves green's 1 down. Green's is 3 above what is left
	// after a plain one, and 2 above what is left after the curse, which is half as likely.
	lucky := (4 + (2*3+2)/3.0) / 2 / 20
	// The sword's worth, times the change in how often it is taken. A seat that is barred from everything takes anything.
	f := 1 - e
	sword := 0.1 * (f*f/3 + 2*e*f/2 + e*e - e*e/3)
	other := 0.1 * (f*(f/3+e/2) - f*(f/2+e) - e*e/3)
	return map[string]float64{"drawn lucky": lucky, "drawn plain": 0, "drawn cursed": -lucky,
		"chosen sword": sword, "chosen stick": other, "chosen stone": other, "chosen trophy": 0}
}

func TestWorthFindsPlantedEffectsAndNoOthers(t *testing.T) {
	w := played(t, experimentOf(testenv.Repeats(int64(30_000)), armOf(t, "bazaar", nil), 0.3)).Worth()
	testenv.NeedsFullSize(t)
	gains, truth := gainsOf(w), plantedIn(0.3)
	assert.Len(t, gains, len(truth), "the sun's seat is picked after a look at it, so that is no experiment")
	for name, want := range truth {
		require.Contains(t, gains, name)
		assertNear(t, want, gains[name].Estimate)
		assert.Less(t, gains[name].Reach(), 0.01, name)
		assert.Equal(t, want != 0, gains[name].IsClear, name)
	}
	assert.Equal(t, []string{"lucky", "sword"}, []string{w.Cards[0].ID, w.Cards[1].ID})
	assert.Less(t, gains["chosen trophy"].Reach(), 0.001, "only winners meet it")
}

func TestACardThatIsLookedAtFirstIsNoDraw(t *testing.T) {
	sun := func(look int) *Gain {
		arm := armOf(t, "omens", map[string]string{"look": strconv.Itoa(look)})
		w := played(t, experimentOf(40, arm, 0)).Worth()
		require.Zero(t, w.Failed, w.Failures)
		return gainsOf(w)["drawn sun"]
	}
	assert.EqualValues(t, 40, sun(0).Trials, "a look at a card that has been dealt spoils no later one")
	for look := 1; look <= 11; look++ {
		assert.Nil(t, sun(look), "look %d", look)
	}
}

func TestAnEventIsDrawnByAllWhoWinTogether(t *testing.T) {
	gainsWith := func(options map[string]string) map[string]*Gain {
		return gainsOf(played(t, experimentOf(2000, armOf(t, "voyage", options), 0)).Worth())
	}
	gains := gainsWith(nil)
	assert.Len(t, gains, 4)
	for name, want := range map[string]float64{"drawn calm": 0.2, "drawn storm": -0.2, "drawn map": 0.1, "drawn rat": -0.1} {
		require.Contains(t, gains, name)
		assertNear(t, want, gains[name].Estimate)
		assert.True(t, gains[name].IsClear, name)
	}
	assert.NotContains(t, gainsWith(map[string]string{"race": "yes"}), "drawn calm", "it is no rival's own")
}

func TestWorthsIntervalsCoverAsTheyClaim(t *testing.T) {
	const runs = 200
	arm, truth := armOf(t, "bazaar", nil), plantedIn(0.1)
	delete(truth, "chosen trophy") // it cannot miss
	missed, total, falseAlarms := map[string]int{}, 0, 0
	for seed := range testenv.Repeats(uint64(runs)) {
		run := experimentOf(200, arm, 0.1)
		run.Seed = runtime.SeedOf(seed)
		gains := gainsOf(played(t, run).Worth())
		for name, want := range truth {
			if g := gains[name]; float64(g.Low) > want || float64(g.High) < want {
				missed[name]++
				total++
			}
		}
		falseAlarms += oneIf(gains["drawn plain"].IsClear || gains["chosen trophy"].IsClear)
	}
	testenv.NeedsFullSize(t)
	for name, misses := range missed {
		assert.LessOrEqual(t, misses, 19, name) // 10 are due, give or take 3
	}
	assert.InDelta(t, 0.045, float64(total)/float64(runs*len(truth)), 0.02)
	assert.LessOrEqual(t, falseAlarms, 5)
}

func TestABarredSearchPlansWithItsBarAndTheOthersDoNot(t *testing.T) {
	crown := func(decider string) *Gain {
		run := experimentOf(testenv.Repeats(int64(600)), armOf(t, "fork", map[string]string{"decider": decider}), 0.5, "crown")
		run.Bots = []string{"mcts:60"}
		return played(t, run).Worth().Cards[0].Chosen
	}
	// Red tosses if barred, which costs half a win; to climb in ignorance would cost a whole one. Green's bars cost nothing.
	cost := crown("red")
	testenv.NeedsFullSize(t)
	assertNear(t, 0.5/2, cost.Estimate)
	assert.Less(t, cost.Reach(), 0.06)
	assert.Nil(t, crown("green"), "green would climb only if it knew that red is barred")
}

func TestBarredGamesAreLegalInEveryGame(t *testing.T) {
	all := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, game := range testenv.Some(all.Games()) {
		rules, err := all.Load(runtime.Setup{Game: game})
		require.NoError(t, err)
		run := experimentOf(2, Arm{Rules: rules}, 0.5)
		run.Records, run.Bots, run.MaxMoves = t.TempDir(), []string{"random", "mcts:3:depth=2"}, 40
		require.Zero(t, played(t, run).Failed(), game)
		assert.Len(t, playtestsOf(t, all, run.Records, nil).Reports(), 1)
	}
}

func playtestsOf(t *testing.T, in *runtime.Library, dir string, edit func([]byte) []byte) *Playtests {
	p := &Playtests{Validator: &validate.Validator{Library: in}, Experiment: &Experiment{}}
	files, _ := filepath.Glob(filepath.Join(dir, "*.yaml"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		if edit != nil {
			data = edit(data)
		}
		recs, err := record.Parse(file, data)
		require.NoError(t, err)
		report := p.Add(t.Context(), recs[0], nil, "")
		require.Equal(t, validate.Valid, report.Verdict, report.Message)
	}
	return p
}

func TestRecordsGiveTheDrawnOfTheirGames(t *testing.T) {
	run := experimentOf(60, armOf(t, "bazaar", nil), 0)
	run.Records = t.TempDir()
	want := gainsOf(played(t, run).Worth())
	w, err := playtestsOf(t, library, run.Records, nil).Worth("bazaar")
	require.NoError(t, err)
	assert.Equal(t, want, gainsOf(w))
	assert.Len(t, want, 3)

	// Notes that never mention the curse must not make the other charms look good.
	w, err = playtestsOf(t, library, run.Records, func(data []byte) []byte {
		data = bytes.Replace(data, []byte("\nseed:"), []byte("\n#"), 1)
		return bytes.ReplaceAll(data, []byte("cursed"), []byte("_"))
	}).Worth("bazaar")
	require.NoError(t, err)
	assert.Less(t, gainsOf(w)["drawn plain"].Trials, want["drawn plain"].Trials)
	assert.Contains(t, w.Notes[len(w.Notes)-1], "some of its draws are unwritten")
}

func TestWorthIsTheSameForAnyWorkersAndShards(t *testing.T) {
	arm := armOf(t, "bazaar", nil)
	var merger Merger
	for index := range int64(3) {
		run := experimentOf(100, arm, 0.1)
		run.Shard, run.Workers = Shard{index + 1, 3}, int(index+1)
		data, err := json.Marshal(played(t, run).Worth())
		require.NoError(t, err)
		require.NoError(t, merger.Read("shard", bytes.NewReader(data)))
	}
	whole, err := merger.Whole()
	require.NoError(t, err)
	assert.Equal(t, played(t, experimentOf(100, arm, 0.1)).Worth().Cards, whole.Worth().Cards)
}

func TestWorthPlaysToAPrecision(t *testing.T) {
	run := experimentOf(1_000_000, armOf(t, "bazaar", nil), 0.1)
	run.Precision = 0.05
	w := played(t, run).Worth()
	assert.True(t, w.Precision.Met)
	assert.InDelta(t, 0.045, widestReach(w.Cards), 0.005)

	// So rare a bar is most likely set in none of the first games.
	run = experimentOf(2000, armOf(t, "bazaar", nil), 0.001, "sword")
	run.Precision = 0.05
	w = played(t, run).Worth()
	assert.NotNil(t, w.Cards[0].Chosen)
	assert.False(t, w.Precision.Met)
}
