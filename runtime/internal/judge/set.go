package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// emptyCell stands for a cell with nothing on it, in the list of a board.
const emptyCell = "-"

// filling is a zone that a set lists, and the pieces found for it so far.
type filling struct {
	record.Assignment
	place  table.Place
	pieces []table.Piece
}

// checkSet makes sure that each path of a set exists and can be assigned.
func (j *judge) checkSet(set []record.Assignment) error {
	for _, assignment := range set {
		if _, err := j.path(assignment, true); err != nil {
			return err
		}
	}
	return nil
}

// assign carries out a set that has been checked. Zones go first, so that fields can name
// their pieces. All zones give up what they do not list before any takes what it lacks, so
// two can swap pieces.
func (j *judge) assign(t *table.Table, set []record.Assignment) error {
	var zones []*filling
	for _, assignment := range set {
		t.Announce(table.Corrected, 0, table.IDOf(assignment.Path))
		if path, _ := j.path(assignment, true); path.place != table.Limbo && !path.count {
			assignment.Values = j.model.UnheapedZone(assignment.Values)
			zones = append(zones, &filling{Assignment: assignment, place: path.place})
		}
	}
	for _, zone := range zones {
		j.keepListed(t, zone, zones)
	}
	for _, unknowns := range []bool{false, true} {
		for _, zone := range zones {
			if err := j.fill(t, zone, zones, unknowns); err != nil {
				return err
			}
		}
	}
	for _, zone := range zones {
		if err := j.layOut(t, zone); err != nil {
			return err
		}
	}
	for _, assignment := range set {
		if path, _ := j.path(assignment, true); path.count {
			if err := j.assignCount(t, path, assignment, zones); err != nil {
				return err
			}
		}
	}
	for _, assignment := range set {
		if path, _ := j.path(assignment, true); path.place == table.Limbo {
			if err := j.assignValue(t, path, assignment); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepListed finds what a zone holds already, and sends the rest to its source.
func (j *judge) keepListed(t *table.Table, zone *filling, zones []*filling) {
	present := t.Contents(nil, zone.place)
	zone.pieces = slices.Repeat([]table.Piece{table.None}, len(zone.Values))
	for _, unknowns := range []bool{false, true} {
		for i, word := range zone.Values {
			item := j.listItem(word)
			at := slices.IndexFunc(present, func(p table.Piece) bool {
				return unknowns && item.kind == anyPiece || !unknowns && item.kind >= 0 && t.Peek(p) == item.kind && item.allowsOwnerOf(t, p)
			})
			if at >= 0 {
				zone.pieces[i] = present[at]
				present = slices.Delete(present, at, at+1)
			}
		}
	}
	for _, p := range present {
		j.sendHome(t, p, zones)
	}
}

// sendHome returns a piece to its source, or out of the game if the set says what lies there.
func (j *judge) sendHome(t *table.Table, p table.Piece, zones []*filling) {
	home := j.model.Home(t.StandIn(p), t.Owner(p))
	switch {
	case home == table.None || isFilled(t, zones, home) || t.Spot(home).Shape == table.Board && t.FirstEmpty(home) == table.None:
		t.Place(p, table.Limbo)
	case j.model.Spec.Zones[t.Spot(home).Zone].Shuffled:
		t.PutBack(p, home)
	case t.Spot(home).Shape == table.Board:
		t.Place(p, t.FirstEmpty(home))
	default:
		t.Place(p, home)
	}
}

func isFilled(t *table.Table, zones []*filling, place table.Place) bool {
	return slices.ContainsFunc(zones, func(zone *filling) bool { return zone.place == place || zone.place == t.ZoneOf(place) })
}

// fill finds the listed pieces that a zone lacks, or else those written "_".
func (j *judge) fill(t *table.Table, zone *filling, zones []*filling, unknowns bool) error {
	for i, word := range zone.Values {
		item := j.listItem(word)
		if zone.pieces[i] != table.None || unknowns != (item.kind == anyPiece) || j.isEmptyCell(word) && t.Spot(t.ZoneOf(zone.place)).Shape == table.Board {
			continue
		}
		if item.kind == table.None {
			return j.errorAt(zone.Line, "the game has no piece %q%s", word, j.model.KindNames.Hint(word))
		}
		if unknowns {
			zone.pieces[i] = j.anyUndrawn(t, zone)
		} else {
			zone.pieces[i] = j.fetch(t, item, zone, zones)
		}
		switch {
		case zone.pieces[i] != table.None:
		case unknowns:
			return j.errorAt(zone.Line, "%s holds too few pieces to leave one unknown; name it", zone.Path)
		default:
			return j.errorAt(zone.Line, "there is no further %s to put in %s", word, zone.Path)
		}
		first, _ := t.Parts(zone.place)
		t.Place(zone.pieces[i], first)
	}
	return nil
}

// anyUndrawn takes an unknown piece from the pile that the zone's other pieces came from.
func (j *judge) anyUndrawn(t *table.Table, zone *filling) table.Piece {
	for _, p := range zone.pieces {
		if p == table.None {
			continue
		}
		if home := j.model.Home(t.StandIn(p), t.Owner(p)); home != table.None && t.Len(home) > 0 && t.IsUndrawn(t.First(home)) {
			return t.First(home)
		}
	}
	return table.None
}

// fetch takes a piece from its source, or else from wherever it lies.
func (j *judge) fetch(t *table.Table, item listItem, zone *filling, zones []*filling) table.Piece {
	owner := item.owner
	if owner == table.NoSeat {
		owner = t.Spot(zone.place).Owner
	}
	home, kind := j.model.Home(item.kind, owner), j.model.Kinds[item.kind]
	places := []table.Place{table.Limbo}
	if home != table.None {
		places = []table.Place{home, table.Limbo}
	}
	for place := range t.AllPlaces {
		if len(kind.Into) > 0 && t.Spot(place).Shape != table.Board {
			places = append(places, place)
		}
	}
	for _, anyOwner := range []bool{false, true} {
		for _, place := range places {
			pieces := slices.DeleteFunc(t.Contents(nil, place), func(p table.Piece) bool {
				return isFilled(t, zones, t.PlaceOf(p)) || t.Owner(p) != owner && t.Owner(p) != table.NoSeat && (!anyOwner || item.owner != table.NoSeat)
			})
			if p := t.Claim(pieces, item.kind); p != table.None {
				if item.owner != table.NoSeat {
					t.SetOwner(p, item.owner)
				}
				return p
			}
		}
		if !anyOwner && j.mayCreate(t, item.kind, owner) {
			return t.Create(item.kind, table.Limbo, owner)
		}
	}
	return table.None
}

// mayCreate reports that scripts make a kind, or that one of the box's copies has left the game.
func (j *judge) mayCreate(t *table.Table, kind table.Kind, owner int) bool {
	copies := func(state *table.State) (n int) {
		for p := range table.Piece(state.PieceCount()) {
			if state.StandIn(p) == kind && state.PlaceOf(p) != table.Limbo && (state.Owner(p) == owner || state.Owner(p) == table.NoSeat) {
				n++
			}
		}
		return n
	}
	return t.PieceCount() < j.model.Limits.Pieces && (len(j.model.Kinds[kind].Into) == 0 || copies(&t.State) < copies(j.model.Initial))
}

// layOut puts a zone's pieces in the listed order.
func (j *judge) layOut(t *table.Table, zone *filling) error {
	spot := t.Spot(zone.place)
	if spot.Shape == table.Board && len(zone.pieces) > spot.Cells {
		return j.errorAt(zone.Line, "%s has %d places, not %d", zone.Path, spot.Cells, len(zone.pieces))
	}
	for i, p := range zone.pieces {
		if p != table.None && spot.Shape == table.Board {
			t.Place(p, zone.place+1+table.Place(i))
		} else if p != table.None && spot.Shape != table.Hand {
			t.Place(p, zone.place)
		}
	}
	return nil
}

func (j *judge) assignValue(t *table.Table, path path, assignment record.Assignment) error {
	if path.piece != "" {
		p, _ := j.model.PieceAt(t, path.piece)
		if p == table.None || t.IsUndrawn(p) {
			return j.errorAt(assignment.Line, "no piece lies at %s", path.piece)
		}
		path.Holder = int(p)
	}
	v := path.Variable
	if v == nil {
		v = &table.Variable{Type: table.Flag}
	}
	value, err := j.model.ParseVariable(t, v, assignment.Values)
	switch {
	case err != nil:
		return j.errorAt(assignment.Line, "%s: %v", assignment.Path, err)
	case path.Variable == nil:
		t.Turn(table.Piece(path.Holder), value.N() == 1)
	case value.Type == table.Number && v.Type == table.Number && (value.N() < v.Min || value.N() > v.Max):
		return j.errorAt(assignment.Line, "%s goes from %d to %d, so it cannot be %d", assignment.Path, v.Min, v.Max, value.N())
	default:
		t.Set(v, path.Holder, value)
	}
	return nil
}
