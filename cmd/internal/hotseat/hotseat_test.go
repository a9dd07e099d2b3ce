package hotseat

import (
	"bufio"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

func start(t *testing.T, id string, variants ...string) *runtime.Game {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: id, Variants: variants, PlayerCount: 2})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	return game
}

func TestCompletionOffersOnlyLegalMoves(t *testing.T) {
	game := start(t, "shazamm", "full-hand")
	question, err := game.Question("red")
	require.NoError(t, err)
	for typed, want := range map[string][]string{
		"pl":                        {"play "},
		"u":                         {"undo"},
		"play ":                     {"play bid="},
		"play bid=5":                {"play bid=5", "play bid=50"},
		"play 7 ":                   {"play 7 cards="},
		"play 7 cards=b":            {"play 7 cards=boost", "play 7 cards=blaze"},
		"play 7 cards=Boost,b":      {"play 7 cards=Boost,blaze"},
		"why play bid=1 cards=dr":   {"why play bid=1 cards=drain"},
		"help clone-":               {"help clone-target"},
		"copy ":                     nil,
		"play 7 cards=fireball,boo": nil,
	} {
		assert.Equal(t, want, complete(question, game.Rules().Describe(), typed), typed)
	}
}

// screens plays the lines with two people, and returns what stood on each screen.
func screens(t *testing.T, game *runtime.Game, lines ...string) []string {
	var out strings.Builder
	session := Session{Game: game, Screens: true, Out: &terminal.Printer{Out: &out}, Save: func(*runtime.Game) error { return nil },
		Input: Piped{bufio.NewScanner(strings.NewReader(strings.Join(lines, "\n"))), &out}}
	require.NoError(t, session.Run(t.Context()))
	return strings.Split(out.String(), "\x1b[3J")
}

func TestAScreenKeepsHandsAndSealedBidsSecret(t *testing.T) {
	game := start(t, "shazamm")
	hands := map[string]string{}
	for _, player := range []string{"red", "green"} {
		hands[player] = game.View(player).Zone(player + ".hand").Text()[0]
	}
	shown := screens(t, game, "", "play 37", "", "moves")
	require.Len(t, shown, 3)
	assert.Contains(t, shown[1], hands["red"])
	assert.NotContains(t, shown[1], hands["green"])
	assert.Contains(t, shown[2], "Give the keyboard to green")
	assert.Contains(t, shown[2], hands["green"])
	assert.NotContains(t, shown[2], hands["red"])
	assert.NotContains(t, shown[2], "37")
}

func TestStoppingAtTheScreenShowsNoSecret(t *testing.T) {
	for _, lines := range [][]string{{"", "play 3", "quit", "moves"}, {"", "play 3"}} {
		shown := screens(t, start(t, "shazamm"), lines...)
		require.Len(t, shown, 3)
		assert.Contains(t, shown[2], "green draws 5 cards")
		assert.Equal(t, 1, strings.Count(shown[2], "green draws"), shown[2])
		assert.NotContains(t, shown[2], "Hand:")
	}
}

func TestAGlimpseLeavesTheScreenAndTheLog(t *testing.T) {
	const dance = "Fairy, Witch, Troll, Elf, Cat, Dragon and Sorcerer"
	shown := screens(t, start(t, "schatten"), "", "dance fairy,witch,troll,elf,cat,dragon,sorcerer", "", "", "log", "view")
	require.Len(t, shown, 4)
	assert.Contains(t, shown[2], dance)
	assert.Contains(t, shown[3], "red starts the dance")
	assert.NotContains(t, shown[3], dance)
}
