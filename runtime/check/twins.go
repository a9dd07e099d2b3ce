package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// For how many moves a pair is compared.
const shortPair, longPair = 2, 40

// comparePairs makes pairs in the set-up and along some playouts.
func (l *lane) comparePairs(playouts []*playout, budget int) {
	const fewest, most, timesForVariant = 3, 4000, 4
	groups := momentsByLine(playouts)
	for _, group := range groups {
		if l.variantFiles[group.line.File] {
			groups = append(groups, slices.Repeat([]lineMoments{group}, timesForVariant-1)...)
		}
	}
	order := l.rng.Perm(len(groups))
	for n := 0; n < most && groups != nil && (n < fewest || l.within(budget)) && l.ctx.Err() == nil; n++ {
		moments := groups[order[n%len(order)]].moments
		m, length := moments[l.rng.IntN(len(moments))], shortPair
		if l.rng.IntN(12) == 0 {
			length = longPair
		}
		if n%8 == 0 || l.rng.IntN(len(m.states)+1) == 0 {
			m.at = beforeSetup
		}
		l.compareAt(m, length, n%5 == 0 || n%24 == 0)
	}
}

// parting says how a playout gets its twin.
type parting struct {
	moment
	viewer int
	// redealt means that the viewer's unknowns are dealt anew. Otherwise the games fork at the next secret.
	redealt bool
	// kept holds zones that are left the same in both games.
	kept []table.Place
}

// compareAt makes a pair that parts at a moment, or as shortly before it as it can, and runs it.
func (l *lane) compareAt(m moment, length int, thorough bool) {
	const triesAtRivalry, triesAtSuspect = 8, 12
	how, made := l.part(m, m.at == beforeSetup || l.rng.IntN(2) == 0)
	if made == nil {
		return
	}
	length += max(0, m.at) - max(0, how.at)
	made.run(length, thorough)
	// The seer is told a role, and the same night's victim is another too. That excuses the
	// pair, but one in which the victim happens to be the same would show the leak.
	for try := 0; made.isSuspect && try < triesAtSuspect; try++ {
		if again := l.pairFor(how); again != nil {
			again.run(made.moves, false)
		}
	}
	for try := 0; made.rivalry != nil && try < triesAtRivalry; try++ {
		how.kept = []table.Place{made.rivalry.unlike}
		if again := l.pairFor(how); again != nil {
			again.sought = new(made.rivalry.reversed())
			again.run(made.rivalry.moves, false)
		}
	}
}

// part tries a fork at the moment if told to, then a new deal, and then a fork at the last secret before.
func (l *lane) part(m moment, forkFirst bool) (parting, *pair) {
	keepsShown := l.rng.IntN(3) > 0
	try := func(at int, viewers table.Seats, redealt bool) (parting, *pair) {
		if viewers == 0 {
			return parting{}, nil
		}
		viewers = l.likeliest(viewers, m)
		how := parting{moment: moment{playout: m.playout, at: at}, viewer: l.pickViewer(viewers), redealt: redealt}
		if keepsShown {
			how.kept = m.zonesShownTo(how.viewer)
		}
		return how, l.pairFor(how)
	}
	var how parting
	var made *pair
	if forkFirst {
		how, made = try(m.at, l.blindTo(m), false)
	}
	if made == nil {
		how, made = try(max(0, m.at), l.model.Layout.Seated(), true)
	}
	for at := m.at - 1; made == nil && at >= max(beforeSetup, m.at-longPair); at-- {
		how, made = try(at, l.blindTo(moment{playout: m.playout, at: at}), false)
	}
	return how, made
}

// likeliest often narrows some viewers to those to whom a moment is most likely to leak.
func (l *lane) likeliest(viewers table.Seats, m moment) table.Seats {
	if viewers&m.hearers != 0 && l.rng.IntN(4) > 0 {
		return viewers & m.hearers
	}
	if m.at == beforeSetup {
		return viewers
	}
	// Most secrets that a move touches are the mover's own.
	if others := viewers &^ table.Only(m.turns[m.at].seat); others&l.model.Layout.Seated() != 0 && l.rng.IntN(2) == 0 {
		return others
	}
	return viewers
}

// pickViewer seldom takes the onlooker, since most of what it can tell a seat can tell too.
func (l *lane) pickViewer(viewers table.Seats) int {
	seats := viewers & l.model.Layout.Seated()
	if seats == 0 || viewers.Has(table.Onlooker) && l.rng.IntN(5) == 0 {
		return table.Onlooker
	}
	return l.anyOf(seats)
}

// pairFor returns nil if no new deal can be made.
func (l *lane) pairFor(how parting) *pair {
	from := l.rules.NewGame(&how.options, nil)
	if how.at != beforeSetup {
		from = how.states[how.at]
	}
	p := &pair{lane: l, viewer: how.viewer, a: from.Clone(), b: from.Clone(), kept: how.kept,
		script: how.turns[max(0, how.at):], followsPlayout: true, redealt: how.redealt, justRedealt: how.redealt}
	if how.redealt {
		p.vary = float64(l.rng.IntN(2))
		p.onlyLocals = !l.respectsDisclosures(from)
		if from.Ready() != 0 || p.onlyLocals && (!teachesDisclosures(from) || l.rng.IntN(2) == 0) || !p.redeal() {
			return nil
		}
	} else {
		p.vary = []float64{1, 1, 0.5, 0.2}[l.rng.IntN(4)]
	}
	// A clone copies its history when it first moves.
	l.spent += len(from.Events()) / 2
	return p
}

// redeal changes b as a bot's sample is made, but for any seat. It leaves alone the pieces
// that the next answers will show, so that those stay legal.
func (p *pair) redeal() (plausible bool) {
	const tries = 50
	next := p.script[:1]
	if p.a.Mode() == script.Sealed {
		next = p.script[:min(len(p.script), p.a.Waiting().Len())]
	}
	if p.kept != nil {
		// A new deal keeps what the seat knows. It must know the same in both games.
		_ = p.a.Examine(p.ctx, engine.Examiner{Drive: func(exam *engine.Exam) bool { p.teachKeptZones(exam.Table()); return false }})
		p.chargeRun()
		p.b = p.a.Clone()
	}
	err := p.b.Examine(p.ctx, engine.Examiner{Drive: func(exam *engine.Exam) bool {
		t := exam.Table()
		for _, answer := range next {
			if shown := p.shownBy(exam, answer); answer.seat != p.viewer && shown != nil {
				t.MarkSeen(shown, table.Only(p.viewer), false)
				p.knowsAhead = true
			}
		}
		truth := t.Clone()
		for try := 0; try < tries && !plausible; try++ {
			p.chargeRun()
			t.CopyFrom(truth)
			plausible = t.Redeal(p.viewer, 1, p.rng) && exam.Plausible(p.viewer)
		}
		return false
	}})
	if err != nil {
		p.failed(p.a, err)
	}
	return err == nil && plausible
}

func (p *pair) teachKeptZones(t *table.Table) {
	for _, zone := range p.kept {
		t.MarkSeen(slices.DeleteFunc(t.Contents(nil, zone), t.IsUndrawn), table.Only(p.viewer), false)
	}
}

// respectsDisclosures reports that a new deal will not contradict what was disclosed. Only
// the game's plausible hook can see to that, and not for the running step's locals.
func (l *lane) respectsDisclosures(game *engine.Game) bool {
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

// teachesDisclosures reports that a lesson has followed each disclosure before the next question.
// A new deal respects lessons, but those may say less than was disclosed.
func teachesDisclosures(game *engine.Game) bool {
	taught := false
	for _, event := range slices.Backward(game.Events()) {
		if event.Type == table.Disclosed && !taught {
			return false
		}
		taught = event.Type != table.Asked && (taught || isLesson(event))
	}
	return true
}

// shownBy lists the pieces that a move plays openly from a hand.
func (l *lane) shownBy(exam *engine.Exam, next turn) (shown []table.Piece) {
	answer, _ := exam.Check(next.seat, next.move)
	t := exam.Table()
	for i, value := range answer.Values {
		for _, piece := range value.Pieces(nil) {
			if !l.model.Verbs[answer.Verb].Fields[i].Secret && t.Spot(t.PlaceOf(piece)).Shape == table.Hand {
				shown = append(shown, piece)
			}
		}
	}
	return shown
}
