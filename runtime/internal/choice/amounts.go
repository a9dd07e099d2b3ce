package choice

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// A slot of Amounts has an option for each good that can be taken, whose count is the
// most of it. Its runs hold the least of each, and Min and Max bound the total.

// Unbounded is the most of a good that has no bound.
const Unbounded = math.MaxInt32

// AdviceOnRepeats is for a script that offers {"wool", "wool"}.
const AdviceOnRepeats = "a value that a script lists twice counts once, so it should offer amounts_of(...)"

// Each bounds the goods of a field of Amounts one by one.
type Each struct {
	// Least and Most hold for every good, and Floors and Caps for those that they name.
	Least, Most  int
	Floors, Caps []table.Value
}

func (e *Each) bounds(good string) (least, most int) {
	floor, _ := table.CountOf(e.Floors, good)
	if limit, isCapped := table.CountOf(e.Caps, good); isCapped {
		return max(e.Least, floor), min(e.Most, limit)
	}
	return max(e.Least, floor), e.Most
}

// Least is the least that a move takes of the good of an option.
func (s *Slot) Least(option int) int { return s.runs[option] }

// stock lists the goods that pass a field's rules, each with how many there are to take.
func (c *Chooser) stock(slot *Slot, field *Field) (goods []table.Value) {
	candidates := c.candidates(nil, field)
	for i, v := range candidates {
		c.Table.PollEvery(i)
		good, n := v.Text, Unbounded
		if v.Type == table.PieceRef {
			if !c.Record && !c.sees(v.Piece()) {
				c.Fail(&problem.Error{Message: "amounts_of counts the pieces of " + c.Table.Spot(field.Zones[0]).Path +
					", which the player cannot see; give it a list of the goods instead"})
			}
			good, n = c.Model.Kinds[c.Table.Face(v.Piece())].ID, 1
		}
		isGood := func(v table.Value) bool { return v.Text == good }
		if broken := c.broken(field.Constraints, candidates[i:i+1]); broken != nil {
			if c.Named && !slices.ContainsFunc(slot.Barred, func(b Barred) bool { return isGood(b.Value) }) {
				slot.Barred = append(slot.Barred, Barred{Value: table.IDOf(good), Rule: broken.Rule()})
			}
		} else if at := slices.IndexFunc(goods, isGood); at >= 0 {
			goods[at] = table.AmountOf(good, goods[at].N()+n)
		} else {
			goods = append(goods, table.AmountOf(good, n))
		}
		c.Charge(len(goods)/8, 0)
	}
	slot.Barred = slices.DeleteFunc(slot.Barred, func(b Barred) bool { _, has := table.CountOf(goods, b.Value.Text); return has })
	sorting.Stable(goods, c.Model.CompareGoods)
	return goods
}

func (c *Chooser) amountsSlot(slot *Slot, menu *Menu, field *Field, anyOnly bool) {
	if len(field.Zones) > 0 {
		slot.from = field.Zones[0]
	}
	stock := c.stock(slot, field)
	c.countWork(menu, len(stock))
	for _, floor := range field.Each.Floors {
		if _, has := table.CountOf(stock, floor.Text); !has && floor.N() > 0 {
			return
		}
	}
	if field.Max == All {
		slot.Max = Unbounded
	}
	for _, good := range stock {
		least, most := field.Each.bounds(good.Text)
		most = min(most, good.N(), slot.Max)
		switch {
		case most == Unbounded:
			c.Fail(&problem.Error{Message: "amounts_of needs a most for the total or for " + good.Text + ", as in amounts_of(goods, 1, 3)"})
		case least > most:
			return
		case most > 0:
			slot.Options, slot.runs = append(slot.Options, table.AmountOf(good.Text, most)), append(slot.runs, least)
		}
	}
	if spare := slot.spare(); spare.least <= spare.most {
		slot.Min, slot.Max, slot.count = spare.fixed+spare.least, spare.fixed+spare.most, 1
		if !anyOnly {
			c.countWork(menu, min(len(slot.Options)*spare.width()/4, math.MaxInt32/2))
			slot.count = slot.shares(spare).from(0)[0]
		}
	}
}

// spare describes a slot's amounts beyond the least of each good, which add up to fixed.
// There is room for so many more, and a move must take from least to most of those.
type spare struct{ fixed, room, least, most int }

func (s *Slot) spare() (spare spare) {
	for i := range s.Options {
		spare.fixed, spare.room = spare.fixed+s.runs[i], spare.room+s.room(i)
	}
	spare.least, spare.most = max(0, s.Min-spare.fixed), min(spare.room, s.Max-spare.fixed)
	return spare
}

func (s *Slot) room(option int) int { return s.Options[option].N() - s.runs[option] }

// isCapped reports whether the total forbids anything at its upper end.
func (s spare) isCapped() bool { return s.most < s.room }

// width is how many running totals must be told apart. Without a cap, all from the
// least on are alike, so "one or more of my 5,000 coins and 800 gems" needs only two.
func (s spare) width() int {
	if s.isCapped() {
		return s.most + 1
	}
	return s.least + 1
}

// shares counts, for each good and each spare total of the goods before it, the ways to finish.
func (s *Slot) shares(spare spare) sets {
	last, before := spare.width()-1, spare.room
	all := sets{make([]float64, (len(s.Options)+1)*(last+1)), last + 1}
	for total := spare.least; total <= last; total++ {
		all.from(len(s.Options))[total] = 1
	}
	for i := len(s.Options) - 1; i >= 0; i-- {
		ways, later, room, window := all.from(i), all.from(i+1), s.room(i), 0.0
		before -= room
		// Totals that cannot be reached are left out, since their ways may be too many to add exactly.
		top := min(last, before+room)
		for total := top; total >= 0; total-- {
			if total+room < top {
				window = max(0, window-later[total+room+1])
			}
			window += later[total]
			ways[total] = window
			if beyond := total + room - last; beyond > 0 && !spare.isCapped() {
				ways[total] += float64(beyond) * later[last]
			}
		}
	}
	return all
}

// Amounts builds a slot's value good by good. Whatever choose gives between its bounds leads to a legal one.
func (s *Slot) Amounts(choose func(option, least, most int) int) table.Value {
	var items []table.Value
	spare, taken := s.spare(), 0
	for i, good := range s.Options {
		spare.room -= s.room(i)
		n := choose(i, s.runs[i]+max(0, spare.least-taken-spare.room), s.runs[i]+min(s.room(i), spare.most-taken))
		taken += n - s.runs[i]
		if n > 0 {
			items = append(items, table.AmountOf(good.Text, n))
		}
	}
	return table.AmountsFrom(s.from, items)
}

func (s *Slot) pickAmounts(p *picker) table.Value {
	spare := s.spare()
	ways, last, total := s.shares(spare), spare.width()-1, 0
	return s.Amounts(func(i, n, most int) int {
		later, left := ways.from(i+1), ways.from(i)[total]
		total = min(last, total+n-s.runs[i])
		for ; n < most && total < last && !p.takes(later[total], left); n, total = n+1, total+1 {
			left -= later[total]
		}
		if total == last {
			n += p.among(most - n + 1)
		}
		return n
	})
}
