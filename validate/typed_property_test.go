package validate_test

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
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func clubValidator(t testing.TB) *validate.Validator {
	return &validate.Validator{Library: grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples"))), NoHints: true, Budget: 2000}
}

// isLong asks for more games, each in every form and not in a quarter of them.
var isLong = os.Getenv("GRIMOIRE_LONG") != ""

var clubNames = [][]string{
	{"Anna", "Bernd", "Carla", "Dmitri", "Eva"},
	{"Anna Lena", "Mark", "Zoë O'Neill", "Équipe 2", "Li"},
	{"anna", "jo", "P1", "P2", "kim"},
	{"red", "green", "blue", "yellow", "purple"},
}

// clubGame plays at random, and keeps the start of the game, or all of a short one.
func clubGame(t *testing.T, library *runtime.Library, game string, rng *rand.Rand) (rec *record.Record, title string) {
	base, err := library.Load(runtime.Setup{Game: game})
	require.NoError(t, err)
	about := base.Describe()
	setup := runtime.Setup{Game: game, Players: clubNames[rng.IntN(len(clubNames))][:min(5, max(2, about.MinPlayers+rng.IntN(about.MaxPlayers-about.MinPlayers+1)))]}
	if variants, _ := library.Variants(game); len(variants) > 0 && rng.IntN(2) == 0 {
		setup.Variants = []string{variants[rng.IntN(len(variants))].ID}
	}
	rules, err := library.Load(setup)
	if err != nil {
		setup.Variants = nil // it is for another number of players
		rules, err = library.Load(setup)
	}
	require.NoError(t, err)
	policies := slices.Repeat([]runtime.Policy{runtime.Random(rng)}, len(setup.Players))
	played, err := rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(rng.Uint64())}, runtime.Lineup{Policies: policies, MaxMoves: 24})
	require.NoError(t, err)
	rec, err = played.Record(runtime.Referee)
	require.NoError(t, err)
	rec.Seed, rec.Fingerprint = "", ""
	if rng.IntN(2) == 0 {
		byPosition(rec, about.Verbs)
	}
	return rec, about.Title
}

// byPosition leaves out the names of the fields, as people do, where none is skipped.
func byPosition(rec *record.Record, verbs []runtime.VerbInfo) {
	for _, entry := range rec.Entries {
		verb := slices.IndexFunc(verbs, func(v runtime.VerbInfo) bool { return v.ID == entry.Move.Verb })
		for i, field := range entry.Move.Fields {
			if verb < 0 || entry.Kind != record.Play || verbs[verb].Fields[i] != field.Name || len(field.Values) == 0 {
				break
			}
			entry.Move.Fields[i].Name = ""
		}
	}
}

// slips damage a record at a move. Each returns false if it cannot.
var slips = map[string]func(rec *record.Record, at int) bool{
	"none": func(*record.Record, int) bool { return true },
	"doubled move": func(rec *record.Record, at int) bool {
		rec.Entries = slices.Insert(rec.Entries, at, rec.Entries[at])
		return true
	},
	"mistyped verb": func(rec *record.Record, at int) bool {
		verb := &rec.Entries[at].Move.Verb
		*verb = (*verb)[:1] + (*verb)[2:3] + (*verb)[1:2] + (*verb)[3:]
		return true
	},
	"mistyped value": func(rec *record.Record, at int) bool {
		move := &rec.Entries[at].Move
		if len(move.Fields) > 0 {
			move.Fields = append([]record.Field{{Name: move.Fields[0].Name, Values: []string{"999"}}}, move.Fields[1:]...)
		}
		return len(move.Fields) > 0
	},
	"mistyped player": func(rec *record.Record, at int) bool {
		name := []rune(rec.Entries[at].Player)
		rec.Entries[at].Player = string(name[:2]) + string(name[1:])
		return len(name) > 2
	},
	"unknown secret": func(rec *record.Record, at int) bool {
		move := &rec.Entries[at].Move
		if len(move.Fields) > 0 {
			move.Fields = append([]record.Field{{Name: move.Fields[0].Name, Values: []string{record.Unknown}}}, move.Fields[1:]...)
		}
		return len(move.Fields) > 0
	},
}

func judgeOne(t *testing.T, v *validate.Validator, name string, data []byte) validate.Report {
	t.Helper()
	reports := slices.Collect(v.File(t.Context(), name, data, nil))
	require.Len(t, reports, 1, "%+v\n%s", reports, data)
	return reports[0]
}

func TestEveryFormGivesTheCleanVerdictAtItsOwnLine(t *testing.T) {
	v, rounds := clubValidator(t), 1
	if isLong {
		rounds = 10
	}
	seen := map[validate.Verdict]int{}
	for g, game := range testenv.Some(v.Library.Games()) {
		for seed := range rounds * len(slips) {
			slip := []string{"none", "doubled move", "mistyped verb", "mistyped value", "mistyped player", "unknown secret"}[seed%len(slips)]
			rng := rand.New(rand.NewPCG(uint64(g), uint64(seed)))
			rec, title := clubGame(t, v.Library, game, rng)
			var moves []int
			for i, e := range rec.Entries {
				if e.Kind == record.Play {
					moves = append(moves, i)
				}
			}
			if slips[slip](rec, moves[rng.IntN(len(moves))]) {
				t.Run(fmt.Sprint(game, " ", seed, " ", slip), func(t *testing.T) { seen[checkForms(t, v, rec, title, slip, rng)]++ })
			}
		}
	}
	testenv.NeedsFullSize(t)
	for _, verdict := range []validate.Verdict{validate.Valid, validate.Invalid, validate.Error} {
		require.Greater(t, seen[verdict], 3, verdict)
	}
}

func checkForms(t *testing.T, v *validate.Validator, rec *record.Record, title, slip string, rng *rand.Rand) validate.Verdict {
	text := rec.Marshal()
	clean := judgeOne(t, v, "clean.yaml", text)
	// The standard form has an entry a line, and then the result.
	firstEntry := 2 + strings.Count(string(text[:strings.Index(string(text), "moves:")]), "\n")
	movers := map[string]bool{}
	for _, e := range rec.Entries {
		if e.Kind == record.Play {
			movers[e.Player] = true
		}
	}
	for _, form := range forms {
		if form.hasColumns && slip == "mistyped player" || !isLong && rng.IntN(4) > 0 {
			continue
		}
		// Under another order of seats an illegal game may be legal, and a silent seat is not seen.
		showsPlayers := form.hasColumns || slip != "doubled move" && slip != "mistyped player" && len(movers) == len(rec.Players) && clean.Verdict == validate.Valid
		p := &page{Record: rec, title: title, listsPlayers: !showsPlayers || rng.IntN(2) == 0}
		form.write(p)
		typed := judgeOne(t, v, form.file, p.saved(rng.IntN(4)))
		shown := fmt.Sprintf("%s\n%s\n%d: %s\n%s", form.file, strings.Join(p.lines, "\n"), typed.Line, typed.Message, strings.Join(typed.Notes, "\n"))
		if slip == "doubled move" && strings.Contains(typed.Message, "the order of the moves in this row is ambiguous") {
			require.Equal(t, validate.Invalid, clean.Verdict, shown)
			continue
		}
		require.Equal(t, clean.Verdict, typed.Verdict, shown)
		require.Equal(t, clean.Rule, typed.Rule, shown)
		require.Equal(t, clean.Finished, typed.Finished, shown)
		// Races fit several orders of the seats, and the defaults at the end go otherwise in each.
		const taken = "the players were taken from the lines: "
		notes := strings.Join(typed.Notes, "\n") + "\n"
		if !strings.Contains(notes, taken) || strings.Contains(notes, taken+strings.Join(rec.Players, ", ")+"\n") || rec.Result != nil {
			require.ElementsMatch(t, clean.Winners, typed.Winners, shown)
		}
		if clean.Verdict == validate.Valid {
			require.Equal(t, clean.Moves, typed.Moves, shown)
		} else {
			require.Equal(t, p.lineOf[clean.Line-firstEntry], typed.Line, shown)
		}
	}
	return clean.Verdict
}

// mistype drops, doubles, changes or swaps a letter.
func mistype(word string, rng *rand.Rand) string {
	letters := []rune(word)
	at := rng.IntN(len(letters) - 1)
	switch rng.IntN(4) {
	case 0:
		letters = slices.Delete(letters, at, at+1)
	case 1:
		letters = slices.Insert(letters, at, letters[at])
	case 2:
		letters[at] = 'a' + rune(rng.IntN(26))
	default:
		letters[at], letters[at+1] = letters[at+1], letters[at]
	}
	return string(letters)
}

func TestAMistypedMoveIsNeverTakenForProse(t *testing.T) {
	v, tries := clubValidator(t), 15
	if isLong {
		tries = 200
	}
	for g, game := range testenv.Some(v.Library.Games()) {
		rng := rand.New(rand.NewPCG(uint64(g), 0))
		for range tries {
			rec, title := clubGame(t, v.Library, game, rng)
			isMove := func(e record.Entry) bool { return e.Kind == record.Play }
			rec.Entries = slices.DeleteFunc(rec.Entries, func(e record.Entry) bool { return !isMove(e) })
			rec.Entries, rec.Result = rec.Entries[:1+rng.IntN(min(6, len(rec.Entries)))], nil
			form, slipped := forms[rng.IntN(len(forms))], &rec.Entries[rng.IntN(len(rec.Entries))]
			// The verb, the name, or both.
			where := rng.IntN(3)
			if where != 0 || form.hasColumns {
				slipped.Move.Verb = mistype(slipped.Move.Verb, rng)
			}
			if where != 1 && !form.hasColumns {
				slipped.Player = mistype(slipped.Player, rng)
			}
			p := &page{Record: rec, title: title, listsPlayers: rng.IntN(2) == 0}
			form.write(p)
			for read, err := range v.Read(t.Context(), form.file, p.saved(0), nil) {
				if err == nil && len(read.Entries) < len(rec.Entries) {
					assert.NotEqual(t, validate.Valid, v.Record(t.Context(), read, nil).Verdict, "%s\n%s", form.file, p.saved(0))
				}
			}
		}
	}
}
