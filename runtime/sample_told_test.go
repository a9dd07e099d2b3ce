package runtime_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

func kindsIn(game *runtime.Game, zone string) (kinds []string) {
	for _, piece := range game.View(runtime.Referee).Zone(zone).Pieces {
		kinds = append(kinds, piece.Kind)
	}
	return kinds
}

// assertShare allows four standard deviations.
func assertShare(t *testing.T, chance float64, hits, tries int) {
	t.Helper()
	assert.InDelta(t, chance, float64(hits)/float64(tries), 4*math.Sqrt(chance*(1-chance)/float64(tries)))
}

func TestKuhnPokersUnknownCardComesUpEvenly(t *testing.T) {
	for players := 2; players <= 4; players++ {
		game, err := loadSampled(t, runtime.Setup{Game: "kuhn-poker", PlayerCount: players}).Start(runtime.Config{Seed: runtime.SeedOf(3)})
		require.NoError(t, err)
		dealt := map[string]int{}
		for n := range uint64(2000) {
			dealt[kindsIn(sampleOf(t, game, "red", 1, n).Game, "green.hand")[0]]++
		}
		assert.NotContains(t, dealt, kindsIn(game, "red.hand")[0])
		assert.Len(t, dealt, players)
		for _, hits := range dealt {
			assertShare(t, 1/float64(players), hits, 2000)
		}
	}
}

func TestASampleAgreesWithEveryHint(t *testing.T) {
	rules := loadSampled(t, runtime.Setup{Game: "hints", PlayerCount: 3})
	numbers := map[string]string{"1": "one", "2": "two", "3": "three", "4": "four"}
	hinted, redealt := 0, 0
	randomPositions(t, rules, 300, func(game *runtime.Game, player string, n uint64) {
		truth, sampled := kindsIn(game, player+".hand"), kindsIn(sampleOf(t, game, player, 1, n).Game, player+".hand")
		fits := func(kind, clue string) bool {
			colour, number, _ := strings.Cut(kind, "-")
			return clue == colour || clue == numbers[number]
		}
		for i, card := range game.View(player).Zone(player + ".hand").Pieces {
			for _, clue := range slices.Concat(card.Fields["known-as"].Items, card.Fields["ruled-out"].Items) {
				require.Equal(t, fits(truth[i], clue.ID), fits(sampled[i], clue.ID))
				hinted++
				if truth[i] != sampled[i] {
					redealt++
				}
			}
		}
	})
	assert.Greater(t, redealt, hinted/4)
}

func TestASampleOfHiddenBidsKeepsEachRoundsWinner(t *testing.T) {
	rules := loadSampled(t, runtime.Setup{Game: "goofspiel", Options: map[string]string{"cards": "6", "bids": "hidden"}})
	randomPositions(t, rules, 100, func(game *runtime.Game, player string, n uint64) {
		sample := sampleOf(t, game, player, 1, n).Game
		for round := range kindsIn(game, "red.bids") {
			lead := func(g *runtime.Game) int {
				return strings.Compare(kindsIn(g, "red.bids")[round], kindsIn(g, "green.bids")[round])
			}
			require.Equal(t, lead(game), lead(sample))
		}
	})
}

func TestASampleReopensSealedAnswers(t *testing.T) {
	game, err := loadSampled(t, runtime.Setup{Game: "oshi-zumo"}).Start(runtime.Config{})
	require.NoError(t, err)
	bid := func(g *runtime.Game, player string, coins int) {
		move, err := runtime.ParseMove(fmt.Sprint("bid ", coins))
		require.NoError(t, err)
		require.NoError(t, g.Apply(player, move))
	}
	bid(game, "red", 40)
	_, err = game.Sample("red", 1, generator(1))
	require.ErrorIs(t, err, runtime.ErrNotAsked)

	sample := sampleOf(t, game, "green", 1, 1).Game
	assert.Equal(t, []string{"red", "green"}, sample.Asked())
	assert.Zero(t, sample.Moves())
	bid(sample, "green", 2)
	bid(sample, "red", 1)
	assert.Equal(t, 49, sample.View("green").Value("red.coins").Number)
	assert.Equal(t, []string{"green"}, game.Asked())
	_, err = sample.Record(runtime.Referee)
	assert.ErrorIs(t, err, runtime.ErrNoHistory)
}

// fourInARow deals four cards face down, does something, and asks red.
func fourInARow(t *testing.T, something string) *runtime.Game {
	rules, err := grimoire.NewLibrary(fstest.MapFS{
		"content/row/game.yaml": {Data: []byte(`
players: 2
zones: {deck: {type: pile, shuffled: true}, row: {type: row, seen-by: nobody}}
tracks: {PLAYER.secret: {min: 1, max: 4, start: 1, seen-by: owner}}
components: {cards: {numbers: {from: 1, to: 4}, into: deck}}
verbs: {pass: {}}`)},
		"scripts/row/main.lua": {Data: []byte(`function steps.setup() game.deck:deal(game.row, 4) ` + something +
			` ask(players[1], offer.pass()) return result() end`)},
	}).Load(runtime.Setup{Game: "row"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	return game
}

func TestASampleRecallsGlimpsesAsOftenAsAsked(t *testing.T) {
	for _, c := range []struct {
		script       string
		recall, kept float64
	}{
		// A forgotten card still falls into its place one time in four.
		{"glimpse(game.row[1], players[1])", 0, 0.25},
		{"glimpse(game.row[1], players[1])", 0.6, 0.6 + 0.4*0.25},
		{"glimpse(game.row[1], players[1])", 1, 1},
		{"glimpse(game.row[1], players[2])", 1, 0.25},
		{"show(game.row[1], players[1])", 0, 1},
	} {
		game, kept := fourInARow(t, c.script), 0
		for n := range uint64(2000) {
			if kindsIn(sampleOf(t, game, "red", c.recall, n).Game, "row")[0] == kindsIn(game, "row")[0] {
				kept++
			}
		}
		assertShare(t, c.kept, kept, 2000)
	}
}

func TestASampleDrawsHiddenTracksFromTheirRange(t *testing.T) {
	game, drawn := fourInARow(t, "players[1].secret, players[2].secret = 2, 3"), map[int]int{}
	for n := range uint64(1000) {
		view := sampleOf(t, game, "red", 1, n).Game.View(runtime.Referee)
		require.Equal(t, 2, view.Value("red.secret").Number)
		drawn[view.Value("green.secret").Number]++
	}
	for value := 1; value <= 4; value++ {
		assertShare(t, 0.25, drawn[value], 1000)
	}
}
