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
	from  *checkpoint
	topic topic
	// The options are tried in turn.
	options []int
	at      int
	written int // how many moves came before it

	// pieces are those in question. Where the options are pieces, they go with them.
	pieces []suspect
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

// with returns the guess with another answer.
func (g *guess) with(answer int) *guess {
	changed := *g
	changed.at = slices.Index(g.options, answer)
	if g.topic.about == table.AboutDraw {
		changed.options, changed.at = []int{answer}, 0
	}
	return &changed
}

// label recognises a piece in another attempt: as the n-th that a source gave, or else
// by its index.
type label int64

// source is the one that gave the piece, or None.
func (l label) source() int { return int(l>>32) - 1 }

// suspect is a piece as it was when a guess was made.
type suspect struct {
	label label
	face  table.Kind // None while unbound
}

const noLabel = -1

func (c *cursor) labelOf(p table.Piece) label {
	if p >= 0 && int(p) < len(c.labels) && c.labels[p] != 0 {
		return c.labels[p]
	}
	return label(p)
}

func (c *cursor) labelDraw(lot *table.Lot) {
	if missing := int(lot.Piece) + 1 - len(c.labels); missing > 0 {
		c.labels = append(c.labels, make([]label, missing)...)
	}
	c.labels[lot.Piece] = label(lot.Source+1)<<32 | label(lot.Index)
}

// topic recognises a doubt in another attempt.
type topic struct {
	about table.Subject
	// knownCopy is set for a name that may also mean a known piece.
	knownCopy bool
	entry     int32
	repeat    int32
	// subject is a piece's label, a kind or a source.
	subject int64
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
		a.sure = doubt.Events
	}
	a.assumed++
	if !doubt.Which && a.steered == 0 {
		a.steered = a.written + 1
	}
	a.strayed = a.strayed || !doubt.Which && !doubt.Scored
}

// choose makes one of the judge's own guesses.
func (a *attempt) choose(about table.Subject, options ...int) int {
	return a.decide(&table.Doubt{About: about, Options: options}).answer()
}

// decide takes the next guess from the plan, or else makes one.
func (a *attempt) decide(doubt *table.Doubt) *guess {
	var g *guess
	// Putting a fault in words may raise doubts that the plan knows nothing of.
	if len(a.plan) > 0 && a.plan[0].topic.about == doubt.About &&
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

func (a *attempt) newGuess(doubt *table.Doubt) *guess {
	g := &guess{before: a.last, options: doubt.Options, written: a.written, kinds: doubt.Kinds, symmetric: doubt.Symmetric}
	g.topic = a.topicOf(doubt)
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
	if a.likes != nil {
		a.likes.reorder(g, a)
		if a.likes.advice != nil {
			a.likes.advice.reorder(g, doubt, a)
		}
	}
	g.pieces = a.suspectsIn(doubt, g.options)
	return g
}

func (a *attempt) topicOf(doubt *table.Doubt) topic {
	about := topic{about: doubt.About, entry: int32(a.next), subject: int64(doubt.Source), knownCopy: doubt.KnownCopy}
	switch doubt.About {
	case table.AboutDraw:
		return topic{about: doubt.About, subject: int64(a.labelOf(doubt.Pieces[0]))}
	case table.AboutName:
		about.subject = int64(doubt.Kind)
	case table.AboutFace, table.AboutTest, table.AboutCount:
		about.subject = int64(a.labelOf(doubt.Pieces[0]))
	}
	const lookBack = 200
	for g, n := a.last, 0; g != nil && n < lookBack && (g.topic.entry == about.entry || g.topic.about == table.AboutDraw); g, n = g.before, n+1 {
		if g.topic.about == about.about && g.topic.subject == about.subject {
			about.repeat = g.topic.repeat + 1
			break
		}
	}
	return about
}

func (a *attempt) suspectsIn(doubt *table.Doubt, options []int) []suspect {
	if !hasPiecesForOptions(doubt.About) {
		suspects := make([]suspect, len(doubt.Pieces))
		for i, p := range doubt.Pieces {
			suspects[i] = suspect{a.labelOf(p), table.None}
		}
		return suspects
	}
	suspects := make([]suspect, len(options))
	for i, option := range options {
		suspects[i] = suspect{noLabel, table.None}
		if p := table.Piece(option); p != table.None {
			suspects[i] = suspect{a.labelOf(p), doubt.Table.Peek(p)}
		}
	}
	return suspects
}

// sortByNeighbours is for a piece that a move names by its place. People do that where
// its kind would be ambiguous, so the kinds that lie before it go first, and then those
// that the record names soonest.
func (a *attempt) sortByNeighbours(kinds []int, doubt *table.Doubt) {
	t, p := doubt.Table, doubt.Pieces[0]
	rank := func(kind int) int {
		for q := t.First(t.PlaceOf(p)); q != p; q = t.Next(q) {
			if int(t.Peek(q)) == kind {
				return 0
			}
		}
		return 1
	}
	slices.Reverse(kinds)
	slices.SortStableFunc(kinds, func(x, y int) int { return rank(x) - rank(y) })
}

// sortByNeed puts last the kinds that the record names soonest, to leave them for it.
func (a *attempt) sortByNeed(kinds []int) {
	slices.SortStableFunc(kinds, func(x, y int) int { return a.nextNamed(table.Kind(y), a.next) - a.nextNamed(table.Kind(x), a.next) })
}

// nextNamed is the first entry from an index on that names a kind, or len(Entries).
func (j *judge) nextNamed(kind table.Kind, from int) int {
	if j.namedAt == nil {
		j.namedAt = make([][]int, len(j.model.Kinds))
		for i := range j.rec.Entries {
			for word := range wordsOf(&j.rec.Entries[i]) {
				if named := j.model.KindNames.Find(word); named != table.None {
					j.namedAt[named] = append(j.namedAt[named], i)
				}
			}
		}
	}
	if at, _ := slices.BinarySearch(j.namedAt[kind], from); at < len(j.namedAt[kind]) {
		return j.namedAt[kind][at]
	}
	return len(j.rec.Entries)
}

// planTo lists the guesses after a checkpoint, which may be nil, up to the last.
func planTo(last *guess, from *checkpoint) (plan []*guess) {
	for g := last; g != nil && (from == nil || g != from.last); g = g.before {
		plan = append(plan, g)
	}
	slices.Reverse(plan)
	return plan
}
