package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// findConflicts finds the variants that overwrite each other: a fault where they
// are applied together, and a note where somebody might apply them so. It also notes
// the warnings of their files.
func findConflicts(library *runtime.Library, setup runtime.Setup, tables []*engine.Rules, total *tally) {
	var singles []*spec.Game
	for _, rules := range tables {
		game := rules.Model().Spec
		for _, conflict := range spec.Conflicts(game) {
			total.fault(Conflict, problem.Pos{File: conflict.File, Line: conflict.Line}, conflict.Message)
		}
		for _, file := range game.Files {
			if warning := file.Warning; warning != nil {
				total.note(Doubtful, problem.Pos{File: warning.File, Line: warning.Line}, warning.Message)
			}
		}
		if len(setup.Variants) == 0 && len(game.Variants) > 0 && len(game.Players) == game.MinPlayers {
			singles = append(singles, game)
		}
	}
	ref := func(game *spec.Game) string { return game.Variants[len(game.Variants)-1].Ref }
	for i, later := range singles {
		for _, earlier := range singles[:i] {
			// Loading is dear, so only the pairs whose own changes meet are loaded.
			if spec.Conflicts(&spec.Game{Variants: slices.Concat(earlier.Variants, later.Variants)}) == nil {
				continue
			}
			both, err := library.Load(runtime.Setup{Game: setup.Game, Variants: []string{ref(earlier), ref(later)}})
			if err != nil {
				continue // one excludes the other
			}
			for _, conflict := range spec.Conflicts(bridge.Rules(both).Model().Spec) {
				total.note(Conflict, problem.Pos{File: conflict.File, Line: conflict.Line}, conflict.Message)
			}
		}
	}
}
