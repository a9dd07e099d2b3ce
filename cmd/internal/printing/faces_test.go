package printing

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestNoPieceIsKnownFaceDownByItsShape(t *testing.T) {
	out := printed(t, jobFor(t, `
zones: {PLAYER.camp: hand, field: {type: board, columns: 4, rows: 1, seen-by: nobody}}
components:
  army: {into: PLAYER.camp, list: [scout, {id: bomb, text: Destroys an attacker.}]}`,
		"main.lua", strings.Replace(endAtOnce, `return "turn"`, `for i = 1, 2 do players[1].camp:first():move_to(game.field.cells[i]) end return "turn"`, 1)))
	backs, _ := backsOf(t, out, a4)
	assert.Equal(t, backs["bomb_red"], backs["scout_red"])
	assert.Equal(t, 4, out.Tiles)
	assert.Empty(t, out.Warnings)
}

func TestASizeThatGivesACardInAHandAwayIsNamed(t *testing.T) {
	job := jobFor(t, twoDecks+"  bluffs: {into: PLAYER.hand, list: [bluff]}",
		"main.lua", strings.Replace(endAtOnce, `return "turn"`, `game.spells:deal(players[1].hand, 9) return "turn"`, 1))
	assert.Empty(t, printed(t, job).Warnings)
	job.Sizes = map[string]string{"bluffs": "mini"}
	assert.Equal(t, []string{"PLAYER.hand holds both a card of 41 × 63 mm and a card of 63.5 × 88.9 mm, so its pieces can be told apart face down"}, printed(t, job).Warnings)
}

// frontTexts gives the words on each front, by its id.
func frontTexts(out printout) map[string]string {
	texts := map[string]string{}
	for _, page := range withClass(out.root, "g-fronts") {
		for _, piece := range withClass(page, "g-piece") {
			texts[attribute(piece.Attr, "data-id")] = textOf(piece)
		}
	}
	return texts
}

func TestPiecesWithOneIconCanBeToldApart(t *testing.T) {
	out := printed(t, jobFor(t, `
zones: {bank: hand}
components:
  coins: {into: bank, look: {shape: token, icon: 🪙, corner: value}, list: [{id: penny, value: 1}, {id: nickel, value: 5}]}
  gems: {into: bank, look: {shape: token, icon: 💎}, list: [ruby, opal, {id: pearl, look: {icon: ⚪}}]}
  plots:
    into: bank
    rotations: 4
    terrains: {field: khaki}
    look: {icon: 🏠, corner: pay, shows: risk}
    list: [{id: farm, pay: 2, risk: 3, edges: [field, field, field, field]}]`))
	assert.Equal(t, map[string]string{"penny": "🪙 1", "nickel": "🪙 5", "ruby": "💎 Ruby", "opal": "💎 Opal", "pearl": "⚪", "farm": "🏠 2 · Risk 3 Farm"}, frontTexts(out))
	assert.Empty(t, out.Warnings)
}

func TestCardsThatDifferButLookTheSameAreNamed(t *testing.T) {
	out := printed(t, jobFor(t, `
zones: {deck: pile}
components:
  cards: {into: deck, keys: [power], defaults: {name: Guard, text: Blocks.}, list: [{id: a, power: 1}, {id: b, power: 1}, {id: c, power: 2}, {id: d, power: 3}]}`))
	assert.Equal(t, []string{"a and c differ, but look the same on paper; show the difference in their names, texts, looks or template"}, out.Warnings)
}

func TestACardShowsItsTagsAndTheFlagsThatItHas(t *testing.T) {
	out := printed(t, jobFor(t, `
zones: {deck: pile}
components:
  gear: {into: deck, look: {shows: cursed}, list: [{id: hood, tags: [hat, two-handed], cursed: yes}, {id: rope, cursed: no}]}`))
	assert.Equal(t, map[string]string{"hood": "Hood Cursed Hat, Two handed · Gear", "rope": "Rope Gear"}, frontTexts(out))
	assert.Contains(t, textOf(withClass(out.root, "g-reference")...), "Hood Cursed · Hat, Two handed")
}

func TestALongTrackShowsEachNumberAndItsStart(t *testing.T) {
	rows, isCounter := spacesOf(-150, 320)
	for number := -150; number <= 320; number++ {
		sum, spaces := 0, spacesFor(number, rows, isCounter)
		for _, at := range spaces {
			sum += rows[at[0]][at[1]]
		}
		assert.Equal(t, number, sum)
		assert.Len(t, spaces, len(rows), "a marker in each row")
	}
	var ringed []string
	for _, ring := range withClass(printed(t, jobFor(t, "tracks: {life: {min: 0, start: 120}}")).root, "g-start") {
		ringed = append(ringed, textOf(ring.NextSibling))
	}
	assert.Equal(t, []string{"0", "20", "100"}, ringed)
}

func TestEachFaceHasItsOwnGradient(t *testing.T) {
	out := printed(t, jobFor(t, "zones: {deck: pile}\ncomponents: {cards: {into: deck, list: [{id: a, look: {color: red}}, {id: b, look: {color: blue}}]}}",
		"print.yaml", "templates: {cards: t.html}",
		"t.html", `<svg><linearGradient id="sky"><stop stop-color="{color}"/></linearGradient><rect fill="url(#sky)"/><rect stroke="url(#sky)"/></svg>`))
	colours := map[string]string{}
	for _, stop := range withClass(out.root, "stop") {
		colours[`url("#`+attribute(stop.Parent.Attr, "id")+`")`] = attribute(stop.Attr, "stop-color")
	}
	var painted []string
	for _, rect := range withClass(out.root, "rect") {
		painted = append(painted, colours[attribute(rect.Attr, "fill")+attribute(rect.Attr, "stroke")])
	}
	assert.Equal(t, []string{"red", "red", "blue", "blue"}, painted)
}

func TestTheBuiltInGamesCanBePlayedFromPaper(t *testing.T) {
	for _, game := range grimoire.NewLibrary().Games() {
		job := jobIn(t, fstest.MapFS{}, runtime.Setup{Game: game})
		for _, verb := range job.Rules.Describe().Verbs {
			assert.NotEmpty(t, verb.Text, "%s: %s", game, verb.ID)
		}
		out := printed(t, job)
		assert.Empty(t, out.Warnings, game)
		if texts := frontTexts(out); game == "nocturne" {
			assert.Contains(t, texts["solo-1"], "Sprite")
			assert.NotContains(t, texts["solo-2"], "Sprite")
			assert.Contains(t, textOf(out.root), "if its last card shows the sprite")
		}
	}
}

func TestArmiesOnOneBoardShowTheirOwnersFromBehind(t *testing.T) {
	const game = `
zones: {PLAYER.camp: hand, field: {type: board, columns: 4, rows: 1, seen-by: nobody}, bag: {type: pile, seen-by: nobody}}
components: {army: {into: PLAYER.camp, list: [scout, bomb, spy]}}`
	// Views tell owners only in a game whose scripts call learn.
	const deploy = `for i = 1, 4 do players[i % 2 + 1].camp:first():move_to(game.field.cells[i]) end if #players > 2 then learn(players[1], game.bag) end `
	backsAfter := func(setup string) map[string]string {
		backs, _ := backsOf(t, printed(t, jobFor(t, game, "main.lua", strings.Replace(endAtOnce, `return "turn"`, setup+` return "turn"`, 1))), a4)
		return backs
	}
	backs := backsAfter(deploy)
	assert.Equal(t, backs["scout_red"], backs["bomb_red"])
	assert.Equal(t, backs["scout_red"], backs["spy_red"])
	assert.NotEqual(t, backs["scout_red"], backs["scout_green"])

	backs = backsAfter(deploy + `for _, p in ipairs(players) do p.camp:first():move_to(game.bag) end`)
	assert.Equal(t, backs["scout_red"], backs["scout_green"], "the bag must not show whose piece is on top")
}
