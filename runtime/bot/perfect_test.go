package bot_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime"
)

// perfect plays tic-tac-toe by minimax on a board of its own, and picks at random among the best moves.
type perfect struct{ rng *rand.Rand }

var cells = strings.Fields("a1 b1 c1 a2 b2 c2 a3 b3 c3")

// grid holds 1 for the player to move, and -1 for the other.
type grid [9]int

func (g grid) after(cell int) grid {
	g[cell] = 1
	for i := range g {
		g[i] = -g[i]
	}
	return g
}

var solved = map[grid]int{}

// value is 1 if the player to move can force a win, and -1 if the other can.
func (g grid) value() int {
	if value, known := solved[g]; known {
		return value
	}
	for _, line := range [][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if g[line[0]]+g[line[1]]+g[line[2]] == -3 {
			return -1
		}
	}
	best, full := -1, true
	for cell := range g {
		if g[cell] == 0 {
			best, full = max(best, -g.after(cell).value()), false
		}
	}
	if full {
		best = 0
	}
	solved[g] = best
	return best
}

func (p perfect) Choose(_ context.Context, seat *runtime.Seat) (runtime.Move, error) {
	var g grid
	for i, cell := range seat.View().Zone("board").Cells {
		for _, mark := range cell.Pieces {
			g[i] = -1
			if mark.Owner == seat.Player() {
				g[i] = 1
			}
		}
	}
	var best []string
	for cell := range g {
		if g[cell] == 0 && -g.after(cell).value() == g.value() {
			best = append(best, cells[cell])
		}
	}
	return runtime.ParseMove("mark at=" + best[p.rng.IntN(len(best))])
}

func TestSearchHoldsPerfectPlayToADraw(t *testing.T) {
	rules := load(t, "tic-tac-toe")
	won, lost := match(t, rules, "mcts:5000", "perfect", testenv.Repeats(2))
	assert.Zero(t, won+lost)

	won, lost = match(t, rules, "random", "perfect", 20)
	assert.Zero(t, won)
	assert.Greater(t, lost, 10, "the perfect player must punish mistakes")
}
