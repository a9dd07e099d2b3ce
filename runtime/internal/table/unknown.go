package table

import (
	"iter"
	"slices"
)

// fact says how many of some unbound pieces are of certain kinds.
type fact struct {
	pieces      []Piece
	kinds       KindSet
	least, most int
}

func (f *fact) mentions(p Piece) bool { return slices.Contains(f.pieces, p) }

// Doubt is a question about what nobody wrote down, with more than one answer.
type Doubt struct {
	// Options are the possible answers, the most promising first.
	Options []int
	// Pieces are those in question; none if it is about Source's outcome or,
	// without a source, a secret choice.
	Pieces []Piece
	Source int
	// Named is set when a record says that one of Pieces is of a kind. The first
	// option agrees.
	Named bool
}

func (t *Table) guess(doubt Doubt) int {
	if len(doubt.Options) == 1 {
		return doubt.Options[0]
	}
	t.Changes++
	return t.Oracle.Guess(doubt)
}

// Choose guesses a secret choice that a record leaves out: one of n.
func (t *Table) Choose(n int) int { return t.guess(Doubt{Options: upTo(n), Source: None}) }

// IsUndrawn reports that a piece is shuffled and chance has not been asked about it.
func (s *State) IsUndrawn(p Piece) bool { return s.pieces[p].undrawn }

// Peek is a piece's kind, or None while it is unbound. It never guesses.
func (s *State) Peek(p Piece) Kind {
	if s.pieces[p].pool != 0 {
		return None
	}
	return s.pieces[p].kind
}

// HasUnknowns reports whether a piece has left its pile without a face.
func (s *State) HasUnknowns() bool {
	return slices.ContainsFunc(s.pieces, func(it piece) bool { return it.pool != 0 && !it.undrawn })
}

// Face is the one way to read what a piece is. It guesses if it must.
func (t *Table) Face(p Piece) Kind {
	if it := &t.pieces[p]; it.pool == 0 && !it.guessed {
		return it.kind
	}
	return t.Resembles(p, func(a, b Kind) bool { return a == b })
}

// Resembles returns a kind that is the same as the piece's in one respect, such
// as its colour, and guesses no more than that.
func (t *Table) Resembles(p Piece, same func(a, b Kind) bool) Kind {
	t.Decide(p, 0)
	if t.pieces[p].pool == 0 {
		t.noteDoubt(p)
		return t.pieces[p].kind
	}
	t.Doubts++
	like := func(kind Kind) fact {
		return fact{[]Piece{p}, t.KindsWhere(func(k Kind) bool { return same(k, kind) }), 1, 1}
	}
	var tried []Kind
	var options []int
	kinds := t.poolKinds(p)
	for _, kind := range kinds {
		if !slices.ContainsFunc(tried, func(k Kind) bool { return same(k, kind) }) {
			if tried = append(tried, kind); t.possible(like(kind)) {
				options = append(options, int(kind))
			}
		}
	}
	kind := Kind(t.guess(Doubt{Options: options, Pieces: []Piece{p}, Source: None}))
	kinds = slices.DeleteFunc(kinds, func(k Kind) bool { return !same(k, kind) })
	if len(options) > 1 {
		t.noteAssumption(p, kinds)
	}
	if len(kinds) == 1 {
		t.Bind(p, kind)
		t.pieces[p].guessed = len(options) > 1 || t.pieces[p].guessed
	} else {
		t.assume(like(kind))
	}
	return kind
}

func (t *Table) noteDoubt(p Piece) {
	if t.pieces[p].guessed {
		t.Doubts++
	}
}

func (t *Table) noteAssumption(p Piece, kinds []Kind) {
	if !t.Listening {
		return
	}
	taken := Told{Type: List, Audience: Everyone}
	for _, kind := range kinds {
		taken.Items = append(taken.Items, Told{Type: PieceRef, Audience: Everyone, Kind: kind, Index: None, Owner: NoSeat})
	}
	t.Emit(Event{Type: Assumed, Args: []Told{t.Tell(PieceOf(p)), taken}})
}

// poolKinds lists the kinds in a piece's pool, each once, in order.
func (t *Table) poolKinds(p Piece) []Kind {
	var kinds []Kind
	for _, it := range t.pieces {
		if it.pool == t.pieces[p].pool {
			kinds = append(kinds, it.kind)
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Count is how many of the pieces are of the given kinds. It guesses only that number.
func (t *Table) Count(pieces []Piece, kinds KindSet) int {
	sure, unsure := t.split(pieces, kinds)
	if len(unsure) == 0 {
		return sure
	}
	var options []int
	for n := range len(unsure) + 1 {
		if t.possible(fact{unsure, kinds, n, n}) {
			options = append(options, n)
		}
	}
	n := t.guess(Doubt{Options: options, Pieces: unsure, Source: None})
	t.assume(fact{unsure, kinds, n, n})
	return sure + n
}

// AtLeast reports whether n of the pieces are of the given kinds. It guesses
// only that answer.
func (t *Table) AtLeast(n int, pieces []Piece, kinds KindSet) bool {
	sure, unsure := t.split(pieces, kinds)
	if sure >= n || sure+len(unsure) < n {
		return sure >= n
	}
	return t.decideAtLeast(n-sure, unsure, kinds, false)
}

func (t *Table) decideAtLeast(n int, unsure []Piece, kinds KindSet, named bool) bool {
	answers := [2]fact{{unsure, kinds, 0, n - 1}, {unsure, kinds, n, len(unsure)}}
	options := make([]int, 0, 2)
	for i, answer := range answers {
		if t.possible(answer) {
			options = append(options, i)
		}
	}
	if named {
		slices.Reverse(options)
	}
	chosen := t.guess(Doubt{Options: options, Pieces: unsure, Source: None, Named: named})
	// A named piece is bound next, which says more than the fact would.
	if len(options) > 1 && (!named || chosen == 0) {
		t.assume(answers[chosen])
	}
	return chosen == 1
}

// split counts the pieces known to be of the kinds, and lists those in doubt.
func (t *Table) split(pieces []Piece, kinds KindSet) (sure int, unsure []Piece) {
	var whole []int32
	if slices.ContainsFunc(pieces, func(p Piece) bool { return t.pieces[p].pool != 0 }) {
		whole = t.wholePools(pieces)
	}
	for _, p := range pieces {
		if it := &t.pieces[p]; it.pool != 0 && !slices.Contains(whole, it.pool) {
			unsure = append(unsure, p)
			t.Doubts++
		} else if t.noteDoubt(p); kinds.Has(it.kind) {
			sure++
		}
	}
	return sure, unsure
}

// wholePools lists the pools of which every piece is among these.
func (t *Table) wholePools(pieces []Piece) (whole []int32) {
	outside := map[int32]int{}
	for _, it := range t.pieces {
		if it.pool != 0 {
			outside[it.pool]++
		}
	}
	for _, p := range pieces {
		if pool := t.pieces[p].pool; pool != 0 {
			if outside[pool]--; outside[pool] == 0 {
				whole = append(whole, pool)
			}
		}
	}
	return whole
}

// Copies yields the pieces that a record may mean by a kind, first copy first.
// It binds each unbound one that it yields.
func (t *Table) Copies(among []Piece, kind Kind) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		// In a hand, using a known copy leaves open all that guessing would.
		held := slices.ContainsFunc(among, func(p Piece) bool { return t.Peek(p) == kind && t.inHand(p) })
		for i, p := range among {
			if t.pieces[p].pool != 0 {
				if held && t.inHand(p) || !t.nameAs(p, among[i+1:], kind) {
					continue
				}
				held = held || t.inHand(p)
			}
			if t.pieces[p].kind == kind {
				t.pieces[p].guessed = false
				if !yield(p) {
					return
				}
			}
		}
	}
}

// FirstCopy is the first of Copies, or None.
func (t *Table) FirstCopy(among []Piece, kind Kind) Piece {
	for p := range t.Copies(among, kind) {
		return p
	}
	return None
}

// nameAs guesses whether an unbound piece is of a kind. In a hand it stands for
// all those like it.
func (t *Table) nameAs(p Piece, others []Piece, kind Kind) bool {
	class := []Piece{p}
	for _, q := range others {
		if t.Alike(p, q) {
			class = append(class, q)
		}
	}
	if !t.decideAtLeast(1, class, OneKind(kind), true) {
		return false
	}
	t.Bind(p, kind)
	return true
}

func (t *Table) inHand(p Piece) bool { return t.Places[t.pieces[p].place].Shape == Hand }

// Alike reports that two pieces lie in one hand and that nothing tells them apart.
func (t *Table) Alike(p, q Piece) bool {
	a, b := &t.pieces[p], &t.pieces[q]
	if a.place != b.place || a.pool != b.pool || a.pool == 0 && a.kind != b.kind || a.owner != b.owner || !t.inHand(p) {
		return false
	}
	for _, v := range t.pieceVariables {
		if !t.Get(v, int(p)).Equal(t.Get(v, int(q))) {
			return false
		}
	}
	return a.pool == 0 || !slices.ContainsFunc(t.facts, func(f fact) bool { return f.mentions(p) != f.mentions(q) })
}

func (t *Table) couldBe(p Piece, kind Kind) bool {
	if len(t.facts) == 0 {
		return t.holderOf(p, kind) != None
	}
	return t.possible(fact{[]Piece{p}, OneKind(kind), 1, 1})
}

// holderOf finds the piece of p's pool that holds a kind, or None.
func (t *Table) holderOf(p Piece, kind Kind) Piece {
	pool := t.pieces[p].pool
	for q := range t.pieces {
		if t.pieces[q].kind == kind && t.pieces[q].pool == pool {
			return Piece(q)
		}
	}
	return None
}

// Bind gives an unbound piece a face that it could have.
func (t *Table) Bind(p Piece, kind Kind) {
	t.Changes++
	if len(t.facts) == 0 {
		t.swapFaces(p, t.holderOf(p, kind))
	} else {
		t.possible(fact{[]Piece{p}, OneKind(kind), 1, 1})
	}
	t.pieces[p].pool = 0
	t.dropSettledFacts()
	if t.inHand(p) {
		t.unlink(p)
		t.link(p, t.PlaceOf(p), None)
	}
}

func (t *Table) swapFaces(p, q Piece) {
	t.pieces[p].kind, t.pieces[q].kind = t.pieces[q].kind, t.pieces[p].kind
}

// assume adds a fact that is possible.
func (t *Table) assume(f fact) {
	t.possible(f)
	if !t.entails(f) {
		t.Changes++
		t.facts = append(slices.Clip(t.facts), f)
	}
}

func (t *Table) entails(f fact) bool {
	return slices.ContainsFunc(t.facts, func(known fact) bool {
		return known.least >= f.least && known.most <= f.most && known.sameSubject(f)
	})
}

func (f *fact) sameSubject(other fact) bool {
	return f.kinds.equal(other.kinds) && slices.Equal(f.pieces, other.pieces)
}

func (t *Table) isMentioned(p Piece) bool {
	return slices.ContainsFunc(t.facts, func(f fact) bool { return f.mentions(p) })
}

// dropSettledFacts takes bound pieces out of the facts, and drops the facts
// that then say nothing.
func (t *Table) dropSettledFacts() {
	isBound := func(p Piece) bool { return t.pieces[p].pool == 0 }
	if !slices.ContainsFunc(t.facts, func(f fact) bool { return slices.ContainsFunc(f.pieces, isBound) }) {
		return
	}
	var kept []fact
	for _, f := range t.facts {
		for _, p := range f.pieces {
			if isBound(p) && f.kinds.Has(t.pieces[p].kind) {
				f.least, f.most = f.least-1, f.most-1
			}
		}
		f.pieces = slices.DeleteFunc(slices.Clone(f.pieces), isBound)
		if f.least > 0 || f.most < len(f.pieces) {
			kept = append(kept, f)
		}
	}
	t.facts = kept
}
