package table

import (
	"slices"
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

// Equal reports whether two states have the same pieces, places and values.
func (s *State) Equal(o *State) bool {
	s, o = s.whole(), o.whole()
	isSame := func(a, b piece) bool { a.heap = b.heap; return a == b }
	return slices.EqualFunc(s.pieces, o.pieces, isSame) && slices.Equal(s.numbers, o.numbers) && slices.Equal(s.marks, o.marks) &&
		slices.EqualFunc(s.boxes, o.boxes, func(a, b *Value) bool { return a.Equal(*b) })
}
