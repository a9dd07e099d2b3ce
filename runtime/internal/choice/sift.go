package choice

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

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
		c.countWork(menu, offered)
		c.siftNumbers(slot, menu, field, anyOnly)
	case field.Shape == Amounts:
		c.amountsSlot(slot, menu, field, anyOnly)
		return
	case c.Named:
		slot.Turns, slot.Turned = field.Turning.Period > 0, field.Turning.Piece
		candidates := c.candidates(nil, field)
		offered = len(candidates)
		c.countWork(menu, offered)
		c.siftNamed(slot, menu, field, candidates)
	default:
		offered = c.siftPlain(menu, field, anyOnly)
	}
	slot.Options = menu.options[start:]
	if field.Shape == Some || field.Shape == Order {
		slot.Min, slot.Max = field.bounds(offered)
		slot.Max = min(slot.Max, len(slot.Options))
		c.groupCopies(slot)
		c.countWork(menu, slot.work())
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
