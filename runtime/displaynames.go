package runtime

import (
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// WithDisplayNames returns the same rules with other names for some players in all that is
// put in words, such as {"red": "@alice:example.org"}. Moves, paths and ids keep "red". It loads
// nothing, so a host may call it for each game. The names replace any earlier ones, and
// are saved with a game. The error is a *[SetupError].
func (r *Rules) WithDisplayNames(names map[string]string) (*Rules, error) {
	players := &r.model().PlayerNames
	var own model.DisplayNames
	if len(names) > 0 {
		own = model.DisplayNames{}
	}
	for _, player := range slices.Sorted(maps.Keys(names)) {
		seat := players.Find(player)
		if seat == table.None {
			return nil, &SetupError{Key: "players", Name: player, Message: r.noPlayer(player).Error()}
		}
		if err := record.CheckDisplayName(names[player]); err != nil {
			return nil, &SetupError{Key: "players", Name: player, Message: err.Error()}
		}
		own[players.All[seat]] = names[player]
	}
	return wrapRules(r.core().WithDisplayNames(own)), nil
}

// withNamesOf takes a record's display names, unless the rules have their own.
func (r *Rules) withNamesOf(rec *record.Record) (*Rules, error) {
	if rec.DisplayNames == nil || r.model().DisplayNames != nil {
		return r, nil
	}
	named, err := r.WithDisplayNames(rec.DisplayNames)
	if err != nil {
		return nil, &FileError{File: rec.File, Line: rec.LineOf("display-names"), Message: err.Error()}
	}
	return named, nil
}
