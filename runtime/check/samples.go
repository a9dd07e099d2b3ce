package check

import (
	"maps"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// inSample is the name in the key of a script error that was met in a sample.
const inSample = "sample"

// playSamples plays on from samples, as the search bot does. A sample draws hidden fields
// without regard to the cards, so it can hold a position that no real game reaches.
func (l *lane) playSamples(playouts []*playout, budget int) {
	const fewest, most = 3, 200
	for n := 0; n < most && (n < fewest || l.within(budget)) && l.ctx.Err() == nil; n++ {
		states := playouts[n%len(playouts)].states
		game := states[l.rng.IntN(len(states))]
		seat := l.anyOf(game.Waiting())
		err := l.playSample(game, seat, rand.New(rand.NewChaCha8(engine.SeedFrom(l.rng))))
		if err == nil || engine.IsFatal(err) {
			continue
		}
		fault := l.faultOf(err)
		l.report(findingKey{ScriptError, problem.Pos{File: fault.File, Line: fault.Line}, inSample}, found{Finding: Finding{
			Message: "in a bot's sample: " + wordsOf(fault), Stack: fault.Stack(),
			Details: []string{"the sample is " + l.player(seat) + "'s at the end of the record, with all that is hidden from " + l.player(seat) + " drawn anew",
				"keep no copy of a hidden face in a field, or let hooks.plausible refuse positions that cannot arise"},
		}}, game, nil)
	}
}

func (l *lane) playSample(game *engine.Game, seat int, rng *rand.Rand) error {
	const mostMoves = 60
	l.spent += 3 * l.runCost()
	sample, plausible, err := game.Sample(l.ctx, seat, 1, rng)
	if err != nil {
		return err
	}
	if !plausible {
		l.spent += engine.SampleTries * costOfMove
		return nil
	}
	sample.SetOptions(engine.Options{Seed: new(engine.SeedFrom(rng)), OnLine: func(string, int) { l.spent++ }})
	moves := 0
	return sample.Run(l.ctx, engine.Controls{Discard: true, Unwatched: true, Drive: func(p *engine.Prompt) bool {
		if moves++; moves > mostMoves {
			return false
		}
		l.spent += costOfMove
		p.PlayRandom(p.Next(p.Waiting(), rng), rng)
		return true
	}})
}

// dropSampleErrorsOfRealGames drops what failed in a sample if that line fails in a real game too.
func (t *tally) dropSampleErrorsOfRealGames() {
	inGames := map[string]bool{}
	for key, f := range t.findings {
		inGames[f.Place()] = inGames[f.Place()] || key.kind == ScriptError && key.name != inSample
	}
	maps.DeleteFunc(t.findings, func(key findingKey, f found) bool {
		return key.kind == ScriptError && key.name == inSample && inGames[f.Place()]
	})
}
