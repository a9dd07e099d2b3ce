package judge

import (
	"errors"
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// attempt is one pass through a record, under one set of guesses and readings.
type attempt struct {
	*judge
	readings []reading
	guesses  []guess
	// explaining is the entry whose fault is to be put in words, or -1.
	explaining int

	game      *engine.Game
	fault     *Fault
	undecided bool
	marks     []Mark
	guessed   int
	assumed   int
	// couldBeLate lists the moves that answered a question that had a default.
	couldBeLate []int

	next     int   // the next move's entry, or len(Entries)
	gap      []int // the expect, refuse and set entries before it that are still to do
	unasked  []int // the passes before it that are read as unasked
	queues   [][]queued
	pending  int // lists in the queues
	written  int
	defaults int // played since the last written move
	delays   int // how often the next move has been read as late
	closest  *choice.Miss
	refusal  *engine.Refusal
	// expected notes, while explaining, that the gap's expects held at some question.
	expected bool
	unmet    *Fault
	pieces   []table.Piece
}

func (j *judge) newAttempt(readings []reading, guesses []guess) *attempt {
	return &attempt{judge: j, readings: readings, guesses: slices.Clone(guesses), explaining: -1,
		queues: make([][]queued, len(j.model.Layout.Sources))}
}

func isMove(entry *record.Entry) bool { return entry.Kind == record.Play }

func (a *attempt) play() error {
	options := a.options.Game
	if a.explaining >= 0 || len(a.guesses) > 0 || len(a.readings) > 0 {
		options.Print = nil
	}
	a.game = a.rules.NewGame(&options, a.opening)
	a.readGap(0)
	err := a.game.Run(engine.Controls{
		Drive: a.drive, End: func(p *engine.Prompt) { a.drive(p) },
		Chance: a.draw, Guess: a.guess, Record: true, KeepWreck: true,
	})
	if errors.As(err, &a.fault) {
		return nil
	}
	return err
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
		case a.reads(reading{a.next, true}):
			a.unasked = append(a.unasked, a.next)
		default:
			return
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

func (a *attempt) drive(p *engine.Prompt) bool {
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
	answer, miss := a.check(p, a.next)
	if miss == nil && a.isLate() && a.playDefault(p, seat) {
		a.delays++
		return true
	}
	if miss == nil {
		return a.accept(p, seat, answer)
	}
	if closer := choice.Closer(a.closest, miss); closer == miss {
		if a.closest = miss; a.next == a.explaining {
			a.refusal = p.Refuse(seat, entry.Move, miss)
			a.refusal.Move = entry.MoveText()
		}
	}
	if a.next == a.explaining {
		a.tryExpects(p)
	}
	if a.playDefault(p, seat) {
		return true
	}
	if a.unmet != nil && !a.expected {
		return a.fail(a.unmet)
	}
	fault := a.faultAt(a.next, a.closest.RuleID(a.model), "")
	fault.Refusal = a.refusal
	return a.fail(fault)
}

func (a *attempt) check(p *engine.Prompt, index int) (choice.Answer, *choice.Miss) {
	if entry := &a.rec.Entries[index]; entry.Malformed != "" {
		return choice.Answer{}, choice.Missed(choice.RuleMove, "unreadable", entry.Malformed)
	}
	return p.Check(a.seats[index], a.rec.Entries[index].Move)
}

func (a *attempt) isLate() bool {
	times := 0
	for _, r := range a.readings {
		if r == (reading{a.next, false}) {
			times++
		}
	}
	return a.delays < times
}

// findDefault prefers the default of the seat that moves next.
func (a *attempt) findDefault(p *engine.Prompt, mover int) (seat int, answer choice.Answer, found bool) {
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

func (a *attempt) playDefault(p *engine.Prompt, mover int) bool {
	seat, answer, found := a.findDefault(p, mover)
	if found {
		a.defaults++
		p.Submit(seat, answer)
	}
	return found
}

func (a *attempt) accept(p *engine.Prompt, seat int, answer choice.Answer) bool {
	if fault := a.settleGap(p, a.written-1); fault != nil {
		return a.fail(fault)
	}
	if p.Waiting().Has(seat) && p.OffersDefault(seat) {
		a.couldBeLate = append(a.couldBeLate, a.next)
	}
	if a.options.Game.History {
		a.marks = append(a.marks, Mark{a.rec.Entries[a.next].Line, p.EventCount()})
	}
	a.written++
	a.readGap(a.next + 1)
	p.Submit(seat, answer)
	return true
}

// settleGap judges all that must hold where the next move is made.
func (a *attempt) settleGap(p *engine.Prompt, chanceDue int) *Fault {
	if fault := a.overdue(chanceDue); fault != nil {
		return fault
	}
	passedOver := p.TakePassedOver()
	for _, entry := range a.unasked {
		if !passedOver.Has(a.seats[entry]) {
			return a.faultAt(entry, "turn", "%s was not passed over here", a.rec.Entries[entry].Player)
		}
	}
	return a.doGap(p, true)
}

// finish deals with the record's end.
func (a *attempt) finish(p *engine.Prompt) bool {
	switch ending := a.options.Ending; {
	case ending == NoDefaults && p.Game().Result() == nil:
		return false
	case ending == NeededDefaults && a.needsNothing(p):
	case a.playDefault(p, 0):
		return true
	}
	if fault := a.settleGap(p, a.written); fault != nil {
		return a.fail(fault)
	}
	if a.rec.Result != nil {
		if message := a.wrongResult(p.Game().Result(), p.Waiting()); message != "" {
			return a.fail(a.faultAtNextMove("result", message))
		}
	}
	return false
}

func (a *attempt) needsNothing(p *engine.Prompt) bool {
	if a.rec.Result != nil || a.overdue(a.written) != nil || len(a.unasked) > 0 ||
		slices.ContainsFunc(a.gap, func(i int) bool { return a.rec.Entries[i].Kind != record.Expect }) {
		return false
	}
	a.expected, a.unmet = false, nil
	a.tryExpects(p)
	return a.unmet == nil && a.expected
}

func (a *attempt) wrongResult(result *engine.Result, waiting table.Seats) string {
	var claimed table.Seats
	for _, name := range a.rec.Result.Winners {
		claimed |= table.Only(a.model.PlayerNames.Find(name))
	}
	names := func(seats table.Seats) string {
		var names []string
		for seat := range seats.All {
			names = append(names, a.model.Spec.Players[seat])
		}
		if names == nil {
			return "nobody"
		}
		return phrase.Join(names)
	}
	switch {
	case result == nil:
		return "the record gives a result, but the game is not over: it waits for " + names(waiting)
	case result.Winners != claimed:
		return "the record says that " + names(claimed) + " won, but " + names(result.Winners) + " did"
	}
	return ""
}
