package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Menu is every legal move of a seat as plain data: a sum of branches, each a
// product of slots. It needs no script and no table.
type Menu struct {
	Branches []Branch
	// Closed lists the offers that a rule closes, if the chooser was Named.
	Closed []Barred
	// Blocked lists the offers that have no move, if the chooser was Named.
	Blocked []Blocked

	slots   []Slot
	options []table.Value
	partial []Slot        // of the fields that are taken value by value, in the branch being listed
	values  []table.Value // of those fields
	count   float64
	tried   int
	turns   int // of expandByValue, whose loops may each be short and together long
	anyOnly bool
	barred  []Barred // of the leading field of the offer being listed
}

// Branch is a verb with a slot for each field, any values of which go together.
type Branch struct {
	Verb  int
	Slots []Slot
	Count float64
}

// Barred is a verb or a value, and the rule that bars it.
type Barred struct {
	Verb  int
	Value table.Value
	Rule  int
}

// List fills a menu, reusing its memory.
func (c *Chooser) List(menu *Menu, offers []*Offer) {
	menu.reset(false)
	for _, offer := range offers {
		before := len(menu.Branches)
		c.listOffer(menu, offer)
		if c.Named {
			menu.noteBlocked(offer, len(menu.Branches) == before)
		}
	}
}

// Any reports whether an offer has a legal move, and lists no more than that needs.
func (c *Chooser) Any(menu *Menu, offer *Offer) bool {
	if c.Table.HasGrowing() {
		if found, told := c.probeAny(offer); told {
			return found
		}
	}
	menu.reset(true)
	c.listOffer(menu, offer)
	return len(menu.Branches) > 0
}

func (m *Menu) reset(anyOnly bool) {
	m.Branches, m.Closed, m.slots, m.options = m.Branches[:0], nil, m.slots[:0], m.options[:0]
	m.count, m.tried, m.anyOnly, m.Blocked, m.barred = 0, 0, anyOnly, nil, nil
}

func (c *Chooser) listOffer(menu *Menu, offer *Offer) {
	if gate := c.broken(offer.Gates, nil); gate != nil {
		if c.Named {
			menu.Closed = append(menu.Closed, Barred{Verb: offer.Verb, Rule: gate.Rule()})
		}
		return
	}
	if len(offer.Fields) == 0 && len(offer.Checks) == 0 {
		menu.add(offer.Verb, nil, 1)
		return
	}
	// Fields that others depend on are taken value by value.
	oneByOne := 0
	for _, field := range offer.Fields {
		if field != nil && field.Build != nil {
			oneByOne = max(oneByOne, field.Needs)
		}
	}
	if len(offer.Checks) > 0 {
		oneByOne = len(offer.Fields)
	}
	if len(menu.partial) < oneByOne {
		menu.partial, menu.values = make([]Slot, oneByOne), make([]table.Value, oneByOne)
	}
	c.expand(menu, offer, 0, menu.values[:oneByOne])
}

// expand adds the branches that go on from the partial slots before field i.
func (c *Chooser) expand(menu *Menu, offer *Offer, i int, values []table.Value) {
	if i < len(values) {
		c.expandByValue(menu, offer, i, values)
		return
	}
	// The branch is built where it will stay, and taken back if it has no move.
	slots, count := menu.takeSlots(len(offer.Fields)), 1.0
	for j := range i {
		slots[j] = menu.partial[j]
	}
	for ; i < len(slots) && count > 0; i++ {
		if field := c.resolve(offer, i, values); field.Shape == Absent {
			slots[i].reset(Absent, 1)
		} else {
			c.slot(&slots[i], menu, field, menu.anyOnly)
			count *= slots[i].count
			menu.noteBarred(offer, i, &slots[i])
		}
	}
	if count > 0 && c.broken(offer.Checks, values) == nil {
		menu.add(offer.Verb, slots, count)
	} else {
		menu.slots = menu.slots[:len(menu.slots)-len(slots)]
	}
}

func (c *Chooser) expandByValue(menu *Menu, offer *Offer, i int, values []table.Value) {
	var all Slot
	c.slot(&all, menu, c.resolve(offer, i, values), false)
	menu.noteBarred(offer, i, &all)
	fixed := &menu.partial[i]
	fixed.reset(all.Shape, 1)
	fixed.Fixed, fixed.Barred, fixed.Turns, fixed.Turned = true, all.Barred, all.Turns, all.Turned
	for k := 0; float64(k) < all.count && (!menu.anyOnly || len(menu.Branches) == 0); k++ {
		menu.turns++
		c.Table.PollEvery(menu.turns)
		c.countWork(menu, 1)
		if all.Shape == One {
			fixed.Options = all.Options[k : k+1 : k+1]
		} else {
			menu.options = append(menu.options, all.pick(&picker{index: float64(k)}))
			fixed.Options = tail(menu.options, 1)
		}
		values[i] = fixed.Options[0]
		c.expand(menu, offer, i+1, values)
	}
}

// takeSlots leaves a full block to the branches that use it. Copying the slots of a
// huge menu would take too long for a deadline.
func (m *Menu) takeSlots(n int) []Slot {
	const largestBlock = 8192
	if len(m.slots)+n > cap(m.slots) {
		m.slots = make([]Slot, 0, max(n, min(2*cap(m.slots), largestBlock)))
	}
	m.slots = m.slots[:len(m.slots)+n]
	return tail(m.slots, n)
}

func tail[T any](s []T, n int) []T { return slices.Clip(s[len(s)-n:]) }

func (m *Menu) add(verb int, slots []Slot, count float64) {
	m.Branches = append(m.Branches, Branch{})
	added := &m.Branches[len(m.Branches)-1]
	added.Verb, added.Slots, added.Count = verb, slots, count
	m.count += count
}

// countWork holds the work on a menu to the listing limit.
func (c *Chooser) countWork(menu *Menu, n int) {
	menu.tried += n
	if menu.tried > c.Model.Limits.Listing {
		c.failListing()
	}
}

func (c *Chooser) failListing() {
	c.Fail(problem.OverLimit(problem.Pos{}, "listing", c.Model.Limits.Listing, "an offer has too many values to try one by one"))
}

// MaxCount is the most moves that can be told apart by index. Counts are kept as
// floats, which are exact up to here and good enough for weights beyond.
const MaxCount = 1 << 53

// Count is the number of distinct legal moves.
func (m *Menu) Count() float64 { return m.count }

// Slot is the legal values of one field.
type Slot struct {
	Shape Shape
	// Fixed means that Options holds the field's one value, be it a list.
	Fixed bool
	// Turns means that the values are rotations of the piece Turned.
	Turns  bool
	Turned table.Piece
	from   table.Place // the zone whose pieces Amounts count, or Limbo
	// Min and Max bound a number that has no Options, or how many are chosen.
	Min, Max int
	Options  []table.Value
	// Barred lists the candidates that a rule bars, if the chooser was Named.
	Barred []Barred

	runs  []int // how many options in a row are alike; nil if none are
	count float64
}

func (s *Slot) reset(shape Shape, count float64) {
	*s = Slot{}
	s.Shape, s.count = shape, count
}

// Count is the number of distinct values.
func (s *Slot) Count() float64 { return s.count }
