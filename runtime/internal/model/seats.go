package model

import "github.com/grimoire-engine/grimoire/runtime/internal/table"

// WithDisplayNames gives the model with what sentences call some players, by their ids.
// As with [Model.In], a game may go on under either.
func (m *Model) WithDisplayNames(names map[string]string) *Model {
	out := *m
	out.DisplayNames = names
	if m.english != nil {
		out.english = m.english.WithDisplayNames(names)
	}
	return &out
}

// SeatWords is what a sentence calls a seat.
func (m *Model) SeatWords(seat int) string { return m.DisplayNames.Of(m.Spec.Seats[seat]) }

// SeatsWords joins what a sentence calls some seats.
func (m *Model) SeatsWords(seats table.Seats) string {
	return m.Lang.Join(m.DisplayNames.OfEach(m.SeatIDs(seats)))
}

// SeatIDs lists some seats as records name them.
func (m *Model) SeatIDs(seats table.Seats) []string {
	ids := make([]string, 0, seats.Len())
	for seat := range seats.All {
		ids = append(ids, m.Spec.Seats[seat])
	}
	return ids
}

// DisplayNames holds, by their ids, the players whom sentences call something else.
type DisplayNames map[string]string

// Of is a player's display name, or else the id.
func (d DisplayNames) Of(id string) string {
	if name, has := d[id]; has {
		return name
	}
	return id
}

// OfEach is Of for a list.
func (d DisplayNames) OfEach(ids []string) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = d.Of(id)
	}
	return names
}
