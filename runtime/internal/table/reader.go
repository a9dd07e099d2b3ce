package table

// Reader is a table for those who must not change it. No method draws or guesses.
type Reader struct {
	*Layout
	table *Table
}

// Reader returns the table's reading side.
func (t *Table) Reader() Reader { return Reader{t.Layout, t} }

// PieceCount is one more than the highest piece.
func (r Reader) PieceCount() int { return r.table.PieceCount() }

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

// Owner is the seat whose piece this is, or NoSeat.
func (r Reader) Owner(p Piece) int { return r.table.Owner(p) }

// Alike reports that two pieces lie in one hand and that nothing tells them apart.
func (r Reader) Alike(p, q Piece) bool { return r.table.Alike(p, q) }

// Seers are the viewers who see a piece's face now.
func (r Reader) Seers(p Piece) Seats { return r.table.Seers(p) }

// Knowers are the seats that see a piece or can follow it since they did.
func (r Reader) Knowers(p Piece) Seats { return r.table.Knowers(p) }

// Holders is the number of things that hold a variable.
func (r Reader) Holders(v *Variable) int { return r.table.Holders(v) }

// Readers are the viewers who see a variable.
func (r Reader) Readers(v *Variable, holder int) Seats { return r.table.Readers(v, holder) }

// Get reads a variable.
func (r Reader) Get(v *Variable, holder int) Value { return r.table.Get(v, holder) }

// Tell freezes a value for an event or a view.
func (r Reader) Tell(v Value) Told { return r.table.Tell(v) }
