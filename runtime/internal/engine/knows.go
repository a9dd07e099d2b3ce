package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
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

func (r *run) hearLesson(event *table.Event) {
	if r.examiner.Lesson != nil && r.phase.isLive() {
		r.examiner.Lesson(&r.exam, event)
	}
}

// IsLesson reports whether an event is one of those that learn makes.
func IsLesson(e *table.Event) bool {
	return e.Type == table.Learnt || e.Type == table.Counted || e.Type == table.LearntValue
}

// IsUnanswered reports that a lesson is about pieces that a record leaves unknown.
func IsUnanswered(e *table.Event) bool {
	return e.Type != table.LearntValue && slices.ContainsFunc(e.Args[3].Items, func(answer table.Told) bool { return answer.Type == table.Withheld })
}

// IsVacuous reports that a lesson is unanswered, or says only "at least none".
func IsVacuous(e *table.Event) bool {
	return IsUnanswered(e) || e.Type == table.Counted && e.Args[3].Items[0].N == 0 && e.Args[3].Items[1].N == len(e.Args[1].Items)
}
