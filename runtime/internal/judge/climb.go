package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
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
	// record is the furthest that it has come since it last started, and idle counts the changes since.
	record, idle int
	// tried counts how often each change has been made since then too.
	tried map[change]int
	// futile counts the changes that have left a fault as it was: by topic, and by sort of topic.
	futile map[futility]int
	// sketchedAt is idle at the last sketch, and advised counts the changes that its advice may still take.
	sketchedAt, advised int
	// best is the search's best attempt when the climb last looked.
	best *attempt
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

const (
	// mostRepairs bounds the attempts to get past one fault by the guesses just before it.
	mostRepairs = 8
	// It is doubled for each further answer to a sealed question, up to so often.
	mostDoublings = 3
	// patience is how many idle changes pass before the climb starts afresh, from at
	// most mostUndone moves before the best attempt's fault.
	patience   = 130
	mostUndone = 800
	// usualChain is how many changes follow one that broke an earlier line, on average. It
	// grows by one for every idlePerLink idle ones.
	usualChain  = 4
	idlePerLink = 50
	// One in worseOdds attempts that fail at the same line is taken up though it promises less.
	worseOdds = 6
	// A sketch is made after every idlePerSketch idle changes, and so many more may mend what it overlooked.
	idlePerSketch    = 8
	changesPerSketch = 6
)

// climbStep makes one change. It reports false if there is none to make.
func (s *search) climbStep() bool {
	c := &s.climb
	switch {
	case c.best == nil || s.best.reach() > c.best.reach():
		c.best = s.best
		c.startFrom(s.best)
	case c.base.reach() > c.record:
		c.startFrom(c.base)
	case c.idle > patience:
		s.restart()
		return true
	}
	old := c.current
	if old == c.base && c.idle >= c.sketchedAt+idlePerSketch {
		c.sketchedAt = c.idle
		if a := s.resketch(old); a != nil {
			c.advised = changesPerSketch
			c.moveOn(a, nil)
			return true
		}
	}
	changed := c.pick(old)
	switch {
	case changed != nil:
		c.idle++
		c.weigh(changed, s.probe(changed))
	case old != c.base:
		c.fallBack()
	case old != s.best:
		c.startFrom(s.best)
	default:
		return false
	}
	return true
}

// weigh learns from the attempt that a change has led to, and decides where to go on from.
func (c *climb) weigh(changed *guess, a *attempt) {
	old := c.current
	failedAtOnce := a.written <= changed.written+1 && a.reach() < old.reach()
	if failedAtOnce || a.reach() == old.reach() {
		c.futile[futility{old.reach(), changed.topic}]++
		c.futile[futility{old.reach(), sortOf(changed)}]++
	}
	if failedAtOnce {
		c.tried[changed.asChange(changed.at)] += 3
		if old != c.base && c.rng.IntN(usualChain) == 0 {
			c.fallBack()
		} else {
			c.likes.learn(old, changed.before)
		}
		return
	}
	c.moveOn(a, changed.before)
}

// moveOn takes up an attempt that differs from the current one after a guess, which may be nil.
func (c *climb) moveOn(a *attempt, after *guess) {
	c.likes.learn(a, after)
	c.current = a
	c.advised--
	if c.likes.advice != nil {
		c.likes.advice.from = max(c.likes.advice.from, a.next)
	}
	switch {
	case a.reach() > c.base.reach(), a.reach() == c.base.reach() && (a.promise() >= c.base.promise() || c.rng.IntN(worseOdds) == 0):
		c.base, c.likes.advice = a, nil
	case a.reach() < c.base.reach() && c.likes.advice != nil && c.advised > 0:
	case a.reach() == c.base.reach(), c.rng.IntN(usualChain+c.idle/idlePerLink) == 0:
		c.fallBack()
	}
}

func (c *climb) startFrom(a *attempt) {
	if a != c.base {
		c.likes.reset(a)
	}
	c.base, c.current, c.record, c.idle, c.sketchedAt = a, a, a.reach(), 0, 0
	c.tried, c.futile = map[change]int{}, map[futility]int{}
}

// restart keeps the first guesses of the best attempt, and makes the rest afresh.
func (s *search) restart() {
	c, kept := &s.climb, s.best.last
	moves := s.best.written - c.rng.IntN(min(s.best.written, mostUndone>>c.rng.IntN(4))+1)
	for kept != nil && kept.written >= moves {
		kept = kept.before
	}
	c.likes.forget()
	c.startFrom(s.probe(kept))
}

func (c *climb) fallBack() {
	c.likes.learn(c.base, nil)
	c.current, c.likes.advice = c.base, nil
}

// promise ranks attempts that fail at one entry: by the lead in points of those
// who should have won, or else by the unknown pieces that are left to name.
func (a *attempt) promise() int {
	t, score := a.game.Table(), a.model.Score
	if a.fault.Rule != ruleid.Result || a.game.Result() == nil || a.rec.Result == nil || score == nil {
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
	answer, proposals, total := 0, 0, 0.0
	a.blame(func(g *guess, option int, weight float64) {
		tries := float64(1 + c.tried[g.changeTo(option)])
		ofTopic, ofSort := float64(c.futile[futility{a.reach(), g.topic}]), float64(c.futile[futility{a.reach(), sortOf(g)}])
		weight /= tries * math.Sqrt(tries) * (1 + ofTopic/2) * (1 + ofSort/5)
		total += weight
		proposals++
		if c.rng.Float64()*total < weight {
			chosen, answer = g, option
		}
	}, c.rng)
	a.spent += proposals / proposalsPerMove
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

// probe plays on from a changed guess, or for nil from the start, and at each fault tries the other options of
// the guesses since the last move. It returns the attempt that got furthest.
func (s *search) probe(changed *guess) (best *attempt) {
	c := &s.climb
	if changed != nil {
		c.likes.release(changed)
	}
	for next, repairs := changed, 0; best == nil || next != nil && repairs < mostRepairs<<min(best.movesTold()-1, mostDoublings) && s.mayGoOn(); repairs++ {
		a := s.try(next, nil, &c.likes)
		if best == nil || a.reach() > best.reach() {
			best, repairs = a, 0
		} else if a.reach() == best.reach() && a.endsTooLate() && len(a.table.Wants) > len(best.table.Wants) {
			// It has met more of what a win takes, and so shows what is still lacking.
			best = a
		}
		next = nil
		for g := a.last; g != nil && g != changed && g.written >= best.written-best.movesTold() && next == nil; g = g.before {
			if best.mayMendAtOnce(g) {
				next = s.following(g)
			}
		}
	}
	return best
}

// endsTooLate reports that the record gives a result, and the game goes on.
func (a *attempt) endsTooLate() bool {
	return a.fault != nil && a.err == nil && a.next == len(a.rec.Entries) && a.rec.Result != nil && a.game != nil && a.game.Result() == nil
}

// failsTold reports that the fault is a told entry which has not come true.
func (a *attempt) failsTold() bool {
	return a.fault != nil && a.fault.entry < a.next && a.rec.Entries[a.fault.entry].Kind == record.Told
}

// movesTold is how many of the last moves a fault may follow from. That two of a team spoilt
// a mission is told after all the sealed answers, and may need several of them changed.
func (a *attempt) movesTold() int {
	if a.failsTold() {
		return max(1, a.sealed)
	}
	return 1
}

// mayMendAtOnce reports whether a recent guess is worth changing before any thought.
func (a *attempt) mayMendAtOnce(g *guess) bool {
	if g.isForetold() {
		return false
	}
	if a.failsTold() && g.written == a.written && g.topic.about == table.AboutChoice {
		return false // it belongs to the move after the entry
	}
	switch g.topic.about {
	case table.AboutFace, table.AboutTest, table.AboutCount, table.AboutRoll, table.AboutChoice, aboutOrder, aboutUnasked:
		return !a.lacksPiece() || g.written == a.written
	case table.AboutName:
		return g.written == a.written && (g.topic.knownCopy || g.inHand)
	}
	return false
}
