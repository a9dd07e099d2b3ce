package runtime

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Value is a number, a piece or anything else, as one viewer may know it.
type Value struct {
	// Type is none, number, flag, id, player, piece, place, list, amount, or hidden.
	// Amounts are a list of amount, each with the ID of a good and its Number.
	Type string `json:"type"`
	// Text is the value in words.
	Text string `json:"text"`
	// ID is an id, a player's name, or a zone's or a cell's path.
	ID string `json:"id,omitempty"`
	// Number is the number, or 1 for a flag that is set.
	Number int     `json:"number"`
	Piece  *Piece  `json:"piece,omitempty"`
	Items  []Value `json:"items,omitempty"`
}

// Piece is a piece as one viewer may know it. It has no id that could be followed.
type Piece struct {
	// Kind is the component's id, and Name its printed name. Both are empty if the
	// viewer does not know them.
	Kind string `json:"kind,omitempty"`
	Name string `json:"name,omitempty"`
	// Place is where it lies, as a move names it: "green.items.2", "grid.a1". In a
	// hand it is the hand's path.
	Place string `json:"place,omitempty"`
	Owner string `json:"owner,omitempty"`
	// Assumed marks a face that a record left unknown, and a replay had to guess.
	Assumed bool `json:"assumed,omitempty"`
	// Silhouette is set in a glimpse that shows only outlines. A host draws its Icon or Image
	// in black, and passes nothing else of the face on to the player.
	Silhouette *Look `json:"silhouette,omitempty"`

	// The rest is filled in views only.

	// FaceUp means that it was turned up for all to see.
	FaceUp bool `json:"faceUp,omitempty"`
	// Remembered means that the viewer does not see it now, but has followed it since it did.
	Remembered bool `json:"remembered,omitempty"`
	// Fields holds those of its fields that have changed since the start.
	Fields map[string]Value `json:"fields,omitempty"`
	// Computed holds its computed values, if the viewer sees its face. Their paths are their ids.
	Computed []Variable `json:"computed,omitempty"`
	// AttachedTo is the Place of the piece that it is attached to, and is to be drawn with.
	AttachedTo string `json:"attachedTo,omitempty"`
	// Rotation is in degrees clockwise. Facing is the same as a direction, for a piece on a grid that is no tile.
	Rotation int    `json:"rotation,omitempty"`
	Facing   string `json:"facing,omitempty"`
	// Edges holds a tile's edges as it lies: four from north, or six from north-east.
	Edges []Edge `json:"edges,omitempty"`
	// Heap is set on the first of several pieces that the viewer cannot tell apart, and counts them.
	// The others follow it, in a hand, a pile or a cell. A host may draw it for them all.
	Heap int `json:"heap,omitempty"`
	// Clues say what the viewer has learnt of its face. If the viewer knows the face, they are what all have learnt.
	Clues []Clue `json:"clues,omitempty"`

	// These are for [View.Text].
	fields []Variable
	ties   []string
	// isCopy is set, until heaps are noted, on one that was copied from the piece before it.
	isCopy bool
}

var typeNames = [...]string{
	table.Nil: "none", table.Number: "number", table.Flag: "flag", table.ID: "id", table.Player: "player",
	table.PieceRef: "piece", table.PlaceRef: "place", table.List: "list", table.Withheld: "hidden", table.Amount: "amount",
}

// valueOf takes a value that has been through the filter.
func valueOf(m *model.Model, told table.Told) Value {
	value := Value{Type: typeNames[told.Type], Text: m.Words(told, "")}
	switch told.Type {
	case table.Number, table.Flag:
		value.Number = told.N
	case table.ID:
		value.ID = told.Text
	case table.Amount:
		value.ID, value.Number = told.Text, told.N
	case table.Player:
		value.ID = m.Spec.Seats[told.N]
	case table.PlaceRef:
		value.ID = m.Layout.PathOf(table.Place(told.N))
	case table.PieceRef:
		value.Piece = new(pieceOf(m, told))
	case table.List:
		value.Items = each(told.Items, func(item table.Told) Value { return valueOf(m, item) })
	}
	return value
}

func pieceOf(m *model.Model, told table.Told) Piece {
	piece := Piece{Place: m.PlaceName(told.Place, int(told.Index)), Assumed: told.Guessed}
	if told.Kind != table.None {
		piece.Kind, piece.Name = m.Kinds[told.Kind].ID, m.Kinds[told.Kind].Name
	}
	if told.Owner != table.NoSeat {
		piece.Owner = m.Spec.Seats[told.Owner]
	}
	return piece
}

func namedValues(m *model.Model, names []string, args []table.Told) map[string]Value {
	var values map[string]Value
	for i, arg := range args[:min(len(names), len(args))] {
		if arg.Type == table.Nil {
			continue
		}
		if values == nil {
			values = map[string]Value{}
		}
		values[names[i]] = valueOf(m, arg)
	}
	return values
}

func each[T, U any](items []T, convert func(T) U) []U {
	if len(items) == 0 {
		return nil
	}
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
