package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// drive deals with one open question, or with the game's end. It plays the next written
// move if that fits, and else a default. It reports whether the game is to go on.
func (a *attempt) drive(p *engine.Exam) bool {
	a.spent++
	a.catchUp(p)
	if a.written == a.options.Until {
		return false
	}
	if fault := a.doDueEntries(p, false); fault != nil {
		return a.fail(fault)
	}
	if a.next == len(a.rec.Entries) {
		return a.finish(p)
	}
	seat := a.seats[a.next]
	isHere := a.expectsFirst(p, seat)
	if isHere {
		if fault := a.doDueEntries(p, true); fault != nil {
			return a.fail(fault)
		}
	}
	if a.stopsAt != nil && *a.stopsAt == a.here() {
		return false
	}
	answer, miss := a.check(p, a.next)
	if miss == nil && !isHere && a.isLate(p, seat) {
		a.delays++
		a.redundant = !a.playDefault(p, seat)
		return !a.redundant
	}
	if miss == nil {
		return a.accept(p, seat, answer)
	}
	a.noteMiss(p, seat, miss)
	if !isHere && a.playDefault(p, seat) {
		return true
	}
	return a.failAtMove()
}

// noteMiss keeps the question at which the next move has come closest to fitting.
func (a *attempt) noteMiss(p *engine.Exam, seat int, miss *choice.Miss) {
	if miss.Rule != choice.RuleTurn && miss.Rule != choice.RuleGameOver && miss.Lacking == nil {
		a.orderUse.noteMiss(a.next)
	}
	if closer := choice.Closer(a.closest, miss); closer == miss {
		a.closest, a.closestAt = miss, a.here()
		if a.next == a.explaining {
			entry := &a.rec.Entries[a.next]
			a.refusal = p.Refuse(seat, entry.Move, miss)
			a.refusal.Move = entry.MoveText()
			a.explainMiss(p, seat, miss)
		}
	}
	if a.next == a.explaining {
		a.tryExpects(p)
	}
}

// failAtMove ends an attempt whose next move has fitted no question.
func (a *attempt) failAtMove() bool {
	// A move that fits nowhere later does not excuse the expect before it.
	if a.delays > 0 {
		a.redundant = true
		return false
	}
	if a.unmet != nil && !a.expected {
		return a.fail(a.unmet)
	}
	if a.closestAt != a.here() {
		a.refusedAt = &a.closestAt
	}
	fault := a.faultAt(a.next, a.closest.RuleID(a.model), "")
	fault.Refusal, fault.Message, fault.Corrections = a.refusal, a.lackMessage, a.corrections
	return a.fail(fault)
}

// check tries the move of an entry on the open question, without playing it.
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

// accept plays the next written move, once all that the record says before it has held.
func (a *attempt) accept(p *engine.Exam, seat int, answer choice.Answer) bool {
	move := a.checked
	if fault := a.checkBeforeMove(p, a.written-1); fault != nil {
		return a.fail(fault)
	}
	if a.standard != nil {
		a.standard[a.next] = a.standardMove(move, &answer)
	}
	if a.search == nil && a.options.Game.History {
		a.marks = append(a.marks, Mark{a.rec.Entries[a.next].Line, p.EventCount()})
	}
	a.noteNamed(p.Table(), answer)
	if a.recorder != nil {
		a.recorder.notePointed(p.Table())
	}
	a.orderUse.note(&a.table, a.next)
	a.table.Wants = a.table.Wants[:0]
	if p.Game().Ready() == 0 {
		a.sealed = 0
	}
	a.sealed += table.FlagOf(p.Game().Mode() == script.Sealed).N()
	a.written, a.passedOver = a.written+1, 0
	a.readUpToMove(a.next + 1)
	p.Submit(seat, answer)
	return true
}

// noteNamed keeps the pieces that a move names, as suspects for a later fault, and tells
// the table of the zones whose order the move depends on.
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
				if a.recorder != nil {
					a.recorder.played = append(a.recorder.played, p)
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
