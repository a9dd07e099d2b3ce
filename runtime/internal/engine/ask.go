package engine

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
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

// syncTape puts on the tape what the driver did to the table, which no rerun would do.
func (r *run) syncTape() {
	if !r.examiner.OneWay && r.phase.isInDriver() && r.table.Changes != r.synced {
		r.write().state = r.table.Clone()
		r.synced = r.table.Changes
	}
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

// openAnswers tells everyone the answers, in seat order.
func (r *run) openAnswers() {
	t := r.table
	for i := 1; i < len(r.replies); i++ {
		if r.replies[i].Seat < r.replies[i-1].Seat {
			sorting.Stable(r.replies, func(a, b script.Reply) int { return a.Seat - b.Seat })
		}
	}
	for n := range r.replies {
		reply := &r.replies[n]
		if t.Listening {
			t.Emit(table.Event{Type: table.Played, ID: reply.Verb, Audience: table.Everyone,
				Args: append([]table.Told{t.Tell(table.PlayerOf(reply.Seat))}, r.tellFields(*reply)...)})
		}
		for i := range reply.Values {
			if v := &reply.Values[i]; v.Type == table.PieceRef || v.Type == table.List {
				r.shown = r.shown[:0]
				r.addShown(v, reply.Verb, i)
				t.MarkSeen(r.shown, table.Everyone, false)
			}
		}
	}
}

func (r *run) addShown(v *table.Value, verb, field int) {
	if v.IsAmounts() {
		r.addShownAmounts(v, verb, field)
		return
	}
	if v.Type == table.PieceRef && r.shows(verb, field, r.table.PlaceOf(v.Piece())) {
		r.shown = append(r.shown, v.Piece())
	}
	for i := range v.Items() {
		r.addShown(&v.Items()[i], verb, field)
	}
}

// shows reports whether naming a piece in a field shows its face. One in a hand
// can only be named by its face.
func (r *run) shows(verb, field int, from table.Place) bool {
	declared := &r.game.rules.model.Verbs[verb].Fields[field]
	return !declared.Secret && (declared.Shows || r.table.Spot(from).Shape == table.Hand)
}

// markUnwritten marks what was guessed for a "_". Pieces carry it as their name.
func markUnwritten(told *table.Told) {
	told.Guessed = told.Guessed || told.Type != table.PieceRef || told.Kind != table.None
	for i := range told.Items {
		if item := &told.Items[i]; item.Type != table.PieceRef || item.Text == record.Unknown {
			markUnwritten(item)
		}
	}
}

func (r *run) tellFields(reply script.Reply) []table.Told {
	fields := r.table.TellAll(reply.Values)
	for i := range fields {
		if reply.Unwritten>>i&1 != 0 {
			markUnwritten(&fields[i])
		}
		open := func(told *table.Told) {
			switch {
			case told.Type != table.PieceRef:
			case r.shows(reply.Verb, i, told.Place):
				told.Face = table.Everyone
			case r.table.Spot(told.Place).Shape == table.Hand:
				told.Face |= table.Only(reply.Seat)
			}
		}
		open(&fields[i])
		for j := range fields[i].Items {
			open(&fields[i].Items[j])
		}
		if r.game.rules.model.Verbs[reply.Verb].Fields[i].Secret {
			fields[i].Audience = table.Only(reply.Seat)
		}
	}
	return fields
}
