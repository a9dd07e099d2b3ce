package judge

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// path is what an expect or a set names: a variable, or a place, its size, one
// of its pieces, or a field of that piece.
type path struct {
	model.Holding
	place    table.Place
	count    bool
	counted  *table.Kind // if only one kind is counted
	piece    string      // its name by place, or by zone and kind
	field    string      // "face-up", or the id of Variable
	computed *model.Computed
}

const faceUp = "face-up"

// path reads the name on the left of an assignment. assigning refuses what only an expect may name.
func (j *judge) path(assignment record.Assignment, assigning bool) (path, error) {
	m, name := j.model, assignment.Path
	if holding, found := m.Variable(name); found {
		return path{Holding: holding}, nil
	}
	if reading, found := m.Reading(name); found {
		return j.computedPath(assignment, assigning, path{Holding: model.Holding{Holder: reading.Holder}, computed: reading.Value})
	}
	if place := m.PlaceNames.Find(name); place != table.None {
		return path{place: table.Place(place)}, j.checkGrown(assignment, table.Place(place), assigning)
	}
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		whole, part := name[:dot], spelling.Fold(name[dot+1:])
		place := table.Place(m.PlaceNames.Find(whole))
		_, notNumber := strconv.Atoi(part)
		if place != table.None && (part == "count" || notNumber == nil) {
			if assigning {
				return path{}, j.errorAt(assignment.Line, "%s cannot be set; list all the pieces of %s", name, whole)
			}
			if part == "count" {
				return path{place: place, count: true}, nil
			}
			return path{piece: name}, nil
		}
		_, byPlace := m.PieceAt(table.Reading(m.Layout, m.Initial), whole)
		zone, kind := j.zoneAndKind(whole)
		if byPlace || kind != table.None && !assigning {
			for _, value := range m.OfPieces() {
				if value.Declared.ID == part {
					return j.computedPath(assignment, assigning, path{piece: whole, field: part, computed: value})
				}
			}
			if v := j.pieceVariable(part); v != nil || part == faceUp {
				return path{Holding: model.Holding{Variable: v}, piece: whole, field: part}, nil
			}
		}
		if part == "count" && zone != table.None {
			return j.countPath(assignment, whole, assigning)
		}
		if byPlace || kind != table.None && !assigning {
			return path{}, j.errorAt(assignment.Line, "a piece has no field or computed value %q; to expect a key of a card, declare PIECE.%s under computed", part, part)
		}
	}
	return path{}, j.errorAt(assignment.Line, "there is no track, field or zone %q%s", name, spelling.Hint(name, m.Paths()))
}

// checkGrown refuses what a board that grows cannot take.
func (j *judge) checkGrown(assignment record.Assignment, place table.Place, assigning bool) error {
	switch {
	case place.IsGrown() && place.Reach() > table.MaxReach:
		return j.errorAt(assignment.Line, "%s is past the limit: a board grows at most %d columns and rows from x0y0", assignment.Path, table.MaxReach)
	case !place.IsGrown() && j.model.Layout.Grows(place) && (assigning && len(assignment.Values) > 0 || slices.ContainsFunc(j.model.UnheapedZone(assignment.Values), j.isEmptyCell)):
		return j.errorAt(assignment.Line, "%s grows, so name each cell, as in %s.x0y0", assignment.Path, assignment.Path)
	}
	return nil
}

func (j *judge) computedPath(assignment record.Assignment, assigning bool, found path) (path, error) {
	if assigning {
		return path{}, j.errorAt(assignment.Line, "%s is computed, so it cannot be set; set what it is worked out from", assignment.Path)
	}
	found.Variable = &found.computed.Variable
	return found, nil
}

func (j *judge) pieceVariable(id string) *table.Variable {
	for i, declared := range j.model.Spec.Variables {
		if v := &j.model.Layout.Variables[i]; v.Scope == table.OfPiece && declared.ID == id {
			return v
		}
	}
	return nil
}

// listItem is an item of a zone's list: a kind, and as in "green.6" maybe its owner.
type listItem struct {
	kind  table.Kind
	owner int
}

// anyPiece is the kind of "_".
const anyPiece = -2

// listItem reads an item. Its kind is None if the word names nothing.
func (j *judge) listItem(word string) listItem {
	m := j.model
	if word == record.Unknown {
		return listItem{anyPiece, table.NoSeat}
	}
	if kind := m.KindNames.Find(word); kind != table.None {
		return listItem{table.Kind(kind), table.NoSeat}
	}
	if dot := strings.LastIndexByte(word, '.'); dot >= 0 && m.SeatNames.Find(word[:dot]) != table.None {
		return listItem{table.Kind(m.KindNames.Find(word[dot+1:])), m.SeatNames.Find(word[:dot])}
	}
	return listItem{table.None, table.NoSeat}
}

func (l listItem) allowsOwnerOf(t *table.Table, p table.Piece) bool {
	return l.owner == table.NoSeat || l.owner == t.Owner(p)
}
