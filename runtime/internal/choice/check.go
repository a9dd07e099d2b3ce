package choice

import (
	"slices"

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
	if c.Record && len(offers) > 1 && leavesUnknown(move) {
		offers = c.guessOffer(offers, verb)
	}
	for _, offer := range offers {
		if offer.Verb != verb {
			continue
		}
		answer, miss := c.checkOffer(offer, move, nil)
		if miss == nil {
			return answer, nil
		}
		closest = further(closest, miss)
	}
	switch {
	case closest != nil:
		return Answer{}, closest
	case verb == table.None:
		return Answer{}, malformed("unknown-verb", move.Verb).suggesting(spelling.Nearest(move.Verb, c.Model.VerbNames.All))
	}
	return Answer{}, malformed("verb-not-offered", move.Verb)
}

func leavesUnknown(move record.Move) bool {
	return slices.ContainsFunc(move.Fields, func(f record.Field) bool { return hasUnknown(f.Values) })
}

// guessOffer lists a verb's offers from the one that a move with a "_" is taken to answer,
// since the first that could take it need not be the one that did.
func (c *Chooser) guessOffer(offers []*Offer, verb int) []*Offer {
	offers = slices.DeleteFunc(slices.Clone(offers), func(o *Offer) bool { return o.Verb != verb })
	if len(offers) < 2 {
		return offers
	}
	return offers[c.Table.Choose(len(offers), nil):]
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
		if answer, miss := c.checkOffer(offer, Answer{Verb: offer.Verb, Values: values}.Move(c.Model), values); miss == nil {
			return answer, true
		}
	}
	return Answer{}, false
}

func (c *Chooser) checkOffer(offer *Offer, move record.Move, given []table.Value) (Answer, *Miss) {
	if miss := c.test(offer.Gates, nil); miss != nil {
		miss.stage = closed
		return Answer{}, miss
	}
	verb := c.Model.Verbs[offer.Verb]
	named, positional, miss := sortFields(verb.Verb, move)
	if miss != nil {
		return Answer{}, miss
	}
	a := attempt{offer: offer, named: named, given: given, answer: Answer{Verb: offer.Verb, Values: make([]table.Value, len(verb.Fields))}}
	if miss := c.checkFrom(&a, 0, positional); miss != nil {
		return Answer{}, miss
	}
	return a.answer, nil
}

// attempt is a move being read as one offer.
type attempt struct {
	offer *Offer
	named [][]string // the words for each field that the move names
	// given holds, for a default, the values that the words were made from.
	given  []table.Value
	answer Answer
}

// checkFrom checks the fields from one on, and then the whole move.
func (c *Chooser) checkFrom(a *attempt, i int, positional [][]string) *Miss {
	verb, values := &c.Model.Verbs[a.offer.Verb], a.answer.Values
	if i == len(values) {
		if len(positional) > 0 {
			return malformed("too-many-fields", verb.ID)
		}
		return c.test(a.offer.Checks, values)
	}
	ask, words := fieldAsk{c.resolve(a.offer, i, values), &verb.Fields[i], verb.FieldRules[i]}, a.named[i]
	values[i], a.answer.Unwritten = table.Value{}, a.answer.Unwritten&^(1<<i)
	if ask.field.Shape == Absent {
		// A seat's record does not say whether another's secret field was used.
		if mayBeUnused := c.Record && ask.declared.Secret && isUnknown(words); len(words) > 0 && !mayBeUnused {
			return malformed("field-not-used", ask.declared.ID)
		}
		return c.checkFrom(a, i+1, positional)
	}
	if ask.field.Rule != table.None {
		ask.rule = ask.field.Rule
	}
	if words == nil && len(positional) > 0 {
		words, positional = positional[0], positional[1:]
	}
	if ask.field.Shape == Amounts {
		words, positional = c.joinCounts(ask.field, words, positional)
	}
	if isUnknown(words) || ask.field.Shape == Amounts && hasUnknown(words) {
		a.answer.Unwritten |= 1 << i
	}
	goOn := func(v table.Value) *Miss {
		values[i] = v
		miss := c.checkFrom(a, i+1, positional)
		if miss != nil {
			miss.fieldsPassed++
		}
		return miss
	}
	if c.Record && i < len(a.given) && ask.field.Shape == One && a.given[i].Type == table.PieceRef && c.inHand(a.given[i].Piece()) {
		v, miss := c.checkPiece(ask, table.PieceOf(a.given[i].Piece()), words[0])
		if miss != nil {
			return miss
		}
		return goOn(v)
	}
	first, miss := c.checkField(ask, words)
	if miss != nil {
		return miss
	}
	miss = goOn(first)
	if miss == nil || first.Type != table.PieceRef || !a.offer.dependsOn(i) {
		return miss
	}
	// A kind means the first copy that fits the whole move: of two wolves, the one that can reach the target.
	for other := range c.otherCopies(ask.field, first.Piece(), words[0]) {
		next := goOn(other)
		if next == nil {
			return nil
		}
		miss = further(miss, next)
	}
	return miss
}

func isUnknown(words []string) bool { return len(words) == 1 && words[0] == record.Unknown }

// sortFields splits a move's fields into those named, by index, and the rest.
func sortFields(verb *spec.Verb, move record.Move) (named, positional [][]string, miss *Miss) {
	named = make([][]string, len(verb.Fields))
	for _, field := range move.Fields {
		if field.Name == "" {
			positional = append(positional, field.Values)
			continue
		}
		i := slices.IndexFunc(verb.Fields, func(declared spec.Field) bool { return sameWord(declared.ID, field.Name) })
		if i < 0 {
			i = slices.IndexFunc(verb.Fields, func(declared spec.Field) bool {
				return slices.ContainsFunc(declared.Typed, func(typed string) bool { return sameWord(typed, field.Name) })
			})
		}
		switch {
		case i < 0:
			var ids []string
			for _, declared := range verb.Fields {
				ids = append(ids, declared.ID)
			}
			return nil, nil, malformed("unknown-field", verb.ID, field.Name).suggesting(spelling.Nearest(field.Name, ids))
		case named[i] != nil:
			return nil, nil, malformed("field-twice", field.Name)
		}
		named[i] = append([]string{}, field.Values...)
	}
	return named, positional, nil
}
