package printing

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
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
