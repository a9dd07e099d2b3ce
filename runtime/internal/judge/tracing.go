package judge

import (
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// tracer makes a sketch of an attempt as that is played.
type tracer struct {
	sketch
	attempt *attempt
	// kinds are those of the deck, and places the zones that its pieces have been in.
	kinds  []table.Kind
	places []table.Place
	// lists holds the deck's pieces in each zone, as they lie in the attempt.
	lists   [][]table.Piece
	choices []nameChoice
	// played holds the pieces that the next move plays by their places.
	played []table.Piece
}

// newTracer follows the pieces that start in a pile.
func (j *judge) newTracer(pile table.Place) *tracer {
	t := table.Reading(j.model.Layout, j.model.Initial)
	tr := &tracer{}
	zone := tr.zoneOf(pile)
	tr.lists[zone] = t.Contents(nil, pile)
	d := &tr.start
	d.cards, d.meant = make([]card, t.PieceCount()), make([]int16, t.PieceCount()+1)
	for _, p := range tr.lists[zone] {
		if !slices.Contains(tr.kinds, t.StandIn(p)) {
			tr.kinds, tr.copies = append(tr.kinds, t.StandIn(p)), append(tr.copies, 0)
		}
		tr.copies[slices.Index(tr.kinds, t.StandIn(p))]++
		d.zones[zone], d.cards[p], d.meant[p] = append(d.zones[zone], int16(p)), card{label: label(p), kind: unknownKind}, int16(p)
	}
	d.deals = make([]tally, len(tr.kinds))
	return tr
}

func (tr *tracer) zoneOf(place table.Place) int {
	if zone := slices.Index(tr.places, place); zone >= 0 {
		return zone
	}
	tr.places, tr.lists, tr.start.zones = append(tr.places, place), append(tr.lists, nil), append(tr.start.zones, nil)
	return len(tr.places) - 1
}

// find gives where a piece lies, or -1 if it is not of the deck.
func (tr *tracer) find(p table.Piece) (zone, index int) {
	for zone, list := range tr.lists {
		if index := slices.Index(list, p); index >= 0 {
			return zone, index
		}
	}
	return -1, -1
}

func (tr *tracer) add(st stroke, choice nameChoice) {
	st.entry, st.written = tr.attempt.next, tr.attempt.written
	tr.strokes, tr.choices = append(tr.strokes, st), append(tr.choices, choice)
}

// touch adds a stroke about the piece at a position. The kind may be None where it needs none.
func (tr *tracer) touch(what strokeType, p table.Piece, kind table.Kind, isGuess bool) {
	zone, index := tr.find(p)
	if own := slices.Index(tr.kinds, kind); zone >= 0 && (own >= 0 || what == drawStroke || what == pointStroke) {
		tr.add(stroke{what: what, piece: int(p), zone: zone, index: index, kind: own, label: tr.attempt.labelOf(p), isGuess: isGuess}, nameChoice{})
	}
}

// follow is table.Search.Trace.
func (tr *tracer) follow(t *table.Table, step table.Traced) {
	switch step.What {
	case table.TracedMove:
		tr.move(t, step.Piece)
	case table.TracedOutcome, table.TracedFace:
		tr.touch(faceStroke, step.Piece, step.Kind, step.What == table.TracedFace)
	case table.TracedName:
		tr.name(t, step)
	case table.TracedTest:
		tr.test(step, tr.attempt.checking)
	case table.TracedShuffle:
		if zone, _ := tr.find(step.Piece); zone >= 0 {
			tr.add(stroke{what: shuffleStroke, zone: zone}, nameChoice{})
		}
	}
}

func (tr *tracer) move(t *table.Table, p table.Piece) {
	zone, index := tr.find(p)
	if zone < 0 {
		return
	}
	tr.lists[zone] = slices.Delete(tr.lists[zone], index, index+1)
	to, toIndex := tr.zoneOf(t.PlaceOf(p)), 0
	for q := t.First(t.PlaceOf(p)); q != p; q = t.Next(q) {
		if slices.Contains(tr.lists[to], q) {
			toIndex++
		}
	}
	tr.lists[to] = slices.Insert(tr.lists[to], toIndex, p)
	tr.add(stroke{what: moveStroke, piece: int(p), zone: zone, index: index, to: to, toIndex: toIndex, isMeant: slices.Contains(tr.attempt.recent[:], tr.attempt.labelOf(p))}, nameChoice{})
}

func (tr *tracer) test(step table.Traced, isNeeded bool) {
	st := stroke{what: testStroke, isGuess: !isNeeded, zones: tr.zonesOf(step.Among), least: step.Least}
	for own, kind := range tr.kinds {
		if step.Kinds.Has(kind) {
			st.kinds |= 1 << (own & 63)
		}
	}
	held := 0
	for _, zone := range st.zones {
		held += len(tr.lists[zone])
	}
	// A script often asks the same again.
	isSame := func(other stroke) bool {
		return other.what == testStroke && other.isGuess == st.isGuess && other.kinds == st.kinds && other.least == st.least && slices.Equal(other.zones, st.zones)
	}
	since := len(tr.strokes)
	for since > 0 && tr.strokes[since-1].what == testStroke {
		since--
	}
	if st.kinds != 0 && held == len(step.Among) && held >= st.least && !slices.ContainsFunc(tr.strokes[since:], isSame) {
		tr.add(st, nameChoice{})
	}
}

func (tr *tracer) zonesOf(pieces []table.Piece) (zones []int) {
	for _, p := range pieces {
		if zone, _ := tr.find(p); zone >= 0 && !slices.Contains(zones, zone) {
			zones = append(zones, zone)
		}
	}
	return zones
}

func (tr *tracer) name(t *table.Table, step table.Traced) {
	if len(step.Among) == 1 && step.Passed == 0 {
		tr.touch(faceStroke, step.Among[0], step.Kind, false)
		return
	}
	st := stroke{what: nameStroke, piece: len(tr.start.cards), kind: slices.Index(tr.kinds, step.Kind)}
	st.zones = tr.zonesOf(step.Among)
	if st.kind < 0 || st.zones == nil {
		return
	}
	for _, zone := range st.zones {
		for _, p := range tr.lists[zone] {
			if at := slices.Index(step.Among, p); at < 0 || at < step.Passed && t.Peek(p) == step.Kind {
				st.passed = append(st.passed, int(p))
			}
		}
	}
	// A copy that did not fit was not meant.
	if last := len(tr.strokes) - 1; step.Passed > 0 && last >= 0 && tr.strokes[last].what == nameStroke {
		tr.strokes, tr.choices = tr.strokes[:last], tr.choices[:last]
	}
	var choice nameChoice
	if zone, _ := tr.find(step.Piece); zone >= 0 {
		st.piece, choice = int(step.Piece), nameChoice{label: tr.attempt.labelOf(step.Piece), fresh: step.BeforeKnown}
	}
	tr.add(st, choice)
}

// notePointed adds the pieces that the next move names by their places, and the faces of
// those that it plays.
func (tr *tracer) notePointed(t *table.Table) {
	a := tr.attempt
	for word := range wordsOf(&a.rec.Entries[a.next]) {
		if p, _ := a.model.PieceAt(t, word); p != table.None {
			tr.touch(pointStroke, p, table.None, false)
			if slices.Contains(tr.played, p) {
				tr.notePlayed(t, p, t.Peek(p))
			}
		}
	}
	tr.played = tr.played[:0]
}

// notePlayed adds the face of a piece that the next move plays by its place, which is a guess.
func (tr *tracer) notePlayed(t *table.Table, p table.Piece, kind table.Kind) {
	entry := tr.attempt.next
	for i := len(tr.strokes) - 1; i >= 0 && tr.strokes[i].entry == entry; i-- {
		if st := &tr.strokes[i]; st.what == faceStroke && st.isGuess && st.piece == int(p) {
			st.what, st.isGuess = pointStroke, false
		}
	}
	first, kinds := tr.attempt.parallels(t, entry)
	// A move that is made with most kinds, such as a discard, says nothing of the face.
	if first == p && 2*len(kinds) > len(tr.kinds) {
		return
	}
	last := len(tr.strokes)
	tr.touch(faceStroke, p, kind, true)
	if first == p && last < len(tr.strokes) {
		for _, other := range kinds {
			if own := slices.Index(tr.kinds, other); own >= 0 && other != kind {
				tr.strokes[last].others = append(tr.strokes[last].others, own)
			}
		}
	}
}

// noteFault makes the last strokes ask for what the fault is put down to, and for no more.
func (tr *tracer) noteFault(lack *conflict) {
	// A move that does not fit is tried with further copies of each kind that it names.
	for i := len(tr.strokes) - 1; i >= 0 && tr.strokes[i].entry == tr.attempt.next; i-- {
		if st := &tr.strokes[i]; st.what == nameStroke && st.piece == len(tr.start.cards) && tr.kinds[st.kind] != lack.kind {
			st.passed = nil
		}
	}
	if lack.misfit != table.None {
		tr.notePlayed(tr.attempt.game.Table(), lack.misfit, lack.kind)
	} else if lack.test.Least > 0 {
		tr.test(table.Traced{Among: lack.test.Pieces, Kinds: lack.test.Kinds, Least: lack.test.Least}, true)
	}
}

const (
	// sketchWork is how many strokes an annealing may play, and strokesPerMove what they cost.
	sketchWork     = 300_000
	strokesPerMove = 200
	// A sketch changes the names of so many moves before the fault, doubled fewer than sketchWindows times.
	sketchWindow, sketchWindows = 100, 4
)

// resketch has a sketch mend an attempt's fault, and plays what it advises. It returns nil
// if there is no advice.
func (s *search) resketch(old *attempt) *attempt {
	c, lack := &s.climb, old.conflict(s.climb.rng)
	kind := lack.kind
	if kind == table.None && lack.test.Least > 0 {
		kind = old.game.Table().StandIn(lack.test.Pieces[0])
	}
	pile := s.deckInDoubt(old, kind)
	if pile == table.None {
		return nil
	}
	tr, a := s.newTracer(pile), s.newAttempt(planTo(old.last, nil))
	tr.attempt, a.tracer, a.fixed, a.table.Trace = a, tr, s.fixed, tr.follow
	a.play(&s.quiet)
	tr.noteFault(lack)
	since := old.written - sketchWindow<<c.rng.IntN(sketchWindows)
	from := tr.strokeAt(since)
	d, mended := tr.anneal(from, tr.choices, sketchWork, c.rng)
	s.spent += tr.work / strokesPerMove
	if mended == 0 {
		return nil
	}
	// The sketch does not know of faces that were given at a draw, so such a piece is drawn again.
	for g := old.last; g != nil; g = g.before {
		if g.topic.about == table.AboutDraw && g.written < since && slices.Contains(tr.kinds, table.Kind(g.answer())) &&
			slices.ContainsFunc(tr.choices[from:], func(choice nameChoice) bool { return choice.label == g.pieces[0].label }) {
			since = g.written
		}
	}
	c.likes.advice = tr.advise(tr.strokeAt(since), d, &c.likes)
	kept := old.last
	for kept != nil && kept.written >= since {
		kept = kept.before
	}
	return s.probe(kept)
}

// strokeAt is the first stroke after so many moves.
func (tr *tracer) strokeAt(written int) int {
	return max(0, slices.IndexFunc(tr.strokes, func(st stroke) bool { return st.written >= written }))
}

// deckInDoubt is the pile of a lacking kind, if names have been guessed among its pieces, and else None.
func (j *judge) deckInDoubt(a *attempt, kind table.Kind) table.Place {
	if kind == table.None || j.rec.Start != nil {
		return table.None
	}
	pile := j.shuffledHome(kind, table.NoSeat)
	for g := a.last; g != nil && pile != table.None; g = g.before {
		if g.inOrder && j.shuffledHome(table.Kind(g.topic.subject), table.NoSeat) == pile && j.model.Initial.PieceCount() < math.MaxInt16 {
			return pile
		}
	}
	return table.None
}
