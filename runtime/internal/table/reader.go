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
