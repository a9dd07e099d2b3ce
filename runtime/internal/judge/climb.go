package judge

import (
	"math/rand/v2"
	"slices"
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
	guesses := slices.Clone(old.guesses[:at+1])
	changed := &guesses[at]
	changed.first, changed.tried = changed.chosen()+1+c.rng.IntN(changed.options-1), 0
	about, written := changed.topic, changed.written
	liked := map[topic]int{}
	for _, g := range old.guesses[at+1:] {
		if g.chosen() != 0 {
			liked[g.topic] = g.answer
		}
	}
	a := s.probe(guesses, liked)
	c.idle++
	switch {
	case a.reach() > old.reach(), a.reach() == old.reach() && (a.open >= old.open || c.rng.IntN(4) == 0):
		c.current = a
	case a.reach() == old.reach():
	case a.written <= written+1:
		c.futile[about]++
	case c.idle > patience:
		c.current, c.idle = a, 0
	}
	return true
}

// pick chooses a guess to change. Half of the time it favours the late ones.
func (c *climb) pick(a *attempt) (at int) {
	total, late := 0.0, c.rng.IntN(2) == 0
	for i, g := range a.guesses {
		failures := float64(1 + c.futile[g.topic])
		weight := 1 / (failures * failures)
		if late {
			weight /= float64(4 + a.written - g.written)
		}
		if total += weight; c.rng.Float64()*total < weight {
			at = i
		}
	}
	return at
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
		guesses = nextGuesses(a.guesses, fixed, best.written-1)
	}
	return best
}
