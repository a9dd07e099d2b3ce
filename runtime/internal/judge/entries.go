package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// doDueEntries carries out the entries between two moves that are due. A refuse is due
// at once, an expect where the next move is made, and a set as soon as that
// move's verb is on offer. An entry takes the sets before it along, and a set
// the expects before it.
func (a *attempt) doDueEntries(p *engine.Exam, final bool) *Fault {
	for {
		at := 0
		if !final {
			at = slices.IndexFunc(a.beforeMove, func(i int) bool { return a.rec.Entries[i].Kind != record.Expect })
		}
		if len(a.beforeMove) == 0 || at < 0 {
			return nil
		}
		if a.rec.Entries[a.beforeMove[at]].Kind == record.Set {
			if !final && !a.isSetDue(p) {
				return nil
			}
			at = 0
		}
		index := a.beforeMove[at]
		entry := &a.rec.Entries[index]
		var fault *Fault
		switch entry.Kind {
		case record.Expect:
			fault = a.expect(p, index)
		case record.Refuse:
			var early bool
			fault, early = a.refuse(p, index)
			if early && !final {
				return nil
			}
		}
		if fault != nil {
			return fault
		}
		// A set may restart the step, so it is struck off first.
		a.beforeMove = slices.Delete(a.beforeMove, at, at+1)
		if entry.Kind == record.Set {
			p.Correct(entry.Assignments, func(t *table.Table) {
				if err := a.assign(t, entry.Assignments); err != nil {
					p.Abort(err)
				}
			})
		}
	}
}

// expectsFirst guesses that the next move is made at this question, so that the
// expects before it can name unknown pieces before a rule has to guess at them.
func (a *attempt) expectsFirst(p *engine.Exam, seat int) bool {
	if len(a.beforeMove) == 0 || !p.Waiting().Has(seat) || !p.Table().HasUnknowns() ||
		slices.ContainsFunc(a.beforeMove, func(i int) bool { return a.rec.Entries[i].Kind != record.Expect }) ||
		!p.OffersVerb(seat, a.rec.Entries[a.next].Move.Verb) {
		return false
	}
	return !p.OffersDefault(seat) && p.Waiting().Len() == 1 || a.choose(aboutOrder, plainOrNot...) == 0
}

func (a *attempt) isSetDue(p *engine.Exam) bool {
	if slices.ContainsFunc(a.beforeMove, func(i int) bool { return a.rec.Entries[i].Kind == record.Refuse }) {
		return true
	}
	if _, _, hasDefault := a.findDefault(p, 0); !hasDefault {
		return true
	}
	if a.next == len(a.rec.Entries) {
		return a.options.Ending == NoDefaults
	}
	return p.Waiting().Has(a.seats[a.next]) && p.OffersVerb(a.seats[a.next], a.rec.Entries[a.next].Move.Verb)
}

// refuse checks that a move is illegal. At the record's end, one that is illegal
// by another rule is early: it may be meant for after the defaults.
func (a *attempt) refuse(p *engine.Exam, index int) (fault *Fault, early bool) {
	entry := &a.rec.Entries[index]
	_, miss := a.check(p, index)
	if miss == nil {
		return a.faultAt(index, ruleid.Refuse, "%s: %s should be refused, but it is legal", entry.Player, entry.MoveText()), false
	}
	rule := miss.RuleID(a.model)
	if entry.Rule == "" || spelling.Fold(entry.Rule) == spelling.Fold(rule) {
		return nil, false
	}
	return a.faultAt(index, ruleid.Refuse, "%s: %s should be refused by %s, but %s refuses it: %s", entry.Player, entry.MoveText(),
		entry.Rule, rule, p.Refuse(a.seats[index], entry.Move, miss).Reason.Text), a.next == len(a.rec.Entries)
}

// tryExpects notes whether the expects before the next move hold at this question. When the next
// move fits nowhere, one that holds nowhere is the earlier fault.
func (a *attempt) tryExpects(p *engine.Exam) {
	var unmet *Fault
	decided := p.Peek(func() {
		for _, index := range a.beforeMove {
			if unmet == nil && a.rec.Entries[index].Kind == record.Expect {
				unmet = a.expect(p, index)
			}
		}
	})
	if !decided || unmet == nil {
		a.expected = true
	} else {
		a.unmet = unmet
	}
}

// readUpToMove takes in the entries up to the next move.
func (a *attempt) readUpToMove(from int) {
	a.beforeMove, a.unasked = a.beforeMove[:0], a.unasked[:0]
	a.defaults, a.delays, a.closest, a.refusal, a.expected, a.unmet = 0, 0, nil, nil, false, nil
	for a.next = from; a.next < len(a.rec.Entries); a.next++ {
		switch entry := &a.rec.Entries[a.next]; {
		case entry.Kind == record.Chance:
			a.enqueue(a.next)
		case entry.Kind == record.Told:
			a.told = append(a.told, a.statements[a.next]...)
		case !isMove(entry):
			a.beforeMove = append(a.beforeMove, a.next)
		case a.isUnasked():
			a.unasked = append(a.unasked, a.next)
		default:
			return
		}
	}
}

// checkBeforeMove judges all that must hold where the next move is made.
func (a *attempt) checkBeforeMove(p *engine.Exam, chanceDue int) *Fault {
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
	return a.doDueEntries(p, true)
}
