package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// comparePairs makes pairs at random points of some playouts.
func (l *lane) comparePairs(playouts []*playout, budget int) {
	const fewest, most, shortPair, longPair = 3, 2000, 4, 50
	for n := 0; n < most && (n < fewest || l.within(budget)) && l.ctx.Err() == nil; n++ {
		p := playouts[l.rng.IntN(len(playouts))]
		at, length := l.rng.IntN(len(p.states)), shortPair
		if l.rng.IntN(8) == 0 {
			length = longPair
		}
		first := &p.turns[at]
		var made *pair
		switch {
		case n%8 == 0 || l.rng.IntN(len(p.states)+1) == 0:
			made, first = l.fork(p, beforeSetup), nil
		case n%3 != 1:
			made = l.fork(p, at)
		}
		if made == nil && first != nil {
			made = l.redeal(p.states[at], *first)
		}
		if made != nil {
			// A clone copies its history when it first moves.
			l.spent += len(made.a.Events()) / 2
			made.run(first, length)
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
		if from = states[at]; l.secretFields(p.turns[at].move) != nil {
			blind = ^table.Only(p.turns[at].seat)
		}
	}
	for _, entry := range journal[len(from.Journal()):] {
		if entry.Type == engine.Outcome {
			blind |= ^entry.Seen
		}
	}
	if blind &= l.model.Layout.Seated(); blind == 0 {
		return nil
	}
	return &pair{lane: l, seat: l.anyOf(blind), a: from.Clone(), b: from.Clone(), vary: []float64{1, 1, 0.5, 0.2}[l.rng.IntN(4)]}
}

// redeal makes a twin as a bot's sample is made, but for any seat. It leaves
// alone the pieces that the next move will show, so that the move stays legal.
func (l *lane) redeal(game *engine.Game, next turn) *pair {
	const tries = 50
	p := &pair{lane: l, seat: l.anyOf(l.model.Layout.Seated()), a: game.Clone(), b: game.Clone(), redealt: true, sameLocals: true}
	if game.Ready() != 0 || !l.canRedeal(game) {
		return nil
	}
	plausible := false
	err := p.b.Run(engine.Controls{Drive: func(prompt *engine.Prompt) bool {
		t := prompt.Table()
		if shown := l.shownBy(prompt, next); next.seat != p.seat && shown != nil {
			t.Learn(shown, table.Only(p.seat), false)
			p.early = true
		}
		truth := t.Clone()
		for try := 0; try < tries && !plausible; try++ {
			l.chargeRun()
			prompt.Machine().Refill()
			t.CopyFrom(truth)
			t.Redeal(p.seat, 1, l.rng)
			plausible = prompt.Machine().Plausible(p.seat)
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
func (l *lane) shownBy(prompt *engine.Prompt, next turn) (shown []table.Piece) {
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
