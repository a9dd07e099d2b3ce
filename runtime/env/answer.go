package env

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// answer is the move that finished picks have made.
func (c *composer) answer() choice.Answer {
	b, rest := c.branches[c.cursors[0].branch], c.chosen
	answer := choice.Answer{Verb: int(b.verb), Values: make([]table.Value, c.field)}
	for i := range answer.Values {
		n := 0
		for n < len(rest) && rest[n].field == i {
			n++
		}
		answer.Values[i], rest = c.valueOf(&c.fields[int(b.fields)+i], rest[:n]), rest[n:]
	}
	return answer
}

func (c *composer) valueOf(f *field, picked []chosen) table.Value {
	items := c.items[f.from:f.to]
	switch {
	case f.isFixed:
		return c.values[f.value]
	case f.shape == choice.Amounts:
		return f.amounts.Amounts(func(good, _, _ int) int {
			if at := slices.IndexFunc(picked, func(p chosen) bool { return p.spelling == items[good].spelling }); at >= 0 {
				return int(picked[at].amount)
			}
			return 0
		})
	case f.shape == choice.Some:
		var list []table.Value
		for i, it := range items {
			list = append(list, c.values[it.value:][:c.taken[int(f.from)+i]]...)
		}
		return table.ListOf(list)
	case f.shape == choice.Order:
		list, used := make([]table.Value, len(picked)), make([]int32, len(items))
		for n, p := range picked {
			i := 0
			for !items[i].is(p) || used[i] == items[i].copies {
				i++
			}
			list[n] = c.values[items[i].value+used[i]]
			used[i]++
		}
		return table.ListOf(list)
	case len(picked) == 0:
		return table.Value{}
	case f.shape == choice.Number:
		return table.NumberOf(int(c.signed(picked[0])))
	}
	return c.values[items[slices.Index(c.taken[f.from:f.to], 1)].value]
}

func (it *item) is(p chosen) bool { return it.spelling == p.spelling && it.least == p.amount }

func (c *composer) signed(p chosen) int64 {
	if p.what == c.negative {
		return -p.amount
	}
	return p.amount
}
