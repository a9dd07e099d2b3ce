package engine

import (
	"context"
	"math/rand/v2"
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

// DealUnknowns gives a face, by the seed, to each piece that left its pile without one.
func (g *Game) DealUnknowns(ctx context.Context) error {
	rng := rand.New(rand.NewChaCha8(g.options.Seed.Derive(uint64(g.moves))))
	return g.Examine(ctx, Examiner{
		Guess: func(doubt table.Doubt) (int, error) { return doubt.Options[rng.IntN(len(doubt.Options))], nil },
		Drive: func(p *Exam) bool {
			t := p.Table()
			for i := range t.PieceCount() {
				if piece := table.Piece(i); t.Peek(piece) == table.None && !t.IsUndrawn(piece) {
					p.Face(piece)
				}
			}
			return false
		},
	})
}

// DealtRecord is the referee's record, with each unknown draw written as the face
// that its piece has now, unless the piece has been shuffled since.
func (g *Game) DealtRecord() *record.Record {
	dealt := *g
	dealt.history.journal = slices.Clone(g.history.journal)
	drawnAgain := map[table.Piece]bool{table.None: true}
	for i, entry := range slices.Backward(dealt.history.journal) {
		if entry.Type != Outcome || drawnAgain[entry.Piece] {
			continue
		}
		drawnAgain[entry.Piece] = true
		if entry.Outcome == table.None && !g.now.IsUndrawn(entry.Piece) {
			dealt.history.journal[i].Outcome = int(g.now.Peek(entry.Piece))
		}
	}
	return dealt.Record(table.Referee)
}

// RecordBefore is the referee's record of the journal's first entries.
func (g *Game) RecordBefore(entries int) *record.Record {
	earlier := *g
	earlier.history.journal, earlier.result = g.history.journal[:entries], nil
	return earlier.Record(table.Referee)
}
