package validate_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

const allDraws = `chance|expect`

// sharedNotes reads a game's legal shared records, without the entries that match.
func sharedNotes(t testing.TB, game, entries string) (notes []string) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "records", game), "game-[0-9]*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		notes = append(notes, regexp.MustCompile(`(?m)^  - (`+entries+`).*\n`).ReplaceAllString(string(data), ""))
	}
	return notes
}

func verdictOn(t testing.TB, validator *validate.Validator, text string) validate.Report {
	for report := range validator.File(t.Context(), "notes.yaml", []byte(text), nil) {
		return report
	}
	panic("no report")
}

func TestSharedRecordsAreValidWithoutTheirDraws(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	for game, entries := range map[string]string{"shazamm": allDraws, "turnier": allDraws} {
		for i, notes := range sharedNotes(t, game, entries) {
			report := verdictOn(t, validator, notes)
			assert.Equal(t, validate.Valid, report.Verdict, "%s %d, line %d: %s", game, i, report.Line, report.Message)
		}
	}
}

func TestScoresThatRestOnUnknownCardsAreNull(t *testing.T) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	rules, err := validator.Library.Load(runtime.Setup{Game: "nocturne"})
	require.NoError(t, err)
	seed, _ := runtime.ParseSeed("1")
	random := runtime.Random(rand.New(rand.NewPCG(1, 1)))
	game, err := rules.Play(t.Context(), runtime.Config{Seed: seed}, runtime.Lineup{Policies: slices.Repeat([]runtime.Policy{random}, len(rules.Players()))})
	require.NoError(t, err)
	saved, err := game.Save()
	require.NoError(t, err)

	notes := regexp.MustCompile(`(?m)^(seed|  - chance: \{[a-z-]*concoctions).*\n`).ReplaceAll(saved, nil)
	data, err := json.Marshal(verdictOn(t, validator, string(notes)).Result)
	require.NoError(t, err)
	var shown struct {
		Scores []*int
		Sheet  []struct{ Points []*int }
	}
	require.NoError(t, json.Unmarshal(data, &shown))
	assert.Nil(t, shown.Scores[0])
	for at, line := range game.Result().Sheet {
		if points := shown.Sheet[at].Points[0]; line.Category == "Concoctions" {
			assert.Nil(t, points)
		} else if assert.NotNil(t, points, line.Category) {
			assert.Equal(t, line.Points[0], *points)
		}
	}
}

func TestAWrongPlayerIsProvedWhateverTheCards(t *testing.T) {
	text := "game: turnier\nmoves:\n  - red: choose moss\n  - green: choose gale\n" +
		strings.Repeat("  - red: draw items\n  - green: draw items\n", 4) +
		"  - red: use thinking-cap\n  - red: draw spells\n  - green: use thinking-cap\n  - green: draw spells\n  - green: draw spells\n"
	report := verdictOn(t, &validate.Validator{Library: grimoire.NewLibrary()}, text)
	assert.Equal(t, []any{validate.Invalid, 17, "turn"}, []any{report.Verdict, report.Line, report.Rule})
}

func TestAScriptErrorUnderOneGuessIsNotTheRecordsFault(t *testing.T) {
	judge := func(broken string) validate.Report {
		return verdictOn(t, &validate.Validator{Library: runtime.NewLibrary(fstest.MapFS{
			"content/die/game.yaml": {Data: []byte("players: 2\ndice: {die: 2}\nverbs: {go: {}}")},
			"scripts/die/main.lua": {Data: []byte(`function steps.setup()
  if roll("die") <= ` + broken + ` then error("oops") end
  ask(players[1], offer.go())
  return result(players[roll("die")])
end`)},
		})}, "game: die\nmoves: [red: go]")
	}
	report := judge("1")
	assert.Equal(t, validate.Valid, report.Verdict)
	assert.True(t, report.Result.WinnersUnknown, "the last roll is unknown too")
	assert.Empty(t, report.Winners)
	assert.Equal(t, validate.Error, judge("2").Verdict)
}

// BenchmarkNotes reports the time to judge the shared records without their draws,
// over the time for the full ones.
func BenchmarkNotes(b *testing.B) {
	validator := &validate.Validator{Library: grimoire.NewLibrary()}
	for _, game := range []string{"shazamm", "turnier"} {
		b.Run(game, func(b *testing.B) {
			sets := [2][]string{sharedNotes(b, game, allDraws), sharedNotes(b, game, "none")}
			var took [2]time.Duration
			for b.Loop() {
				for i, set := range sets {
					start := time.Now()
					for _, text := range set {
						require.Equal(b, validate.Valid, verdictOn(b, validator, text).Verdict)
					}
					took[i] += time.Since(start)
				}
			}
			b.ReportMetric(float64(took[0])/float64(took[1]), "×full")
		})
	}
}
