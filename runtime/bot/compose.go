package bot

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	// spans is how many parts a range of numbers is cut into at each pick.
	spans = 4
	// fewMoves are compared whole, lest a verb's bad moves hide its one good one.
	fewMoves = 16
)

// composer builds a move from small picks: the verb, then each field, a number
// by narrowing its range and a list piece by piece. So a million moves need only
// a few dozen statistics.
type composer struct {
	tree  *tree
	table table.Reader
	seat  int

	branches []*choice.Branch
	keys     []key
	options  []key
	seen     map[key]bool
	answers  []choice.Answer
	arena    table.Arena // holds the answers of one playout
}

func (c *composer) compose(menu *choice.Menu, at situation) choice.Answer {
	if len(menu.Branches) > 1 && menu.Count() <= fewMoves {
		return c.whole(menu, at)
	}
	c.branches = c.branches[:0]
	for i := range menu.Branches {
		c.branches = append(c.branches, &menu.Branches[i])
	}
	c.narrow(at, func(b *choice.Branch) key { return key(b.Verb) })
	answer := choice.Answer{Verb: c.branches[0].Verb, Values: c.arena.Take(len(c.branches[0].Slots))}
	clear(answer.Values)
	at = at.with(answer.Verb)
	var earlier key
	for i := range answer.Values {
		alone := at.with(i)
		after := situation{alone.exact.and(earlier), alone.rough}
		c.narrow(after, func(b *choice.Branch) key { return slotKey(c.table, &b.Slots[i]) })
		switch slot := &c.branches[0].Slots[i]; {
		case slot.Shape == choice.Absent:
		case slot.Fixed:
			answer.Values[i] = slot.Options[0]
		case slot.Shape == choice.Number:
			answer.Values[i] = c.number(after, slot)
		case slot.Shape == choice.One:
			answer.Values[i] = slot.Options[c.among(after, slot.Options)]
		case slot.Shape == choice.Amounts:
			answer.Values[i] = slot.Amounts(func(good, least, most int) int {
				return c.between(after.with(int(textKey(slot.Options[good].Text)>>1)), least, most)
			})
		case slot.Shape == choice.Some && slot.Min == 0 && slot.Max == len(slot.Options):
			answer.Values[i] = table.ListOf(c.subset(alone, slot))
		default:
			answer.Values[i] = table.ListOf(c.list(alone, slot))
		}
		earlier = earlier.and(valueKey(c.table, &answer.Values[i]))
	}
	return answer
}

// whole picks among all the moves of a small menu at once.
func (c *composer) whole(menu *choice.Menu, at situation) choice.Answer {
	c.options, c.answers = c.options[:0], c.answers[:0]
	for b := range menu.Branches {
		branch := &menu.Branches[b]
		for index := range int64(branch.Count) {
			answer, k := branch.AtIn(&c.arena, index), key(branch.Verb)
			for i := range answer.Values {
				if v := &answer.Values[i]; v.Type != table.Nil {
					k = k.and(valueKey(c.table, v) + key(i))
				}
			}
			c.options, c.answers = append(c.options, k.with(branch.Verb)), append(c.answers, answer)
		}
	}
	return c.answers[c.tree.pick(c.seat, at, c.options)]
}

// narrow picks one of the keys that the branches have, and keeps those that have it.
func (c *composer) narrow(at situation, keyOf func(*choice.Branch) key) {
	if len(c.branches) == 1 {
		return
	}
	isFew := len(c.branches) <= 2*fewMoves // and so need no map
	if c.seen == nil {
		c.seen = map[key]bool{}
	}
	clear(c.seen)
	c.keys, c.options = c.keys[:0], c.options[:0]
	for i, branch := range c.branches {
		c.table.PollEvery(i)
		k := keyOf(branch)
		c.keys = append(c.keys, k)
		if isFew && !slices.Contains(c.options, k) {
			c.options = append(c.options, k)
		} else if !isFew && !c.seen[k] {
			c.seen[k], c.options = true, append(c.options, k)
		}
	}
	chosen, kept := c.options[c.tree.pick(c.seat, at.with(-1), c.options)], c.branches[:0]
	for i, branch := range c.branches {
		if c.keys[i] == chosen {
			kept = append(kept, branch)
		}
	}
	c.branches = kept
}

func (c *composer) among(at situation, values []table.Value) int {
	c.options = c.options[:0]
	for i := range values {
		c.table.PollEvery(i)
		c.options = append(c.options, valueKey(c.table, &values[i]))
	}
	return c.tree.pick(c.seat, at, c.options)
}

// between picks a number from least to most, a part of the range at a time, so
// that neighbours share what is learnt.
func (c *composer) between(at situation, least, most int) int {
	for least < most {
		size := most - least + 1
		parts := min(size, spans)
		start := func(part int) int { return least + int(int64(size)*int64(part)/int64(parts)) }
		c.options = c.options[:0]
		for part := range parts {
			c.options = append(c.options, key(start(part)).with(start(part+1)))
		}
		part := c.tree.pick(c.seat, at, c.options)
		least, most = start(part), start(part+1)-1
	}
	return least
}

func (c *composer) number(at situation, slot *choice.Slot) table.Value {
	if slot.Options == nil {
		return table.NumberOf(c.between(at, slot.Min, slot.Max))
	}
	return slot.Options[c.between(at.with(len(slot.Options)), 0, len(slot.Options)-1)]
}

// subset decides for each kind of piece apart how many of it to take.
func (c *composer) subset(at situation, slot *choice.Slot) (chosen []table.Value) {
	rest := slot.Options
	for i, copies := range slot.Runs() {
		c.table.PollEvery(i)
		n := c.between(at.with(int(valueKey(c.table, &rest[0])>>1)), 0, copies)
		chosen, rest = append(chosen, rest[:n]...), rest[copies:]
	}
	return chosen
}

// list picks a length and then the items. Only in an order does it matter which came when.
func (c *composer) list(at situation, slot *choice.Slot) (chosen []table.Value) {
	rest := slices.Clone(slot.Options)
	for position := range c.between(at, slot.Min, slot.Max) {
		here := at
		if slot.Shape == choice.Order {
			here = at.with(position)
		}
		i := c.among(here, rest)
		chosen, rest = append(chosen, rest[i]), slices.Delete(rest, i, i+1)
	}
	if slot.Shape == choice.Some {
		place := choice.IndexIn(slot.Options)
		sorting.Stable(chosen, func(a, b table.Value) int { return place(a) - place(b) })
	}
	return chosen
}
