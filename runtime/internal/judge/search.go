package judge

import (
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// What the search pays for its work, in moves.
const (
	attemptCost   = 4
	guessCost     = 1
	effortPerMove = 8
	failureCost   = 1000
)

// search looks for a deal that makes a record legal under some readings. Three
// methods take turns: a walk through every deal, a climb that changes one guess
// at a time, and a walk that forgets hidden faces, which can only prove failure.
type search struct {
	*judge
	readings []reading
	// The moves from rereadFrom to rereadTo may have one more second reading.
	rereadFrom, rereadTo int
	// avoid, if set, is an outcome that does not count.
	avoid *outcome

	best  *attempt
	all   walk
	rough walk
	climb climb
	// rereading looks for a reading that gets past best, and onward goes on with it.
	rereading, onward *search
}

// walk tries guesses depth first, and skips the positions that it has seen.
type walk struct {
	forgetful bool
	next      []guess
	seen      map[table.Digest]bool
	reach     int // the furthest entry at which an attempt failed
	done      bool
	// failure is the furthest attempt that broke off, which leaves its deals untried.
	failure *attempt
}

// mostSeen bounds a walk's memory under a large budget.
const mostSeen = 1 << 21

func (w *walk) remember(digest table.Digest) {
	if w.seen == nil || len(w.seen) == mostSeen {
		w.seen = map[table.Digest]bool{}
	}
	w.seen[digest] = true
}

func (j *judge) newSearch(readings []reading) *search {
	return &search{judge: j, readings: readings, rereadTo: -1, rough: walk{forgetful: true},
		climb: climb{rng: rand.New(rand.NewPCG(1, 2)), futile: map[topic]int{}}}
}

func (s *search) isValid() bool { return s.best != nil && s.best.fault == nil }

// isSettled reports that the record is valid, or that no deal gets further than the best.
func (s *search) isSettled() bool {
	proves := func(w *walk) bool { return w.done && w.failure == nil && w.reach <= s.bar() }
	return s.best != nil && (s.isValid() || (s.best.err == nil || s.best.reach() < s.bar()) && (s.bar() >= s.hopeless || proves(&s.all) || proves(&s.rough)))
}

// bar is the entry that a deal must get past to be news.
func (s *search) bar() int { return max(s.best.reach(), s.rereadTo) }

// isOver reports that more work would change nothing.
func (s *search) isOver() bool { return s.all.done || s.isSettled() }

// advance spends about that many moves on finding a deal, and on proving that there is none.
func (s *search) advance(moves, proof int) {
	spend := func(share int, step func() bool) {
		for stop := s.spent + share; !s.isOver() && s.spent <= stop && (s.best == nil || s.mayGoOn()); {
			if !step() {
				return
			}
		}
	}
	spend(moves/5, func() bool { return s.step(&s.all) })
	spend(moves*4/5, s.climbStep)
	spend(proof, func() bool {
		return proof > 0 && s.canForget && !s.rough.done && s.rough.failure == nil && s.rough.reach <= s.bar() && s.step(&s.rough)
	})
}

func (j *judge) mayGoOn() bool { return j.spent <= j.options.Budget && j.ctx.Err() == nil }

func (s *search) step(w *walk) bool {
	w.note(s.try(w.next, w, nil))
	return true
}

func (w *walk) note(a *attempt) {
	if !a.moot {
		w.reach = max(w.reach, a.reach())
	}
	if a.err != nil && (w.failure == nil || a.reach() > w.failure.reach()) {
		w.failure = a
	}
	w.next = nextGuesses(a.guesses, 0, 0)
	w.done = w.next == nil
}

// try plays from the checkpoint before the last of some guesses.
func (s *search) try(guesses []guess, w *walk, liked map[topic]int) *attempt {
	a := s.newAttempt(s.readings, guesses)
	a.search, a.walk, a.liked = s, w, liked
	if len(guesses) > 0 {
		a.checkpoint = guesses[len(guesses)-1].from
	}
	s.spent += attemptCost + len(guesses)/64
	if a.play(&s.quiet); a.err != nil {
		s.spent += failureCost
	}
	if w == nil || !w.forgetful {
		s.offer(a)
	}
	return a
}

func (s *search) offer(a *attempt) {
	if s.best == nil || a.isBetterThan(s.best) {
		s.best = a
	}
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
	return a.err == nil && (other.err != nil || other.fault.Rule == "game-over" && a.fault.Rule != "game-over")
}

// run pursues a search in ever longer turns, until it is over or the budget is spent.
func (s *search) run() (best *attempt, settled bool) {
	for moves := 1000 + 4*len(s.rec.Entries); ; moves = min(2*moves, s.options.Budget/8+1) {
		before := s.spent
		if best, settled = s.pursue(moves, moves/8); settled || s.spent == before || !s.mayGoOn() {
			return best, settled
		}
	}
}
