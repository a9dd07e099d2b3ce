package engine

import (
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Examiner is Controls for those who judge or test a game, and do more than answer.
type Examiner struct {
	// Drive, End, Chance and KeepWreck are as in Controls.
	Drive     func(*Exam) bool
	End       func(*Exam)
	Chance    Chance
	KeepWreck bool
	// Between, if set, is called between two steps, and returns false to stop the
	// run. The game is then good for nothing.
	Between func(*Exam) bool
	// Guess answers doubts. Without it the first option is taken.
	Guess func(table.Doubt) (int, error)
	// Record judges moves as a record's and not a live seat's.
	Record bool
	// OneWay spares what running a step again would need. The game is then good only
	// for its table and its result, and for what Fork gave.
	OneWay bool
	// Search lets the table reason about unknown pieces as a search needs it to.
	Search *table.Search
	// Sight hears of each sighting; see table.Table.OnSight.
	Sight func(p *Exam, pieces []table.Piece, seats table.Seats)
	// Lesson hears of each lesson for the seats given to Game.ListenTo.
	Lesson func(p *Exam, lesson *table.Event)
	// Spent hears, when the run is over, how many instructions it took.
	Spent func(work int64)
}

// Examine is Run for an examiner.
func (g *Game) Examine(ctx context.Context, examiner Examiner) error {
	return g.run(ctx, &Controls{Chance: examiner.Chance, KeepWreck: examiner.KeepWreck}, &examiner)
}

// Exam is an examiner's hold on a run: a Prompt that may also change the table,
// and look behind the question. It is good for as long as a Prompt is.
type Exam struct {
	Prompt
	passedOver table.Seats
	workBefore int64
}

// Table is the live table. What is done to it at a question becomes part of the game.
func (p *Exam) Table() *table.Table { return p.run.table }

// Check is Prompt.Check on what is left of the question's budgets, which all the
// readings of a record's line share.
func (p *Exam) Check(seat int, move record.Move) (choice.Answer, *choice.Miss) {
	return p.check(seat, move)
}

// Work counts the instructions that this run has spent.
func (p *Exam) Work() int64 { return p.run.machine.Box.Work() - p.workBefore }

// EventCount is the number of events so far.
func (p *Exam) EventCount() int { return len(p.run.table.Events) }

// TakePassedOver returns the seats that were passed over unasked since the last call.
func (p *Exam) TakePassedOver() (seats table.Seats) {
	seats, p.passedOver = p.passedOver, 0
	return seats
}

// Plausible reports whether the table agrees with all that was disclosed to a seat, and
// with what hooks.knows has taught it.
func (p *Exam) Plausible(seat int) bool { return p.run.plausible(seat) }

// Face is Table.Face on fresh budgets.
func (p *Exam) Face(piece table.Piece) table.Kind {
	p.run.refill()
	return p.run.table.Face(piece)
}

// Peek runs look without guessing, and undoes whatever it settles. It reports
// false if look needed a guess, or met a fault in a script.
func (p *Exam) Peek(look func()) bool { return p.run.peek(look) }

func (r *run) peek(look func()) bool {
	t := r.table
	state, changes, events, phase := t.Clone(), t.Changes, len(t.Events), r.phase
	r.phase = peeking
	err := r.try(look)
	t.CopyFrom(state)
	t.Changes, t.Events, r.phase = changes, t.Events[:events], phase
	r.refill()
	return err == nil
}

// Correct changes the position at the open question, for a record's "set". If
// the step has done nothing yet it begins again, so that it asks what it would
// have asked: Correct then unwinds, and the driver is called anew.
func (p *Exam) Correct(set []record.Assignment, change func(*table.Table)) {
	r, t, g := p.run, p.run.table, &p.run.game
	untouched := g.result == nil && len(r.tape) == 0 && t.Equal(g.start.state)
	change(t)
	t.Changes++
	r.journal(Entry{Type: Correction, Set: set})
	p.built = table.NoSeat
	if untouched {
		g.start.state = t.Clone()
		r.phase, t.Listening = corrected, false
		r.machine.Box.Unwind()
	}
}

// OffersDefault reports whether a waiting seat's offers name a default.
func (p *Exam) OffersDefault(seat int) bool {
	p.prepare(seat, false)
	return slices.ContainsFunc(p.offers, func(o *choice.Offer) bool { return o.Default != nil })
}

// OffersVerb reports whether a waiting seat has an offer with a verb, open or closed.
func (p *Exam) OffersVerb(seat int, name string) bool {
	verb := p.prepare(seat, false).Model.VerbNames.Find(name)
	return slices.ContainsFunc(p.offers, func(o *choice.Offer) bool { return o.Verb == verb })
}
