package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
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
	few    [4]*choice.Offer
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
	L, base := m.state, m.state.GetTop()
	L.Push(q.build)
	L.Push(m.players[seat])
	m.reading++
	L.Call(1, lua.MultRet)
	m.reading--
	to = m.offersFrom(to, base+1, "the function that builds a player's offers")
	L.SetTop(base)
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
	for ; n <= m.state.GetTop(); n++ {
		if list, isList := m.state.Get(n).(*lua.LTable); isList {
			m.Box.Charge(list.Len(), 8*list.Len())
			for i := range list.Len() {
				add(list.RawGetInt(i + 1))
			}
		} else {
			add(m.state.Get(n))
		}
	}
	return to
}

func (m *Machine) ask(*lua.LState) int {
	m.changing("ask")
	q := &m.question
	*q = Question{Seats: table.Only(m.seatArg(1, "ask"))}
	if q.offers = m.offersFrom(q.few[:0], 2, "ask"); len(q.offers) == 0 {
		m.fail("ask needs at least one offer, as in ask(player, offer.pass())")
	}
	return m.pushAnswer(m.Host.Ask(q)[0].Answer)
}

func (m *Machine) pushAnswer(answer choice.Answer) int {
	m.state.Push(m.verbNames[answer.Verb])
	for _, v := range answer.Values {
		m.state.Push(m.toLua(v))
	}
	return 1 + len(answer.Values)
}

func (m *Machine) askSeveral(mode Mode, function string) []Reply {
	m.changing("ask")
	m.question = Question{Mode: mode, Seats: m.seatsArg(1, function), build: m.functionArg(2, function)}
	if m.question.Seats == 0 {
		return nil
	}
	return m.Host.Ask(&m.question)
}

func (m *Machine) askRace(L *lua.LState) int {
	replies := m.askSeveral(Race, "ask_race")
	if replies == nil {
		m.fail("ask_race needs at least one player")
	}
	L.Push(m.players[replies[0].Seat])
	return 1 + m.pushAnswer(replies[0].Answer)
}

// answerObject is a sealed answer, whose fields a script reads by name.
type answerObject struct {
	Reply
	data lua.LUserData
}

func (*answerObject) noun() string { return "an answer" }

func (m *Machine) askSealed(L *lua.LState) int {
	replies := m.askSeveral(Sealed, "ask_sealed")
	answers, list := make([]answerObject, 0, len(replies)), L.CreateTable(len(replies), 0)
	m.seatListArg(1, "ask_sealed", func(seat int) {
		if len(answers) == len(replies) {
			m.fail("ask_sealed is given a player twice")
		}
		answers = append(answers, answerObject{Reply: replies[slices.IndexFunc(replies, func(r Reply) bool { return r.Seat == seat })]})
		answer := &answers[len(answers)-1]
		answer.data = lua.LUserData{Value: answer, Metatable: m.answerMeta}
		list.RawSetInt(len(answers), &answer.data)
	})
	L.Push(list)
	return 1
}

func (m *Machine) indexAnswer(L *lua.LState) int {
	answer := self[*answerObject](m, "index")
	switch name, _ := L.Get(2).(lua.LString); name {
	case "player":
		L.Push(m.players[answer.Seat])
	case "verb":
		L.Push(m.verbNames[answer.Verb])
	default:
		if i := slices.Index(m.fieldNames[answer.Verb], string(name)); i >= 0 {
			L.Push(m.toLua(answer.Values[i]))
		} else if all := slices.Concat(m.fieldNames...); slices.Contains(all, string(name)) {
			L.Push(lua.LNil)
		} else {
			m.fail("an answer has no %s%s", m.describe(L.Get(2)), luaHint(string(name), append(all, "player", "verb")))
		}
	}
	return 1
}

// can reports whether any of the offers has a legal move for a player.
func (m *Machine) can(L *lua.LState) int {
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
	L.Push(lua.LBool(possible))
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
