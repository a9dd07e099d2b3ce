package engine

import (
	"math/rand/v2"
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

// Prompt is the open question, for those who answer. It is good only during the
// call that it was given to, and its methods may unwind.
type Prompt struct {
	run      *run
	question *script.Question
	built    int // the seat whose offers these are
	offers   []*choice.Offer
	message  *script.Prompt
	chooser  choice.Chooser
	menu     choice.Menu
	listed   bool // HasMove has left that seat's moves in the menu
}

// Game is the running game, for its plain accessors. Use Snapshot for the rest.
func (p *Prompt) Game() *Game { return &p.run.game }

// Waiting holds the seats whose answer is awaited.
func (p *Prompt) Waiting() table.Seats { return p.run.game.waiting }

// FollowsAnother reports whether the running step has asked a question before this one.
func (p *Prompt) FollowsAnother() bool { return p.run.asks > 1 }

// Table is the position at the question.
func (p *Prompt) Table() table.Reader { return p.run.table.Reader() }

// Snapshot returns an independent game that waits at this question.
func (p *Prompt) Snapshot() *Game {
	g := new(Game)
	p.run.snapshot(g)
	p.run.game.history = g.history
	g.clip()
	return g
}

// Abort ends the run with an error.
func (p *Prompt) Abort(err error) { p.run.abort(err) }

// prepare builds a seat's offers, and returns a chooser for them.
func (p *Prompt) prepare(seat int, named bool) *choice.Chooser {
	r := p.run
	if p.built != seat {
		p.built, p.listed = table.NoSeat, false
		p.offers, p.message = r.machine.Offers(p.offers[:0], p.question, seat)
		p.built = seat
	}
	if p.chooser.Table == nil {
		p.chooser = r.machine.Chooser(seat)
	}
	p.chooser.Model = r.game.rules.model // which may be in other words than the scripts'
	p.chooser.Seat, p.chooser.Named, p.chooser.Record = seat, named, r.examiner.Record
	return &p.chooser
}

// Message is the script's prompt for a waiting seat, with its values as that seat may
// know them. The message is table.None if the script gave none.
func (p *Prompt) Message(seat int) (message int, values []table.Told) {
	p.prepare(seat, true)
	if p.message == nil {
		return table.None, nil
	}
	values = p.run.machine.PromptValues(p.message)
	for i := range values {
		values[i] = values[i].For(seat)
	}
	return p.message.Message, values
}

// Play plays a move, or ends the run with its *Refusal.
func (p *Prompt) Play(seat int, move record.Move) {
	answer, miss := p.Check(seat, move)
	if miss != nil {
		p.Abort(p.Refuse(seat, move, miss))
	}
	p.Submit(seat, answer)
}

// Check judges a move on fresh budgets, and plays nothing.
func (p *Prompt) Check(seat int, move record.Move) (choice.Answer, *choice.Miss) {
	p.run.refill()
	return p.check(seat, move)
}

func (p *Prompt) check(seat int, move record.Move) (choice.Answer, *choice.Miss) {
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
	if chooser := p.prepare(seat, p.run.table.Listening); !p.listed {
		chooser.List(&p.menu, p.offers)
	}
	p.listed = false
	p.RequireAnswer(seat, &p.menu)
	p.study(seat, &p.menu)
	return &p.menu
}

// study does what the studies need of each menu.
func (p *Prompt) study(seat int, menu *choice.Menu) {
	if p.run.game.options.Uses {
		p.run.noteMenu(seat, menu)
	}
	if p.run.game.options.Bars != nil {
		p.run.applyBars(seat, menu)
	}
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
	p.study(seat, menu)
	return menu
}

// Submit plays an answer that Check, Default or a menu gave at this question.
func (p *Prompt) Submit(seat int, answer choice.Answer) {
	if answer.Verb == resignation {
		p.run.resign(seat)
		p.built = table.NoSeat
		return
	}
	if p.run.game.options.Uses && p.built == seat {
		p.run.noteOffers(seat, p.offers)
	}
	p.run.submit(seat, answer.Verb, answer.Values, answer.Unwritten, true)
}

// PlayRandom plays one of a seat's distinct legal moves, each as likely.
func (p *Prompt) PlayRandom(seat int, rng *rand.Rand) {
	if p.run.table.HasGrowing() && p.run.game.options.Bars == nil {
		if verb, values, found := p.prepare(seat, false).ProbeRandom(p.offers, &p.run.answers, rng); found {
			p.listed = false
			p.run.submit(seat, verb, values, 0, true)
			return
		}
	}
	verb, values := p.Menu(seat).RandomIn(&p.run.answers, rng)
	p.run.submit(seat, verb, values, 0, true)
}

// answerForResigned is in no record, since a replay does the same.
func (p *Prompt) answerForResigned(seat int) {
	answer, hasDefault := p.Default(seat)
	if !hasDefault {
		answer = p.Menu(seat).At(0)
		// Which card of a hand comes first is not known while any of its faces is not.
		if t := p.run.table; t.Search != nil && t.SortHandsOf(table.ListOf(answer.Values).Pieces(nil)) {
			answer = p.Menu(seat).At(0)
		}
	}
	p.run.submit(seat, answer.Verb, answer.Values, 0, false)
}

// Try runs f, and returns a script's fault in it without ending the run.
func (p *Prompt) Try(f func()) error { return p.run.try(f) }

// Score is how well a seat stands. It reports false if the game does not say.
func (p *Prompt) Score(seat int) (float64, bool) {
	p.run.poll()
	p.run.refill()
	return p.run.machine.Score(seat)
}

// Rate is what a strategy, or else hooks.policy, thinks of a legal move. It must exist.
func (p *Prompt) Rate(strategy string, seat int, answer choice.Answer) float64 {
	p.run.poll()
	p.run.refill()
	return p.run.machine.Rate(strategy, seat, answer)
}
