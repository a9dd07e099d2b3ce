package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

const (
	// mostEntries bounds the memory, at 8 bytes each, and so the time of a fit.
	mostEntries = 7_000_000
	// fading is what a game's weight is multiplied by after each round, since weaker bots played it.
	fading = 0.8
	// foresight is how much of a position's target comes from beyond the next one that was kept.
	foresight = 0.7
	// pointsShare is what the lead in points counts for beside the win, if the two are so closely linked.
	pointsShare, closeLink = 0.6, 0.6
	// passes is how often a fit sets its targets, which rest on the weights themselves.
	passes = 2
)

// memory holds the latest games.
type memory struct {
	games   []*game
	entries int
	doubts  learnt.Row // of the latest fit
}

func (g *game) entries() (n int) {
	for _, p := range g.positions {
		n += len(p.lead)
	}
	return n
}

func (m *memory) add(games ...*game) {
	for _, g := range games {
		m.games, m.entries = append(m.games, g), m.entries+g.entries()+1
	}
	oldest := 0
	for ; m.entries > mostEntries && oldest < len(m.games)-1; oldest++ {
		m.entries -= m.games[oldest].entries() + 1
	}
	m.games = slices.Delete(m.games, 0, oldest)
}

func (m *memory) age() {
	for _, g := range m.games {
		g.weight *= fading
	}
}

// fit moves a score towards the games. It reports false if they all ended alike.
func (m *memory) fit(score *learnt.Score) bool {
	var varies bool
	if score.Aim, varies = m.aim(score.Terms); !varies {
		return false
	}
	m.fitProgress(score)
	regression := newRegression(score, m.games)
	for range passes {
		regression.targets = m.targets(score.Aim, regression.standings())
		regression.solve()
	}
	regression.store(score)
	m.doubts = regression.doubts(score)
	return true
}

// mostClockGames is plenty for so easy a fit.
const mostClockGames = 300

// fitProgress learns from the latest games how far one has come. Older ones keep the progress
// that was worked out for them last, and need its terms no more.
func (m *memory) fitProgress(score *learnt.Score) {
	latest := max(0, len(m.games)-mostClockGames)
	fitClock(score, m.games[latest:])
	for i, g := range m.games {
		for j := range g.positions {
			if p := &g.positions[j]; p.clock != nil {
				if p.progress = score.Progress(p.clock); i < latest {
					p.clock = nil
				}
			}
		}
	}
}

// aim finds out whether the lead in points says who wins, and how large a usual one is.
func (m *memory) aim(terms *learnt.Terms) (aim learnt.Aim, varies bool) {
	var payoffs, leads, weights []float64
	for _, g := range m.games {
		payoffs, leads, weights = append(payoffs, g.ending.Payoffs[g.seat]), append(leads, g.ending.Leads[g.seat]), append(weights, g.weight)
	}
	paysAlike := slices.Min(payoffs) == slices.Max(payoffs)
	if slices.Min(leads) == slices.Max(leads) {
		return aim, !paysAlike
	}
	usual, deviation := stat.PopMeanStdDev(leads, weights)
	if terms.Partners {
		aim.Usual = usual
	}
	aim.PerPoint = 1 / (2 * deviation)
	switch link := stat.Correlation(payoffs, leads, weights); {
	case paysAlike || terms.PaysPoints():
		aim.Points = 1
	default:
		aim.Points, aim.PerPoint = pointsShare*min(1, math.Abs(link)/closeLink), math.Copysign(aim.PerPoint, link)
	}
	return aim, true
}

// targets gives what each position should be worth, by temporal differences: a mix of
// what the score thinks of the later ones, and of how the game ended. The end alone would
// blame each position for all the luck that came after it.
func (m *memory) targets(aim learnt.Aim, standings []float64) []float64 {
	targets, end := make([]float64, len(standings)), len(standings)
	for _, g := range slices.Backward(m.games) {
		ahead := aim.Worth(g.ending, g.seat)
		for range g.positions {
			end--
			targets[end], ahead = ahead, foresight*ahead+(1-foresight)*standings[end]
		}
	}
	return targets
}
