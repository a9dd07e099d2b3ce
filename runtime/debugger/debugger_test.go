package debugger

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// meddler halts at every line, and now and then looks at everything and tries to change it.
type meddler struct {
	t        *testing.T
	debugger inside.Debugger
	halts    int
}

func (*meddler) Told([]runtime.Event)        {}
func (*meddler) Printed(string, int, string) {}

func (m *meddler) Halted(halt inside.Halt) inside.Pace {
	require.False(m.t, halt.Failed, halt.Lines)
	if m.halts++; m.halts%37 != 0 {
		return inside.IntoCalls
	}
	ctx := m.t.Context()
	calls, err := m.debugger.Calls(ctx, 0)
	require.NoError(m.t, err)
	for level := range len(calls) / 2 {
		_, err = m.debugger.Locals(ctx, level)
		require.NoError(m.t, err)
	}
	_, err = m.debugger.State(ctx, "")
	require.NoError(m.t, err)
	for _, zone := range m.debugger.Game().View(runtime.Referee).Zones {
		holder := "game"
		if zone.Owner != "" {
			holder = zone.Owner
		}
		_, err = m.debugger.Evaluate(ctx, 0, `local piece = `+holder+`["`+zone.ID+`"]:first(); if piece then piece:destroy() end`)
		require.NoError(m.t, err, zone.Path)
	}
	return inside.IntoCalls
}

func TestLookingInsideLeavesTheSameGameAndSavesAValidTest(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples")))
	for _, id := range []string{"shazamm", "turnier", "nocturne", "schatten", "creature-duel", "trading", "deck-builder", "tile-map", "hidden-roles"} {
		t.Run(id, func(t *testing.T) {
			ctx, rng := t.Context(), rand.New(rand.NewPCG(1, 2))
			rules, err := library.Load(runtime.Setup{Game: id})
			require.NoError(t, err)
			plain, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(5)})
			require.NoError(t, err)
			console := &meddler{t: t}
			console.debugger = New(rules, console)
			require.NoError(t, console.debugger.Resume(ctx, plain))
			for plain.Moves() < 12 && plain.Result() == nil {
				player, move := randomMove(t, plain, rng)
				require.NoError(t, plain.Apply(player, move))
				console.debugger.SetPace(inside.IntoCalls)
				require.NoError(t, console.debugger.Play(ctx, player, move))
			}
			assert.Greater(t, console.halts, 37)
			assertSameGame(t, plain, console.debugger.Game())

			for console.debugger.Back() {
			}
			assert.Zero(t, console.debugger.Game().Moves())
			for console.debugger.Progress().Next != "" {
				require.NoError(t, console.debugger.Forward(ctx, true))
			}
			assertSameGame(t, plain, console.debugger.Game())

			test, complaint, err := console.debugger.Test(ctx)
			require.NoError(t, err)
			assert.Empty(t, complaint)
			parsed, err := record.Parse("test.yaml", test)
			require.NoError(t, err)
			replay, err := rules.Replay(ctx, parsed[0], runtime.ReplayOptions{})
			require.NoError(t, err)
			assert.Nil(t, replay.Fault)
		})
	}
}

func randomMove(t *testing.T, game *runtime.Game, rng *rand.Rand) (string, runtime.Move) {
	for asked := game.Asked(); ; {
		question, err := game.Question(asked[rng.IntN(len(asked))])
		require.NoError(t, err)
		if question.Count() > 0 {
			return question.Player, question.Random(rng)
		}
	}
}

func assertSameGame(t *testing.T, want, got *runtime.Game) {
	wantSaved, err := want.Save()
	require.NoError(t, err)
	gotSaved, err := got.Save()
	require.NoError(t, err)
	assert.Equal(t, string(wantSaved), string(gotSaved))
	for _, player := range want.Rules().Players() {
		wantKey, _ := want.Key(player)
		gotKey, _ := got.Key(player)
		assert.Equal(t, wantKey, gotKey, "what %s was told", player)
		assert.Equal(t, want.View(player).Text(), got.View(player).Text())
	}
}

func TestLuaForeseesTheDrawThatTheGameThenMakes(t *testing.T) {
	rules, err := grimoire.NewLibrary(os.DirFS(testenv.Root(t, "examples"))).Load(runtime.Setup{Game: "pig"})
	require.NoError(t, err)
	for seed := range uint64(8) {
		game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(seed)})
		require.NoError(t, err)
		d := New(rules, &meddler{t: t})
		require.NoError(t, d.Resume(t.Context(), game))
		foreseen, err := d.Evaluate(t.Context(), 0, `roll("die")`)
		require.NoError(t, err)
		require.NoError(t, game.Apply("red", runtime.Move{Verb: "roll"}))
		saved, err := game.Record(runtime.Referee)
		require.NoError(t, err)
		assert.Equal(t, saved.Entries[1].Assignments[0].Values[0], foreseen[0])
	}
}
