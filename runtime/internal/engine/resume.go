package engine

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// HasSettingsOf reports whether a record has these rules' options and number of seats.
func (r *Rules) HasSettingsOf(rec *record.Record) bool {
	if !rec.PlayersImplied && len(rec.Players) != len(r.model.Spec.Players) {
		return false
	}
	for _, option := range r.model.Spec.Options {
		saved := optionAssignment(option.ID, option.Default)
		if i := slices.IndexFunc(rec.Options, func(a record.Assignment) bool { return a.Path == option.ID }); i >= 0 {
			saved = rec.Options[i]
		} else if !option.Given {
			continue
		}
		if !slices.Equal(saved.Values, optionAssignment(option.ID, option.Value).Values) {
			return false
		}
	}
	return true
}

// Reseats reports whether these rules give one of a record's players another seat.
func (r *Rules) Reseats(rec *record.Record) bool {
	for saved, name := range rec.Players {
		if seat := r.model.PlayerNames.Find(name); seat != table.None && seat != saved && !rec.PlayersImplied {
			return true
		}
	}
	return false
}

// SetQuestionOffset sets what is added to every question's id.
func (g *Game) SetQuestionOffset(offset int) { g.idOffset = offset }

// AvoidIDsOf makes every question's id greater than any that a later state of the
// same game has given out.
func (g *Game) AvoidIDsOf(later *Game) {
	ahead := int32(0)
	for seat := range g.ids {
		ahead = max(ahead, later.ids[seat]-g.ids[seat])
	}
	g.idOffset = later.idOffset + int(ahead) + 1
}
