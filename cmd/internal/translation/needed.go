// Package translation finds the texts of a game that players read, and keeps a PO file in step with them.
//
// needed.go plays the game in a language that only notes what it is asked for. file.go adds
// those texts to a file, and check.go reports what a file lacks or gets wrong.
package translation

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/printing"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

const playouts, playoutLength = 2, 300

// Needed lists a game's texts under a setup. With no variant named it takes in each of the
// library's. It plays a little, since scripts make up words such as a score's categories.
func Needed(ctx context.Context, library *runtime.Library, setup runtime.Setup) (keys []lang.Key, err error) {
	library = library.WithLanguage(lang.Recording)
	rules, err := library.Load(setup)
	if err != nil {
		return nil, err
	}
	most := setup
	most.PlayerCount = rules.Describe().MaxPlayers
	setups := []runtime.Setup{setup, most}
	if variants, _ := library.Variants(rules.Game()); len(setup.Variants) == 0 {
		for _, variant := range variants {
			setups = append(setups, runtime.Setup{Game: setup.Game, Variants: []string{variant.ID}})
		}
	}
	for _, setup := range setups {
		// What does not load or play is for check to report.
		if rules, err := library.Load(setup); err == nil {
			readAll(ctx, rules)
			printing.Rehearse(ctx, rules)
			keys = append(keys, slices.DeleteFunc(lang.Of(rules).Asked(), func(key lang.Key) bool { return slices.Contains(keys, key) })...)
		}
	}
	return keys, ctx.Err()
}

func readAll(ctx context.Context, rules *runtime.Rules) {
	for seed := range uint64(playouts) {
		policies := slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(seed, 0)))}, len(rules.Players()))
		game, err := rules.Play(ctx, runtime.Config{Seed: runtime.SeedOf(seed)}, runtime.Lineup{Policies: policies, MaxMoves: playoutLength})
		if err == nil {
			game.Log(runtime.Referee, 0)
			game.View(rules.Players()[0])
		}
	}
}

// Missing lists those of a game's texts, and then of the engine's, that a language lacks.
func Missing(l *lang.Language, needed []lang.Key) (missing []lang.Key) {
	missing = slices.Clone(needed)
	for _, entry := range lang.EngineTexts() {
		missing = append(missing, entry.Key)
	}
	return slices.DeleteFunc(missing, func(key lang.Key) bool {
		_, found := l.Find(key, 1, "")
		return found
	})
}
