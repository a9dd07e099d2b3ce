package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Chooser judges one seat's offers in one position.
type Chooser struct {
	Model *model.Model
	Table *table.Table
	Seat  int
	// Record lets a move name by kind a piece that the seat cannot see, and
	// leave a secret field unknown.
	Record bool
	// Named gives each piece in an answer or a menu its name.
	Named bool
	// Fail reports a fault in an offer, and must unwind.
	Fail func(*problem.Error)
	// Charge pays for work on a script's behalf.
	Charge func(instructions, bytes int)

	one    [1]table.Value
	pieces []table.Piece
	kinds  kindsSeen
	short  Field // see abridged
}

var absent = &Field{}

// resolve gives the field that an offer has after the earlier values.
func (c *Chooser) resolve(offer *Offer, index int, earlier []table.Value) *Field {
	field := offer.Fields[index]
	if field != nil && field.Build != nil {
		field = field.Build(c.Seat, earlier[:field.Needs])
	}
	if field == nil {
		return absent
	}
	return field
}

// candidates appends the values on offer, before any constraint.
func (c *Chooser) candidates(to []table.Value, field *Field) []table.Value {
	start := len(to)
	for _, zone := range field.Zones {
		if offersCells(c.Table.Spot(zone)) {
			for cell := range c.Table.Cells(zone) {
				to = append(to, table.PlaceOf(cell))
			}
			continue
		}
		c.pieces = c.piecesOf(c.pieces[:0], zone)
		for _, p := range c.pieces {
			to = append(to, table.PieceOf(p))
		}
	}
	to = append(to, field.Values...)
	c.Charge(len(to)-start, 0)
	return to
}

func offersCells(zone *table.Spot) bool { return zone.Shape == table.Board && !zone.Single }

func (c *Chooser) piecesOf(to []table.Piece, zone table.Place) []table.Piece {
	start := len(to)
	to = c.Table.Contents(to, zone)
	if c.Table.Spot(zone).Shape == table.Pile && slices.ContainsFunc(to[start:], c.Table.IsUndrawn) {
		c.Fail(&problem.Error{Message: "an offer cannot hold the pieces of the shuffled pile " + c.Table.Spot(zone).Path + "; draw them first"})
	}
	return to
}

// requireSeen fails unless the seat can name a piece that lies in a hand.
func (c *Chooser) requireSeen(p table.Piece) {
	if !c.Record && !c.sees(p) {
		c.Fail(&problem.Error{Message: "an offer holds a piece of " + c.Table.Spot(c.Table.PlaceOf(p)).Path +
			", which the player cannot see, and a hand has no places to point at; show it first, or draw from it at random"})
	}
}

// candidatesFor is candidates for checking one word. It spares listing a whole
// board for the sake of one cell.
func (c *Chooser) candidatesFor(field *Field, word string) []table.Value {
	if len(field.Zones) == 1 && len(field.Values) == 0 {
		if board := c.Table.Spot(field.Zones[0]); offersCells(board) {
			if cell := c.Model.PlaceNames.Find(board.Path + "." + word); cell != table.None && c.Table.CellIndex(table.Place(cell)) != table.None {
				return []table.Value{table.PlaceOf(table.Place(cell))}
			}
		}
	}
	return c.candidates(nil, field)
}

// broken returns the first constraint that does not hold, or nil.
func (c *Chooser) broken(constraints []Constraint, values []table.Value) Constraint {
	for _, constraint := range constraints {
		if !constraint.Holds(c.Seat, values) {
			return constraint
		}
	}
	return nil
}

// test returns the miss of the first constraint that does not hold, or nil.
func (c *Chooser) test(constraints []Constraint, values []table.Value) *Miss {
	for i, constraint := range constraints {
		if !constraint.Holds(c.Seat, values) {
			return &Miss{Rule: constraint.Rule(), constraint: constraint, values: slices.Clone(values), stage: constrained + i}
		}
	}
	return nil
}

func (c *Chooser) testOne(field *Field, v table.Value) *Miss {
	c.one[0] = v
	return c.test(field.Constraints, c.one[:])
}
