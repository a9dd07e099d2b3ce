package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Mode is how a question is put.
type Mode uint8

// The modes.
const (
	Single Mode = iota
	Sealed
	Race
)

// Question is an ask that a script is waiting on.
type Question struct {
	Mode  Mode
	Seats table.Seats

	offers []*choice.Offer
	build  *lua.LFunction
}

// Reply is one seat's answer.
type Reply struct {
	Seat int
	choice.Answer
}

// Offers appends a seat's offers. For a question to several it calls the script.
func (m *Machine) Offers(to []*choice.Offer, q *Question, seat int) []*choice.Offer {
	if q.build == nil {
		return append(to, q.offers...)
	}
	base := m.Box.ArgCount()
	m.Box.Push(q.build)
	m.Box.Push(m.players[seat])
	m.reading++
	m.Box.Call(1, lua.MultRet)
	m.reading--
	to = m.offersFrom(to, base+1, "the function that builds a player's offers")
	m.Box.Drop(m.Box.ArgCount() - base)
	return to
}

// offersFrom reads offers and lists of offers from argument n on. False and nil are skipped.
func (m *Machine) offersFrom(to []*choice.Offer, n int, function string) []*choice.Offer {
	add := func(v lua.LValue) {
		if o, isOffer := valueOf[*offerObject](v); isOffer {
			to = append(to, m.withAdded(&o.Offer))
		} else if lua.LVAsBool(v) {
			m.fail("%s needs offers, as in offer.verb(...), not %s", function, m.describe(v))
		}
	}
	for ; n <= m.Box.ArgCount(); n++ {
		if list, isList := m.Box.Arg(n).(*lua.LTable); isList {
			items := sandbox.Items(list)
			m.Box.Charge(len(items), 8*len(items))
			for _, item := range items {
				add(item)
			}
		} else {
			add(m.Box.Arg(n))
		}
	}
	return to
}

func (m *Machine) ask(*lua.LState) int {
	m.changing("ask")
	q := &m.question
	q.Mode, q.Seats, q.build = Single, table.Only(m.seatArg(1, "ask")), nil
	if q.offers = m.offersFrom(q.offers[:0], 2, "ask"); len(q.offers) == 0 {
		m.fail("ask needs at least one offer, as in ask(player, offer.pass())")
	}
	return m.pushAnswer(m.Host.Ask(q)[0].Answer)
}

func (m *Machine) pushAnswer(answer choice.Answer) int {
	m.Box.Push(m.verbNames[answer.Verb])
	for _, v := range answer.Values {
		m.Box.Push(m.toLua(v))
	}
	return 1 + len(answer.Values)
}

func (m *Machine) askSeveral(mode Mode, function string) []Reply {
	m.changing("ask")
	m.question.Mode, m.question.Seats, m.question.build = mode, m.seatsArg(1, function), m.functionArg(2, function)
	if m.question.Seats == 0 {
		return nil
	}
	return m.Host.Ask(&m.question)
}

func (m *Machine) askRace(*lua.LState) int {
	replies := m.askSeveral(Race, "ask_race")
	if replies == nil {
		m.fail("ask_race needs at least one player")
	}
	m.Box.Push(m.players[replies[0].Seat])
	return 1 + m.pushAnswer(replies[0].Answer)
}

// answerObject is a sealed answer, whose fields a script reads by name.
type answerObject struct {
	Reply
	m    *Machine
	data lua.LUserData
}

func (*answerObject) noun() string { return "an answer" }

func (m *Machine) askSealed(*lua.LState) int {
	replies := m.askSeveral(Sealed, "ask_sealed")
	list, items := sandbox.NewList(len(replies))
	answers := items[:0]
	m.seatListArg(1, "ask_sealed", func(seat int) {
		if len(answers) == len(replies) {
			m.fail("ask_sealed is given a player twice")
		}
		answer := m.answers.next(m.loaded)
		if answer.m == nil {
			answer.m, answer.data = m, lua.LUserData{Value: answer, Metatable: m.answerMeta}
		}
		answer.Reply = replies[slices.IndexFunc(replies, func(r Reply) bool { return r.Seat == seat })]
		answers = append(answers, &answer.data)
	})
	m.Box.Push(list)
	return 1
}

func (m *Machine) indexAnswer(*lua.LState) int {
	answer, name := self[*answerObject](m, "index"), lua.LVAsString(m.Box.Arg(2))
	read := answer.Reader(name)
	if read == nil {
		m.fail("an answer has no %s%s", m.describe(m.Box.Arg(2)), luaHint(name, append(slices.Concat(m.fieldNames...), "player", "verb")))
	}
	m.Box.Push(read(answer))
	return 1
}

// can reports whether any of the offers has a legal move for a player.
func (m *Machine) can(*lua.LState) int {
	if !m.loaded {
		m.failReading("try an offer")
	}
	seat := m.seatArg(1, "can")
	if m.depth == len(m.trials) {
		m.trials = append(m.trials, &trial{chooser: m.Chooser(seat)})
	}
	trial := m.trials[m.depth]
	trial.chooser.Seat, trial.chooser.Record = seat, true
	trial.offers = m.offersFrom(trial.offers[:0], 2, "can")
	m.depth++
	possible := slices.ContainsFunc(trial.offers, func(o *choice.Offer) bool { return trial.chooser.Any(&trial.menu, o) })
	m.depth--
	if !possible && m.reading == 0 {
		m.Host.PassOver(seat)
	}
	m.Box.Push(lua.LBool(possible))
	return 1
}

func (m *Machine) passOver(*lua.LState) int {
	m.changing("pass a player over")
	m.Host.PassOver(m.seatArg(1, "pass_over"))
	return 0
}

// trial is the working memory of one call of can. Rules may call can too.
type trial struct {
	chooser choice.Chooser
	menu    choice.Menu
	offers  []*choice.Offer
}
