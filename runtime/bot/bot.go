// Package bot holds players for any game. A bot sees only what its seat does.
package bot

import (
	"fmt"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime"
)

// New makes the bot that a name describes. Like rng, it serves one goroutine at a time.
func New(name string, rng *rand.Rand) (runtime.Policy, error) {
	if name == "random" {
		return runtime.Random(rng), nil
	}
	return nil, fmt.Errorf("there is no bot %q", name)
}
