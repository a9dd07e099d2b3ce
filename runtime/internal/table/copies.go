package table

import (
	"iter"
	"slices"
)

// Copies yields the pieces that a record may mean by a kind, first copy first.
// It binds each unbound one that it yields.
func (t *Table) Copies(among []Piece, kind Kind) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		// In a hand, using a known copy leaves open all that guessing one like it would.
		var met []Piece
		for rest := among; ; {
			known := slices.IndexFunc(rest, func(p Piece) bool { return t.Peek(p) == kind })
			p := t.nextCopy(rest, known, kind, met)
			if t.isTraced() {
				t.trace(Traced{What: TracedName, Piece: p, Kind: kind, Among: among, Passed: len(among) - len(rest), BeforeKnown: known >= 0 && p != rest[known]})
			}
			if p == None {
				t.noteWant(among, Want{Kinds: OneKind(kind), Named: true, Kind: kind, Further: len(met) > 0})
				return
			}
			t.pieces[p].guessed = false
			if !yield(p) {
				return
			}
			met, rest = append(met, p), rest[slices.Index(rest, p)+1:]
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

// nextCopy finds the first piece of a kind, or None. It guesses whether that is one of
// the unbound pieces that lie before the first known copy, whose index is given, or is -1.
// It leaves out those that one of the copies already met would stand for.
func (t *Table) nextCopy(among []Piece, knownAt int, kind Kind, met []Piece) Piece {
	known, before := Piece(None), among
	if knownAt >= 0 {
		known, before = among[knownAt], among[:knownAt]
		t.noteOrderOfCopies(known, among, kind)
	}
	unbound := slices.DeleteFunc(t.unboundOf(before), func(p Piece) bool {
		standsFor := func(q Piece) bool { return q != None && t.standsFor(q, p) }
		return t.standInFor(p, kind) == None || standsFor(known) || slices.ContainsFunc(met, standsFor)
	})
	if len(unbound) == 0 {
		return known
	}
	// Only pieces in a row or a pile come before each other. In a hand, one stands for all like it.
	isFirst := func(at int) []fact {
		earlier := slices.DeleteFunc(slices.Clone(unbound[:at]), t.inHand)
		return []fact{{earlier, OneKind(kind), 0, 0}, isOf(unbound[at], OneKind(kind))}
	}
	var pieces []Piece
	q := t.inquire(unbound)
	for at, p := range unbound {
		if !slices.ContainsFunc(unbound[:at], func(earlier Piece) bool { return t.Alike(p, earlier) }) && q.allows(isFirst(at)...) {
			pieces = append(pieces, p)
		}
	}
	noneIs := fact{unbound, OneKind(kind), 0, 0}
	doubt := Doubt{About: AboutName, Options: numbersOf(pieces), Pieces: pieces, Kind: kind, Source: None, Which: true,
		Named: len(pieces) == 1 && known == None, KnownCopy: known != None, Symmetric: t.symmetry(pieces, unbound)}
	if q.allows(noneIs) {
		// Using a known copy leaves more unknown pieces for later moves to name.
		at := len(pieces)
		if known != None && !t.IsUp(known) {
			at = 0
		}
		doubt.Options = slices.Insert(doubt.Options, at, None)
	}
	if len(doubt.Options) == 0 {
		t.Oracle.GiveUp()
	}
	isGuess := len(doubt.Options) > 1
	p := Piece(t.guess(doubt))
	if p == None {
		if isGuess || q.unsure {
			t.assume(noneIs)
		}
		return known
	}
	if isGuess && !doubt.Named && !t.inHand(p) {
		t.noteAssumption("is", []Piece{p}, OneKind(kind).Has)
	}
	facts, earlier := isFirst(slices.Index(unbound, p)), t.facts
	if len(facts[0].pieces) > 0 {
		t.assume(facts...)
	}
	t.Bind(p, kind)
	// With the last copy gone, it says nothing that the earlier pieces are none.
	if !slices.ContainsFunc(facts[0].pieces, func(q Piece) bool { return t.standInFor(q, kind) != None }) {
		t.facts = earlier
		t.dropSettledFacts()
	}
	return p
}

// AnyCopy guesses which piece a record means by the name of a known one in a hand. Copies
// lie in the order in which they came, and that is lost once a draw has been unknown. So
// it may be any that could be of that kind and differs in a field.
func (t *Table) AnyCopy(known Piece, among []Piece) Piece {
	if t.Search == nil || !t.scattered || !t.inHand(known) || t.Peek(known) == None {
		return known
	}
	kind, copies := t.Peek(known), []Piece{known}
	for _, p := range among {
		isUnbound := t.Peek(p) == None
		isLike := func(q Piece) bool {
			return p == q || t.standsFor(q, p) && (t.Peek(q) != None || isUnbound && t.Alike(p, q))
		}
		if t.PlaceOf(p) == t.PlaceOf(known) && (isUnbound || t.Peek(p) == kind) && !slices.ContainsFunc(copies, isLike) && (!isUnbound || t.couldBe(p, kind)) {
			copies = append(copies, p)
		}
	}
	p := Piece(t.guess(Doubt{About: AboutPick, Options: numbersOf(copies), Source: None, Which: true}))
	if t.Peek(p) == None {
		t.Bind(p, kind)
	}
	return p
}
