package engine

import (
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// The verbs of the told entries that hold lessons.
const (
	Learnt  = "learnt"
	Counted = "counted"
)

// ListenTo names, before the game begins, the seats whose lessons a record states.
func (g *Game) ListenTo(seats table.Seats) {
	g.start.state = g.start.state.Clone()
	g.start.state.Listeners = seats
}

// teachStanding gives each seat what hooks.knows says that it knows now.
//
// Where a record leaves pieces unknown, the hook may guess only for a seat whose lessons it
// states. For another it is skipped if it would have to, since knowledge never changes play.
func (r *run) teachStanding() {
	t := r.table
	if t.Unwatched && t.Listeners == 0 {
		return
	}
	if r.phase == reopening {
		r.goLive()
	}
	hasUnknowns := t.HasUnknowns()
	for seat := range t.Players {
		r.refill()
		var lessons []table.Lesson
		switch {
		case t.Listeners.Has(seat) || !hasUnknowns && !t.Unwatched:
			lessons = r.machine.Knows(seat)
		case !t.Unwatched:
			search := t.Search
			t.Search = nil
			r.peek(func() { lessons = r.machine.Knows(seat) })
			t.Search = search
		}
		for i := range lessons {
			t.Teach(&lessons[i])
		}
	}
}

// fitsStanding reports that a new deal would have taught a seat nothing more by hooks.knows.
// If so, the other seats learn what the hook says that they know in it.
func (r *run) fitsStanding(seat int) bool {
	t := r.table
	listening := t.Listening
	t.Listening = false
	defer func() { t.Listening = listening }()
	for n := range t.Players {
		r.refill()
		lessons := r.machine.Knows((seat + n) % t.Players)
		for i := range lessons {
			if isNews := t.Teach(&lessons[i]); isNews && n == 0 {
				return false
			}
		}
	}
	return true
}

// mostMisfits is how often a sample is dealt again after its clues could not be met.
const mostMisfits = 3

// dealPlausibly deals until the seat's clues and the game's hooks agree.
//
// A game with hooks.plausible first gets deals that ignore the clues, so that its seeded
// bots play as they did before its scripts came to call learn.
func (s *Sampler) dealPlausibly(r *run, rng *rand.Rand) bool {
	if r.machine.HasPlausible() {
		for range SampleTries {
			if r.poll(); s.dealOn(r.table, rng, true) && r.plausible(s.seat) {
				return true
			}
		}
		if !s.hidden.HasClues() {
			return false
		}
	}
	for try, misfits := 0, 0; try < SampleTries && misfits < mostMisfits; try++ {
		if !s.dealOn(r.table, rng, false) {
			misfits++
		} else if r.plausible(s.seat) {
			return true
		}
	}
	return false
}

func (r *run) hearLesson(event *table.Event) {
	if r.examiner.Lesson != nil && r.phase.isLive() {
		r.examiner.Lesson(&r.exam, event)
	}
}

// IsLesson reports whether an event is one of those that learn makes.
func IsLesson(e *table.Event) bool {
	return e.Type == table.Learnt || e.Type == table.Counted || e.Type == table.LearntValue
}

// LearntBy words a lesson as a seat's record states it.
func LearntBy(m *model.Model, e *table.Event, seat int) record.Move {
	move, args := record.Move{Verb: Learnt}, e.Args[1:]
	switch e.Type {
	case table.Counted:
		move.Verb, args = Counted, slices.Concat(args[:2], args[2].Items)
	case table.LearntValue:
		args = []table.Told{table.Word(VariablePath(m, e)), args[1]}
	}
	for _, arg := range args {
		words := appendWords(m, nil, arg.For(seat))
		if len(words) == 0 {
			words = []string{"-"}
		}
		move.Fields = append(move.Fields, record.Field{Values: words})
	}
	return move
}

// VariablePath names the track or field of a LearntValue event, as records do.
func VariablePath(m *model.Model, e *table.Event) string {
	owner := table.NoSeat
	if e.Args[1].Type == table.Player {
		owner = e.Args[1].N
	}
	return m.Path(owner, m.Spec.Variables[e.ID].ID)
}

// IsUnanswered reports that a lesson is about pieces that a record leaves unknown.
func IsUnanswered(e *table.Event) bool {
	return e.Type != table.LearntValue && slices.ContainsFunc(e.Args[3].Items, func(answer table.Told) bool { return answer.Type == table.Withheld })
}

// IsVacuous reports that a lesson is unanswered, or says only "at least none".
func IsVacuous(e *table.Event) bool {
	return IsUnanswered(e) || e.Type == table.Counted && e.Args[3].Items[0].N == 0 && e.Args[3].Items[1].N == len(e.Args[1].Items)
}
