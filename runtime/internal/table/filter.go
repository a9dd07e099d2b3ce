package table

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
