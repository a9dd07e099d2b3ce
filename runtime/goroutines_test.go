package runtime_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Each test here shares something that nothing has used yet, so that its caches fill
// while the goroutines run. They must get what one goroutine gets alone.

// readAll is all that the reading methods of a game give, errors included.
func readAll(ctx context.Context, game *runtime.Game) string {
	var all []any
	keep := func(values ...any) {
		for _, value := range values {
			if err, isError := value.(error); isError {
				value = err.Error()
			}
			all = append(all, value)
		}
	}
	for _, player := range game.Rules().Players() {
		keep(game.View(player), game.Sealed(player), game.Seat(player).View())
		keep(game.Events(player, 0))
		keep(game.Log(player, 0))
		keep(game.Key(player))
		keep(game.Record(player))
		keep(game.Check(player, runtime.Move{Verb: "nonsense"}))
	}
	for _, player := range game.Asked() {
		if question, err := game.Question(player); err == nil && question.Count() > 0 {
			move, clone := question.Random(generator(1)), game.Clone()
			keep(question, game.Check(player, move), clone.Apply(player, move), clone.View(runtime.Referee))
		}
		keep(must(game.Sample(player, 1, generator(1))).Game.View(runtime.Referee))
		keep(game.Fallback(ctx, player, runtime.Random(generator(1))))
	}
	keep(string(must(game.Save())))
	keep(game.Result(), game.Moves(), maps.Collect(game.Holdings()), maps.Collect(game.Uses()), slices.Collect(game.Playable()))
	return string(must(json.Marshal(all)))
}

func opening(ctx context.Context, rules *runtime.Rules) *runtime.Game {
	bots := slices.Repeat([]runtime.Policy{runtime.Random(generator(1))}, len(rules.Players()))
	return must(rules.Play(ctx, runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Lineup{Policies: bots, MaxMoves: 8}))
}

func TestGoroutinesShareALibrary(t *testing.T) {
	use := func(library *runtime.Library) string {
		rules := must(library.Load(runtime.Setup{Game: "ShaZamm!", Variants: []string{"full-hand"}}))
		german := must(library.WithLanguage("de").Load(runtime.Setup{Game: "shazamm"}))
		return fmt.Sprint(library.Games(), len(must(library.Variants("shazamm"))), library.Languages(rules), rules.Fingerprint(), readAll(t.Context(), opening(t.Context(), german)))
	}
	shared := grimoire.NewLibrary()
	got := testenv.Together(3, func(int) string { return use(shared) })
	assert.Equal(t, slices.Repeat([]string{use(grimoire.NewLibrary())}, 3), got)
}

func TestGoroutinesShareRulesWithTheirTranslationsAndDisplayNames(t *testing.T) {
	german := grimoire.NewLibrary().WithLanguage("de")
	use := func(rules *runtime.Rules, name string) string {
		game := opening(t.Context(), rules)
		saved := must(game.Record(runtime.Referee))
		// Rules that are not the record's look through their editions.
		saved.Fingerprint = "0"
		_, refusal := rules.Restore(t.Context(), saved, runtime.RestoreOptions{})
		named := must(must(german.Translate(rules)).WithDisplayNames(map[string]string{"red": name}))
		return fmt.Sprint(refusal, len(rules.Bundle()), string(must(json.Marshal(rules.Describe()))), readAll(t.Context(), must(game.In(named))))
	}
	names := []string{"Anna", "Bernd"}
	forEachBuiltIn(t, func(t *testing.T, rules *runtime.Rules) {
		got := testenv.Together(len(names), func(i int) string { return use(rules, names[i]) })
		require.Contains(t, got[0], "Anna")
		assert.Equal(t, use(rules, "Bernd"), got[1])
		assert.Equal(t, got[1], strings.ReplaceAll(got[0], "Anna", "Bernd"))
	})
}

func TestGoroutinesReadOneGame(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, rules *runtime.Rules) {
		shared := opening(t.Context(), rules)
		got := testenv.Together(2, func(int) string { return readAll(t.Context(), shared) })
		assert.Equal(t, slices.Repeat([]string{readAll(t.Context(), opening(t.Context(), rules))}, 2), got)
	})
}
