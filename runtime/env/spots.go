package env

import (
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// spots is the part of an observation that says what lies where, and what a field points at.
// A score can do without that, but a policy that picks a cell cannot.
type spots struct {
	depth int
	// first has, for each place's action, the entry of its cell or of its first position, or table.None.
	first []int
	// spot names the entries of a cell or a position: the kinds, unseen, the fields, and last the owners.
	spot        []string
	pieceGauges []gauge
	owners      int
	// gauges has those of each counted seat, and last the game's.
	gauges [][]gauge
	pieces []table.Piece
}

// gauge is the entries of a variable: its number, or one for each value that it may name.
type gauge struct {
	*table.Variable
	first   int
	entries map[action]int // from first; nil for a number
}

func (o *observer) addSpots(depth int) {
	m := o.model
	o.depth, o.gauges = depth, make([][]gauge, len(m.Spec.Seats)+1)
	for _, kind := range m.Kinds {
		o.spot = append(o.spot, "["+kind.ID+"]")
	}
	o.spot = append(o.spot, "[unseen]")
	for i := range m.Layout.Variables {
		o.addGauges(&m.Layout.Variables[i], m.Spec.Variables[i].ID)
	}
	o.owners = len(o.spot)
	for seat := range m.Spec.Seats {
		o.spot = append(o.spot, ".owner="+o.seatName(seat))
	}
	for a := o.places; a < o.kinds; a++ {
		shape, isGrown := o.shapeOf(a)
		size := len(o.spot)
		if shape == table.Cell && !isGrown {
			size = o.owners // the features have those
		}
		first, path := table.None, o.bare(a)
		switch shape {
		case table.Cell:
			first = o.layout.add(size, func(i int) string { return path + o.spot[i] })
		case table.Row, table.Pile:
			first = o.layout.add(depth*size, func(i int) string { return path + "." + strconv.Itoa(i/size+1) + o.spot[i%size] })
		}
		o.first = append(o.first, first)
	}
}

// bare is an action's name without its sort: "me.hand" for "place me.hand".
func (o *observer) bare(a action) string {
	name := o.actions.names[a]
	return name[strings.IndexByte(name, ' ')+1:]
}

func (o *observer) addGauges(v *table.Variable, id string) {
	g, suffixes := gauge{Variable: v, entries: map[action]int{}}, []string{}
	for _, a := range o.valuesOf(v) {
		name := o.bare(a)
		if v.Type == table.Any { // which may hold the zone deck or the word deck
			name = o.actions.names[a]
		}
		g.entries[a], suffixes = len(suffixes), append(suffixes, "="+name)
	}
	add := func(holder int, path string) {
		g.first = o.layout.add(len(suffixes), func(i int) string { return path + suffixes[i] })
		o.gauges[holder] = append(o.gauges[holder], g)
	}
	if v.Scope == table.OfPiece && (v.Type == table.Number || v.Type == table.Flag) {
		g.entries, suffixes = nil, []string{""}
	}
	switch {
	case len(suffixes) == 0:
	case v.Scope == table.OfGame:
		add(len(o.gauges)-1, id)
	case v.Scope == table.OfPlayer:
		for seat := range o.model.Spec.Seats {
			add(seat, o.seatName(seat)+"."+id)
		}
	default:
		g.first = len(o.spot)
		o.pieceGauges = append(o.pieceGauges, g)
		for _, suffix := range suffixes {
			o.spot = append(o.spot, "."+id+suffix)
		}
	}
}

// valuesOf lists what a variable may name that the features do not tell apart.
func (o *observer) valuesOf(v *table.Variable) (values []action) {
	between := func(from, to action) {
		for a := from; a < to; a++ {
			values = append(values, a)
		}
	}
	isAny := v.Type == table.Any && v.Scope != table.OfPiece
	if isAny || v.Type == table.Player && v.Scope != table.OfGame {
		between(o.seats, o.places)
	}
	if isAny || v.Type == table.PlaceRef && v.Scope != table.OfPiece {
		between(o.places, o.kinds)
	}
	switch {
	case isAny:
		between(o.kinds, o.end())
	case v.Type != table.ID && v.Type != table.Amount:
	case v.Values == nil:
		between(o.words, o.end())
	case v.Scope == table.OfPiece:
		for _, id := range v.Values {
			values = append(values, o.ids[id])
		}
	}
	return values
}

func (o *observer) readSpots() {
	t, seats := o.table, len(o.gauges)-1
	for seat := range seats {
		o.readGauges(o.gauges[o.counted(seat, o.viewer)], seat, 0)
	}
	o.readGauges(o.gauges[seats], 0, 0)
	for _, places := range o.model.Zones {
		switch shape := t.Spot(places[0]).Shape; {
		case shape == table.Board:
			for _, board := range places {
				o.readBoard(board)
			}
		case shape != table.Hand && o.depth > 0:
			for _, place := range places {
				o.readInOrder(place)
			}
		}
	}
}

func (o *observer) readBoard(board table.Place) {
	o.pieces = o.table.Contents(o.pieces[:0], board)
	for _, p := range o.pieces {
		cell := o.table.PlaceOf(p)
		if a := o.place(cell, o.viewer); a != o.unlisted {
			o.readPiece(p, o.first[a-o.places], true, cell.IsGrown())
		}
	}
}

func (o *observer) readInOrder(place table.Place) {
	first, isLaidOut := o.first[o.place(place, o.viewer)-o.places], o.table.Spot(place).Shape == table.Row
	for i, p := 0, o.table.First(place); i < o.depth && p != table.None; i, p = i+1, o.table.Next(p) {
		o.readPiece(p, first+i*len(o.spot), isLaidOut, isLaidOut)
	}
}

func (o *observer) readPiece(p table.Piece, first int, withFields, withOwner bool) {
	belief := o.features.Belief()
	if kind, _ := belief.Face(p); kind != table.None {
		o.sheet.add(first+int(kind), 1)
	} else {
		o.sheet.add(first+len(o.model.Kinds), 1)
	}
	if withFields {
		o.readGauges(o.pieceGauges, int(p), first)
	}
	if !withOwner {
		return
	}
	if owner := belief.Owner(p); owner != table.NoSeat {
		o.sheet.add(first+o.owners+o.counted(owner, o.viewer), 1)
	}
}

func (o *observer) readGauges(gauges []gauge, holder, first int) {
	for i := range gauges {
		value := o.features.Value(gauges[i].Variable, holder)
		o.readGauge(&gauges[i], &value, first+gauges[i].first)
	}
}

func (o *observer) readGauge(g *gauge, v *table.Value, first int) {
	switch {
	case v.Type == table.Nil || v.Type == table.PieceRef:
	case v.Type == table.List:
		for i := range v.Items() {
			o.readGauge(g, &v.Items()[i], first)
		}
	case g.entries == nil:
		o.sheet.add(first, float64(v.N()))
	default:
		if at, listed := g.entries[o.plain(v, o.viewer).what]; listed && v.Type == table.Amount {
			o.sheet.add(first+at, float64(v.N()))
		} else if listed {
			o.sheet.add(first+at, 1)
		}
	}
}
