package judge

import (
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
)

// What the search pays for its work, in moves. A question and a step cost one each.
const (
	attemptCost      = 4
	guessCost        = 1
	failureCost      = 1000
	effortPerMove    = 16  // of the table's work on what is possible
	proposalsPerMove = 24  // changes that the climb weighs
	workPerMove      = 500 // instructions of a script
)

// search looks for a deal and a reading that make a record legal. Three methods take
// turns: a walk through them all, a climb that mends the guess behind each fault, and
// a walk that forgets hidden faces. docs/search.md has an example.
type search struct {
	*judge
	// avoid, if set, is an outcome that does not count.
	avoid *outcome
	// fixed, if set, holds the only readings to be taken, and how often each is.
	fixed map[reading]int

	best       *attempt
	all, rough walk
	climb      climb
}

func (j *judge) newSearch() *search {
	return &search{judge: j, rough: walk{forgetful: true}, climb: climb{rng: rand.New(rand.NewPCG(1, 2))}}
}

func (s *search) isValid() bool { return s.best.fault == nil }

// bound is the entry that no deal gets past, as far as has been proved. Where nothing
// has, it is a valid attempt's reach.
func (s *search) bound() int {
	bound := s.hopeless
	for _, w := range []*walk{&s.all, &s.rough} {
		if w.isProof() {
			bound = min(bound, w.reach())
		}
	}
	return bound
}

// isSettled reports that the record is valid, or that no deal gets further than the best.
func (s *search) isSettled() bool {
	return s.isValid() || s.best.err == nil && s.best.reach() >= s.bound()
}

func (s *search) mayGoOn() bool {
	return s.spent <= s.options.Budget && s.fatal == nil && !s.isSettled() && (!s.all.done || s.all.unsure)
}

// run gives the methods ever longer turns, until the search is over or the budget is spent.
func (s *search) run() {
	for moves := 1000 + 4*len(s.rec.Entries); s.mayGoOn(); moves = min(2*moves, s.options.Budget/16+1) {
		before := s.spent
		// With nothing unknown but the readings, a walk comes to its end quickly.
		if s.best.guessed == 0 {
			s.spend(4*moves, func() bool { return s.best.guessed == 0 && s.walkOn(&s.all) })
		}
		s.spend(s.share(&s.all, moves), func() bool { return s.walkOn(&s.all) })
		s.spend(moves, s.climbStep)
		s.spend(s.share(&s.rough, moves), func() bool {
			return s.canForget && s.rough.mayProve() && s.rough.reach() <= len(s.rec.Entries) && s.walkOn(&s.rough)
		})
		if s.spent == before {
			return
		}
	}
}

// share is a walk's turn beside the climb's. It is long while the walk is stuck just
// where the best attempt is, since it may then be on its way to a proof.
func (s *search) share(w *walk, moves int) int {
	if w.furthest == nil || w.reach() == s.best.reach() {
		return moves / 2
	}
	return moves / 16
}

func (s *search) spend(moves int, step func() bool) {
	for stop := s.spent + moves; s.spent <= stop && s.mayGoOn(); {
		if !step() {
			return
		}
	}
}

func (s *search) walkOn(w *walk) bool {
	if w.done {
		return false
	}
	s.step(w)
	return true
}

// try plays on from the checkpoint before a guess, which may be nil.
func (s *search) try(last *guess, w *walk, preferred *likes) *attempt {
	a := s.newAttempt(nil)
	a.search, a.walk, a.likes, a.fixed = s, w, preferred, s.fixed
	a.table.Forgetful = w != nil && w.forgetful
	if last != nil {
		a.checkpoint = last.from
		a.plan = planTo(last, last.from)
	}
	s.spent += attemptCost
	a.play(&s.quiet)
	if a.err != nil {
		s.spent += failureCost
	}
	if !a.table.Forgetful && (s.best == nil || a.isBetterThan(s.best)) {
		s.best = a
	}
	return a
}

// reach is the entry at which an attempt failed. A valid one is beyond them all.
func (a *attempt) reach() int {
	switch {
	case a.moot:
		return -1
	case a.fault == nil:
		return len(a.rec.Entries) + 1
	}
	return a.fault.entry
}

// isBetterThan prefers, of two faults at one entry, the one that explains more.
func (a *attempt) isBetterThan(other *attempt) bool {
	if a.reach() != other.reach() || a.fault == nil || other.fault == nil {
		return a.reach() > other.reach()
	}
	return a.err == nil && (other.err != nil ||
		other.fault.Rule == ruleid.GameOver && a.fault.Rule != ruleid.GameOver && len(a.readings) <= len(other.readings))
}
