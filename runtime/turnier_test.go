package runtime_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// turnier replays a valid record, given its header after the game's name, and its moves.
func turnier(t *testing.T, header string, moves ...string) *runtime.Replay {
	t.Helper()
	text := "game: turnier\n" + header + "\nmoves:\n  - " + strings.Join(moves, "\n  - ") + "\n"
	records, err := record.Parse("notes.yaml", []byte(text))
	require.NoError(t, err)
	rules, err := grimoire.NewLibrary().LoadFor(records[0], nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{})
	require.NoError(t, err)
	require.Nil(t, replay.Fault)
	return replay
}

func turnierTable(set string) string {
	return "players: [red, green, blue]\nseed: 1\nstart: {at: empty-table, set: {" + set + "}}"
}

func turnierFaces(view *runtime.View, paths ...string) (faces []string) {
	for _, zone := range view.Zones {
		for _, piece := range zone.Pieces {
			for _, path := range paths {
				if piece.Kind != "" && (zone.Path == path || zone.ID == path) {
					faces = append(faces, piece.Kind)
				}
			}
		}
	}
	return faces
}

func turnierLog(game *runtime.Game, viewer string) (lines []string) {
	events, _ := game.Log(viewer, 0)
	for _, event := range events {
		if !event.Detail {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

func TestTurnierNotesBindOnlyTheCardsThatTheyName(t *testing.T) {
	choices := []string{"red: choose ember", "green: choose frost", "blue: choose gale", "yellow: choose moss"}
	chain := []string{"red: cast fireball green.items.1", "green: cast deflect red.items.1", "red: cast dispel"}
	for _, c := range []struct {
		players string
		// With four, each side's markers are asked about. With fewer, nobody has three items yet.
		guesses int
	}{{"red, green", 0}, {"red, green, blue", 0}, {"red, green, blue, yellow", 2}} {
		t.Run(c.players, func(t *testing.T) {
			header := "options: {first: red}\nplayers: [" + c.players + "]"
			moves := slices.Concat(choices[:strings.Count(c.players, ",")+1], chain)
			hidden := []string{"hand", "mission", "red.items", "green.items", "blue.items", "yellow.items"}

			replay := turnier(t, header, moves...)
			assert.Equal(t, c.guesses, replay.Guesses)
			assert.Empty(t, turnierFaces(replay.Game.View(runtime.Referee), hidden...))

			// A third item costs at most "three of light?" and "three of shadow?".
			replay = turnier(t, header, append(moves, "red: draw items", "green: draw spells")...)
			assert.Equal(t, c.guesses+2, replay.Guesses)
			assert.Empty(t, turnierFaces(replay.Game.View(runtime.Referee), hidden...))
		})
	}
}

func TestTurnierLooksShowCardsToOnePlayer(t *testing.T) {
	const green = "green.hand: [ward], green.items: [light-star], green.mission: [light-1], "
	for _, c := range []struct{ set, move, seen string }{
		{"red.hand: [mind-read]", "cast mind-read green", "ward"},
		{"red.hand: [scry]", "cast scry green", "light-star"},
		{"red.hand: [unmask]", "cast unmask green", "light-1"},
		{"red.items: [seer-hood]", "use seer-hood green", "light-star"},
		{"red.items: [crystal-ball]", "use crystal-ball green", "ward light-1"},
		{"red.wizard: [dusk]", "ability pry green", "light-star"},
	} {
		game := turnier(t, turnierTable(green+c.set), "red: "+c.move).Game
		zones := []string{"green.hand", "green.items", "green.mission"}
		assert.ElementsMatch(t, strings.Fields(c.seen), turnierFaces(game.View("red"), zones...), c.move)
		assert.Empty(t, turnierFaces(game.View("blue"), zones...), c.move)
	}
}

func TestTurnierLogsAChainAsItBuildsAndResolves(t *testing.T) {
	game := turnier(t,
		turnierTable("red.hand: [fireball, dispel], red.items: [oak-wand], green.hand: [deflect], green.items: [light-star], blue.hand: [dispel]"),
		"red: cast fireball green.items.1", "green: cast deflect red.items.1", "red: cast dispel", "blue: cast dispel").Game
	assert.Contains(t, strings.Join(turnierLog(game, "blue"), "\n"), `It is red's turn
red casts Fireball at green's first item
green casts Deflect at red's first item
Stack 2: green's Deflect answers red's Fireball
red casts Dispel
Stack 3: red's Dispel answers green's Deflect
blue casts Dispel
Stack 4: blue's Dispel answers red's Dispel
Stack 4: blue's Dispel resolves
Stack 3: red's Dispel is cancelled
Stack 2: green's Deflect resolves
Stack 1: red's Fireball is now aimed at red's first item
Stack 1: red's Fireball resolves
red loses Oak Wand`)
}

func TestTurnierSaysThatNobodyHasWonOnlyWhenItIsNews(t *testing.T) {
	game := turnier(t, turnierTable("red.items: [oak-wand], red.hand: [ward, pickpocket]"),
		"red: draw items", "green: draw items", "blue: draw spells", // nobody has three items
		"red: cast ward", "red: draw items", "green: draw spells", "blue: draw spells", // news
		"red: cast pickpocket green.items.1", "red: draw spells").Game // news again
	assert.Equal(t, 2, strings.Count(strings.Join(turnierLog(game, "green"), "\n"), "Nobody has won"))
}

func TestTurnierSamplesHoldNoUnannouncedWin(t *testing.T) {
	game := turnier(t, turnierTable("green.mission: [light-1], "+
		"green.items: [oak-wand, oak-wand, top-hat, top-hat, cauldron, cauldron, lodestone, lodestone]"), "expect: {active: red}").Game
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		sample, err := game.Sample("red", 1, rng)
		require.NoError(t, err)
		view := sample.Game.View(runtime.Referee)
		side, _, _ := strings.Cut(turnierFaces(view, "green.mission")[0], "-")
		require.Less(t, strings.Count(fmt.Sprint(turnierFaces(view, "green.items")), side+"-star"), 3)
	}
}

func TestTurnierDocsExampleIsValid(t *testing.T) {
	page, err := os.ReadFile(testenv.Root(t, "docs", "games", "turnier.md"))
	require.NoError(t, err)
	_, example, _ := strings.Cut(string(page), "```yaml\ngame: turnier\n")
	example, _, _ = strings.Cut(example, "\n```")
	header, moves, _ := strings.Cut(example, "\nmoves:\n  - ")
	assert.Positive(t, turnier(t, header, moves).Game.Moves())
}

func BenchmarkTurnierRandomGame(b *testing.B) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "turnier", Players: []string{"red", "green", "blue", "yellow"}})
	require.NoError(b, err)
	random := runtime.Random(rand.New(rand.NewPCG(1, 2)))
	lineup := runtime.Lineup{Policies: []runtime.Policy{random, random, random, random}}
	for n := uint64(0); b.Loop(); n++ {
		_, err := rules.Play(b.Context(), runtime.Config{Seed: runtime.SeedOf(n), NoHistory: true}, lineup)
		require.NoError(b, err)
	}
}

func TestTurnierCountsOnlyCastsUsesAndAbilitiesAsPlays(t *testing.T) {
	records, err := record.Parse("notes.yaml", []byte("game: turnier\n"+
		turnierTable("red.wizard: [ember], red.hand: [switch], red.items: [oak-wand, ash-wand], green.items: [top-hat, lodestone], green.hand: [ward]")+
		"\nmoves: [red: use ash-wand, green: discard ward, red: cast switch green.items.1 oak-wand, red: ability scorch green.items.1, red: draw spells]"))
	require.NoError(t, err)
	rules, err := grimoire.NewLibrary().LoadFor(records[0], nil)
	require.NoError(t, err)
	replay, err := rules.Replay(t.Context(), records[0], runtime.ReplayOptions{Config: runtime.Config{KeepUses: true}})
	require.NoError(t, err)
	require.Nil(t, replay.Fault)
	var uses []runtime.Use
	for _, use := range replay.Game.Uses() {
		uses = append(uses, use)
	}
	assert.Equal(t, []runtime.Use{{Verb: "use", Component: "ash-wand"}, {Verb: "cast", Component: "switch"}, {Verb: "ability", Component: "scorch"}}, uses)
}

func TestTurnierSaysHowTheLastMarkerCame(t *testing.T) {
	table := turnierTable("red.mission: [light-1], red.items: [light-star, light-star], red.hand: [pickpocket], green.items: [light-star]")
	assert.Equal(t, "marker-by-card", turnier(t, table, "red: cast pickpocket green.items.1").Game.Result().Reason)
	assert.Equal(t, "marker-drawn", turnier(t, table, "chance: {items: [light-star]}", "red: draw items").Game.Result().Reason)
}

func TestTurnierNotesGiveNoRoleThatWasGuessed(t *testing.T) {
	const table = "players: [red, green]\nstart: {at: turn red, set: {red.items: [light-star, light-star], green.items: [light-star]}}\nresult: {winners: [red]}"
	replay := turnier(t, table, "red: choose ember", "green: choose moss", "red: cast pickpocket green.items.1")
	var missions []string
	for _, role := range replay.Game.Roles() {
		if role.ID == "missions" {
			missions = append(missions, role.Value)
		}
	}
	assert.Empty(t, missions, "red's is one of two, and green's one of three")
}
