package judge

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// attempt is one pass through a record, under one set of guesses and readings. It is the
// driver, the oracle and the source of chance for the game that it plays.
type attempt struct {
	*judge
	cursor

	// How it is to be played.

	// plan holds the guesses that it is still to make as another attempt did.
	plan []*guess
	// search is nil for an attempt that is played in full, with the caller's options.
	search *search
	// At most one of these is set, by the method that the attempt serves.
	depthFirst  *depthFirst
	preferences *preferences
	recorder    *deckRecorder
	// fixed, if set, holds the only readings to be taken, and how often each is.
	fixedReadings map[reading]int
	// checkpoint is where it starts, and then the last one that it has taken.
	checkpoint *checkpoint
	table      table.Search
	// explaining is the entry whose fault is to be put in words, or -1.
	explaining int
	// stopsAt, if set, is the question at which it ends with no fault.
	stopsAt *questionAt

	// What came of it.

	game  *engine.Game
	fault *Fault
	// err is why it broke off, at the fault's entry, with no word on the record.
	err error
	// redundant means that it only repeats another attempt, and so counts for nothing.
	redundant bool
	// sureEvents is how many events came before the first assumption.
	sureEvents int
	marks      []Mark
	// standard, if set, collects the moves as the game spells them, by entry.
	standard map[int]record.Move

	// The move that is being checked.

	// checked is the last move that was checked, as it was read.
	checked  record.Move
	checking bool
	// closestAt is the question of the closest miss. If that is the fault, and defaults
	// were played after it, so is refusedAt.
	closestAt questionAt
	refusedAt *questionAt

	// The told entries.

	// heard is how many events have been compared with them.
	heard      int
	isSighting bool
	facesSeen  []table.Kind // that the record states for the sighting in hand
	answers    []int        // that it states for the lesson in hand
	retold     []engine.Telling

	// What is gathered only while explaining.

	refusal     *engine.Refusal
	lackMessage string
	draws       map[int]*draws // by source
	corrections [][]record.Assignment
	// expected notes that the expects before the next move held at some question, and
	// unmet is the last one that did not.
	expected bool
	unmet    *Fault

	pieces []table.Piece // a buffer
}

// cursor is how far an attempt has come in the record. It is the part that a checkpoint keeps.
type cursor struct {
	next       int          // the next move's entry, or len(Entries)
	beforeMove []int        // the expect, refuse and set entries before it that are still to do
	told       []*statement // the statements before it that have not come true yet
	unasked    []int        // the passes before it that are read as unasked
	passedOver table.Seats  // since the last written move
	queues     [][]queued   // the outcomes that are written down and not yet drawn, by source
	pending    int          // lists in the queues
	written    int          // how many of the record's moves have been played
	sealed     int          // how many of the last of those answer one sealed question
	defaults   int          // played since the last written move
	delays     int          // how often the next move has been read as late
	closest    *choice.Miss // the nearest that the next move has come to fitting

	readings []reading
	last     *guess
	labels   []label // by piece
	// recent holds the pieces that the last moves named, the latest first.
	recent [6]label
	// played holds the last pieces that moves played by their places, and so
	// without saying what they do. It is never changed in place.
	played []label
	// guessed counts the table's doubts, and assumed those that the record does not settle.
	guessed, assumed int
	// atLastStep holds two of the counts as they were when the last step began.
	atLastStep struct{ written, guessed int }
	// firstSeenGuess is one more than the moves before the first guess that a script saw, or 0.
	firstSeenGuess int
	// sawUnscoredGuess is set once a script has seen a guess outside a tally. No line of the score
	// sheet is then marked as resting on it.
	sawUnscoredGuess bool
}

// questionAt is a question of an attempt: the one after so many written moves, and so many defaults since.
type questionAt struct{ written, defaults int }

func (c *cursor) here() questionAt { return questionAt{c.written, c.defaults} }

func (j *judge) newAttempt(plan []*guess) *attempt {
	a := &attempt{judge: j, plan: plan, explaining: -1}
	a.table.Eager = j.options.Ending == NoDefaults && !j.options.Standard
	return a
}

func isMove(entry *record.Entry) bool { return entry.Kind == record.Play }

// play runs from the attempt's checkpoint, or else from the start.
func (a *attempt) play(options *engine.Options) {
	if a.checkpoint != nil {
		a.cursor, a.game = a.checkpoint.clone(), a.checkpoint.game.Clone()
	} else {
		if a.listens && !options.History {
			options = new(*options)
			options.History = true
		}
		for i := range a.recent {
			a.recent[i] = noLabel
		}
		a.queues, a.game = make([][]queued, len(a.model.Layout.Sources)), a.rules.NewGame(options, a.opening)
		if a.learners != 0 {
			a.game.ListenTo(a.learners)
		}
		a.readUpToMove(0)
	}
	examiner := engine.Examiner{
		Drive: a.drive, End: func(p *engine.Exam) { a.drive(p) }, Between: a.beforeStep, Sight: a.sight, Lesson: a.learn,
		Chance: a.draw, Guess: a.guess, Search: &a.table, Record: true, KeepWreck: true, OneWay: a.search != nil,
		Spent: func(work int64) { a.spent += int(work / workPerMove) },
	}
	if err := a.game.Examine(a.ctx, examiner); err != nil && !errors.As(err, &a.fault) {
		a.err, a.fault, a.redundant = err, a.faultAtNextMove("", ""), false
		if engine.IsFatal(err) {
			a.fatal = err
		}
	}
	a.spent += a.table.Effort / effortPerMove
	a.orderUse.note(&a.table, a.next)
	if len(a.table.Listings) > 0 {
		a.orderUse.noteListings(a.game.Table(), &a.table, a.next)
	}
	// A search keeps many attempts, and needs only their guesses to go back.
	a.checkpoint, a.plan = nil, nil
}

// catchUp takes in what the scripts have done since it was last called.
func (a *attempt) catchUp(p *engine.Exam) {
	a.passedOver |= p.TakePassedOver()
	a.passedAt[a.next] |= a.passedOver
	if a.guessed == 0 && p.Game().Moves() == 0 {
		a.table.Ordered = 0 // no guess can rest on what was looked at before the first
	}
	a.orderUse.note(&a.table, a.next)
	a.orderUse.noteListings(p.Table(), &a.table, a.next)
	if a.listens {
		a.listen(p)
	}
}

// fail notes a fault and stops the run. What should have happened by now comes first.
func (a *attempt) fail(fault *Fault) bool {
	a.fault = fault
	if untold := a.untold(); untold != nil && untold.entry < fault.entry && fault.Rule != ruleid.Refuse {
		a.fault = untold
	}
	// Under a reading that has proved wrong, the record has not come any further.
	for _, entry := range a.unasked {
		a.redundant = a.redundant || !a.passedOver.Has(a.seats[entry])
	}
	a.fault = cmp.Or(a.overdue(a.written-1), a.fault)
	return false
}

func (a *attempt) faultAt(entry int, rule, format string, args ...any) *Fault {
	return &Fault{entry: entry, Line: a.rec.Entries[entry].Line, Rule: rule, Message: fmt.Sprintf(format, args...)}
}

func (a *attempt) faultAtNextMove(rule, message string) *Fault {
	if a.next < len(a.rec.Entries) {
		return a.faultAt(a.next, rule, "%s", message)
	}
	fault := &Fault{entry: a.next, Line: a.rec.Line, Rule: rule, Message: message}
	if a.rec.Result != nil {
		fault.Line = a.rec.Result.Line
	} else if a.next > 0 {
		fault.Line = a.rec.Entries[a.next-1].Line
	}
	return fault
}
