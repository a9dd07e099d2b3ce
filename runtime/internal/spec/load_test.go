package spec

import (
	"io/fs"
	"math"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
)

const (
	gamePath    = "content/duel/game.yaml"
	variantPath = "content/duel/variants/v.yaml"
)

type files map[string]string

func (f files) fs() fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

func docsPage(t testing.TB) string {
	page, err := os.ReadFile("../../../docs/game-files.md")
	require.NoError(t, err)
	return string(page)
}

// docsFiles gives the examples of the docs page, each of which starts with its path.
func docsFiles(t testing.TB) files {
	found := files{"scripts/duel/main.lua": "-- main"}
	for _, block := range regexp.MustCompile("(?s)```(?:yaml|csv)\n# (\\S+)\n(.*?)```").FindAllStringSubmatch(docsPage(t), -1) {
		found[block[1]] = block[2]
	}
	return found
}

// library lays files over the docs' game.
func library(t testing.TB, more files) *Library {
	all := docsFiles(t)
	for name, text := range more {
		all[name] = text
	}
	return NewLibrary(limits.Limits{}, Layer{FS: all.fs()})
}

func load(t testing.TB, more files, r Request) *Game {
	t.Helper()
	r.Game = "duel"
	g, err := library(t, more).Load(r)
	require.NoError(t, err)
	return g
}

func loadText(t *testing.T, text string, r Request) *Game {
	t.Helper()
	return load(t, files{gamePath: "players: 2-4\n" + text}, r)
}

func kindIDs(list List) (ids []string) {
	for _, k := range list.Kinds {
		ids = append(ids, k.ID)
	}
	return ids
}

func TestTheDocsGame(t *testing.T) {
	g := load(t, nil, Request{Options: map[string]string{"Bridge": "13"}})
	assert.Equal(t, []string{"red", "green"}, g.Players)
	assert.Equal(t, WinLoss, g.Payoffs)
	assert.Equal(t, "scripts/duel/main.lua", g.Scripts[0].Path)
	assert.Len(t, g.Files, 2)

	bridge, wall := g.Options[0], g.Variables[0]
	assert.Equal(t, []any{19, 13, true}, []any{bridge.Default, bridge.Value, bridge.Given})
	assert.Equal(t, []any{1, 13, 7.0, true}, []any{wall.Min, wall.Max, wall.Start, wall.Track})
	assert.Equal(t, []string{"nobody", "owner", "all"}, []string{g.Zones[0].SeenBy, g.Zones[1].SeenBy, g.Zones[2].SeenBy})
	assert.Equal(t, "PLAYER.discard", g.Zones[0].Refill)
	assert.Equal(t, g.Players, g.Dice[0].Faces)

	boost := g.Components[0].Kinds[0]
	assert.Equal(t, "content/duel/spells.yaml:1", boost.Pos.String())
	assert.Equal(t, []any{"Attack +7.", "house", 1, 7.0}, []any{boost.Text, boost.Origin, boost.Copies, boost.Keys.Get("amount")})
	assert.Equal(t, []string{"PLAYER.deck"}, boost.Into)
	assert.Equal(t, []string{"amount"}, boost.Quoted)
	assert.Equal(t, []string{"1", "2", "3"}, kindIDs(g.Components[1]))
	assert.Equal(t, 3.0, g.Components[1].Kinds[2].Keys.Get("value"))

	assert.Equal(t, []string{"bid", "hand"}, []string{g.Verbs[0].Fields[0].Rule, g.Verbs[0].Fields[1].Rule})
	assert.Empty(t, g.Rules[0].Args)
	assert.Equal(t, []string{"cause", "player", "spell"}, g.Messages[0].Args)
}

func TestEveryVariantInTheDocsLoads(t *testing.T) {
	variants, err := library(t, nil).Variants("duel")
	require.NoError(t, err)
	require.NotEmpty(t, variants)
	for _, v := range variants {
		assert.NotEmpty(t, load(t, nil, Request{Variants: []string{v.ID}}).Variants[0].Changes)
	}
}

// The examples that name no file are each the whole of a small game, but for its players.
func TestEachSectionsExampleInTheDocsLoads(t *testing.T) {
	triggers, err := os.ReadFile(repository + "scripts/lib/triggers.yaml")
	require.NoError(t, err)
	examples := regexp.MustCompile("(?s)```yaml\n([^#].*?)```").FindAllStringSubmatch(docsPage(t), -1)
	require.NotEmpty(t, examples)
	for _, example := range examples {
		text := example[1]
		if strings.Contains(text, ".xlsx") {
			continue // only the command reads workbooks
		}
		if !strings.Contains(text, "\nplayers:") {
			text += "players: 2\n"
		}
		g, err := library(t, files{gamePath: text, "scripts/lib/triggers.yaml": string(triggers)}).Load(Request{Game: "duel"})
		require.NoError(t, err, text)
		for _, list := range g.Components {
			for _, kind := range list.Kinds {
				assert.NoError(t, kind.ModifiesFault, text)
			}
		}
	}
}

func TestSums(t *testing.T) {
	for sum, want := range map[string]int{
		"010": 10, "-3": -3, "2.0": 2, "players+1": 4, "2 + 3 * 4": 14, "(2 + 3) * 4": 20, "7 / 2": 3, "-7 / 2": -4,
		"10 - 3 - 2": 5, "hand-size - 1": 4, "hand_size": 5, "gap": 9, "picked": 2, "unset or gap": 9, "picked or gap": 2,
		"both": 6, "{by-players: {2: 1, 3-4: players * 2}}": 6,
	} {
		g := loadText(t, `
options: {hand-size: gap - 4, picked: [a, b], unset: {type: list}, both: {type: list}}
constants: {gap: {by-players: {2: 8, 3: 9}}, both: 6}
tracks: {t: {start: `+sum+`}}`, Request{PlayerCount: 3})
		assert.Equal(t, float64(want), g.Variables[0].Start, sum)
		assert.Equal(t, math.MinInt32, g.Variables[0].Min)
	}
}

func TestOptionsOfEachType(t *testing.T) {
	const text = `
options:
  shuffle: no
  side: {values: [a, b]}
  figures: {of: figures}
  more: {type: list, values: {of: figures}, default: [owl]}
  first: {type: player}
components: {figures: [cat, owl, bat]}`
	values := func(given map[string]string) (all []any) {
		for _, o := range loadText(t, text, Request{Options: given}).Options {
			all = append(all, o.Value)
		}
		return all
	}
	assert.Equal(t, []any{false, "a", nil, []string{"owl"}, nil}, values(nil))
	assert.Equal(t, []any{true, "b", []string{"bat", "cat"}, []string{}, "green"},
		values(map[string]string{"shuffle": "Yes", "side": "B", "figures": "bat, cat", "more": "", "first": "green"}))
}

func TestBoards(t *testing.T) {
	zones := loadText(t, `
Zones:
  grid: {Type: board, columns: 3, rows: 2}
  torus: {type: board, columns: 3, rows: 2, wrap: true}
  king: {type: board, columns: 27, rows: 2, diagonal: true}
  map: {type: board, cells: {a: [b, c], b: , c: a}}
  player.slots: {type: slots, size: players + 1, seen_by: others}`, Request{}).Zones
	neighbours := func(zone Zone) map[string][]int {
		byID := map[string][]int{}
		for _, cell := range zone.Cells {
			byID[cell.ID] = cell.Neighbours
		}
		return byID
	}
	assert.Equal(t, Cell{ID: "b1", Column: 1}, zones[0].Cells[1])
	assert.Equal(t, Cell{ID: "a2", Row: 1}, zones[0].Cells[3])
	assert.Equal(t, "aa1", zones[2].Cells[26].ID)
	assert.Equal(t, map[string][]int{"a": {1, 2}, "b": {0}, "c": {0}}, neighbours(zones[3]))
	assert.Equal(t, map[string][]int{"1": {1}, "2": {0, 2}, "3": {1}}, neighbours(zones[4]))
	assert.Equal(t, []any{OfPlayer, "others"}, []any{zones[4].Scope, zones[4].SeenBy})
}

func TestLinesOverrideTheirList(t *testing.T) {
	kinds := loadText(t, `
zones: {deck: pile}
components:
  cards:
    into: deck
    defaults: {text: "Worth {points}[, and {bonus} more].", points: 1, look: {color: red}}
    list:
      - {id: a, into: [], bonus: [2, 3], look: {image: art/a.png}}
      - {id: b, points: {by-players: {2: 1.5}}, copies: players * 2}`, Request{}).Components[0].Kinds
	assert.Equal(t, []string{"Worth 1, and 2 and 3 more.", "Worth 1.5."}, []string{kinds[0].Text, kinds[1].Text})
	assert.Empty(t, kinds[0].Into)
	assert.Equal(t, Look{Color: "red", Image: "content/duel/art/a.png"}, kinds[0].Look)
	assert.Equal(t, 4, kinds[1].Copies)
}

func TestTheFirstLayerWins(t *testing.T) {
	mine := files{"scripts/duel/main.lua": "\ufeff-- mine", variantPath: "options: {mana: 9}", "content/duel/variants/cards.yaml": "- a"}
	l := NewLibrary(limits.Limits{}, Layer{FS: fstest.MapFS{}}, Layer{Name: "mine", FS: mine.fs()},
		Layer{FS: library(t, files{gamePath: "title: The Duel!\nplayers: 2\noptions: {mana: 1}"}).layers[0].FS})
	assert.Equal(t, []string{"duel"}, l.Games())

	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			g, err := l.Load(Request{Game: "the duel!", Variants: []string{"V"}})
			if assert.NoError(t, err) {
				assert.Equal(t, Source{Path: "scripts/duel/main.lua", Shown: "mine/scripts/duel/main.lua", Data: []byte("-- mine"), Layer: 1}, g.Scripts[0])
				assert.Equal(t, 9, g.Options[0].Value)
			}
		})
	}
	wg.Wait()

	variants, err := l.Variants("DUEL")
	require.NoError(t, err, "a list beside a variant is no variant")
	assert.Equal(t, "v", variants[len(variants)-1].ID)

	g, err := l.Load(Request{Game: "duel"})
	require.NoError(t, err)
	_, err = l.Script(g, "scripts/duel/mian.lua")
	assert.ErrorContains(t, err, `did you mean "main.lua"?`)
	_, err = l.Script(g, "scripts/../content/duel/game.yaml")
	assert.ErrorContains(t, err, "not a path under scripts/")
}
