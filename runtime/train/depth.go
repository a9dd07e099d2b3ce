package train

import (
	"fmt"
	"math"
	"math/rand/v2"
)

// depthTrial finds out how far the bots should look with the score. One move is best
// where players build side by side, since random replies only add noise. Several are best
// where a move can be answered. So now and then a seat tries the depth that is not in use.
type depthTrial struct {
	depths  [2]int // the one in use comes first
	results [2]mean
}

type mean struct{ count, sum, squares float64 }

func (m mean) value() float64 { return m.sum / m.count }

func (m mean) variance() float64 { return (m.squares/m.count - m.value()*m.value()) / m.count }

func newDepthTrial(seats int) depthTrial { return depthTrial{depths: [2]int{1, 2 * seats}} }

// quickBot names the bot that plays at a depth. Many quick games teach more than a few good ones.
func quickBot(depth int) string {
	if depth == 1 {
		return "mcts:40:depth=1:samples=1"
	}
	return fmt.Sprint("mcts:16:depth=", depth)
}

// fewestTrials is how many games each depth needs before the two are compared.
const fewestTrials = 12

// lead is how far the other depth is ahead, in standard errors.
func (d *depthTrial) lead() float64 {
	used, other := d.results[0], d.results[1]
	if min(used.count, other.count) < fewestTrials {
		return 0
	}
	return (other.value() - used.value()) / math.Sqrt(used.variance()+other.variance()+1e-9)
}

// pick returns which of the depths a seat is to try.
func (d *depthTrial) pick(rng *rand.Rand) int {
	chance := 0.3
	if d.lead() < -2 {
		chance = 0.05
	}
	if rng.Float64() < chance {
		return 1
	}
	return 0
}

func (d *depthTrial) add(tried int, worth float64) {
	m := &d.results[tried]
	*m = mean{m.count + 1, m.sum + worth, m.squares + worth*worth}
}

// conclude ends a round. Its results fade, since the score improves.
func (d *depthTrial) conclude() {
	if d.lead() > 1.5 {
		*d = depthTrial{depths: [2]int{d.depths[1], d.depths[0]}}
	}
	for i, m := range d.results {
		d.results[i] = mean{m.count * 0.9, m.sum * 0.9, m.squares * 0.9}
	}
}
