package train

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

const (
	gamesAnOpinion = 6
	// daring is how far an opinion moves each weight, as a share of the doubt about it.
	daring = 0.5
	// Most opinions have a favourite among every so many kinds.
	favouring, kindsAFavourite, favour = 0.6, 30, 0.6
)

// opinion is the file of a score that differs from the fitted one at random, and that a bot
// keeps to for a whole game. Say that the bots have learnt to buy only money. A card that
// they buy by one random move is too rare to be judged. Under an opinion that favours it they
// buy it early and play it often, and the next fit sees what it can do.
func (t *trainer) opinion(name string) ([]byte, error) {
	number, err := strconv.ParseUint(name, 10, 64)
	rng := rand.New(rand.NewChaCha8(*t.Seed.Derive(ownSeed + number)))
	score := *t.score
	score.Weights = slices.Clone(score.Weights)
	for _, doubt := range t.memory.doubts {
		pair, shift := &score.Weights[doubt.Term], float32(daring*rng.NormFloat64())*doubt.Value
		pair[0], pair[1] = pair[0]+shift, pair[1]+shift
	}
	if kinds := score.Space.Model.Layout.Kinds; kinds > 0 && rng.Float64() < favouring {
		for range 1 + kinds/kindsAFavourite {
			score.Favour(rng.IntN(kinds), 1+rng.IntN(2), favour)
		}
	}
	return score.Marshal(learnt.Origin{Game: t.rules.Game()}), err
}
