package table

import "slices"

// Type is the type of a Value.
type Type uint8

// The types. Any is for declarations only, and Withheld for what the filter hides.
const (
	Nil Type = iota
	Number
	Flag
	ID
	Player
	PieceRef
	PlaceRef
	List
	Any
	Withheld
	Amount // so many of a good; see AmountOf
)

// Value is what a variable, a step's argument or a move's field holds. It is
// never changed once made. With at most four fields and four words Go keeps it in
// registers, where a larger struct would be copied through memory at each use.
type Value struct {
	Type Type
	n    int32
	// Text is the id. On a piece in a move it is the name that a record gives it.
	Text  string
	items *[]Value
}

// N is the number, the index, or 1 for a flag that is set.
func (v Value) N() int { return int(v.n) }

// Items are a list's values.
func (v Value) Items() []Value {
	if v.items == nil {
		return nil
	}
	return *v.items
}

// Plain makes a value that is one number of 32 bits.
func Plain(typ Type, n int) Value { return Value{Type: typ, n: int32(n)} }

// NumberOf makes a number, which must fit in 32 bits.
func NumberOf(n int) Value { return Plain(Number, n) }

// FlagOf makes a flag.
func FlagOf(set bool) Value {
	if set {
		return Plain(Flag, 1)
	}
	return Plain(Flag, 0)
}

// IDOf makes an id.
func IDOf(id string) Value { return Value{Type: ID, Text: id} }

// PlayerOf refers to a seat.
func PlayerOf(seat int) Value { return Plain(Player, seat) }

// PieceOf refers to a piece.
func PieceOf(p Piece) Value { return Plain(PieceRef, int(p)) }

// PlaceOf refers to a zone or a cell.
func PlaceOf(place Place) Value { return Plain(PlaceRef, int(place)) }

// ListOf makes a list.
func ListOf(items []Value) Value {
	if len(items) == 0 {
		return Value{Type: List}
	}
	return Value{Type: List, items: new(items)}
}

// PlayersOf lists a set of seats.
func PlayersOf(seats Seats) Value {
	items := make([]Value, 0, seats.Len())
	for seat := range seats.All {
		items = append(items, PlayerOf(seat))
	}
	return ListOf(items)
}

// Piece is the piece that a PieceRef refers to.
func (v Value) Piece() Piece { return Piece(v.n) }

// Place is the place that a PlaceRef refers to.
func (v Value) Place() Place { return Place(v.n) }

// Equal compares two values.
func (v Value) Equal(w Value) bool {
	return v.Type == w.Type && v.n == w.n && (v.Type != ID && v.Type != Amount || v.Text == w.Text) &&
		(v.items == w.items || slices.EqualFunc(v.Items(), w.Items(), Value.Equal))
}

// Pieces appends the pieces that a value is or lists.
func (v Value) Pieces(to []Piece) []Piece {
	if v.Type == PieceRef {
		return append(to, v.Piece())
	}
	for _, item := range v.Items() {
		to = item.Pieces(to)
	}
	return to
}
