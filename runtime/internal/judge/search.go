package judge

import (
	"errors"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// What the search pays for its work, in moves. A question and a step cost one each.
const (
	attemptCost      = 4
	guessCost        = 1
	failureCost      = 1000
	effortPerMove    = 16  // of the table's work on what is possible
	proposalsPerMove = 24  // changes that the repair weighs
	workPerMove      = 500 // instructions of a script
)

// search looks for a deal and a reading that make a record legal. Three methods take
// turns: a depth-first search of them all, a repair of the guess behind each fault, and
// a depth-first search that forgets hidden faces.
type search struct {
	*judge
	// avoid, if set, is an outcome that does not count.
	avoid *outcome
	// fixed, if set, holds the only readings to be taken, and how often each is.
	fixedReadings map[reading]int

	best                  *attempt
	exhaustive, forgetful depthFirst
	repair                repair
}

func (j *judge) newSearch() *search {
	return &search{judge: j, forgetful: depthFirst{forgetful: true}, repair: repair{rng: rand.New(rand.NewPCG(1, 2))}}
}

func (s *search) isValid() bool { return s.best.fault == nil }

// provedLimit is the entry that no deal gets past, as far as has been proved. Where nothing
// has, it is a valid attempt's reach.
func (s *search) provedLimit() int {
	bound := s.firstImpossible
	for _, d := range []*depthFirst{&s.exhaustive, &s.forgetful} {
		if d.isProof() {
			bound = min(bound, d.reach())
		}
	}
	return bound
}

// isSettled reports that the record is valid, or that no deal gets further than the best.
func (s *search) isSettled() bool {
	return s.isValid() || s.best.err == nil && s.best.reach() >= s.provedLimit()
}

// unavoidableError is the attempt in which a script failed, if every deal has been tried
// and none gets past that point. Otherwise it is nil.
func (s *search) unavoidableError() *attempt {
	broken, triedAll := s.exhaustive.brokenOff, s.exhaustive.done && !s.exhaustive.unsure
	if s.fatal != nil || s.isSettled() || !triedAll || broken == nil ||
		broken.reach() < s.best.reach() || errors.Is(broken.err, engine.ErrTooHard) {
		return nil
	}
	return broken
}

func (s *search) mayGoOn() bool {
	return s.spent <= s.options.Budget && s.fatal == nil && !s.isSettled() && (!s.exhaustive.done || s.exhaustive.unsure)
}

// run gives the methods ever longer turns, until the search is over or the budget is spent.
func (s *search) run() {
	for moves := 1000 + 4*len(s.rec.Entries); s.mayGoOn(); moves = min(2*moves, s.options.Budget/16+1) {
		before := s.spent
		// With nothing unknown but the readings, a depth-first search comes to its end quickly.
		if s.best.guessed == 0 {
			s.spend(4*moves, func() bool { return s.best.guessed == 0 && s.stepIfAny(&s.exhaustive) })
		}
		s.spend(s.turnOf(&s.exhaustive, moves), func() bool { return s.stepIfAny(&s.exhaustive) })
		s.spend(moves, s.stepRepair)
		s.spend(s.turnOf(&s.forgetful, moves), func() bool {
			return s.canForget && s.forgetful.mayProve() && s.forgetful.reach() <= len(s.rec.Entries) && s.stepIfAny(&s.forgetful)
		})
		if s.spent == before {
			return
		}
	}
}

// turnOf is a depth-first search's turn beside the repair's. It is long while it is stuck just
// where the best attempt is, since it may then be on its way to a proof.
func (s *search) turnOf(d *depthFirst, moves int) int {
	if d.furthest == nil || d.reach() == s.best.reach() {
		return moves / 2
	}
	return moves / 16
}

// spend gives one method a turn, of about so many moves.
func (s *search) spend(moves int, step func() bool) {
	for stop := s.spent + moves; s.spent <= stop && s.mayGoOn(); {
		if !step() {
			return
		}
	}
}

func (s *search) stepIfAny(d *depthFirst) bool {
	if d.done {
		return false
	}
	s.stepDepthFirst(d)
	return true
}

// try plays on from the checkpoint before a guess, which may be nil.
func (s *search) try(last *guess, d *depthFirst, preferred *preferences) *attempt {
	a := s.newAttempt(nil)
	a.search, a.depthFirst, a.preferences, a.fixedReadings = s, d, preferred, s.fixedReadings
	a.table.Forgetful = d != nil && d.forgetful
	if last != nil {
		a.checkpoint = last.from
		a.plan = planTo(last, last.from)
	}
	s.spent += attemptCost
	a.play(&s.searchOptions)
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
	case a.redundant:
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
