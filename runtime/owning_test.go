package runtime_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestAGameKeepsItsRulesAndCanBeCopiedByValue(t *testing.T) {
	rules, err := grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"})
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1)})
	require.NoError(t, err)
	sample, err := game.Sample("red", 1, newRand())
	require.NoError(t, err)
	for _, its := range []*runtime.Rules{game.Rules(), game.Clone().Rules(), sample.Game.Rules(), game.Seat("red").Rules()} {
		assert.Same(t, rules, its)
	}

	before := *game
	mustPlay(t, game, "red", "play bid=3")
	assert.Equal(t, []string{"red", "green"}, before.Asked())
	*game = before
	assert.Zero(t, game.Moves())
}

func TestASeatThatIsKeptGoesOnShowingItsQuestion(t *testing.T) {
	rules := must(grimoire.NewLibrary().Load(runtime.Setup{Game: "shazamm"}))
	config, random := runtime.Config{Seed: runtime.SeedOf(1)}, runtime.Random(newRand())
	var kept *runtime.Seat
	keeper := policyFunc(func(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
		kept = cmp.Or(kept, seat)
		return random.Choose(ctx, seat)
	})
	must(rules.Play(t.Context(), config, runtime.Lineup{Policies: []runtime.Policy{keeper, random}}))

	start := must(rules.Start(config))
	// Another game now has the interpreter that served the seat.
	must(rules.Play(t.Context(), runtime.Config{}, only(policyFunc(func(ctx context.Context, seat *runtime.Seat) (runtime.Move, error) {
		assert.Equal(t, start.View("red"), kept.View())
		assert.Equal(t, must(start.Question("red")).Offers, must(kept.Question()).Offers)
		return random.Choose(ctx, seat)
	}))))
}

func TestAGameKeepsACopyOfItsSeed(t *testing.T) {
	seed := runtime.SeedOf(1)
	game := startIn(t, grimoire.NewLibrary(), runtime.Setup{Game: "shazamm"}, runtime.Config{Seed: seed})
	*seed = *runtime.SeedOf(2)
	assert.Equal(t, "1", must(game.Record(runtime.Referee)).Seed)
}

// scribble overwrites all that a caller can reach in a value.
func scribble(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			scribble(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			scribble(v.Index(i))
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			scribble(v.MapIndex(key))
		}
		v.Clear()
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				scribble(value)
			}
		}
	}
	if v.CanSet() {
		v.SetZero()
	}
}

func TestACallerOwnsWhatItIsGiven(t *testing.T) {
	library := grimoire.NewLibrary()
	for _, id := range testenv.Some(library.Games()) {
		t.Run(id, func(t *testing.T) {
			setup := runtime.Setup{Game: id, Players: []string{"ann", "bo"}, Variants: []string{must(library.Variants(id))[0].ID}}
			rules, random := must(library.Load(setup)), runtime.Random(newRand())
			lineup := runtime.Lineup{Policies: []runtime.Policy{random, random}, MaxMoves: 5}
			game := must(rules.Play(t.Context(), runtime.Config{Seed: runtime.SeedOf(1)}, lineup))
			over := game.Clone()
			require.NoError(t, over.Play(t.Context(), runtime.Lineup{Policies: lineup.Policies}))
			player := game.Asked()[0]
			question := must(game.Question(player))
			given := func() []any {
				events, _ := game.Events(runtime.Referee, 0)
				return []any{must(over.Record(runtime.Referee)), must(over.Record(rules.Players()[0])), must(library.Variants(id)), rules.Players(), rules.Describe(), rules.Scripting(), rules.Bundle(), rules.VariantFiles(),
					game.Asked(), game.View(player), must(game.Question(player)), new(question.Random(newRand())),
					game.Check(player, runtime.Move{Verb: "dance"}), events, over.View(runtime.Referee), over.Result()}
			}
			before := must(json.Marshal(given()))
			scribble(reflect.ValueOf(append(given(), &setup)))
			assert.True(t, bytes.Equal(before, must(json.Marshal(given()))))
		})
	}
}
