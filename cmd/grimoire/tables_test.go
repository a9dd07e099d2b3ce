//go:build unix

package main

import (
	"bufio"
	"encoding/csv"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func serveIn(t *testing.T, dir string, command ...string) (webtest.Client, *exec.Cmd) {
	server := exec.CommandContext(t.Context(), command[0], append(command[1:], "serve", "--listen", "127.0.0.1:0")...)
	server.Dir = dir
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	return webtest.Client{T: t, URL: regexp.MustCompile(`http://[\d.:]+`).FindString(line)}, server
}

func succeeds(t *testing.T, dir, line string) string {
	t.Helper()
	output, succeeded := grimoireIn(t, dir, "", strings.Fields(line)...)
	require.True(t, succeeded, output)
	return output
}

func TestTablesAreTendedWhileTheServerRuns(t *testing.T) {
	dir := t.TempDir()
	site, server := serveIn(t, dir, "grimoire")
	for i, stars := range [][2]int{{5, 2}, {4, 1}} {
		links := site.Create(webtest.JSON{"game": "shazamm"})
		site.Open(links["red"]).Play("play bid=7")
		site.Expect(http.StatusOK, "seat/remarks", links["red"], webtest.JSON{"move": 1, "text": []string{"=1+1 <b>", "second"}[i]})
		site.Expect(http.StatusOK, "seat/move", links["green"], webtest.JSON{"move": "resign"})
		site.Expect(http.StatusOK, "seat/rating", links["red"], webtest.JSON{"stars": stars[0]})
		site.Expect(http.StatusOK, "seat/rating", links["green"], webtest.JSON{"stars": stars[1], "text": "too short"})
	}
	doomed := site.Open(site.Create(webtest.JSON{"game": "shazamm"})["red"])
	assert.Regexp(t, `(?s)1 +shazamm +red, green +over +2 .* red wins.*3 +shazamm +red, green +new +0`, succeeds(t, dir, "tables"))
	assert.Contains(t, succeeds(t, dir, "tables list --state new --json"), `{"id":3,"game":"shazamm"`)
	assert.Equal(t, "No tables.\n", succeeds(t, dir, "tables --idle 1d"))

	assert.Contains(t, succeeds(t, dir, "tables export --out games"), "games: 2.")
	exported := succeeds(t, dir, "tables export 1")
	assert.NotContains(t, exported, "seed")
	assert.Contains(t, exported, "meta:\n  ratings:\n    - {player: red, stars: 5}\n    - {player: green,")
	text := succeeds(t, dir, "report games --html games.html --csv games.csv")
	assert.Regexp(t, `all players +3.00 .* 4 ratings\n +winners +4.50 .*\n +the others +1.50`, text)
	assert.Regexp(t, `shazamm-1.yaml:\d+: red, on move 1 \(red: play bid=7\)\n +“=1\+1 <b>”`, text)
	feedback := webtest.Decode[study.Report](t, succeeds(t, dir, "report games --json")).Feedback
	assert.Len(t, feedback.Remarks, 4)
	assert.EqualValues(t, 2, feedback.Times[0].Moves)
	page, _ := os.ReadFile(filepath.Join(dir, "games.html"))
	assert.Contains(t, string(page), "=1&#43;1 &lt;b&gt;")
	sheet, _ := os.ReadFile(filepath.Join(dir, "games.csv"))
	rows, err := csv.NewReader(strings.NewReader(string(sheet))).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, "'=1+1 <b>", rows[len(rows)-4][11])

	outdated := "game: shazamm\nrules: older\nmeta: {ratings: [{player: red, stars: 1}, {stars: 9}, 7], remarks: [{player: red, text: cap the bids}]}\nmoves: [red: play bid=99]"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "games", "old.yaml"), []byte(outdated), 0o600))
	text, _ = grimoireIn(t, dir, "", "report", "games")
	assert.Regexp(t, `(?s)the base game, rules older +1.00 .*on the set-up\n +“cap the bids”`, text)
	text, isValid := grimoireIn(t, dir, "", "report", "games/old.yaml")
	assert.False(t, isValid)
	assert.Regexp(t, `(?s)all players +1.00 .*“cap the bids”`, text, "though no record is valid any more")
	succeeds(t, dir, "report games/shazamm-1.yaml --html one.html")
	page, _ = os.ReadFile(filepath.Join(dir, "one.html"))
	assert.Contains(t, string(page), "1.00 moves a game.", "one game gives no interval")

	succeeds(t, dir, "tables backup copy.db")
	for line, words := range map[string]string{
		"tables backup copy.db": "exists already", "tables delete": "nothing was deleted", "tables delete 1 9": `no table "9"`,
		"tables --data none.db": "there is no file none.db", "tables --state done": "--state takes", "tables --data games.csv": "not a database",
		"serve --listen 127.0.0.1:0": "another server is using this file",
	} {
		output, succeeded := grimoireIn(t, dir, "", strings.Fields(line)...)
		assert.False(t, succeeded, line)
		assert.Contains(t, output, words, line)
	}
	succeeds(t, dir, "tables delete 3")
	site.Expect(http.StatusNotFound, "seat/move", doomed.Link, doomed.Answer("play bid=1"))
	site.Create(webtest.JSON{"game": "nocturne"})
	assert.Contains(t, succeeds(t, dir, "tables --data copy.db --state new --json"), `"id":3`)

	stop := syscall.SIGHUP
	if signal.Ignored(stop) { // the tests run under nohup, and so does the server
		stop = syscall.SIGTERM
	}
	require.NoError(t, server.Process.Signal(stop))
	require.NoError(t, server.Wait())
	left, _ := filepath.Glob(filepath.Join(dir, "grimoire-tables.db*"))
	assert.Len(t, left, 1, "the file needs no other")
	assert.Contains(t, succeeds(t, dir, "tables --state new --json"), `{"id":4,"game":"nocturne"`)
}

func TestUnderNohupTheServerOutlivesItsTerminal(t *testing.T) {
	site, server := serveIn(t, t.TempDir(), testenv.Tool(t, "nohup"), "grimoire")
	require.NoError(t, server.Process.Signal(syscall.SIGHUP))
	site.Open(site.Create(webtest.JSON{"game": "shazamm"})["red"]).Play("play bid=1")
}

func TestAReleasedFileIsReadWithoutBeingChanged(t *testing.T) {
	dir := t.TempDir()
	released, err := os.ReadFile(testenv.Root(t, "cmd/internal/compat/testdata/format-1/tables.db"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, usualTablesFile), released, 0o600))
	assert.Regexp(t, `shazamm +red, green +playing +1 `, succeeds(t, dir, "tables"))
	assert.Contains(t, succeeds(t, dir, "tables export"), "red: play bid=8")
	assert.Equal(t, "No tables.\n", succeeds(t, dir, "tables --idle 10m"), "the file does not say when its last move was")
	output, _ := grimoireIn(t, dir, "", "tables", "delete")
	assert.Contains(t, output, "nothing was deleted")
	succeeds(t, dir, "tables backup before.db")
	after, _ := os.ReadFile(filepath.Join(dir, usualTablesFile))
	assert.Equal(t, released, after)
	assert.Contains(t, succeeds(t, dir, "tables delete --game shazamm --yes"), "deleted: 1.")
	assert.Contains(t, succeeds(t, dir, "tables export --data before.db"), "red: play bid=8")
}
