package runtime_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
)

// onLuaPage runs a body as the set-up of the game that the Lua page's short examples belong to.
func onLuaPage(t *testing.T, body string) *runtime.Game {
	t.Helper()
	page, err := os.ReadFile(testenv.Root(t, "docs", "lua-api.md"))
	require.NoError(t, err)
	script := ""
	for _, holding := range []string{"rules.afford", "effects.plunder", "steps.scoring", `on("dawn"`, "hooks.policy"} {
		script += recipe(t, holding)
	}
	return startToy(t, regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(string(page))[1],
		script+"function steps.setup() local player = players[1]\n"+body+"\nreturn 'scoring' end")
}

func TestTheLuaPagesShortExamplesDoWhatItSays(t *testing.T) {
	const dealAll = "game.deck:deal(player.hand, 5)\n"
	for name, body := range map[string]string{
		"state":   recipe(t, "game.leader") + `assert(player.gold == 9 and game.leader == players[2] and #player.hand == 2 and pips <= 6)`,
		"pieces":  recipe(t, "wolf.damage") + `assert(player.gold == 2 and wolf.cell.name == "b2" and wolf.damage == 1)`,
		"zones":   recipe(t, "local beasts") + `assert(beasts == 3 and game.discard:count("ogre") == 2 and #game.board:empty_cells() == 6)`,
		"effects": `carry_out(player.hand:create("wolf"), player) carry_out(player.hand:create("ogre"), player) assert(player.gold == 5)`,
		"moments": `announce("dawn", player) assert(player.gold == 4)`,
		"lists":   dealAll + recipe(t, "list.sum") + `assert(worth == 13)`,
	} {
		t.Run(name, func(t *testing.T) { onLuaPage(t, body) })
	}
	assert.Equal(t, []string{"red"}, onLuaPage(t, "").Result().Winners)
	assert.Equal(t, []string{"green"}, onLuaPage(t, "player.gold = 2").Result().Winners)

	asked := onLuaPage(t, dealAll+recipe(t, `prompt("choose"`)+`assert(game.discard:has("ogre"))`)
	assert.Equal(t, []string{"play card=wolf", "play card=ogre", "pass"}, listedMoves(t, asked, "red"))
	move := must(must(bot.New("script", newRand())).Choose(t.Context(), asked.Seat("red")))
	require.NoError(t, asked.Apply("red", move))

	mustPlay(t, onLuaPage(t, dealAll+recipe(t, "offer.bid")+`assert(amount == 2 and #cards == 2)`), "red", "bid amount=2 cards=wolf,ogre")

	ruled := onLuaPage(t, dealAll+`ask(player, offer.play(one_of(player.hand):where(rules.afford)))`)
	assert.Equal(t, []string{"play card=wolf"}, listedMoves(t, ruled, "red"))
	require.ErrorContains(t, try(ruled, "red", "play ogre"), "red cannot pay for Ogre")

	told := onLuaPage(t, recipe(t, `log("found"`))
	for viewer, line := range map[string]string{"red": "^red finds (Wolf|Ogre)$", "green": "^red finds a card$"} {
		events, _ := told.Log(viewer, 0)
		assert.True(t, slices.ContainsFunc(events, func(e runtime.Event) bool { return regexp.MustCompile(line).MatchString(e.Text) }), "%v", events)
	}
}
