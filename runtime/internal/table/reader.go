package table

// Reader is a table for those who must not change it. No method draws or guesses.
type Reader struct {
	*Layout
	table *Table
}

// Reader returns the table's reading side.
func (t *Table) Reader() Reader { return Reader{t.Layout, t} }

// PlaceOf is where a piece lies.
func (r Reader) PlaceOf(p Piece) Place { return r.table.PlaceOf(p) }

// Index is a piece's position in its place, from 0.
func (r Reader) Index(p Piece) int { return r.table.Index(p) }

// FirstOfItsKind is the first piece of p's kind in the hand that holds p.
func (r Reader) FirstOfItsKind(p Piece) Piece { return r.table.firstOfItsKind(p) }

// Next is the piece after p in its place, or None.
func (r Reader) Next(p Piece) Piece { return r.table.Next(p) }

// Peek is a piece's kind, or None while it is unbound.
func (r Reader) Peek(p Piece) Kind { return r.table.Peek(p) }

// Alike reports that two pieces lie in one hand and that nothing tells them apart.
func (r Reader) Alike(p, q Piece) bool { return r.table.Alike(p, q) }

// Knowers are the seats that see a piece or can follow it since they did.
func (r Reader) Knowers(p Piece) Seats { return r.table.Knowers(p) }

// Tell freezes a value for an event or a view.
func (r Reader) Tell(v Value) Told { return r.table.Tell(v) }

// First is the top piece of a place, or None.
func (r Reader) First(place Place) Piece { return r.table.First(place) }

// Len is how many pieces lie in a place.
func (r Reader) Len(place Place) int { return r.table.Len(place) }

// Contents appends the pieces of a place, or of all the cells of a board.
func (r Reader) Contents(to []Piece, place Place) []Piece { return r.table.Contents(to, place) }

// IsUp reports whether a piece has been turned up for all to see.
func (r Reader) IsUp(p Piece) bool { return r.table.IsUp(p) }

// Reads reports whether a viewer sees a variable.
func (r Reader) Reads(v *Variable, holder, viewer int) bool {
	return r.table.Readers(v, holder).Has(viewer)
}

// Seen reads a variable for a viewer, and gives the zero Value if it is hidden from them.
func (r Reader) Seen(v *Variable, holder, viewer int) Value {
	if !r.Reads(v, holder, viewer) {
		return Value{}
	}
	return r.table.Get(v, holder)
}

// Sheet is the score sheet so far.
func (r Reader) Sheet() []SheetLine { return r.table.Sheet }

// PollEvery is Table.PollEvery.
func (r Reader) PollEvery(turn int) { r.table.PollEvery(turn) }

// SeenValue is Table.SeenValue.
func (r Reader) SeenValue(viewer int, v *Variable, holder int) (Value, bool) {
	return r.table.SeenValue(viewer, v, holder)
}

// CluesOf is Table.CluesOf.
func (r Reader) CluesOf(viewer int) []HeldClue { return r.table.CluesOf(viewer) }
