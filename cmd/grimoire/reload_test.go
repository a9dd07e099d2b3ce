package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const tollGame = `players: 2
tracks:
  PLAYER.gold: {start: 5}
  PLAYER.luck: {}
dice:
  die: 1000
verbs:
  pay: {fields: {n: afford}}
rules:
  afford: You pay what you have.
`

const tollScript = `function rules.afford(player, n) return n < player.gold end
function steps.setup() return "turn", players[1] end
function steps.turn(player)
  local _, n = ask(player, offer.pay(number(0, 9):where(rules.afford)))
  player.gold = player.gold - 2 * n
  player.luck = roll("die")
  return "turn", player.next
end
`

// sitting is a command that waits at its prompt while its files are edited.
type sitting struct {
	t   *testing.T
	dir string
	in  io.Writer
	out io.Reader
}

func sitAtToll(t *testing.T, files map[string]string, args ...string) sitting {
	s := sitting{t: t, dir: t.TempDir()}
	s.write("content/toll/game.yaml", tollGame)
	s.write("scripts/toll/main.lua", tollScript)
	for name, text := range files {
		s.write(name, text)
	}
	cmd := exec.CommandContext(t.Context(), "grimoire", append(args, "--debug")...)
	cmd.Dir = s.dir
	var err error
	s.in, err = cmd.StdinPipe()
	require.NoError(t, err)
	s.out, err = cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	s.say()
	return s
}

func (s sitting) write(name, text string) {
	require.NoError(s.t, os.MkdirAll(filepath.Dir(filepath.Join(s.dir, name)), 0o750))
	require.NoError(s.t, os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600))
}

func (s sitting) read(name string) string {
	data, err := os.ReadFile(filepath.Join(s.dir, name))
	require.NoError(s.t, err)
	return string(data)
}

func (s sitting) edit(name, old, with string) {
	require.Contains(s.t, s.read(name), old)
	s.write(name, strings.Replace(s.read(name), old, with, 1))
}

// say types lines, and returns all that is printed until the echo of a comment after them.
func (s sitting) say(lines ...string) (printed string) {
	_, err := io.WriteString(s.in, strings.Join(append(lines, "# done\n"), "\n"))
	require.NoError(s.t, err)
	for buffer := make([]byte, 4096); !strings.HasSuffix(printed, "# done\n"); {
		n, err := s.out.Read(buffer)
		require.NoError(s.t, err, printed)
		printed += string(buffer[:n])
	}
	return printed
}

func TestAMendedScriptIsReloadedAtTheSamePosition(t *testing.T) {
	t.Parallel()
	const script = "scripts/toll/main.lua"
	s := sitAtToll(t, map[string]string{"rig.yaml": "game: toll\nmoves:\n  - chance: {die: [11, 22, 33, 44]}\n"}, "play", "rig.yaml", "--record", "game.yaml")
	assert.Contains(t, s.say("pay 5", "pay 2", "set green.gold 8", "expect red.gold 3", "stop main.lua:6", "pay 1"), "Stop 1")

	s.edit(script, "2 * n", "n +")
	printed := s.say("reload", "state red.gold")
	assert.Contains(t, printed, "goes on under the rules that it had")
	assert.Contains(t, printed, "red.gold: 1\n")

	s.edit(script, "n +", "n")
	s.edit(script, "function rules.afford(player, n) return n <", "-- mended\nfunction rules.afford(player, n) return n <=")
	s.edit("content/toll/game.yaml", "dice:\n", "dice:\n  coin: 2\n")
	assert.Contains(t, s.say("reload"), `This is the position after move 1.
After move 0, red: pay 5 is legal now.
After move 1, red.gold is 3, as you expect.
red.gold is 3 now, and was 1.
stop 1: at scripts/toll/main.lua:7: player.luck = roll("die")
"forward" plays move 2, green: pay 1
`)
	printed = s.say("forward", "continue", "state green", "save test")
	assert.Contains(t, printed, "green.gold: 7\ngreen.luck: 22\n")
	assert.NotContains(t, printed, "fails for now")
	assert.Contains(t, s.read("game.yaml"), "[11, 22, 33, 44]")

	s.edit(script, "n <= player.gold", "n ~= 1")
	assert.Contains(t, s.say("reload"), "The game no longer gets through move 2, green: pay 1\n")
	assert.Contains(t, s.read("game.yaml"), "green: pay n=1", "the file keeps a move that the new rules refuse")
}

func TestAReloadedRecordIsJudgedAgainAndPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	s := sitAtToll(t, map[string]string{"test.yaml": "game: toll\nmoves:\n  - red: pay 2\n  - expect: {red.gold: 3}\n  - green: pay 1\n"}, "replay", "test.yaml")
	assert.Contains(t, s.say("continue", "set green.gold 8"), "No move lies ahead")
	s.edit("scripts/toll/main.lua", "2 * n", "n")
	printed := s.say("reload", "continue", "state green.gold")
	assert.Contains(t, printed, "test.yaml is valid.\nThis is the position after move 1.\nred.gold is 3 now, and was 1.\nNext is move 2, green: pay n=1\n")
	assert.Contains(t, printed, "green.gold: 7\n")
}
