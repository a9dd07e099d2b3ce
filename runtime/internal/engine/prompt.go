package engine

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Resign is the move that any player may make at any time.
const Resign = "resign"

// resignation is the verb of an Answer that resigns.
const resignation = -1

// Prompt is a driver's hold on the open question. It is good only during the
// call that it was given to, and its methods may unwind.
type Prompt struct {
	run        *run
	question   *script.Question
	built      int // the seat whose offers these are
	offers     []*choice.Offer
	chooser    choice.Chooser
	menu       choice.Menu
	passedOver table.Seats
}

// Game is the running game, for its plain accessors. Use Snapshot for the rest.
func (p *Prompt) Game() *Game { return &p.run.game }

// Waiting holds the seats whose answer is awaited.
func (p *Prompt) Waiting() table.Seats { return p.run.game.waiting }

// Table is the live table.
func (p *Prompt) Table() *table.Table { return p.run.table }

// Machine is the interpreter, for calling hooks.
func (p *Prompt) Machine() *script.Machine { return p.run.machine }

// EventCount is the number of events so far.
func (p *Prompt) EventCount() int { return len(p.run.table.Events) }

// Snapshot returns an independent game that waits at this question.
func (p *Prompt) Snapshot() *Game {
	g := p.run.snapshot()
	p.run.game.history = g.history
	return g.Clone()
}

// Abort ends the run with an error.
func (p *Prompt) Abort(err error) { p.run.abort(err) }

// TakePassedOver returns the seats that were passed over unasked since the last call.
func (p *Prompt) TakePassedOver() (seats table.Seats) {
	seats, p.passedOver = p.passedOver, 0
	return seats
}

// prepare builds a seat's offers, and returns a chooser for them.
func (p *Prompt) prepare(seat int, named bool) *choice.Chooser {
	r := p.run
	if p.built != seat {
		p.built = table.NoSeat
		p.offers = r.machine.Offers(p.offers[:0], p.question, seat)
		p.built = seat
	}
	if p.chooser.Table == nil {
		p.chooser = r.machine.Chooser(seat)
	}
	p.chooser.Seat, p.chooser.Named, p.chooser.Record = seat, named, r.controls.Record
	return &p.chooser
}

// Check judges a move, and plays nothing.
func (p *Prompt) Check(seat int, move record.Move) (choice.Answer, *choice.Miss) {

	if miss := p.run.game.unasked(seat, 0, move); miss != nil {
		return choice.Answer{}, miss
	}
	if strings.EqualFold(move.Verb, Resign) {
		return choice.Answer{Verb: resignation}, nil
	}
	return p.prepare(seat, p.run.table.Listening).Check(p.offers, move)
}

// Default returns a waiting seat's default answer, if it has one.
func (p *Prompt) Default(seat int) (choice.Answer, bool) {
	return p.prepare(seat, true).Default(p.offers)
}

// Menu lists a waiting seat's moves, in memory that the next call reuses. Its
// answers are good for Submit.
func (p *Prompt) Menu(seat int) *choice.Menu {
	p.prepare(seat, p.run.table.Listening).List(&p.menu, p.offers)
	p.RequireAnswer(seat, &p.menu)
	return &p.menu
}

// RequireAnswer makes it a script error that a seat's menu is empty.
func (p *Prompt) RequireAnswer(seat int, menu *choice.Menu) {
	if len(menu.Branches) == 0 {
		p.run.machine.Box.FailWith(&problem.Error{Message: p.run.game.rules.model.Spec.Players[seat] +
			" is asked a question that has no legal answer; test it first with can(...), or offer a pass"})
	}
}

// NamedMenu lists a waiting seat's moves with their names, for the caller to keep.
func (p *Prompt) NamedMenu(seat int) *choice.Menu {
	menu := new(choice.Menu)
	p.prepare(seat, true).List(menu, p.offers)
	return menu
}

// Submit plays an answer that Check, Default or a menu gave at this question.
func (p *Prompt) Submit(seat int, answer choice.Answer) {
	if answer.Verb == resignation {
		p.run.resign(seat)
		p.built = table.NoSeat
		return
	}
	p.run.submit(script.Reply{Seat: seat, Answer: answer}, true)
}

// Next is which of some awaited seats answers: the first, or in a race any of them.
func (p *Prompt) Next(waiting table.Seats, rng *rand.Rand) int {
	if p.run.game.mode == script.Race {
		for range rng.IntN(waiting.Len()) {
			waiting &= waiting - 1
		}
	}
	return waiting.First()
}

// PlayRandom plays one of a seat's distinct legal moves, each as likely.
func (p *Prompt) PlayRandom(seat int, rng *rand.Rand) {
	p.Submit(seat, p.Menu(seat).RandomIn(&p.run.answers, rng))
}

// answerForResigned is in no record, since a replay does the same.
func (p *Prompt) answerForResigned(seat int) {
	answer, hasDefault := p.Default(seat)
	if !hasDefault {
		answer = p.Menu(seat).At(0)
	}
	p.run.submit(script.Reply{Seat: seat, Answer: answer}, false)
}

// Peek runs look without guessing, and undoes whatever it settles. It reports
// false if look needed a guess, or failed.
func (p *Prompt) Peek(look func()) bool {
	r, t := p.run, p.run.table
	state, changes, events, noGuesses := t.Clone(), t.Changes, len(t.Events), r.noGuesses
	r.noGuesses = true
	err := r.machine.Try(look)
	t.CopyFrom(state)
	t.Changes, t.Events, r.noGuesses = changes, t.Events[:events], noGuesses
	r.machine.Refill()
	return err == nil
}

// Correct changes the position at the open question, for a record's "set". If
// the step has done nothing yet it begins again, so that it asks what it would
// have asked: Correct then unwinds, and the driver is called anew.
func (p *Prompt) Correct(set []record.Assignment, change func(*table.Table)) {
	r, t, g := p.run, p.run.table, &p.run.game
	untouched := g.result == nil && len(r.tape) == 0 && t.Equal(g.start.state)
	change(t)
	t.Changes++
	r.journal(Entry{Type: Correction, Set: set})
	p.built = table.NoSeat
	if untouched {
		g.start.state = t.Clone()
		r.live, r.prompting, r.reopen, r.restart, t.Listening = false, false, true, true, false
		r.machine.Box.Unwind()
	}
}

// OffersDefault reports whether a waiting seat's offers name a default.
func (p *Prompt) OffersDefault(seat int) bool {
	p.prepare(seat, false)
	return slices.ContainsFunc(p.offers, func(o *choice.Offer) bool { return o.Default != nil })
}

// OffersVerb reports whether a waiting seat has an offer with a verb, open or closed.
func (p *Prompt) OffersVerb(seat int, name string) bool {
	verb := p.prepare(seat, false).Model.VerbNames.Find(name)
	return slices.ContainsFunc(p.offers, func(o *choice.Offer) bool { return o.Verb == verb })
}
