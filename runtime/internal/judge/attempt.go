package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// attempt is one pass through a record, under one set of guesses and readings.
type attempt struct {
	*judge
	cursor
	// plan holds the guesses that it is still to make as another attempt did.
	plan []*guess
	// search is nil for an attempt that is played in full, with the caller's options.
	search     *search
	walk       *walk
	likes      *likes
	fixed      map[reading]int
	checkpoint *checkpoint
	table      table.Search
	tracer     *tracer
	// explaining is the entry whose fault is to be put in words, or -1.
	explaining int
	// stopsAt, if set, is the question at which it ends with no fault.
	stopsAt *stand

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
	checked  record.Move
	checking bool

	// heard is how many events have been compared with the told entries.
	heard      int
	isSighting bool
	facesSeen  []table.Kind
	answers    []int // that the record states for the lesson in hand
	retold     []engine.Telling

	// closestAt is the question of the closest miss. If that is the fault, and defaults
	// were played after it, so is refusedAt.
	closestAt stand
	refusedAt *stand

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
	last     *guess
	labels   []label
	// recent holds the pieces that the last moves named, the latest first.
	recent [6]label
	// played holds the last pieces that moves played by their places, and so
	// without saying what they do. It is never changed in place.
	played []label
	// guessed counts the table's doubts, and assumed those that the record does not settle.
	guessed, assumed int
	// tidied is where it stood when the last step began.
	tidied struct{ written, guessed int }
	// steered is one more than the moves before the first guess that a script saw, or 0.
	steered int
	// strayed is set by such a guess that no line of the score sheet accounts for.
	strayed bool

	next       int          // the next move's entry, or len(Entries)
	gap        []int        // the expect, refuse and set entries before it that are still to do
	told       []*statement // those before it that have not come true yet
	unasked    []int        // the passes before it that are read as unasked
	passedOver table.Seats
	queues     [][]queued
	pending    int // lists in the queues
	written    int
	sealed     int // how many of the last written moves answer one sealed question
	defaults   int // played since the last written move
	delays     int // how often the next move has been read as late
	closest    *choice.Miss
}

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
		a.readGap(0)
	}
	examiner := engine.Examiner{
		Drive: a.drive, End: func(p *engine.Exam) { a.drive(p) }, Between: a.between, Sight: a.sight, Lesson: a.learn,
		Chance: a.draw, Guess: a.guess, Search: &a.table, Record: true, KeepWreck: true, OneWay: a.search != nil,
		Spent: func(work int64) { a.spent += int(work / workPerMove) },
	}
	if err := a.game.Examine(a.ctx, examiner); err != nil && !errors.As(err, &a.fault) {
		a.err, a.fault, a.moot = err, a.faultAtNextMove("", ""), false
		if engine.IsFatal(err) {
			a.fatal = err
		}
	}
	a.spent += a.table.Effort / effortPerMove
	a.looks.note(&a.table, a.next)
	if len(a.table.Listings) > 0 {
		a.looks.noteListings(a.game.Table(), &a.table, a.next)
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
	a.looks.note(&a.table, a.next)
	a.looks.noteListings(p.Table(), &a.table, a.next)
	if a.listens {
		a.listen(p)
	}
}

// readGap takes in the entries up to the next move.
func (a *attempt) readGap(from int) {
	a.gap, a.unasked = a.gap[:0], a.unasked[:0]
	a.defaults, a.delays, a.closest, a.refusal, a.expected, a.unmet = 0, 0, nil, nil, false, nil
	for a.next = from; a.next < len(a.rec.Entries); a.next++ {
		switch entry := &a.rec.Entries[a.next]; {
		case entry.Kind == record.Chance:
			a.enqueue(a.next)
		case entry.Kind == record.Told:
			a.told = append(a.told, a.statements[a.next]...)
		case !isMove(entry):
			a.gap = append(a.gap, a.next)
		case a.isUnasked():
			a.unasked = append(a.unasked, a.next)
		default:
			return
		}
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
		a.moot = a.moot || !a.passedOver.Has(a.seats[entry])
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

func (a *attempt) drive(p *engine.Exam) bool {
	a.spent++
	a.catchUp(p)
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
	here := stand{a.written, a.defaults}
	if a.stopsAt != nil && *a.stopsAt == here {
		return false
	}
	answer, miss := a.check(p, a.next)
	if miss == nil && !isHere && a.isLate(p, seat) {
		a.delays++
		a.moot = !a.playDefault(p, seat)
		return !a.moot
	}
	if miss == nil {
		return a.accept(p, seat, answer)
	}
	if miss.Rule != choice.RuleTurn && miss.Rule != choice.RuleGameOver && miss.Lacking == nil {
		a.looks.noteMiss(a.next)
	}
	if closer := choice.Closer(a.closest, miss); closer == miss {
		a.closest, a.closestAt = miss, here
		if a.next == a.explaining {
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
	if a.delays > 0 {
		a.moot = true
		return false
	}
	if a.unmet != nil && !a.expected {
		return a.fail(a.unmet)
	}
	if a.closestAt != here {
		a.refusedAt = &a.closestAt
	}
	fault := a.faultAt(a.next, a.closest.RuleID(a.model), "")
	fault.Refusal, fault.Message, fault.Corrections = a.refusal, a.lack, a.slips
	return a.fail(fault)
}

func (a *attempt) check(p *engine.Exam, index int) (choice.Answer, *choice.Miss) {
	if entry := &a.rec.Entries[index]; entry.Malformed != "" {
		return choice.Answer{}, choice.Missed(choice.RuleMove, "unreadable", entry.Malformed)
	}
	a.checked, a.checking = a.rec.Entries[index].Move, isMove(&a.rec.Entries[index])
	defer func() { a.checking = false }()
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
			answer, found = p.Default(seat)
			if found {
				return seat, answer, true
			}
		}
	}
	return 0, answer, false
}

func (a *attempt) playDefault(p *engine.Exam, mover int) bool {
	if p.Game().Mode() == script.Race {
		mover = a.firstToDefault(p, mover)
	}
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
	a.noteNamed(p.Table(), answer)
	if a.tracer != nil {
		a.tracer.notePointed(p.Table())
	}
	a.looks.note(&a.table, a.next)
	a.table.Wants = a.table.Wants[:0]
	if p.Game().Ready() == 0 {
		a.sealed = 0
	}
	a.sealed += table.FlagOf(p.Game().Mode() == script.Sealed).N()
	a.written, a.passedOver = a.written+1, 0
	a.readGap(a.next + 1)
	p.Submit(seat, answer)
	return true
}

func (a *attempt) noteNamed(t *table.Table, answer choice.Answer) {
	if a.labels == nil && a.guessed == 0 {
		return
	}
	for i, value := range answer.Values {
		for _, item := range append(slices.Clip(value.Items()), value) {
			if item.Type == table.PlaceRef {
				t.NoteOrder(item.Place())
			}
		}
		a.pieces = value.Pieces(a.pieces[:0])
		for _, p := range a.pieces {
			copy(a.recent[1:], a.recent[:])
			a.recent[0] = a.labelOf(p)
			if a.model.Verbs[answer.Verb].Fields[i].Played && a.isNamedByPlace(t, p) {
				a.played = append(slices.Clip(a.played[max(0, len(a.played)-mostPlayed):]), a.recent[0])
				if a.tracer != nil {
					a.tracer.played = append(a.tracer.played, p)
				}
			}
			// A script gets a set of pieces in the order in which they lie.
			if len(a.pieces) > 1 {
				t.NoteOrder(t.PlaceOf(p))
			}
		}
	}
}

// mostPlayed bounds cursor.played.
const mostPlayed = 32

func (a *attempt) isNamedByPlace(t *table.Table, p table.Piece) bool {
	for word := range wordsOf(&a.rec.Entries[a.next]) {
		if at, _ := a.model.PieceAt(t, word); at == p {
			return true
		}
	}
	return false
}

// settleGap judges all that must hold where the next move is made.
func (a *attempt) settleGap(p *engine.Exam, chanceDue int) *Fault {
	if fault := a.overdue(chanceDue); fault != nil {
		return fault
	}
	for _, entry := range a.unasked {
		if !a.passedOver.Has(a.seats[entry]) {
			return a.faultAt(entry, ruleid.Turn, "%s was not passed over here", a.rec.Entries[entry].Player)
		}
	}
	if fault := a.untold(); fault != nil {
		return fault
	}
	return a.doGap(p, true)
}
