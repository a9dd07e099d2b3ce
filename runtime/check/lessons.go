package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	stopLearnt      = "what was learnt differed"
	adviceOnLessons = "teach about the same pieces whatever the secret is, and let the answers differ, as in learn(player, pieces, test)"
)

func isLesson(e table.Event) bool { return engine.IsLesson(&e) }

func (s side) isLesson(i int) bool { return i < len(s.events) && isLesson(s.events[i]) }

// lessonsDiffer reports that the seat has learnt something in one game that is not so in
// the other. A lesson that only one game has, and that is true of both, is no excuse:
// that it was given then tells a secret which the runtime does not keep.
//
// "That card is red" in one game and "it is not" in the other is lawful. "That card is red" in
// one, and nothing in the other where it is red too, is a leak.
func (p *pair) lessonsDiffer(a, b side) bool {
	one, other := a.only(isLesson), b.only(isLesson)
	i := differingAt(one, other, p.viewer)
	if i == len(one) && i == len(other) {
		return false
	}
	if i < min(len(one), len(other)) && sameEvent(unanswered(one[i]), unanswered(other[i]), p.viewer) {
		return true
	}
	// What is public is kept after the last seat's.
	knower := min(p.viewer, p.model.Layout.Players)
	return p.a.Table().Contradicts(p.b.Table(), knower) || p.b.Table().Contradicts(p.a.Table(), knower)
}

// unanswered is a lesson without its last argument, which holds the answers, and without
// the faces that they have named.
func unanswered(lesson table.Event) table.Event {
	lesson.Args = slices.Clone(lesson.Args[:len(lesson.Args)-1])
	pieces := slices.Clone(lesson.Args[1].Items)
	for i := range pieces {
		pieces[i].Face = 0
	}
	lesson.Args[1].Items = pieces
	return lesson
}

// compareLooks finds a secret look into a shuffled pile. It makes chance decide a piece,
// and every seat's record has a place for that outcome.
func (p *pair) compareLooks() (stop string) {
	if !p.rules.Program().Learns() {
		return ""
	}
	draws := func(game *engine.Game) []int {
		counts := make([]int, len(p.model.Layout.Sources))
		for source := range counts {
			counts[source] = game.Table().Outcomes(source)
		}
		return counts
	}
	one, other := draws(p.a), draws(p.b)
	if slices.Equal(one, other) {
		return ""
	}
	source := 0
	for one[source] == other[source] {
		source++
	}
	name := p.model.Layout.Sources[source].Name
	looked, not := "chance has decided more of "+name, "it has not"
	return p.leak(p.askedAt(p.a), one[source] < other[source], "can tell from its record that someone has looked into a shuffled pile, by the time of this question",
		looked, not, "take the pile's first or top pieces whatever the secret is, and make only the call of learn depend on it")
}
