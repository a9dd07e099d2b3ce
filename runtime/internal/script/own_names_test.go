package script

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// reservedMembers are those that the first release refused to a game.
var reservedMembers = append(prefixed("Piece.", reservedOfPieces), prefixed("Player.", playerMembers)...)

func files(texts map[string]string) spec.Layer {
	layer := fstest.MapFS{}
	for path, text := range texts {
		layer[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return spec.Layer{FS: layer}
}

// runSetup loads the game "toy" and runs its set-up.
func runSetup(variants []string, layers ...spec.Layer) error {
	l := limits.Limits{}.OrDefault()
	library := spec.NewLibrary(l, layers...)
	game, err := library.Load(spec.Request{Game: "toy", Variants: variants})
	if err != nil {
		return err
	}
	m, err := model.New(game, l)
	if err != nil {
		return err
	}
	program, err := (&Compiler{Library: library, Limits: l}).Load(m)
	if err != nil {
		return err
	}
	machine := program.NewMachine()
	return machine.Protect(func() { machine.RunStep(FirstStep, nil, new(table.Arena), new(Next)) })
}

func TestAGamesOwnNamesWinOverEveryNewerOne(t *testing.T) {
	const plain = "players: 2\nzones: {row: row}\ncomponents: {cards: {into: row, list: [{id: ace%s}]}}\n"
	toy := func(key, yaml, top, setup string) spec.Layer {
		return files(map[string]string{
			"content/toy/game.yaml": strings.Replace(plain, "%s", key, 1) + yaml,
			"scripts/toy/main.lua":  top + "\nfunction steps.setup() " + setup + " return 'setup' end",
		})
	}
	reserved := map[string]bool{}
	for _, name := range append(reservedMembers, reservedGlobals...) {
		reserved[name] = true
	}
	for _, full := range ownNames(bareMachine(t)) {
		class, name, isMember := strings.Cut(full, ".")
		id := strings.ReplaceAll(name, "_", "-")
		var games []spec.Layer
		switch {
		case reserved[full]:
		case !isMember:
			games = append(games,
				toy("", "", "function "+full+"(word) return word end", "assert("+full+"('own') == 'own')"),
				toy("", "", full+" = "+full+" or {own = 7}", "assert("+full+".own == 7)"))
		case class == "Piece":
			games = append(games,
				toy(", "+id+": 7", "", "", "assert(game.row[1]."+name+" == 7)"),
				toy("", "fields: {PIECE."+id+": number}", "", "game.row[1]."+name+" = 700 assert(game.row[1]."+name+" == 700)"))
		case class == "Player":
			games = append(games, toy("", "tracks: {PLAYER."+id+": {start: 7}}", "", "assert(players[1]."+name+" == 7)"))
		}
		for _, game := range games {
			assert.NoError(t, runSetup(nil, game), full)
		}
	}
}

func TestAVariantsGlobalLeavesTheGameBelowItOurs(t *testing.T) {
	// Any global will do, if it is taken for a newer one.
	defer func(all []string) { reservedGlobals = all }(reservedGlobals)
	reservedGlobals = nil
	game := files(map[string]string{
		"content/toy/game.yaml": "players: 2",
		"scripts/toy/main.lua":  "function steps.setup() assert(what(players[1]) == 'player') return 'setup' end",
	})
	variant := files(map[string]string{
		"content/toy/variants/own.yaml": "game: toy\nscript: own.lua",
		"content/toy/variants/own.lua":  "what = 7\nwrap(steps, 'setup', function(setup) assert(what == 7) return setup() end)",
	})
	require.NoError(t, runSetup([]string{"own"}, variant, game))
	require.NoError(t, runSetup([]string{"own"}, game, variant))
}

func TestAUsersGlobalLeavesTheFilesThatCameWithTheGameOurs(t *testing.T) {
	game := files(map[string]string{
		"content/toy/game.yaml":           "players: 2\nscripts: [first.lua, main.lua]",
		"scripts/toy/first.lua":           "",
		"scripts/toy/main.lua":            "function steps.setup() assert(#seats == 2) return 'setup' end",
		"content/toy/variants/older.yaml": "game: toy\nscript: older.lua",
		"scripts/toy/older.lua":           "wrap(steps, 'setup', function(setup) assert(#seats == 2) return setup() end)",
	})
	const own = "seats = 7\nassert(seats == 7)"
	variant := files(map[string]string{"content/toy/variants/own.yaml": "game: toy\nscript: own.lua", "scripts/toy/own.lua": own})
	require.NoError(t, runSetup([]string{"own", "older"}, variant, game))
	require.NoError(t, runSetup([]string{"older"}, files(map[string]string{"scripts/toy/first.lua": own}), game))
}
