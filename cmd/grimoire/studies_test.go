//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// studyShell runs a script in a folder, where "grimoire" is this program.
func studyShell(t *testing.T, dir, script string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(testenv.Tool(t, "sh"), "-ec", script)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(os.Environ(), "HOME="+dir, "LIB="+testenv.Root(t, "cmd", "internal", "study", "testdata"))
	out, err := cmd.Output()
	require.NoError(t, err, "%s\n%s", script, &stderr)
	return string(out)
}

func TestShardsUnderParallel(t *testing.T) {
	testenv.Tool(t, "parallel")
	dir := t.TempDir()
	const run = `grimoire simulate joust --library "$LIB" -n 300 --seed 5 --json`
	// The first try of shard 2 is killed in mid-run: its last record is a pipe that nobody reads.
	shard := `if [ $1 = 2 ] && [ ! -e killed ]; then
		touch killed
		` + run + ` --shard 2/3 --workers 1 --records out &
		until [ -n "$(ls out/*-000199.yaml 2>/dev/null)" ]; do sleep 0.02; done
		kill -KILL $!
		wait $!
	else
		` + run + ` --shard $1/3
	fi`
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shard.sh"), []byte(shard), 0o666))
	studyShell(t, dir, run+` --shard 2/3 --records out; last=$(ls out/*-000200.yaml); rm out/*; mkfifo $last`)

	studyShell(t, dir, `! parallel --joblog jobs 'sh shard.sh {} > shard-{}.json' ::: 1 2 3`)
	assert.Contains(t, studyShell(t, dir, `! grimoire merge shard-*.json 2>&1`), "shard-2.json: it is empty or cut short")
	studyShell(t, dir, `parallel --joblog jobs --retry-failed`)
	assert.Equal(t, studyShell(t, dir, run), studyShell(t, dir, `grimoire merge shard-*.json --json`))
}

func TestCtrlCReportsWhatHasFinished(t *testing.T) {
	var out bytes.Buffer
	dir := t.TempDir()
	cmd := exec.Command("grimoire", "simulate", "shazamm", "-n", "1000000000", "--workers", "1", "--records", dir)
	cmd.Stdout = &out
	require.NoError(t, cmd.Start())
	defer cmd.Process.Kill() //nolint:errcheck // it has ended, unless the test failed
	require.Eventually(t, func() bool { files, _ := os.ReadDir(dir); return len(files) > 1 }, time.Minute, 10*time.Millisecond)
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	require.EqualError(t, cmd.Wait(), "exit status 130")
	files, _ := os.ReadDir(dir)
	assert.Contains(t, out.String(), "\n"+strconv.Itoa(len(files))+" games for 2 players")
	assert.Contains(t, out.String(), "The run was interrupted")
}

// The docs' runs are cut down to one short game. Their playtests are a bot's.
func TestStudyDocsRun(t *testing.T) {
	testenv.NeedsFullSize(t)
	dir := t.TempDir()
	studyShell(t, dir, `echo 'game: shazamm' > first.yaml; cp first.yaml second.yaml; grimoire simulate shazamm -n 1 --records playtests`)
	for _, page := range []string{"studies.md", "worth.md", "bots.md", "games/turnier.md", "games/nocturne.md"} {
		text, err := os.ReadFile(testenv.Root(t, "docs", page))
		require.NoError(t, err)
		lines := regexp.MustCompile(`(?m)^grimoire (simulate|compare|report|match|worth) [^#$\n]*(#.*)?$`).FindAllString(string(text), -1)
		require.NotEmpty(t, lines)
		for _, line := range lines {
			line, _, _ = strings.Cut(line, "#")
			if strings.HasPrefix(line, "grimoire match") {
				line = strings.Replace(line, "examples", testenv.Root(t, "examples"), 1)
				assert.Contains(t, studyShell(t, dir, line+" -n 1 --max-moves 2"), "A match at ")
				continue
			}
			if !strings.Contains(line, " playtests") {
				line = regexp.MustCompile(`mcts:\d+`).ReplaceAllString(line, "mcts:1") + " -n 1 --max-moves 2"
			}
			assert.Contains(t, studyShell(t, dir, line), "1 game ")
		}
	}
}

func TestAClosedPipeLosesNoFile(t *testing.T) {
	dir := t.TempDir()
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	defer writer.Close()
	cmd := exec.Command("grimoire", "simulate", "shazamm", "-n", "2", "--html", "page.html", "--csv", "figures.csv")
	cmd.Dir, cmd.Stdout = dir, writer
	require.Error(t, cmd.Run())
	assert.FileExists(t, filepath.Join(dir, "page.html"))
	assert.FileExists(t, filepath.Join(dir, "figures.csv"))
}
