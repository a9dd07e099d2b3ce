package table

// unmodified has a bit for each of the first computed values. It is set once no piece in
// play is found to modify the value, and cleared when any piece comes into play.
type unmodified uint64

// IsUnmodified reports that NoteUnmodified still holds for a computed value.
func (s *State) IsUnmodified(value int) bool { return s.unmodified>>value&1 != 0 }

// NoteUnmodified reports false if there is no room to note it.
func (s *State) NoteUnmodified(value int) bool {
	s.unmodified |= 1 << value
	return s.IsUnmodified(value)
}
