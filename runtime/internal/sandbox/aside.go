package sandbox

// Aside is a stretch of calls whose writes into older tables and locals are taken back at
// its end. The host's suppose runs its function in one:
//
//	local seen = {a = 1}
//	suppose(function() seen.a = 2 end)
//
// The first write keeps seen's contents in tablesWere, and goes to a copy. EndAside puts the
// contents back, so seen.a is 1 again. Every write behind the fence is noticed already, so
// an aside moves the fence up to the present. Asides nest.
type Aside struct {
	outer      *Aside
	fence      Mark // as it was before
	start      Mark
	tablesWere map[Value]table
	cellsWere  map[Value]Value
}

// BeginAside starts an aside.
func (b *Box) BeginAside(a *Aside) {
	b.mark(&a.start)
	a.outer, a.fence = b.aside, b.fence
	b.aside, b.fence = a, a.start
}

// EndAside puts back all that the innermost aside has written to.
func (b *Box) EndAside() {
	a := b.aside
	b.aside, b.fence = a.outer, a.fence
	for t, was := range a.tablesWere {
		*b.table(t) = was
	}
	for cell, was := range a.cellsWere {
		b.cells[cell.Index()] = was
	}
	a.tablesWere, a.cellsWere = nil, nil
}

// setTableAside gives an older table a copy of its contents to be changed.
func (b *Box) setTableAside(t Value) {
	a, target := b.aside, b.table(t)
	if _, done := a.tablesWere[t]; done {
		return
	}
	size := cap(target.items) + cap(target.pairs) + cap(target.index)
	b.Charge(size/itemsPerInstruction, 0)
	b.Allocate(size * valueBytes)
	if a.tablesWere == nil {
		a.tablesWere = map[Value]table{}
	}
	a.tablesWere[t] = *target
	target.items, target.pairs, target.index = outOfBlock(target.items), outOfBlock(target.pairs), outOfBlock(target.index)
}

func (b *Box) setCellAside(cell Value) {
	a := b.aside
	if _, done := a.cellsWere[cell]; done {
		return
	}
	if a.cellsWere == nil {
		a.cellsWere = map[Value]Value{}
	}
	a.cellsWere[cell] = b.cells[cell.Index()]
}

// Outlives reports whether the results of an aside that has ended can reach an object of
// the host's that passes a test.
func (b *Box) Outlives(a *Aside, results []Value, test func(Value) bool) (found bool) {
	met := map[Value]bool{}
	var holders []Value
	visit := func(values []Value) {
		b.Charge(len(values)/itemsPerInstruction, 0)
		for _, v := range values {
			if v.IsObject() {
				found = found || test(v)
			} else if b.isNewerThan(&a.start, v) && !met[v] {
				met[v], holders = true, append(holders, v)
			}
		}
	}
	visit(results)
	for n := 0; n < len(holders); n++ {
		for _, part := range b.contents(holders[n]) {
			visit(part)
		}
	}
	return found
}
