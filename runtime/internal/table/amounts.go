package table

import "slices"

// Amounts, such as two wool and a brick, are a List whose items are each an Amount: a
// good's id with a count above zero. The goods keep the order of model.CompareGoods,
// so equal amounts are Equal values.

// AmountOf makes so many of one good.
func AmountOf(good string, n int) Value { return Value{Type: Amount, Text: good, n: int32(n)} }

// AmountsFrom makes amounts that a move names among the pieces of a zone, or for Limbo among none.
func AmountsFrom(zone Place, items []Value) Value {
	list := ListOf(items)
	if len(items) > 0 {
		list.n = int32(zone)
	}
	return list
}

// IsAmounts reports whether a value is amounts with at least one good.
func (v Value) IsAmounts() bool {
	return v.items != nil && len(*v.items) > 0 && (*v.items)[0].Type == Amount
}

// CountOf is how many of a good there are among some amounts, and whether it is among them.
func CountOf(amounts []Value, good string) (n int, listed bool) {
	if at := slices.IndexFunc(amounts, func(v Value) bool { return v.Text == good }); at >= 0 {
		return amounts[at].N(), true
	}
	return 0, false
}
