package table

import (
	"slices"
)

// Scope says what holds a variable.
type Scope uint8

// The scopes. A holder is 0 for the game, a seat, or a piece.
const (
	OfGame Scope = iota
	OfPlayer
	OfPiece
)

// Variable describes a track or a field.
type Variable struct {
	Index    int // in Layout.Variables
	Scope    Scope
	Type     Type
	List     bool
	Sight    Sight
	Ranged   bool // Min and Max were both declared
	Min, Max int
	Values   []string // the ids that it may hold, if declared
	Start    Value

	base, stride int
}

func (v *Variable) boxed() bool { return v.List || v.Type == ID || v.Type == Any }

func (l *Layout) assignSlots() {
	l.numberSlots = len(l.Sources) // how many outcomes each has given
	for i := range l.Variables {
		v := &l.Variables[i]
		v.Index = i
		next := &l.numberSlots
		if v.boxed() {
			next = &l.boxSlots
		}
		switch v.Scope {
		case OfGame:
			v.base, *next = *next, *next+1
		case OfPlayer:
			v.base, v.stride, *next = *next, 1, *next+l.Players+l.Automated
		case OfPiece:
			l.pieceVariables = append(l.pieceVariables, v)
		}
	}
	for _, v := range l.pieceVariables {
		if v.boxed() {
			v.base, l.pieceBoxes = l.boxSlots+l.pieceBoxes, l.pieceBoxes+1
		} else {
			v.base, l.pieceNumbers = l.numberSlots+l.pieceNumbers, l.pieceNumbers+1
		}
	}
	for _, v := range l.pieceVariables {
		v.stride = l.pieceNumbers
		if v.boxed() {
			v.stride = l.pieceBoxes
		}
	}
}

// Holders is the number of things that hold a variable.
func (t *Table) Holders(v *Variable) int {
	switch v.Scope {
	case OfPlayer:
		return t.Players + t.Automated
	case OfPiece:
		return len(t.pieces)
	}
	return 1
}

// Number reads a variable that holds one number.
func (s *State) Number(v *Variable, holder int) int { return int(s.numbers[v.base+holder*v.stride]) }

// Get reads a variable.
func (s *State) Get(v *Variable, holder int) Value {
	slot := v.base + holder*v.stride
	if v.boxed() {
		return *s.boxes[slot]
	}
	n := int(s.numbers[slot])
	if n == None && v.Type != Number {
		return Value{}
	}
	return Plain(v.Type, n)
}

// Set writes a variable. The caller has checked the value's type and range.
func (t *Table) Set(v *Variable, holder int, value Value) {
	t.Changes++
	if t.Listening {
		t.noteChange(v, holder, value)
	}
	t.store(v, holder, value)
}

// SetNumber is Set for a variable that holds one number or one flag.
func (t *Table) SetNumber(v *Variable, holder, n int) {
	t.Changes++
	if t.Listening || t.origin != nil {
		t.setNotedNumber(v, holder, n)
		return
	}
	t.numbers[v.base+holder*v.stride] = int32(n)
}

// setNotedNumber is apart so that SetNumber's usual way need save nothing for a call.
func (t *Table) setNotedNumber(v *Variable, holder, n int) {
	if t.Listening {
		t.noteChange(v, holder, Plain(v.Type, n))
	}
	t.stirHolder(v, holder)
	t.numbers[v.base+holder*v.stride] = int32(n)
}

func (t *Table) noteChange(v *Variable, holder int, value Value) {
	old := t.Get(v, holder)
	if old.Equal(value) {
		return
	}
	var of Value
	switch v.Scope {
	case OfPlayer:
		of = PlayerOf(holder)
	case OfPiece:
		of = PieceOf(Piece(holder))
	}
	t.Emit(Event{Type: Changed, ID: v.Index, Audience: t.Readers(v, holder),
		Args: []Told{t.Tell(of), t.Tell(old), t.Tell(value)}})
}

// Readers are the viewers who see a variable.
func (t *Table) Readers(v *Variable, holder int) Seats {
	if v.Scope != OfPiece {
		return v.Sight.Seats(holder)
	}
	it := &t.pieces[holder]
	spot := t.Spot(it.place)
	owner := spot.Owner
	if owner == NoSeat {
		owner = int(it.owner)
	}
	if spot.Shape == Hand {
		// A field would let the piece be followed through the hand.
		return v.Sight.Seats(owner) & spot.Seen
	}
	return v.Sight.Seats(owner)
}

func (s *State) store(v *Variable, holder int, value Value) {
	if s.origin != nil {
		s.stirHolder(v, holder)
		s.stirAll(value.Pieces(nil)...)
	}
	slot := v.base + holder*v.stride
	switch {
	case v.boxed() && value.Type == v.Start.Type && len(value.Items()) == 0 && value.Equal(v.Start):
		s.boxes[slot] = &v.Start
	case v.boxed():
		boxed := value
		s.box(slot, &boxed)
	case value.Type == Nil:
		s.numbers[slot] = None
	default:
		s.numbers[slot] = int32(value.N())
	}
}

func (s *State) box(slot int, value *Value) {
	if old := s.boxes[slot]; old != nil {
		s.StoredBytes -= old.bytes()
	}
	s.boxes[slot] = value
	s.StoredBytes += value.bytes()
}

// itemBytes is what a list's item counts for against the memory limit.
const itemBytes = 56

func (v *Value) bytes() int {
	items := v.Items()
	n := len(v.Text) + len(items)*itemBytes
	for i := range items {
		if item := &items[i]; item.items != nil {
			n += item.bytes()
		} else {
			n += len(item.Text)
		}
	}
	return n
}

func (t *Table) resetFields(p Piece) {
	for _, v := range t.pieceVariables {
		if v.boxed() {
			t.box(v.base+int(p)*v.stride, &v.Start)
		} else {
			t.store(v, int(p), v.Start)
		}
	}
}

// dropReferences takes a destroyed piece out of every variable.
func (t *Table) dropReferences(p Piece) {
	isGone := PieceOf(p).Equal
	for i := range t.Variables {
		v := &t.Variables[i]
		if v.Type != PieceRef && v.Type != Any {
			continue
		}
		for holder := t.nextHolding(v, 0, p); holder != None; holder = t.nextHolding(v, holder+1, p) {
			if value := t.Get(v, holder); isGone(value) {
				t.Set(v, holder, Value{})
			} else if slices.ContainsFunc(value.Items(), isGone) {
				t.Set(v, holder, ListOf(slices.DeleteFunc(slices.Clone(value.Items()), isGone)))
			}
		}
	}
}

// nextHolding is the first holder, from one on, whose variable may hold a piece, or None.
func (t *Table) nextHolding(v *Variable, from int, p Piece) int {
	if v.Scope != OfPiece {
		return t.nextHoldingAmong(v, from, t.Holders(v), p)
	}
	for first, end := range t.stirred {
		if holder := t.nextHoldingAmong(v, max(from, int(first)), int(end), p); holder != None {
			return holder
		}
	}
	return None
}

func (t *Table) nextHoldingAmong(v *Variable, from, holders int, p Piece) int {
	if from >= holders {
		return None
	}
	stride, slot := v.stride, v.base+from*v.stride
	if v.boxed() {
		for boxes := t.boxes; from < holders; from, slot = from+1, slot+stride {
			if boxes[slot].Type != Nil {
				return from
			}
		}
		return None
	}
	// This runs for each piece that is destroyed, over the fields of all the others.
	stride = max(1, stride) // a variable of the game has none
	numbers := t.numbers[:v.base+(holders-1)*stride+1]
	for ; uint(slot) < uint(len(numbers)); slot += stride {
		if numbers[slot] == int32(p) {
			return (slot - v.base) / stride
		}
	}
	return None
}

// NewStoredList makes a list for SetStored, in one allocation if it is short. The
// caller sets every item, and must not change them after that.
func NewStoredList(length int) (list *Value, items []Value) {
	stored := new(struct {
		value Value
		items []Value
		room  [3]Value
	})
	if length <= len(stored.room) {
		stored.items = stored.room[:length:length]
	} else {
		stored.items = make([]Value, length)
	}
	stored.value = Value{Type: List, items: &stored.items}
	return &stored.value, stored.items
}

// SetStored is Set for a variable that holds a list, and a list that is not empty.
func (t *Table) SetStored(v *Variable, holder int, list *Value) {
	t.Changes++
	if t.Listening {
		t.noteChange(v, holder, *list)
	}
	t.stirHolder(v, holder)
	t.box(v.base+holder*v.stride, list)
}
