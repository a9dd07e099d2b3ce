package sandbox

import (
	"maps"
	"slices"
)

// fencing holds the fence, which is a Mark for when running functions have tables that later
// calls may change. Take a step that waits at a question while the host calls its rule many times:
//
//	local best = {}
//	local function rule(cell) local path = walk(cell); best[cell] = #path end
//
// Each path is garbage once the question is over, and ReleaseToFence forgets it. Had the
// rule said `best[cell] = path`, the paths would have crossed the fence. They are then
// moved down to it and numbered anew, and all else that walk made is forgotten.
type fencing struct {
	fence     Mark           // where Fence was called, or else the end of what is frozen
	fenceAt   int64          // budget.allocated at that time
	keepers   map[Value]bool // the tables and cells behind the fence that were given something newer
	hostKeeps bool           // so was an object of the host's
}

const (
	// leastWorthMoving is how many bytes must lie beyond a crossed fence, or all of them stay until Reset.
	leastWorthMoving = 16 << 10
	// mostMoved bounds the time that moving takes, which nothing can cancel.
	mostMoved = 20_000
)

// Fence begins a fence. Fences do not nest.
func (b *Box) Fence() {
	b.mark(&b.fence)
	b.fenceAt, b.keepers, b.hostKeeps = b.allocated, nil, false
}

// CrossFence notes that the host has put something new into an older object of its own.
func (b *Box) CrossFence() { b.hostKeeps = true }

// ReleaseToFence forgets what was made since Fence and is out of reach, and reports whether
// it could. If so, no script can reach a Transient object that was made since.
func (b *Box) ReleaseToFence() (released bool) {
	switch {
	case b.hostKeeps:
	case b.keepers == nil:
		b.release(&b.fence)
		released = true
	case b.allocated-b.fenceAt >= leastWorthMoving:
		released = b.releaseAllButKept()
	}
	b.fence = b.frozenAt
	return released
}

// noteKept is called for each value that is put into a table or a cell behind the fence.
func (b *Box) noteKept(keeper, v Value) {
	if b.aside != nil || !b.isNewerThan(&b.fence, v) {
		return
	}
	if b.keepers == nil {
		b.keepers = map[Value]bool{}
	}
	b.keepers[keeper] = true
}

// contents are the values that a table, a closure or a cell holds. They are not a copy.
func (b *Box) contents(v Value) (parts [2][]Value) {
	switch v.Tag() {
	case tagTable:
		parts[0], parts[1] = b.table(v).items, b.table(v).pairs
	case tagFunction:
		parts[0] = b.functions[v.Index()].captured
	case tagCell:
		parts[0] = b.cells[v.Index():][:1]
	}
	return parts
}

// findKept gives what the keepers can reach beyond the fence. It fails on meeting an
// object of the host's, whose own values it cannot see.
func (b *Box) findKept() (kept map[Value]Value, ok bool) {
	kept = map[Value]Value{}
	holders := slices.Collect(maps.Keys(b.keepers))
	for n := 0; n < len(holders); n++ {
		for _, part := range b.contents(holders[n]) {
			for _, v := range part {
				if !b.isNewerThan(&b.fence, v) || kept[v] != Nil {
					continue
				}
				if v.IsObject() || len(kept) == mostMoved {
					return nil, false
				}
				kept[v], holders = v, append(holders, v)
			}
		}
	}
	return kept, true
}

func (b *Box) releaseAllButKept() bool {
	moved, ok := b.findKept()
	if !ok {
		return false
	}
	// Releasing only shortens the slices. Oldest first, nothing is overwritten before it has moved.
	strings, tables, functions, cells := b.strings, b.tables, b.functions, b.cells
	b.release(&b.fence)
	for _, v := range slices.Sorted(maps.Keys(moved)) {
		switch v.Tag() {
		case tagString:
			moved[v] = b.Intern(strings[v.Index()])
		case tagTable:
			t := tables[v.Index()]
			t.items, t.pairs, t.index = outOfBlock(t.items), outOfBlock(t.pairs), outOfBlock(t.index)
			moved[v], b.tables = tagTable.Of(len(b.tables)), append(b.tables, t)
		case tagFunction:
			f := functions[v.Index()]
			f.captured = outOfBlock(f.captured)
			moved[v], b.functions = tagFunction.Of(len(b.functions)), append(b.functions, f)
		case tagCell:
			moved[v], b.cells = tagCell.Of(len(b.cells)), append(b.cells, cells[v.Index()])
		}
	}
	for keeper := range b.keepers {
		b.renumber(keeper, moved)
	}
	for _, v := range moved {
		b.renumber(v, moved)
	}
	return true
}

// outOfBlock copies values with their spare room, on which the cost of adding to them depends.
func outOfBlock(values []Value) []Value {
	if values == nil {
		return nil
	}
	return append(make([]Value, 0, cap(values)), values...)
}

func (b *Box) renumber(holder Value, moved map[Value]Value) {
	for _, part := range b.contents(holder) {
		for i, v := range part {
			if b.isNewerThan(&b.fence, v) {
				part[i] = moved[v]
			}
		}
	}
	if holder.IsTable() && b.table(holder).index != nil {
		b.table(holder).fillIndex()
	}
}
