package judge_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

var learningLibrary = grimoire.NewLibrary(os.DirFS("../../testdata/learning"))

// misremembered changes one answer of what a seat learnt, or moves that entry.
func misremembered(t *testing.T, rec *record.Record, rng *rand.Rand) *record.Record {
	bad := reread(t, rec)
	others := map[string][]string{"yes": {"no"}, "no": {"yes"}, "small": {"big", "-"}, "big": {"small"}, "-": {"small"},
		"0": {"1"}, "1": {"0", "2"}, "2": {"1"}, "3": {"2", "4"}, "4": {"3"}, "5": {"1"}, "6": {"1"}, "e": {"a"}, "f": {"a"},
		"a": {"b", "c"}, "b": {"a"}, "c": {"d"}, "d": {"a"}}
	for _, i := range rng.Perm(len(bad.Entries)) {
		entry := bad.Entries[i]
		if entry.Move.Verb != "learnt" && entry.Move.Verb != "counted" {
			continue
		}
		if rng.IntN(5) == 0 && i+1 < len(bad.Entries) {
			bad.Entries[i], bad.Entries[i+1] = bad.Entries[i+1], entry
			break
		}
		answers := entry.Move.Fields[len(entry.Move.Fields)-1].Values
		at := rng.IntN(len(answers))
		answers[at] = others[answers[at]][rng.IntN(len(others[answers[at]]))]
		if least := entry.Move.Fields[len(entry.Move.Fields)-2].Values; entry.Move.Verb == "counted" && rng.IntN(2) == 0 {
			least[0] = answers[0]
		}
		break
	}
	return reread(t, bad)
}

func TestWhatSeatsLearntAgreesWithBruteForce(t *testing.T) {
	rules, err := learningLibrary.Load(runtime.Setup{Game: "rumours"})
	require.NoError(t, err)
	rng, verdicts := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
	for n := range *games * 4 {
		game := playAtRandom(t, rules, *firstSeed+n, 4+n%6)
		seat := rules.Players()[n%2]
		// Without its own draws too, what the seat learnt is all that the record says of the cards.
		notes := reread(t, without(recordOf(t, game, seat), func(e record.Entry) bool { return e.Kind == record.Chance || e.Move.Verb == "saw" }))
		if count(notes, "lay card=_") > 2 {
			continue
		}
		for _, rec := range []*record.Record{notes, misremembered(t, notes, rng), misremembered(t, notes, rng)} {
			deals := map[string][][]string{"deck": orders("a", "a", "b", "c", "d"), "_": rolls(count(rec, "_"), "a", "b", "c", "d")}
			line, valid := bruteForce(t, rules, rec, deals)
			require.True(t, valid || rec != notes, string(rec.Marshal()))
			verdicts[valid]++
			agrees(t, rules, rec, line, valid)
		}
	}
	assert.Greater(t, verdicts[false], *games)
	t.Log(verdicts)
}

func TestLessonsInAMedleyAgreeWithEveryDeal(t *testing.T) {
	acts, verdicts := medleyActs(t), map[string]int{}
	lessons := slices.DeleteFunc(slices.Concat(acts["hand"], acts["row"], acts["slots"]), func(id string) bool { return !strings.HasPrefix(id, "learn") })
	for n := *firstSeed; n < *firstSeed+*games*6; n++ {
		rng := rand.New(rand.NewPCG(uint64(n), 5))
		ids := append(someActs(acts, rng), lessons[rng.IntN(len(lessons))], lessons[rng.IntN(len(lessons))])
		slices.Sort(ids)
		chosen := strings.Join(slices.Compact(ids), ",")
		rules, err := medley.Load(runtime.Setup{Game: "medley", PlayerCount: 2, Options: map[string]string{"acts": chosen}})
		require.NoError(t, err)
		m := medleyTable{t, fmt.Sprint(n, " ", chosen), rules, rng, verdicts}
		notes := reread(t, without(recordOf(t, playMedley(t, rules, rng, 3+rng.IntN(5)).Game, "red"), isDraw))
		if verdict := m.verdict(notes); verdict != "valid" && verdict != "undecided" {
			m.wrong("notes", verdict, notes)
		}
		rec := misremembered(t, notes, rng)
		verdict, deals := m.verdict(rec), everyDeal{t, rules, 300}
		if fits := deals.fits(rec); verdict != "undecided" && (fits && verdict != "valid" || !fits && deals.left >= 0 && verdict != "invalid") {
			m.wrong("misremembered", verdict, rec)
		}
	}
	t.Log(verdicts)
	assert.Positive(t, verdicts["invalid"])
}

func TestASeatsRecordOfLearningTellsItTheSameAgain(t *testing.T) {
	isLesson := func(text string) bool { return strings.Contains(text, "learn") }
	for _, game := range []string{"manor", "fireworks", "ranks", "rumours"} {
		rules, err := learningLibrary.Load(runtime.Setup{Game: game})
		require.NoError(t, err)
		lessons := func(rec *record.Record) []string {
			replay, err := rules.Replay(t.Context(), rec, runtime.ReplayOptions{})
			require.NoError(t, err)
			require.Nil(t, replay.Fault, string(rec.Marshal()))
			return slices.DeleteFunc(toldTo(replay, "green"), func(text string) bool { return !isLesson(text) })
		}
		for n := range max(1, *games/4) {
			played := playAtRandom(t, rules, *firstSeed+n, 30)
			want := lessons(recordOf(t, played, runtime.Referee))
			require.NotEmpty(t, want)
			assert.Equal(t, want, lessons(reread(t, recordOf(t, played, "green"))), game)
		}
	}
}

func TestAnUnknownAnswerIsNotTakenForAMissingKey(t *testing.T) {
	v := &validate.Validator{Library: learningLibrary, NoHints: true}
	sizes := func(answers string) string {
		return verdictOn(t, v, "game: rumours", "red: do sizes", `told: {red: "learnt row.1,row.2 size `+answers+`"}`)
	}
	assert.Equal(t, "valid", sizes("-,big"))
	assert.Equal(t, "invalid 4 expect", sizes("-,-"), "only the d has no size")
}

func TestWhatASeatLearntMustComeTrue(t *testing.T) {
	v := usualGames(t)
	night := []string{"red: point green", "green: point _", "blue: point _", "yellow: point _", "purple: point _"}
	verdict := func(entries ...string) string {
		return verdictOn(t, v, "game: hidden-roles\nplayers: [red, green, blue, yellow, purple]", slices.Concat([]string{"chance: {roles: seer}"}, night, entries)...)
	}
	const spy = "told: {red: learnt green.role.1 side spy}"
	assert.Equal(t, "valid", verdict(spy, "expect: {green.role: chief}"))
	assert.Equal(t, "invalid 11 expect", verdict(spy, "expect: {green.role: citizen}"))
	assert.Equal(t, "invalid 10 expect", verdict("told: {red: learnt blue.role.1 side spy}"))
	assert.Equal(t, "invalid 10 expect", verdict("told: {red: learnt green.role.1 id chief}"))
	assert.Equal(t, "invalid 10 expect", verdict("told: {blue: learnt green.role.1 side spy}"))
	for _, wrong := range []string{"learnt", "learnt green.gold 1", "learnt green.role side spy", "learnt green.role.1 side spy,town",
		"learnt green.role.1 side _", "counted green.role.1 side:spy 1"} {
		assert.Equal(t, "error 10", verdict(`told: {red: "`+wrong+`"}`), wrong)
	}
}
