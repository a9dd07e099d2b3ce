package choice

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// goodNamed gives the id of the good that a name means in a field, or "".
func (c *Chooser) goodNamed(field *Field, name string) string {
	if name == record.Unknown {
		return name
	}
	if at := slices.IndexFunc(field.Values, func(v table.Value) bool { return c.matches(v, name) }); at >= 0 {
		return field.Values[at].Text
	}
	if kind := c.Model.KindNames.Find(name); kind != table.None && len(field.Zones) > 0 {
		return c.Model.Kinds[kind].ID
	}
	return ""
}

// joinCounts mends "want=2 wool,brick", which has been read as a field "2" and a further one.
func (c *Chooser) joinCounts(field *Field, words []string, positional [][]string) ([]string, [][]string) {
	for len(words) > 0 && len(positional) > 0 && len(positional[0]) > 0 {
		last := len(words) - 1
		if !model.IsCount(words[last]) || c.goodNamed(field, words[last]) != "" {
			break
		}
		words = slices.Concat(words[:last], []string{words[last] + " " + positional[0][0]}, positional[0][1:])
		positional = positional[1:]
	}
	return words, positional
}

func hasUnknown(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, record.Unknown) })
}

func (c *Chooser) checkAmounts(ask fieldAsk, words []string) (table.Value, *Miss) {
	field, id := ask.field, ask.declared.ID
	if isUnknown(words) && len(field.Zones) == 0 {
		return c.guessAmounts(ask, field)
	}
	if words == nil && field.Min > 0 {
		return table.Value{}, malformed("field-missing", id)
	}
	named, miss := c.readAmounts(ask, words)
	if miss != nil {
		return table.Value{}, miss
	}
	if total := totalOf(named); !isUnknown(words) && (total < field.Min || field.Max != All && total > field.Max) {
		return table.Value{}, c.outside(ask, table.Value{}, "wrong-count", id, openSpan(c.Model.Lang, field.Min, field.Max), strconv.Itoa(total))
	}
	from := table.Limbo
	if len(field.Zones) > 0 {
		from = field.Zones[0]
		named, miss = c.findAmounts(ask, named, isUnknown(words))
	} else {
		named, miss = c.testAmounts(ask, named)
	}
	if miss != nil {
		return table.Value{}, miss
	}
	sorting.Stable(named, c.Model.CompareGoods)
	return table.AmountsFrom(from, named), c.checkEach(ask, named)
}

// readAmounts adds up a field's words. Goods that a record leaves unknown are counted as the good "_".
func (c *Chooser) readAmounts(ask fieldAsk, words []string) (named []table.Value, miss *Miss) {
	for i, word := range words {
		if word == "" {
			continue
		}
		c.Table.PollEvery(i)
		c.Charge(len(ask.field.Values)+len(named), 0)
		good, n, found := model.ReadAmount(word, func(name string) string { return c.goodNamed(ask.field, name) })
		switch {
		case !found && model.IsCount(word):
			return nil, malformed("good-missing", ask.declared.ID, word)
		case !found:
			return nil, c.notOnOffer(ask, c.candidates(nil, ask.field), nil, good)
		case !c.Record && (n == model.UnknownCount || good == record.Unknown):
			return nil, malformed("unknown-value", ask.declared.ID)
		case n == model.UnknownCount:
			n = 1 + c.Table.Choose(c.mostToGuess(ask.field, good), nil)
		}
		named = withMore(named, good, n)
	}
	return named, nil
}

func (c *Chooser) mostToGuess(field *Field, good string) int {
	_, most := field.Each.bounds(good)
	if field.Max != All {
		most = min(most, field.Max)
	}
	if len(field.Zones) > 0 {
		most = min(most, c.Table.Len(field.Zones[0]))
	}
	c.countWork(new(Menu), most)
	return max(1, most)
}

func withMore(amounts []table.Value, good string, n int) []table.Value {
	if at := slices.IndexFunc(amounts, func(v table.Value) bool { return v.Text == good }); at >= 0 {
		amounts[at] = table.AmountOf(good, amounts[at].N()+min(n, Unbounded-amounts[at].N()))
	} else if n > 0 {
		amounts = append(amounts, table.AmountOf(good, n))
	}
	return amounts
}

func totalOf(amounts []table.Value) (total int) {
	for _, v := range amounts {
		total += v.N()
	}
	return total
}

// findAmounts finds the pieces that amounts name in a zone, as some_of would, and counts what they are.
func (c *Chooser) findAmounts(ask fieldAsk, named []table.Value, whollyUnknown bool) (found []table.Value, miss *Miss) {
	var words []string
	for _, v := range named {
		// One more than the zone holds is refused as well as a million would be.
		words = append(words, slices.Repeat([]string{v.Text}, min(v.N(), c.Table.Len(ask.field.Zones[0])+1))...)
	}
	some := *ask.field
	some.Shape, ask.field = Some, &some
	if !whollyUnknown {
		some.Min, some.Max = len(words), len(words)
	}
	pieces, miss := c.checkList(ask, words)
	for _, v := range pieces.Items() {
		found = withMore(found, c.Model.Kinds[c.Table.Face(v.Piece())].ID, 1)
	}
	return found, miss
}

// testAmounts passes the named goods through a field's rules, and guesses the unknown ones.
func (c *Chooser) testAmounts(ask fieldAsk, named []table.Value) ([]table.Value, *Miss) {
	unknown, _ := table.CountOf(named, record.Unknown)
	named = slices.DeleteFunc(named, func(v table.Value) bool { return v.Text == record.Unknown })
	for _, v := range named {
		if miss := c.testOne(ask.field, table.IDOf(v.Text)); miss != nil {
			return nil, miss
		}
	}
	if unknown == 0 {
		return named, nil
	}
	whole := *ask.field
	whole.Min = totalOf(named) + unknown
	whole.Max, whole.Each.Floors = whole.Min, slices.Clone(whole.Each.Floors)
	for _, v := range named {
		floor, _ := table.CountOf(whole.Each.Floors, v.Text)
		whole.Each.Floors = withMore(whole.Each.Floors, v.Text, max(0, v.N()-floor))
	}
	guessed, miss := c.guessAmounts(ask, &whole)
	return guessed.Items(), miss
}

func (c *Chooser) guessAmounts(ask fieldAsk, field *Field) (table.Value, *Miss) {
	var slot Slot
	c.slot(&slot, new(Menu), field, true)
	if slot.count == 0 {
		return table.Value{}, c.outside(ask, table.Value{}, "nothing-fits", ask.declared.ID)
	}
	return slot.Amounts(func(_, least, most int) int {
		c.countWork(new(Menu), most-least)
		return least + c.Table.Choose(most-least+1, nil)
	}), nil
}

// checkEach holds each good to its own bounds.
func (c *Chooser) checkEach(ask fieldAsk, named []table.Value) *Miss {
	each := &ask.field.Each
	goods := slices.Concat(named, each.Floors)
	if each.Least > 0 {
		goods = append(goods, c.stock(new(Slot), ask.field)...)
	}
	for _, good := range goods {
		n, _ := table.CountOf(named, good.Text)
		if least, most := each.bounds(good.Text); n < least || n > most {
			return c.outside(ask, table.AmountOf(good.Text, n), "wrong-amount", ask.declared.ID, openSpan(c.Model.Lang, least, most), good.Text, strconv.Itoa(n))
		}
	}
	return nil
}
