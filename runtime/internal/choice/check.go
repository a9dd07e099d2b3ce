package choice

import (
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// fieldAsk is a field of an offer beside its declaration.
type fieldAsk struct {
	field    *Field
	declared *spec.Field
	rule     int
}

// Check judges a move. It tests only the values that the move names.
func (c *Chooser) Check(offers []*Offer, move record.Move) (Answer, *Miss) {
	verb := c.Model.VerbNames.Find(move.Verb)
	var closest *Miss
	for _, offer := range offers {
		if offer.Verb != verb {
			continue
		}
		answer, miss := c.checkOffer(offer, move)
		if miss == nil {
			return answer, nil
		}
		closest = Closer(closest, miss)
	}
	switch {
	case closest != nil:
		return Answer{}, closest
	case verb == table.None:
		return Answer{}, malformed("unknown-verb", move.Verb, c.Model.VerbNames.Hint(move.Verb))
	}
	return Answer{}, malformed("verb-not-offered", move.Verb)
}

// Default returns the answer that may go unwritten, if there is one.
func (c *Chooser) Default(offers []*Offer) (Answer, bool) {
	for _, offer := range offers {
		if offer.Default == nil {
			continue
		}
		values := slices.Clone(offer.Default)
		for i, v := range values {
			if v.Type == table.PieceRef {
				values[i].Text = c.Model.PlaceName(c.Table.PlaceOf(v.Piece()), c.Table.Index(v.Piece()))
			}
		}
		if answer, miss := c.checkOffer(offer, Answer{Verb: offer.Verb, Values: values}.Move(c.Model)); miss == nil {
			return answer, true
		}
	}
	return Answer{}, false
}

func (c *Chooser) checkOffer(offer *Offer, move record.Move) (Answer, *Miss) {
	if closed := c.broken(offer.Gates, nil); closed != nil {
		return Answer{}, c.breach(closed, nil)
	}
	verb := c.Model.Verbs[offer.Verb]
	named, positional, miss := sortFields(verb.Verb, move)
	if miss != nil {
		return Answer{}, miss
	}
	values, unwritten := make([]table.Value, len(verb.Fields)), uint32(0)
	for i := range verb.Fields {
		ask := fieldAsk{c.resolve(offer, i, values), &verb.Fields[i], verb.FieldRules[i]}
		if ask.field.Shape == Absent {
			// A seat's record does not say whether another's secret field was used.
			isUnknown := c.Record && ask.declared.Secret && slices.Equal(named[i], []string{record.Unknown})
			if len(named[i]) > 0 && !isUnknown {
				return Answer{}, malformed("field-not-used", ask.declared.ID)
			}
			continue
		}
		if ask.field.Rule != table.None {
			ask.rule = ask.field.Rule
		}
		words := named[i]
		if words == nil && len(positional) > 0 {
			words, positional = positional[0], positional[1:]
		}
		if len(words) == 1 && words[0] == record.Unknown {
			unwritten |= 1 << i
		}
		if values[i], miss = c.checkField(ask, words); miss != nil {
			return Answer{}, miss
		}
	}
	if len(positional) > 0 {
		return Answer{}, malformed("too-many-fields", verb.ID)
	}
	if broken := c.broken(offer.Checks, values); broken != nil {
		return Answer{}, c.breach(broken, values)
	}
	return Answer{offer.Verb, values, unwritten}, nil
}

// sortFields splits a move's fields into those named, by index, and the rest.
func sortFields(verb *spec.Verb, move record.Move) (named, positional [][]string, miss *Miss) {
	named = make([][]string, len(verb.Fields))
	for _, field := range move.Fields {
		if field.Name == "" {
			positional = append(positional, field.Values)
			continue
		}
		i := slices.IndexFunc(verb.Fields, func(declared spec.Field) bool { return sameWord(declared.ID, field.Name) })
		switch {
		case i < 0:
			var ids []string
			for _, declared := range verb.Fields {
				ids = append(ids, declared.ID)
			}
			return nil, nil, malformed("unknown-field", verb.ID, field.Name, spelling.Hint(field.Name, ids))
		case named[i] != nil:
			return nil, nil, malformed("field-twice", field.Name)
		}
		named[i] = append([]string{}, field.Values...)
	}
	return named, positional, nil
}

func (c *Chooser) checkField(ask fieldAsk, words []string) (table.Value, *Miss) {
	field, id := ask.field, ask.declared.ID
	if slices.Contains(words, record.Unknown) && !c.Record {
		return table.Value{}, malformed("unknown-value", id)
	}
	if field.Shape == Some || field.Shape == Order {
		return c.checkList(ask, words)
	}
	switch {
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
		return c.find(ask, c.candidatesFor(field, words[0]), nil, words[0])
	}
	n, err := strconv.Atoi(words[0])
	if err != nil && !isTooLarge(err) {
		return table.Value{}, malformed("not-a-number", id, words[0])
	}
	v := table.NumberOf(n)
	if n < field.Min || n > field.Max {
		return v, c.outside(ask, v, "out-of-range", id, words[0], strconv.Itoa(field.Min), strconv.Itoa(field.Max))
	}
	if broken := c.brokenBy(field, v); broken != nil {
		return v, c.breach(broken, []table.Value{v})
	}
	return v, nil
}

func (c *Chooser) checkList(ask fieldAsk, words []string) (table.Value, *Miss) {
	candidates := c.candidates(nil, ask.field)
	least, most := ask.field.bounds(len(candidates))
	if words == nil && least > 0 {
		return table.Value{}, malformed("field-missing", ask.declared.ID)
	}
	if len(words) == 1 && words[0] == record.Unknown && least <= min(most, len(candidates)) {
		words = slices.Repeat(words, least+c.Table.Choose(min(most, len(candidates))-least+1, nil))
	}
	if len(words) < least || len(words) > most && ask.field.Max != All {
		return table.Value{}, c.outside(ask, table.Value{}, "wrong-count", ask.declared.ID, span(least, most), strconv.Itoa(len(words)))
	}
	chosen := make([]table.Value, len(words))
	// What the record names goes first, so that no guess takes it away.
	for _, guessing := range []bool{false, true} {
		for i, word := range words {
			var miss *Miss
			switch {
			case guessing != (word == record.Unknown):
			case guessing:
				chosen[i], miss = c.guessOne(ask, chosen)
			default:
				chosen[i], miss = c.find(ask, candidates, chosen, word)
			}
			if miss != nil {
				return table.Value{}, miss
			}
			c.Charge(len(candidates)/8, 0)
		}
	}
	if ask.field.Shape == Some {
		// A set has one order, however it was written. Binding may have re-sorted a hand.
		candidates = c.candidates(candidates[:0], ask.field)
		slices.SortFunc(chosen, func(a, b table.Value) int {
			return slices.IndexFunc(candidates, a.Equal) - slices.IndexFunc(candidates, b.Equal)
		})
	}
	return table.ListOf(chosen), nil
}

// guessOne stands in for a value that a record leaves unknown.
func (c *Chooser) guessOne(ask fieldAsk, taken []table.Value) (table.Value, *Miss) {
	field := *ask.field
	if field.Shape != Number {
		field.Values = slices.DeleteFunc(c.candidates(nil, &field), func(v table.Value) bool { return slices.ContainsFunc(taken, v.Equal) })
		field.Shape, field.Zones = One, nil
		if pieces := table.ListOf(field.Values).Pieces(nil); len(field.Constraints) == 0 && len(pieces) == len(field.Values) {
			c.Table.Mingle(pieces)
		}
	}
	var slot Slot
	c.slot(&slot, new(Menu), &field)
	if slot.Count() == 0 {
		return table.Value{}, c.outside(ask, table.Value{}, "nothing-fits", ask.declared.ID)
	}
	v := slot.pick(&picker{index: float64(c.Table.Choose(int(slot.Count()), slot.Options))})
	if v.Type == table.PieceRef {
		v.Text = record.Unknown
		c.Table.Hold(v.Piece())
	}
	return v, nil
}

func span(least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return strconv.Itoa(least) + " to " + strconv.Itoa(most)
}
