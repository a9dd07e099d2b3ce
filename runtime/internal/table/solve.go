package table

import "slices"

// solverBudget bounds the assignments tried for one question of what is possible.
const solverBudget = 2_000

// possible reports whether a fact can hold beside those known. If it can, the
// stand-in faces are left in an order that shows it.
func (t *Table) possible(f fact) bool {
	if t.holds(&f) || t.mendBySwaps(&f) {
		return true
	}
	contradicts := func(known fact) bool {
		return (known.most < f.least || known.least > f.most) && known.sameSubject(f)
	}
	if slices.ContainsFunc(t.facts, contradicts) {
		return false
	}
	return newSolver(t, append(slices.Clip(t.facts), f)).solve()
}

// TakeEffort returns the work done on what is possible since the last call.
func (t *Table) TakeEffort() (effort int) {
	effort, t.effort = t.effort, 0
	return effort
}

func (t *Table) matches(f *fact) (n int) {
	for _, p := range f.pieces {
		if f.kinds.Has(t.pieces[p].kind) {
			n++
		}
	}
	return n
}

func (t *Table) holds(f *fact) bool {
	n := t.matches(f)
	return f.least <= n && n <= f.most
}

func (t *Table) allFactsHold() bool {
	for i := range t.facts {
		if !t.holds(&t.facts[i]) {
			return false
		}
	}
	return true
}

// mendBySwaps tries the cheap way: swaps that each bring f closer and break no
// known fact.
func (t *Table) mendBySwaps(f *fact) bool {
	wanted := t.matches(f) < f.least
	for _, p := range f.pieces {
		if f.kinds.Has(t.pieces[p].kind) == wanted {
			continue
		}
		for q := range Piece(len(t.pieces)) {
			if it := &t.pieces[q]; it.pool != t.pieces[p].pool || f.kinds.Has(it.kind) != wanted || f.mentions(q) {
				continue
			}
			if t.swapFaces(p, q); t.allFactsHold() {
				break
			}
			t.swapFaces(p, q)
		}
		if t.holds(f) {
			return true
		}
	}
	return false
}

// stock is the faces of one pool that no fact tells apart.
type stock struct {
	index int
	pool  int32
	kinds []Kind
	left  int
	in    []bool // for each fact, whether these faces count
}

type unknown struct {
	piece Piece
	facts []int
	stock *stock // its assignment, or nil
	// twin is the last unknown before it that no fact tells from it. Twins take their
	// stocks in order, since swapping two gives nothing new.
	twin    *unknown
	standIn *stock
}

// solver searches every way to deal the pools to the pieces that facts mention.
type solver struct {
	table        *Table
	facts        []fact
	stocks       []*stock
	unknowns     []unknown
	have, spaces []int // for each fact, the matches so far and the pieces still open
	budget       int
}

func newSolver(t *Table, facts []fact) *solver {
	s := &solver{table: t, facts: facts, budget: solverBudget,
		have: make([]int, len(facts)), spaces: make([]int, len(facts))}
	for i, f := range facts {
		s.spaces[i] = len(f.pieces)
		for _, p := range f.pieces {
			at := slices.IndexFunc(s.unknowns, func(u unknown) bool { return u.piece == p })
			if at < 0 {
				at, s.unknowns = len(s.unknowns), append(s.unknowns, unknown{piece: p})
			}
			s.unknowns[at].facts = append(s.unknowns[at].facts, i)
		}
	}
	for i := range s.unknowns {
		for j := range i {
			if u, v := &s.unknowns[i], &s.unknowns[j]; t.pieces[u.piece].pool == t.pieces[v.piece].pool && slices.Equal(u.facts, v.facts) {
				u.twin = v
			}
		}
	}
	for _, it := range t.pieces {
		if it.pool != 0 && slices.ContainsFunc(s.unknowns, func(u unknown) bool { return t.pieces[u.piece].pool == it.pool }) {
			s.addFace(it.pool, it.kind)
		}
	}
	s.noteStandIns()
	return s
}

func (s *solver) noteStandIns() {
	stockOf := func(u *unknown) *stock {
		it := &s.table.pieces[u.piece]
		return s.stocks[slices.IndexFunc(s.stocks, func(st *stock) bool { return st.pool == it.pool && slices.Contains(st.kinds, it.kind) })]
	}
	for i := range s.unknowns {
		u := &s.unknowns[i]
		for u.standIn = stockOf(u); u.twin != nil && u.twin.standIn.index > u.standIn.index; u = u.twin {
			u.standIn, u.twin.standIn = u.twin.standIn, u.standIn
		}
	}
}

func (s *solver) addFace(pool int32, kind Kind) {
	in := make([]bool, len(s.facts))
	for i, f := range s.facts {
		in[i] = f.kinds.Has(kind)
	}
	at := slices.IndexFunc(s.stocks, func(st *stock) bool { return st.pool == pool && slices.Equal(st.in, in) })
	if at < 0 {
		at, s.stocks = len(s.stocks), append(s.stocks, &stock{index: len(s.stocks), pool: pool, in: in})
	}
	s.stocks[at].kinds = append(s.stocks[at].kinds, kind)
	s.stocks[at].left++
}

func (s *solver) solve() bool {
	if !s.search() {
		return false
	}
	t := s.table
	dealt := map[Piece]bool{}
	for _, u := range s.unknowns {
		t.pieces[u.piece].kind, u.stock.kinds = u.stock.kinds[0], u.stock.kinds[1:]
		dealt[u.piece] = true
	}
	for p := range Piece(len(t.pieces)) {
		at := slices.IndexFunc(s.stocks, func(st *stock) bool { return st.pool == t.pieces[p].pool && len(st.kinds) > 0 })
		if at >= 0 && !dealt[p] {
			t.pieces[p].kind, s.stocks[at].kinds = s.stocks[at].kinds[0], s.stocks[at].kinds[1:]
		}
	}
	return true
}

// search assigns the piece with the fewest choices first.
func (s *solver) search() bool {
	s.table.effort += 1 + len(s.unknowns)*len(s.stocks)/8
	if s.budget--; s.budget < 0 {
		s.table.Oracle.GiveUp()
	}
	var next *unknown
	fewest := len(s.stocks) + 1
	for i := range s.unknowns {
		if u := &s.unknowns[i]; u.stock == nil && (u.twin == nil || u.twin.stock != nil) {
			choices := 0
			for _, st := range s.stocks {
				if s.fits(u, st) {
					choices++
				}
			}
			if choices < fewest {
				next, fewest = u, choices
			}
		}
	}
	if next == nil {
		return true
	}
	if fewest == 0 || !s.stocksSuffice() || !s.canMatch() {
		return false
	}
	// The stand-ins agree with all the facts but one, so each is tried first.
	for _, isStandIn := range [...]bool{true, false} {
		for _, st := range s.stocks {
			if (st == next.standIn) == isStandIn && s.fits(next, st) {
				if s.assign(next, st, 1); s.search() {
					return true
				}
				s.assign(next, st, -1)
				next.stock = nil
			}
		}
	}
	return false
}

// stocksSuffice checks that enough faces are left for each fact on its own.
func (s *solver) stocksSuffice() bool {
	for i, f := range s.facts {
		in, out := 0, 0
		for _, st := range s.stocks {
			if st.in[i] {
				in += st.left
			} else {
				out += st.left
			}
		}
		if s.have[i]+in < f.least || s.have[i]+s.spaces[i]-out > f.most {
			return false
		}
	}
	return true
}

func (s *solver) fits(u *unknown, st *stock) bool {
	return (u.twin == nil || st.index >= u.twin.stock.index) && s.suits(u, st)
}

func (s *solver) suits(u *unknown, st *stock) bool {
	if st.left == 0 || st.pool != s.table.pieces[u.piece].pool {
		return false
	}
	for _, i := range u.facts {
		have := s.have[i]
		if st.in[i] {
			have++
		}
		if have > s.facts[i].most || have+s.spaces[i]-1 < s.facts[i].least {
			return false
		}
	}
	return true
}

// canMatch checks that each open piece can have a face of its own that fits it,
// which trying one piece after another is slow to refute.
func (s *solver) canMatch() bool {
	takers, visited := make([][]*unknown, len(s.stocks)), make([]bool, len(s.stocks))
	var place func(u *unknown) bool
	place = func(u *unknown) bool {
		for i, st := range s.stocks {
			if len(takers[i]) < st.left && s.suits(u, st) {
				takers[i] = append(takers[i], u)
				return true
			}
		}
		for i, st := range s.stocks {
			if visited[i] || !s.suits(u, st) {
				continue
			}
			visited[i] = true
			if at := slices.IndexFunc(takers[i], place); at >= 0 {
				takers[i][at] = u
				return true
			}
		}
		return false
	}
	for i := range s.unknowns {
		if clear(visited); s.unknowns[i].stock == nil && !place(&s.unknowns[i]) {
			return false
		}
	}
	return true
}

// assign deals a face when n is 1, and takes it back when n is -1.
func (s *solver) assign(u *unknown, st *stock, n int) {
	u.stock = st
	st.left -= n
	for _, i := range u.facts {
		s.spaces[i] -= n
		if st.in[i] {
			s.have[i] += n
		}
	}
}
