package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// climb finds the early wrong guess that a depth-first walk would never return to. It
// asks which guesses a fault may rest on, jumps back to one, changes it, and keeps the
// later ones where it can. If that breaks something else it mends that in turn, for a
// while, before it falls back on where it was.
type climb struct {
	rng *rand.Rand
	// base is the attempt to fall back on, and current the one being mended.
	base, current *attempt
	likes         likes
	// depth counts the changes since base, and idle those since the record was last broken.
	depth, idle int
	record      int
	// changed holds the topics of the changes since base.
	changed []topic
	// best is the search's best attempt when the climb last looked.
	best *attempt
	// tried counts how often each change has been made since then.
	tried map[change]int
	// futile counts, for each fault, the changes that have left it as it was: by topic, and by sort of topic.
	futile map[futility]int
}

type futility struct {
	reach int
	topic topic
}

func sortOf(g *guess) topic { return topic{about: g.topic.about, entry: -1} }

// change is another answer on a topic, in a form that holds across attempts.
type change struct {
	topic  topic
	answer int64
}

// mostRepairs bounds the attempts to get past one fault by the guesses just before it.
const mostRepairs = 8

func (s *search) climbStep() bool {
	c := &s.climb
	switch {
	case c.best == nil || s.best.reach() > c.best.reach():
		if c.base != s.best {
			c.likes.reset(s.best)
		}
		c.best = s.best
		c.startFrom(s.best)
	case c.base.reach() > c.record:
		c.startFrom(c.base)
	case c.idle > 400:
		s.restart(s.best)
	}
	if !s.mayGoOn() {
		return false
	}
	old := c.current
	changed := c.pick(old)
	if changed == nil {
		if old == c.base {
			return false
		}
		c.fallBack()
		return true
	}
	a := s.probe(changed)
	c.idle++
	if a.reach() == old.reach() || a.written <= changed.written+1 && a.reach() < old.reach() {
		c.futile[futility{old.reach(), changed.topic}]++
		c.futile[futility{old.reach(), sortOf(changed)}]++
	}
	// A change that fails on the spot has taught nothing.
	if a.written <= changed.written+1 && a.reach() < old.reach() {
		c.tried[changed.asChange(changed.at)] += 3
		if c.depth > 0 && c.rng.IntN(4) == 0 {
			c.fallBack()
		}
		return true
	}
	c.likes.learn(a, changed.before)
	c.current = a
	c.depth++
	c.changed = append(c.changed, changed.topic)
	switch {
	case a.reach() > c.base.reach(), a.reach() == c.base.reach() && (a.promise() >= c.base.promise() || c.rng.IntN(6) == 0):
		c.base, c.depth, c.changed = a, 0, nil
	case a.reach() == c.base.reach(), c.rng.Float64()*(4+float64(c.idle)/50) < 1:
		c.fallBack()
	}
	return true
}

func (c *climb) startFrom(a *attempt) {
	c.base, c.current, c.record, c.depth, c.idle, c.tried = a, a, a.reach(), 0, 0, map[change]int{}
	c.changed, c.futile = nil, map[futility]int{}
}

// restart keeps some of the first guesses of an attempt, which may be nil, and makes the rest afresh.
func (s *search) restart(old *attempt) {
	c := &s.climb
	var kept *guess
	if old != nil {
		moves := c.rng.IntN(old.written + 1)
		for kept = old.last; kept != nil && kept.written >= moves; {
			kept = kept.before
		}
	}
	c.likes.answers, c.likes.claims = map[topic]int64{}, map[label]topic{}
	a := s.probe(kept)
	c.likes.reset(a)
	c.startFrom(a)
}

func (c *climb) fallBack() {
	c.likes.learn(c.base, nil)
	c.current, c.depth, c.changed = c.base, 0, nil
}

// promise ranks attempts that fail at one entry: by the lead in points of those
// who should have won, or else by the unknown pieces that are left to name.
func (a *attempt) promise() int {
	t, score := a.game.Table(), a.model.Score
	if a.fault.Rule != "result" || a.game.Result() == nil || a.rec.Result == nil || score == nil {
		return t.OpenPieces() - len(a.readings)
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

// pick chooses a change at random, by how likely it is to mend an attempt's fault.
func (c *climb) pick(a *attempt) (changed *guess) {
	var chosen *guess
	answer, total := 0, 0.0
	a.blame(func(g *guess, option int, weight float64) {
		if tries := float64(1 + c.tried[g.changeTo(option)]); tries > 1 {
			weight /= math.Pow(tries, 1.5)
		}
		weight /= (1 + 0.5*float64(c.futile[futility{a.reach(), g.topic}])) * (1 + 0.2*float64(c.futile[futility{a.reach(), sortOf(g)}]))
		// Undoing a change would only bring back the fault that it was made for.
		if slices.Contains(c.changed, g.topic) {
			weight *= 1
		}
		total += weight
		if c.rng.Float64()*total < weight {
			chosen, answer = g, option
		}
	}, c.rng)
	if chosen == nil {
		return nil
	}
	c.tried[chosen.changeTo(answer)]++
	return chosen.with(answer)
}

func (g *guess) asChange(at int) change {
	if hasPiecesForOptions(g.topic.about) {
		return change{g.topic, int64(g.pieces[at].label)}
	}
	return change{g.topic, int64(g.options[at])}
}

func (g *guess) changeTo(answer int) change {
	if hasPiecesForOptions(g.topic.about) {
		return g.asChange(slices.Index(g.options, answer))
	}
	return change{g.topic, int64(answer)}
}

// probe plays on from a changed guess, and at each fault tries the other options of
// the guesses since the last move. It returns the attempt that got furthest.
func (s *search) probe(changed *guess) (best *attempt) {
	c := &s.climb
	if changed != nil {
		c.likes.release(changed)
	}
	for next, repairs := changed, 0; best == nil || next != nil && repairs < mostRepairs && s.mayGoOn(); repairs++ {
		a := s.try(next, nil, &c.likes)
		if best == nil || a.reach() > best.reach() {
			best, repairs = a, 0
		}
		next = nil
		for g := a.last; g != nil && g != changed && g.written >= best.written-1 && next == nil; g = g.before {
			if best.mayMendAtOnce(g) {
				next = s.following(g)
			}
		}
	}
	return best
}

// mayMendAtOnce reports whether a recent guess is worth changing before any thought.
func (a *attempt) mayMendAtOnce(g *guess) bool {
	switch g.topic.about {
	case table.AboutFace, table.AboutTest, table.AboutCount, table.AboutRoll, table.AboutChoice, aboutOrder, aboutUnasked:
		return !a.lacksPiece() || g.written == a.written
	case table.AboutName:
		return g.written == a.written && g.topic.knownCopy
	}
	return false
}

// likes are the answers that the climb last gave, which it gives again where it can.
type likes struct {
	answers map[topic]int64
	// claims holds, for each piece that was chosen, the topic that chose it.
	claims map[label]topic
}

func (l *likes) reset(a *attempt) {
	l.answers, l.claims = map[topic]int64{}, map[label]topic{}
	l.learn(a, nil)
}

// learn takes in an attempt's guesses after one, which may be nil.
func (l *likes) learn(a *attempt, after *guess) {
	for g := a.last; g != after && g != nil; g = g.before {
		answer := g.asChange(g.at).answer
		l.answers[g.topic] = answer
		if hasPiecesForOptions(g.topic.about) {
			l.claims[label(answer)] = g.topic
		}
	}
}

// release frees the piece that a changed guess had chosen.
func (l *likes) release(changed *guess) { delete(l.answers, changed.topic) }

// claim is the topic that would like to choose a piece, if one would.
func (l *likes) claim(piece label) (topic, bool) {
	about, claimed := l.claims[piece]
	answer, liked := l.answers[about]
	return about, claimed && liked && answer == int64(piece)
}

// reorder puts the liked answer to a new guess first. Failing that, a piece goes
// first that had the same name before, and then one that no other guess would like.
func (l *likes) reorder(g *guess, a *attempt) {
	liked, isLiked := l.answers[g.topic]
	switch {
	case g.topic.about == table.AboutDraw && isLiked && liked != table.None:
		g.options = []int{int(liked)}
	case g.topic.about == table.AboutDraw:
	case hasPiecesForOptions(g.topic.about):
		isPlain := g.options[0] == table.None
		rank := func(option int) int {
			piece := a.labelOf(table.Piece(option))
			about, claimed := l.claim(piece)
			switch {
			case isLiked && liked == int64(piece):
				return 0
			case option == table.None && isPlain:
				return 1
			case option == table.None:
				return 5
			case claimed && about.about == table.AboutName && about.subject == g.topic.subject:
				return 2
			case claimed:
				return 4
			}
			return 3
		}
		if !isLiked || !slices.ContainsFunc(g.options, func(option int) bool { return rank(option) == 0 }) {
			rng := a.search.climb.rng
			rng.Shuffle(len(g.options), func(i, k int) { g.options[i], g.options[k] = g.options[k], g.options[i] })
		}
		slices.SortStableFunc(g.options, func(x, y int) int { return rank(x) - rank(y) })
	case isLiked && int64(g.options[0]) != liked:
		if at := slices.Index(g.options, int(liked)); at > 0 {
			g.options = slices.Concat(g.options[at:at+1], g.options[:at], g.options[at+1:])
		}
	}
}
