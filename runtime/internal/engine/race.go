package engine

import (
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// race is what a game keeps of a question that the first answer closes.
//
// Whether a seat has a move may be a secret: "accept" is legal only for those who can
// pay. So all are asked, and a seat without a move never answers.
type race struct {
	// open marks a negotiation, in which nobody is made to move.
	open bool
	// silent holds the resigned seats for which nothing is played at this question.
	silent table.Seats
	// stoodIn holds the resigned seats that a negotiation has heard since anyone else moved.
	stoodIn table.Seats
}

// IsOpen reports whether the question is a negotiation.
func (g *Game) IsOpen() bool { return g.race.open }

// Next is which of some awaited seats answers: the first, or in a race any that has
// a move. It is table.NoSeat if the race can go on only with other seats.
func (p *Prompt) Next(waiting table.Seats, rng *rand.Rand) int {
	if p.run.game.mode != script.Race {
		return waiting.First()
	}
	return p.nextInRace(waiting, rng)
}

func (p *Prompt) nextInRace(waiting table.Seats, rng *rand.Rand) int {
	for left := waiting; left != 0; {
		rest := left
		for range rng.IntN(left.Len()) {
			rest &= rest - 1
		}
		if seat := rest.First(); p.HasMove(seat) {
			return seat
		}
		left &^= table.Only(rest.First())
	}
	p.RequireMover(p.Waiting() &^ waiting)
	return table.NoSeat
}

// HasMove reports whether a waiting seat has a legal move. A call of Menu that follows costs nothing.
func (p *Prompt) HasMove(seat int) bool {
	p.prepare(seat, p.run.table.Listening).List(&p.menu, p.offers)
	p.listed = true
	return len(p.menu.Branches) > 0
}

// RequireMover makes it a script error that none of a race's remaining seats has a move.
func (p *Prompt) RequireMover(seats table.Seats) {
	if p.firstMover(seats) == table.NoSeat {
		p.run.machine.Box.FailWith(&problem.Error{Message: "nobody who is asked has a legal answer; offer somebody a way to end the question"})
	}
}

func (p *Prompt) firstMover(seats table.Seats) int {
	for seat := range seats.All {
		if p.HasMove(seat) {
			return seat
		}
	}
	return table.NoSeat
}

// raceForResigned answers for one of the resigned seats, or else stops waiting for them.
// In a negotiation such a seat gives nothing away: it plays only its default, and that
// not twice running, unless the game could not go on otherwise.
func (p *Prompt) raceForResigned() {
	g := &p.run.game
	gone := g.asked & p.run.table.Resigned
	if g.race.open {
		for seat := range (gone &^ g.race.stoodIn).All {
			if answer, hasDefault := p.Default(seat); hasDefault {
				g.race.stoodIn |= table.Only(seat)
				p.run.submit(seat, answer.Verb, answer.Values, 0, false)
				return
			}
		}
	}
	if !g.race.open || p.firstMover(g.waiting&^gone) == table.NoSeat {
		if seat := p.firstMover(gone); seat != table.NoSeat {
			p.answerForResigned(seat)
			return
		}
	}
	g.race.silent, g.waiting = gone, g.waiting&^gone
	if g.waiting == 0 {
		p.RequireMover(0)
	}
}
