package study

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

var library = grimoire.NewLibrary(os.DirFS("testdata"))

func runOf(games int64, arms ...Arm) *Run {
	return &Run{Arms: arms, Seed: runtime.SeedOf(1), Games: games, Bots: []string{"random"}, MaxMoves: 10_000, Workers: 2}
}

func armOf(t testing.TB, game string, options map[string]string) Arm {
	rules, err := library.Load(runtime.Setup{Game: game, Options: options})
	require.NoError(t, err)
	return Arm{Rules: rules}
}

func sweepOf(t *testing.T, game, sweep string) []Arm {
	arms, err := Arms(library, runtime.Setup{Game: game}, runtime.Setup{Game: game}, sweep)
	require.NoError(t, err)
	return arms
}

func played(t testing.TB, run *Run) *Study {
	require.NoError(t, run.Check())
	s, err := run.Play(t.Context())
	require.NoError(t, err)
	return s
}

func jsonOf(t *testing.T, s *Study) string {
	var value any = s.Report()
	if s.IsComparison() {
		value = s.Comparison()
	}
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

func assertNear(t *testing.T, want float64, e stats.Estimate) {
	t.Helper()
	assert.InDelta(t, want, float64(e.Value), float64(e.High-e.Low))
}

func TestReportGivesTheOddsOfTheRules(t *testing.T) {
	const games = 1200
	r := played(t, runOf(games, armOf(t, "joust", map[string]string{"edge": "3"}))).Report()
	assert.Equal(t, []int64{games, games, 0, 0, 4 * games}, []int64{r.Games, r.Finished, r.Unfinished, r.Draws, r.Moves})
	assert.Equal(t, Length{stats.Estimate{Value: 4, Low: 4, High: 4}, 4, 4, 4, 4, map[int]int64{4: games}}, r.Length)
	assertNear(t, 2.0/3, r.Seats[0].Rate)
	assertNear(t, 10*2.0/3, r.Scores[0].Mean)
	assert.Equal(t, []Points{{"valour", stats.Estimate{Value: 5, Low: 5, High: 5}}}, r.Categories)

	require.Len(t, r.Roles, 5)
	giant, home := r.Roles[0], r.Roles[4]
	assert.Equal(t, []any{"heroes", "The Giant", giant.Games}, []any{giant.Role, giant.Name, giant.Wins.Wins})
	assertNear(t, 0.25, r.Roles[1].Rate)
	assert.Equal(t, []any{"side", "home", r.Seats[0].Wins}, []any{home.Role, home.ID, home.Wins.Wins})
	assert.Equal(t, []any{"crushed", giant.Games}, []any{r.Endings[0].Name, r.Endings[0].Games})
	assertNear(t, 2.0/3, r.Endings[0].Rate)

	require.Len(t, r.Cards, 3)
	lance, sword, feather := r.Cards[0], r.Cards[1], r.Cards[2]
	assert.EqualValues(t, 2*games, lance.Plays+sword.Plays)
	assertNear(t, 1, lance.PerGame)
	assert.Equal(t, map[string]int64{"play": lance.Plays}, lance.Verbs)
	assert.Equal(t, lance.Played, sword.Held, "who plays one keeps the other")
	assert.Equal(t, []any{int64(0), false}, []any{feather.Plays, feather.Playable})
}

func TestLengthsQuantiles(t *testing.T) {
	tally := &Tally{Lengths: map[int]int64{3: 4, 5: 1, 8: 4, 20: 1}, Figures: map[key]stats.Sums{{group: length}: {N: 10, Y: 10}}}
	l := tally.length()
	assert.Equal(t, []int{3, 5, 8, 20}, []int{l.Min, l.Median, l.P90, l.Max})
}

func TestNoLengthHasANegativeBound(t *testing.T) {
	var sums stats.Sums
	sums.Add(stats.Point{X: 1, Y: 1})
	sums.Add(stats.Point{X: 90, Y: 1})
	assert.Zero(t, (&Tally{Figures: map[key]stats.Sums{{group: length}: sums}}).length().Mean.Low)
}

func TestCutOffGamesAreUnfinished(t *testing.T) {
	run := runOf(5, armOf(t, "joust", nil))
	run.MaxMoves = 3
	s := played(t, run)
	r := s.Report()
	assert.Equal(t, []int64{5, 5, 15, 0, 0}, []int64{r.Games, r.Unfinished, r.Moves, r.Draws, r.Seats[0].Wins})
	assert.Contains(t, jsonOf(t, s), `"drawRate":{"value":null`)
}

func TestBotsTurnOneSeatEachGame(t *testing.T) {
	w := &worker{Run: &Run{Bots: []string{"a", "b"}}, players: [][]string{make([]string, 3)}}
	for number, want := range []string{"aba", "aab", "baa", "aba"} {
		assert.Equal(t, want, strings.Join(w.seatedBots(0, int64(number)), ""))
	}
}

func TestAtRandomOverrulesTheBot(t *testing.T) {
	run := runOf(30, armOf(t, "joust", nil))
	run.Bots = []string{"mcts:30"}
	chosen := played(t, run).Report().Roles[0].Games
	run.AtRandom = []string{"choose"}
	assert.EqualValues(t, 30, chosen, "a bot that thinks takes the giant")
	assert.Less(t, played(t, run).Report().Roles[0].Games, int64(28))
}

func TestWorkersAndShardsChangeNothing(t *testing.T) {
	for name, run := range map[string]*Run{
		"simulate": runOf(23, armOf(t, "shazamm", nil)),
		"compare":  runOf(101, sweepOf(t, "joust", "crash-on=1,2")...),
	} {
		t.Run(name, func(t *testing.T) {
			run.Workers = 1
			want := jsonOf(t, played(t, run))
			run.Workers = 5
			assert.Equal(t, want, jsonOf(t, played(t, run)))
			var merger Merger
			for _, index := range []int64{3, 1, 2} {
				run.Shard = Shard{index, 3}
				require.NoError(t, merger.Read("shard", strings.NewReader(jsonOf(t, played(t, run)))))
			}
			whole, err := merger.Whole()
			require.NoError(t, err)
			assert.Equal(t, want, jsonOf(t, whole))
		})
	}
}

func TestPrecisionGivesTheRunOfThatManyGames(t *testing.T) {
	for name, arms := range map[string][]Arm{"simulate": {armOf(t, "joust", nil)}, "compare": sweepOf(t, "joust", "edge=3")} {
		t.Run(name, func(t *testing.T) {
			run := runOf(1_000_000, arms...)
			run.Precision, run.Workers = 0.06, 1
			s := played(t, run)
			run.Workers = 5
			assert.Equal(t, jsonOf(t, s), jsonOf(t, played(t, run)))
			assert.Equal(t, s.Plan.Games, run.Expected())
			assert.True(t, s.goal().Met)

			var reaches []float64
			for _, role := range s.Report().Roles {
				reaches = append(reaches, role.Rate.Reach())
			}
			if s.IsComparison() {
				reaches = nil
				for _, m := range s.Comparison().Metrics {
					if m.IsWins() && m.Section != CardWinsSection {
						reaches = append(reaches, float64(max(m.High-m.Change, m.Change-m.Low)))
					}
				}
			}
			assert.InDelta(t, 0.055, slices.Max(reaches), 0.005, "narrow enough, and with few games to spare")
			s.precision = 0
			assert.Equal(t, jsonOf(t, played(t, runOf(s.Plan.Games, arms...))), jsonOf(t, s))
		})
	}
}

func TestPrecisionGivesUp(t *testing.T) {
	run := runOf(70, armOf(t, "joust", nil))
	run.Precision = 0.01
	r := played(t, run).Report()
	assert.Equal(t, []any{int64(70), false, false}, []any{r.Games, r.Precision.Met, r.Interrupted})
	run.Games, run.MaxMoves = 1_000_000, 1
	r = played(t, run).Report()
	assert.Equal(t, []any{int64(firstLook), false}, []any{r.Games, r.Precision.Met}, "no game finishes")
}

func TestMergeReadsWhatWindowsWrites(t *testing.T) {
	run := runOf(9, armOf(t, "joust", nil))
	want, text := jsonOf(t, played(t, run)), ""
	for index := range int64(2) {
		run.Shard = Shard{index + 1, 2}
		text += "\uFEFF" + jsonOf(t, played(t, run)) + "\r\n"
	}
	for _, form := range []encoding.Encoding{unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)} {
		encoded, err := form.NewEncoder().String(text)
		require.NoError(t, err)
		var merger Merger
		require.NoError(t, merger.Read("shards", strings.NewReader(encoded)))
		whole, err := merger.Whole()
		require.NoError(t, err)
		assert.Equal(t, want, jsonOf(t, whole))
	}
}

func TestMergeKeepsItsLimits(t *testing.T) {
	assert.ErrorContains(t, new(Merger).Read("endless", rand.NewChaCha8([32]byte{})), "file-size limit")
	swollen := `{"note":"\"]}","shard":{"plan":{"rules":[` + strings.Repeat("0,", mostItems) + `0]}}}`
	assert.ErrorContains(t, new(Merger).Read("swollen", strings.NewReader(swollen)), "swollen: it holds far more")
}

func TestAnInterruptedShardIsRefused(t *testing.T) {
	run := runOf(1_000_000_000, armOf(t, "joust", nil))
	run.Shard = Shard{1, 1}
	ctx, stop := context.WithCancel(t.Context())
	go func() {
		defer stop()
		for run.Done.Load() == 0 && ctx.Err() == nil {
			time.Sleep(time.Millisecond)
		}
	}()
	s, err := run.Play(ctx)
	require.NoError(t, err)
	r := s.Report()
	assert.True(t, r.Interrupted)
	assert.Positive(t, r.Games)
	assert.Equal(t, r.Games, r.Seats[0].Wins+r.Seats[1].Wins)
	assert.ErrorContains(t, new(Merger).Read("a.json", strings.NewReader(jsonOf(t, s))), "shard 1/1 is partial")
}

func TestComparisonFindsOnlyWhatChanged(t *testing.T) {
	c := played(t, runOf(600, sweepOf(t, "joust", "edge=0..3:3")...)).Comparison()
	var changed []string
	for _, m := range c.Metrics {
		if m.Arm == "edge=0" {
			assert.Equal(t, []any{Same, stats.Number(0)}, []any{m.Verdict, m.Change}, m.Name)
			assert.True(t, m.Low < 0 && 0 < m.High, "a rare change could hide in %+v", m)
		}
		if m.Verdict == Changed {
			changed = append(changed, m.Name)
		}
		if m.Arm == "edge=3" && m.Name == "wins.seat.red" {
			assert.True(t, m.Low < 1.0/6 && 1.0/6 < m.High, "%+v", m)
		}
	}
	assert.Equal(t, []string{"wins.seat.red", "wins.seat.green", "wins.role.side.away", "wins.role.side.home", "score.red", "score.green"}, changed)
}

func TestSweepSetsAnyNumber(t *testing.T) {
	c := played(t, runOf(20, sweepOf(t, "joust", "constants.prize=30")...)).Comparison()
	m := c.Metrics[slices.IndexFunc(c.Metrics, func(m Metric) bool { return m.Name == "points.valour" })]
	assert.Equal(t, []any{stats.Number(5), stats.Number(15), Changed}, []any{m.Base, m.Variant, m.Verdict})
}

func TestSweepOfLists(t *testing.T) {
	_, values, err := parseValues("--sweep", "prices=[1,2], [3, 4,5],6", mostValues)
	require.NoError(t, err)
	assert.Equal(t, []string{"[1,2]", "[3, 4,5]", "6"}, values)
}

func TestSweepValues(t *testing.T) {
	_, values, err := parseValues("--sweep", "a.b=-1..1, 0.1..0.3:0.1,high,10..25:10", mostValues)
	require.NoError(t, err)
	assert.Equal(t, []string{"-1", "0", "1", "0.1", "0.2", "0.3", "high", "10", "20"}, values)
	for _, bad := range []string{"a", "a=", "=1", "a=1..", "a=3..1", "a=1..3:0", "a=1..999999999999", "a=1,1"} {
		_, _, err := parseValues("--sweep", bad, mostValues)
		assert.ErrorContains(t, err, "--sweep", bad)
	}
}

func TestRecordsGiveTheSameReport(t *testing.T) {
	for _, game := range []string{"joust", "shazamm"} {
		run := runOf(12, armOf(t, game, nil))
		want := played(t, run).Report()
		run.Records = t.TempDir()
		require.Equal(t, want.Moves, played(t, run).Report().Moves, "keeping history changes no game")
		files, _ := filepath.Glob(filepath.Join(run.Records, "*"))
		playtests := &Playtests{Validator: &validate.Validator{Library: library}}
		for _, file := range files {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			for rec, err := range record.All(file, data, record.Limits{}) {
				require.NoError(t, err)
				require.Equal(t, validate.Valid, playtests.Add(t.Context(), rec, nil, "").Verdict)
			}
		}
		want.Method = Method{}
		wantJSON, _ := json.Marshal(want)
		gotJSON, _ := json.Marshal(playtests.Reports()[0])
		assert.JSONEq(t, string(wantJSON), string(gotJSON))
	}
}

func FuzzMerge(f *testing.F) {
	run := runOf(4, armOf(f, "joust", nil), armOf(f, "joust", map[string]string{"edge": "3"}))
	run.Shard = Shard{1, 1}
	shard, _ := json.Marshal(Method{Shard: played(f, run)})
	f.Add(shard)
	f.Add(bytes.ReplaceAll(shard, []byte(`"y":4`), []byte(`"y":0`)))
	f.Add([]byte(`{"shard":{"index":1,"of":1,"plan":{"rules":[{}]},"tallies":[null]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var merger Merger
		if merger.Read("shard", bytes.NewReader(data)) != nil {
			return
		}
		if whole, err := merger.Whole(); err == nil {
			assert.True(t, json.Valid([]byte(jsonOf(t, whole))))
		}
	})
}

// BenchmarkOverhead sets a study's cost for each game beside that of the bare game.
func BenchmarkOverhead(b *testing.B) {
	examples := grimoire.NewLibrary(os.DirFS(testenv.Root(b, "examples")))
	for _, game := range []string{"tic-tac-toe", "shazamm"} {
		rules, err := examples.Load(runtime.Setup{Game: game})
		require.NoError(b, err)
		b.Run(game+"/bare", func(b *testing.B) {
			random := runtime.Random(rand.New(rand.NewPCG(1, 2)))
			lineup := runtime.Lineup{Policies: []runtime.Policy{random, random}}
			for i := range b.N {
				if _, err := rules.Play(b.Context(), runtime.Config{Seed: runtime.SeedOf(uint64(i)), NoHistory: true}, lineup); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(game+"/study", func(b *testing.B) {
			run := runOf(int64(b.N), Arm{Rules: rules})
			run.Workers = 1
			played(b, run)
		})
	}
}
