package engine

import (
	"slices"
	"unsafe"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// history is what has happened. Clones share it up to the point where they part.
type history struct {
	events  []table.Event
	journal []Entry
	// told counts the events for each viewer, since one cursor for all would
	// show a seat how many it had missed.
	told    [table.Referee + 1]int32
	bytes   int
	partial bool

	sightings []sighting
	guessed   *guessedPart
	blanks    []blank
}

func (h *history) setEvents(events []table.Event) {
	for _, event := range events[len(h.events):] {
		for viewer := range event.Audience.All {
			h.told[viewer]++
		}
	}
	h.events, h.told[table.Referee] = events, int32(len(events))
}

// EntryType says what a journal entry holds.
type EntryType uint8

// The entry types.
const (
	Move EntryType = iota
	Outcome
	Resignation
	Correction
)

// Entry is one thing that a record must say for the game to be played again.
type Entry struct {
	Type   EntryType
	Events int // how many events came before it

	Seat   int
	Verb   int
	Fields []table.Told

	Source  int
	Outcome int // table.None if unknown
	Seen    table.Seats
	Piece   table.Piece

	Set []record.Assignment
}

func (r *run) journal(entry Entry) {
	if r.table.Listening {
		entry.Events = len(r.table.Events)
		// The journal and the events need room to grow, too.
		r.table.EventBytes += 3 * int(unsafe.Sizeof(entry))
		r.game.history.journal = append(r.game.history.journal, entry)
	}
}

// Events are all the events, unfiltered. The caller must not change them.
func (g *Game) Events() []table.Event { return slices.Clip(g.history.events) }

// Journal is every move and outcome. The caller must not change it.
func (g *Game) Journal() []Entry { return slices.Clip(g.history.journal) }

// Told is the number of events that a viewer has been told.
func (g *Game) Told(viewer int) int { return int(g.history.told[viewer]) }

// IndexOfTold is the index in Events from which a viewer's events after a cursor come.
func (g *Game) IndexOfTold(viewer, cursor int) int {
	index := len(g.history.events)
	for left := g.Told(viewer) - cursor; left > 0 && index > 0; {
		index--
		if g.history.events[index].Audience.Has(viewer) {
			left--
		}
	}
	return index
}

// HasRecord reports whether the journal is whole.
func (g *Game) HasRecord() bool { return g.options.History && !g.history.partial && !g.isSample }

// DropHistory forgets the events and the journal so far, and writes new ones over
// them. No other game may still need them.
func (p *Exam) DropHistory() {
	r := p.run
	r.table.Events = r.table.Events[:0]
	r.game.history = history{events: r.table.Events, journal: r.game.history.journal[:0], partial: true}
}
