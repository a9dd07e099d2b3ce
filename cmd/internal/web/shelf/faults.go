package shelf

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// A trial is a few random games, which find the mistakes that loading does not.
const (
	trialGames = 12
	trialMoves = 1200 // in all
	trialTime  = 2 * time.Second
)

// Fault is a mistake in a game, or in one of its variants.
type Fault struct {
	Variant string `json:"variant,omitempty"`
	Message string `json:"message"`
}

// inspector finds the mistakes in the designer's files as they are now.
type inspector struct {
	folders []fs.FS
	library *runtime.Library
	files   ownFiles
	// plays is whether rules get a trial. Those that passed one before an edit need no other.
	plays  bool
	passed map[string]bool
}

// faults gives the mistake in a game, or else that in each of its variants.
func (in *inspector) faults(game string, variants []runtime.VariantInfo) (faults []Fault) {
	if !in.files.touch(game) {
		return nil
	}
	if err := in.try(in.library, runtime.Setup{Game: game}); err != nil {
		message, _ := in.files.locate(err)
		return []Fault{{Message: message}}
	}
	ids := in.files.variantsOf(game)
	for _, variant := range variants {
		ids = append(ids, variant.ID)
	}
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if err := in.try(in.library, runtime.Setup{Game: game, Variants: []string{id}}); err != nil {
			faults = append(faults, Fault{id, in.blame(game, id, err)})
		}
	}
	return faults
}

// try loads rules for the fewest and for the most players, and gives each a trial.
func (in *inspector) try(library *runtime.Library, setup runtime.Setup) error {
	for {
		rules, err := library.Load(setup)
		if err == nil && in.plays {
			err = in.trialOf(rules, setup)
		}
		if err != nil {
			return err
		}
		setup.PlayerCount = rules.Describe().MaxPlayers
		if len(rules.Players()) == setup.PlayerCount {
			return nil
		}
	}
}

func (in *inspector) trialOf(rules *runtime.Rules, setup runtime.Setup) error {
	key := fmt.Sprint(rules.Fingerprint(), setup.Game, setup.Variants, len(rules.Players()))
	if !in.passed[key] {
		if err := trial(rules); err != nil {
			return err
		}
	}
	in.passed[key] = true
	return nil
}

func trial(rules *runtime.Rules) error {
	ctx, cancel := context.WithTimeout(context.Background(), trialTime)
	defer cancel()
	bots := slices.Repeat([]runtime.Policy{runtime.Random(rand.New(rand.NewPCG(1, 1)))}, len(rules.Players()))
	for seed, left := uint64(0), trialMoves; seed < trialGames && left > 0; seed++ {
		game, err := rules.Play(ctx, runtime.Config{Seed: runtime.SeedOf(seed), NoHistory: true}, runtime.Lineup{Policies: bots, MaxMoves: left})
		if errors.Is(err, context.DeadlineExceeded) {
			return nil // a slow game is no mistake
		}
		if err != nil {
			return err
		}
		left -= game.Moves()
	}
	return nil
}

// strays names the folders that hold variants, or YAML with scripts, and no game.
func (in *inspector) strays() (games []Game) {
	known := append(in.library.Games(), "lib")
	for _, file := range in.files {
		parts := strings.Split(file.path, "/")
		if len(parts) < 3 || parts[0] != "content" || !yamlfile.NamedAsYAML(file.path) || slices.Contains(known, parts[1]) {
			continue
		}
		id := parts[1]
		hasScripts := slices.ContainsFunc(in.files, func(f ownFile) bool { return strings.HasPrefix(f.path, "scripts/"+id+"/") })
		if hasScripts || file.variantOf(id) != "" {
			games = append(games, broken(id, fmt.Sprintf("%s: there is no content/%s/game.yaml%s", file.shown(), id, spelling.Hint(id, in.library.Games()))))
			known = append(known, id)
		}
	}
	return games
}
