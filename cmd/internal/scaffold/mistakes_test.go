package scaffold

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

// playEdited loads the new game after an edit to each file, and plays it.
func playEdited(t *testing.T, edit func(File) []byte) (*runtime.Game, error) {
	files := fstest.MapFS{}
	for _, file := range Game("mine") {
		files[file.Path] = &fstest.MapFile{Data: edit(file)}
	}
	rules, err := grimoire.NewLibrary(files).Load(runtime.Setup{Game: "mine"})
	if err != nil {
		return nil, err
	}
	bot := runtime.Random(rand.New(rand.NewPCG(1, 1)))
	return rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Lineup{Policies: []runtime.Policy{bot, bot}, MaxMoves: 200})
}

func TestABeginnersMistakesGetFileLineCauseAndMend(t *testing.T) {
	for _, m := range []struct{ file, right, wrong, want string }{
		{"game.yaml", "zones:", "zone:", `game.yaml:10: .*"zone".*did you mean "zones"`},
		{"game.yaml", "  deck: {", "\tdeck: {", `game.yaml:11: .*tab.*spaces`},
		{"game.yaml", "shuffled: true", "shufled: true", `game.yaml:11: .*did you mean "shuffled"`},
		{"game.yaml", "type: hand", "type: hnad", `game.yaml:13: .*did you mean "hand"`},
		{"game.yaml", "players: 2-4", "players:2-4", `game.yaml:4: .*space after`},
		{"game.yaml", "into: deck", "into: dekc", `game.yaml:19: .*did you mean "deck"`},
		{"game.yaml", "file: cards.yaml", "file: card.yaml", `game.yaml:19: .*card.yaml`},
		{"game.yaml", `"{player} plays {card}"`, `{player} plays {card}`, `game.yaml:24: .*quot`},
		{"game.yaml", "plays {card}", "plays {crad}", `game.yaml:24: .*did you mean "card"`},
		{"game.yaml", "{card: own-card}", "{card: owncard}", `game.yaml:25: .*did you mean "own-card"`},
		{"game.yaml", "default: 12", "default: 120", `game.yaml:7: .*100`},
		{"game.yaml", "PLAYER.score:", "player.score:", `^$`},
		{"game.yaml", "PLAYER.score:", "score:", `main.lua:\d+: a player has no zone, track or field "score"; declare PLAYER.score`},
		{"cards.yaml", "effect: steal", "effect: steel", `cards.yaml:4: .*did you mean "steal"`},
		{"cards.yaml", ", effect: steal", "", `main.lua:14: .*may lack the key "effect"`},
		{"cards.yaml", "effect: gain, amount: 3", "effect: gain", `cards.yaml:3: .*amount`},
		{"cards.yaml", "amount: 3", "amount: three", `cards.yaml:3: .*number`},
		{"cards.yaml", "id: gem", "id: coin", `cards.yaml:3: .*coin`},
		{"cards.yaml", "copies: 5, text: \"Gain", "copys: 5, text: \"Gain", `cards.yaml:3: .*did you mean "copies"`},
		{"main.lua", "  return \"turn\", player.next\n", "", `main.lua:18: step "turn" returned nil; end it with return`},
		{"main.lua", `return "turn", players[1]`, `return "turn"`, `main.lua:12: .*player.* nil`},
		{"main.lua", `players[1]`, `players[0]`, `main.lua:12: .*player.* nil`},
		{"main.lua", `return "turn", players[1]`, `return steps.turn, players[1]`, `main.lua:8: step "setup" returned a function`},
		{"main.lua", "options.hand_size", "options.hand-size", `main.lua:5: .*hand_size`},
		{"main.lua", "card:move_to", "card.move_to", `main.lua:13: call move_to with a colon`},
		{"main.lua", "game.deck:deal(player.hand)", "game.deck.deal(player.hand)", `main.lua:17: call deal with a colon`},
		{"main.lua", "local _, card =", "local card =", `main.lua:13: .*card is a string`},
		{"main.lua", "local taken", "taken", `main.lua:32: .*local`},
		{"main.lua", "player.score + taken", "player.score + takn", `main.lua:34: .*did you mean "taken"`},
		{"main.lua", ">= options.goal", "= options.goal", `main.lua:16: .*==`},
		{"main.lua", "player.score = player.score + card.amount", "player.score += card.amount", `main.lua:26: .*x = x \+ y`},
		{"main.lua", "hand_size)\n  end", "hand_size)", `main.lua:\d+: .*end`},
		{"main.lua", `log("points", player, player.score)`, `log("Now at " .. player.score)`, `main.lua:15: there is no message "Now at \d+"; declare it under messages`},
		{"main.lua", "card.amount\nend", "math.random(6)\nend", `main.lua:26: .*(dice|roll)`},
		{"main.lua", "  game.deck:deal(player.hand)\n", "", `main.lua:12: red is asked a question that has no legal answer; test it first`},
	} {
		_, err := playEdited(t, func(file File) []byte {
			if !strings.HasSuffix(file.Path, "/"+m.file) {
				return file.Data
			}
			require.Contains(t, string(file.Data), m.right)
			return []byte(strings.Replace(string(file.Data), m.right, m.wrong, 1))
		})
		message := ""
		if err != nil {
			message = err.Error()
		}
		assert.Regexp(t, m.want, message, "%s for %s", m.wrong, m.right)
	}
}

func TestFilesAsEditorsSaveThemGiveTheSameGame(t *testing.T) {
	told := func(save func(string) []byte) []runtime.Event {
		game, err := playEdited(t, func(file File) []byte {
			return save(strings.ReplaceAll(string(file.Data), "name: Gem", "name: Rubí"))
		})
		require.NoError(t, err)
		events, _ := game.Log(runtime.Referee, 0)
		return events
	}
	want := told(func(text string) []byte { return []byte(text) })
	for name, save := range map[string]func(string) []byte{
		"CRLF and a BOM":  func(text string) []byte { return []byte("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")) },
		"Latin-1":         func(text string) []byte { return []byte(strings.ReplaceAll(text, "í", "\xed")) },
		"no-break spaces": func(text string) []byte { return []byte(strings.ReplaceAll(text, ": ", ":\u00a0")) },
		"capital keys": func(text string) []byte {
			return []byte(strings.NewReplacer("zones:", "Zones:", "copies:", "COPIES:").Replace(text))
		},
		"UTF-16": func(text string) (data []byte) {
			for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
				data = append(data, byte(unit), byte(unit>>8))
			}
			return data
		},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, want, told(save)) })
	}
}
