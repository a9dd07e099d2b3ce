package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// guess is one choice among a doubt's options. An attempt's guesses are a chain, and
// attempts that begin alike share its start.
type guess struct {
	before *guess
	// from is a checkpoint before it, or nil for the game's start.
	from *checkpoint
	key  guessKey
	// The options are tried in turn.
	options []int
	at      int
	written int // how many moves came before it

	// pieces are those in question. Where the options are pieces, they go with them.
	pieces []pieceInDoubt
	kinds  table.KindSet
	// symmetric is a zone whose pieces are as good as each other, unless its order matters.
	symmetric table.Zones
	// inHand is set for a choice among pieces of a hand that differ in what they may be.
	inHand bool
	// inOrder is set for one among pieces that lie elsewhere.
	inOrder bool
	// foretold holds the answers that a later told entry bears out.
	foretold []int
}

func (g *guess) answer() int { return g.options[g.at] }

// with returns the guess with another answer. A draw has the one option None, and may be
// given any kind in its place.
func (g *guess) with(answer int) *guess {
	changed := *g
	changed.at = slices.Index(g.options, answer)
	if g.key.about == table.AboutDraw {
		changed.options, changed.at = []int{answer}, 0
	}
	return &changed
}

// pieceInDoubt is a piece as it was when a guess was made.
type pieceInDoubt struct {
	label label
	face  table.Kind // None while unbound
}

// The subjects of the judge's own doubts. Option 0 is the plain reading.
const (
	aboutLate    table.Subject = 100 + iota // does the move come after a default, although it fits?
	aboutUnasked                            // is it the pass of a player who was not asked?
	aboutOrder                              // is the move made at this question?
	aboutTold                               // which told entry is this sighting?
	aboutRacer                              // whose default came first in a race?
)

func isReading(about table.Subject) bool { return about == aboutLate || about == aboutUnasked }

func hasPiecesForOptions(about table.Subject) bool {
	return about == table.AboutName || about == table.AboutPick
}

// mostGuesses bounds one attempt, which a loop in a script could make guess for ever.
const mostGuesses = 1 << 18

// guess answers one of the table's doubts.
func (a *attempt) guess(doubt table.Doubt) (int, error) {
	switch {
	case doubt.About == table.AboutSight:
		return a.faceSeen(&doubt), nil
	case doubt.About == table.AboutLesson:
		return a.answerStated(&doubt), nil
	case doubt.About == table.AboutListing && a.sortsHands:
		return table.Sorted, nil
	case doubt.About != table.AboutDraw && len(doubt.Options) == 1:
		return doubt.Options[0], nil
	case doubt.About == table.AboutListing:
		return a.decide(&doubt).answer(), nil
	}
	g := a.decide(&doubt)
	if doubt.About == table.AboutDraw && g.answer() == table.None {
		return table.None, nil
	}
	a.spent += guessCost
	a.guessed++
	if !doubt.Named || g.answer() == table.None {
		a.noteAssumption(&doubt)
	}
	if a.guessed > mostGuesses {
		return 0, engine.ErrTooHard
	}
	return g.answer(), nil
}

func (a *attempt) noteAssumption(doubt *table.Doubt) {
	if a.assumed == 0 {
		a.sureEvents = doubt.Events
	}
	a.assumed++
	if !doubt.Which && a.firstSeenGuess == 0 {
		a.firstSeenGuess = a.written + 1
	}
	a.sawUnscoredGuess = a.sawUnscoredGuess || !doubt.Which && !doubt.Scored
}

// choose makes one of the judge's own guesses.
func (a *attempt) choose(about table.Subject, options ...int) int {
	return a.decide(&table.Doubt{About: about, Options: options}).answer()
}

// decide takes the next guess from the plan, or else makes one.
func (a *attempt) decide(doubt *table.Doubt) *guess {
	var g *guess
	// Putting a fault in words may raise doubts that the plan knows nothing of.
	if len(a.plan) > 0 && a.plan[0].key.about == doubt.About &&
		(doubt.About == table.AboutDraw || slices.Contains(doubt.Options, a.plan[0].answer())) {
		g, a.plan = a.plan[0], a.plan[1:]
	} else {
		g = a.newGuess(doubt)
	}
	if a.search != nil {
		g.from = a.checkpoint
	}
	a.last = g
	return g
}

// newGuess puts a doubt's options in the order in which they are to be tried. Each sort
// is stable, so a later one outranks those before it.
func (a *attempt) newGuess(doubt *table.Doubt) *guess {
	g := &guess{before: a.last, options: doubt.Options, written: a.written, kinds: doubt.Kinds, symmetric: doubt.Symmetric}
	g.key = a.keyOf(doubt)
	switch doubt.About {
	case table.AboutFace, table.AboutShuffle:
		a.sortByNeed(g.options)
		if doubt.About == table.AboutFace && a.checking {
			a.sortByNeighbours(g.options, doubt)
		}
	case table.AboutName:
		g.inHand = len(doubt.Pieces) > 1 && doubt.Table.Spot(doubt.Table.PlaceOf(doubt.Pieces[0])).Shape == table.Hand
		g.inOrder = len(doubt.Pieces) > 1 && !g.inHand
	case table.AboutTest:
		// A rule that tests a written move most often asks for something to be there.
		if a.checking {
			slices.Reverse(g.options)
		}
	}
	a.sortByHindsight(g, doubt)
	if a.preferences != nil {
		a.preferences.reorder(g, a)
		if a.preferences.advice != nil {
			a.preferences.advice.reorder(g, doubt, a)
		}
	}
	g.pieces = a.piecesInDoubt(doubt, g.options)
	return g
}

func (a *attempt) piecesInDoubt(doubt *table.Doubt, options []int) []pieceInDoubt {
	if !hasPiecesForOptions(doubt.About) {
		suspects := make([]pieceInDoubt, len(doubt.Pieces))
		for i, p := range doubt.Pieces {
			suspects[i] = pieceInDoubt{a.labelOf(p), table.None}
		}
		return suspects
	}
	suspects := make([]pieceInDoubt, len(options))
	for i, option := range options {
		suspects[i] = pieceInDoubt{noLabel, table.None}
		if p := table.Piece(option); p != table.None {
			suspects[i] = pieceInDoubt{a.labelOf(p), doubt.Table.Peek(p)}
		}
	}
	return suspects
}

// planTo lists the guesses after a checkpoint, which may be nil, up to the last.
func planTo(last *guess, from *checkpoint) (plan []*guess) {
	for g := last; g != nil && (from == nil || g != from.last); g = g.before {
		plan = append(plan, g)
	}
	slices.Reverse(plan)
	return plan
}
