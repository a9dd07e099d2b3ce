package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A question for an automated seat goes to hooks.automate, inside the running step. So the
// hook may draw and roll as the step may, and the host is never asked.

func (m *Machine) defineAutomated() {
	seats, byName := m.model.Spec.Seats, m.Box.NewTable(0)
	for seat := m.Table.Players; seat < len(seats); seat++ {
		m.setField(byName, LuaName(seats[seat]), player(seat))
		m.setField(byName, seats[seat], player(seat))
	}
	m.setGlobal("automated", byName)
	m.defineNewerMember(tagPlayer, "automated", eachOf(len(seats), func(seat int) lua.Value { return lua.Bool(m.Table.IsAutomated(seat)) }))
}

// automateEach adds the answers of automated seats to a sealed question's.
func (m *Machine) automateEach(seats table.Seats, replies []Reply) []Reply {
	q, replies := m.question, slices.Clone(replies)
	for seat := range seats.All {
		offers, _ := m.Offers(nil, &q, seat)
		replies = append(replies, m.mustAutomate(seat, offers))
	}
	return replies
}

// automateFirst gives automated seats the first word in a race. It returns nil if they all wait.
func (m *Machine) automateFirst(seats table.Seats) []Reply {
	q := m.question
	for seat := range seats.All {
		offers, _ := m.Offers(nil, &q, seat)
		if moves := m.legalMoves(seat, offers); len(moves) > 0 {
			if reply, moved := m.automate(seat, moves); moved {
				return []Reply{reply}
			}
		}
	}
	m.question = q // the hook may have asked one of its own
	return nil
}

func (m *Machine) mustAutomate(seat int, offers []*choice.Offer) Reply {
	name, moves := m.model.Spec.Seats[seat], m.legalMoves(seat, offers)
	if len(moves) == 0 {
		m.fail("%s is asked a question with no legal answer; test it with can first, or offer a pass", name)
	}
	reply, moved := m.automate(seat, moves)
	if !moved {
		m.failAtEnd(m.hooks.automate, "hooks.automate must return one of the moves that it is given for %s, such as moves[1]", name)
	}
	return reply
}

func (m *Machine) automate(seat int, moves []choice.Answer) (reply Reply, moved bool) {
	if m.hooks.automate == lua.Nil {
		m.fail("%s is an automated seat, so a script must choose its moves: define hooks.automate(seat, moves)", m.model.Spec.Seats[seat])
	}
	first := m.answers.used
	list, items := m.Box.NewList(len(moves))
	for i, move := range moves {
		items[i] = m.newAnswer(Reply{Seat: seat, Answer: move})
	}
	chosen := m.Box.Call(m.hooks.automate, player(seat), list)
	if !chosen.IsTrue() {
		return reply, false
	}
	if chosen.Tag() != tagAnswer || chosen.Index() < first || chosen.Index() >= first+len(moves) {
		m.failAtEnd(m.hooks.automate, "hooks.automate must return one of the moves that it is given, not %s", m.describe(chosen))
	}
	reply = Reply{Seat: seat, Answer: moves[chosen.Index()-first]}
	m.changing("make a move")
	m.Host.Automate(reply)
	return reply, true
}

// legalMoves lists a seat's moves in an order that does not depend on what a record leaves unknown.
func (m *Machine) legalMoves(seat int, offers []*choice.Offer) (moves []choice.Answer) {
	trial := m.nextTrial(seat)
	m.trialDepth++
	trial.chooser.List(&trial.menu, offers)
	for m.guessFacesIn(&trial.menu) {
		trial.chooser.List(&trial.menu, offers)
	}
	m.trialDepth--
	if limit := m.model.Limits.Listing; trial.menu.Count() > float64(limit) {
		m.Box.FailWith(problem.OverLimit(problem.Pos{}, "listing", limit, "%s has too many moves to choose from", m.model.Spec.Seats[seat]))
	}
	for i := range int64(trial.menu.Count()) {
		move := trial.menu.At(i)
		size := 1
		for _, v := range move.Values {
			size += 1 + len(v.Items())
		}
		m.Box.Charge(4*size, tableValueBytes*size)
		moves = append(moves, move)
	}
	return moves
}

// guessFacesIn settles the unknown pieces of a hand that are on offer, and reports whether
// there were any. Their faces decide their order, and which of them make the same move.
func (m *Machine) guessFacesIn(menu *choice.Menu) (guessed bool) {
	t := m.Table
	var guess func(values []table.Value)
	guess = func(values []table.Value) {
		for _, v := range values {
			if v.Type == table.PieceRef && t.Peek(v.Piece()) == table.None && t.Spot(t.PlaceOf(v.Piece())).Shape == table.Hand {
				t.Face(v.Piece())
				guessed = true
			}
			guess(v.Items())
		}
	}
	for i := 0; t.HasUnknowns() && i < len(menu.Branches); i++ {
		for _, slot := range menu.Branches[i].Slots {
			guess(slot.Options)
		}
	}
	return guessed
}
