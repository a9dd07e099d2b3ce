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
		c.try(menu, 1)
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

// try counts work against the listing limit.
func (c *Chooser) try(menu *Menu, n int) {
	menu.tried += n
	if menu.tried > c.Model.Limits.Listing {
		c.failListing()
	}
}

func (c *Chooser) failListing() {
	c.Fail(problem.OverLimit(problem.Pos{}, "listing", c.Model.Limits.Listing, "an offer has too many values to try one by one"))
}

// slot lists the legal values of one field. With anyOnly, one may do.
func (c *Chooser) slot(slot *Slot, menu *Menu, field *Field, anyOnly bool) {
	if c.Table.HasHeaps() && c.slotByHeaps(slot, menu, field, anyOnly) {
		return
	}
	slot.reset(field.Shape, 0)
	slot.Min, slot.Max = field.Min, field.Max
	start, offered := len(menu.options), 0
	switch {
	case field.Shape == Absent:
		slot.count = 1
		return
	case field.Shape == Number && len(field.Constraints) == 0 && !field.Optional:
		slot.count = float64(max(0, field.Max-field.Min+1))
		return
	case field.Shape == Number:
		offered = max(0, field.Max-field.Min+1)
		c.try(menu, offered)
		c.siftNumbers(slot, menu, field, anyOnly)
	case field.Shape == Amounts:
		c.amountsSlot(slot, menu, field, anyOnly)
		return
	case c.Named:
		slot.Turns, slot.Turned = field.Turning.Period > 0, field.Turning.Piece
		candidates := c.candidates(nil, field)
		offered = len(candidates)
		c.try(menu, offered)
		c.siftNamed(slot, menu, field, candidates)
	default:
		offered = c.siftPlain(menu, field, anyOnly)
	}
	slot.Options = menu.options[start:]
	if field.Shape == Some || field.Shape == Order {
		slot.Min, slot.Max = field.bounds(offered)
		slot.Max = min(slot.Max, len(slot.Options))
		c.groupCopies(slot)
		c.try(menu, slot.work())
		slot.countLists()
	} else {
		if field.Optional {
			menu.options = append(menu.options, table.Value{})
		}
		slot.count = float64(len(menu.options) - start)
	}
	slot.Options = slices.Clip(menu.options[start:])
}

func (c *Chooser) siftNumbers(slot *Slot, menu *Menu, field *Field, anyOnly bool) {
	for n := field.Min; n <= field.Max; n++ {
		c.Table.PollEvery(n - field.Min)
		c.one[0] = table.NumberOf(n)
		broken := c.broken(field.Constraints, c.one[:])
		if broken == nil {
			menu.options = append(menu.options, c.one[0])
			if anyOnly {
				return
			}
		} else if c.Named {
			slot.Barred = append(slot.Barred, Barred{Value: c.one[0], Rule: broken.Rule()})
		}
	}
}

// siftNamed appends the candidates that pass to the menu, and the rest to the slot's
// Barred, each with its name. Where one value is chosen, pieces that are alike count once.
func (c *Chooser) siftNamed(slot *Slot, menu *Menu, field *Field, candidates []table.Value) {
	start := len(menu.options)
	c.kinds.clear(c.Table.Kinds)
	allDistinct := true // each piece so far is of a kind of its own, which the seat can tell
	for i, v := range candidates {
		c.Table.PollEvery(i)
		if p := v.Piece(); v.Type == table.PieceRef {
			kind, inHand := c.Table.Peek(p), c.inHand(p)
			allDistinct = allDistinct && kind != table.None && !c.kinds.has(kind) && c.sees(p)
			if inHand {
				c.requireSeen(p)
			}
			if inHand && field.Shape == One && c.isCopy(p, menu.options[start:]) {
				continue
			}
			c.kinds.add(kind)
		}
		rivals := candidates[:i]
		if allDistinct {
			rivals = nil
		}
		if broken := c.broken(field.Constraints, candidates[i:i+1]); broken == nil {
			menu.options = append(menu.options, c.name(v, rivals))
		} else if field.Shape != One || !c.isBarredAlready(slot, v, broken.Rule()) {
			slot.Barred = append(slot.Barred, Barred{Value: c.name(v, rivals), Rule: broken.Rule()})
		}
	}
}

// isCopy notes a piece's kind, and reports whether one like it has been kept. A rule
// may have bound a piece since it was met unbound, so after that any kind is looked for.
func (c *Chooser) isCopy(p table.Piece, kept []table.Value) bool {
	return (c.kinds.add(c.Table.Peek(p)) || c.kinds.has(table.None)) && c.lastAlike(kept, p) >= 0
}

// lastAlike is the index of the last value that is a piece like p, or -1.
func (c *Chooser) lastAlike(values []table.Value, p table.Piece) int {
	found := len(values) - 1
	for found >= 0 && (values[found].Type != table.PieceRef || !c.Table.Alike(values[found].Piece(), p)) {
		found--
	}
	if cost := (len(values) - 1 - found) / 16; cost > 0 {
		c.Charge(cost, 0)
	}
	return found
}

// groupCopies brings pieces that are alike together, and notes the runs.
func (c *Chooser) groupCopies(slot *Slot) {
	options, repeats := slot.Options, false
	isInHand := func(v *table.Value) bool { return v.Type == table.PieceRef && c.inHand(v.Piece()) }
	c.kinds.clear(c.Table.Kinds)
	for i := range options {
		if !isInHand(&options[i]) || !c.kinds.add(c.Table.Peek(options[i].Piece())) {
			continue
		}
		c.Table.PollEvery(i)
		v := options[i]
		if j := c.lastAlike(options[:i], v.Piece()); j >= 0 {
			copy(options[j+2:i+1], options[j+1:i])
			options[j+1], repeats = v, true
		}
	}
	if !repeats {
		return
	}
	for i := range options {
		switch v := &options[i]; {
		case i > 0 && isInHand(v) && c.lastAlike(options[i-1:i], v.Piece()) >= 0:
			slot.runs[len(slot.runs)-1]++
		default:
			slot.runs = append(slot.runs, 1)
		}
	}
}
