package judge_test

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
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
	mixes := [][]string{{"hand", "hand", "hand"}, {"hand", "hand", "hand", "hand"}, {"hand", "hand"}, {"row", "row"}, {"row", "row", "row"},
		{"slots", "slots"}, {"slots", "slots", "slots"}, {"hand", "hand", "row"}, {"ring", "ring", "hand"},
		{"land", "land"}, {"land", "land", "land"}}
	for _, zone := range mixes[rng.IntN(len(mixes))] {
		ids = append(ids, acts[zone][rng.IntN(len(acts[zone]))])
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func expectOf(path string, values ...string) record.Entry {
	return record.Entry{Kind: record.Expect, Assignments: []record.Assignment{{Path: path, Values: values, List: path != "sum" && !strings.HasSuffix(path, ".might")}}}
}

// medleyGame is a random game, and two ways to write it down.
type medleyGame struct {
	*runtime.Game
	// full leaves nothing out. It may still be illegal, where it names a piece by a
	// face that another has too.
	full *record.Record
	// notes are an onlooker's: they lack most draws, and some secrets and passes.
	notes *record.Record
}

var secretVerbs = []string{"hide", "bury", "bid", "sort", "shed"}

func playMedley(t *testing.T, rules *runtime.Rules, rng *rand.Rand, moves int) medleyGame {
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(rng.Uint64())})
	require.NoError(t, err)
	full, notes := without(recordOf(t, game, runtime.Referee), isDraw), without(recordOf(t, game, runtime.Referee), isDraw)
	write := func(entry record.Entry) {
		full.Entries, notes.Entries = append(full.Entries, entry), append(notes.Entries, entry)
	}
	rate := func() func() bool {
		share := []float64{0, 0.5, 1, 1}[rng.IntN(4)]
		return func() bool { return rng.Float64() < share }
	}
	byKind, dropsSecret, dropsPass, givesSum := rate(), rate(), rate(), rate()
	mayResign := len(rules.Players()) > 2
	for ; moves > 0 || !isTurn(t, game); moves-- {
		player, view := game.Asked()[rng.IntN(len(game.Asked()))], game.View(runtime.Referee)
		question, err := game.Question(player)
		require.NoError(t, err)
		if question.Count() == 0 {
			moves++ // this player waits for the others
			continue
		}
		move := question.Random(rng)
		if move.Verb == "do" && move.Fields[0].Values[0] == "wait" {
			move = question.Random(rng)
		}
		if mayResign && rng.IntN(6) == 0 {
			move, mayResign = record.Move{Verb: "resign"}, false
		}
		require.NoError(t, game.Apply(player, move))
		if move.Verb == "pass" && dropsPass() {
			full.Entries = append(full.Entries, record.Entry{Player: player, Move: move})
			continue
		}
		if givesSum() {
			write(expectOf("sum", sumIn(view)))
		}
		if might := view.Value(player + ".might"); len(view.Zone(player+".camp").Pieces) > 0 && givesSum() {
			write(expectOf(player+".might", might.Text))
		}
		if zone := view.Zones[rng.IntN(len(view.Zones))]; len(zone.Pieces) > 0 && !isShuffled(zone) && rng.IntN(2) == 0 {
			at := rng.IntN(len(zone.Pieces))
			write(expectOf(fmt.Sprint(zone.Path, ".", at+1), zone.Pieces[at].Kind))
		}
		last := len(move.Fields) - 1
		if last > 0 && byKind() {
			for i, word := range move.Fields[1].Values {
				move.Fields[1].Values[i] = kindAt(view, word)
			}
		}
		write(record.Entry{Player: player, Move: move})
		if slices.Contains(secretVerbs, move.Verb) && (last > 0 || move.Verb == "shed") && dropsSecret() {
			notes.Entries[len(notes.Entries)-1].Move.Fields = append(move.Fields[:last:last], record.Field{Values: []string{record.Unknown}})
		}
	}
	view := game.View(runtime.Referee)
	write(expectOf("sum", sumIn(view)))
	for _, zone := range view.Zones {
		if len(zone.Pieces) > 0 && !isShuffled(zone) && rng.IntN(3) == 0 {
			var kinds []string
			for _, piece := range zone.Pieces {
				kinds = append(kinds, piece.Kind)
			}
			write(expectOf(zone.Path, kinds...))
		}
	}
	draws := without(recordOf(t, game, runtime.Referee), func(entry record.Entry) bool { return !isDraw(entry) })
	full.Entries = slices.Concat(draws.Entries, full.Entries)
	return medleyGame{game, reread(t, full), reread(t, notes)}
}

func isShuffled(zone runtime.Zone) bool { return zone.Path == "deck" || zone.Path == "spare" }

func isTurn(t *testing.T, game *runtime.Game) bool {
	question, err := game.Question(game.Asked()[0])
	require.NoError(t, err)
	first, _ := question.Move(0)
	return first.Verb == "do"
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
	move := notes.Entries[at].Move
	return slices.ContainsFunc(secretsOf(notes, at), func(words []string) bool {
		filled := *notes
		filled.Entries = slices.Clone(notes.Entries)
		filled.Entries[at].Move.Fields = slices.Clone(move.Fields[:len(move.Fields)-1])
		if words != nil {
			filled.Entries[at].Move.Fields = append(filled.Entries[at].Move.Fields, record.Field{Values: words})
		}
		return e.left >= 0 && e.fits(&filled)
	})
}

// secretsOf lists what a move's last field may have been.
func secretsOf(notes *record.Record, at int) [][]string {
	entry, acts := notes.Entries[at], string(notes.Marshal())
	places := func(zones ...string) (words []string) {
		for _, zone := range zones {
			for i := range 5 {
				words = append(words, fmt.Sprint(zone, ".", i+1))
			}
		}
		return words
	}
	words := medleyKinds
	switch act := entry.Move.Fields[0].Values[0]; {
	case act == "bid":
		words = []string{"0", "1", "2", "3", "4"}
	case act == "pay-unseen" || act == "wish": // amounts go by kind alone
		words = append(slices.Clip(words), "e", "f")
	case act == "scry":
		words = places("stock")
	case strings.Contains(act, "secret"):
		words = places(act[:strings.IndexByte(act, '-')])
	case regexp.MustCompile("mark|keep|claim|forge|either|drawn").MatchString(acts): // these tell copies apart
		words = places(entry.Player+".hand", entry.Player+".sleeve")
	case regexp.MustCompile("extra|merge").MatchString(acts):
		words = append(slices.Clip(words), "e", "f")
	}
	switch entry.Move.Verb {
	case "sort":
		return rolls(2, words...)
	case "bury":
		return append(rolls(1, words...), slices.DeleteFunc(rolls(2, words...), func(pair []string) bool { return pair[0] > pair[1] })...)
	}
	return append(rolls(1, words...), nil)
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
		was, kinds := drawn[i].Assignments[0], medleyKinds
		if was.Path == "die" {
			kinds = []string{"1", "2"}
		} else if slices.ContainsFunc(drawn, func(entry record.Entry) bool { return entry.Assignments[0].Path == "spare" }) {
			kinds = append(slices.Clip(kinds), "e", "f")
		}
		for _, kind := range kinds {
			if kind != was.Values[0] && e.fitsAfter(notes, append(drawn[:i:i], outcome(was.Path, kind))) {
				return true
			}
		}
	}
	return false
}

// medleyTable is one of the medley's games.
type medleyTable struct {
	*testing.T
	name     string
	rules    *runtime.Rules
	rng      *rand.Rand
	verdicts map[string]int
}

// eachMedley visits some games, and returns how often each verdict was given.
func eachMedley(t *testing.T, count int, visit func(medleyTable)) map[string]int {
	acts, verdicts := medleyActs(t), map[string]int{}
	for n := *firstSeed; n < *firstSeed+count; n++ {
		rng := rand.New(rand.NewPCG(uint64(n), 4))
		ids := cmp.Or(*withActs, strings.Join(someActs(acts, rng), ","))
		rules, err := medley.Load(runtime.Setup{Game: "medley", PlayerCount: 2 + n%4/3, Options: map[string]string{"acts": ids}})
		require.NoError(t, err)
		visit(medleyTable{t, fmt.Sprint(n, " ", ids), rules, rng, verdicts})
	}
	t.Log(verdicts)
	return verdicts
}

func (m medleyTable) verdict(rec *record.Record) (verdict string) {
	replay, err := m.rules.Replay(m.Context(), rec, runtime.ReplayOptions{Budget: 50_000})
	switch {
	case err != nil:
		verdict = "error"
	case replay.Undecided:
		verdict = "undecided"
	case replay.Fault != nil:
		verdict = "invalid"
	default:
		verdict = "valid"
	}
	m.verdicts[verdict]++
	return verdict
}

func (m medleyTable) wrong(what, verdict string, rec *record.Record) {
	m.Errorf("game %s: %s is wrongly called %s", m.name, what, verdict)
	if *keep != "" {
		require.NoError(m, os.WriteFile(filepath.Join(*keep, strings.Fields(m.name)[0]+"-"+what+".yaml"), rec.Marshal(), 0o600))
	}
}

func TestALegalMedleyIsNeverInvalid(t *testing.T) {
	verdicts := eachMedley(t, *games*25, func(m medleyTable) {
		game, legal := playMedley(t, m.rules, m.rng, 3+m.rng.IntN(10)), map[string]*record.Record{}
		for _, viewer := range []string{"red", "green"} {
			legal[viewer] = reread(t, recordOf(t, game.Game, viewer))
		}
		legal["red-without-passes"] = without(legal["red"], isPass)
		if replay, err := m.rules.Replay(t.Context(), game.full, runtime.ReplayOptions{}); err == nil && replay.Fault == nil {
			legal["notes"] = game.notes
		}
		for what, rec := range legal {
			if verdict := m.verdict(rec); verdict != "valid" && verdict != "undecided" {
				m.wrong(what, verdict, rec)
			}
		}
	})
	assert.Less(t, 50*verdicts["undecided"], verdicts["valid"])
}

func TestAMiswrittenMedleyAgreesWithEveryDeal(t *testing.T) {
	verdicts := eachMedley(t, *games*8, func(m medleyTable) {
		rec := miswritten(t, playMedley(t, m.rules, m.rng, 3+m.rng.IntN(5)).notes, m.rng)
		verdict, deals := m.verdict(rec), everyDeal{t, m.rules, 600}
		if verdict == "invalid" {
			deals.left = 10
		}
		if fits := deals.fits(rec); verdict != "undecided" && (fits && verdict != "valid" || !fits && deals.left >= 0 && verdict != "invalid") {
			m.wrong("miswritten", verdict, rec)
		}
	})
	assert.Positive(t, verdicts["invalid"])
	assert.Positive(t, verdicts["valid"])
}
