package model

import (
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Each piece has room for every piece field, and each kind for every key, so
// these products are bounded: by so many for each piece that the limits allow.
const slotsPerPiece = 100

// checkSize refuses declarations that are small in the file and huge on the table.
func checkSize(game *spec.Game, l limits.Limits) error {
	zones, growing, fields := 0, 0, 0
	for _, zone := range game.Zones {
		times := 1
		if zone.Scope == spec.OfPlayer {
			times = len(game.Seats)
		}
		zones += times
		if zone.Grows {
			growing += times
		}
		if growing > table.MaxGrowing {
			return problem.At(zone.Pos, "a table may have at most %d boards that grow", table.MaxGrowing)
		}
		if zones > l.Pieces {
			return problem.OverLimit(zone.Pos, "pieces", l.Pieces, "this makes %d zones", zones)
		}
	}
	for _, v := range game.Variables {
		if v.Scope == spec.OfPiece {
			fields++
			if fields > slotsPerPiece {
				return problem.At(v.Pos, "a piece may have at most %d fields", slotsPerPiece)
			}
		}
	}
	kinds, keys := 0, map[string]bool{}
	for _, effect := range game.Effects {
		for _, parameter := range effect.Parameters {
			keys[parameter.ID] = true
		}
	}
	for _, list := range game.Components {
		for _, key := range list.Keys {
			keys[key] = true
		}
		for _, kind := range list.Kinds {
			for _, pair := range kind.Keys {
				keys[pair.Key] = true
			}
			kinds++
			if kinds*len(keys) > slotsPerPiece*l.Pieces {
				return problem.OverLimit(kind.Pos, "pieces", l.Pieces, "%d components with %d different keys are too many", kinds, len(keys))
			}
		}
	}
	return nil
}
