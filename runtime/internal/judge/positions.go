package judge

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Positions reads a record's start and its sets, for playing it with no search.
func Positions(rules *engine.Rules, rec *record.Record) (engine.Positions, error) {
	j := &judge{rules: rules, model: rules.Model(), rec: rec}
	for i := range rec.Entries {
		if rec.Entries[i].Kind != record.Set {
			continue
		}
		for _, assignment := range rec.Entries[i].Assignments {
			if _, err := j.path(assignment, true); err != nil {
				return engine.Positions{}, err
			}
		}
	}
	err := j.prepareOpening()
	return engine.Positions{Opening: j.opening, Assign: j.assign}, err
}
