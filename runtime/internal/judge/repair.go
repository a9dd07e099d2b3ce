package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// repair finds the early wrong guess that a depth-first search would never return to. It
// asks which guesses a fault may rest on, jumps back to one, changes it, and keeps the
// later ones where it can. If that breaks something else it mends that in turn, for a
// while, before it falls back on where it was.
type repair struct {
	rng *rand.Rand
	// base is the attempt to fall back on, and current the one being mended.
	base, current *attempt
	preferences   preferences
	// furthest is the furthest that it has come since it last started, and idle counts the changes since.
	furthest, idle int
	// tried counts how often each change has been made since then too.
	tried map[change]int
	// futile counts the changes that have left a fault as it was: by key, and by sort of key.
	futile map[futileChange]int
	// modelledAt is idle when a deck model was last made, and advised counts the changes that its advice may still take.
	modelledAt, advised int
	// best is the search's best attempt when the repair last looked.
	best *attempt
}

// futileChange is a fault, by its entry, and a guess that was changed to no effect on it.
type futileChange struct {
	reach int
	key   guessKey
}

// subjectKey is one key for all the guesses with the same subject, such as all tests.
func subjectKey(g *guess) guessKey { return guessKey{about: g.key.about, entry: -1} }

// change is another answer on a key, in a form that holds across attempts.
type change struct {
	key    guessKey
	answer int64
}

const (
	// mostRetries bounds the attempts to get past one fault by the guesses just before it.
	mostRetries = 8
	// It is doubled for each further answer to a sealed question, up to so often.
	mostDoublings = 3
	// patience is how many idle changes pass before the repair starts afresh, from at
	// most mostUndone moves before the best attempt's fault.
	patience   = 130
	mostUndone = 800
	// usualChain is how many changes follow one that broke an earlier line, on average. It
	// grows by one for every idlePerLink idle ones.
	usualChain  = 4
	idlePerLink = 50
	// One in worseOdds attempts that fail at the same line is taken up though it promises less.
	worseOdds = 6
	// A deck model is made after every idlePerModel idle changes, and so many more may mend what it overlooked.
	idlePerModel    = 8
	changesPerModel = 6
)

// stepRepair makes one change. It reports false if there is none to make.
func (s *search) stepRepair() bool {
	r := &s.repair
	switch {
	case r.best == nil || s.best.reach() > r.best.reach():
		r.best = s.best
		r.startFrom(s.best)
	case r.base.reach() > r.furthest:
		r.startFrom(r.base)
	case r.idle > patience:
		s.restart()
		return true
	}
	old := r.current
	if old == r.base && r.idle >= r.modelledAt+idlePerModel {
		r.modelledAt = r.idle
		if a := s.tryDeckModel(old); a != nil {
			r.advised = changesPerModel
			r.moveOn(a, nil)
			return true
		}
	}
	changed := r.pickChange(old)
	switch {
	case changed != nil:
		r.idle++
		r.learnFrom(changed, s.playChange(changed))
	case old != r.base:
		r.fallBack()
	case old != s.best:
		r.startFrom(s.best)
	default:
		return false
	}
	return true
}

// learnFrom learns from the attempt that a change has led to, and decides where to go on from.
func (r *repair) learnFrom(changed *guess, a *attempt) {
	old := r.current
	failedAtOnce := a.written <= changed.written+1 && a.reach() < old.reach()
	if failedAtOnce || a.reach() == old.reach() {
		r.futile[futileChange{old.reach(), changed.key}]++
		r.futile[futileChange{old.reach(), subjectKey(changed)}]++
	}
	if failedAtOnce {
		r.tried[changed.asChange(changed.at)] += 3
		if old != r.base && r.rng.IntN(usualChain) == 0 {
			r.fallBack()
		} else {
			r.preferences.learn(old, changed.before)
		}
		return
	}
	r.moveOn(a, changed.before)
}

// moveOn takes up an attempt that differs from the current one after a guess, which may be nil.
func (r *repair) moveOn(a *attempt, after *guess) {
	r.preferences.learn(a, after)
	r.current = a
	r.advised--
	if r.preferences.advice != nil {
		r.preferences.advice.from = max(r.preferences.advice.from, a.next)
	}
	switch {
	case a.reach() > r.base.reach(), a.reach() == r.base.reach() && (a.prospects() >= r.base.prospects() || r.rng.IntN(worseOdds) == 0):
		r.base, r.preferences.advice = a, nil
	case a.reach() < r.base.reach() && r.preferences.advice != nil && r.advised > 0:
	case a.reach() == r.base.reach(), r.rng.IntN(usualChain+r.idle/idlePerLink) == 0:
		r.fallBack()
	}
}

func (r *repair) startFrom(a *attempt) {
	if a != r.base {
		r.preferences.reset(a)
	}
	r.base, r.current, r.furthest, r.idle, r.modelledAt = a, a, a.reach(), 0, 0
	r.tried, r.futile = map[change]int{}, map[futileChange]int{}
}

// restart keeps the first guesses of the best attempt, and makes the rest afresh.
func (s *search) restart() {
	r, kept := &s.repair, s.best.last
	moves := s.best.written - r.rng.IntN(min(s.best.written, mostUndone>>r.rng.IntN(4))+1)
	for kept != nil && kept.written >= moves {
		kept = kept.before
	}
	r.preferences.forget()
	r.startFrom(s.playChange(kept))
}

func (r *repair) fallBack() {
	r.preferences.learn(r.base, nil)
	r.current, r.preferences.advice = r.base, nil
}

// prospects ranks attempts that fail at one entry: by the lead in points of those
// who should have won, or else by the unknown pieces that are left to name.
func (a *attempt) prospects() int {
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

// pickChange chooses a change at random, by how likely it is to mend an attempt's fault.
func (r *repair) pickChange(a *attempt) (changed *guess) {
	var chosen *guess
	answer, proposals, total := 0, 0, 0.0
	a.proposeChanges(func(g *guess, option int, weight float64) {
		tries := float64(1 + r.tried[g.changeTo(option)])
		ofGuess, ofSubject := float64(r.futile[futileChange{a.reach(), g.key}]), float64(r.futile[futileChange{a.reach(), subjectKey(g)}])
		weight /= tries * math.Sqrt(tries) * (1 + ofGuess/2) * (1 + ofSubject/5)
		total += weight
		proposals++
		if r.rng.Float64()*total < weight {
			chosen, answer = g, option
		}
	}, r.rng)
	a.spent += proposals / proposalsPerMove
	if chosen == nil {
		return nil
	}
	r.tried[chosen.changeTo(answer)]++
	return chosen.with(answer)
}

func (g *guess) asChange(at int) change {
	if hasPiecesForOptions(g.key.about) {
		return change{g.key, int64(g.pieces[at].label)}
	}
	return change{g.key, int64(g.options[at])}
}

func (g *guess) changeTo(answer int) change {
	if hasPiecesForOptions(g.key.about) {
		return g.asChange(slices.Index(g.options, answer))
	}
	return change{g.key, int64(answer)}
}

// playChange plays on from a changed guess, or for nil from the start, and at each fault tries the other options of
// the guesses since the last move. It returns the attempt that got furthest.
func (s *search) playChange(changed *guess) (best *attempt) {
	r := &s.repair
	if changed != nil {
		r.preferences.release(changed)
	}
	for next, retries := changed, 0; best == nil || next != nil && retries < mostRetries<<min(best.suspectMoves()-1, mostDoublings) && s.mayGoOn(); retries++ {
		a := s.try(next, nil, &r.preferences)
		if best == nil || a.reach() > best.reach() {
			best, retries = a, 0
		} else if a.reach() == best.reach() && a.endsTooLate() && len(a.table.Wants) > len(best.table.Wants) {
			// It has met more of what a win takes, and so shows what is still lacking.
			best = a
		}
		next = nil
		for g := a.last; g != nil && g != changed && g.written >= best.written-best.suspectMoves() && next == nil; g = g.before {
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

// suspectMoves is how many of the last moves a fault may follow from. That two of a team spoilt
// a mission is told after all the sealed answers, and may need several of them changed.
func (a *attempt) suspectMoves() int {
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
	if a.failsTold() && g.written == a.written && g.key.about == table.AboutChoice {
		return false // it belongs to the move after the entry
	}
	switch g.key.about {
	case table.AboutFace, table.AboutTest, table.AboutCount, table.AboutRoll, table.AboutChoice, aboutOrder, aboutUnasked:
		return !a.lacksPiece() || g.written == a.written
	case table.AboutName:
		return g.written == a.written && (g.key.knownCopy || g.inHand)
	}
	return false
}
