package engine

import (
	"context"
	"iter"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// blank is a draw, or a piece in a move, whose face the journal may not know. A piece is
// followed until it is shuffled, since it then stands for another.
type blank struct {
	entry int         // in the journal
	piece table.Piece // None once the face is fixed
	face  int
	// Once a drawn piece has been made interchangeable, brought is the face that it had before, or None if that was unknown.
	wasInterchanged bool
	brought         int
}

// noteBlank is for the journal's last entry. Only a record that is being judged has blanks.
func (r *run) noteBlank(piece table.Piece, face int) {
	if h := &r.game.history; r.table.Listening && r.examiner.Search != nil && len(h.journal) > 0 {
		h.blanks = append(h.blanks, blank{entry: len(h.journal) - 1, piece: piece, face: face})
	}
}

// noteUnwritten notes the pieces that were guessed for a move's "_".
func (r *run) noteUnwritten(values []table.Value) {
	for _, value := range values {
		if value.Type == table.PieceRef && value.Text == record.Unknown {
			r.noteBlank(value.Piece(), table.None)
		}
		r.noteUnwritten(value.Items())
	}
}

// Picked notes the piece that an unknown pick gave.
func (r *run) Picked(piece table.Piece) { r.noteBlank(piece, table.None) }

// Shuffling fixes the faces of pieces that are about to lose them.
func (r *run) Shuffling(pieces []table.Piece) {
	for b := range r.blanksOf(pieces) {
		b.fixFace(r.table)
	}
}

// Interchanging fixes what moves and picks took. The draws are left to undoInterchanges, and a pick
// of a piece that is still unknown stays blank, since the draws will decide it.
func (r *run) Interchanging(pieces []table.Piece) {
	for b := range r.blanksOf(pieces) {
		switch entry := &r.game.history.journal[b.entry]; {
		case entry.Type == Move:
			b.fixFace(r.table)
		case !entry.isDraw():
			b.piece, b.face = table.None, int(r.table.Peek(b.piece))
		case !b.wasInterchanged:
			b.wasInterchanged, b.brought = true, int(r.table.Peek(b.piece))
		}
	}
}

func (r *run) blanksOf(pieces []table.Piece) iter.Seq[*blank] {
	return func(yield func(*blank) bool) {
		for i, b := range r.game.history.blanks {
			if b.piece != table.None && slices.Contains(pieces, b.piece) && !yield(&r.game.history.blanks[i]) {
				return
			}
		}
	}
}

func (b *blank) fixFace(t *table.Table) {
	if b.piece != table.None {
		b.piece, b.face = table.None, int(t.StandIn(b.piece))
	}
}

func (e *Entry) isDraw() bool { return e.Type == Outcome && e.Piece != table.None }

// FilledRecord is the referee's record with its blanks filled in: it says what was guessed,
// and deals by the seed what is still unknown. The game stays as it is.
func (g *Game) FilledRecord(ctx context.Context) (*record.Record, error) {
	dealt := g.Clone()
	if dealt.result == nil && dealt.broken == nil && dealt.Table().HasUnknowns() {
		if err := dealt.DealUnknowns(ctx); err != nil {
			return nil, err
		}
	}
	journal, blanks, now := slices.Clone(g.history.journal), slices.Clone(g.history.blanks), dealt.Table()
	for i := range blanks {
		blanks[i].fixFace(now)
	}
	undoInterchanges(journal, blanks)
	faces := map[int][]int{}
	for _, b := range blanks {
		faces[b.entry] = append(faces[b.entry], b.face)
	}
	for i := range journal {
		entry, left := &journal[i], faces[i]
		if entry.Type == Outcome && entry.Outcome == table.None && left != nil {
			entry.Outcome = left[0]
		}
		entry.Fields = g.filled(entry.Fields, &left)
	}
	dealt.history.journal = journal
	return dealt.Record(table.Referee), nil
}

// filled writes out what was guessed for a move's fields, taking the pieces' faces in turn.
func (g *Game) filled(fields []table.Told, faces *[]int) []table.Told {
	fields = slices.Clone(fields)
	for i := range fields {
		told := &fields[i]
		told.Guessed, told.Items = false, g.filled(told.Items, faces)
		if told.Type == table.PieceRef && told.Text == record.Unknown && len(*faces) > 0 {
			told.Text, *faces = g.rules.model.Kinds[(*faces)[0]].ID, (*faces)[1:]
		}
	}
	return fields
}

// undoInterchanges gives each unknown draw the face that it brought. Pieces that look alike
// may have swapped faces since: if a known ace has ended as a two, then an unknown draw
// that has ended as an ace brought that two.
func undoInterchanges(journal []Entry, blanks []blank) {
	var swapped, unknown []*blank
	for i, b := range blanks {
		switch {
		case !b.wasInterchanged:
		case b.brought == table.None:
			unknown = append(unknown, &blanks[i])
		case b.brought != b.face:
			swapped = append(swapped, &blanks[i])
		}
	}
	for left := -1; left != len(swapped); {
		left = len(swapped)
		swapped = slices.DeleteFunc(swapped, func(known *blank) bool {
			at := slices.IndexFunc(unknown, func(b *blank) bool {
				return b.face == known.brought && journal[b.entry].Source == journal[known.entry].Source
			})
			if at >= 0 {
				unknown[at].face, known.face = known.face, known.brought
			}
			return at >= 0
		})
	}
	for _, known := range swapped {
		known.face = known.brought
	}
}
