package table

import (
	"encoding/binary"
	"slices"
)

// For is the one filter: it returns what a viewer may know of a value. All that
// leaves the runtime for a seat goes through it.
func (told Told) For(viewer int) Told {
	if !told.Audience.Has(viewer) {
		return Told{Type: Withheld}
	}
	seen := Told{Type: told.Type, Audience: Everyone, N: told.N, Text: told.Text, Guessed: told.Guessed}
	switch told.Type {
	case PieceRef:
		// The name that its owner gave it could say what lies beside it.
		seen.Place, seen.Index, seen.Text = told.Place, told.Index, ""
		if told.Face.Has(viewer) {
			seen.Face, seen.Kind, seen.Owner = Everyone, told.Kind, told.Owner
		} else {
			seen.Kind, seen.Owner, seen.Guessed = None, NoSeat, false
		}
	case List:
		seen.Items = make([]Told, len(told.Items))
		for i, item := range told.Items {
			seen.Items[i] = item.For(viewer)
		}
	}
	return seen
}

// For returns the event as a viewer is told it, or false if it is not.
func (e Event) For(viewer int) (Event, bool) {
	if !e.Audience.Has(viewer) {
		return Event{}, false
	}
	seen := Event{Type: e.Type, Audience: Everyone, ID: e.ID, Args: make([]Told, len(e.Args))}
	for i, arg := range e.Args {
		seen.Args[i] = arg.For(viewer)
	}
	if viewer == Referee {
		seen.Where = e.Where
	}
	return seen, true
}

// Word is text that everyone may know.
func Word(text string) Told { return Told{Type: ID, Audience: Everyone, Text: text} }

// Append adds a filtered event's bytes, which differ when the events do.
func (e Event) Append(to []byte) []byte {
	to = binary.AppendVarint(append(to, byte(e.Type)), int64(e.ID))
	return Told{Items: e.Args}.append(to)
}

func (told Told) append(to []byte) []byte {
	to = append(to, byte(told.Type), byte(told.Owner))
	for _, n := range [...]int{told.N, int(told.Kind), int(told.Place), int(told.Index), len(told.Text), len(told.Items)} {
		to = binary.AppendVarint(to, int64(n))
	}
	to = append(to, told.Text...)
	for _, item := range told.Items {
		to = item.append(to)
	}
	return to
}

// IsSeenBy reports whether a viewer is told a face in a value.
func (told Told) IsSeenBy(viewer int) bool {
	return told.Audience.Has(viewer) && (told.Type == PieceRef && told.Face.Has(viewer) ||
		slices.ContainsFunc(told.Items, func(item Told) bool { return item.IsSeenBy(viewer) }))
}
