package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// moment is the position before one move of a playout.
type moment struct {
	*playout
	at int
}

// momentsByLine groups moments by the script lines that then tell something.
// Picking a line first gives a rare card as many pairs as a common one.
func momentsByLine(playouts []*playout) (groups [][]moment) {
	index := map[problem.Pos]int{}
	for _, p := range playouts {
		events, opened := p.game.Events(), 0
		for at, state := range p.states {
			if state.Ready() == 0 {
				opened = at
			}
			end := len(events)
			if at+1 < len(p.states) {
				end = len(p.states[at+1].Events())
			} else if at+1 < len(p.turns) {
				break
			}
			for _, event := range events[len(state.Events()):end] {
				i, known := index[event.Where]
				if !known {
					i, index[event.Where], groups = len(groups), len(groups), append(groups, nil)
				}
				if here := (moment{p, opened}); !known || groups[i][len(groups[i])-1] != here {
					groups[i] = append(groups[i], here)
				}
			}
		}
	}
	return groups
}

// comparePairs makes pairs in the set-up and along some playouts.
func (l *lane) comparePairs(playouts []*playout, budget int) {
	const fewest, most, shortPair, longPair = 3, 4000, 2, 40
	groups := momentsByLine(playouts)
	order := l.rng.Perm(len(groups))
	for n := 0; n < most && (n < fewest || l.within(budget)) && l.ctx.Err() == nil; n++ {
		group := groups[order[n%len(order)]]
		m, length := group[l.rng.IntN(len(group))], shortPair
		if l.rng.IntN(12) == 0 {
			length = longPair
		}
		var made *pair
		if n%8 == 0 || l.rng.IntN(len(m.states)+1) == 0 {
			m.at, made = 0, l.fork(m.playout, beforeSetup)
		} else if l.rng.IntN(2) == 0 {
			made = l.fork(m.playout, m.at)
		}
		if made == nil {
			made = l.redeal(m)
		}
		if made == nil && m.at > 0 {
			// Failing that, the games part at the last secret before.
			for stop := max(0, m.at-longPair); made == nil && m.at > stop; length++ {
				m.at--
				made = l.fork(m.playout, m.at)
			}
		}
		if made != nil {
			// A clone copies its history when it first moves.
			l.spent += len(made.a.Events()) / 2
			made.script, made.quick = m.turns[m.at:], n%5 != 0 && (n%8 != 0 || n%3 != 0)
			made.run(length)
		}
	}
}

// beforeSetup is the position that comes before a playout's states.
const beforeSetup = -1

func (l *lane) anyOf(seats table.Seats) int {
	return slices.Collect(seats.All)[l.rng.IntN(seats.Len())]
}

// fork makes two real games that part at a hidden outcome or a secret answer. It
// returns nil if the move at that position brings neither.
func (l *lane) fork(p *playout, at int) *pair {
	states := p.states
	from, journal := l.rules.NewGame(new(l.options(&p.seed)), nil), p.game.Journal()
	if at+1 < len(states) {
		journal = states[at+1].Journal()
	}
	var blind table.Seats
	if at != beforeSetup {
		from = states[at]
		if l.secretFields(p.turns[at].move) != nil {
			blind = ^table.Only(p.turns[at].seat)
		}
	}
	for _, entry := range journal[len(from.Journal()):] {
		if entry.Type == engine.Outcome {
			blind |= ^entry.Seen
		}
	}
	blind &= l.model.Layout.Seated()
	if blind == 0 {
		return nil
	}
	return &pair{lane: l, seat: l.anyOf(blind), a: from.Clone(), b: from.Clone(), vary: []float64{1, 1, 0.5, 0.2}[l.rng.IntN(4)]}
}

// redeal makes a twin as a bot's sample is made, but for any seat. It leaves
// alone the pieces that the next answers will show, so that those stay legal.
func (l *lane) redeal(m moment) *pair {
	const tries = 50
	game, next := m.states[m.at], m.turns[m.at:m.at+1]
	if game.Mode() == script.Sealed {
		next = m.turns[m.at:min(len(m.turns), m.at+game.Waiting().Len())]
	}
	p := &pair{lane: l, seat: l.anyOf(l.model.Layout.Seated()), a: game.Clone(), b: game.Clone(), redealt: true, sameLocals: true}
	if game.Ready() != 0 || !l.canRedeal(game) {
		return nil
	}
	plausible := false
	err := p.b.Examine(l.ctx, engine.Examiner{Drive: func(prompt *engine.Exam) bool {
		t := prompt.Table()
		for _, answer := range next {
			if shown := l.shownBy(prompt, answer); answer.seat != p.seat && shown != nil {
				t.MarkSeen(shown, table.Only(p.seat), false)
				p.early = true
			}
		}
		truth := t.Clone()
		for try := 0; try < tries && !plausible; try++ {
			l.chargeRun()
			t.CopyFrom(truth)
			plausible = t.Redeal(p.seat, 1, l.rng) && prompt.Plausible(p.seat)
		}
		return false
	}})
	if err != nil {
		l.failed(game, err)
	}
	if err != nil || !plausible {
		return nil
	}
	return p
}

// canRedeal reports that a new deal will not contradict what was disclosed. Only
// the game's plausible hook can see to that, and not for the running step's locals.
func (l *lane) canRedeal(game *engine.Game) bool {
	hasHook := l.rules.Program().Defines("hooks", "plausible")
	for _, event := range slices.Backward(game.Events()) {
		if event.Type == table.Disclosed {
			return false
		}
		if event.Type == table.Stepped && hasHook {
			break
		}
	}
	return true
}

// shownBy lists the pieces that a move plays openly from a hand.
func (l *lane) shownBy(prompt *engine.Exam, next turn) (shown []table.Piece) {
	answer, _ := prompt.Check(next.seat, next.move)
	t := prompt.Table()
	for i, value := range answer.Values {
		for _, piece := range value.Pieces(nil) {
			if !l.model.Verbs[answer.Verb].Fields[i].Secret && t.Spot(t.PlaceOf(piece)).Shape == table.Hand {
				shown = append(shown, piece)
			}
		}
	}
	return shown
}
