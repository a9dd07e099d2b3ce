package judge_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// The medley is many small games: each has a few of the acts in its script, which between
// them use every way to tell hidden pieces apart.
var medley = runtime.NewLibrary(os.DirFS("testdata/medley"))

var medleyKinds = []string{"a", "b", "c", "d"}

var withActs = flag.String("acts", "", "the acts of the medley, in place of random ones")

// medleyActs lists the acts by the zone that they work on.
func medleyActs(t *testing.T) map[string][]string {
	script, err := os.ReadFile("testdata/medley/scripts/medley/main.lua")
	require.NoError(t, err)
	acts := map[string][]string{}
	for _, found := range regexp.MustCompile(`act\("([\w-]+)", "(\w+)"`).FindAllStringSubmatch(string(script), -1) {
		acts[found[2]] = append(acts[found[2]], found[1])
	}
	for _, found := range regexp.MustCompile(` on\("([\w-]+)"`).FindAllStringSubmatch(string(script), -1) {
		acts["row"], acts["slots"] = append(acts["row"], "row-"+found[1]), append(acts["slots"], "slots-"+found[1])
	}
	return acts
}

func someActs(acts map[string][]string, rng *rand.Rand) (ids []string) {
	mixes := [][]string{{"hand", "hand", "hand"}, {"hand", "hand", "hand", "hand"}, {"row", "row"}, {"row", "row", "row"},
		{"slots", "slots"}, {"slots", "slots", "slots"}, {"hand", "hand", "row"}, {"ring", "ring", "hand"}}
	for _, zone := range mixes[rng.IntN(len(mixes))] {
		ids = append(ids, acts[zone][rng.IntN(len(acts[zone]))])
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func expectOf(path string, values ...string) record.Entry {
	return record.Entry{Kind: record.Expect, Assignments: []record.Assignment{{Path: path, Values: values, List: path != "sum"}}}
}

// medleyNotes plays at random, and writes notes as an onlooker might: without the draws,
// with some secrets and passes left out, with faces for places, and with the sum now and then.
func medleyNotes(t *testing.T, rules *runtime.Rules, rng *rand.Rand) (notes *record.Record, game *runtime.Game) {
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(rng.Uint64())})
	require.NoError(t, err)
	notes = without(recordOf(t, game, runtime.Referee), isDraw)
	rate := func() func() bool {
		share := []float64{0, 0.5, 1, 1}[rng.IntN(4)]
		return func() bool { return rng.Float64() < share }
	}
	byKind, dropsSecret, dropsPass, givesSum := rate(), rate(), rate(), rate()
	for moves := 3 + rng.IntN(5); moves > 0 || len(game.Asked()) > 1; moves-- {
		player, view := game.Asked()[rng.IntN(len(game.Asked()))], game.View(runtime.Referee)
		question, err := game.Question(player)
		require.NoError(t, err)
		move := question.Random(rng)
		if move.Verb == "do" && move.Fields[0].Values[0] == "wait" {
			move = question.Random(rng)
		}
		require.NoError(t, game.Apply(player, move))
		if move.Verb == "pass" && dropsPass() {
			continue
		}
		if givesSum() {
			notes.Entries = append(notes.Entries, expectOf("sum", sumIn(view)))
		}
		if (move.Verb == "hide" || move.Verb == "bury") && dropsSecret() {
			move.Fields[1].Values = []string{record.Unknown}
		} else if len(move.Fields) > 1 && byKind() {
			for i, word := range move.Fields[1].Values {
				move.Fields[1].Values[i] = kindAt(view, word)
			}
		}
		notes.Entries = append(notes.Entries, record.Entry{Player: player, Move: move})
	}
	view := game.View(runtime.Referee)
	notes.Entries = append(notes.Entries, expectOf("sum", sumIn(view)))
	for _, zone := range view.Zones {
		if zone.Path != "deck" && zone.Path != "ring" && zone.Path != "slots" && zone.Count > 0 && rng.IntN(3) == 0 {
			var kinds []string
			for _, piece := range zone.Pieces {
				kinds = append(kinds, piece.Kind)
			}
			notes.Entries = append(notes.Entries, expectOf(zone.Path, kinds...))
		}
	}
	return reread(t, notes), game
}

func sumIn(view *runtime.View) string {
	return fmt.Sprint(view.Variables[slices.IndexFunc(view.Variables, func(v runtime.Variable) bool { return v.Path == "sum" })].Value.Text)
}

// kindAt is the kind of the piece that a word names by its place, or else the word.
func kindAt(view *runtime.View, word string) string {
	for _, zone := range view.Zones {
		for _, cell := range zone.Cells {
			zone.Pieces = append(zone.Pieces, cell.Pieces...)
		}
		for _, piece := range zone.Pieces {
			if piece.Place == word {
				return piece.Kind
			}
		}
	}
	return word
}

// miswritten changes one face or one sum.
func miswritten(t *testing.T, rec *record.Record, rng *rand.Rand) *record.Record {
	bad := reread(t, rec)
	var words []*string
	for _, entry := range bad.Entries {
		for _, field := range entry.Move.Fields {
			words = append(words, &field.Values[0])
		}
		for _, assignment := range entry.Assignments {
			words = append(words, &assignment.Values[rng.IntN(len(assignment.Values))])
		}
	}
	for _, i := range rng.Perm(len(words)) {
		if slices.Contains(medleyKinds, *words[i]) {
			*words[i] = medleyKinds[rng.IntN(len(medleyKinds))]
			break
		} else if n, err := strconv.Atoi(*words[i]); err == nil {
			*words[i] = strconv.Itoa(n + []int{1, -1, 7, -7}[rng.IntN(4)])
			break
		}
	}
	return bad
}

// everyDeal looks for a deal and secret choices under which notes are legal with nothing unknown.
type everyDeal struct {
	t     *testing.T
	rules *runtime.Rules
	left  int // how many more it may try
}

func (e *everyDeal) fits(notes *record.Record) bool {
	at := slices.IndexFunc(notes.Entries, func(entry record.Entry) bool { return strings.HasSuffix(entry.MoveText(), record.Unknown) })
	if at < 0 {
		return e.fitsAfter(notes, nil)
	}
	choices := rolls(1, medleyKinds...)
	// Copies differ only once one is marked or kept.
	if text := string(notes.Marshal()); strings.Contains(text, "mark") || strings.Contains(text, "keep") {
		choices = rolls(1, "HAND.1", "HAND.2", "HAND.3", "HAND.4", "HAND.5")
	}
	if notes.Entries[at].Move.Verb == "bury" {
		choices = slices.DeleteFunc(rolls(2, medleyKinds...), func(pair []string) bool { return pair[0] > pair[1] })
	}
	return slices.ContainsFunc(choices, func(words []string) bool {
		filled := *notes
		filled.Entries = slices.Clone(notes.Entries)
		words[0] = strings.Replace(words[0], "HAND", notes.Entries[at].Player+".hand", 1)
		filled.Entries[at].Move.Fields = []record.Field{notes.Entries[at].Move.Fields[0], {Values: words}}
		return e.left >= 0 && e.fits(&filled)
	})
}

// fitsAfter stacks some outcomes, lets a seed give the rest, and then varies each of those.
func (e *everyDeal) fitsAfter(notes *record.Record, stacked []record.Entry) bool {
	e.left--
	if e.left < 0 {
		return false
	}
	filled := *notes
	filled.Seed, filled.Entries = "1", slices.Concat(stacked, notes.Entries)
	replay, err := e.rules.Replay(e.t.Context(), &filled, runtime.ReplayOptions{})
	require.NoError(e.t, err)
	if replay.Fault == nil {
		return true
	}
	if replay.Fault.Rule.ID == "chance" {
		return false
	}
	outcome := func(source, kind string) record.Entry {
		return record.Entry{Kind: record.Chance, Assignments: []record.Assignment{{Path: source, Values: []string{kind}}}}
	}
	var drawn []record.Entry
	m := bridge.Rules(e.rules).Model()
	for _, entry := range bridge.Game(replay.Game).Journal() {
		if entry.Type == engine.Outcome {
			drawn = append(drawn, outcome(m.Layout.Sources[entry.Source].Name, m.OutcomeName(entry.Source, entry.Outcome)))
		}
	}
	for i := len(stacked); i < len(drawn); i++ {
		for _, kind := range medleyKinds {
			if was := drawn[i].Assignments[0]; kind != was.Values[0] && e.fitsAfter(notes, append(drawn[:i:i], outcome(was.Path, kind))) {
				return true
			}
		}
	}
	return false
}

func TestTheMedleyAgreesWithEveryDeal(t *testing.T) {
	acts, verdicts := medleyActs(t), map[string]int{}
	for n := range *games * 8 {
		rng := rand.New(rand.NewPCG(uint64(*firstSeed+n), 4))
		ids := someActs(acts, rng)
		if *withActs != "" {
			ids = strings.Split(*withActs, ",")
		}
		rules, err := medley.Load(runtime.Setup{Game: "medley", Options: map[string]string{"acts": strings.Join(ids, ",")}})
		require.NoError(t, err)
		verdict := func(rec *record.Record) string {
			replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{Budget: 50_000})
			switch {
			case err != nil:
				return "error: " + err.Error()
			case replay.Undecided:
				return "undecided"
			case replay.Fault != nil:
				return "invalid"
			}
			return "valid"
		}
		wrong := func(what string, rec *record.Record) {
			t.Errorf("WRONG %s %d %v", what, *firstSeed+n, ids)
			if *keep != "" {
				require.NoError(t, os.WriteFile(fmt.Sprintf("%s/%s-%d.yaml", *keep, strings.Fields(what)[0], *firstSeed+n), rec.Marshal(), 0o600))
			}
		}
		notes, game := medleyNotes(t, rules, rng)
		for _, viewer := range []string{"red", "green"} {
			rec := reread(t, recordOf(t, game, viewer))
			got := verdict(rec)
			verdicts["seat "+got]++
			if got != "valid" && got != "undecided" {
				wrong("seat-"+got, rec)
			}
		}
		for _, rec := range []*record.Record{notes, miswritten(t, notes, rng)} {
			got, deals := verdict(rec), everyDeal{t, rules, 600}
			verdicts[got]++
			if got == "undecided" || got == "valid" && bytes.Equal(rec.Marshal(), notes.Marshal()) {
				continue
			}
			if got == "invalid" && rec != notes {
				deals.left = 10
			}
			if fits := deals.fits(rec); fits && got != "valid" || !fits && deals.left >= 0 && got != "invalid" {
				wrong("false-"+got, rec)
			}
		}
	}
	t.Log(verdicts)
	assert.Positive(t, verdicts["invalid"])
}
