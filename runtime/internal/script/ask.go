package script

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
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
	// Open marks a Race that is a negotiation.
	Open bool

	offers []*choice.Offer
	build  lua.Value
	prompt *Prompt
}

// Reply is one seat's answer.
type Reply struct {
	Seat int
	choice.Answer
}

// Offers appends a seat's offers, and gives its prompt or nil. For a question to several it calls the script.
func (m *Machine) Offers(to []*choice.Offer, q *Question, seat int) ([]*choice.Offer, *Prompt) {
	if q.build == lua.Nil {
		return append(to, q.offers...), q.prompt
	}
	m.reading++
	given := m.Box.CallForAll(q.build, tagPlayer.Of(seat))
	m.reading--
	to = m.offersIn(to, given, "the function that builds a player's offers")
	if m.lastPrompt != nil {
		return to, m.lastPrompt
	}
	return to, q.prompt
}

func (m *Machine) defineAsking() {
	m.defineFunctions(m.Box.Globals(), map[string]native{
		"ask": (*Machine).ask, "ask_sealed": (*Machine).askSealed,
		"ask_race": func(m *Machine) lua.Value { return m.askFirst("ask_race", false) },
		"ask_open": func(m *Machine) lua.Value { return m.askFirst("ask_open", true) },
		"can":      (*Machine).can, "pass_over": (*Machine).passOver, "by_name": (*Machine).byName, "suppose": (*Machine).suppose,
	})
	m.definePrompts()
	m.defineAnswers()
}

func (m *Machine) ask() lua.Value {
	m.changingForGood("ask")
	q := &m.question
	q.Mode, q.Open, q.Seats, q.build = Single, false, table.Only(m.seatArg(1, "ask")), lua.Nil
	q.offers = m.offersIn(q.offers[:0], m.Box.ArgsFrom(2), "ask")
	q.prompt = m.lastPrompt
	if len(q.offers) == 0 {
		m.fail("ask needs at least one offer, as in ask(player, offer.pass())")
	}
	var replies []Reply
	if q.Seats&m.Table.Seated() == 0 {
		replies = []Reply{m.mustAutomate(q.Seats.First(), q.offers)}
	} else if replies = m.askHost(); replies == nil {
		return lua.Stop
	}
	reply := &replies[0]
	var buffer [8]lua.Value
	return m.Box.Return(m.appendLua(append(buffer[:0], m.verbs[reply.Verb]), reply.Values)...)
}

// poseToSeveral reads a question for the players among some seats, and returns the other seats.
func (m *Machine) poseToSeveral(mode Mode, function string) (automated table.Seats) {
	m.changingForGood("ask")
	q, build, seats := &m.question, 2, m.anySeatsArg(1, function)
	q.Mode, q.Open, q.Seats, q.prompt = mode, false, seats&m.Table.Seated(), nil
	if given := m.Box.Arg(2); given.Tag() == tagPrompt {
		q.prompt, build = m.prompts.items[given.Index()], 3
	} else if given := m.Box.Arg(3); given.Tag() == tagPrompt {
		q.prompt = m.prompts.items[given.Index()]
	}
	q.build = m.functionArg(build, function)
	return seats &^ q.Seats
}

// askFirst waits for the first answer.
func (m *Machine) askFirst(function string, open bool) lua.Value {
	var replies []Reply
	if automated := m.poseToSeveral(Race, function); automated != 0 {
		replies = m.automateFirst(automated)
	}
	if replies == nil {
		if m.question.Seats == 0 {
			m.fail("%s needs at least one player", function)
		}
		m.question.Open = open
		if replies = m.askHost(); replies == nil {
			return lua.Stop
		}
	}
	var buffer [8]lua.Value
	return m.Box.Return(m.appendLua(append(buffer[:0], tagPlayer.Of(replies[0].Seat), m.verbs[replies[0].Verb]), replies[0].Values)...)
}

func (m *Machine) askSealed() lua.Value {
	var replies []Reply
	automated := m.poseToSeveral(Sealed, "ask_sealed")
	if m.question.Seats != 0 {
		if replies = m.askHost(); replies == nil {
			return lua.Stop
		}
	}
	if automated != 0 {
		replies = m.automateEach(automated, replies)
	}
	players := m.playersArg(1, "ask_sealed")
	if len(players) > len(replies) {
		m.fail("ask_sealed is given a player twice")
	}
	list, answers := m.Box.NewList(len(players))
	for i, player := range players {
		at := 0
		for at < len(replies) && replies[at].Seat != player.Index() {
			at++
		}
		if at == len(replies) {
			m.fail("the list of players was changed while ask_sealed waited")
		}
		answers[i] = m.newAnswer(replies[at])
	}
	return list
}

// newAnswer makes an answer whose fields a script reads by name.
func (m *Machine) newAnswer(reply Reply) lua.Value {
	answer, index := m.answers.next()
	*answer = reply
	return tagAnswer.Of(index)
}

// defineAnswers gives an answer the fields of every verb. One of another verb is nil.
func (m *Machine) defineAnswers() {
	m.defineWithMethods(tagAnswer, "an answer", "an answer", nil)
	define := func(name string, read func(m *Machine, answer *Reply) lua.Value) {
		m.Box.DefineMember(tagAnswer, name, lua.Member{Read: func(b *lua.Box, index int) lua.Value {
			m := machineOf(b)
			return read(m, m.answers.items[index])
		}})
	}
	positions := map[string][]int{} // of each name, by verb
	for verb, declared := range m.model.Verbs {
		for at, field := range slices.Backward(declared.Fields) {
			name := LuaName(field.ID)
			if positions[name] == nil {
				byVerb := slices.Repeat([]int{table.None}, len(m.model.Verbs))
				positions[name] = byVerb
				define(name, func(m *Machine, answer *Reply) lua.Value {
					if at := byVerb[answer.Verb]; at != table.None {
						return m.toLua(&answer.Values[at])
					}
					return lua.Nil
				})
			}
			positions[name][verb] = at
		}
	}
	define("player", func(_ *Machine, answer *Reply) lua.Value { return tagPlayer.Of(answer.Seat) })
	define("verb", func(m *Machine, answer *Reply) lua.Value { return m.verbs[answer.Verb] })
}

// can reports whether any of the offers has a legal move for a player.
func (m *Machine) can() lua.Value {
	if !m.loaded {
		m.failReading("try an offer")
	}
	seat := m.seatArg(1, "can")
	trial := m.nextTrial(seat)
	trial.offers = m.offersIn(trial.offers[:0], m.Box.ArgsFrom(2), "can")
	m.trialDepth++
	possible := slices.ContainsFunc(trial.offers, func(o *choice.Offer) bool { return trial.chooser.Any(&trial.menu, o) })
	m.trialDepth--
	if !possible && m.reading == 0 && m.supposed == 0 {
		m.Host.PassOver(seat)
	}
	return lua.Bool(possible)
}

func (m *Machine) passOver() lua.Value {
	m.changingForGood("pass a player over")
	m.Host.PassOver(m.seatArg(1, "pass_over"))
	return lua.Nothing
}

func (m *Machine) nextTrial(seat int) *trial {
	if m.trialDepth == len(m.trials) {
		m.trials = append(m.trials, &trial{chooser: m.Chooser(seat)})
	}
	trial := m.trials[m.trialDepth]
	trial.chooser.Seat, trial.chooser.Record = seat, true
	return trial
}

// trial is the working memory of one call of can. Rules may call can too.
type trial struct {
	chooser choice.Chooser
	menu    choice.Menu
	offers  []*choice.Offer
}
