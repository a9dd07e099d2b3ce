package runtime_test

import (
	"errors"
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
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// isJournal reports whether the strict replayer takes a record.
func isJournal(t *testing.T, rules *runtime.Rules, rec *record.Record) bool {
	positions, err := judge.Positions(bridge.Rules(rules), rec)
	require.NoError(t, err)
	var options engine.Options
	if seed, err := engine.ParseSeed(rec.Seed); err == nil {
		options.Seed = &seed
	}
	_, _, err = bridge.Rules(rules).PlayJournal(t.Context(), rec, positions, options)
	if !errors.Is(err, engine.ErrNotAJournal) {
		require.NoError(t, err)
	}
	return err == nil
}

func TestNoSavedGameNeedsTheJudge(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range testenv.Some(library.Games()) {
		variants, err := library.Variants(id)
		require.NoError(t, err)
		for n, variant := range append([]runtime.VariantInfo{{}}, variants...) {
			setup := runtime.Setup{Game: id, Variants: strings.Fields(variant.ID), PlayerCount: 3}
			rules, err := library.Load(setup)
			if err != nil {
				setup.PlayerCount = 0
				rules, err = library.Load(setup)
			}
			require.NoError(t, err)
			saved, err := playedAtRandom(t, rules, uint64(n), n%3 == 2).Record(runtime.Referee)
			require.NoError(t, err)
			saved.Seed = ""
			assert.True(t, isJournal(t, rules, saved), "%s %s", id, variant.ID)
		}
	}
}

// A game of dice in which a player rolls, and the other may then object.
var diceGame = texts{
	"content/dice/game.yaml": `players: 2
dice: {die: 6}
zones: {deck: {type: pile, shuffled: true}, PLAYER.hand: hand}
components: {cards: {numbers: 3, into: deck}}
tracks: {PLAYER.score: }
verbs: {roll: , draw: , object: , pass: }
entries: {turn: {args: {player: player}}}`,
	"scripts/dice/main.lua": `function steps.setup() return "turn", players[1] end
function steps.turn(player)
  local verb = ask(player, offer.roll(), offer.draw())
  print(verb)
  if ask(player.next, offer.object(), offer.pass():default()) == "pass" then
    if verb == "roll" then player.score = player.score + roll("die") else game.deck:deal(player.hand) end
  end
  return "turn", player.next
end`,
}

func diceRules(t *testing.T, players ...string) *runtime.Rules {
	rules, err := runtime.NewLibrary(diceGame.folder()).Load(runtime.Setup{Game: "dice", Players: players})
	require.NoError(t, err)
	return rules
}

func diceRecord(t *testing.T, text string) *record.Record {
	rec, err := grimoire.ParseRecord("dice.yaml", []byte("game: dice\nplayers: [red, green]\n"+text))
	require.NoError(t, err)
	return rec
}

func applyLines(t *testing.T, game *runtime.Game, lines ...string) {
	for _, line := range lines {
		player, verb, _ := strings.Cut(line, ": ")
		require.NoError(t, game.Apply(player, runtime.Move{Verb: verb}))
	}
}

func TestWhatIsNoJournalIsRestoredByTheJudge(t *testing.T) {
	rules := diceRules(t)
	for text, want := range map[string]bool{
		"moves: [red: roll, green: pass, chance: {die: 4}, green: roll]":                             true,
		"seed: 1\nmoves: [red: roll, green: pass, green: roll]":                                      true,
		"start: {at: turn red, set: {red.score: 9}}\nmoves: [red: roll, green: object, green: roll]": true,
		"moves: [red: roll, green: object, set: {red.score: 9}, green: roll]":                        true,
		"moves: [red: roll, green: pass, green: roll]":                                               false,
		"seed: 1\nmoves: [red: roll, green: pass, chance: {die: _}, green: roll]":                    false,
		"moves: [red: roll, chance: {die: 4}, green: roll]":                                          false,
		"moves: [red: roll, chance: {die: 4}, green: pass, green: roll]":                             false,
		"moves: [red: roll, green: pass, chance: {die: 4}, expect: {red.score: 4}, green: roll]":     false,
	} {
		rec := diceRecord(t, text)
		assert.Equal(t, want, isJournal(t, rules, rec), text)
		var printed []string
		game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{Config: runtime.Config{
			Print: func(_ string, _ int, text string) { printed = append(printed, text) }}})
		require.NoError(t, err, text)
		assert.Equal(t, 3, game.Moves(), text)
		assert.Equal(t, []string{"roll", "roll"}, printed, text)
		requireSameGame(t, game, savedAndRestored(t, game), true)
	}
}

func TestADamagedSaveIsAFault(t *testing.T) {
	for text, rule := range map[string]string{
		"moves: [green: roll]": "turn",
		"moves: [red: roll, green: pass, chance: {die: 7}, green: roll]":                "chance",
		"moves: [red: resign, chance: {die: 1}]":                                        "chance",
		"moves: [red: resign, green: roll]":                                             "game-over",
		"moves: [red: resign]\nresult: {winners: [red]}":                                "result",
		"moves: [red: draw, chance: {die: 1}, green: object, green: draw, red: object]": "chance",
	} {
		_, err := diceRules(t).Restore(t.Context(), diceRecord(t, "seed: 1\n"+text), runtime.RestoreOptions{})
		fault, isFault := errors.AsType[*runtime.Fault](err)
		require.True(t, isFault, "%s: %v", text, err)
		assert.Equal(t, rule, fault.Rule.ID, text)
	}
}

func TestSeatsInAnotherOrderAreAnError(t *testing.T) {
	for _, allow := range []bool{false, true} {
		_, err := diceRules(t, "Green", "red").Restore(t.Context(), diceRecord(t, ""), runtime.RestoreOptions{AllowOtherRules: allow})
		assert.ErrorAs(t, err, new(*runtime.OtherRulesError))
		assert.ErrorContains(t, err, "in the order red, green, and not Green, red")
	}
}

func TestRestoringKeepsWhatIsStackedAhead(t *testing.T) {
	round := []string{"green: pass", "green: roll", "red: pass", "red: roll"}
	scores := func(game *runtime.Game) [2]int {
		view := game.View(runtime.Referee)
		return [2]int{view.Value("red.score").Number, view.Value("green.score").Number}
	}
	for name, text := range map[string]string{
		"a journal":      "seed: 1\nmoves: [chance: {die: [1, 2, 3]}, chance: {die: [4, 5, 6], deck: [_, 2]}, red: roll]",
		"notes":          "moves: [chance: {die: [1, 2, 3, 4, 5, 6]}, red: draw, green: draw, red: roll]",
		"after the move": "seed: 1\nmoves: [red: roll, chance: {die: [1, 2, 3, 4, 5, 6]}]",
	} {
		game, err := diceRules(t).Restore(t.Context(), diceRecord(t, text), runtime.RestoreOptions{})
		require.NoError(t, err, name)
		applyLines(t, game, round...)
		assert.Equal(t, [2]int{1, 2}, scores(game), name)

		own, err := game.Record("red")
		require.NoError(t, err)
		assert.NotContains(t, string(own.Marshal()), "5, 6", "%s: a seat must not foresee the rolls", name)

		undo, err := savedAndRestored(t, game).Undo(t.Context(), "green")
		require.NoError(t, err)
		game = savedAndRestored(t, undo.Game)
		applyLines(t, game, slices.Concat(round[1:], round, round)...)
		assert.Equal(t, [2]int{1 + 3 + 5, 2 + 4 + 6}, scores(game), name)
		requireSameGame(t, game, savedAndRestored(t, game), true)
	}
}

func TestAStackedCardIsNotDealtAsAnUnknownOne(t *testing.T) {
	rules, rec := diceRules(t), diceRecord(t, "moves: [chance: {deck: [_, _, 2]}, red: draw, green: draw, red: draw]")
	for seed := range uint64(12) {
		game, err := rules.Restore(t.Context(), rec, runtime.RestoreOptions{Config: runtime.Config{Seed: runtime.SeedOf(seed)}})
		require.NoError(t, err)
		assert.NotEqual(t, "2", game.View("green").Zone("green.hand").Pieces[0].Kind)
		applyLines(t, game, "green: pass")
		assert.Len(t, game.View("red").Zone("red.hand").Pieces, 2)
	}
}

func TestAnotherSeedReplacesTheStack(t *testing.T) {
	rec := diceRecord(t, "moves: [chance: {die: ["+strings.Repeat("6, ", 19)+"6]}]")
	game, err := diceRules(t).Restore(t.Context(), rec, runtime.RestoreOptions{})
	require.NoError(t, err)
	game = game.CloneWithSeed(runtime.SeedOf(1))
	applyLines(t, game, slices.Repeat([]string{"red: roll", "green: pass", "green: draw", "red: object"}, 20)...)
	assert.Less(t, game.View("red").Value("red.score").Number, 120)
}

func TestAStackThatCannotBeDrawnSaysWhere(t *testing.T) {
	rules := diceRules(t)
	_, err := rules.Restore(t.Context(), diceRecord(t, "moves:\n  - chance: {deck: [1, 9]}"), runtime.RestoreOptions{})
	assert.ErrorContains(t, err, `dice.yaml:4: deck cannot give "9"`)

	game, err := rules.Restore(t.Context(), diceRecord(t, "moves:\n  - chance: {deck: [1, 1]}"), runtime.RestoreOptions{})
	require.NoError(t, err)
	applyLines(t, game, "red: draw", "green: pass", "green: draw")
	err = game.Apply("red", runtime.Move{Verb: "pass"})
	assert.ErrorIs(t, err, runtime.ErrImpossibleOutcome)
	assert.ErrorContains(t, err, "dice.yaml:4: deck is stacked to give 1 next")
}

func TestUndoKeepsUses(t *testing.T) {
	uses := func(game *runtime.Game) (all []runtime.Use) {
		for _, use := range game.Uses() {
			all = append(all, use)
		}
		return all
	}
	random := runtime.Random(rand.New(rand.NewPCG(1, 2)))
	game, err := hostedRules(t, runtime.Setup{Game: "shazamm"}).Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1), KeepUses: true},
		runtime.Lineup{Policies: []runtime.Policy{random, random}, MaxMoves: 2})
	require.NoError(t, err)
	before := uses(game)
	require.NotEmpty(t, before)
	require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: []runtime.Policy{random, random}, MaxMoves: game.Moves() + 1}))
	undo, err := game.Undo(t.Context(), runtime.Referee)
	require.NoError(t, err)
	assert.Equal(t, before, uses(undo.Game))
}

func TestAnyPlayersNameSurvivesASave(t *testing.T) {
	rules := hostedRules(t, runtime.Setup{Game: "turnier", Players: []string{"Anna M.", `Bo, "the" = 2`, "Zoë: #1"}})
	game := playedAtRandom(t, rules, 1, false)
	requireSameGame(t, game, savedAndRestored(t, game), true)
}
