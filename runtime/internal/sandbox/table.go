package sandbox

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// table keeps whole-number keys from 1 in a list, and all others in the order that
// they were first set. A key that is set to nil keeps its place.
type table struct {
	items    []Value // may end in nils, which length drops
	pairs    []Value // key, value, key, value...
	index    []Value // once there are many pairs: a hash table of positions in pairs, plus 1
	readOnly bool
}

const (
	// maxListIndex bounds the keys that go in the list, which is filled with nils up to them.
	maxListIndex = 1 << 26
	// maxUnindexed is the most keys that are searched one by one.
	maxUnindexed = 8
	leastRoom    = 4
)

// hashSeed keeps a script from choosing keys that collide. No order depends on it.
var hashSeed = rand.Uint64()

func hash(key Value) int {
	high, low := bits.Mul64(uint64(key)^hashSeed, 0x9e3779b97f4a7c15)
	high, low = bits.Mul64(high^low, 0x9e3779b97f4a7c15)
	return int(high ^ low)
}

// listIndex tells whether a key belongs in the list, and where, from 1.
func listIndex(key Value) (int, bool) {
	n := key.Float()
	if !(n >= 1 && n < maxListIndex) {
		return 0, false
	}
	return int(n), float64(int(n)) == n
}

// pairKey gives 0 and -0, which are one key, the same bits.
func pairKey(key Value) Value {
	if key.Float() == 0 {
		return Int(0)
	}
	return key
}

// find gives the position in pairs of a key's value, or 0.
func (t *table) find(key Value) int {
	if t.index == nil {
		return t.findUnindexed(key)
	}
	return int(t.index[t.slot(key)])
}

func (t *table) getUnindexed(key Value) Value {
	for pairs := t.pairs; len(pairs) >= 2; pairs = pairs[2:] {
		if pairs[0] == key {
			return pairs[1]
		}
	}
	return Nil
}

func (t *table) findUnindexed(key Value) int {
	for i := 0; i < len(t.pairs); i += 2 {
		if t.pairs[i] == key {
			return i + 1
		}
	}
	return 0
}

// slot is where in the index a key is, or would go.
func (t *table) slot(key Value) int {
	mask := len(t.index) - 1
	at := hash(key) & mask
	for t.index[at] != 0 && t.pairs[t.index[at]-1] != key {
		at = (at + 1) & mask
	}
	return at
}

func (t *table) fillIndex() {
	clear(t.index)
	for at := 0; at < len(t.pairs); at += 2 {
		t.index[t.slot(t.pairs[at])] = Value(at + 1)
	}
}

func (t *table) get(key Value) Value {
	if n, inList := listIndex(key); inList {
		if n <= len(t.items) {
			return t.items[n-1]
		}
	} else if at := t.find(pairKey(key)); at > 0 {
		return t.pairs[at]
	}
	return Nil
}

// length is #t: the highest index in use.
func (t *table) length() int {
	for len(t.items) > 0 && t.items[len(t.items)-1] == Nil {
		t.items = t.items[:len(t.items)-1]
	}
	return len(t.items)
}

func (b *Box) table(v Value) *table { return &b.tables[v.Index()] }

func (b *Box) newTable(items, pairs []Value) Value {
	b.Allocate(tableBytes)
	b.tables = append(b.tables, table{})
	made := &b.tables[len(b.tables)-1]
	made.items, made.pairs = items, pairs
	return tagTable.Of(len(b.tables) - 1)
}

// NewTable makes an empty table with room for some keys.
func (b *Box) NewTable(keys int) Value {
	return b.newTable(nil, b.take(2 * min(keys, maxUnindexed))[:0])
}

// NewList makes a table of a length, whose items the caller must all set.
func (b *Box) NewList(length int) (list Value, items []Value) {
	items = b.take(length)
	return b.newTable(items, nil), items
}

// Items are a table's values from index 1 to its length. They are not a copy.
func (b *Box) Items(t Value) []Value {
	list := b.table(t)
	return list.items[:list.length()]
}

// Pairs yields a table's other keys and their values, in order.
func (b *Box) Pairs(t Value) func(yield func(key, value Value) bool) {
	return func(yield func(key, value Value) bool) {
		b.fuel -= len(b.table(t).pairs) / (2 * itemsPerInstruction) // those that were set to nil too
		for pairs := b.table(t).pairs; len(pairs) > 0; pairs = pairs[2:] {
			if pairs[1] != Nil && !yield(pairs[0], pairs[1]) {
				return
			}
		}
	}
}

// FirstKey is the first key that Pairs would give, or Nil.
func (b *Box) FirstKey(t Value) Value {
	if len(b.table(t).pairs) == 0 {
		return Nil
	}
	key, _, _ := b.next(b.table(t), maxListIndex)
	return key
}

// MakeReadOnly keeps scripts from changing a table, but not the tables in it.
func (b *Box) MakeReadOnly(t Value) { b.table(t).readOnly = true }

// Get is t[key] of a table.
func (b *Box) Get(t, key Value) Value { return b.table(t).get(key) }

// Set is t[key] = value on a table.
func (b *Box) Set(t, key, value Value) {
	target := b.writable(t)
	if t.Index() < b.fence.tables {
		b.noteKept(t, key)
		b.noteKept(t, value)
	}
	if n, inList := listIndex(key); inList {
		if n > len(target.items) && value != Nil {
			b.lengthen(t, n)
		}
		if n <= len(target.items) {
			target.items[n-1] = value
		}
		return
	}
	if key == Nil || key.IsNumber() && math.IsNaN(key.Float()) {
		b.Fail("a table's key cannot be %s", b.Text(key))
	}
	key = pairKey(key)
	if at := target.find(key); at > 0 {
		target.pairs[at] = value
	} else if value != Nil {
		b.addPair(t, key, value)
	}
}

func (b *Box) writable(t Value) *table {
	target := b.table(t)
	if target.readOnly {
		b.Fail("cannot change %s: it is read-only once the scripts have loaded; %s", b.operandName(0, "this table"), keepStateAdvice)
	}
	if b.aside != nil && t.Index() < b.fence.tables {
		b.setTableAside(t)
	}
	return target
}

// takeFor is take for a part of table t. One behind the fence gets room that ReleaseToFence leaves alone.
func (b *Box) takeFor(t Value, n int) []Value {
	if t.Index() >= b.fence.tables {
		return b.take(n)
	}
	b.Allocate(n * valueBytes)
	return make([]Value, n)
}

// regrown copies a part of table t to more room.
func (b *Box) regrown(t Value, part []Value, room int) []Value {
	grown := b.takeFor(t, room)
	return grown[:copy(grown, part)]
}

// lengthen fills a table's list with nils up to a length.
func (b *Box) lengthen(t Value, length int) {
	target := b.table(t)
	old := len(target.items)
	if gap := length - old - 1; gap > b.limits.Memory/gapBytes {
		b.FailWith(b.overMemory("an index lies %d places past the end of its list (use a string as the key)", gap+1))
	}
	b.Charge((length-old)/2, 0)
	if length > cap(target.items) {
		target.items = b.regrown(t, target.items, max(length, 2*cap(target.items), leastRoom))
	}
	target.items = target.items[:length]
	clear(target.items[old:])
}

func (b *Box) addPair(t, key, value Value) {
	target := b.table(t)
	if len(target.pairs) == cap(target.pairs) {
		room := max(2*leastRoom, 1<<bits.Len(uint(cap(target.pairs))))
		target.pairs = b.regrown(t, target.pairs, room)
		if room > 2*maxUnindexed {
			target.index = b.takeFor(t, room) // twice as many slots as keys
			target.fillIndex()
		}
	}
	if target.index != nil {
		target.index[target.slot(key)] = Value(len(target.pairs) + 1)
	}
	target.pairs = append(target.pairs, key, value)
}

// A cursor is how far a walk over a table has come: a count of items, or
// maxListIndex plus a position in pairs.
type cursor = int

// next gives the entry at or after a cursor, and the cursor after it. At the end the
// key is Nil. It pays for each gap that it passes.
func (b *Box) next(t *table, at cursor) (key, value Value, after cursor) {
	for ; at < len(t.items); at++ {
		if t.items[at] != Nil {
			return Int(at + 1), t.items[at], at + 1
		}
		b.Charge(1, 0)
	}
	for at = max(at-maxListIndex, 0); at < len(t.pairs); at += 2 {
		if t.pairs[at+1] != Nil {
			return t.pairs[at], t.pairs[at+1], maxListIndex + at + 2
		}
		b.Charge(1, 0)
	}
	return Nil, Nil, 0
}

// cursorAfter finds where a walk goes on from a key. It reports false if the table never had the key.
func (t *table) cursorAfter(key Value) (cursor, bool) {
	if n, inList := listIndex(key); inList || key == Nil {
		return n, true
	}
	at := t.find(pairKey(key))
	return maxListIndex + at + 1, at > 0
}
