package table

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

type piece struct {
	// kind is the face. While pool is set it is only a stand-in: the pieces of a
	// pool hold its faces in some order that agrees with the facts.
	kind       Kind
	pool       int32
	place      Place
	next, prev Piece
	owner      int8
	up         bool   // turned up for all to see, whatever its zone
	undrawn    bool   // shuffled, and chance has not been asked about it
	guessed    bool   // its face was assumed, and no record named it
	claimed    bool   // its owner changed while its face was hidden, and says nothing of the face
	heap       uint16 // from 1, the heap in which it is at rest
}

// chain links a place's pieces, so that a state is a few flat slices.
type chain struct {
	head, tail Piece
	count      int32
}

// State is the part of a table that changes.
type State struct {
	bulk
	chains []chain
	sites  []site // of the boards that grow, sorted
	pools  int32
	facts  []fact // never changed in place, so copies share them
	spare  []Piece
	learnt []learning // by seat, and then what is public; nil until the first lesson, and shared like facts
	// scattered is set once a pool may have pieces in several places. In a live game each is one pile's.
	scattered  bool
	unmodified unmodified

	// These are for a game with large heaps; see heaps.go.
	origin    *origin
	resting   []span // in the order of the pieces
	packed    bulk   // in place of bulk, unless it isOfTable
	isOfTable bool
	stirs     int

	// StoredBytes is the size of the ids and lists in the fields.
	StoredBytes int
	// Resigned holds the seats that have left the game.
	Resigned Seats
	// Listeners are the seats whose lessons a record states.
	Listeners Seats
	// Sheet is the score sheet so far. It is never changed in place.
	Sheet []SheetLine
}

// SheetLine is one category of a score sheet.
type SheetLine struct {
	Category string
	Points   []int
	Doubted  Seats // those whose points rest on a piece that nobody wrote down
}

// CopyFrom makes s an independent copy of from, reusing its memory.
func (s *State) CopyFrom(from *State) {
	if from.origin == nil {
		s.copyBulk(&from.bulk)
	} else {
		s.copyHeapedBulk(from)
	}
	s.chains = append(s.chains[:0], from.chains...)
	if len(s.sites)+len(from.sites) > 0 {
		s.sites = append(s.sites[:0], from.sites...)
	}
	s.spare = append(s.spare[:0], from.spare...)
	s.facts, s.learnt, s.Listeners = slices.Clip(from.facts), from.learnt, from.Listeners
	s.Sheet, s.unmodified = slices.Clip(from.Sheet), from.unmodified
	s.pools, s.scattered, s.Resigned, s.StoredBytes = from.pools, from.scattered, from.Resigned, from.StoredBytes
}

// Clone returns an independent copy, for CopyFrom or Reading. It may be packed.
func (s *State) Clone() *State {
	clone := new(State)
	clone.CopyFrom(s)
	return clone
}

// Table is a state with what is needed to read and change it.
type Table struct {
	*Layout
	State
	Oracle Oracle

	// Changes counts every change to the state, guesses included.
	Changes int
	// Doubts counts the reads of faces that nobody wrote down.
	Doubts int

	// Events gains an event for each change while Listening is set.
	Events     []Event
	EventBytes int
	Listening  bool
	// Where, if set, gives the script line for each event.
	Where func() problem.Pos

	// Poll, if set, unwinds a run that must stop.
	Poll func()

	// Search is nil in a live game.
	Search *Search
	// OnSight, if set, hears of pieces that seats come to see; see sight.
	OnSight func(pieces []Piece, seats Seats)
	// OnLesson, if set, hears of each lesson for one of the Listeners, whether or not it is news.
	OnLesson func(*Event)
	// OnCarry, if set, hears of each piece that moves, and OnRead of each whose face a script asks for.
	OnCarry func(p Piece, to Place)
	OnRead  func(p Piece)
	// Learns is set if the scripts may teach seats in secret.
	Learns bool
	// Unwatched spares the work on clues where nobody will read them. They then go stale.
	Unwatched bool

	played    bool  // a step has begun, so the scripts have been loaded
	cellsKept Zones // the boards whose cells they took while loading
	lent      pieceBits
	solver    *solver
	sighted   [1]Piece
	carried   int
	lot       Lot
	scratch   []Piece
	tally     []int32
}

// New returns an empty table. It finishes the layout, which must then stay as it is.
func New(layout *Layout) *Table {
	layout.assignSlots()
	t := &Table{Layout: layout, State: State{isOfTable: true}}
	t.chains = slices.Repeat([]chain{{head: None, tail: None}}, len(layout.Places))
	t.numbers = make([]int32, layout.numberSlots)
	t.boxes = make([]*Value, layout.boxSlots)
	for i := range layout.Variables {
		v := &layout.Variables[i]
		for holder := range t.Holders(v) {
			t.store(v, holder, v.Start)
		}
	}
	return t
}

// CopyFrom gives the table a copy of a state, with every piece.
func (t *Table) CopyFrom(from *State) {
	t.isOfTable = true
	t.State.CopyFrom(from)
}

// Reading returns a table for looking at a state that others may be reading too.
func Reading(layout *Layout, state *State) *Table {
	t := new(Table)
	t.Read(layout, state)
	return t
}

// Read is Reading for a table that the caller has made, perhaps on its stack.
func (t *Table) Read(layout *Layout, state *State) {
	t.State = *state.whole()
	t.Layout = layout
}

// PieceCount is one more than the highest piece.
func (s *State) PieceCount() int { return len(s.pieces) }

// PlaceOf is where a piece lies.
func (s *State) PlaceOf(p Piece) Place { return s.pieces[p].place }

// Owner is the seat whose piece this is, or NoSeat.
func (s *State) Owner(p Piece) int { return int(s.pieces[p].owner) }

// Certain is a piece's kind if reading it needs no chance and rests on no guess, and else None.
func (s *State) Certain(p Piece) Kind {
	if it := &s.pieces[p]; it.pool == 0 && !it.undrawn && !it.guessed {
		return it.kind
	}
	return None
}

// IsUp reports whether a piece has been turned up.
func (s *State) IsUp(p Piece) bool { return s.pieces[p].up }

func (s *State) chainOf(place Place) *chain {
	if uint(place) < uint(len(s.chains)) {
		return &s.chains[place]
	}
	return s.grownChain(place)
}

// First is the first piece of a place that is no board, or None.
func (s *State) First(place Place) Piece {
	if uint(place) < uint(len(s.chains)) {
		return s.chains[place].head
	}
	return s.grownFirst(place)
}

// Last is the last piece of a place that is no board, or None.
func (s *State) Last(place Place) Piece {
	if uint(place) < uint(len(s.chains)) {
		return s.chains[place].tail
	}
	return s.grownLast(place)
}

// Next is the piece after p in its place, or None.
func (s *State) Next(p Piece) Piece { return s.pieces[p].next }

// Len is the number of pieces in a place, or in all the cells of a board.
func (s *State) Len(place Place) int {
	if uint(place) < uint(len(s.chains)) {
		return int(s.chains[place].count)
	}
	return s.grownLen(place)
}

// Index is a piece's position in its place, from 0.
func (s *State) Index(p Piece) int {
	if chain := s.chainOf(s.pieces[p].place); chain.tail == p {
		return int(chain.count) - 1
	}
	index := 0
	for q := s.pieces[p].prev; q != None; q = s.pieces[q].prev {
		if index++; s.pieces[q].heap != 0 {
			index, q = index+int(q-s.firstAtRest(q)), s.firstAtRest(q)
		}
	}
	return index
}

// At is the piece at a position, from 0, of a place that is no board, or None.
func (s *State) At(place Place, index int) Piece {
	chain := s.chainOf(place)
	if index < 0 || index >= int(chain.count) {
		return None
	}
	if index == int(chain.count)-1 {
		return chain.tail
	}
	p := chain.head
	for ; index > 0; index, p = index-1, s.pieces[p].next {
		if s.pieces[p].heap != 0 {
			leap := min(index-1, int(s.LastAtRest(p)-p))
			index, p = index-leap, p+Piece(leap)
		}
	}
	return p
}

// Contents appends a place's pieces in order; a board's go cell by cell.
func (t *Table) Contents(to []Piece, place Place) []Piece {
	part, last := t.Parts(place)
	if part > last {
		return t.grownContents(to, place)
	}
	p := t.First(part)
	for pieces := t.pieces; ; p = t.chains[part].head {
		for ; uint(p) < uint(len(pieces)); p = pieces[p].next {
			to = append(to, p)
		}
		if part++; part > last {
			return to
		}
	}
}

// FirstEmpty is a board's first cell that holds nothing, or None.
func (t *Table) FirstEmpty(board Place) Place {
	for cell, last := t.Parts(board); cell <= last; cell++ {
		if t.chains[cell].count == 0 {
			return cell
		}
	}
	if t.Grows(board) {
		return t.firstEmptyGrown(board)
	}
	return None
}

func (t *Table) unlink(p Piece) {
	if t.origin != nil {
		t.stirAll(p, t.pieces[p].prev, t.pieces[p].next)
	}
	it := &t.pieces[p]
	place := it.place
	chain := t.chainOf(place)
	if it.prev == None {
		chain.head = it.next
	} else {
		t.pieces[it.prev].next = it.next
	}
	if it.next == None {
		chain.tail = it.prev
	} else {
		t.pieces[it.next].prev = it.prev
	}
	t.addCount(chain, t.Spot(place), -1)
	if place.IsGrown() {
		t.vacate(place)
	}
}

// link puts p before another piece, or last for None. A hand sorts itself.
func (t *Table) link(p Piece, place Place, before Piece) {
	if place.IsGrown() {
		t.occupy(place)
	}
	chain := t.chainOf(place)
	after, spot := chain.tail, t.Spot(place)
	if spot.InPlay {
		t.unmodified = 0
	}
	if spot.Shape == Hand {
		after, before = t.sortedSpot(p, place)
	} else if before != None {
		after = t.pieces[before].prev
	}
	if t.origin != nil {
		t.stirAll(after, before)
	}
	it := &t.pieces[p]
	if it.pool != 0 && it.place != place {
		t.scattered = true
	}
	it.place, it.prev, it.next = place, after, before
	if after == None {
		chain.head = p
	} else {
		t.pieces[after].next = p
	}
	if before == None {
		chain.tail = p
	} else {
		t.pieces[before].prev = p
	}
	t.addCount(chain, spot, 1)
}

func (t *Table) addCount(chain *chain, spot *Spot, n int32) {
	chain.count += n
	if spot.Shape == Cell {
		t.chains[spot.Board].count += n
	}
}

// handOrder sorts a hand by kind, so that it holds no trace of what came when.
func (t *Table) handOrder(p Piece) Kind {
	if t.pieces[p].pool != 0 {
		return Kind(t.Kinds)
	}
	return t.pieces[p].kind
}

// relink puts a place's pieces in the given order.
func (t *Table) relink(place Place, order []Piece) {
	for _, p := range order {
		t.unlink(p)
	}
	for _, p := range order {
		t.link(p, place, None)
	}
}

// Equal reports whether two states have the same pieces, places and values.
func (s *State) Equal(o *State) bool {
	s, o = s.whole(), o.whole()
	isSame := func(a, b piece) bool { a.heap = b.heap; return a == b }
	return slices.EqualFunc(s.pieces, o.pieces, isSame) && slices.Equal(s.numbers, o.numbers) && slices.Equal(s.marks, o.marks) &&
		slices.EqualFunc(s.boxes, o.boxes, func(a, b *Value) bool { return a.Equal(*b) })
}
