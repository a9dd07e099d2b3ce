package engine

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Ask returns a question's answers, from the tape or from the driver. It returns nil
// if the driver stops the run.
func (r *run) Ask(q *script.Question) []script.Reply {
	g := &r.game
	r.replies, r.idle = r.replies[:0], 0
	r.forgetDraws()
	r.asks++
	if r.asks > g.rules.model.Limits.Questions {
		r.machine.Box.FailWith(problem.OverLimit(problem.Pos{}, "questions", r.asks-1, "one step asks too often; let it return after each turn"))
	}
	// The step's locals outlive the question, so its memory budget does too.
	memory := r.machine.Box.MemoryLeft()
	if r.machine.HasKnows() {
		r.teachStanding()
	}
	waiting, askedAt := q.Seats, r.read
	for ; waiting != 0 && r.read < len(r.tape); r.read++ {
		if d := &r.tape[r.read]; d.state != nil {
			r.table.CopyFrom(d.state)
		} else {
			r.replies = append(r.replies, d.reply)
			waiting = stillWaiting(q.Mode, waiting, d.reply.Seat)
		}
	}
	if waiting != 0 {
		if r.phase != rerunning {
			r.goLive()
			r.pose(q)
		}
		r.goLive()
		g.waiting, g.askedAt = waiting&^g.race.silent, askedAt
		if !r.collect(q) {
			return nil
		}
	}
	r.openAnswers()
	r.refill()
	r.machine.Box.SetMemoryLeft(memory)
	return r.replies
}

func stillWaiting(mode script.Mode, waiting table.Seats, answered int) table.Seats {
	if mode == script.Sealed {
		return waiting &^ table.Only(answered)
	}
	return 0
}

// pose opens a new question. Those who are still in a race keep their ids.
func (r *run) pose(q *script.Question) {
	g := &r.game
	kept := table.Seats(0)
	if q.Mode == script.Race && g.mode == script.Race {
		kept = g.asked
	}
	for seat := range (q.Seats &^ kept).All {
		g.ids[seat]++
	}
	g.mode, g.asked, g.race.open, g.race.silent = q.Mode, q.Seats, q.Open, 0
	if r.table.Listening {
		r.table.Announce(table.Asked, int(q.Mode), table.PlayersOf(q.Seats))
	}
}

// collect has the driver answer until nobody is awaited. It reports false if the driver stops first.
func (r *run) collect(q *script.Question) bool {
	g, p := &r.game, &r.exam.Prompt
	p.question, p.built = q, table.NoSeat
	r.phase, r.synced = prompting, r.table.Changes
	for g.waiting != 0 {
		r.refill()
		if gone := g.waiting & r.table.Resigned; gone == 0 {
			if !r.drive() {
				return false
			}
		} else if g.mode == script.Race {
			p.raceForResigned()
		} else {
			p.answerForResigned(gone.First())
		}
	}
	r.phase = playing
	return true
}

// submit takes a reply in parts and builds it where it will stay, which spares a small
// game a twentieth of its time. One that is not written is in no record.
func (r *run) submit(seat, verb int, values []table.Value, unwritten uint32, written bool) {
	g, t := &r.game, r.table
	if limit := g.rules.model.Limits.Moves; g.moves == limit {
		r.machine.Box.FailWith(problem.OverLimit(problem.Pos{}, "moves", limit, "the game does not end"))
	}
	r.syncTape()
	r.replies = append(r.replies, script.Reply{})
	reply, taped := &r.replies[len(r.replies)-1], &r.write().reply
	reply.Seat, reply.Verb, reply.Values, reply.Unwritten = seat, verb, values, unwritten
	taped.Seat, taped.Verb, taped.Values, taped.Unwritten = seat, verb, values, unwritten
	g.moves++
	g.waiting = stillWaiting(g.mode, g.waiting, reply.Seat)
	if g.mode == script.Race {
		g.asked &^= table.Only(reply.Seat)
		if written {
			g.race.stoodIn = 0
		}
	}
	if written && g.options.Uses {
		r.noteUses(reply)
	}
	if !t.Listening {
		return
	}
	if written {
		r.journal(Entry{Type: Move, Seat: reply.Seat, Verb: reply.Verb, Fields: r.tellFields(*reply)})
		r.noteUnwritten(reply.Values)
	}
	if g.mode == script.Sealed {
		t.Announce(table.Ready, 0, table.PlayerOf(reply.Seat))
	}
}
