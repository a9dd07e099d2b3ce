package table

import (
	"slices"
	"strconv"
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
	// Named is set when a record says that one of Pieces is of a kind, and no other
	// piece can be meant. The first option agrees.
	Named bool
	// Which is set when the doubt is only which of some unknown pieces is meant.
	Which bool
	// Faces is set when the options are kinds, which the oracle may reorder.
	Faces bool
	// Scored is set when a tally reads the faces, and so marks its points as doubted.
	Scored bool
	// Events is how many events came before it.
	Events int
}

func (t *Table) guess(doubt Doubt) int {
	if len(doubt.Options) == 1 {
		return doubt.Options[0]
	}
	t.Changes++
	doubt.Events, doubt.Scored = len(t.Events), t.Scoring && len(doubt.Pieces) > 0
	return t.Oracle.Guess(doubt)
}

// Choose guesses a secret choice that a record leaves out: one of n, which may
// be listed.
func (t *Table) Choose(n int, listed []Value) int {
	which := len(listed) > 0 && !slices.ContainsFunc(listed, func(v Value) bool { return v.Type != PieceRef || t.Peek(v.Piece()) != None })
	return t.guess(Doubt{Options: upTo(n), Source: None, Which: which})
}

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

// CouldBeUnknown reports whether an unbound piece, a seat's or nobody's, may be of a kind.
func (s *State) CouldBeUnknown(kind Kind, seat int) bool {
	return slices.ContainsFunc(s.pieces, func(it piece) bool {
		return it.pool != 0 && it.kind == kind && (int(it.owner) == seat || it.owner == NoSeat)
	})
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
	kind := Kind(t.guess(Doubt{Options: options, Pieces: []Piece{p}, Source: None, Faces: true}))
	kinds = slices.DeleteFunc(kinds, func(k Kind) bool { return !same(k, kind) })
	if len(options) > 1 {
		t.noteAssumption("is", []Piece{p}, func(k Kind) bool { return slices.Contains(kinds, k) })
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

// noteAssumption tells the referee how pieces were taken to be of certain kinds.
func (t *Table) noteAssumption(how string, pieces []Piece, isMeant func(Kind) bool) {
	if !t.Listening {
		return
	}
	taken := Told{Type: List, Audience: Everyone}
	for kind := range Kind(t.Kinds) {
		if isMeant != nil && isMeant(kind) {
			taken.Items = append(taken.Items, Told{Type: PieceRef, Audience: Everyone, Face: Everyone, Kind: kind, Index: None, Owner: NoSeat})
		}
	}
	t.Emit(Event{Type: Assumed, Args: []Told{t.tellPieces(pieces, Everyone), taken, Word(how)}})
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
	// The stand-ins' own count comes first, since it strains the facts least.
	options := []int{t.matches(&fact{pieces: unsure, kinds: kinds})}
	for n := range len(unsure) + 1 {
		if n != options[0] && t.possible(fact{unsure, kinds, n, n}) {
			options = append(options, n)
		}
	}
	n := t.guess(Doubt{Options: options, Pieces: unsure, Source: None})
	if len(options) > 1 {
		t.noteAssumption(strconv.Itoa(n), unsure, kinds.Has)
	}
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
	n -= sure
	answers, options := t.answersToAtLeast(n, unsure, kinds)
	chosen := t.guess(Doubt{Options: options, Pieces: unsure, Source: None})
	if len(options) > 1 {
		t.assume(answers[chosen])
		if t.Listening {
			t.noteAssumption(atLeastInWords(n, len(unsure), chosen == 1), unsure, kinds.Has)
		}
	}
	return chosen == 1
}

func atLeastInWords(n, among int, holds bool) string {
	switch {
	case among == 1 && holds:
		return "is"
	case among == 1:
		return "is not"
	case holds:
		return "at least " + strconv.Itoa(n)
	case n == 1:
		return "none"
	}
	return "fewer than " + strconv.Itoa(n)
}

// answersToAtLeast gives the facts for no and yes, and which of them are possible.
func (t *Table) answersToAtLeast(n int, unsure []Piece, kinds KindSet) (answers [2]fact, options []int) {
	answers = [2]fact{{unsure, kinds, 0, n - 1}, {unsure, kinds, n, len(unsure)}}
	for i, answer := range answers {
		if t.possible(answer) {
			options = append(options, i)
		}
	}
	return answers, options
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
