package runtime_test

import (
	"encoding/json"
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
)

var sampledLibrary = grimoire.NewLibrary(os.DirFS("../examples"), os.DirFS("testdata/learning"))

func generator(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func longRun() bool { return !testing.Short() && os.Getenv("GRIMOIRE_LONG") != "" }

// everyTable runs a test on each game at each player count, but for the middling ones of a large
// party. A long run adds those and the variants, and gives each table more moves to spend.
func everyTable(t *testing.T, test func(t *testing.T, rules *runtime.Rules, moves int)) {
	moves := 50
	if longRun() {
		moves = 3000
	} else if os.Getenv("CI") != "" && !testing.Short() {
		moves = 120
	}
	setups := map[string]runtime.Setup{
		"goofspiel/hidden": {Game: "goofspiel", PlayerCount: 3, Options: map[string]string{"cards": "5", "bids": "hidden"}},
	}
	for _, game := range sampledLibrary.Games() {
		about := loadSampled(t, runtime.Setup{Game: game}).Describe()
		for players := about.MinPlayers; players <= about.MaxPlayers; players++ {
			if longRun() || players <= 4 || players == about.MinPlayers || players == about.MaxPlayers {
				setups[fmt.Sprint(game, "/", players)] = runtime.Setup{Game: game, PlayerCount: players}
			}
		}
		variants, err := sampledLibrary.Variants(game)
		require.NoError(t, err)
		for _, variant := range variants {
			if longRun() {
				setups[game+"/"+variant.ID] = runtime.Setup{Game: game, Variants: []string{variant.ID}}
			}
		}
	}
	for name, setup := range testenv.SomeOf(setups) {
		t.Run(name, func(t *testing.T) { test(t, loadSampled(t, setup), moves) })
	}
}

func loadSampled(t *testing.T, setup runtime.Setup) *runtime.Rules {
	rules, err := sampledLibrary.Load(setup)
	require.NoError(t, err)
	return rules
}

func sampleOf(t *testing.T, game *runtime.Game, player string, recall float64, seed uint64) runtime.Sample {
	sample, err := game.Sample(player, recall, generator(seed))
	require.NoError(t, err)
	return sample
}

func questionFor(t *testing.T, game *runtime.Game, player string) *runtime.Question {
	question, err := game.Question(player)
	require.NoError(t, err)
	return question
}

func randomMove(t *testing.T, game *runtime.Game, rng *rand.Rand) (string, runtime.Move) {
	asked := game.Asked()
	player := asked[rng.IntN(len(asked))]
	for questionFor(t, game, player).Count() == 0 { // as in a negotiation
		player = asked[rng.IntN(len(asked))]
	}
	return player, questionFor(t, game, player).Random(rng)
}

// randomPositions visits so many questions of random games.
func randomPositions(t *testing.T, rules *runtime.Rules, count int, visit func(game *runtime.Game, player string, n uint64)) {
	rng := generator(1)
	var game *runtime.Game
	for n := range uint64(count) {
		for game == nil || game.Result() != nil {
			var err error
			game, err = rules.Start(runtime.Config{Seed: runtime.SeedOf(rng.Uint64())})
			require.NoError(t, err)
		}
		player, move := randomMove(t, game, rng)
		visit(game, player, n)
		require.NoError(t, game.Apply(player, move))
	}
}

func playOn(t *testing.T, game *runtime.Game, seed uint64, moves int) {
	policies := slices.Repeat([]runtime.Policy{runtime.Random(generator(seed))}, len(game.Rules().Players()))
	require.NoError(t, game.Play(t.Context(), runtime.Lineup{Policies: policies, MaxMoves: game.Moves() + moves}))
}

func requireSameJSON(t *testing.T, want, got any, context ...any) {
	t.Helper()
	wanted, err := json.Marshal(want)
	require.NoError(t, err)
	gotten, err := json.Marshal(got)
	require.NoError(t, err)
	if string(wanted) != string(gotten) {
		require.JSONEq(t, string(wanted), string(gotten), context...)
	}
}

func TestASampleKeepsTheSeatsViewAndQuestion(t *testing.T) {
	everyTable(t, func(t *testing.T, rules *runtime.Rules, moves int) {
		randomPositions(t, rules, moves, func(game *runtime.Game, player string, n uint64) {
			sample := sampleOf(t, game, player, 1, n)
			require.True(t, sample.Plausible, "position %d", n)
			view := game.View(player)
			for i, seat := range view.Players {
				view.Players[i].Asked, view.Players[i].Ready = seat.Asked || seat.Ready, false
			}
			requireSameJSON(t, view, sample.Game.View(player), "position %d", n)
			requireSameJSON(t, questionFor(t, game, player), questionFor(t, sample.Game, player), "position %d", n)
		})
	})
}

func TestASamplePlaysToItsEnd(t *testing.T) {
	everyTable(t, func(t *testing.T, rules *runtime.Rules, moves int) {
		randomPositions(t, rules, moves, func(game *runtime.Game, player string, n uint64) {
			if n%15 == 0 {
				sample := sampleOf(t, game, player, 0.5, n).Game
				playOn(t, sample, n, 100_000)
				require.NotNil(t, sample.Result(), "position %d", n)
			}
		})
	})
}

// twinDealer deals to one game at random, and the same to its twin but for one draw.
type twinDealer struct {
	rng     *rand.Rand
	dealt   []string
	forTwin bool
	next    int // counts the twin's draws in this move
	changed int
}

func (d *twinDealer) Draw(draw runtime.Draw) (string, error) {
	id := draw.Outcomes[d.rng.IntN(len(draw.Outcomes))].ID
	if !d.forTwin {
		d.dealt = append(d.dealt, id)
		return id, nil
	}
	index := d.next
	d.next++
	if index != d.changed && index < len(d.dealt) &&
		slices.ContainsFunc(draw.Outcomes, func(o runtime.Outcome) bool { return o.ID == d.dealt[index] }) {
		return d.dealt[index], nil
	}
	return id, nil
}

// twins are two games that have told one player the same, and differ where they can.
type twins struct {
	t          *testing.T
	player     string
	dealer     twinDealer
	game, twin *runtime.Game
}

// advance makes the next game with one call of next, and a twin with further calls.
// These may stray in what the player does not see. If none fits, the games become one again.
func (w *twins) advance(next func(from *runtime.Game, stray bool) (*runtime.Game, error)) {
	d := &w.dealer
	d.dealt, d.forTwin = nil, false
	game, err := next(w.game, false)
	require.NoError(w.t, err)
	key, err := game.Key(w.player)
	require.NoError(w.t, err)
	before := w.twin
	w.game, w.twin, d.forTwin = game, game, true
	for tries := 2; tries >= 0; tries-- {
		d.next, d.changed = 0, -1
		if tries > 0 {
			d.changed = d.rng.IntN(len(d.dealt) + 1)
		}
		if twin, err := next(before, tries == 2); err == nil {
			if twinKey, _ := twin.Key(w.player); twinKey == key {
				w.twin = twin
				return
			}
		}
	}
}

func (w *twins) move() {
	rng := w.dealer.rng
	mover, move := randomMove(w.t, w.game, rng)
	w.advance(func(from *runtime.Game, stray bool) (*runtime.Game, error) {
		played := move
		if stray && mover != w.player && (rng.IntN(2) == 0 || from.Check(mover, move) != nil) {
			played = questionFor(w.t, from, mover).Random(rng)
		}
		game := from.Clone()
		return game, game.Apply(mover, played)
	})
}

func TestGamesThatASeatCannotTellApartGiveTheSameSample(t *testing.T) {
	everyTable(t, func(t *testing.T, rules *runtime.Rules, moves int) {
		w, differing := twins{t: t, dealer: twinDealer{rng: generator(2)}}, 0
		for n := range uint64(moves) {
			for w.game == nil || w.game.Result() != nil {
				w.player = rules.Players()[w.dealer.rng.IntN(len(rules.Players()))]
				w.advance(func(*runtime.Game, bool) (*runtime.Game, error) {
					return rules.Start(runtime.Config{Seed: runtime.SeedOf(w.dealer.rng.Uint64()), Chance: &w.dealer})
				})
			}
			if slices.Contains(w.game.Asked(), w.player) {
				if !assert.ObjectsAreEqual(w.game.View(runtime.Referee), w.twin.View(runtime.Referee)) {
					differing++
				}
				recall := float64(n%3) / 2
				a, b := sampleOf(t, w.game, w.player, recall, n).Game, sampleOf(t, w.twin, w.player, recall, n).Game
				for _, further := range []int{1, 10, 0} {
					for _, viewer := range append(rules.Players(), runtime.Referee) {
						requireSameJSON(t, a.View(viewer), b.View(viewer), "position %d, %s's sample as %s sees it", n, w.player, viewer)
					}
					if further > 0 {
						playOn(t, a, n, further)
						playOn(t, b, n, further)
					}
				}
			}
			w.move()
		}
		dealsNothing := strings.HasSuffix(t.Name(), "/full-hand")
		if slices.Contains([]string{"kuhn-poker", "leduc-poker", "hints", "shazamm", "turnier", "rumours"}, rules.Game()) && !dealsNothing {
			assert.Positive(t, differing, "the twins never differed")
		}
		t.Log("twins that differed:", differing)
	})
}
