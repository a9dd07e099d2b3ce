package table

import (
	"unsafe"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// EventType says what happened, and with it what an Event's ID and Args hold.
type EventType uint8

// The event types, each with its ID and arguments.
const (
	Moved       EventType = iota // piece as it lay, piece as it lies
	Drew                         // pieces, from, to
	Created                      // piece
	Destroyed                    // piece
	TurnedUp                     // piece
	TurnedDown                   // piece
	Shuffled                     // zone
	Arranged                     // zone, pieces
	Changed                      // variable: holder, old value, new value
	Rolled                       // source: face
	Shown                        // pieces, players
	Glimpsed                     // pieces, players
	Said                         // message: its arguments
	Disclosed                    // message: its arguments
	Asked                        // players
	Ready                        // player
	Played                       // verb: player, then each field
	Resigned                     // player
	Corrected                    // path
	Ended                        // winners
	Stepped                      // the step's name, then its arguments; for traces
	Assumed                      // pieces, the kinds that they were taken for, in words how; for the referee
	Learnt                       // players, pieces, the topic's words, an answer for each piece
	Counted                      // players, pieces, the topic's words, the least and the most that pass
	LearntValue                  // variable: players, holder, value
	Noted                        // a type, and words; for the referee, in the commands' traces
)

// Event is something that happened, unfiltered.
type Event struct {
	Type     EventType
	Audience Seats // who is told that it happened
	ID       int
	Args     []Told
	Where    problem.Pos
}

// Told is a value as it stood at one moment, with who may know it.
type Told struct {
	Type Type
	// Guessed marks a face that was assumed.
	Guessed bool
	// Audience holds those who are told the value at all. For a piece, that is
	// where it lies, and Face holds those who are also told what it is.
	Audience, Face Seats
	Kind           Kind // None while unbound
	Place          Place
	Index          int32 // in Place, from 0; None in a hand
	Owner          int8
	N              int // as in Value, but never a piece's index
	Text           string
	Items          []Told
}

// Plain is the value of what is no piece and no list.
func (told Told) Plain() Value { return Value{Type: told.Type, n: int32(told.N), Text: told.Text} }

// Emit adds an event. Callers build none unless Listening is set.
func (t *Table) Emit(e Event) {
	if t.Where != nil {
		e.Where = t.Where()
	}
	t.Events = append(t.Events, e)
	t.EventBytes += Told{Items: e.Args}.bytes()
}

func (told Told) bytes() int {
	n := int(unsafe.Sizeof(told)) + len(told.Text)
	for _, item := range told.Items {
		n += item.bytes()
	}
	return n
}

// Announce tells everyone of an event.
func (t *Table) Announce(kind EventType, id int, args ...Value) {
	if t.Listening {
		t.Emit(Event{Type: kind, ID: id, Audience: Everyone, Args: t.TellAll(args)})
	}
}

// Tell freezes a value for an event or a view. It never forces a guess.
func (t *Table) Tell(v Value) Told {
	told := Told{Type: v.Type, Audience: Everyone, N: v.N(), Text: v.Text}
	switch v.Type {
	case PieceRef:
		return t.tellPiece(v.Piece(), v.Text, None)
	case List:
		told.Items = t.TellAll(v.Items())
	}
	return told
}

// TellAll freezes several values.
func (t *Table) TellAll(values []Value) []Told {
	told := make([]Told, len(values))
	for i, v := range values {
		t.PollEvery(i)
		told[i] = t.Tell(v)
	}
	return told
}

// TellAt is Tell for a piece whose position the caller has already counted.
func (t *Table) TellAt(p Piece, index int) Told { return t.tellPiece(p, "", index) }

func (t *Table) tellPiece(p Piece, name string, index int) Told {
	it := &t.pieces[p]
	told := Told{Type: PieceRef, Audience: Everyone, Face: t.Seers(p), Kind: t.Peek(p),
		Guessed: it.guessed, Place: it.place, Index: None, Owner: it.owner, Text: name}
	if t.Spot(it.place).Shape == Hand {
		return told
	}
	if index == None && it.place != Limbo {
		index = t.Index(p)
	}
	told.Index = int32(index)
	told.Face |= t.Knowers(p)
	if t.keepsClues() {
		told.Face |= t.namers(p)
	}
	return told
}

// ShowTo adds viewers to those who are told the faces in a value.
func (told *Told) ShowTo(viewers Seats) {
	told.Face |= viewers
	for i := range told.Items {
		told.Items[i].ShowTo(viewers)
	}
}

func (t *Table) tellPieces(pieces []Piece, alsoSeenBy Seats) Told {
	list := Told{Type: List, Audience: Everyone, Items: make([]Told, len(pieces))}
	for i, p := range pieces {
		t.PollEvery(i)
		// Pieces that were dealt together mostly lie together, which spares counting their places.
		index := None
		if i > 0 && t.Next(pieces[i-1]) == p && list.Items[i-1].Index != None {
			index = int(list.Items[i-1].Index) + 1
		}
		list.Items[i] = t.TellAt(p, index)
	}
	list.ShowTo(alsoSeenBy)
	return list
}
