package bot

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

var errNoPolicy = errors.New("the game has no hooks.policy; define it in a script or a variant")

func (s settings) scripted(ctx context.Context, d *decision) (runtime.Move, error) {
	return s.bestRated(ctx, d, func(sample *engine.Game, moves []runtime.Move, totals []float64) error {
		return sample.Inspect(ctx, func(p *engine.Prompt) {
			requirePolicy(p, s.strategy)
			for i, move := range moves {
				if answer, miss := p.Check(d.seat, move); miss == nil {
					totals[i] += p.Rate(s.strategy, d.seat, answer)
				}
			}
		})
	})
}

func requirePolicy(p *engine.Prompt, strategy string) {
	if err := checkPolicy(p.Game().Rules(), strategy); err != nil {
		p.Abort(err)
	}
}

// checkPolicy looks for a strategy, or else for hooks.policy.
func checkPolicy(rules *engine.Rules, strategy string) error {
	program := rules.Program()
	if strategy == "" && program.Defines("hooks", "policy") || program.Defines("strategies", strategy) {
		return nil
	}
	err := errNoPolicy
	if strategy != "" {
		err = fmt.Errorf("the game has no strategies.%s; define it in a script or a variant", strategy)
	}
	// A hyphen in a bot's name stands for an underscore, so no bot can name a key that has one.
	known := slices.DeleteFunc(slices.Clone(program.Defined["strategies"]), func(key string) bool { return strings.Contains(key, "-") })
	if len(known) > 0 {
		return fmt.Errorf("%w, or take script:%s", err, strings.ReplaceAll(strings.Join(known, " or script:"), "_", "-"))
	}
	return err
}

// playoutCandidates is few, which keeps playouts both quick and varied.
const playoutCandidates = 8

// advised returns the best that hooks.policy finds among a few random moves.
func (d *decision) advised(p *engine.Prompt, seat int) (best choice.Answer) {
	requirePolicy(p, "")
	menu, highest := p.Menu(seat), math.Inf(-1)
	if menu.Count() == 1 {
		return menu.At(0)
	}
	for range playoutCandidates {
		answer := menu.Random(d.rng)
		if rating := p.Rate("", seat, answer); rating > highest {
			best, highest = answer, rating
		}
	}
	return best
}
