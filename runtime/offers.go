package runtime

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Offer is a verb with fields, any values of which go together.
type Offer struct {
	Verb   string  `json:"verb"`
	Label  string  `json:"label"`
	Fields []Field `json:"fields,omitempty"`
}

// Field is the legal values of one part of a move.
type Field struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Type is number, one, some, order or amounts.
	Type string `json:"type"`
	// Min and Max bound a number that has no Choices, or how many are chosen in all.
	Min     int      `json:"min"`
	Max     int      `json:"max"`
	Choices []Choice `json:"choices,omitempty"`
	// Barred lists the values that a rule keeps out of Choices.
	Barred []Choice `json:"barred,omitempty"`
	// Fixed means that the field takes all its Choices, in that order.
	Fixed    bool `json:"fixed,omitempty"`
	Optional bool `json:"optional,omitempty"`
}

// Choice is one value of a field.
type Choice struct {
	// Word is how a move writes it.
	Word  string `json:"word"`
	Value Value  `json:"value"`
	// Rule is the rule that bars it, if one does.
	Rule string `json:"rule,omitempty"`
	// Turned is the piece as it would lie, if the value is its rotation.
	Turned *Piece `json:"turned,omitempty"`
	// Min and Max bound how many of it a field of amounts takes. A move writes two as "2x" and Word.
	Min int `json:"min,omitempty"`
	Max int `json:"max,omitempty"`
}

// offerSight words the values on offer for the seat that is asked.
type offerSight struct {
	model  *model.Model
	table  table.Reader
	viewer int
}

var shapeNames = [...]string{choice.Number: "number", choice.One: "one", choice.Some: "some", choice.Order: "order", choice.Amounts: "amounts"}

func (s offerSight) field(slot *choice.Slot) (field Field, present bool) {
	field = Field{Type: shapeNames[slot.Shape], Min: slot.Min, Max: slot.Max, Fixed: slot.Fixed}
	options := slot.Options
	if slot.Fixed {
		if options[0].Type == table.List || options[0].Type == table.Nil {
			options = options[0].Items()
		}
		field.Min, field.Max = len(options), len(options)
		if len(options) == 0 {
			return field, false
		}
	}
	for i, v := range options {
		s.table.PollEvery(i)
		switch v.Type {
		case table.Nil:
			field.Optional = true
		case table.Amount:
			good := s.choice(table.IDOf(v.Text))
			good.Min, good.Max = v.N(), v.N()
			if slot.Fixed {
				field.Min, field.Max = field.Min+v.N()-1, field.Max+v.N()-1
			} else {
				good.Min = slot.Least(i)
			}
			field.Choices = append(field.Choices, good)
		default:
			field.Choices = append(slices.Grow(field.Choices, len(options)-i), s.choice(v))
		}
	}
	field.Barred = s.barred(slot.Barred)
	if slot.Turns {
		s.showTurned(&field, slot.Turned)
	}
	return field, slot.Shape != choice.Absent
}

func (s offerSight) barred(all []choice.Barred) (choices []Choice) {
	choices = slices.Grow(choices, len(all))
	for i, barred := range all {
		s.table.PollEvery(i)
		option := s.choice(barred.Value)
		option.Rule = s.model.Rules[barred.Rule].ID
		choices = append(choices, option)
	}
	return choices
}

func (s offerSight) choice(v table.Value) Choice {
	told := s.table.Tell(v)
	if v.Type == table.PieceRef {
		told.Face |= s.table.Knowers(v.Piece())
	}
	return Choice{Word: s.model.Notation(v), Value: valueOf(s.model, told.For(s.viewer))}
}

// showTurned gives each of a field's rotations the piece as it would then lie.
func (s offerSight) showTurned(field *Field, p table.Piece) {
	told := s.table.Tell(table.PieceOf(p))
	told.Face |= s.table.Knowers(p)
	told = told.For(s.viewer)
	for _, choices := range [][]Choice{field.Choices, field.Barred} {
		for i := range choices {
			choices[i].Turned = new(pieceOf(s.model, told))
			choices[i].Turned.turn(s.model, told.Kind, nil, choices[i].Value.Number)
		}
	}
}
