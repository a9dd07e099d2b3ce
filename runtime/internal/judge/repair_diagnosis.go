package judge

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// The weights of the reasons to suspect a guess. They were set by trial on long notes,
// and only steer the repair: no verdict rests on them.
const (
	onlyPiece      = 10   // it left unbound the one piece that had to be of the lacking kind
	oneOfSeveral   = 0.05 // or one of several
	spentKind      = 2    // it spent a piece of the lacking kind
	spentAskedKind = 0.3  // or of one that a rule has just asked for
	holdsKind      = 0.5  // it is about a piece that has the lacking kind, elsewhere
	intoShuffle    = 0.4  // it could have shuffled that kind into a pile
	blocksPlace    = 2    // it is about a piece where the kind is needed, and none there is unbound
	sharesPlace    = 0.3  // or some are
	otherInHand    = 1    // it could have taken a piece of a hand that has fared otherwise
	barringTest    = 2    // it is a test whose answer may keep the kind elsewhere
	playedUnnamed  = 2    // it is about a piece that was played without being named
	ofMover        = 0.15 // it is about a piece of the player at fault
	seenByScript   = 0.1  // a script went by it
	anyGuess       = 0.02
	anyReading     = 0.005

	// These are factors.
	besideLack  = 0.15 // a kind is lacking, and the reason has nothing to do with that
	passedOver  = 0.5  // the piece was an option, and not the answer
	failedTest  = 0.1  // the guess was only that several pieces are not enough
	takenPiece  = 0.3  // the new answer is a piece that another name has taken
	foretold    = 0.02 // a later line says that the piece in that place is so
	usefulPiece = 4    // it is one that lies where it would help

	// halfLife is the number of moves back at which a guess weighs half.
	halfLife = 25
)

// diagnosis is what is known of the cause of a fault.
type diagnosis struct {
	*attempt
	// kind is what the record needs and no piece in the right place is, or None.
	kind table.Kind
	// misfit is a piece that the move names by its place, if the kind is only what that is likely to be.
	misfit table.Piece
	// test is one that failed, if the fault is put down to that.
	test table.Want
	// lacking are the pieces of which one had to be of that kind, and holders those that are.
	lacking, holders map[label]bool
	// unbound are the pieces that nothing has named.
	unbound map[label]bool
	// open counts the lacking pieces that are unbound.
	open int
	// barred is set if one of them could be of that kind but for the facts.
	barred bool
	// involved are the pieces that the last moves named or the rules asked about, by how lately.
	involved map[label]float64
	asked    []table.KindSet
}

func (a *attempt) lacksPiece() bool {
	return slices.ContainsFunc(a.table.Wants, func(want table.Want) bool { return want.Named })
}

// cause picks the want that a fault is put down to: a kind that is not there at all, or else
// at random a further copy of one or a test that failed. It may find none.
func (d *diagnosis) cause(rng *rand.Rand) (cause table.Want) {
	t, n := d.game.Table(), 0
	for _, want := range slices.Backward(d.table.Wants) {
		switch {
		case want.Named && !want.Further:
			return want
		case want.Named, want.Least > 0 && d.concerns(t.Spot(t.PlaceOf(want.Pieces[0])).Owner):
			if n++; rng.IntN(n) == 0 {
				cause = want
			}
		}
	}
	return cause
}

func (a *attempt) diagnose(rng *rand.Rand) *diagnosis {
	d := &diagnosis{attempt: a, kind: table.None, misfit: table.None, lacking: map[label]bool{}, holders: map[label]bool{}, unbound: map[label]bool{}, involved: map[label]float64{}}
	t := a.game.Table()
	involve := func(piece label, weight float64) { d.involved[piece] = max(d.involved[piece], weight) }
	if cause := d.cause(rng); cause.Named {
		d.kind = cause.Kind
	} else {
		d.test = cause
	}
	for _, want := range slices.Backward(a.table.Wants) {
		for _, p := range want.Pieces {
			piece := a.labelOf(p)
			if !want.Named {
				involve(piece, min(1, 2/float64(len(want.Pieces))))
			} else if want.Kind == d.kind && !d.lacking[piece] {
				d.lacking[piece] = true
				d.barred = d.barred || t.PoolHolds(p, d.kind)
				d.open += table.FlagOf(t.Peek(p) == table.None).N()
			}
		}
		if !want.Named && len(want.Pieces) > 1 {
			d.asked = append(d.asked, want.Kinds)
		}
	}
	if p, kinds := a.likelyKinds(t, a.next); d.kind == table.None && len(kinds) > 0 && !slices.Contains(kinds, t.Peek(p)) {
		d.kind, d.misfit = kinds[rng.IntN(len(kinds))], p
		d.lacking[a.labelOf(p)] = true
	}
	for i, piece := range a.recent {
		involve(piece, 1/float64(1+i))
	}
	if a.next < len(a.rec.Entries) {
		for word := range wordsOf(&a.rec.Entries[a.next]) {
			if p, _ := a.model.PieceAt(t, word); p != table.None {
				involve(a.labelOf(p), 2)
			}
		}
	}
	for p := range table.Piece(t.PieceCount()) {
		if t.StandIn(p) == d.kind && !t.IsUndrawn(p) {
			d.holders[a.labelOf(p)] = true
		}
		if t.Peek(p) == table.None {
			d.unbound[a.labelOf(p)] = true
		}
		if owner := t.Spot(t.PlaceOf(p)).Owner; owner != table.NoSeat && d.concerns(owner) {
			involve(a.labelOf(p), ofMover)
		}
	}
	for g := a.last; g != nil; g = g.before {
		if g.key.about == table.AboutShuffle {
			d.unbound[g.pieces[0].label] = true
		}
	}
	return d
}

// concerns reports whether a fault is a seat's: its move, or its win.
func (d *diagnosis) concerns(seat int) bool {
	if d.next < len(d.seats) {
		return d.seats[d.next] == seat
	}
	return d.rec.Result != nil && d.claimedWinners().Has(seat)
}

// proposeChanges proposes changes that might mend an attempt's fault, each with a weight.
func (a *attempt) proposeChanges(propose func(g *guess, answer int, weight float64), rng *rand.Rand) {
	if a.fault == nil || a.redundant {
		return
	}
	d := a.diagnose(rng)
	for g := a.last; g != nil; g = g.before {
		age := float64(a.written - g.written)
		fade := 1 / (1 + age/halfLife)
		if a.endsTooLate() && g.key.about != table.AboutName && len(g.pieces) == 1 {
			fade = 1 // a win may rest on a card that has been held all game
		}
		d.proposeForLack(g, func(answer int, weight float64) { propose(g, answer, weight*fade) })
		if len(g.options) == 1 {
			continue
		}
		weight := d.suspicion(g, age) * fade
		if g.isForetold() {
			weight *= foretold
		}
		if g.key.about != table.AboutName {
			if answer := g.options[(g.at+1+rng.IntN(len(g.options)-1))%len(g.options)]; a.needsTrying(g, answer) {
				propose(g, answer, weight)
			}
			continue
		}
		for i, answer := range g.options {
			if i != g.at && a.needsTrying(g, answer) {
				propose(g, answer, weight*d.merit(g, i)/math.Sqrt(float64(len(g.options))))
			}
		}
	}
}

// merit rates another piece for a name, by what has become of it since.
func (d *diagnosis) merit(g *guess, option int) float64 {
	piece, merit := g.pieces[option].label, 1.0
	switch {
	case piece == noLabel && g.key.knownCopy:
		return 1
	case piece == noLabel:
		return 0.01
	case !d.unbound[piece]:
		merit = takenPiece
	}
	// A piece of the lacking kind should stay where it is needed, and any other make room.
	if d.kind != table.None && (g.key.subject == int64(d.kind)) == d.lacking[piece] && d.lacking[piece] != d.lacking[g.pieces[g.at].label] {
		merit *= usefulPiece
	}
	return merit
}

// proposeForLack proposes the answers that would put the lacking kind where it is needed.
func (d *diagnosis) proposeForLack(g *guess, propose func(answer int, weight float64)) {
	switch about := g.key.about; {
	case about == table.AboutDraw && g.answer() != table.None:
		if piece := g.pieces[0].label; d.lacking[piece] || g.answer() == int(d.kind) {
			propose(table.None, 1)
		} else {
			propose(table.None, 0.01+d.involved[piece]/2)
		}
	case d.kind == table.None:
	case about == table.AboutDraw && d.lacking[g.pieces[0].label] && len(d.lacking) == 1:
		propose(int(d.kind), onlyPiece)
	case about == table.AboutDraw && d.lacking[g.pieces[0].label]:
		propose(int(d.kind), oneOfSeveral/float64(len(d.lacking)))
	case about == table.AboutShuffle && g.answer() != int(d.kind) && slices.Contains(g.options, int(d.kind)):
		propose(int(d.kind), intoShuffle)
	case about == table.AboutFace && d.lacking[g.pieces[0].label] && g.answer() != int(d.kind) && slices.Contains(g.options, int(d.kind)):
		propose(int(d.kind), 2)
	case about == table.AboutPick && d.lacking[g.pieces[g.at].label]:
		for i, piece := range g.pieces {
			if piece.face == d.kind && i != g.at {
				propose(g.options[i], 3)
			}
		}
	}
	// Where a hand's pieces come from several shuffles, another might have been played, or stolen.
	if d.kind == table.None || !g.inHand && g.key.about != table.AboutPick {
		return
	}
	chosen := g.pieces[g.at].label
	for i, piece := range g.pieces {
		if piece.label != noLabel && (d.lacking[piece.label] != d.lacking[chosen] || d.holders[piece.label] != d.holders[chosen]) {
			propose(g.options[i], otherInHand)
		}
	}
}

// suspicion is how likely any other answer to a guess is to mend the fault.
func (d *diagnosis) suspicion(g *guess, age float64) float64 {
	about := g.key.about
	late := 1 / (1 + age*age/16)
	general := 1.0
	if d.kind != table.None {
		general = besideLack
	}
	switch {
	case isReading(about) && g.answer() == 1:
		return 0.05 + late
	case isReading(about):
		return anyReading + general*late/4
	case about == table.AboutListing:
		return 0.3 + late
	case about == aboutOrder || about == aboutTold || about == aboutRacer:
		return 0.002 + general*late/4
	}
	weight := anyGuess * general
	chosen := g.pieces
	if hasPiecesForOptions(about) {
		chosen = g.pieces[g.at : g.at+1]
		for _, piece := range g.pieces {
			weight += (d.involved[piece.label]*general*passedOver + d.lackWeight(piece.label)*passedOver) / float64(len(g.pieces))
		}
	}
	share := 1.0
	if about == table.AboutTest && len(chosen) > 1 && g.answer() == 0 {
		share = failedTest
	}
	if d.barred && (about == table.AboutTest || about == table.AboutCount) {
		share = 1
		if slices.ContainsFunc(chosen, func(piece pieceInDoubt) bool { return d.holders[piece.label] && d.unbound[piece.label] }) {
			weight += barringTest / (1 + age/8)
		}
	}
	for _, piece := range chosen {
		weight += share * (d.involved[piece.label]*general + d.lackWeight(piece.label)) / float64(len(chosen))
		if slices.Contains(d.played, piece.label) && about != table.AboutTest {
			weight += playedUnnamed * general
		}
		if d.holders[piece.label] && about != table.AboutName {
			weight += share * holdsKind / float64(len(chosen))
		}
	}
	// Whoever spent a piece of the lacking kind may have spent it wrongly.
	spent := table.Kind(table.None)
	switch about {
	case table.AboutName:
		spent = table.Kind(g.key.subject)
	case table.AboutFace, table.AboutShuffle:
		spent = table.Kind(g.answer())
	}
	switch {
	case spent == table.None:
	case spent == d.kind:
		weight += spentKind
	case slices.ContainsFunc(d.asked, func(kinds table.KindSet) bool { return kinds.Has(spent) }):
		weight += general * spentAskedKind
	}
	if about != table.AboutName && about != table.AboutShuffle {
		weight += share * general * (late + seenByScript)
	}
	return weight
}

// lackWeight is how much a piece is to blame for not being of the lacking kind. While
// others beside it are unbound, the fault is rather that the kind is used up.
func (d *diagnosis) lackWeight(piece label) float64 {
	switch {
	case !d.lacking[piece]:
		return 0
	case d.open == 0 || len(d.lacking) == 1:
		return blocksPlace
	}
	return sharesPlace
}
