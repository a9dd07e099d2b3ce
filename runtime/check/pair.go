package check

import (
	"errors"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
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
	stopError     = "a script failed"
	stopLeak      = "a secret leaked"
)

// pair is two games that have told one seat the same so far.
type pair struct {
	*lane
	seat int
	a, b *engine.Game
	// redealt means that b's secrets were dealt anew at a question, so that no record leads to it.
	redealt bool
	// early means that b's seat already knows the pieces that the first move will show.
	early bool
	// sameLocals means that no script has run since b was dealt anew.
	sameLocals bool
	// quick means that only events are compared, which costs a tenth of the rest.
	quick bool
	// vary is the chance that a hidden outcome or a secret answer is made to differ.
	vary   float64
	varied bool
	// script holds the playout's further moves, for as long as a follows it.
	script []turn
	// toldA and toldB count the unfiltered events that have been compared.
	toldA, toldB int
	moves        int
}

// run gives both games the same moves, until the seat can tell them apart.
func (p *pair) run(length int) {
	p.toldA, p.toldB = len(p.a.Events()), len(p.b.Events())
	stop := ""
	if p.redealt && !p.early && !p.quick {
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
			p.script = nil
			// The last try is the first move listed, which is often the plainest.
			t = p.choose(p.a, table.NoSeat, try == tries-1)
			if t == nil {
				return stopError
			}
		}
		if other := p.counterpart(*t); other != nil {
			p.moves++
			return p.play(t, other)
		}
		if p.early {
			// Only the playout's move would show in a what b's seat knows already.
			break
		}
	}
	return stopIllegal
}

// choose picks a legal move, for the seat that is next unless one is given.
func (l *lane) choose(game *engine.Game, seat int, plainest bool) (t *turn) {
	l.chargeRun()
	_ = game.Inspect(l.ctx, func(p *engine.Prompt) { // playouts report the scripts' errors
		if seat == table.NoSeat {
			seat = p.Next(p.Waiting(), l.rng)
		}
		menu := p.NamedMenu(seat)
		p.RequireAnswer(seat, menu)
		answer := menu.Random(l.rng)
		if plainest {
			answer = menu.At(0)
		}
		t = &turn{seat, answer.Move(l.model)}
	})
	return t
}

func (l *lane) isLegal(game *engine.Game, t turn) (legal bool) {
	l.chargeRun()
	_ = game.Inspect(l.ctx, func(p *engine.Prompt) {
		_, miss := p.Check(t.seat, t.move)
		legal = miss == nil
	})
	return legal
}

func (l *lane) secretFields(move record.Move) (ids []string) {
	for _, field := range l.model.Verbs[l.model.VerbNames.Find(move.Verb)].Fields {
		if field.Secret {
			ids = append(ids, field.ID)
		}
	}
	return ids
}

// counterpart is b's move for a move in a: the same, but for its secret fields.
func (p *pair) counterpart(t turn) *turn {
	const tries = 6
	legal, secret := p.isLegal(p.b, t), p.secretFields(t.move)
	if t.seat != p.seat && secret != nil && (!legal || p.rng.Float64() < p.vary) {
		for range tries {
			other := p.choose(p.b, t.seat, false)
			if other == nil || other.move.Verb != t.move.Verb {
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
		} else {
			p.failed(p.a, err)
		}
		return stopError
	}
	if err := p.advance(p.b, inB, p.follow(p.a.Journal()[entries:])); err != nil {
		if refusal := new(engine.Refusal); !p.redealt && !errors.As(err, &refusal) {
			p.failed(p.b, err)
		}
		return stopError
	}
	return ""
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

// follow gives b the outcomes that a had, but for some that the seat does not see.
func (p *pair) follow(journal []engine.Entry) engine.Chance {
	next := outcomes(journal)
	// What the seat sees in a must be left for it in b.
	var needed []int
	for _, entry := range journal {
		if entry.Type == engine.Outcome && entry.Seen.Has(p.seat) && entry.Piece != table.None {
			needed = append(needed, entry.Outcome)
		}
	}
	return func(lot *table.Lot) (int, error) {
		outcome := next(lot.Source)
		allowed := outcome != table.None && lot.Allows(outcome)
		if allowed && (lot.Seen.Has(p.seat) || p.rng.Float64() >= p.vary) {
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

// hasSecrets reports whether anything in the game could be hidden from a seat.
func hasSecrets(game *spec.Game) bool {
	return slices.ContainsFunc(game.Zones, func(z spec.Zone) bool { return z.SeenBy != "all" || z.Shuffled }) ||
		slices.ContainsFunc(game.Variables, func(v spec.Variable) bool { return v.SeenBy != "all" }) ||
		slices.ContainsFunc(game.Dice, func(d spec.Die) bool { return d.SeenBy != "all" }) ||
		slices.ContainsFunc(game.Verbs, func(v spec.Verb) bool {
			return slices.ContainsFunc(v.Fields, func(f spec.Field) bool { return f.Secret })
		})
}
