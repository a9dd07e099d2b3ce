package choice

import (
	"slices"
	"strconv"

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

// Turning marks a field as a piece's rotation. It is zero for any other.
type Turning struct {
	Piece table.Piece
	// Period is the turn after which the piece looks as it did. Only lesser ones are listed.
	Period int
}

// least gives the listed rotation that a word comes to, so that notes may say 180 of a straight road.
func (t Turning) least(word string) string {
	if t.Period == 0 {
		return word
	}
	if n, err := strconv.Atoi(word); err == nil && n >= 0 && n < model.FullTurn {
		return strconv.Itoa(n % t.Period)
	}
	return word
}
