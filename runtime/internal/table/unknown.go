package table

import (
	"slices"
	"strconv"
)

// Subject is what a Doubt is about, and so what its options are.
type Subject uint8

// The subjects.
const (
	// AboutFace asks what a piece is, or is like. The options are kinds.
	AboutFace Subject = iota
	// AboutShuffle is AboutFace for a piece that is being shuffled into a pile.
	AboutShuffle
	// AboutTest asks whether enough of Pieces are of Kinds. The options are 0 and 1.
	AboutTest
	// AboutCount asks how many are.
	AboutCount
	// AboutName asks which piece a record means by Kind. The options are unbound
	// pieces, and None for none of them.
	AboutName
	// AboutPick asks which piece was picked, at random or in secret.
	AboutPick
	// AboutChoice asks for another secret choice, and AboutRoll for a die's face, by index.
	AboutChoice
	AboutRoll
	// AboutDraw tells of a piece that has left its pile unbound. The one option, None,
	// leaves it so, but the answer may also be a kind for it to be if it can.
	AboutDraw
	// AboutSight tells that Seats are seeing Pieces. The one option is None, but the
	// answer may also be a kind that the record says is among them. It is then asked again.
	AboutSight
	// AboutListing asks in what order a script is to get the pieces of a hand; see Listing.
	AboutListing
	// AboutLesson tells that a Lesson is about unbound Pieces. The one option is None, but the
	// answer may also be the one that the record states in the place numbered Source.
	AboutLesson
)

// Doubt is a question about what nobody wrote down.
type Doubt struct {
	About Subject
	// Options are the possible answers, the most promising first. The oracle may keep
	// and reorder them if there are several.
	Options []int
	// Pieces are those in question. They are good only during the call.
	Pieces []Piece
	Kinds  KindSet
	Kind   Kind
	Seats  Seats
	// Least is how many are enough for a test.
	Least int
	// Source is the die or the zone that chance picks from, or None.
	Source int
	// Named is set when no other piece can be meant. The first option agrees with the record.
	Named bool
	// KnownCopy is set when the answer None leaves a piece that is known to be of Kind.
	KnownCopy bool
	// Symmetric is the pieces' zone if only their places tell them apart. Unless that
	// zone's order is looked at later, any one of them is then as good as another.
	Symmetric Zones
	// Which is set when the doubt is only which of some unknown pieces is meant.
	Which bool
	// Scored is set when a tally reads the faces, and so marks its points as doubted.
	Scored bool
	// Lesson is the event that a lesson on Topic would make, with the unknown answers withheld.
	Lesson *Event
	Topic  *Topic
	// Events is how many events came before it.
	Events int
	// Table is the table that asks, for reading.
	Table *Table
}

// onlyNone is the options of a doubt that the oracle may, but need not, answer otherwise.
var onlyNone = []int{None}

func (t *Table) guess(doubt Doubt) int {
	if len(doubt.Options) == 1 {
		return doubt.Options[0]
	}
	t.Changes++
	return t.askOracle(doubt)
}

func (t *Table) askOracle(doubt Doubt) int {
	doubt.Events, doubt.Scored, doubt.Table = len(t.Events), t.Search != nil && t.Search.Scoring && len(doubt.Pieces) > 0, t
	return t.Oracle.Guess(doubt)
}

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
	return t.Resembles(p, isSameKind)
}

// NoteRead tells OnRead of some pieces.
func (t *Table) NoteRead(pieces ...Piece) {
	for i := 0; t.OnRead != nil && i < len(pieces); i++ {
		t.OnRead(pieces[i])
	}
}

// NoteSifted tells OnRead of all the pieces in a place, if a filter has gone through them.
func (t *Table) NoteSifted(place Place, kinds *KindSet) {
	if t.OnRead != nil && kinds != nil {
		t.NoteRead(t.Contents(nil, place)...)
	}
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
			t.trace(Step{What: StepFace, Piece: p, Kind: kind})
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
		t.trace(Step{What: StepTest, Among: pieces, Kinds: kinds, Least: n})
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

// wholePools lists the pools of which every piece is among these.
func (t *Table) wholePools(pieces []Piece) (whole []int32) {
	var few [4]int32
	met := few[:0]
	for _, p := range pieces {
		pool := t.pieces[p].pool
		if pool == 0 || slices.Contains(met, pool) {
			continue
		}
		met = append(met, pool)
		outside := 0
		for from, to := range t.stirred {
			for q := from; q < to; q++ {
				if t.pieces[q].pool == pool {
					outside++
				}
			}
		}
		for _, q := range pieces {
			if t.pieces[q].pool == pool {
				outside--
			}
		}
		if outside == 0 {
			whole = append(whole, pool)
		}
	}
	return whole
}

func (t *Table) couldBe(p Piece, kind Kind) bool {
	if held := t.holderOf(p, kind) != None; !held || len(t.facts) == 0 {
		return held
	}
	q := t.inquire([]Piece{p})
	return q.allows(isOf(p, OneKind(kind)))
}

// PoolHolds reports whether an unbound piece's pool holds a kind, whatever the facts say of that piece.
func (t *Table) PoolHolds(p Piece, kind Kind) bool {
	return t.pieces[p].pool != 0 && t.holderOf(p, kind) != None
}

// CouldGive reports whether a pile's undrawn pieces could include all of some kinds,
// each as often as it is listed.
func (t *Table) CouldGive(pile Place, kinds []Kind) bool {
	undrawn := slices.DeleteFunc(t.Contents(nil, pile), func(p Piece) bool { return !t.IsUndrawn(p) })
	var facts []fact
	for _, kind := range kinds {
		if at := slices.IndexFunc(facts, func(f fact) bool { return f.kinds.Has(kind) }); at >= 0 {
			facts[at].least++
		} else {
			facts = append(facts, fact{undrawn, OneKind(kind), 1, len(undrawn)})
		}
	}
	q := t.inquire(undrawn)
	return len(kinds) <= len(undrawn) && (q.allows(facts...) || q.unsure)
}

// holderOf finds the piece of p's pool that holds a kind, or None.
func (t *Table) holderOf(p Piece, kind Kind) Piece {
	pool := t.pieces[p].pool
	if pool == 0 {
		return Piece(slices.IndexFunc(t.pieces, func(it piece) bool { return it.kind == kind && it.pool == 0 }))
	}
	for from, to := range t.stirred {
		for q := from; q < to; q++ {
			if t.pieces[q].kind == kind && t.pieces[q].pool == pool {
				return q
			}
		}
	}
	return None
}
