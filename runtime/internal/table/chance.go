package table

import "slices"

// Oracle decides what the table cannot. Its methods may unwind.
type Oracle interface {
	// Draw returns an outcome that the lot allows, or None if nobody knows it.
	Draw(lot *Lot) int
	// Guess returns one of the doubt's options.
	Guess(doubt Doubt) int
	// GiveUp is called when the table cannot tell what is possible. It must unwind.
	GiveUp()
}

// Lot is one use of a chance source. An outcome is a kind, or for a die an
// index into its faces.
type Lot struct {
	Source int
	Index  int   // how many outcomes the source has given before
	Seen   Seats // who will see the outcome
	Piece  Piece // the piece that comes off a shuffled pile, or None

	table  *Table
	among  []Piece // abridged, for a piece picked at random from a zone
	holder Piece   // of the outcome that Pick gave, or None
}

// Odds is an outcome and its weight.
type Odds struct{ Outcome, Weight int }

// Odds appends the possible outcomes, in a fixed order.
func (lot *Lot) Odds(odds []Odds) []Odds {
	t := lot.table
	if source := &t.Sources[lot.Source]; source.Place == None {
		for face, sides := range source.Odds {
			odds = append(odds, Odds{face, sides})
		}
		return odds
	}
	t.tally = append(t.tally[:0], make([]int32, t.Kinds)...)
	if lot.Piece == None {
		for _, p := range lot.among {
			t.tally[t.Face(p)] += 1 + int32(t.LastAtRest(p)-p)
		}
	} else {
		pieces, tally, pool := t.pieces, t.tally, t.pieces[lot.Piece].pool
		for from, to := range t.stirred {
			for p := from; p < to; p++ {
				if it := &pieces[p]; it.pool == pool {
					tally[it.kind]++
				}
			}
		}
	}
	for kind, copies := range t.tally {
		if copies > 0 && (len(t.facts) == 0 || lot.Allows(kind)) {
			odds = append(odds, Odds{kind, int(copies)})
		}
	}
	return odds
}

// Allows reports whether an outcome is possible.
func (lot *Lot) Allows(outcome int) bool {
	t := lot.table
	switch source := &t.Sources[lot.Source]; {
	case source.Place == None:
		return outcome < len(source.Faces)
	case lot.Piece == None:
		return t.FirstCopy(lot.among, Kind(outcome)) != None
	}
	return t.couldBe(lot.Piece, Kind(outcome))
}

// NoteLack is Table.NoteLack for an outcome that a record gives and the lot does not allow.
func (lot *Lot) NoteLack(outcome int) {
	if lot.Piece != None {
		lot.table.trace(Traced{What: TracedOutcome, Piece: lot.Piece, Kind: Kind(outcome)})
		lot.table.NoteLack([]Piece{lot.Piece}, Kind(outcome))
	}
}

func (t *Table) draw(source int, seen Seats, p Piece, among []Piece) int {
	t.Changes++
	t.lot = Lot{Source: source, Index: int(t.numbers[source]), Seen: seen, Piece: p, table: t, among: among, holder: None}
	t.numbers[source]++
	return t.Oracle.Draw(&t.lot)
}

// Decide asks chance what a shuffled piece is, unless that has been done. If
// nobody knows, the piece stays unbound.
func (t *Table) Decide(p Piece, seen Seats) {
	if !t.pieces[p].undrawn {
		return
	}
	spot := t.Spot(t.PlaceOf(p))
	if outcome := t.draw(spot.Source, seen|spot.Seen, p, nil); outcome != None {
		t.bindDrawn(p, Kind(outcome))
	}
	t.pieces[p].undrawn = false
	if t.pieces[p].pool != 0 {
		t.foresee(p)
	} else if t.isTraced() {
		t.trace(Traced{What: TracedOutcome, Piece: p, Kind: t.pieces[p].kind})
	}
	for seat := range (spot.Seen & t.Seated()).All {
		*t.mark(seat, p) = 0
	}
}

// Roll throws a die, whose face some seats see.
func (t *Table) Roll(source int, seen Seats) Value {
	die := &t.Sources[source]
	face := t.draw(source, seen, None, nil)
	known := face != None
	if !known {
		face = t.guess(Doubt{About: AboutRoll, Options: upTo(len(die.Faces)), Source: source})
	}
	if t.Listening {
		told := t.Tell(die.Faces[face])
		told.Audience, told.Guessed = seen, !known
		t.Emit(Event{Type: Rolled, ID: source, Audience: Everyone, Args: []Told{told}})
	}
	return die.Faces[face]
}

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// Draw takes up to n pieces to another place, and appends them to drawn. They
// come off the top of a pile, and at random out of anything else. On a board
// they fill the empty cells in order.
func (t *Table) Draw(drawn []Piece, from, to Place, n int) []Piece {
	start, target := len(drawn), to
	for range n {
		if t.Spot(to).Shape == Board {
			t.NoteOrder(to)
			target = t.FirstEmpty(to)
			if target == None {
				break
			}
		}
		p := t.next(from, t.Spot(to).Seen)
		if p == None {
			break
		}
		t.carry(p, target, Usual)
		drawn = append(drawn, p)
	}
	if t.Listening && len(drawn) > start {
		t.Emit(Event{Type: Drew, Audience: Everyone, Args: []Told{
			t.tellPieces(drawn[start:], t.Spot(from).Seen), t.Tell(PlaceOf(from)), t.Tell(PlaceOf(to))}})
	}
	for i := start; t.MindsLeaving && i < len(drawn); i++ {
		t.noteLeaving(drawn[i], from, to, true)
	}
	return drawn
}

func (t *Table) next(from Place, seen Seats) Piece {
	spot := t.Spot(from)
	if spot.Shape != Pile {
		return t.pickAtRandom(from, seen|spot.Seen)
	}
	if t.Len(from) == 0 && spot.Refill != None && t.Len(spot.Refill) > 0 {
		for _, p := range t.Contents(nil, spot.Refill) {
			t.Move(p, from, Last)
		}
		t.Shuffle(from)
	}
	p := t.First(from)
	if p != None {
		t.NoteOrder(from)
		t.bringToSight(p, seen)
	}
	return p
}

func (t *Table) pickAtRandom(from Place, seen Seats) Piece {
	among := t.Abridged(nil, from)
	if len(among) == 0 {
		return None
	}
	source := t.Spot(from).Source
	if outcome := t.draw(source, seen, None, among); outcome != None {
		return t.FirstCopy(among, Kind(outcome))
	}
	among = t.Contents(among[:0], from)
	// Which pieces are held may differ in a rerun, so the oracle keeps the answer.
	if t.Oracle.Guess(Doubt{About: AboutChoice, Options: []int{FlagOf(t.canInterchange(among)).N()}, Source: source}) == 1 {
		t.makeInterchangeable(among)
	}
	var options []int
	for i, p := range among {
		if (i == 0 || !t.Alike(p, among[i-1])) && !slices.ContainsFunc(among[:i], func(q Piece) bool { return t.Alike(p, q) }) {
			options = append(options, int(p))
		}
	}
	p := Piece(t.guess(Doubt{About: AboutPick, Options: options, Source: source}))
	if len(options) > 1 {
		t.noteAssumption("the one picked at random is", []Piece{p}, nil)
	}
	if t.hasWitness() {
		t.Search.Witness.Picked(p)
	}
	return p
}

// Shuffle takes all order out of a pile: its pieces become one pool, and lose
// their fields.
func (t *Table) Shuffle(pile Place) {
	t.Changes++
	pieces := t.Contents(nil, pile)
	t.stirAll(pieces...)
	if !t.isLooseShuffle(pieces) && !t.shuffleForgetfully(pieces) {
		t.bindSharedPools(pieces)
		t.pools++
		for _, p := range pieces {
			t.pieces[p].pool = t.pools
		}
	}
	if t.hasWitness() {
		t.Search.Witness.Shuffling(pieces)
	}
	oneOwner := !slices.ContainsFunc(pieces, func(p Piece) bool { return t.Owner(p) != t.Owner(pieces[0]) })
	for _, p := range pieces {
		it := &t.pieces[p]
		it.undrawn, it.up, it.guessed = true, false, false
		if !oneOwner {
			it.owner, it.claimed = NoSeat, true
		}
		t.resetFields(p)
	}
	for seat := range t.Players {
		t.mix(seat, pieces)
	}
	t.mixClues(pieces, Everyone)
	if t.isTraced() && len(pieces) > 0 {
		t.trace(Traced{What: TracedShuffle, Piece: pieces[0]})
	}
	t.Announce(Shuffled, 0, PlaceOf(pile))
}

// isLooseShuffle reports that the pieces are unbound in one pool with nothing
// known of them, so that they are as shuffled as they can be.
func (t *Table) isLooseShuffle(pieces []Piece) bool {
	return !slices.ContainsFunc(pieces, func(p Piece) bool {
		return t.pieces[p].pool == 0 || t.pieces[p].pool != t.pieces[pieces[0]].pool || t.isMentioned(p)
	})
}

// bindSharedPools guesses the pieces whose faces could also be elsewhere: a new
// pool must know what it holds.
func (t *Table) bindSharedPools(pieces []Piece) {
	whole := t.wholePools(pieces)
	for _, p := range pieces {
		if pool := t.pieces[p].pool; pool != 0 && (!slices.Contains(whole, pool) || t.isMentioned(p)) {
			t.pieces[p].undrawn = false
			t.guessFace(p, isSameKind, AboutShuffle)
		}
	}
	t.dropSettledFacts()
}

// Outcomes counts those that a source has given. A lesson about a shuffled piece adds one.
func (s *State) Outcomes(source int) int { return int(s.numbers[source]) }
