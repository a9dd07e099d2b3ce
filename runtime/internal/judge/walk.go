package judge

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// walk tries every guess, depth first, and skips the positions that it has seen.
type walk struct {
	// forgetful makes it forget hidden faces after each move. It then covers more than
	// every deal, so it can only prove failure.
	forgetful bool
	// next is the last guess of the next attempt, or nil for the first.
	next *guess
	seen map[table.Digest]bool
	done bool
	// furthest is the attempt that got furthest.
	furthest *attempt
	// failure is the furthest attempt that broke off, which leaves its deals untried.
	failure *attempt
	// unsure is set once the table has left out an answer that may have been possible.
	unsure bool
}

// mostSeen bounds a walk's memory under a large budget.
const mostSeen = 1 << 21

// visit reports whether a position is new.
func (w *walk) visit(digest table.Digest) bool {
	if w.seen[digest] {
		return false
	}
	if w.seen == nil || len(w.seen) == mostSeen {
		w.seen = map[table.Digest]bool{}
	}
	w.seen[digest] = true
	return true
}

// reach is the furthest entry at which an attempt failed.
func (w *walk) reach() int {
	if w.furthest == nil {
		return -1
	}
	return w.furthest.reach()
}

// mayProve reports that no deal has been left untried so far.
func (w *walk) mayProve() bool { return w.failure == nil && !w.unsure }

// isProof reports that no reading and no deal gets past reach.
func (w *walk) isProof() bool { return w.done && w.mayProve() }

func (s *search) step(w *walk) { w.note(s.try(w.next, w, nil)) }

func (w *walk) note(a *attempt) {
	if w.furthest == nil || a.isBetterThan(w.furthest) {
		w.furthest = a
	}
	if a.err != nil && (w.failure == nil || a.reach() > w.failure.reach()) {
		w.failure = a
	}
	w.unsure = w.unsure || a.table.Unsure
	w.next = nil
	for g := a.last; g != nil && w.next == nil; g = g.before {
		w.next = a.following(g)
	}
	w.done = w.next == nil
	w.unsure = w.unsure || w.done && a.hasUntriedOrder()
}

// following is a guess with the next of its options that needs trying, or nil.
func (j *judge) following(g *guess) *guess {
	for at := g.at + 1; at < len(g.options); at++ {
		if j.needsTrying(g, g.options[at]) {
			next := *g
			next.at = at
			return &next
		}
	}
	return nil
}

// needsTrying reports whether an answer might lead anywhere that the guess's own does
// not. For a proof it must be asked only when all that follows that one has been tried.
func (j *judge) needsTrying(g *guess, answer int) bool {
	switch {
	case g.topic.about == aboutUnasked:
		return answer == 0 || j.mayBeUnasked(int(g.topic.entry))
	case g.topic.about == table.AboutListing:
		return answer == table.AsTheyLie || j.listingMatters(listedAt{int(g.topic.entry), true})
	case g.symmetric != 0 && answer != table.None && g.answer() != table.None:
		return j.orderMatters(g.symmetric, int(g.topic.entry))
	}
	return true
}
