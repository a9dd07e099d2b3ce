package runtime

import (
	"fmt"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Draw is one use of a chance source.
type Draw struct {
	// Source is a zone's path or a die's id.
	Source string `json:"source"`
	// Index counts the source's earlier outcomes.
	Index    int       `json:"index"`
	Outcomes []Outcome `json:"outcomes"`
}

// Outcome is something that a source can give, and its relative chance.
type Outcome struct {
	ID     string `json:"id"`
	Weight int    `json:"weight"`
}

// Chance lets a host decide what comes up, as with dice at a real table.
type Chance interface {
	// Draw returns the id of one of the outcomes, or "" to leave it to the seed. It
	// is called once for each draw, unless the move that caused it fails. Its error
	// makes that move fail.
	Draw(Draw) (string, error)
}

func (r *Rules) hostChance(chance Chance) engine.Chance {
	m := r.model()
	return func(lot *table.Lot) (int, error) {
		draw := Draw{Source: m.Layout.Sources[lot.Source].Name, Index: lot.Index}
		for _, odds := range lot.Odds(nil) {
			draw.Outcomes = append(draw.Outcomes, Outcome{m.OutcomeName(lot.Source, odds.Outcome), odds.Weight})
		}
		id, err := askChance(chance, draw)
		if id == "" || err != nil {
			return engine.BySeed, err
		}
		if outcome := m.ParseOutcome(lot.Source, id); outcome != table.None && lot.Allows(outcome) {
			return outcome, nil
		}
		return 0, fmt.Errorf("%s cannot give %q: %w", draw.Source, id, ErrImpossibleOutcome)
	}
}

func askChance(chance Chance, draw Draw) (id string, err error) {
	defer catchPanic("Chance", &err)
	return chance.Draw(draw)
}
