package check

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const adviceOnLeaks = "pass pieces and not their names, keep secrets in hidden fields, make the fact public with show or disclose, or teach it in secret with learn"

// compare looks at all that the viewer has been told since the last question. It
// returns why the comparison must stop, or "".
func (p *pair) compare() (stop string) {
	a, b := sideSince(p.a, p.viewer, p.beforeA), sideSince(p.b, p.viewer, p.beforeB)
	p.noteSecretChoices(a, b)
	p.openToSeats = p.openToSeats || p.seatsWereShownOtherPieces(a, b)
	p.justRedealt = p.justRedealt && len(a.events) == 0
	p.beforeA, p.beforeB = bookmarkOf(p.a), bookmarkOf(p.b)
	p.knowsAhead = p.knowsAhead && p.a.Ready() != 0
	if !reflect.DeepEqual(a.public().Result(), b.public().Result()) {
		return cmp.Or(p.excuse(a, b), stopResult)
	}
	if !sameEvents(a.events, b.events, p.viewer) {
		if stop := p.excuse(a, b); stop != "" {
			p.isSuspect = stop != stopLearnt && p.privateLinesDiffer(a, b)
			return stop
		}
		return p.leakInEvents(a, b)
	}
	if stop := p.compareLooks(); stop != "" {
		return stop
	}
	if (p.knowsAhead || !p.thorough) && p.a.Result() == nil {
		return ""
	}
	p.spent += 4 * p.runCost()
	views := [2]*runtime.View{a.public().View(a.name()), b.public().View(b.name())}
	if stop := p.leakInComputed(views[0], views[1]); stop != "" {
		return stop
	}
	if one, other := viewDifference(views[0], views[1]); one != other {
		return p.leak(p.askedAt(p.a), false, "sees a table that depends on a secret, by the time of this question", one, other, adviceOnLeaks)
	}
	if p.a.Result() != nil {
		return stopEnded
	}
	return p.compareQuestions()
}

// excuse finds a lawful difference. A seat receives all that happens between two
// questions at once, so one excuses the others, wherever it comes among them:
// log("drew", card.name) is lawful if show(card) follows before the next question.
func (p *pair) excuse(a, b side) (stop string) {
	one, other := a.only(ofType(table.Disclosed)), b.only(ofType(table.Disclosed))
	switch {
	case !sameEvents(a.only(ofType(table.Played)), b.only(ofType(table.Played)), p.viewer):
		return stopAnswer
	case !sameEvents(one, other, p.viewer):
		i := differingAt(one, other, p.viewer)
		event := slices.Concat(one[i:], other[i:])[0]
		p.disclosed(event.Where, p.model.Messages[event.ID].ID, 1)
		return stopDisclosed
	case drawsDiffer(a, b) || p.showsDifferLawfully(a, b) || p.openToSeats && differOnlyInShowing(a, b):
		return stopShown
	case p.lessonsDiffer(a, b):
		return stopLearnt
	}
	return ""
}

// privateLinesDiffer reports a difference in what the viewer alone is told, that no lesson accounts for.
func (p *pair) privateLinesDiffer(a, b side) bool {
	isPrivate := func(e table.Event) bool { return hearersOf(e, p.model.Layout.Seated()) != 0 }
	return !sameEvents(a.only(isPrivate), b.only(isPrivate), p.viewer) && !p.lessonsDiffer(a, b)
}

func (p *pair) leakInEvents(a, b side) (stop string) {
	i := differingAt(a.events, b.events, p.viewer)
	// The fault lies with the event that only one game has. That is a question if
	// the games now wait at different ones, and the other has gone on without it.
	askedIn := func(s side) bool { return i < len(s.events) && s.events[i].Type == table.Asked }
	aboutAsking := (askedIn(a) || askedIn(b)) && (p.a.Waiting() != p.b.Waiting() || p.a.Step() != p.b.Step() || p.askedAt(p.a) != p.askedAt(p.b))
	swap := len(b.events) > len(a.events)
	if aboutAsking && askedIn(a) != askedIn(b) {
		swap = askedIn(b)
	} else if len(a.events) == len(b.events) {
		swap = comparePositions(b.where(i), a.where(i)) < 0
	}
	if swap {
		a, b = b, a
	}
	what, advice := "is told something that depends on a secret", adviceOnLeaks
	if aboutAsking {
		what, advice = "can tell a secret from who is asked", "ask everyone who might answer, and not only those who hold the card"
	} else if a.isLesson(i) || b.isLesson(i) {
		what, advice = "can tell a secret from being taught or not", adviceOnLessons
	} else if a.isShowing(i) || b.isShowing(i) {
		what, advice = leakByShowing, adviceOnShowing
		if !a.isShowing(i) {
			a, b, swap = b, a, !swap
		}
	}
	pos := cmp.Or(a.where(i), b.where(i), p.askedAt(p.a))
	if !p.onlyLocals && !p.wouldKeep(findingKey{kind: Leak, pos: pos}, lengthOf(p.a)) {
		return stopLeak
	}
	return p.leak(pos, swap, what, a.words(i), b.words(i), advice)
}

func (p *pair) leak(pos problem.Pos, swap bool, what, one, other, advice string) (stop string) {
	if p.onlyLocals {
		return stopDisclosed
	}
	p.spent += costOfError
	p.reportPair(findingKey{kind: Leak, pos: pos}, swap, Finding{Message: p.viewerInWords() + " " + what,
		Details: []string{"in one game: " + one, "in its twin: " + other, advice}})
	if p.openToSeats {
		return stopShown
	}
	return stopLeak
}

// reportPair keeps a finding with both games if both are real, b first if swap is set.
func (p *pair) reportPair(key findingKey, swap bool, finding Finding) {
	f := found{Finding: finding}
	if p.viewer == table.Onlooker {
		f.awkwardness = forOnlooker
		f.Details = append(f.Details, adviceOnOnlookers)
		if p.openToSeats {
			f.isNote, f.awkwardness = true, onlyANote
			f.Message += "; the players have all been shown it"
		}
	} else {
		f.Seat = p.player(p.viewer)
	}
	switch {
	case p.redealt:
		f.awkwardness += withoutTwin
		p.report(key, f, p.a, nil)
	case swap:
		p.report(key, f, p.b, p.a)
	default:
		p.report(key, f, p.a, p.b)
	}
}

func (p *pair) viewerInWords() string {
	if p.viewer == table.Onlooker {
		return "an onlooker"
	}
	return p.player(p.viewer)
}
