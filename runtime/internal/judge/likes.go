package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// likes are the answers that the climb last gave, which it gives again where it can.
type likes struct {
	answers map[topic]int64
	// claims holds, for each piece that was chosen, the topic that chose it.
	claims map[label]topic
	// advice, if set, goes before them.
	advice *advice
}

func (l *likes) forget() { *l = likes{answers: map[topic]int64{}, claims: map[label]topic{}} }

func (l *likes) reset(a *attempt) {
	l.forget()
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
