package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

const notes = `game: shazamm
players: [ann, bo]
moves:
  - chance: {ann.deck: [boost, double, clone, middle, miser]}
  - ann: play bid=10 cards=boost
  - bo: play bid=20
  - ann: play bid=41
  - bo: play bid=1
`

type studied struct {
	View  *runtime.View
	Moves int
	Fault *runtime.Fault
}

func TestARecordIsSteppedThroughUpToItsFault(t *testing.T) {
	site := start(t)
	study := func(viewer string, until any) studied {
		return webtest.Decode[studied](t, site.Expect(http.StatusOK, "study", "", JSON{"record": notes, "viewer": viewer, "until": until}))
	}
	whole := study("*", nil)
	require.NotNil(t, whole.Fault)
	assert.Equal(t, []any{2, 7, "bid"}, []any{whole.Moves, whole.Fault.Line, whole.Fault.Rule.ID})
	assert.Equal(t, 9, whole.View.Value("wall").Number)

	assert.Equal(t, 10, study("*", 0).View.Value("wall").Number)
	assert.Len(t, study("ann", 0).View.Zone("ann.hand").Pieces, 6)
	assert.Len(t, study("bo", 0).View.Zone("ann.hand").Pieces, 1, "only the False Spell is known")
	assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "study", "", JSON{"record": "game: [\n"}), "record:")
}

func TestPlayGoesOnFromAPositionWithItsUnknownsDealt(t *testing.T) {
	site := start(t)
	site.Expect(http.StatusUnprocessableEntity, "tables", "", JSON{"record": notes})
	assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "tables", "", JSON{"record": notes, "until": 3}), "record:7", "that move is illegal")
	links := site.Create(JSON{"record": notes, "until": 2, "bots": []string{"random"}})
	bo := site.Open(links["bo"])
	assert.Equal(t, 30, bo.Value("bo.mana"))
	assert.Len(t, bo.View.Zone("bo.hand").Pieces, 6)
	bo.Play("play bid=1")
	bo.Until(func() bool { return bo.Moves >= 4 })
	assert.Empty(t, bo.Stopped)
}

func TestPlayGoesOnAtTheQuestionThatRefusedAMove(t *testing.T) {
	const recycle = "game: shazamm\nmoves:\n- red: play bid=4 cards=recycle\n- green: play bid=9\n- red: adjust by=-4\n"
	site := start(t)
	shown := webtest.Decode[studied](t, site.Expect(http.StatusOK, "study", "", JSON{"record": recycle, "viewer": "*"}))
	assert.Equal(t, "adjust by=-4", shown.Fault.Refusal.Move)
	assert.Equal(t, 10, shown.View.Value("wall").Number, "the wall has not moved yet")

	red := site.Open(site.Create(JSON{"record": recycle, "until": 2})["red"])
	red.Play("adjust by=5")
	assert.Equal(t, []int{10, 41}, []int{red.Value("wall"), red.Value("red.mana")}, "9 meets 9")
}

func TestAFileIsReadAsValidateReadsIt(t *testing.T) {
	type listing struct {
		Record  string
		Records []struct {
			Players        []string
			Verdict, Error string
		}
	}
	site := start(t)
	list := func(request JSON) listing {
		return webtest.Decode[listing](t, site.Expect(http.StatusOK, "records", "", request))
	}
	const game = "game: shazamm\nplayers: [Jürgen, Zoë]\nmoves:\n- Jürgen: play bid=10\n"
	for name, file := range map[string]string{
		"latin-1.yaml": strings.NewReplacer("ü", "\xfc", "ë", "\xeb").Replace(game),
		"utf-16.yaml":  "\xff\xfe" + strings.NewReplacer("ü\x00", "\xfc\x00", "ë\x00", "\xeb\x00").Replace(strings.Join(strings.Split(game, ""), "\x00")+"\x00"),
		"typed.txt":    "Game: ShaZamm!\r\nPlayers: J\xfcrgen, Zo\xeb\r\n\r\n1. J\xfcrgen: play 10\r\n",
	} {
		read := list(JSON{"name": name, "file": []byte(file)})
		require.Len(t, read.Records, 1, name)
		assert.Equal(t, []string{"Jürgen", "Zoë"}, read.Records[0].Players, name)
		site.Expect(http.StatusOK, "study", "", JSON{"name": name, "record": read.Record, "viewer": "Zoë"})
	}

	several := game + "---\ngame: nope\n---\n" + notes
	read := list(JSON{"name": "club.yaml", "record": several}).Records
	require.Len(t, read, 3)
	assert.Equal(t, []string{"valid", "", "invalid"}, []string{read[0].Verdict, read[1].Verdict, read[2].Verdict})
	assert.Contains(t, read[1].Error, "club.yaml:6: ")
	third := webtest.Decode[studied](t, site.Expect(http.StatusOK, "study", "", JSON{"record": several, "index": 2}))
	assert.Equal(t, 14, third.Fault.Line)
	site.Expect(http.StatusUnprocessableEntity, "study", "", JSON{"record": several, "index": 3})

	const bare = "Ann: play 10\nBo: play 20\n"
	assert.Contains(t, list(JSON{"name": "bare.txt", "record": bare}).Records[0].Error, "--game", "the page then asks for the game")
	assert.Equal(t, "valid", list(JSON{"name": "bare.txt", "record": bare, "game": "shazamm"}).Records[0].Verdict)
}

func TestTheMovesBeforeAScriptErrorCanBeStudied(t *testing.T) {
	const unlucky = "game: counter\nmoves:\n- red: add 2\n- red: add 9\n"
	_, options := counterLibrary(t)
	site := webtest.Start(t, options)
	shown := webtest.Decode[studied](t, site.Expect(http.StatusOK, "study", "", JSON{"record": unlucky, "until": 1}))
	assert.Equal(t, 2, shown.View.Value("total").Number)
	assert.Equal(t, 2, site.Open(site.Create(JSON{"record": unlucky, "until": 1})["red"]).Value("total"))
	for _, until := range []any{2, nil} {
		assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "study", "", JSON{"record": unlucky, "until": until}), "nine is unlucky")
	}
}

func TestAFileOfAMegabyteIsRead(t *testing.T) {
	file := notes + "#" + strings.Repeat("x", testenv.Repeats(999_999)-len(notes))
	assert.Contains(t, start(t).Expect(http.StatusOK, "records", "", JSON{"file": []byte(file)}), `"verdict":"invalid"`)
}
