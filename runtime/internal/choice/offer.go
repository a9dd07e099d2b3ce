// Package choice holds offers, and does all that follows from them: checking a
// move, counting, listing and picking moves, and explaining a refusal.
package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Shape is the form of a field.
type Shape uint8

// The shapes.
const (
	Absent Shape = iota // this offer does not use the field
	Number
	One
	Some
	Order
	Amounts
)

// All stands for the number of values on offer, as a Field's Min or Max.
const All = -1

// Constraint is a rule's test. It is given no value when it opens or closes an
// offer, one for a field, and all of them when it tests a whole move.
type Constraint interface {
	Holds(seat int, values []table.Value) bool
	// Breach says why the constraint does not hold.
	Breach(seat int, values []table.Value) Breach
	Rule() int
}

// emptiness is a Constraint that may say that it holds for just the empty places. Most
// boards are offered so, and their cells then need no call each.
type emptiness interface{ WantsEmptyPlace() bool }

// Breach is a constraint's own account of a failure.
type Breach struct {
	Message int // a message to use in place of the rule's "why", or table.None
	Args    []table.Value
}

// Field is what an offer allows for one field of its verb.
type Field struct {
	Shape Shape
	// Min and Max bound a number, or how many values are chosen.
	Min, Max int
	// The values on offer: a board's cells, other zones' pieces, and Values.
	Zones    []table.Place
	Values   []table.Value
	Optional bool
	Turning  Turning
	// Rule is broken by a value that is not on offer. None means the verb's.
	Rule        int
	Constraints []Constraint
	// Each is for Amounts, whose goods are Values or the pieces of one zone.
	Each Each
	// Repeats means that the script listed a value twice, which counts once.
	Repeats bool

	// Build makes a field that depends on the first Needs fields.
	Build func(seat int, earlier []table.Value) *Field
	Needs int
}

// Offer is a verb with its fields.
type Offer struct {
	Verb   int
	Fields []*Field // one for each field of the verb; nil if absent
	Gates  []Constraint
	Checks []Constraint
	// Default, if not nil, holds the values of the move that may go unwritten.
	Default []table.Value
}

// dependsOn reports whether a field's value can make a later part of a move fail.
func (o *Offer) dependsOn(field int) bool {
	return len(o.Checks) > 0 || slices.ContainsFunc(o.Fields, func(f *Field) bool { return f != nil && f.Build != nil && f.Needs > field })
}

// Answer is a legal move, as values.
type Answer struct {
	Verb   int
	Values []table.Value
	// Unwritten has a bit for each field that a record left wholly unknown.
	Unwritten uint32
}

// Move writes an answer that was made with Chooser.Named set.
func (a Answer) Move(m *model.Model) record.Move {
	verb := m.Verbs[a.Verb]
	move := record.Move{Verb: verb.ID}
	for i, v := range a.Values {
		if words := notation(m, v); len(words) > 0 {
			move.Fields = append(move.Fields, record.Field{Name: verb.Fields[i].ID, Values: words})
		}
	}
	return move
}

func notation(m *model.Model, v table.Value) (words []string) {
	if v.Type != table.List && v.Type != table.Nil {
		return []string{m.Notation(v)}
	}
	for _, item := range v.Items() {
		words = append(words, m.Notation(item))
	}
	return words
}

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

// bounds is how many of n values a Some or an Order takes.
func (f *Field) bounds(n int) (least, most int) {
	least, most = f.Min, f.Max
	if least == All {
		least = n
	}
	if most == All {
		most = n
	}
	return least, most
}
