package check

import (
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Why a comparison stops, as reports say it.
const (
	stopShown     = "a shown piece differed"
	stopAnswer    = "an opened answer differed"
	stopDisclosed = "a disclosure differed"
	stopResult    = "the ending differed"
	stopIllegal   = "a move was legal in only one"
	stopEnded     = "both games ended alike"
	stopLength    = "they stayed alike for as long as they were compared"
	stopError     = "a script failed, which is reported as a fault"
	stopBadDeal   = "the scripts could not go on from the new deal"
	stopLeak      = "a secret leaked"
)

// pair is two games that have told one viewer the same so far. Game a is a playout, and b its twin.
type pair struct {
	*lane
	viewer int
	a, b   *engine.Game
	// redealt means that b's secrets were dealt anew at a question, so that no record leads to it.
	redealt bool
	// knowsAhead means that b's viewer already knows the pieces that the first move will show,
	// so that its views differ until they are shown.
	knowsAhead bool
	// justRedealt means that no script has run since b was dealt anew, so that both games have the same locals.
	justRedealt bool
	// onlyLocals means that b may contradict a disclosure, so that what differs need be no leak.
	onlyLocals bool
	// thorough means that views, questions and refusals are compared too, at ten times the cost of events.
	thorough bool
	// openToSeats means that the viewer is an onlooker, and all players have been shown a difference.
	openToSeats bool
	// kept holds zones that are left the same in both games.
	kept []table.Place
	// vary is the chance that a hidden outcome or a secret answer is made to differ.
	vary   float64
	varied bool
	// script holds the playout's further moves, for as long as a follows it.
	script         []turn
	followsPlayout bool
	// beforeA and beforeB are how the games stood when they were last compared.
	beforeA, beforeB bookmark
	moves            int

	secretChoices pointers
	// isSuspect means that something public excused the games, though the viewer's private lines differed too.
	isSuspect bool
	// rivalry is the one at which the pair stopped, if it did. Sought is one that would be a leak.
	rivalry, sought *rivalry
}

// run gives both games the same moves, until the viewer can tell them apart.
func (p *pair) run(length int, thorough bool) {
	p.thorough, p.beforeA, p.beforeB = thorough || p.onlyLocals, bookmarkOf(p.a), bookmarkOf(p.b)
	stop := ""
	if p.redealt && !p.knowsAhead && p.thorough {
		stop = p.compareQuestions()
	}
	for stop == "" {
		stop = p.step()
		if stop == "" {
			stop = p.compare()
		}
		if stop == "" && (p.moves >= length && p.a.Ready() == 0 || p.ctx.Err() != nil) {
			stop = stopLength
		}
		if p.varied {
			// Each further difference makes the pair shorter-lived.
			p.vary /= 4
		}
	}
	if p.ctx.Err() != nil {
		return // time ran out in the middle of a script, which is no failure of it
	}
	p.secrecy.Pairs++
	p.secrecy.Moves += p.moves
	p.secrecy.Longest = max(p.secrecy.Longest, p.moves)
	p.secrecy.Stops[stop]++
}

// step plays the set-up or one move in both games.
func (p *pair) step() (stop string) {
	const tries = 5
	if p.a.Waiting() == 0 {
		return p.play(nil, nil)
	}
	for try := range tries {
		var t *turn
		if try == 0 && len(p.script) > 0 {
			t, p.script = &p.script[0], p.script[1:]
		} else {
			p.script, p.followsPlayout = nil, false
			// The last try is the first move listed, which is often the plainest.
			var err error
			if t, err = p.choose(p.a, table.NoSeat, try == tries-1); err != nil {
				return p.failedIn(p.a, err)
			}
		}
		if other := p.counterpart(*t); other != nil {
			p.moves++
			return p.play(t, other)
		}
		if p.knowsAhead {
			// Only the playout's move would show in a what b's seat knows already.
			break
		}
	}
	return stopIllegal
}

// counterpart is b's move for a move in a: the same, but for its secret fields. If green bids 3
// in secret and red is the viewer, b may get a bid of 5. It is nil if b has no such legal move.
func (p *pair) counterpart(t turn) *turn {
	const tries = 6
	legal, secret := p.isLegal(p.b, t), p.secretFields(t.move)
	if t.seat != p.viewer && secret != nil && (!legal || p.rng.Float64() < p.vary) {
		for range tries {
			other, err := p.choose(p.b, t.seat, false)
			if err != nil || other.move.Verb != t.move.Verb {
				continue
			}
			isSecret := func(f record.Field) bool { return slices.Contains(secret, f.Name) }
			other.move.Fields = slices.Concat(slices.DeleteFunc(slices.Clone(t.move.Fields), isSecret),
				slices.DeleteFunc(other.move.Fields, func(f record.Field) bool { return !isSecret(f) }))
			if other.move.String() != t.move.String() && p.isLegal(p.b, *other) {
				p.varied = true
				return other
			}
		}
	}
	if !legal {
		return nil
	}
	return &t
}

func (p *pair) play(inA, inB *turn) (stop string) {
	entries := len(p.a.Journal())
	if err := p.advance(p.a, inA, nil); err != nil {
		if refusal := new(engine.Refusal); errors.As(err, &refusal) {
			p.refused(p.a, *inA, refusal.Rule)
			return stopError
		}
		return p.failedIn(p.a, err)
	}
	if err := p.advance(p.b, inB, p.follow(p.a.Journal()[entries:])); err != nil {
		if refusal := new(engine.Refusal); errors.As(err, &refusal) {
			return stopIllegal
		}
		return p.failedIn(p.b, err)
	}
	return ""
}

// failedIn reports a script's error in one of the games, unless no real game leads there.
func (p *pair) failedIn(game *engine.Game, err error) (stop string) {
	if game == p.b && p.redealt {
		return stopBadDeal
	}
	p.failed(game, err)
	return stopError
}

// outcomes hands out what each source gave in a stretch of a journal, and then table.None.
func outcomes(journal []engine.Entry) func(source int) int {
	queues := map[int][]int{}
	for _, entry := range journal {
		if entry.Type == engine.Outcome {
			queues[entry.Source] = append(queues[entry.Source], entry.Outcome)
		}
	}
	return func(source int) (outcome int) {
		if len(queues[source]) == 0 {
			return table.None
		}
		outcome, queues[source] = queues[source][0], queues[source][1:]
		return outcome
	}
}

// follow gives b the outcomes that a had, but for some that the viewer does not see.
//
// Say that a dealt a 2 to green and then a 7 to red, who is the viewer. Then b may deal green any
// card but the 7, and deals red the 7.
func (p *pair) follow(journal []engine.Entry) engine.Chance {
	next := outcomes(journal)
	// What the viewer sees in a, or what is kept, must be left for it in b.
	var needed []int
	var keptPieces []table.Piece
	for _, entry := range journal {
		if entry.Type != engine.Outcome || entry.Piece == table.None {
			continue
		}
		isKept := p.isKept(entry.Piece)
		if isKept {
			keptPieces = append(keptPieces, entry.Piece)
		}
		if isKept || entry.Seen.Has(p.viewer) {
			needed = append(needed, entry.Outcome)
		}
	}
	return func(lot *table.Lot) (int, error) {
		outcome := next(lot.Source)
		allowed := outcome != table.None && lot.Allows(outcome)
		if allowed && (lot.Seen.Has(p.viewer) || slices.Contains(keptPieces, lot.Piece) || p.rng.Float64() >= p.vary) {
			return outcome, nil
		}
		others := slices.DeleteFunc(lot.Odds(nil), func(o table.Odds) bool {
			return o.Outcome == outcome || lot.Piece != table.None && o.Weight == 1 && slices.Contains(needed, o.Outcome)
		})
		switch {
		case len(others) > 0:
			p.varied = true
			return others[p.rng.IntN(len(others))].Outcome, nil
		case allowed:
			return outcome, nil
		}
		return engine.BySeed, nil
	}
}

// isKept reports that a piece of a lies in one of the kept zones, or has been shown.
func (p *pair) isKept(piece table.Piece) bool {
	if p.kept == nil {
		return false
	}
	t := p.a.Table()
	return slices.Contains(p.kept, t.ZoneOf(t.PlaceOf(piece))) || knows(t, p.viewer, piece)
}
