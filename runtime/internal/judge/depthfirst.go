package judge

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// depthFirst tries every answer to every guess, the last guess first, and skips the positions
// that it has seen. It is the only method that can prove a record invalid.
type depthFirst struct {
	// forgetful makes it forget hidden faces after each move. It then covers more than
	// every deal, so it can only prove failure.
	forgetful bool
	// next is the last guess of the next attempt, or nil for the first.
	next *guess
	seen map[table.Digest]bool
	done bool
	// furthest is the attempt that got furthest.
	furthest *attempt
	// brokenOff is the furthest attempt that broke off, which leaves its deals untried.
	brokenOff *attempt
	// unsure is set once the table has left out an answer that may have been possible.
	unsure bool
}

// mostSeen bounds the memory that seen takes under a large budget.
const mostSeen = 1 << 21

// visit reports whether a position is new.
func (d *depthFirst) visit(digest table.Digest) bool {
	if d.seen[digest] {
		return false
	}
	if d.seen == nil || len(d.seen) == mostSeen {
		d.seen = map[table.Digest]bool{}
	}
	d.seen[digest] = true
	return true
}

// reach is the furthest entry at which an attempt failed.
func (d *depthFirst) reach() int {
	if d.furthest == nil {
		return -1
	}
	return d.furthest.reach()
}

// mayProve reports that no deal has been left untried so far.
func (d *depthFirst) mayProve() bool { return d.brokenOff == nil && !d.unsure }

// isProof reports that no reading and no deal gets past reach.
func (d *depthFirst) isProof() bool { return d.done && d.mayProve() }

func (s *search) stepDepthFirst(d *depthFirst) { d.note(s.try(d.next, d, nil)) }

// note takes in an attempt, and finds the last of its guesses that has an answer left to try.
func (d *depthFirst) note(a *attempt) {
	if d.furthest == nil || a.isBetterThan(d.furthest) {
		d.furthest = a
	}
	if a.err != nil && (d.brokenOff == nil || a.reach() > d.brokenOff.reach()) {
		d.brokenOff = a
	}
	d.unsure = d.unsure || a.table.Unsure
	d.next = nil
	for g := a.last; g != nil && d.next == nil; g = g.before {
		d.next = a.following(g)
	}
	d.done = d.next == nil
	d.unsure = d.unsure || d.done && a.hasUntriedOrder()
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
	case g.key.about == aboutUnasked:
		return answer == 0 || j.mayBeUnasked(int(g.key.entry))
	case g.key.about == table.AboutListing:
		return answer == table.AsTheyLie || j.listingMatters(listedAt{int(g.key.entry), true})
	case g.symmetric != 0 && answer != table.None && g.answer() != table.None:
		return j.orderMatters(g.symmetric, int(g.key.entry))
	}
	return true
}
