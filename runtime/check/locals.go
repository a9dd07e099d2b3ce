package check

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// findHiddenLocals samples both games from one generator, and plays on. The
// samples have the same table, so if they part, Lua remembered a secret:
//
//	local lowest = rival.hand[1].number    -- 2 in one game, and 5 in its twin
//	local _, n = ask(player, offer.guess(number(1, 9)))
//	if n == lowest then ... end            -- still 2 and 5, though both samples give the rival a 7
func (p *pair) findHiddenLocals() {
	key := findingKey{kind: HiddenLocal, pos: p.askedAt(p.a)}
	if !p.wouldKeep(key, lengthOf(p.a)) {
		return
	}
	seed := engine.SeedFrom(p.rng)
	one, other := p.samplesPart(seed, false)
	if one == other {
		return
	}
	// A local may hold a piece, and in a hidden hand the two games need not hold the
	// same one. That cannot matter once each such hand is all of a kind.
	if !p.samplesPartWithPlainHands(seed) {
		return
	}
	p.reportPair(key, false, Finding{
		Message: "a local or a step's argument holds a face or value hidden from " + p.player(p.viewer) + " across this ask, so a bot's sample gives it away",
		Details: []string{"one sample goes on: " + one, "an equal one:       " + other,
			"hold the piece and read it after the ask, or keep the value in a hidden field"},
	})
}

func (p *pair) samplesPartWithPlainHands(seed engine.Seed) bool {
	const tries = 8
	for try := range uint64(tries) {
		if one, other := p.samplesPart(seed.Derive(try), true); one != other {
			return true
		}
	}
	return false
}

func (p *pair) sample(game *engine.Game, seed engine.Seed, plainHands bool) *engine.Game {
	p.spent += 3 * p.runCost()
	sample, plausible, err := game.Sample(p.ctx, p.viewer, 1, rand.New(rand.NewChaCha8(seed)))
	if !plausible {
		p.spent += engine.SampleTries * costOfMove
	}
	if err != nil || !plausible {
		return nil
	}
	sample.SetOptions(p.options(&seed))
	if !plainHands {
		return sample
	}
	if sample.Examine(p.ctx, engine.Examiner{Drive: func(exam *engine.Exam) bool { exam.Table().LevelHands(p.viewer); return false }}) != nil {
		return nil
	}
	return sample
}

// samplesPart says how two equal samples first differ, in words, or returns nothing.
func (p *pair) samplesPart(seed engine.Seed, plainHands bool) (one, other string) {
	const mostMoves = 12
	a, b := p.sample(p.a, seed, plainHands), p.sample(p.b, seed, plainHands)
	if a == nil || b == nil || !sameTables(a, b) {
		return "", ""
	}
	// Once a step has begun with equal arguments, no local is left.
	for move := 0; move < mostMoves && a.Result() == nil && !slices.ContainsFunc(a.Events(), ofType(table.Stepped)); move++ {
		t, err := p.choose(a, table.NoSeat, false)
		events, entries := len(a.Events()), len(a.Journal())
		if err != nil || p.advance(a, t, nil) != nil {
			break
		}
		if !p.isLegal(b, *t) {
			return p.describe(*t) + " is legal", "it is not"
		}
		next, followed := outcomes(a.Journal()[entries:]), true
		err = p.advance(b, t, func(lot *table.Lot) (int, error) {
			outcome := next(lot.Source)
			if outcome != table.None && lot.Allows(outcome) {
				return outcome, nil
			}
			followed = followed && outcome == table.None
			return engine.BySeed, nil
		})
		if err != nil || !followed {
			break
		}
		if at := firstDifference(a.Events(), b.Events(), events); at >= 0 {
			one, other = sideOf(a, table.Referee, at).words(0), sideOf(b, table.Referee, at).words(0)
		}
		if first, second := bridge.Public[runtime.Game](a).Result(), bridge.Public[runtime.Game](b).Result(); one == other && !reflect.DeepEqual(first, second) {
			one, other = asText(first), asText(second)
		}
		if one != other {
			return one, other
		}
	}
	return "", ""
}

// sameTables reports whether two games differ in nothing that lies on the table.
func sameTables(a, b *engine.Game) bool {
	faces := func(t *table.Table) (kinds []table.Kind) {
		for _, piece := range t.Contents(nil, table.Limbo) {
			kinds = append(kinds, t.Peek(piece))
		}
		return kinds
	}
	return slices.Equal(faces(a.Table()), faces(b.Table())) &&
		reflect.DeepEqual(bridge.Public[runtime.Game](a).View(runtime.Referee), bridge.Public[runtime.Game](b).View(runtime.Referee))
}
