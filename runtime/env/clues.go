package env

import (
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// clues is the part of an observation that says what the seat has been taught about faces.
// Each zone and cell has two entries for each kind, and so has each position within the depth.
// With the kinds ant, bee and cow:
//
//	the clue                                  adds
//	the second of the row is an ant           1 to row[not bee], row[not cow], row.2[not bee], row.2[not cow]
//	a hand of three holds no cow              3 to hand[not cow]
//	a hand of three holds an ant or a bee     1/2 to hand[suspected ant], hand[suspected bee]
//	of two cards, just one is an ant          1/2 to [suspected ant], 1/4 to the other two, where each lies
type clues struct {
	// firstClue has, for each place's action, its first entry. Those of its positions follow its own.
	firstClue []int
	// ruledOut has the kinds that have been counted for a piece, which two clues may both rule out.
	ruledOut map[pieceAndKind]bool
}

type pieceAndKind struct {
	piece table.Piece
	kind  int
}

func (o *observer) addClues() {
	kinds := o.model.Kinds
	size := 2 * len(kinds)
	o.ruledOut = map[pieceAndKind]bool{}
	for a := o.places; a < o.kinds; a++ {
		blocks, path := 1, o.bare(a)
		switch shape, _ := o.shapeOf(a); shape {
		case table.Board: // whose pieces lie on its cells
			blocks = 0
		case table.Row, table.Pile:
			blocks += o.depth
		}
		o.firstClue = append(o.firstClue, o.layout.add(blocks*size, func(i int) string {
			name := path
			if position := i / size; position > 0 {
				name += "." + strconv.Itoa(position)
			}
			return name + [...]string{"[not ", "[suspected "}[i%size/len(kinds)] + kinds[i%len(kinds)].ID + "]"
		}))
	}
}

func (o *observer) readClues() {
	if o.firstClue == nil {
		return
	}
	clear(o.ruledOut)
	for i, clue := range o.table.CluesOf(o.viewer) {
		o.table.PollEvery(i)
		if o.pieces = append(o.pieces[:0], clue.Pieces...); clue.Hand != table.None {
			o.pieces = o.table.Contents(o.pieces, clue.Hand)
		}
		// A clue about a trait is one about all the other kinds too.
		size := len(o.pieces)
		o.readClue(clue.Trait.Kinds, true, clue.Least, clue.Most)
		o.readClue(clue.Trait.Kinds, false, size-clue.Most, size-clue.Least)
	}
}

// readClue adds that between least and most of o.pieces are of the kinds inside a set, or of those outside it.
func (o *observer) readClue(set table.KindSet, inside bool, least, most int) {
	var kinds []int
	for kind := range o.model.Kinds {
		if set.Has(table.Kind(kind)) == inside {
			kinds = append(kinds, kind)
		}
	}
	for _, p := range o.pieces {
		for _, first := range o.clueEntriesOf(p) {
			for _, kind := range kinds {
				switch {
				case most == 0 && !o.ruledOut[pieceAndKind{p, kind}]:
					o.sheet.add(first+kind, 1)
				case least > 0 && least < len(o.pieces):
					o.sheet.add(first+len(o.model.Kinds)+kind, float64(least)/float64(len(o.pieces)*len(kinds)))
				}
			}
		}
		if most == 0 {
			for _, kind := range kinds {
				o.ruledOut[pieceAndKind{p, kind}] = true
			}
		}
	}
}

// clueEntriesOf gives the first entry of a piece's place, and that of its position if that is observed.
func (o *observer) clueEntriesOf(p table.Piece) []int {
	a := o.place(o.table.PlaceOf(p), o.viewer)
	if a == o.unlisted {
		return nil
	}
	first := o.firstClue[a-o.places]
	if shape, _ := o.shapeOf(a); o.depth > 0 && (shape == table.Row || shape == table.Pile) {
		if position := o.table.Index(p) + 1; position <= o.depth {
			return []int{first, first + position*2*len(o.model.Kinds)}
		}
	}
	return []int{first}
}
