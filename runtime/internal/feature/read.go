package feature

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Values are the features of one side that are not zero. One may be listed several
// times, and is then the sum.
type Values struct {
	Counts  []Count
	Numbers []Entry
}

// Count is how many pieces of a kind the viewer can expect in a region.
type Count struct {
	Region int32
	Kind   table.Kind
	N      float32
}

// Entry is the value of one of a side's Numbers.
type Entry struct {
	Index int32
	Value float32
}

// Reader reads positions as one seat knows them. It serves one goroutine.
type Reader struct {
	*Space
	// Recalls gives a hidden variable the value that the seat last learnt. A search does not keep those up.
	Recalls bool

	prompt *engine.Prompt
	table  table.Reader
	viewer int
	belief table.Belief

	subject int
	values  Values
	unnamed []unnamed
	pieces  []table.Piece
}

// unnamed is a number of pieces in a region that the viewer knows only by their group.
type unnamed struct{ region, group, n int }

// NewReader makes a reader for the space.
func (s *Space) NewReader() *Reader { return &Reader{Space: s} }

// Look takes a seat's view of the position at a prompt, for the calls below.
func (r *Reader) Look(p *engine.Prompt, viewer int) {
	r.prompt, r.table, r.viewer = p, p.Table(), viewer
	r.table.Believe(&r.belief, viewer)
}

// Belief is what the seat that looks can expect each piece to be.
func (r *Reader) Belief() *table.Belief { return &r.belief }

// Value is a variable as the seat that looks knows it, or the zero Value.
func (r *Reader) Value(v *table.Variable, holder int) table.Value {
	value := r.table.Seen(v, holder, r.viewer)
	if r.Recalls && !r.table.Reads(v, holder, r.viewer) {
		value, _ = r.table.SeenValue(r.viewer, v, holder)
	}
	return value
}

// ReadShared gives the features that belong to no player. The next read reuses them.
func (r *Reader) ReadShared() *Values {
	r.begin(table.NoSeat)
	for i := range r.zones {
		if z := &r.zones[i]; !z.isOwn {
			r.pieces = r.table.Contents(r.pieces[:0], z.places[0])
			for _, p := range r.pieces {
				r.count(z.shared, p)
			}
		}
	}
	for _, list := range [][]variable{r.variables, r.computed} {
		for i := range list {
			if v := &list[i]; isShared(v.Variable) {
				r.read(v, 0)
			}
		}
	}
	return r.end()
}

// ReadOwn gives the features of one player. The next read reuses them.
func (r *Reader) ReadOwn(subject int) *Values {
	r.begin(subject)
	if !r.table.IsAutomated(subject) {
		r.set(r.seats+subject, 1)
	}
	if r.prompt.Waiting()&table.Only(subject) != 0 {
		r.set(Asked, 1)
	}
	for i := range r.zones {
		r.readZone(&r.zones[i])
	}
	for _, list := range [][]variable{r.variables, r.computed} {
		for i := range list {
			switch v := &list[i]; {
			case v.Scope == table.OfPlayer:
				r.read(v, subject)
			case v.Scope == table.OfGame && !isShared(v.Variable):
				r.read(v, 0)
			}
		}
	}
	return r.end()
}

func (r *Reader) begin(subject int) {
	r.subject, r.unnamed = subject, r.unnamed[:0]
	r.values = Values{r.values.Counts[:0], r.values.Numbers[:0]}
}

func (r *Reader) end() *Values {
	for _, u := range r.unnamed {
		for _, share := range r.belief.Mix(u.group) {
			r.values.Counts = append(r.values.Counts, Count{int32(u.region), share.Kind, share.Part * float32(u.n)})
		}
	}
	return &r.values
}

func (r *Reader) set(number int, value float32) {
	if value != 0 {
		r.values.Numbers = append(r.values.Numbers, Entry{int32(number), value})
	}
}

func (r *Reader) count(region int, p table.Piece) {
	kind, group := r.belief.Face(p)
	if kind != table.None {
		counts := r.values.Counts
		if last := len(counts) - 1; last >= 0 && counts[last].Kind == kind && counts[last].Region == int32(region) {
			counts[last].N++
		} else {
			r.values.Counts = append(counts, Count{int32(region), kind, 1})
		}
		return
	}
	for i := range r.unnamed {
		if u := &r.unnamed[i]; u.region == region && u.group == group {
			u.n++
			return
		}
	}
	r.unnamed = append(r.unnamed, unnamed{region, group, 1})
}

func (r *Reader) readZone(z *zone) {
	for _, place := range z.places {
		spot := r.table.Spot(place)
		isLaidOut := isLaidOut(spot)
		if spot.Owner != r.subject && !isLaidOut {
			continue
		}
		r.pieces = r.table.Contents(r.pieces[:0], place)
		for _, p := range r.pieces {
			if r.isSubjects(p) {
				r.readHeld(z, place, p)
			}
			if isLaidOut {
				r.readFields(p)
			}
		}
	}
}

// isSubjects reports whether a piece lies in a zone of the subject's, or is theirs in a shared one.
func (r *Reader) isSubjects(p table.Piece) bool {
	if holder := r.table.Spot(r.table.PlaceOf(p)).Owner; holder != table.NoSeat {
		return holder == r.subject
	}
	return r.belief.Owner(p) == r.subject
}

func (r *Reader) readHeld(z *zone, place table.Place, p table.Piece) {
	r.count(z.own, p)
	r.count(Holdings, p)
	if r.table.IsUp(p) {
		r.set(z.faceUp, 1)
	}
	if cell := r.table.PlaceOf(p); cell != place {
		r.countCellMates(z.under, p)
		if !cell.IsGrown() {
			r.set(z.cells+int(cell-place-1), 1)
		}
	}
}

func (r *Reader) countCellMates(region int, p table.Piece) {
	cell := r.table.PlaceOf(p)
	if r.table.Spot(cell).Shape != table.Cell {
		return
	}
	for mate := r.table.First(cell); mate != table.None; mate = r.table.Next(mate) {
		if mate != p {
			r.count(region, mate)
		}
	}
}

// readFields adds up the fields of the subject's pieces. Of anyone's piece, it reads those
// that may name the subject or what is theirs, such as a spell's caster and its target.
func (r *Reader) readFields(p table.Piece) {
	isOwn := r.isSubjects(p)
	for i := range r.variables {
		if v := &r.variables[i]; v.Scope == table.OfPiece && (isOwn || v.Type == table.Player || v.Type == table.PieceRef) {
			r.read(v, int(p))
		}
	}
	if kind, _ := r.belief.Face(p); !isOwn || kind == table.None {
		return
	}
	for i := range r.computed {
		if v := &r.computed[i]; v.Scope == table.OfPiece {
			r.read(v, int(p))
		}
	}
}

func (r *Reader) read(v *variable, holder int) {
	var value table.Value
	if v.computed == nil {
		value = r.Value(v.Variable, holder)
	} else {
		value = r.prompt.Computed(model.Reading{Value: v.computed, Holder: holder}, r.viewer)
	}
	r.add(v, holder, value)
}

func (r *Reader) add(v *variable, holder int, value table.Value) {
	switch value.Type {
	case table.Nil:
	case table.Number, table.Flag:
		r.set(v.number, float32(value.N()))
	case table.Amount:
		r.set(v.number, float32(value.N()))
		if good, listed := v.ids[value.Text]; listed {
			r.set(good, float32(value.N()))
		}
	case table.List:
		for _, item := range value.Items() {
			r.add(v, holder, item)
		}
	case table.Player:
		if value.N() == r.subject || v.Scope == table.OfPlayer {
			r.set(v.number, 1)
		}
		if value.N() == r.subject && v.region != 0 {
			r.count(v.region, table.Piece(holder))
		}
	case table.PieceRef:
		r.addPiece(v, value.Piece())
	default:
		r.set(v.number, 1)
		if id, listed := v.ids[value.Text]; listed {
			r.set(id, 1)
		}
	}
}

func (r *Reader) addPiece(v *variable, p table.Piece) {
	spot := r.table.Spot(r.table.PlaceOf(p))
	isLost := spot.Shape == table.Hand && !spot.Seen.Has(r.viewer) // nothing can be followed through a hand
	if v.region == 0 || isLost || v.Scope != table.OfPlayer && !r.isSubjects(p) {
		return
	}
	r.set(v.number, 1)
	r.count(v.region, p)
	r.countCellMates(v.region+1, p)
}
