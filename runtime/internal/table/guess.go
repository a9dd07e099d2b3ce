package table

import (
	"slices"
	"strconv"
)

// mostChoices bounds the options of one guess, since a secret number may have any range.
const mostChoices = 1 << 16

// Choose guesses a secret choice that a record leaves out: one of n, which may
// be listed.
func (t *Table) Choose(n int, listed []Value) int {
	pieces := ListOf(listed).Pieces(nil)
	if len(pieces) != n || n != len(listed) {
		if s := t.Search; s != nil {
			s.Unsure, s.Effort = s.Unsure || n > mostChoices, s.Effort+min(n, mostChoices)/16
		}
		return t.guess(Doubt{About: AboutChoice, Options: upTo(min(n, mostChoices)), Source: None})
	}
	which := !slices.ContainsFunc(pieces, func(p Piece) bool { return t.Peek(p) != None })
	return slices.Index(pieces, Piece(t.guess(Doubt{About: AboutPick, Options: numbersOf(pieces), Source: None, Which: which})))
}

func numbersOf(pieces []Piece) []int {
	numbers := make([]int, len(pieces), len(pieces)+1)
	for i, p := range pieces {
		numbers[i] = int(p)
	}
	return numbers
}

// foresee lets the oracle give a piece its face as it leaves its pile. A search does
// so once it has learnt that a later line needs that face.
func (t *Table) foresee(p Piece) {
	kind := Kind(t.askOracle(Doubt{About: AboutDraw, Options: onlyNone, Pieces: []Piece{p}, Source: None}))
	if kind != None && t.couldBe(p, kind) {
		t.noteAssumption("is", []Piece{p}, OneKind(kind).Has)
		t.Bind(p, kind)
		t.pieces[p].guessed = true
	}
}

// Face is the one way to read what a piece is. It guesses if it must.
func (t *Table) Face(p Piece) Kind {
	if it := &t.pieces[p]; it.pool == 0 && !it.guessed {
		return it.kind
	}
	return t.Resembles(p, isSameKind)
}

func isSameKind(a, b Kind) bool { return a == b }

// Resembles returns a kind that is the same as the piece's in one respect, such
// as its colour, and guesses no more than that.
func (t *Table) Resembles(p Piece, same func(a, b Kind) bool) Kind {
	t.Decide(p, 0)
	if t.pieces[p].pool == 0 {
		t.noteDoubt(p)
		return t.pieces[p].kind
	}
	return t.guessFace(p, same, AboutFace)
}

func (t *Table) guessFace(p Piece, same func(a, b Kind) bool, about Subject) Kind {
	t.Doubts++
	pieces, kinds := []Piece{p}, t.poolKinds(p)
	like := func(kind Kind) fact {
		set := KindSet{one: None, bits: make([]uint64, t.kindWords())}
		for _, k := range kinds {
			if same(k, kind) {
				set.bits[k>>6] |= 1 << (k & 63)
			}
		}
		return fact{pieces, set, 1, 1}
	}
	var tried []Kind
	var options []int
	q := t.inquire(pieces)
	for _, kind := range kinds {
		if slices.ContainsFunc(tried, func(k Kind) bool { return same(k, kind) }) {
			continue
		}
		tried = append(tried, kind)
		if len(t.facts) == 0 || q.allows(like(kind)) {
			options = append(options, int(kind))
		}
	}
	isGuess := len(options) > 1 || q.unsure
	kind := Kind(t.guess(Doubt{About: about, Options: options, Pieces: pieces, Source: None}))
	answer := like(kind)
	if about == AboutFace {
		t.noteWant(pieces, Want{})
	}
	if isGuess {
		t.noteAssumption("is", pieces, answer.kinds.Has)
	}
	if isOnly(kind, kinds, same) {
		t.Bind(p, kind)
		t.pieces[p].guessed = isGuess || t.pieces[p].guessed
		if about == AboutFace {
			t.trace(Traced{What: TracedFace, Piece: p, Kind: kind})
		}
	} else if isGuess {
		t.assume(answer)
	}
	return kind
}

// isOnly reports that no other of some kinds is the same as one.
func isOnly(kind Kind, kinds []Kind, same func(a, b Kind) bool) bool {
	return !slices.ContainsFunc(kinds, func(k Kind) bool { return k != kind && same(k, kind) })
}

func (t *Table) noteDoubt(p Piece) {
	if t.pieces[p].guessed {
		t.Doubts++
		t.noteWant([]Piece{p}, Want{})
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

// Count is how many of the pieces are of the given kinds. It guesses only that number.
func (t *Table) Count(pieces []Piece, kinds KindSet) int {
	sure, unsure := t.split(pieces, kinds)
	if len(unsure) == 0 {
		return sure
	}
	t.noteWant(pieces, Want{Kinds: kinds})
	// The stand-ins' own count comes first, since it strains the facts least.
	options, q := []int{t.matches(unsure, kinds)}, t.inquire(unsure)
	for n := range len(unsure) + 1 {
		if n != options[0] && q.allows(fact{unsure, kinds, n, n}) {
			options = append(options, n)
		}
	}
	isGuess := len(options) > 1 || q.unsure
	n := t.guess(Doubt{About: AboutCount, Options: options, Pieces: unsure, Kinds: kinds, Source: None})
	if isGuess {
		t.noteAssumption(strconv.Itoa(n), unsure, kinds.Has)
		t.assume(fact{unsure, kinds, n, n})
	}
	return sure + n
}

// AtLeast reports whether n of the pieces are of the given kinds. It guesses
// only that answer.
func (t *Table) AtLeast(n int, pieces []Piece, kinds KindSet) bool {
	doubts := t.Doubts
	passes := t.atLeast(n, pieces, kinds)
	if t.Doubts != doubts {
		t.noteWant(pieces, Want{Kinds: kinds, Least: n * FlagOf(!passes).N()})
	}
	if passes && t.isTraced() {
		t.trace(Traced{What: TracedTest, Among: pieces, Kinds: kinds, Least: n})
	}
	return passes
}

func (t *Table) atLeast(n int, pieces []Piece, kinds KindSet) bool {
	sure, unsure := t.split(pieces, kinds)
	if sure >= n || sure+len(unsure) < n {
		return sure >= n
	}
	n -= sure
	answers := [2]fact{{unsure, kinds, 0, n - 1}, {unsure, kinds, n, len(unsure)}}
	chosen, q := FlagOf(t.matches(unsure, kinds) >= n).N(), t.inquire(unsure)
	isGuess := q.allows(answers[1-chosen])
	if isGuess {
		chosen = t.guess(Doubt{About: AboutTest, Options: []int{0, 1}, Pieces: unsure, Kinds: kinds, Least: n, Source: None})
	}
	if isGuess || q.unsure {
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

// split counts the pieces known to be of the kinds, and lists those in doubt.
func (t *Table) split(pieces []Piece, kinds KindSet) (sure int, unsure []Piece) {
	whole := t.wholePools(pieces)
	for _, p := range pieces {
		it := &t.pieces[p]
		switch {
		case it.pool == 0 || slices.Contains(whole, it.pool):
			t.noteDoubt(p)
		case t.isLimitedAsItStands(p, kinds):
			t.Doubts++
		default:
			t.Doubts++
			unsure = append(unsure, p)
			continue
		}
		if kinds.Has(it.kind) {
			sure++
		}
	}
	return sure, unsure
}

// isLimitedAsItStands reports that a piece's limit keeps it inside some kinds, or
// outside them, as its stand-in is.
func (t *Table) isLimitedAsItStands(p Piece, kinds KindSet) bool {
	limit, inside := t.limitOf(p), kinds.Has(t.pieces[p].kind)
	if limit == nil {
		return false
	}
	for i := range t.kindWords() {
		if limit.kinds.word(i)&side(kinds.word(i), !inside) != 0 {
			return false
		}
	}
	return true
}
