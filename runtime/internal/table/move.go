package table

import "slices"

// Positions for Move, besides an index from 0.
const (
	Usual = -1 // on top of a pile, and at the end of anything else
	Last  = -2
)

// Create makes a piece. Everyone is told what it is.
func (t *Table) Create(kind Kind, place Place, owner int) Piece {
	t.Changes++
	p := Piece(len(t.pieces))
	if last := len(t.spare) - 1; last >= 0 {
		p, t.spare = t.spare[last], t.spare[:last]
	} else {
		t.pieces = append(t.pieces, piece{})
		t.marks = extend(t.marks, t.Players)
		t.numbers = extend(t.numbers, t.pieceNumbers)
		t.boxes = extend(t.boxes, t.pieceBoxes)
	}
	t.pieces[p] = piece{kind: kind, owner: int8(owner)}
	t.resetFields(p)
	if t.keepsClues() {
		t.carryClues(p, place, true)
	}
	t.link(p, place, None)
	if t.Listening {
		told := t.Tell(PieceOf(p))
		told.ShowTo(Everyone)
		t.Emit(Event{Type: Created, Audience: Everyone, Args: []Told{told}})
	}
	t.leaveToMemory(p)
	return p
}

func extend[T any](s []T, n int) []T { return append(s, make([]T, n)...) }

// Destroy takes a piece out of the game without showing it.
func (t *Table) Destroy(p Piece) {
	t.Announce(Destroyed, 0, PieceOf(p))
	if t.MindsLeaving {
		t.noteLeaving(p, t.PlaceOf(p), Limbo, true)
	}
	t.dropReferences(p)
	// What lay open can still be named in the log.
	t.pieces[p].up = t.Seers(p) == Everyone
	t.carry(p, Limbo, Last)
}

// Recycle lets Create reuse destroyed pieces. No script may hold one at the
// time. Those that a seat never saw stay, or it could work out what they were.
func (t *Table) Recycle() {
	for p := t.Last(Limbo); p != None && t.Knowers(p) == t.Seated() && t.pieces[p].pool == 0 && !t.isNestedInField(p); p = t.Last(Limbo) {
		if t.keepsClues() {
			t.dropFromClues(p)
		}
		t.unlink(p)
		t.spare = append(t.spare, p)
	}
}

// Move takes a piece to a position in a place that is no board.
func (t *Table) Move(p Piece, to Place, position int) {
	if !t.Listening && !t.MindsLeaving {
		t.bringToSight(p, t.Spot(to).Seen)
		t.carry(p, to, position)
		return
	}
	from := t.PlaceOf(p)
	t.moveAlone(p, to, position)
	if t.MindsLeaving {
		t.noteLeaving(p, from, to, true)
	}
}

func (t *Table) moveAlone(p Piece, to Place, position int) {
	t.bringToSight(p, t.Spot(to).Seen)
	if !t.Listening {
		t.carry(p, to, position)
		return
	}
	from := t.Tell(PieceOf(p))
	t.carry(p, to, position)
	now := t.Tell(PieceOf(p))
	from.Face |= t.Seers(p)
	now.Face = from.Face
	t.Emit(Event{Type: Moved, Audience: Everyone, Args: []Told{from, now}})
}

// carry moves a piece and keeps track of who knows it.
func (t *Table) carry(p Piece, to Place, position int) {
	if t.OnCarry != nil {
		t.OnCarry(p, to)
	}
	t.carried++
	t.PollEvery(t.carried)
	t.Changes++
	it, spot := &t.pieces[p], t.Spot(to)
	seers := t.Seers(p)
	blind := t.Seated() &^ seers
	if spot.Shape == Hand || spot.Shape == Pile {
		it.up = false
	}
	if blind != 0 && to != it.place {
		t.watchLeaving(p, blind, spot.Seen)
	}
	if t.keepsClues() {
		t.carryClues(p, to, seers == Everyone)
	}
	t.unlink(p)
	before := Piece(None)
	if position == Usual && spot.Shape == Pile {
		before = t.First(to)
	} else if position >= 0 {
		before = t.At(to, position)
	}
	t.link(p, to, before)
	if spot.Memory {
		t.leaveToMemory(p)
	}
	if t.isTraced() {
		t.trace(Traced{What: TracedMove, Piece: p})
	}
}

// Turn turns a piece up for all to see, or back to what its zone shows.
func (t *Table) Turn(p Piece, up bool) {
	if t.pieces[p].up == up {
		return
	}
	t.Changes++
	if !up {
		t.Announce(TurnedDown, 0, PieceOf(p))
		t.pieces[p].up = false
		t.leaveToMemory(p)
		return
	}
	t.bringToSight(p, Everyone)
	t.Stir(p)
	t.pieces[p].up = true
	clear(t.marksOf(p))
	t.Announce(TurnedUp, 0, PieceOf(p))
}

// SetOwner gives a piece to a seat, or to NoSeat.
func (t *Table) SetOwner(p Piece, seat int) {
	t.Changes++
	t.Stir(p)
	t.pieces[p].owner, t.pieces[p].claimed = int8(seat), t.Knowers(p) != t.Seated()
}

// Arrange puts all the pieces of a pile or a row in a new order, which only
// those who see the zone can follow.
func (t *Table) Arrange(place Place, order []Piece) {
	t.Changes++
	t.relink(place, order)
	blind := t.Seated() &^ t.Spot(place).Seen
	hidden := slices.DeleteFunc(slices.Clone(order), t.IsUp)
	for seat := range blind.All {
		t.mix(seat, hidden)
	}
	t.mixClues(hidden, Everyone&^t.Spot(place).Seen)
	if t.Listening {
		t.Emit(Event{Type: Arranged, Audience: Everyone, Args: []Told{t.Tell(PlaceOf(place)), t.tellPieces(order, 0)}})
	}
}
