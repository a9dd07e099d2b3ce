package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// preferences are the answers that the repair last gave, which it gives again where it can.
type preferences struct {
	answers map[guessKey]int64
	// chosenBy holds, for each piece that was chosen, the key that chose it.
	chosenBy map[label]guessKey
	// advice, if set, goes before them.
	advice *deckAdvice
}

func (p *preferences) forget() {
	*p = preferences{answers: map[guessKey]int64{}, chosenBy: map[label]guessKey{}}
}

func (p *preferences) reset(a *attempt) {
	p.forget()
	p.learn(a, nil)
}

// learn takes in an attempt's guesses after one, which may be nil.
func (p *preferences) learn(a *attempt, after *guess) {
	for g := a.last; g != after && g != nil; g = g.before {
		answer := g.asChange(g.at).answer
		p.answers[g.key] = answer
		if hasPiecesForOptions(g.key.about) {
			p.chosenBy[label(answer)] = g.key
		}
	}
}

// release frees the piece that a changed guess had chosen.
func (p *preferences) release(changed *guess) { delete(p.answers, changed.key) }

// chooserOf is the key of the guess that prefers a piece, if one does.
func (p *preferences) chooserOf(piece label) (guessKey, bool) {
	about, claimed := p.chosenBy[piece]
	answer, preferred := p.answers[about]
	return about, claimed && preferred && answer == int64(piece)
}

// reorder puts the preferred answer to a new guess first. Failing that, a piece goes
// first that had the same name before, and then one that no other guess prefers.
func (p *preferences) reorder(g *guess, a *attempt) {
	preferred, isPreferred := p.answers[g.key]
	switch {
	case g.key.about == table.AboutDraw && isPreferred && preferred != table.None:
		g.options = []int{int(preferred)}
	case g.key.about == table.AboutDraw:
	case hasPiecesForOptions(g.key.about):
		isPlain := g.options[0] == table.None
		rank := func(option int) int {
			piece := a.labelOf(table.Piece(option))
			about, claimed := p.chooserOf(piece)
			switch {
			case isPreferred && preferred == int64(piece):
				return 0
			case option == table.None && isPlain:
				return 1
			case option == table.None:
				return 5
			case claimed && about.about == table.AboutName && about.subject == g.key.subject:
				return 2
			case claimed:
				return 4
			}
			return 3
		}
		if !isPreferred || !slices.ContainsFunc(g.options, func(option int) bool { return rank(option) == 0 }) {
			rng := a.search.repair.rng
			rng.Shuffle(len(g.options), func(i, k int) { g.options[i], g.options[k] = g.options[k], g.options[i] })
		}
		slices.SortStableFunc(g.options, func(x, y int) int { return rank(x) - rank(y) })
	case isPreferred && int64(g.options[0]) != preferred:
		if at := slices.Index(g.options, int(preferred)); at > 0 {
			g.options = slices.Concat(g.options[at:at+1], g.options[:at], g.options[at+1:])
		}
	}
}
