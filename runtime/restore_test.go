package runtime_test

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func hostedRules(t *testing.T, setup runtime.Setup) *runtime.Rules {
	rules, err := grimoire.NewLibrary().Load(setup)
	require.NoError(t, err)
	return rules
}

func hostedGame(t *testing.T, id string, moves ...string) *runtime.Game {
	game, err := hostedRules(t, runtime.Setup{Game: id}).Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	for _, line := range moves {
		player, text, _ := strings.Cut(line, ": ")
		move, err := runtime.ParseMove(text)
		require.NoError(t, err)
		require.NoError(t, game.Apply(player, move))
	}
	return game
}

func restoreText(t *testing.T, rules *runtime.Rules, text []byte, o runtime.RestoreOptions) (*runtime.Game, error) {
	records, err := record.Parse("saved.yaml", text)
	require.NoError(t, err)
	return rules.Restore(t.Context(), records[0], o)
}

func savedAndRestored(t *testing.T, game *runtime.Game) *runtime.Game {
	saved, err := game.Save()
	require.NoError(t, err)
	restored, err := restoreText(t, game.Rules(), saved, runtime.RestoreOptions{})
	require.NoError(t, err, string(saved))
	return restored
}

func requireSameGame(t *testing.T, want, got *runtime.Game, sameIDs bool) {
	require.Equal(t, want.Asked(), got.Asked())
	for _, viewer := range append(want.Rules().Players(), runtime.Onlooker, runtime.Referee) {
		require.Equal(t, want.View(viewer), got.View(viewer))
		_, cursor := want.Events(viewer, 1<<30)
		wantEvents, _ := want.Events(viewer, cursor-10)
		gotEvents, gotCursor := got.Events(viewer, cursor-10)
		require.Equal(t, cursor, gotCursor)
		require.Equal(t, wantEvents, gotEvents)
	}
	for _, player := range want.Asked() {
		a, err := want.Question(player)
		require.NoError(t, err)
		b, err := got.Question(player)
		require.NoError(t, err)
		require.Equal(t, a.Offers, b.Offers)
		require.Equal(t, sameIDs, a.ID == b.ID)
	}
}

func TestEveryGameIsBundledRestoredAndUndone(t *testing.T) {
	for _, id := range testenv.Some(grimoire.NewLibrary().Games()) {
		t.Run(id, func(t *testing.T) {
			game, rng := hostedGame(t, id), rand.New(rand.NewPCG(1, 2))
			bundled, err := runtime.LoadBundle(game.Rules().Bundle(), runtime.Limits{})
			require.NoError(t, err)
			require.Equal(t, game.Rules().Describe(), bundled.Describe())
			require.Equal(t, game.Rules().Bundle(), bundled.Bundle())
			for n := 0; game.Result() == nil && n < 60; n++ {
				before, asked := game.Clone(), game.Asked()
				player := asked[rng.IntN(len(asked))]
				question, err := game.Question(player)
				require.NoError(t, err)
				require.NoError(t, game.Apply(player, question.Random(rng)))
				if n < 3 || n%13 == 0 || game.Result() != nil {
					requireSameGame(t, game, savedAndRestored(t, game), true)
					undo, err := game.Undo(t.Context(), player)
					require.NoError(t, err)
					requireSameGame(t, before, undo.Game, false)
				}
			}
		})
	}
}

func TestBundleHoldsOutsideFilesAndEachFoldersLists(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }
	club := fstest.MapFS{
		"content/shazamm/variants/club.yaml":  file("excludes: [clubs]\ncomponents: {extra: {file: spells.yaml, into: waiting}}"),
		"content/shazamm/variants/clubs.yaml": file("title: Clubs"),
		"content/shazamm/spells.yaml":         file("- {id: token, name: Caf\xe9}"),
	}
	dir := fstest.MapFS{"house/clubz.yaml": file("script: clubz.lua\noptions: {mana: 20}"), "house/clubz.lua": file("-- ours")}
	rules, err := grimoire.NewLibrary(runtime.Named("/secret/place", club)).Load(runtime.Setup{
		Game: "ShaZamm!", Variants: []string{"club", "house/clubz.yaml"}, Dir: dir, Players: []string{"Ann", "Bo"},
		Options: map[string]string{"bridge": "9"}, Patches: map[string]string{"constants.push": "2"}})
	require.NoError(t, err)
	data := rules.Bundle()
	assert.NotContains(t, string(data), "/secret/place")
	loaded, err := runtime.LoadBundle(data, runtime.Limits{})
	require.NoError(t, err)
	assert.Equal(t, rules.Fingerprint(), loaded.Fingerprint())
	assert.Equal(t, rules.Describe(), loaded.Describe())

	for want, bad := range map[string][]byte{
		"not a bundle":      data[:100],
		"has no format":     []byte("{}"),
		"upgrade Grimoire":  []byte(`{"format":2,"folders":7}`),
		"have been changed": bytes.Replace(data, []byte("-- ours"), []byte("-- mine"), 1),
	} {
		_, err := runtime.LoadBundle(bad, runtime.Limits{})
		assert.ErrorContains(t, err, want)
	}
}

func TestRestoreUnderOtherRules(t *testing.T) {
	saved, err := hostedGame(t, "shazamm", "red: play bid=30").Save()
	require.NoError(t, err)
	for _, setup := range []runtime.Setup{{Variants: []string{"draw-three"}}, {Options: map[string]string{"mana": "40"}}} {
		setup.Game = "shazamm"
		_, err = restoreText(t, hostedRules(t, setup), saved, runtime.RestoreOptions{})
		assert.ErrorAs(t, err, new(*runtime.OtherRulesError))
		_, err = restoreText(t, hostedRules(t, setup), saved, runtime.RestoreOptions{AllowOtherRules: true})
		assert.NoError(t, err)
	}
	poor := hostedRules(t, runtime.Setup{Game: "shazamm", Options: map[string]string{"mana": "20"}})
	_, err = restoreText(t, poor, saved, runtime.RestoreOptions{AllowOtherRules: true})
	var fault *runtime.Fault
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, "bid", fault.Rule.ID)
}

func TestRestoredNotesAreDealtAndStayDealt(t *testing.T) {
	rules, hands := hostedRules(t, runtime.Setup{Game: "shazamm"}), map[string]bool{}
	notes := []byte("game: shazamm\nmoves:\n- red: play bid=3 cards=boost\n- green: play bid=2\n")
	for seed := range uint64(4) {
		game, err := restoreText(t, rules, notes, runtime.RestoreOptions{Config: runtime.Config{Seed: runtime.SeedOf(seed)}})
		require.NoError(t, err)
		hand := game.View("green").Zone("green.hand")
		require.Len(t, hand.Pieces, 6, "five spells and the bluff")
		hands[hand.Pieces[0].Kind+hand.Pieces[1].Kind+hand.Pieces[2].Kind] = true
		requireSameGame(t, game, savedAndRestored(t, game), true)
		random := runtime.Random(rand.New(rand.NewPCG(seed, 0)))
		require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{random, random}}))
		requireSameGame(t, game, savedAndRestored(t, game), true)
	}
	assert.Greater(t, len(hands), 1)
}

func TestUndoSaysWhatItCrosses(t *testing.T) {
	for name, test := range map[string]struct {
		game  *runtime.Game
		wants runtime.Undo
	}{
		"a sealed bid":     {hostedGame(t, "shazamm", "red: play bid=1"), runtime.Undo{Moves: 1}},
		"opened bids":      {hostedGame(t, "shazamm", "red: play bid=1", "green: play bid=1"), runtime.Undo{Moves: 2, Disclosed: true}},
		"a round's end":    {hostedGame(t, "shazamm", "green: play bid=50", "red: play bid=50"), runtime.Undo{Moves: 1, Drew: true, Disclosed: true}},
		"a player resigns": {hostedGame(t, "shazamm", "red: resign"), runtime.Undo{Moves: 1}},
	} {
		undo, err := test.game.Undo(t.Context(), "red")
		require.NoError(t, err, name)
		assert.Contains(t, undo.Game.Asked(), "red", name)
		undo.Game = nil
		assert.Equal(t, test.wants, *undo, name)
	}
	_, err := hostedGame(t, "shazamm", "red: play bid=1").Undo(t.Context(), "green")
	assert.ErrorIs(t, err, runtime.ErrNothingToUndo)
}

func TestQuestionIDsAreNeverUsedAgainAfterUndo(t *testing.T) {
	game, used := hostedGame(t, "shazamm"), map[int]bool{}
	bid, _ := runtime.ParseMove("play bid=1")
	for range 3 {
		for range 2 {
			question, err := game.Question("red")
			require.NoError(t, err)
			for old := range used {
				require.ErrorAs(t, game.Answer("red", old, bid), new(*runtime.Refusal))
			}
			used[question.ID] = true
			require.NoError(t, game.Answer("red", question.ID, bid))
			require.NoError(t, game.Apply("green", bid))
		}
		undo, err := game.Undo(t.Context(), "red")
		require.NoError(t, err)
		game = savedAndRestored(t, undo.Game)
	}
}

func TestCloneWithSeedChangesOnlyWhatIsToCome(t *testing.T) {
	game := hostedGame(t, "shazamm", "red: play bid=50")
	allIn, _ := runtime.ParseMove("play bid=50")
	same, other := game.Clone(), game.CloneWithSeed(runtime.SeedOf(2))
	requireSameGame(t, game, other, true)
	for _, g := range []*runtime.Game{game, same, other} {
		require.NoError(t, g.Apply("green", allIn))
	}
	assert.Equal(t, game.View("red"), same.View("red"))
	assert.NotEqual(t, game.View("red"), other.View("red"))
	requireSameGame(t, other, savedAndRestored(t, other), true)
}

type brokenHost struct{}

func (brokenHost) Draw(runtime.Draw) (string, error) { panic("no dice") }
func (brokenHost) Choose(context.Context, *runtime.Seat) (runtime.Move, error) {
	panic("no idea")
}

func TestAHostsPanicIsNoScriptError(t *testing.T) {
	game := hostedGame(t, "shazamm")
	_, inChance := game.Rules().Start(runtime.Config{Chance: brokenHost{}})
	inPlay := game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{brokenHost{}}})
	_, inFallback := game.Fallback(t.Context(), "red", brokenHost{})
	for _, err := range []error{inChance, inPlay, inFallback} {
		var panicked *runtime.PanicError
		require.ErrorAs(t, err, &panicked)
		assert.Contains(t, string(panicked.Stack), "brokenHost")
	}
	move, err := game.Fallback(t.Context(), "red", nil)
	require.NoError(t, err)
	assert.NoError(t, game.Apply("red", move))
}

// A seat's record leaves unknown all that the others drew, and their secret choices.
func TestEveryGameIsPlayedOnFromASeatsRecord(t *testing.T) {
	for _, id := range testenv.Some(grimoire.NewLibrary().Games()) {
		t.Run(id, func(t *testing.T) {
			game, random := hostedGame(t, id), runtime.Random(rand.New(rand.NewPCG(3, 4)))
			lineup := runtime.Lineup{Policies: slices.Repeat([]runtime.Policy{random}, len(game.Rules().Players())), MaxMoves: 8}
			require.NoError(t, game.Play(t.Context(), lineup))
			notes, err := game.Record("red")
			require.NoError(t, err)
			restored, err := game.Rules().Restore(t.Context(), notes, runtime.RestoreOptions{Config: runtime.Config{Seed: runtime.SeedOf(5)}})
			require.NoError(t, err)
			assert.Equal(t, game.Moves(), restored.Moves())
			requireSameGame(t, restored, savedAndRestored(t, restored), true)
			lineup.MaxMoves = 60
			require.NoError(t, restored.Play(t.Context(), lineup))
			requireSameGame(t, restored, savedAndRestored(t, restored), true)
		})
	}
}
