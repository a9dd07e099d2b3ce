package engine

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// DealUnknowns gives a face, by the seed, to each piece that left its pile without one.
func (g *Game) DealUnknowns(ctx context.Context) error {
	_, err := g.dealAround(ctx, nil)
	return err
}

// dealAround first sets aside in their piles the pieces that are stacked ahead, so that
// they are dealt to nobody, and returns them.
func (g *Game) dealAround(ctx context.Context, ahead []record.Assignment) (setAside []table.Piece, err error) {
	rng := rand.New(rand.NewChaCha8(g.options.Seed.Derive(uint64(g.moves))))
	err = g.Examine(ctx, Examiner{
		Guess: func(doubt table.Doubt) (int, error) { return doubt.Options[rng.IntN(len(doubt.Options))], nil },
		Drive: func(p *Exam) bool {
			t := p.Table()
			setAside = g.rules.setAside(t, ahead)
			for i := range t.PieceCount() {
				if piece := table.Piece(i); t.Peek(piece) == table.None && !t.IsUndrawn(piece) {
					p.Face(piece)
				}
			}
			return false
		},
	})
	return setAside, err
}

func (r *Rules) setAside(t *table.Table, ahead []record.Assignment) (pieces []table.Piece) {
	for _, list := range ahead {
		source := r.model.SourceNames.Find(list.Path)
		place := r.model.Layout.Sources[source].Place
		if place == table.None {
			continue
		}
		for _, word := range list.Values {
			kind := r.model.ParseOutcome(source, word)
			undrawn := slices.DeleteFunc(t.Contents(nil, place), func(p table.Piece) bool { return !t.IsUndrawn(p) || slices.Contains(pieces, p) })
			if kind != table.None {
				pieces = append(pieces, t.Claim(undrawn, table.Kind(kind)))
			}
		}
	}
	return pieces
}

// DealtRecord is the referee's record of one deal of the unknowns that leaves the outcomes
// ahead in their piles. Each unknown draw is written as the face that its piece is dealt,
// unless the piece has been shuffled since. The game stays as it is.
func (g *Game) DealtRecord(ctx context.Context, ahead []record.Assignment) (*record.Record, error) {
	dealt := g.Clone()
	setAside, err := dealt.dealAround(ctx, ahead)
	if err != nil {
		return nil, err
	}
	dealt.history.journal = slices.Clone(dealt.history.journal)
	shuffledSince := map[table.Piece]bool{table.None: true}
	for _, piece := range setAside {
		shuffledSince[piece] = true
	}
	now := dealt.Table()
	for i, entry := range slices.Backward(dealt.history.journal) {
		if entry.Type != Outcome || shuffledSince[entry.Piece] {
			continue
		}
		shuffledSince[entry.Piece] = true
		if entry.Outcome == table.None && !now.IsUndrawn(entry.Piece) {
			dealt.history.journal[i].Outcome = int(now.Peek(entry.Piece))
		}
	}
	return dealt.Record(table.Referee), nil
}
