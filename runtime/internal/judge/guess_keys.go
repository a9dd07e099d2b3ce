package judge

import (
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// label recognises a piece in another attempt: as the n-th that a source gave, or else
// by its index.
type label int64

// source is the one that gave the piece, or None.
func (l label) source() int { return int(l>>32) - 1 }

const noLabel = -1

func (c *cursor) labelOf(p table.Piece) label {
	if p >= 0 && int(p) < len(c.labels) && c.labels[p] != 0 {
		return c.labels[p]
	}
	return label(p)
}

func (c *cursor) labelDraw(lot *table.Lot) {
	if missing := int(lot.Piece) + 1 - len(c.labels); missing > 0 {
		c.labels = append(c.labels, make([]label, missing)...)
	}
	c.labels[lot.Piece] = label(lot.Source+1)<<32 | label(lot.Index)
}

// guessKey recognises a doubt in another attempt, whose earlier guesses may differ: as "the
// second test of that piece before entry 7".
type guessKey struct {
	about table.Subject
	// knownCopy is set for a name that may also mean a known piece.
	knownCopy bool
	entry     int32
	repeat    int32
	// subject is a piece's label, a kind or a source.
	subject int64
}

func (a *attempt) keyOf(doubt *table.Doubt) guessKey {
	about := guessKey{about: doubt.About, entry: int32(a.next), subject: int64(doubt.Source), knownCopy: doubt.KnownCopy}
	switch doubt.About {
	case table.AboutDraw:
		return guessKey{about: doubt.About, subject: int64(a.labelOf(doubt.Pieces[0]))}
	case table.AboutName:
		about.subject = int64(doubt.Kind)
	case table.AboutFace, table.AboutTest, table.AboutCount:
		about.subject = int64(a.labelOf(doubt.Pieces[0]))
	}
	const lookBack = 200
	for g, n := a.last, 0; g != nil && n < lookBack && (g.key.entry == about.entry || g.key.about == table.AboutDraw); g, n = g.before, n+1 {
		if g.key.about == about.about && g.key.subject == about.subject {
			about.repeat = g.key.repeat + 1
			break
		}
	}
	return about
}
