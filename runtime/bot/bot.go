package bot

import (
	"fmt"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
)

// New makes the bot that a name describes:
//
//	random      any legal move, each as likely
//	greedy      the move that raises its score most
//	mcts:300    a tree search of 300 playouts a move
//	mcts:200ms  a tree search of that long a move
//	script      the move that the game's hooks.policy rates highest
//	script:NAME the same for the game's strategies.NAME
//
// Settings follow after colons, as in mcts:300:recall=0.7. docs/bots.md lists them.
//
// All that a bot does follows from what its seat knows and from rng, unless it
// has a time limit. Like rng, it serves one goroutine at a time.
func New(name string, rng *rand.Rand) (runtime.Policy, error) { return new(Scores).New(name, rng) }

// New is the package's [New], for a name that may have a score.
func (scores *Scores) New(name string, rng *rand.Rand) (runtime.Policy, error) {
	s, err := parse(name)
	if err == nil && s.score != "" {
		_, err = scores.file(s.score)
	}
	if err != nil {
		return nil, fmt.Errorf("bot %q: %w", name, err)
	}
	b := &thinker{name: name, recall: s.recall, limit: s.duration, rng: rng, scores: scores, scoreFile: s.score}
	switch s.kind {
	case "random":
		return runtime.Random(rng), nil
	case "greedy":
		b.decide = unstuck(s.greedy)
	case "script":
		b.decide = s.scripted
	default:
		b.decide = unstuck((&search{settings: s, tree: tree{rng: rng}}).decide)
	}
	return b, nil
}

// Check reports what is wrong with a bot's name, or why it cannot play under some rules.
func Check(name string, rules *runtime.Rules) error { return new(Scores).Check(name, rules) }

// Check is the package's [Check], for a name that may have a score.
func (scores *Scores) Check(name string, rules *runtime.Rules) error {
	s, err := parse(name)
	if err == nil && s.score != "" {
		_, err = scores.score(s.score, bridge.Rules(rules))
	}
	if err == nil && (s.kind == "script" || s.scriptPlayouts) {
		err = checkPolicy(bridge.Rules(rules), s.strategy)
	}
	if err != nil {
		return fmt.Errorf("bot %q: %w", name, err)
	}
	return nil
}
