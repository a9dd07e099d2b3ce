package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/ruleid"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// prepare checks the names that do not depend on the play.
func (j *judge) prepare() error {
	m, rec := j.model, j.rec
	j.options.Game.Seed, j.options.Game.Chance = nil, nil
	if rec.Seed != "" {
		seed, err := engine.ParseSeed(rec.Seed)
		if err != nil {
			return j.errorAt(rec.LineOf("seed"), "%v", err)
		}
		j.options.Game.Seed = &seed
	}
	j.searchOptions.Seed, j.canForget = j.options.Game.Seed, rec.Seed == ""
	j.seats, j.firstImpossible = make([]int, len(rec.Entries)), len(rec.Entries)+1
	j.passedAt = make([]table.Seats, len(rec.Entries)+1)
	for i := range rec.Entries {
		if err := j.prepareEntry(i); err != nil {
			return err
		}
	}
	if rec.Result != nil {
		for _, name := range rec.Result.Winners {
			if m.PlayerNames.Find(name) == table.None {
				return j.errorAt(rec.Result.Line, "there is no player %q%s", name, m.PlayerNames.Hint(name))
			}
		}
	}
	return j.prepareOpening()
}

// engineRules are the rule ids that a "refuse" may name besides the game's.
var engineRules = ruleid.OfMoves()

func (j *judge) prepareEntry(i int) error {
	m, entry := j.model, &j.rec.Entries[i]
	if entry.Kind == record.Play || entry.Kind == record.Refuse || entry.Kind == record.Told {
		j.seats[i] = m.PlayerNames.Find(entry.Player)
		if j.seats[i] == table.None && m.SeatNames.Find(entry.Player) != table.None {
			return j.errorAt(entry.Line, "the rules make the moves of %s, so a record leaves them out; write down what it drew, or expect what it played", entry.Player)
		}
		if j.seats[i] == table.None {
			return j.errorAt(entry.Line, "there is no player %q%s", entry.Player, m.PlayerNames.Hint(entry.Player))
		}
	}
	if entry.Kind == record.Told {
		return j.prepareTold(i)
	}
	j.canForget = j.canForget && entry.Kind != record.Set
	if i < j.firstImpossible && isMove(entry) && j.isNeverLegal(entry) {
		j.firstImpossible = i
	}
	if entry.Rule != "" && m.RuleNames.Find(entry.Rule) == table.None && !slices.Contains(engineRules, spelling.Fold(entry.Rule)) {
		return j.errorAt(entry.Line, "there is no rule %q%s", entry.Rule, spelling.Hint(entry.Rule, slices.Concat(m.RuleNames.All, engineRules)))
	}
	for _, assignment := range entry.Assignments {
		if entry.Kind != record.Chance {
			if _, err := j.path(assignment, entry.Kind == record.Set); err != nil {
				return err
			}
		} else if m.SourceNames.Find(assignment.Path) == table.None {
			return j.errorAt(assignment.Line, "there is no chance source %q%s", assignment.Path, m.SourceNames.Hint(assignment.Path))
		}
	}
	return nil
}

// isNeverLegal reports that a move is unreadable, or has a verb or a field that the game lacks.
func (j *judge) isNeverLegal(entry *record.Entry) bool {
	verb := j.model.VerbNames.Find(entry.Move.Verb)
	if verb == table.None {
		return spelling.Fold(entry.Move.Verb) != engine.Resign && spelling.Fold(entry.Move.Verb) != "pass"
	}
	return slices.ContainsFunc(entry.Move.Fields, func(field record.Field) bool {
		return field.Name != "" && j.fieldIndex(verb, field.Name) < 0
	})
}
