package table

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Table is a state with what is needed to read and change it.
type Table struct {
	*Layout
	State
	Oracle Oracle

	// Changes counts every change to the state, guesses included.
	Changes int
	// Doubts counts the reads of faces that nobody wrote down.
	Doubts int

	// Events gains an event for each change while Listening is set.
	Events     []Event
	EventBytes int
	Listening  bool
	// Where, if set, gives the script line for each event.
	Where func() problem.Pos

	// Poll, if set, unwinds a run that must stop.
	Poll func()

	// Search is nil in a live game.
	Search *Search
	// OnSight, if set, hears of pieces that seats come to see; see sight.
	OnSight func(pieces []Piece, seats Seats)
	// OnLesson, if set, hears of each lesson for one of the Listeners, whether or not it is news.
	OnLesson func(*Event)
	// OnCarry, if set, hears of each piece that moves, and OnRead of each whose face a script asks for.
	OnCarry func(p Piece, to Place)
	OnRead  func(p Piece)
	// Learns is set if the scripts may teach seats in secret.
	Learns bool
	// Unwatched spares the work on clues where nobody will read them. They then go stale.
	Unwatched bool

	played      bool  // a step has begun, so the scripts have been loaded
	cellsKept   Zones // the boards whose cells they took while loading
	givenToStep pieceBits
	solver      *solver
	sighted     [1]Piece
	carried     int
	lot         Lot
	scratch     []Piece
	tally       []int32
}

// New returns an empty table. It finishes the layout, which must then stay as it is.
func New(layout *Layout) *Table {
	layout.assignSlots()
	t := &Table{Layout: layout, State: State{isOfTable: true}}
	t.chains = slices.Repeat([]chain{{head: None, tail: None}}, len(layout.Places))
	t.numbers = make([]int32, layout.numberSlots)
	t.boxes = make([]*Value, layout.boxSlots)
	for i := range layout.Variables {
		v := &layout.Variables[i]
		for holder := range t.Holders(v) {
			t.store(v, holder, v.Start)
		}
	}
	return t
}

// CopyFrom gives the table a copy of a state, with every piece.
func (t *Table) CopyFrom(from *State) {
	t.isOfTable = true
	t.State.CopyFrom(from)
}

// Reading returns a table for looking at a state that others may be reading too.
func Reading(layout *Layout, state *State) *Table {
	t := new(Table)
	t.Read(layout, state)
	return t
}

// Read is Reading for a table that the caller has made, perhaps on its stack.
func (t *Table) Read(layout *Layout, state *State) {
	t.State = *state.whole()
	t.Layout = layout
}

// pollPeriod is short enough for turns that each go through every piece of a large game.
const pollPeriod = 32

// PollEvery is for long loops in Go, which no script's budget stops. It calls Poll
// on every few turns.
func (t *Table) PollEvery(turn int) {
	if uint(turn)%pollPeriod == pollPeriod-1 && t.Poll != nil {
		t.Poll()
	}
}
