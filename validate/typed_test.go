package validate_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

type typedFile struct {
	Name string
	Data []byte
}

// typedSamples gives the files of testdata/typed.txtar, and what is expected of each.
func typedSamples(t testing.TB) (files []typedFile, expected [][]string) {
	archive, err := os.ReadFile("testdata/typed.txtar")
	require.NoError(t, err)
	marker := regexp.MustCompile(`(?m)^-- (.+) --\n`)
	texts := marker.Split(string(archive), -1)[1:]
	require.NotEmpty(t, texts)
	for i, name := range marker.FindAllStringSubmatch(string(archive), -1) {
		parts := strings.Split(strings.TrimSpace(texts[i]), "\n=> ")
		require.Greater(t, len(parts), 1, name[1])
		files, expected = append(files, typedFile{name[1], []byte(parts[0] + "\n")}), append(expected, parts[1:])
	}
	return files, expected
}

func verdictAndLine(report validate.Report) string {
	return strings.TrimSuffix(fmt.Sprint(report.Verdict, " ", report.Line), " 0")
}

func TestTypedNotes(t *testing.T) {
	v := clubValidator(t)
	files, expected := typedSamples(t)
	for i, file := range files {
		t.Run(file.Name, func(t *testing.T) {
			report := judgeOne(t, v, file.Name, file.Data)
			said := report.Message + "\n" + strings.Join(report.Notes, "\n")
			var players, moves []string
			for rec, err := range v.Read(t.Context(), file.Name, file.Data, nil) {
				if err != nil {
					break
				}
				players = rec.Players
				for _, entry := range rec.Entries {
					if entry.Kind == record.Play {
						moves = append(moves, entry.Player+": "+entry.MoveText())
					}
				}
			}
			for _, wanted := range expected[i] {
				switch what, rest, _ := strings.Cut(wanted, " "); what {
				case "valid", "invalid", "error":
					assert.Equal(t, wanted, verdictAndLine(report), said)
				case "says":
					assert.Contains(t, said, rest)
				case "players":
					assert.Equal(t, rest, strings.Join(players, ", "), said)
				default:
					assert.Equal(t, wanted, strings.Join(moves, "; "), said)
				}
			}
		})
	}
}

func TestSharedNotesGetTheCleanVerdict(t *testing.T) {
	v := clubValidator(t)
	for name, line := range map[string]int{"clean.yaml": 7, "no-dashes.yaml": 7, "columns.csv": 5, "lines.txt": 8, "bullets.md": 5} {
		data, err := os.ReadFile(testenv.Shared(t, "cases", "typed-notes", name))
		require.NoError(t, err)
		report := judgeOne(t, v, name, data)
		assert.Equal(t, fmt.Sprint("invalid ", line, " by bid"), verdictAndLine(report)+" by "+report.Rule, name)
	}
}

func TestAnEveningOfGamesInOneFile(t *testing.T) {
	for name, text := range map[string]string{
		"evening.txt":  "Club night\nShaZamm!\nOptions: mana=30\nAnna play 30\n\nGame 2\nBernd play 31\n\n21:00\nPig\nCarla roll\n",
		"evening.yaml": "game: shazamm\nmoves:\n  - red: play 30\n---\ngame: shazamm\nmoves:\n  Bernd play 51\n---\n\ngame: pig\nmoves:\n  - red: roll\n",
	} {
		var got []string
		for report := range clubValidator(t).File(t.Context(), name, []byte(text), nil) {
			got = append(got, fmt.Sprint(report.Record, " ", report.Game, " ", verdictAndLine(report)))
		}
		assert.Equal(t, []string{"1 shazamm valid", "2 shazamm invalid 7", "3 pig valid"}, got, name)
	}
}

func TestGamesWithLittleBetweenThem(t *testing.T) {
	const resigned, open = "Anna play 4, Bernd resigns\n", "Anna play 4, Bernd play 9\n"
	for _, above := range []string{
		resigned + "---\n", resigned + "Winner: Anna\n", open + "Rematch\n", open + "## Anna vs Bernd\n", "Carla play 4, Dirk play 9\n===\n",
	} {
		var got []string
		for report := range clubValidator(t).File(t.Context(), "evening.md", []byte("ShaZamm!\n"+above+"Anna play 50\nBernd play 51\n"), nil) {
			got = append(got, verdictAndLine(report))
		}
		assert.Equal(t, []string{"valid", "invalid 5"}, got, above)
	}
}

func TestALongFileThatIsNoNotesIsGivenUp(t *testing.T) {
	report := judgeOne(t, clubValidator(t), "data.csv", []byte("ShaZamm!\nAnna play 4\n"+strings.Repeat("a,b\n", 4000)))
	assert.Equal(t, "error 3", verdictAndLine(report))
	assert.Contains(t, report.Message, "no move was found in the 3000 lines")
}

func TestWhatYAMLReadsIsReadAsYAML(t *testing.T) {
	v := clubValidator(t)
	for _, text := range []string{
		"# Anna: play 4\ngame: shazamm\n",
		"Game: ShaZamm!\nPlayers: Anna Lena Meier, Bernd\n",
		"game: shazamm\nmoves:\n  - red: plays 4 with boost\n  - green: play 4; red play 1\n",
		"game: shazamm\nmoves:\n  - red: play 99\n  - green: play 4.\n",
		"game: shazamm\nplayers: [Anna Lena Meier, Bernd]\nmeta:\n  Bernd: play 4\n",
		"game: shazamm\nmeta:\n  Anna: play 4\n---\ngame: pig\n",
	} {
		wanted, err := record.Parse("notes.txt", []byte(text))
		require.NoError(t, err)
		var got []*record.Record
		for rec, err := range v.Read(t.Context(), "notes.txt", []byte(text), nil) {
			require.NoError(t, err)
			got = append(got, rec)
		}
		assert.Equal(t, wanted, got)
	}
}

// FuzzTypedNotes checks that any text gets verdicts at lines that it has, and that what
// fmt prints for typed notes is a record with the same verdict.
func FuzzTypedNotes(f *testing.F) {
	extensions := []string{".txt", ".csv", ".yaml"}
	files, _ := typedSamples(f)
	for _, file := range files {
		f.Add(file.Data, uint8(max(0, slices.IndexFunc(extensions, func(e string) bool { return strings.HasSuffix(file.Name, e) }))))
	}
	v := clubValidator(f)
	v.Library, v.Budget = v.Library.WithLimits(record.Limits{Moves: 2000, Steps: 200, Instructions: 1_000_000}), 200
	f.Fuzz(func(t *testing.T, data []byte, extension uint8) {
		name := "fuzz" + extensions[int(extension)%len(extensions)]
		for rec, err := range v.Read(t.Context(), name, data, nil) {
			if err != nil {
				report := validate.Failed(name, err)
				require.False(t, report.Internal, report.Message)
				require.LessOrEqual(t, report.Line, 2+strings.Count(string(data), "\n")+strings.Count(string(data), "\r"))
			} else if rec.Remarks != nil {
				written, err := record.Parse(name, rec.Marshal())
				require.NoError(t, err, "%s", rec.Marshal())
				require.Len(t, written[0].Entries, len(rec.Entries))
				require.Equal(t, v.Record(t.Context(), rec, nil).Verdict, v.Record(t.Context(), written[0], nil).Verdict, "%s", rec.Marshal())
			}
		}
	})
}

func TestASmallWordOfATitleIsNoSlipForAVerb(t *testing.T) {
	v := &validate.Validator{NoHints: true, Library: grimoire.NewLibrary(fstest.MapFS{
		"content/stage/game.yaml": {Data: []byte("players: 2\nverbs: {act: {fields: [n]}, form: {fields: [n]}}")},
		"scripts/stage/main.lua":  {Data: []byte(`function steps.setup() for _, p in ipairs(players) do ask(p, offer.act(number(1, 9))) end return result(nil) end`)},
	})}
	for line, verdict := range map[string]string{"Club night at 19:30": "valid", "Table for 2": "valid", "Anna at 4": "invalid 2"} {
		report := judgeOne(t, v, "notes.txt", []byte("Game: stage\n"+line+"\nAnna: act 3\nBernd: act 4\n"))
		assert.Equal(t, verdict, verdictAndLine(report), line)
	}
}
