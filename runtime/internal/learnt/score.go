package learnt

import (
	"math"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Score says how well each player stands, from -1 for lost to 1 for won. It never changes.
type Score struct {
	*Terms
	// Weights holds each term's weight at the start of a game and at its end. Money that
	// is worth much in the first round may be worth nothing in the last.
	Weights [][2]float32
	// Clock holds the weights that say how far a game has come.
	Clock []float32
	Aim   Aim
	// Depth is how many moves a search should look ahead with it, or 0 for the usual number.
	Depth int
}

// NewScore makes a score under which all stand alike.
func NewScore(t *Terms) *Score {
	return &Score{Terms: t, Weights: make([][2]float32, t.Count), Clock: make([]float32, t.Clocks)}
}

// Progress is how far the game has come, from 0 to 1.
func (s *Score) Progress(clock Row) float64 {
	var sum float32
	for _, e := range clock {
		sum += s.Clock[e.Term] * e.Value
	}
	return max(0, min(1, float64(sum)))
}

// Standings fills in how well each seat stands.
func (s *Score) Standings(standings []float64, p *Position) {
	progress := s.Progress(p.Clock)
	for seat, row := range p.Seats {
		var early, late float32
		for _, e := range row {
			weights := &s.Weights[e.Term]
			early, late = early+weights[0]*e.Value, late+weights[1]*e.Value
		}
		standings[seat] = (1-progress)*float64(early) + progress*float64(late)
	}
	s.Lead(standings)
	for seat, lead := range standings {
		standings[seat] = math.Tanh(lead)
	}
}

// Lead turns each seat's number into its lead over the mean of the others, or for
// partners into the mean of all.
func (t *Terms) Lead(numbers []float64) {
	total, seats := 0.0, float64(len(numbers))
	for _, number := range numbers {
		total += number
	}
	for seat, own := range numbers {
		if t.Partners {
			numbers[seat] = total / seats
		} else {
			numbers[seat] = own - (total-own)/(seats-1)
		}
	}
}

// Favour adds to the early worth of holding each of the first few pieces of a kind.
func (s *Score) Favour(kind, copies int, bonus float32) {
	first := (s.holdingsAt+int(s.ofKind[kind][ownID].Term))*termsAQuantity + firstKnot
	for i, held := range knots[1:] {
		s.Weights[first+i][0] += bonus * min(held, float32(copies))
	}
}

// Aim says what the end of a game is worth. A win is one bit, so where points decide the
// game the lead in them counts too: it tells a near miss from a rout.
type Aim struct {
	// Points is the share of the worth that comes from the lead.
	Points float64 `json:"points"`
	// A lead counts as the hyperbolic tangent of (lead - Usual) * PerPoint, which is negative if low points win.
	Usual    float64 `json:"usual"`
	PerPoint float64 `json:"perPoint"`
}

// Ending is how a game ended for each seat.
type Ending struct{ Payoffs, Leads []float64 }

// EndingAt reads a game that is over, or is cut off at a prompt.
func (t *Terms) EndingAt(p *engine.Prompt) Ending { return t.ending(p.Game(), p.Table()) }

// EndingOf is the same for a game that is not running.
func (t *Terms) EndingOf(game *engine.Game) Ending { return t.ending(game, game.Table().Reader()) }

func (t *Terms) ending(game *engine.Game, position table.Reader) Ending {
	m := game.Rules().Model()
	e := Ending{make([]float64, m.Layout.Players), make([]float64, m.Layout.Players)}
	if game.Result() != nil {
		copy(e.Payoffs, game.Result().Payoffs)
	}
	for seat := range e.Leads {
		switch {
		case t.PaysPoints() && game.Result() != nil:
			e.Leads[seat] = e.Payoffs[seat]
		case m.Score != nil:
			e.Leads[seat] = float64(position.Seen(m.Score, seat, table.Referee).N())
		default:
			for _, line := range position.Sheet() {
				e.Leads[seat] += float64(line.Points[seat])
			}
		}
	}
	t.Lead(e.Leads)
	return e
}

// PaysPoints reports whether the payoffs are the points themselves.
func (t *Terms) PaysPoints() bool { return t.Space.Model.Spec.Payoffs == spec.Score }

// Worth is what an ending is worth to a seat, from -1 to 1.
func (a Aim) Worth(e Ending, seat int) float64 {
	return (1-a.Points)*max(-1, min(1, e.Payoffs[seat])) + a.Points*math.Tanh((e.Leads[seat]-a.Usual)*a.PerPoint)
}
