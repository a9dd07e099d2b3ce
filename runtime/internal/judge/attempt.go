package judge

import (
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// attempt is one pass through a record, under one set of guesses and readings.
type attempt struct {
	*judge
	cursor
	guesses []guess
	// search is nil for an attempt that is played in full, with the caller's options.
	search     *search
	walk       *walk
	liked      map[topic]int
	checkpoint *checkpoint
	// explaining is the entry whose fault is to be put in words, or -1.
	explaining int

	game  *engine.Game
	fault *Fault
	// err is why it broke off, at the fault's entry, with no word on the record.
	err error
	// moot means that it only repeats another attempt.
	moot bool
	// sure is how many events came before the first assumption.
	sure     int
	marks    []Mark
	standard map[int]record.Move
	// checked is the last move that was checked, as it was read.
	checked record.Move

	refusal *engine.Refusal
	lack    string
	draws   map[int]*draws
	slips   [][]record.Assignment
	// expected notes, while explaining, that the gap's expects held at some question.
	expected bool
	unmet    *Fault
	pieces   []table.Piece
}

// cursor is how far an attempt has come in the record.
type cursor struct {
	readings []reading
	guessed  int
	assumed  int
	// steered is one more than the moves before the first guess that a script saw, or 0.
	steered int
	// strayed is set by such a guess that no line of the score sheet accounts for.
	strayed bool

	next       int   // the next move's entry, or len(Entries)
	gap        []int // the expect, refuse and set entries before it that are still to do
	unasked    []int // the passes before it that are read as unasked
	passedOver table.Seats
	queues     [][]queued
	pending    int // lists in the queues
	written    int
	defaults   int // played since the last written move
	delays     int // how often the next move has been read as late
	closest    *choice.Miss
}

// newAttempt takes over the guesses.
func (j *judge) newAttempt(readings []reading, guesses []guess) *attempt {
	return &attempt{judge: j, cursor: cursor{readings: readings}, guesses: guesses, explaining: -1}
}

func isMove(entry *record.Entry) bool { return entry.Kind == record.Play }

// play runs from the attempt's checkpoint, or else from the start.
func (a *attempt) play(options *engine.Options) {
	if a.checkpoint != nil {
		a.cursor, a.game = a.checkpoint.clone(), a.checkpoint.game.Clone()
	} else {
		a.queues, a.game = make([][]queued, len(a.model.Layout.Sources)), a.rules.NewGame(options, a.opening)
		a.readGap(0)
	}
	controls := engine.Examiner{
		Drive: a.drive, End: func(p *engine.Exam) { a.drive(p) },
		Chance: a.draw, Guess: a.guess, Record: true, KeepWreck: true,
		Eager: a.options.Ending == NoDefaults && !a.options.Standard,
	}
	if a.search != nil {
		controls.Between = a.between
	}
	if err := a.game.Examine(a.ctx, controls); err != nil && !errors.As(err, &a.fault) {
		a.err, a.fault = err, a.faultAtNextMove("", "")
	}
	a.guesses = a.guesses[:a.guessed]
}

// readGap takes in the entries up to the next move.
func (a *attempt) readGap(from int) {
	a.gap, a.unasked = a.gap[:0], a.unasked[:0]
	a.defaults, a.delays, a.closest, a.refusal, a.expected, a.unmet = 0, 0, nil, nil, false, nil
	for a.next = from; a.next < len(a.rec.Entries); a.next++ {
		switch entry := &a.rec.Entries[a.next]; {
		case entry.Kind == record.Chance:
			a.enqueue(a.next)
		case !isMove(entry):
			a.gap = append(a.gap, a.next)
		default:
			if a.reread(from); !a.reads(reading{a.next, true}) {
				return
			}
			a.unasked = append(a.unasked, a.next)
		}
	}
}

// fail notes a fault and stops the run. Chance that should have been used by now comes first.
func (a *attempt) fail(fault *Fault) bool {
	if a.fault = fault; a.overdue(a.written-1) != nil {
		a.fault = a.overdue(a.written - 1)
	}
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

func (a *attempt) drive(p *engine.Exam) bool {
	a.spent++
	if p.Game().Moves()%1024 == 1023 && a.ctx.Err() != nil {
		p.Abort(a.ctx.Err())
	}
	if a.written == a.options.Until {
		return false
	}
	if fault := a.doGap(p, false); fault != nil {
		return a.fail(fault)
	}
	if a.next == len(a.rec.Entries) {
		return a.finish(p)
	}
	entry, seat := &a.rec.Entries[a.next], a.seats[a.next]
	isHere := a.expectsFirst(p, seat)
	if isHere {
		if fault := a.doGap(p, true); fault != nil {
			return a.fail(fault)
		}
	}
	answer, miss := a.check(p, a.next)
	if miss == nil && a.delays < a.lateness() && a.playDefault(p, seat) {
		a.delays++
		return true
	}
	if miss == nil && a.delays < a.lateness() && a.search != nil && a.isNewReading(reading{a.next, false}) {
		a.moot = true
		return false
	}
	if miss == nil {
		return a.accept(p, seat, answer)
	}
	if closer := choice.Closer(a.closest, miss); closer == miss {
		if a.closest = miss; a.next == a.explaining {
			a.refusal = p.Refuse(seat, entry.Move, miss)
			a.refusal.Move = entry.MoveText()
			a.explainMiss(p, seat, miss)
		}
	}
	if a.next == a.explaining {
		a.tryExpects(p)
	}
	if !isHere && a.playDefault(p, seat) {
		return true
	}
	// A move that fits nowhere later does not excuse the expect before it.
	if a.search != nil && a.next > a.search.rereadTo && a.isNewReading(reading{a.next, false}) {
		a.moot = true
		return false
	}
	if a.unmet != nil && !a.expected {
		return a.fail(a.unmet)
	}
	fault := a.faultAt(a.next, a.closest.RuleID(a.model), "")
	fault.Refusal, fault.Message, fault.Corrections = a.refusal, a.lack, a.slips
	return a.fail(fault)
}

func (a *attempt) check(p *engine.Exam, index int) (choice.Answer, *choice.Miss) {
	if entry := &a.rec.Entries[index]; entry.Malformed != "" {
		return choice.Answer{}, choice.Missed(choice.RuleMove, "unreadable", entry.Malformed)
	}
	a.checked = a.rec.Entries[index].Move
	answer, miss := p.Check(a.seats[index], a.checked)
	if miss == nil || len(a.checked.Fields) > mostRejoined {
		return answer, miss
	}
	if move, differs := a.rejoined(a.checked); differs {
		a.checked = move
		return p.Check(a.seats[index], move)
	}
	return answer, miss
}

// findDefault prefers the default of the seat that moves next.
func (a *attempt) findDefault(p *engine.Exam, mover int) (seat int, answer choice.Answer, found bool) {
	// A game of nothing but defaults would never stop.
	if a.defaults >= a.model.Limits.Steps {
		return 0, answer, false
	}
	own := p.Waiting() & table.Only(mover)
	for _, seats := range [...]table.Seats{own, p.Waiting() &^ own} {
		for seat := range seats.All {
			if answer, found = p.Default(seat); found {
				return seat, answer, true
			}
		}
	}
	return 0, answer, false
}

func (a *attempt) playDefault(p *engine.Exam, mover int) bool {
	seat, answer, found := a.findDefault(p, mover)
	if found {
		a.defaults++
		p.Submit(seat, answer)
	}
	return found
}

func (a *attempt) accept(p *engine.Exam, seat int, answer choice.Answer) bool {
	move := a.checked
	if fault := a.settleGap(p, a.written-1); fault != nil {
		return a.fail(fault)
	}
	if a.standard != nil {
		a.standard[a.next] = a.standardMove(move, &answer)
	}
	if a.search == nil && a.options.Game.History {
		a.marks = append(a.marks, Mark{a.rec.Entries[a.next].Line, p.EventCount()})
	}
	a.written++
	a.readGap(a.next + 1)
	p.Submit(seat, answer)
	return true
}

// settleGap judges all that must hold where the next move is made.
func (a *attempt) settleGap(p *engine.Exam, chanceDue int) *Fault {
	if fault := a.overdue(chanceDue); fault != nil {
		return fault
	}
	passedOver := a.passedOver | p.TakePassedOver()
	a.passedOver = 0
	for _, entry := range a.unasked {
		if !passedOver.Has(a.seats[entry]) {
			return a.faultAt(entry, "turn", "%s was not passed over here", a.rec.Entries[entry].Player)
		}
	}
	return a.doGap(p, true)
}
