package tables

import (
	"cmp"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// A glimpse tests a player's memory, so its pieces reach each seat once. The log that a seat's
// windows share says only that there was one. The first window to get that far is sent the
// pieces, and the seat's Glimpsed cursor is stored, so that no reload or restart sends them again.

// allowForGlimpses holds back bots and timers while a person watches pieces pass by.
func (t *table) allowForGlimpses(before *runtime.Game, player string) {
	events, _ := t.game.Events(player, endOfLog(before, player))
	end := time.Now()
	for _, event := range events {
		if event.Glimpse {
			// The page announces a glimpse for the time of two pieces.
			end = end.Add(time.Duration(2+max(1, len(event.Args["pieces"].Items))) * t.hall.config.Pace.Glimpse)
		}
	}
	if end.After(t.glimpseEnd) {
		t.glimpseEnd = end
	}
}

// withGlimpses is a person's events from a cursor on, or nil if they hold no glimpse that is still to
// be served. The store notes first that it was. Onlookers get none, as any seat may have their link.
func (t *table) withGlimpses(s *seat, at snapshot, cursor int) []runtime.Event {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !s.isPerson() || at.takeBacks != len(t.diary.takeBacks) {
		return nil
	}
	fresh, next := at.told.Events(s.Player, max(cursor, s.Glimpsed))
	if !slices.ContainsFunc(fresh, func(e runtime.Event) bool { return e.Glimpse }) {
		return nil
	}
	served := s.Seat
	served.Glimpsed = next
	if t.hall.store.Write(t.id, store.Change{Seats: []store.Seat{served}}) != nil {
		return nil
	}
	s.Glimpsed = next
	events, _ := at.told.Log(s.Player, cursor)
	copy(events[len(events)-len(fresh):], fresh)
	return events
}

// forgetGlimpses keeps a download from showing again what passed by once. A record does
// not tell glimpses from other sightings, and is valid without any, so all of them go.
func forgetGlimpses(rec *record.Record, game *runtime.Game, viewer string) {
	events, _ := game.Log(viewer, 0)
	if slices.ContainsFunc(events, isGlimpse) {
		rec.Entries = slices.DeleteFunc(rec.Entries, func(e record.Entry) bool { return e.Kind == record.Told && e.Move.Verb == "saw" })
	}
}

func isGlimpse(e runtime.Event) bool { return e.Type == "glimpse" }

// asSeen leaves nothing of a silhouette but its place and its outline.
func asSeen(glimpsed []runtime.Value) []runtime.Value {
	seen := slices.Clone(glimpsed)
	for i, value := range seen {
		if piece := value.Piece; piece != nil && piece.Silhouette != nil {
			seen[i] = runtime.Value{Type: value.Type, Text: cmp.Or(piece.Silhouette.Icon, "a shadow"), Piece: &runtime.Piece{Place: piece.Place, Silhouette: piece.Silhouette}}
		}
	}
	return seen
}
