package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// siftPlain appends a field's legal values to a menu that has no names, as playouts
// and Lua's can() use. It gives what siftNamed would, but builds no value for a
// candidate that fails. It returns how many were on offer.
func (c *Chooser) siftPlain(menu *Menu, field *Field, anyOnly bool) (offered int) {
	t := c.Table
	// A rule's guess may sort a hand anew, so the pieces are listed before any is tested.
	c.pieces, offered = c.pieces[:0], len(field.Values)
	for _, zone := range field.Zones {
		if spot := t.Spot(zone); offersCells(spot) {
			offered += spot.Cells
			if spot.Cells == 0 {
				offered += t.CellCount(zone)
			}
		} else {
			offered += t.Len(zone)
			c.pieces = c.piecesOf(c.pieces, zone)
		}
	}
	c.Charge(offered, 0)
	c.countWork(menu, offered)
	var s sieve
	s.Chooser, s.menu, s.constraints, s.start = c, menu, field.Constraints, len(menu.options)
	s.single, s.firstOnly = field.Shape == One, field.Shape == One && anyOnly
	c.kinds.clear(t.Kinds)
	pieces := c.pieces
	for _, zone := range field.Zones {
		var done bool
		if offersCells(t.Spot(zone)) {
			done = s.cells(zone)
		} else {
			done, pieces = s.zonePieces(t.Spot(zone), pieces[:t.Len(zone)]), pieces[t.Len(zone):]
		}
		if done {
			return offered
		}
	}
	s.values(field.Values)
	return offered
}

// sieve is siftPlain's work on one field. Its methods report that no more values are wanted.
type sieve struct {
	*Chooser
	menu              *Menu
	constraints       []Constraint
	start             int // of the field's values in the menu
	single, firstOnly bool
}

// keeps tests a candidate, and adds it to the menu if it passes.
func (s *sieve) keeps(v table.Value) bool {
	s.one[0] = v
	for _, constraint := range s.constraints {
		if !constraint.Holds(s.Seat, s.one[:]) {
			return false
		}
	}
	s.menu.options = append(s.menu.options, s.one[0])
	return true
}

func (s *sieve) cells(board table.Place) (done bool) {
	t, onlyEmpty := s.Table, false
	if len(s.constraints) > 0 {
		first, canSay := s.constraints[0].(emptiness)
		onlyEmpty = canSay && first.WantsEmptyPlace()
	}
	if t.Grows(board) {
		// A rule may try a move, which shifts the board's sites for a while.
		return slices.ContainsFunc(slices.Collect(t.Cells(board)), func(cell table.Place) bool { return s.keeps(table.PlaceOf(cell)) && s.firstOnly })
	}
	if onlyEmpty && len(s.constraints) == 1 && !s.firstOnly {
		s.menu.options = t.EmptyCells(s.menu.options, board)
		return false
	}
	for cell, last := t.Parts(board); cell <= last; cell++ {
		if (!onlyEmpty || t.Len(cell) == 0) && s.keeps(table.PlaceOf(cell)) && s.firstOnly {
			return true
		}
	}
	return false
}

func (s *sieve) zonePieces(zone *table.Spot, pieces []table.Piece) (done bool) {
	if zone.Shape == table.Hand && !s.Record && !zone.Seen.Has(s.Seat) {
		for _, p := range pieces {
			s.requireSeen(p)
		}
	}
	if zone.Shape == table.Hand && s.single {
		return s.distinctPieces(pieces)
	}
	for _, p := range pieces {
		if s.keeps(table.PieceOf(p)) && s.firstOnly {
			return true
		}
	}
	return false
}

// distinctPieces keeps one of each run of copies in a hand. If the first fails the
// next is tested, since a rule may bar one very piece.
func (s *sieve) distinctPieces(pieces []table.Piece) (done bool) {
	for len(pieces) > 0 {
		copies := pieces[:1+s.Table.CopiesAfter(pieces[0], pieces[1:])]
		pieces = pieces[len(copies):]
		if s.isCopy(copies[0], s.menu.options[s.start:]) {
			continue
		}
		for _, p := range copies {
			if s.keeps(table.PieceOf(p)) {
				if s.firstOnly {
					return true
				}
				break
			}
		}
	}
	return false
}

func (s *sieve) values(values []table.Value) {
	for i := range values {
		if v := &values[i]; v.Type == table.PieceRef && s.inHand(v.Piece()) {
			s.requireSeen(v.Piece())
			if s.single && s.isCopy(v.Piece(), s.menu.options[s.start:]) {
				continue
			}
		}
		if s.keeps(values[i]) && s.firstOnly {
			return
		}
	}
}
