package choice

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// sees reports that the seat can tell what a piece is, and so name it by kind.
func (c *Chooser) sees(p table.Piece) bool {
	t := c.Table
	return t.Seers(p).Has(c.Seat) || c.inHand(p) && t.Knowers(p).Has(c.Seat)
}

func (c *Chooser) inHand(p table.Piece) bool {
	return c.Table.Spot(c.Table.PlaceOf(p)).Shape == table.Hand
}

// name gives a piece the name that finds it among the candidates: its kind if
// it is the first such, and else its place.
func (c *Chooser) name(v table.Value, candidates []table.Value) table.Value {
	if !c.Named || v.Type != table.PieceRef {
		return v
	}
	t, p := c.Table, v.Piece()
	kind, spot := t.Peek(p), t.Spot(t.PlaceOf(p))
	byKind := kind != table.None && c.sees(p) && (c.inHand(p) || spot.Owner == c.Seat || spot.Owner == table.NoSeat)
	for _, earlier := range candidates {
		q := earlier.Piece()
		if !byKind || earlier.Equal(v) {
			break
		}
		if earlier.Type == table.PieceRef && !t.Alike(p, q) {
			byKind = c.sees(q) && t.Peek(q) != kind && t.Peek(q) != table.None
		}
	}
	switch {
	case byKind:
		v.Text = c.Model.Kinds[kind].ID
	case kind == table.None && c.inHand(p):
		v.Text = record.Unknown
	default:
		v.Text = c.Model.PlaceName(t.PlaceOf(p), t.Index(p))
	}
	return v
}

// matches reports whether a word names a value that is no piece.
func (c *Chooser) matches(v table.Value, word string) bool {
	m := c.Model
	switch v.Type {
	case table.PieceRef:
		return false
	case table.Number:
		n, err := strconv.Atoi(word)
		return err == nil && n == v.N()
	case table.Player:
		return m.SeatNames.Find(word) == v.N()
	case table.PlaceRef:
		return sameWord(m.Layout.NameOf(v.Place()), word) || strings.Contains(word, ".") && sameWord(m.Layout.PathOf(v.Place()), word)
	case table.ID:
		kind := m.KindNames.Exact(v.Text)
		return sameWord(v.Text, word) || kind != table.None && kind == m.KindNames.Find(word)
	}
	parsed, err := m.Parse(nil, v.Type, word)
	return err == nil && parsed.Equal(v)
}

func sameWord(id, word string) bool {
	return id == word || len(id) == len(word) && spelling.Fold(id) == spelling.Fold(word)
}

// translatedID finds the id that reads as a word in the rules' language, unless the word is an id itself.
func (c *Chooser) translatedID(candidates []table.Value, word string) int {
	if c.Model.Lang == nil || slices.ContainsFunc(candidates, func(v table.Value) bool { return c.matches(v, word) }) {
		return -1
	}
	return slices.IndexFunc(candidates, func(v table.Value) bool { return v.Type == table.ID && sameWord(c.Model.Word(v.Text, ""), word) })
}

// find returns the candidate that a word means, not yet taken, and passes it
// through the field's constraints.
func (c *Chooser) find(ask fieldAsk, candidates, taken []table.Value, word string) (table.Value, *Miss) {
	word = ask.field.Turning.least(word)
	inTaken := IndexIn(taken)
	free := func(v table.Value) bool { return inTaken(v) < 0 }
	test := func(v table.Value) (table.Value, *Miss) {
		if miss := c.testOne(ask.field, v); miss != nil {
			return v, miss
		}
		if v.Type == table.PieceRef {
			c.Table.NoteReferredTo(v.Piece())
		}
		return c.name(v, candidates), nil
	}
	for _, v := range candidates {
		if c.matches(v, word) && free(v) {
			return test(v)
		}
	}
	if at := c.translatedID(candidates, word); at >= 0 && free(candidates[at]) {
		return test(candidates[at])
	}
	if p, byPlace := c.Model.PieceAt(c.Table, word); byPlace {
		if c.Record && p != table.None && c.inHand(p) {
			c.Table.SortHand(c.Table.PlaceOf(p))
			p, _ = c.Model.PieceAt(c.Table, word)
			p = c.Table.AnyCopy(p, table.ListOf(slices.DeleteFunc(slices.Clone(candidates), func(v table.Value) bool { return !free(v) })).Pieces(nil))
		}
		v := table.PieceOf(p)
		if slices.ContainsFunc(candidates, v.Equal) && free(v) && (!c.inHand(p) || c.Table.Seers(p).Has(c.Seat)) {
			v, miss := test(v)
			if c.Record && c.Named && c.Table.HasUnknowns() {
				// Its kind might be a guess.
				v.Text = c.Model.PlaceName(c.Table.PlaceOf(p), c.Table.Index(p))
			}
			return v, miss
		}
	} else if kind := c.Model.KindNames.Find(word); kind != table.None {
		var among []table.Piece
		for i, v := range candidates {
			c.Table.PollEvery(i)
			if v.Type == table.PieceRef && free(v) && (c.Record || c.sees(v.Piece())) {
				among = append(among, v.Piece())
			}
		}
		var furthest *Miss
		c.Table.BindWholePool(among)
		unsure := c.Record && c.Named && c.Table.HasUnknowns()
		for p := range c.Table.Copies(among, table.Kind(kind)) {
			v, miss := test(table.PieceOf(p))
			if miss == nil && c.Record {
				if other := c.Table.AnyCopy(p, among); other != p && c.testOne(ask.field, table.PieceOf(other)) == nil {
					v, miss = test(table.PieceOf(other))
				}
			}
			if unsure {
				// Its place would be a guess.
				v.Text = c.Model.Kinds[kind].ID
			}
			if miss == nil {
				return v, c.ambiguity(ask, among, p, word)
			}
			furthest = further(furthest, miss)
		}
		if furthest != nil {
			return table.Value{}, furthest
		}
	}
	return table.Value{}, c.notOnOffer(ask, candidates, taken, word)
}

// otherCopies yields what else a word could mean after a first piece: the copies that
// pass the field's constraints and differ from it and from each other.
func (c *Chooser) otherCopies(field *Field, first table.Piece, word string) iter.Seq[table.Value] {
	return func(yield func(table.Value) bool) {
		t, kind := c.Table, c.Table.Peek(first)
		if kind == table.None || c.Model.KindNames.Find(word) != int(kind) {
			return
		}
		candidates := c.candidates(nil, field)
		among := slices.DeleteFunc(table.ListOf(candidates).Pieces(nil), func(p table.Piece) bool {
			return t.Peek(p) != kind && (t.Peek(p) != table.None || !c.Record) || !c.Record && !c.sees(p)
		})
		copies, unsure := slices.Values(among), slices.ContainsFunc(among, func(p table.Piece) bool { return t.Peek(p) == table.None })
		if unsure {
			copies = t.Copies(among, kind)
		}
		met := []table.Value{table.PieceOf(first)}
		for p := range copies {
			v := table.PieceOf(p)
			if p == first || c.lastAlike(met, p) >= 0 || c.testOne(field, v) != nil {
				continue
			}
			t.NoteReferredTo(p)
			met, v = append(met, v), c.name(v, candidates)
			if unsure {
				// Its place would be a guess.
				v.Text = c.Model.Kinds[kind].ID
			}
			if !yield(v) {
				return
			}
		}
	}
}

// ambiguity refuses a face-down piece named by kind when two zones have one that fits.
func (c *Chooser) ambiguity(ask fieldAsk, among []table.Piece, p table.Piece, word string) *Miss {
	t := c.Table
	if c.sees(p) {
		return nil
	}
	for _, q := range among {
		here, there := t.ZoneOf(t.PlaceOf(p)), t.ZoneOf(t.PlaceOf(q))
		if t.Peek(q) == t.Peek(p) && here != there && c.testOne(ask.field, table.PieceOf(q)) == nil {
			return malformed("ambiguous", word, t.Spot(here).Path, t.Spot(there).Path)
		}
	}
	return nil
}
