package runtime_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// odometer gives every run of outcomes in turn.
type odometer struct {
	picks, sizes []int
	at           int
}

func (o *odometer) Draw(draw runtime.Draw) (string, error) {
	if o.at == len(o.picks) {
		o.picks, o.sizes = append(o.picks, 0), append(o.sizes, len(draw.Outcomes))
	}
	o.at++
	return draw.Outcomes[o.picks[o.at-1]].ID, nil
}

// each calls play once for every way that chance may go in it.
func (o *odometer) each(play func()) {
	for *o = (odometer{}); ; o.picks[len(o.picks)-1]++ {
		o.at = 0
		play()
		for n := len(o.picks); n > 0 && o.picks[n-1] == o.sizes[n-1]-1; n-- {
			o.picks, o.sizes = o.picks[:n-1], o.sizes[:n-1]
		}
		if len(o.picks) == 0 {
			return
		}
	}
}

// worlds holds every game that has told one seat the same, over all outcomes and secret choices.
type worlds struct {
	t      *testing.T
	seat   string
	chance odometer
	games  []*runtime.Game
}

// keepOneStory keeps those of some games that have told the seat the same as one of them.
func (w *worlds) keepOneStory(games []*runtime.Game, one int) {
	keyOf := func(game *runtime.Game) string {
		key, err := game.Key(w.seat)
		require.NoError(w.t, err)
		return key
	}
	story := keyOf(games[one])
	w.games = slices.DeleteFunc(games, func(game *runtime.Game) bool { return keyOf(game) != story })
}

// after gives the games that follow from a move, with any card for one that is laid in secret.
func (w *worlds) after(player string, move runtime.Move) (next []*runtime.Game) {
	moves := []runtime.Move{move}
	if move.Verb == "lay" {
		moves = nil
		for _, card := range []string{"a", "b", "c", "d"} {
			laid, err := runtime.ParseMove("lay " + card)
			require.NoError(w.t, err)
			moves = append(moves, laid)
		}
	}
	for _, game := range w.games {
		for _, move := range moves {
			w.chance.each(func() {
				if clone := game.Clone(); clone.Apply(player, move) == nil {
					next = append(next, clone)
				}
			})
		}
	}
	return next
}

func layoutOf(game *runtime.Game) string {
	return fmt.Sprint(kindsIn(game, "red.hand"), kindsIn(game, "green.hand"), kindsIn(game, "row"))
}

// requireTrueClues holds a seat's clues against the referee's view.
func requireTrueClues(t *testing.T, game *runtime.Game, seat string) (count int) {
	view, kindsAt := game.View(seat), map[string][]string{}
	for _, zone := range game.View(runtime.Referee).Zones {
		for _, piece := range zone.Pieces {
			kindsAt[piece.Place] = append(kindsAt[piece.Place], piece.Kind)
		}
	}
	clues := view.Clues
	for _, zone := range view.Zones {
		clues = append(clues, zone.Clues...)
		for _, piece := range zone.Pieces {
			clues = append(clues, piece.Clues...)
			require.True(t, piece.Kind == "" || slices.Contains(kindsAt[piece.Place], piece.Kind), piece)
		}
	}
	for _, clue := range clues {
		least, most := 0, 0
		for _, place := range clue.Places {
			if kindsAt[place] == nil { // still shuffled, so it may be anything
				most++
			}
			for _, kind := range kindsAt[place] {
				if slices.Contains(clue.Kinds, kind) {
					least, most = least+1, most+1
				}
			}
		}
		require.True(t, clue.Least <= most && least <= clue.Most, clue)
	}
	return len(clues)
}

// All the games that have told a seat the same give it the same view, cursor, question, record and
// sample, whatever the other seat has learnt. Its clues hold in each, and its samples reach each.
func TestEveryWorldThatASeatCannotRuleOutLooksTheSame(t *testing.T) {
	rules, err := learningLibrary.Load(runtime.Setup{Game: "rumours", Options: map[string]string{"mixing": "yes"}})
	require.NoError(t, err)
	stories, clues, secretLessons := testenv.Repeats(uint64(16)), 0, 0
	if longRun() {
		stories = 600
	}
	for story := range stories {
		rng, w := generator(story), worlds{t: t, seat: rules.Players()[story%2]}
		var next []*runtime.Game
		w.chance.each(func() {
			game, err := rules.Start(runtime.Config{Seed: runtime.SeedOf(1), Chance: &w.chance})
			require.NoError(t, err)
			next = append(next, game)
		})
		for moves := 0; ; moves++ {
			w.keepOneStory(next, rng.IntN(len(next)))
			first, rival := w.games[0], rules.Players()[1-story%2]
			told, isAsked, lessons := allToldTo(t, first, w.seat), first.Asked()[0] == w.seat, map[int]bool{}
			for _, game := range w.games {
				require.Equal(t, told, allToldTo(t, game, w.seat), "story %d", story)
				clues += requireTrueClues(t, game, w.seat)
				lessons[len(lessonsOf(game, rival))] = true
				if isAsked {
					want, got := sampleOf(t, first, w.seat, 1, story), sampleOf(t, game, w.seat, 1, story)
					require.True(t, got.Plausible, "story %d", story)
					for _, viewer := range []string{w.seat, rival, runtime.Referee} {
						requireSameJSON(t, want.Game.View(viewer), got.Game.View(viewer), "story %d", story)
						requireTrueClues(t, got.Game, viewer)
					}
				}
			}
			secretLessons += len(lessons) - 1
			if isAsked && moves >= 8 {
				break
			}
			next = w.after(randomMove(t, first, rng))
		}
		unsampled := map[string]bool{}
		for _, game := range w.games {
			unsampled[layoutOf(game)] = true
		}
		for n := uint64(0); n < 2000 && len(unsampled) > 0; n++ {
			delete(unsampled, layoutOf(sampleOf(t, w.games[0], w.seat, 1, n).Game))
		}
		require.Empty(t, slices.Collect(maps.Keys(unsampled)), "story %d", story)
	}
	testenv.NeedsFullSize(t)
	assert.Greater(t, clues, 10*int(stories))
	assert.Greater(t, secretLessons, int(stories), "the other seat should often have learnt in only some of the worlds")
}
