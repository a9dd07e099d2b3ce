package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// zoneAndKind reads a name such as "supply.copper". Either part may be None.
func (j *judge) zoneAndKind(name string) (table.Place, table.Kind) {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 || j.model.PlaceNames.Find(name[:dot]) == table.None {
		return table.None, table.None
	}
	return table.Place(j.model.PlaceNames.Find(name[:dot])), table.Kind(j.model.KindNames.Find(name[dot+1:]))
}

// pieceAt finds a piece by its place, or else the first of a kind in a zone.
func (j *judge) pieceAt(t *table.Table, name string) table.Piece {
	p, byPlace := j.model.PieceAt(t, name)
	if !byPlace {
		place, kind := j.zoneAndKind(name)
		return t.FirstCopy(slices.DeleteFunc(t.Contents(nil, place), t.IsUndrawn), kind)
	}
	if p != table.None && t.HoldsUnbound(t.PlaceOf(p)) {
		t.SortHand(t.PlaceOf(p))
		p, _ = j.model.PieceAt(t, name)
	}
	return p
}

// countPath reads the "supply.copper" of supply.copper.count.
func (j *judge) countPath(assignment record.Assignment, name string, assigning bool) (found path, err error) {
	m, dot := j.model, strings.LastIndexByte(name, '.')
	place, kind := j.zoneAndKind(name)
	switch spot := m.Layout.Spot(place); {
	case kind == table.None:
		err = j.errorAt(assignment.Line, "the game has no piece %q%s", name[dot+1:], m.KindNames.Hint(name[dot+1:]))
	case !assigning:
	case spot.Seen != table.Everyone || m.Spec.Zones[spot.Zone].Shuffled || spot.Shape == table.Board || spot.Single:
		err = j.errorAt(assignment.Line, "%s cannot be set; list all the pieces of %s, as in [3x%s]", assignment.Path, name[:dot], m.Kinds[kind].ID)
	default:
		if err = j.checkGrown(assignment, place, assigning); err == nil {
			_, err = j.wantedCount(assignment)
		}
	}
	return path{place: place, count: true, counted: &kind}, err
}

func (j *judge) wantedCount(assignment record.Assignment) (int, error) {
	n, err := strconv.Atoi(strings.Join(assignment.Values, ","))
	if err != nil || n < 0 {
		return 0, j.errorAt(assignment.Line, "%s must be a number from 0, not %s", assignment.Path, asWritten(assignment.Values, assignment.List))
	}
	return n, nil
}

// countAt is how many pieces a path counts.
func countAt(t *table.Table, path path) int {
	if path.counted == nil {
		return t.Len(path.place)
	}
	return t.Count(t.Contents(nil, path.place), table.OneKind(*path.counted))
}

// assignCount changes how many of one kind a zone holds, and leaves its other pieces alone.
// It takes none from the zones that the same set lists.
func (j *judge) assignCount(t *table.Table, path path, assignment record.Assignment, listed []*filling) error {
	wanted, _ := j.wantedCount(assignment)
	zone, kind := &filling{Assignment: assignment, place: path.place}, *path.counted
	zones := append(slices.Clip(listed), zone)
	present := slices.DeleteFunc(t.Contents(nil, zone.place), func(p table.Piece) bool { return t.Peek(p) != kind })
	for _, p := range present[min(wanted, len(present)):] {
		j.sendHome(t, p, zones)
	}
	for range wanted - len(present) {
		p := j.fetch(t, j.listItem(j.model.Kinds[kind].ID), zone, zones)
		if p == table.None {
			return j.errorAt(zone.Line, "there is no further %s to put in %s", j.model.Kinds[kind].ID, t.PathOf(zone.place))
		}
		t.Place(p, zone.place)
	}
	return nil
}
