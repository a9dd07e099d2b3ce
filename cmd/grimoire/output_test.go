package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestOutputToAFullDiskIsAnErrorInEveryCommand(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("there is no /dev/full")
	}
	defer full.Close()
	dir, examples := t.TempDir(), testenv.Root(t, "examples")
	shard, _ := grimoireIn(t, dir, "", "simulate", "pig", "-n", "1", "--shard", "1/1", "--json", "--library", examples)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "shard.json"), []byte(shard), 0o666))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "game.yaml"), []byte("game: pig\nmoves:\n  - red: roll\n"), 0o666))
	tried := map[string]bool{}
	for _, line := range []string{
		"validate game.yaml", "validate game.yaml --json", "replay game.yaml", "fmt game.yaml", "report game.yaml",
		"games", "games pig", "play pig", "new my-game", "explore kuhn-poker", "host", "merge shard.json",
		"check kuhn-poker --effort 0.01", "check kuhn-poker --effort 0.01 --json", "check kuhn-poker --effort 0.01 --watch",
		"print kuhn-poker --out paper", "translate shazamm --lang de", "worth kuhn-poker -n 2", "tune kuhn-poker --vary players=2 --aim moves=2 -n 50",
		"simulate pig -n 1", "train pig -n 1 --out score.json", "compare pig --variant hold-at -n 2", "match pig --bots random,greedy -n 1", "serve --listen 127.0.0.1:0", "tables", "--version", "--help",
	} {
		args := strings.Fields(line)
		tried[args[0]] = true
		if args[0] != "merge" && args[0] != "tables" && args[0][0] != '-' {
			args = append(args, "--library", examples)
		}
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), "grimoire", args...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = dir, full, &stderr
		cmd.Stdin = strings.NewReader(`{"jsonrpc": "2.0", "id": 1, "method": "library.games"}` + "\n")
		assert.EqualError(t, cmd.Run(), "exit status 2", line)
		assert.Contains(t, stderr.String(), "grimoire: the output cannot be written: no space left on device", line)
	}
	for _, command := range commands {
		assert.True(t, tried[command().Name()], "%s is not tried", command().Name())
	}
}
