package choice

import (
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func (c *Chooser) checkField(ask fieldAsk, words []string) (table.Value, *Miss) {
	field, id := ask.field, ask.declared.ID
	if slices.Contains(words, record.Unknown) && !c.Record {
		return table.Value{}, malformed("unknown-value", id)
	}
	switch {
	case field.Shape == Some || field.Shape == Order:
		return c.checkList(ask, words)
	case field.Shape == Amounts:
		return c.checkAmounts(ask, words)
	case len(words) == 0 && field.Optional:
		return table.Value{}, nil
	case len(words) == 0:
		return table.Value{}, malformed("field-missing", id)
	case len(words) > 1 && field.Shape == Number:
		return table.Value{}, malformed("one-number", id)
	case len(words) > 1:
		return table.Value{}, c.outside(ask, table.Value{}, "wrong-count", id, "1", strconv.Itoa(len(words)))
	case words[0] == record.Unknown:
		return c.guessOne(ask, nil)
	case field.Shape == One:
		return c.findOne(ask, words[0])
	}
	n, err := strconv.Atoi(words[0])
	if err != nil && !isTooLarge(err) {
		return table.Value{}, malformed("not-a-number", id, words[0])
	}
	v := table.NumberOf(n)
	if v.N() != n { // too large for a value, and still to be put in words
		v = table.IDOf(words[0])
	}
	if n < field.Min || n > field.Max {
		return v, c.outside(ask, v, "out-of-range", id, words[0], strconv.Itoa(field.Min), strconv.Itoa(field.Max))
	}
	return v, c.testOne(field, v)
}

// checkPiece is checkField for a piece that is at hand. Its place would not find it
// again in a hand that holds unknown pieces.
func (c *Chooser) checkPiece(ask fieldAsk, v table.Value, word string) (table.Value, *Miss) {
	candidates := c.candidates(nil, ask.field)
	if !slices.ContainsFunc(candidates, v.Equal) || !c.Table.Seers(v.Piece()).Has(c.Seat) {
		return table.Value{}, c.notOnOffer(ask, candidates, nil, word)
	}
	if miss := c.testOne(ask.field, v); miss != nil {
		return v, miss
	}
	return c.name(v, candidates), nil
}

func (c *Chooser) checkList(ask fieldAsk, words []string) (table.Value, *Miss) {
	candidates := c.candidates(nil, ask.field)
	least, most := ask.field.bounds(len(candidates))
	if !slices.ContainsFunc(candidates, func(v table.Value) bool { return v.Type != table.PieceRef }) && len(words) > 0 {
		words = c.Model.Unheaped(words, func(word string) bool { return c.Model.KindNames.Find(word) != table.None })
	}
	if words == nil && least > 0 {
		return table.Value{}, malformed("field-missing", ask.declared.ID)
	}
	if isUnknown(words) && least <= min(most, len(candidates)) {
		words = slices.Repeat(words, least+c.Table.Choose(min(most, len(candidates))-least+1, nil))
	}
	if len(words) < least || len(words) > most && ask.field.Max != All {
		return table.Value{}, c.outside(ask, table.Value{}, "wrong-count", ask.declared.ID, span(c.Model.Lang, least, most), strconv.Itoa(len(words)))
	}
	chosen, byKind := make([]table.Value, len(words)), c.sortByKind(candidates)
	// What the record names goes first, so that no guess takes it away.
	for _, guessing := range []bool{false, true} {
		for i, word := range words {
			if guessing != (word == record.Unknown) {
				continue
			}
			c.Table.PollEvery(i)
			if v, found := c.takeByKind(ask, byKind, word); found {
				chosen[i] = v
				continue
			}
			var miss *Miss
			if guessing {
				chosen[i], miss = c.guessOne(ask, chosen)
			} else {
				chosen[i], miss = c.find(ask, candidates, chosen, word)
			}
			if miss != nil {
				return table.Value{}, miss
			}
			c.Charge(len(candidates)/8, 0)
			delete(byKind, c.kindOf(chosen[i]))
		}
	}
	if ask.field.Shape == Some {
		// A set has one order, however it was written. Binding may have re-sorted a hand.
		candidates = c.candidates(candidates[:0], ask.field)
		position := IndexIn(candidates)
		sorting.Stable(chosen, func(a, b table.Value) int { return position(a) - position(b) })
		if c.Record && slices.Contains(words, record.Unknown) {
			c.noteUnknownSet(chosen)
		}
	}
	return table.ListOf(chosen), nil
}

// noteUnknownSet treats a set of one hand's pieces as a listing, since a script gets them in order.
func (c *Chooser) noteUnknownSet(set []table.Value) {
	t, pieces := c.Table, table.ListOf(set).Pieces(nil)
	if len(pieces) != len(set) || slices.ContainsFunc(pieces, func(p table.Piece) bool { return !c.inHand(p) || t.PlaceOf(p) != t.PlaceOf(pieces[0]) }) {
		return
	}
	t.NoteListing(pieces, true)
	sorting.Stable(set, func(a, b table.Value) int { return slices.Index(pieces, a.Piece()) - slices.Index(pieces, b.Piece()) })
}

// guessOne stands in for a value that a record leaves unknown.
func (c *Chooser) guessOne(ask fieldAsk, taken []table.Value) (table.Value, *Miss) {
	field := *ask.field
	if field.Shape != Number {
		inTaken := IndexIn(taken)
		field.Values = slices.DeleteFunc(c.candidates(nil, &field), func(v table.Value) bool { return inTaken(v) >= 0 })
		field.Shape, field.Zones = One, nil
		if pieces := table.ListOf(field.Values).Pieces(nil); len(field.Constraints) == 0 && len(pieces) == len(field.Values) {
			c.Table.MakeInterchangeable(pieces)
		}
	}
	var slot Slot
	c.slot(&slot, new(Menu), &field, false)
	if slot.Count() == 0 {
		return table.Value{}, c.outside(ask, table.Value{}, "nothing-fits", ask.declared.ID)
	}
	v := slot.pick(&picker{index: float64(c.Table.Choose(int(slot.Count()), slot.Options))})
	if v.Type == table.PieceRef {
		v.Text = record.Unknown
		c.Table.NoteReferredTo(v.Piece())
	}
	return v, nil
}
