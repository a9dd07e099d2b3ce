package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// climb changes one guess of an attempt at a time, keeps the later ones where it
// can, and moves on to the new attempt if that gets as far. It finds the early
// wrong guess that a depth-first walk would never return to.
type climb struct {
	rng     *rand.Rand
	current *attempt
	// record is the furthest that it has come, and idle counts the steps since.
	record, idle int
	// futile counts how often changing a guess failed on the spot.
	futile map[topic]int
}

const (
	// patience is how many idle steps pass before a step back is taken.
	patience = 40
	// mostRepairs bounds the attempts to get past one fault by the guesses just before it.
	mostRepairs = 12
)

func (s *search) climbStep() bool {
	c := &s.climb
	if c.current == nil || s.best.reach() > c.record {
		c.current, c.record, c.idle = s.best, s.best.reach(), 0
	}
	old := c.current
	if len(old.guesses) == 0 {
		return false
	}
	at := c.pick(old)
	about, written := old.guesses[at].topic, old.guesses[at].written
	liked := map[topic]int{}
	for _, g := range old.guesses[at+1:] {
		if g.chosen() != 0 {
			liked[g.topic] = g.answer
		}
	}
	a := s.probe(changed(old.guesses, at, c.rng), liked)
	c.idle++
	switch {
	case a.reach() > old.reach(), a.reach() == old.reach() && (a.promise() >= old.promise() || c.rng.IntN(6) == 0):
		c.current = a
	case a.reach() == old.reach():
	case a.written <= written+1:
		c.futile[about]++
	case c.idle > patience:
		c.current, c.idle = a, 0
	}
	return true
}

// promise ranks attempts that fail at one entry: by the lead in points of those
// who should have won, or else by the unknown pieces that are left to name.
func (a *attempt) promise() int {
	t, score := a.game.Table(), a.model.Score
	if a.fault.Rule != "result" || a.game.Result() == nil || a.rec.Result == nil || score == nil {
		return t.OpenPieces()
	}
	least, rival := math.MaxInt32, math.MinInt32
	for seat := range t.Players {
		if a.claimedWinners().Has(seat) {
			least = min(least, t.Number(score, seat))
		} else {
			rival = max(rival, t.Number(score, seat))
		}
	}
	return least - rival
}

// pick chooses a guess to change. Mostly it favours the suspects, or the late ones.
func (c *climb) pick(a *attempt) (at int) {
	total, late, blame := 0.0, c.rng.IntN(2) == 0, c.rng.IntN(4) > 0
	isSuspect := a.suspects()
	for i, g := range a.guesses {
		failures := float64(1 + c.futile[g.topic])
		weight := 1 / (failures * failures)
		if late {
			weight /= float64(4 + a.written - g.written)
		}
		if blame && !isSuspect(&g) {
			weight /= 50
		}
		if total += weight; c.rng.Float64()*total < weight {
			at = i
		}
	}
	return at
}

// suspects tells the guesses that a fault is likely to rest on: those that used up
// a kind that it names, those about the pieces of its players, and those since the
// last move.
func (a *attempt) suspects() func(*guess) bool {
	t, kinds := a.game.Table(), a.kindsNamed(a.reach())
	var players table.Seats
	if a.next < len(a.seats) {
		players = table.Only(a.seats[a.next])
	} else if a.rec.Result != nil {
		players = a.claimedWinners()
	}
	return func(g *guess) bool {
		p := g.topic.piece
		if p == table.None || int(p) >= t.PieceCount() || g.written == a.written {
			return true
		}
		owner := t.Spot(t.PlaceOf(p)).Owner
		return owner != table.NoSeat && players.Has(owner) || slices.Contains(kinds, t.Peek(p)) ||
			g.isKind && slices.Contains(kinds, table.Kind(g.answer))
	}
}

// probe plays on from some guesses, and at each fault tries the other options of
// the last two moves. It returns the attempt that got furthest.
func (s *search) probe(guesses []guess, liked map[topic]int) (best *attempt) {
	fixed := len(guesses)
	for repairs := 0; guesses != nil && repairs < mostRepairs && !s.isValid() && (best == nil || s.mayGoOn()); repairs++ {
		a := s.try(guesses, nil, liked)
		if best == nil || a.reach() > best.reach() {
			best, repairs = a, 0
		}
		if guesses = nextGuesses(a.guesses, fixed, best.written-1); repairs == mostRepairs/2 {
			guesses = firstRepair(best, fixed, s.climb.rng)
		}
	}
	return best
}

// firstRepair changes one of the first guesses after the last move. When a game
// ends too soon, those decided it, and the many of its scoring did not.
func firstRepair(a *attempt, from int, rng *rand.Rand) []guess {
	at := slices.IndexFunc(a.guesses[from:], func(g guess) bool { return g.written == a.written })
	if at < 0 {
		return nil
	}
	for at += from; at+1 < len(a.guesses) && rng.IntN(3) > 0; {
		at++
	}
	return changed(a.guesses, at, rng)
}

// changed cuts guesses off after one, and gives that another option.
func changed(guesses []guess, at int, rng *rand.Rand) []guess {
	guesses = slices.Clone(guesses[:at+1])
	g := &guesses[at]
	g.first, g.tried = g.chosen()+1+rng.IntN(g.options-1), 0
	return guesses
}
