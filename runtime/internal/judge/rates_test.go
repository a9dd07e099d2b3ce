package judge_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

var (
	sample    = flag.Int("sample", 100, "how many games make a row of TestHowOftenLegalNotesAreValid")
	firstSeed = flag.Int("first", 0, "the seed of its first game")
	keep      = flag.String("keep", "", "a folder for the notes that it does not find valid")
)

// rate counts the verdicts on legal notes.
type rate struct {
	t             *testing.T
	valid, all    int
	took, longest time.Duration
}

func (r *rate) judge(rules *runtime.Rules, notes *record.Record, name string) {
	notes = reread(r.t, notes)
	start := time.Now()
	replay, err := rules.Replay(r.t.Context(), notes, runtime.ReplayOptions{Config: runtime.Config{NoHistory: true}})
	require.NoError(r.t, err, name)
	took := time.Since(start)
	r.all, r.took, r.longest = r.all+1, r.took+took, max(r.longest, took)
	if replay.Fault == nil {
		r.valid++
		return
	}
	assert.True(r.t, replay.Undecided, "%s is legal, and yet: %v", name, replay.Fault)
	r.t.Logf("%s: %d entries, %v: %v", name, len(notes.Entries), took.Round(time.Millisecond), replay.Fault)
	if *keep != "" {
		require.NoError(r.t, os.WriteFile(filepath.Join(*keep, strings.ReplaceAll(name, " ", "_")+".yaml"), notes.Marshal(), 0o600))
	}
}

func (r *rate) atLeast(share float64) {
	r.t.Logf("%d of %d valid; %v on average, %v at most", r.valid, r.all,
		(r.took / time.Duration(r.all)).Round(time.Microsecond), r.longest.Round(time.Millisecond))
	assert.GreaterOrEqual(r.t, float64(r.valid), share*float64(r.all))
}

// reread passes a record through its text, which gives each entry a line.
func reread(t *testing.T, rec *record.Record) *record.Record {
	for read, err := range record.All("notes.yaml", rec.Marshal(), runtime.NewLibrary().Limits()) {
		require.NoError(t, err)
		return read
	}
	panic("no record")
}

func without(rec *record.Record, isLeftOut func(record.Entry) bool) *record.Record {
	notes := *rec
	notes.Seed, notes.Entries = "", slices.DeleteFunc(slices.Clone(rec.Entries), isLeftOut)
	return &notes
}

func isDraw(entry record.Entry) bool { return entry.Kind == record.Chance }
func isPass(entry record.Entry) bool { return entry.Kind == record.Play && entry.Move.Verb == "pass" }

func recordOf(t *testing.T, game *runtime.Game, viewer string) *record.Record {
	rec, err := game.Record(viewer)
	require.NoError(t, err)
	return rec
}

// everySetup visits each game of a library on its own and under each variant, with each
// number of players up to four, or else five.
func everySetup(t *testing.T, library *runtime.Library, visit func(name string, rules *runtime.Rules)) {
	for _, game := range library.Games() {
		variants, err := library.Variants(game)
		require.NoError(t, err)
		for _, variant := range append([]runtime.VariantInfo{{}}, variants...) {
			var loaded []*runtime.Rules
			for players := 1; players <= 4 || players == 5 && loaded == nil; players++ {
				setup := runtime.Setup{Game: game, Variants: strings.Fields(variant.ID), PlayerCount: players}
				if game == "schatten" && players%2 == 0 {
					setup.Options = map[string]string{"shuffle": "yes"}
				}
				if rules, err := library.Load(setup); err == nil {
					loaded = append(loaded, rules)
				}
			}
			require.NotEmpty(t, loaded, "%s %s", game, variant.ID)
			for _, rules := range loaded {
				visit(strings.TrimSpace(game+" "+variant.ID)+" "+strconv.Itoa(len(rules.Players())), rules)
			}
		}
	}
}

// mostMoves cuts off the random games that would go on for very long.
const mostMoves = 2000

// TestHowOftenLegalNotesAreValid measures the figures in docs/figures.md.
func TestHowOftenLegalNotesAreValid(t *testing.T) {
	if os.Getenv("GRIMOIRE_LONG") == "" {
		t.Skip("takes minutes; set GRIMOIRE_LONG=1")
	}
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	load := func(setup runtime.Setup) *runtime.Rules {
		rules, err := library.Load(setup)
		require.NoError(t, err)
		return rules
	}
	seeds := func(n int) (all []int) {
		for i := range max(1, n) {
			all = append(all, *firstSeed+i)
		}
		return all
	}
	for row, isLeftOut := range map[string]func(record.Entry) bool{
		"seat":   func(record.Entry) bool { return false },
		"untold": func(entry record.Entry) bool { return entry.Kind.String() == "told" },
	} {
		t.Run(row, func(t *testing.T) {
			r := &rate{t: t}
			everySetup(t, library, func(name string, rules *runtime.Rules) {
				for _, n := range seeds(*sample / 10) {
					player := rules.Players()[n%len(rules.Players())]
					r.judge(rules, without(recordOf(t, playAtRandom(t, rules, n, mostMoves), player), isLeftOut), fmt.Sprint(row, " ", name, " ", n))
				}
			})
			r.atLeast(map[string]float64{"seat": 0.98}[row])
		})
	}
	t.Run("draws", func(t *testing.T) {
		r, rules := &rate{t: t}, load(runtime.Setup{Game: "turnier"})
		for _, n := range seeds(*sample) {
			r.judge(rules, without(recordOf(t, playAtRandom(t, rules, n, mostMoves), runtime.Referee), isDraw), fmt.Sprint("draws ", n))
		}
		r.atLeast(0.9)
	})
	t.Run("passes", func(t *testing.T) {
		r := &rate{t: t}
		for _, n := range seeds(*sample * 4) {
			rules := load(runtime.Setup{Game: "turnier", PlayerCount: 2 + n%3})
			r.judge(rules, without(recordOf(t, playAtRandom(t, rules, n, mostMoves), runtime.Referee), isPass), fmt.Sprint("passes ", n))
		}
		r.atLeast(0.995)
	})
	t.Run("hanabi", func(t *testing.T) {
		r, library := &rate{t: t}, runtime.NewLibrary(os.DirFS(testenv.Shared(t, "cases", "hanabi-notes")))
		for _, n := range seeds(*sample) {
			rules, err := library.Load(runtime.Setup{Game: "hanabi", PlayerCount: 2 + n/2%4, Options: map[string]string{"lax": []string{"yes", "no"}[n%2]}})
			require.NoError(t, err)
			r.judge(rules, hanabiNotes(t, rules, n), fmt.Sprint("hanabi ", n))
		}
		r.atLeast(0.9)
	})
}

// hanabiNotes plays a game that lasts, as real ones do, since its players seldom
// misplay. The notes give the place and the face of each card that leaves a hand.
func hanabiNotes(t *testing.T, rules *runtime.Rules, n int) *record.Record {
	seed, err := runtime.ParseSeed(strconv.Itoa(n))
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: seed})
	require.NoError(t, err)
	notes, rng := without(recordOf(t, game, runtime.Referee), isDraw), rand.New(rand.NewPCG(uint64(n), 1))
	zone := func(game *runtime.Game, path string) runtime.Zone {
		zones := game.View(runtime.Referee).Zones
		return zones[slices.IndexFunc(zones, func(z runtime.Zone) bool { return z.Path == path })]
	}
	for turn := 0; game.Result() == nil; {
		player := rules.Players()[turn%len(rules.Players())]
		question, err := game.Question(player)
		require.NoError(t, err)
		move, next := question.Random(rng), game.Clone()
		require.NoError(t, next.Apply(player, move))
		if move.Verb == "play" && zone(next, "table").Count == zone(game, "table").Count && rng.IntN(100) > 0 || move.Verb == "discard" && rng.IntN(2) == 0 {
			continue
		}
		if move.Verb != "hint" {
			place := move.Fields[0].Values[0]
			index, _ := strconv.Atoi(place[strings.LastIndexByte(place, '.')+1:])
			notes.Entries = append(notes.Entries, record.Entry{Kind: record.Expect,
				Assignments: []record.Assignment{{Path: place, Values: []string{zone(game, player+".hand").Pieces[index-1].Kind}}}})
		}
		notes.Entries = append(notes.Entries, record.Entry{Player: player, Move: move})
		game = next
		turn++
	}
	return notes
}
