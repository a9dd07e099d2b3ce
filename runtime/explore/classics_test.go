package explore_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

func TestPublishedCounts(t *testing.T) {
	for _, c := range []struct {
		game, options      string
		terminal, infosets int64
	}{
		{"kuhn-poker", "", 30, 12},
		{"leduc-poker", "", 5_520, 936},
		{"hex", "size=2", 24, 29},
		{"goofspiel", "cards=4 prizes=descending bids=hidden", 576, 162},
	} {
		report := walk(t, example(t, c.game, 2, c.options))
		assert.Equal(t, c.terminal, report.Terminal, c.game)
		assert.Equal(t, c.infosets, report.Infosets, c.game)
	}
}

func TestTicTacToe(t *testing.T) {
	report := walk(t, example(t, "tic-tac-toe", 2, ""))
	assert.EqualValues(t, 255_168, report.Terminal)
	assert.EqualValues(t, 294_778, report.Infosets)
	assert.InDelta(t, 737.0/1260, report.Seats[0].Win, 1e-9)
	assert.InDelta(t, 121.0/420, report.Seats[1].Win, 1e-9)
	assert.InDelta(t, 8.0/63, report.NoWinner, 1e-9)
	assert.InDelta(t, 737.0/1260-121.0/420, report.Seats[0].Payoff, 1e-9)
}

func TestOshiZumo(t *testing.T) {
	rules := example(t, "oshi-zumo", 2, "coins=5 horizon=5")
	assert.EqualValues(t, 63_410, walk(t, rules).Terminal)

	// Breadth first, so that each position is met with the most rounds left.
	reached := map[[3]int]bool{}
	for queue := []*runtime.Game{start(t, rules)}; len(queue) > 0; queue = queue[1:] {
		view := queue[0].View(runtime.Onlooker)
		at := [3]int{view.Value("red.coins").Number, view.Value("green.coins").Number, view.Value("marker").Number}
		if !reached[at] {
			reached[at] = true
			for _, half := range following(t, queue[0]) {
				queue = append(queue, following(t, half)...)
			}
		}
	}
	assert.Len(t, reached, 146)
}

// stacked gives a chance source's outcomes in order.
type stacked []string

func (s stacked) Draw(draw runtime.Draw) (string, error) { return s[draw.Index], nil }

func start(t *testing.T, rules *runtime.Rules, outcomes ...string) *runtime.Game {
	game, err := rules.Start(runtime.Config{Chance: stacked(outcomes)})
	require.NoError(t, err)
	return game
}

func play(t *testing.T, game *runtime.Game, player, text string) {
	move, err := runtime.ParseMove(text)
	require.NoError(t, err)
	require.NoError(t, game.Apply(player, move))
}

func legalMoves(t *testing.T, game *runtime.Game, player string) (moves []string) {
	question, err := game.Question(player)
	require.NoError(t, err)
	for move := range question.Moves() {
		moves = append(moves, move.String())
	}
	return moves
}

// following lists the games after each move of the first player who is asked.
func following(t *testing.T, game *runtime.Game) (games []*runtime.Game) {
	if game.Result() != nil {
		return nil
	}
	player := game.Asked()[0]
	for _, move := range legalMoves(t, game, player) {
		games = append(games, game.Clone())
		play(t, games[len(games)-1], player, move)
	}
	return games
}

func TestKuhnPokerCostsTheFirstPlayerAnEighteenth(t *testing.T) {
	// Kuhn's equilibrium: how often to bet with each card, after these moves.
	equilibrium := map[string][3]float64{"": {0, 0, 0}, "pb": {0, 1.0 / 3, 1}, "p": {1.0 / 3, 0, 1}, "b": {0, 1.0 / 3, 1}}
	type hand struct {
		game  *runtime.Game
		cards [2]int
		reach float64
	}
	// value is the most that a seat can get from hands that it cannot tell apart.
	var value func(seat int, moves string, hands []hand) float64
	value = func(seat int, moves string, hands []hand) (total float64) {
		if hands[0].game.Result() != nil {
			for _, h := range hands {
				total += h.reach * h.game.Result().Payoffs[seat]
			}
			return total
		}
		mover := len(moves) % 2
		var after [2]float64
		for i, verb := range []string{"pass", "bet"} {
			next := slices.Clone(hands)
			for j, h := range next {
				next[j].game = h.game.Clone()
				play(t, next[j].game, h.game.Asked()[0], verb)
				if mover != seat {
					next[j].reach *= math.Abs(float64(1-i) - equilibrium[moves][h.cards[mover]])
				}
			}
			after[i] = value(seat, moves+verb[:1], next)
		}
		if mover == seat {
			return max(after[0], after[1])
		}
		return after[0] + after[1]
	}
	rules := example(t, "kuhn-poker", 2, "")
	for seat, want := range []float64{-1.0 / 18, 1.0 / 18} {
		best := 0.0
		for own := range 3 {
			var hands []hand
			for _, other := range []int{(own + 1) % 3, (own + 2) % 3} {
				var cards [2]int
				cards[seat], cards[1-seat] = own, other
				hands = append(hands, hand{start(t, rules, fmt.Sprint(cards[0]+1), fmt.Sprint(cards[1]+1)), cards, 1.0 / 6})
			}
			best += value(seat, "", hands)
		}
		assert.InDelta(t, want, best, 1e-12)
	}
}

func TestKuhnPokerForEachNumberOfPlayers(t *testing.T) {
	for players, deals := range map[int]int64{2: 3 * 2, 3: 4 * 3 * 2, 4: 5 * 4 * 3 * 2} {
		// Any seat may open, and the others then call or fold. Or else all pass.
		endings := int64(players<<(players-1)) + 1
		report := walk(t, example(t, "kuhn-poker", players, ""))
		assert.Equal(t, deals*endings, report.Terminal)
		// A tree of two-way questions has one fewer of them than endings.
		assert.Equal(t, int64(players+1)*(endings-1), report.Infosets)
		chips := 0.0
		for _, seat := range report.Seats {
			chips += seat.Payoff
		}
		assert.InDelta(t, 0, chips, 1e-12)
	}
}

// goofspiel is the game in plain Go, to count what has no published figure.
type goofspiel struct {
	players, cards int
	random, open   bool

	terminal, firstWins int64
	infosets            map[string]bool
}

// round goes on from the prizes shown, and from the bids made in seat order.
func (g *goofspiel) round(prizes, bids []int) {
	round, seat := len(bids)/g.players, len(bids)%g.players
	switch {
	case round == g.cards:
		g.end(prizes, bids)
	case len(prizes) == round:
		for prize := 1; prize <= g.cards; prize++ {
			if g.random && !slices.Contains(prizes, prize) || !g.random && prize == g.cards-round {
				g.round(append(prizes, prize), bids)
			}
		}
	default:
		var own []int
		var known strings.Builder
		for earlier := range slices.Chunk(bids[:round*g.players], g.players) {
			own = append(own, earlier[seat])
			fmt.Fprint(&known, soleHighest(earlier), ",")
			if g.open {
				fmt.Fprint(&known, earlier)
			}
		}
		if round < g.cards-1 {
			g.infosets[fmt.Sprint(seat, prizes, own, known.String())] = true
		}
		for card := 1; card <= g.cards; card++ {
			if !slices.Contains(own, card) {
				g.round(prizes, append(bids, card))
			}
		}
	}
}

func (g *goofspiel) end(prizes, bids []int) {
	points := make([]int, g.players)
	for round, prize := range prizes {
		if winner := soleHighest(bids[round*g.players:][:g.players]); winner >= 0 {
			points[winner] += prize
		}
	}
	g.terminal++
	if points[0] == slices.Max(points) && points[0] > slices.Min(points) {
		g.firstWins++
	}
}

func soleHighest(bids []int) int {
	first := slices.Index(bids, slices.Max(bids))
	if slices.Contains(bids[first+1:], bids[first]) {
		return -1
	}
	return first
}

func TestGoofspielAgreesWithPlainGo(t *testing.T) {
	for _, size := range [][2]int{{2, 1}, {2, 3}, {3, 3}, {4, 3}} {
		for _, prizes := range []string{"random", "descending"} {
			for _, bids := range []string{"open", "hidden"} {
				if size[0] == 4 && prizes == "random" {
					continue
				}
				plain := goofspiel{players: size[0], cards: size[1], random: prizes == "random", open: bids == "open", infosets: map[string]bool{}}
				plain.round(nil, nil)
				options := fmt.Sprintf("cards=%d prizes=%s bids=%s", plain.cards, prizes, bids)
				report := walk(t, example(t, "goofspiel", plain.players, options))
				assert.Equal(t, plain.terminal, report.Terminal, "%d players, %s", plain.players, options)
				assert.EqualValues(t, len(plain.infosets), report.Infosets, "%d players, %s", plain.players, options)
				assert.InDelta(t, float64(plain.firstWins)/float64(plain.terminal), report.Seats[0].Win, 1e-9)
			}
		}
	}
}
