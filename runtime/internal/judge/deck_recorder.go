package judge

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// deckRecorder makes a deck model of an attempt as that is played.
type deckRecorder struct {
	deckModel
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

// newDeckRecorder follows the pieces that start in a pile.
func (j *judge) newDeckRecorder(pile table.Place) *deckRecorder {
	t := table.Reading(j.model.Layout, j.model.Initial)
	r := &deckRecorder{}
	zone := r.zoneOf(pile)
	r.lists[zone] = t.Contents(nil, pile)
	d := &r.start
	d.cards, d.meant = make([]deckCard, t.PieceCount()), make([]int16, t.PieceCount()+1)
	for _, p := range r.lists[zone] {
		if !slices.Contains(r.kinds, t.StandIn(p)) {
			r.kinds, r.copies = append(r.kinds, t.StandIn(p)), append(r.copies, 0)
		}
		r.copies[slices.Index(r.kinds, t.StandIn(p))]++
		d.zones[zone], d.cards[p], d.meant[p] = append(d.zones[zone], int16(p)), deckCard{label: label(p), kind: unknownKind}, int16(p)
	}
	d.deals = make([]kindCount, len(r.kinds))
	return r
}

func (r *deckRecorder) zoneOf(place table.Place) int {
	if zone := slices.Index(r.places, place); zone >= 0 {
		return zone
	}
	r.places, r.lists, r.start.zones = append(r.places, place), append(r.lists, nil), append(r.start.zones, nil)
	return len(r.places) - 1
}

// find gives where a piece lies, or -1 if it is not of the deck.
func (r *deckRecorder) find(p table.Piece) (zone, index int) {
	for zone, list := range r.lists {
		if index := slices.Index(list, p); index >= 0 {
			return zone, index
		}
	}
	return -1, -1
}

func (r *deckRecorder) add(ev deckEvent, choice nameChoice) {
	ev.entry, ev.written = r.attempt.next, r.attempt.written
	r.events, r.choices = append(r.events, ev), append(r.choices, choice)
}

// addAtPosition adds an event about the piece at a position. The kind may be None where it needs none.
func (r *deckRecorder) addAtPosition(what deckEventType, p table.Piece, kind table.Kind, isGuess bool) {
	zone, index := r.find(p)
	if own := slices.Index(r.kinds, kind); zone >= 0 && (own >= 0 || what == drawEvent || what == pointEvent) {
		r.add(deckEvent{what: what, piece: int(p), zone: zone, index: index, kind: own, label: r.attempt.labelOf(p), isGuess: isGuess}, nameChoice{})
	}
}

// follow is table.Search.Trace.
func (r *deckRecorder) follow(t *table.Table, step table.Traced) {
	switch step.What {
	case table.TracedMove:
		r.move(t, step.Piece)
	case table.TracedOutcome, table.TracedFace:
		r.addAtPosition(faceEvent, step.Piece, step.Kind, step.What == table.TracedFace)
	case table.TracedName:
		r.name(t, step)
	case table.TracedTest:
		r.test(step, r.attempt.checking)
	case table.TracedShuffle:
		if zone, _ := r.find(step.Piece); zone >= 0 {
			r.add(deckEvent{what: shuffleEvent, zone: zone}, nameChoice{})
		}
	}
}

func (r *deckRecorder) move(t *table.Table, p table.Piece) {
	zone, index := r.find(p)
	if zone < 0 {
		return
	}
	r.lists[zone] = slices.Delete(r.lists[zone], index, index+1)
	to, toIndex := r.zoneOf(t.PlaceOf(p)), 0
	for q := t.First(t.PlaceOf(p)); q != p; q = t.Next(q) {
		if slices.Contains(r.lists[to], q) {
			toIndex++
		}
	}
	r.lists[to] = slices.Insert(r.lists[to], toIndex, p)
	r.add(deckEvent{what: moveEvent, piece: int(p), zone: zone, index: index, to: to, toIndex: toIndex, isMeant: slices.Contains(r.attempt.recent[:], r.attempt.labelOf(p))}, nameChoice{})
}

func (r *deckRecorder) test(step table.Traced, isNeeded bool) {
	ev := deckEvent{what: testEvent, isGuess: !isNeeded, zones: r.zonesOf(step.Among), least: step.Least}
	for own, kind := range r.kinds {
		if step.Kinds.Has(kind) {
			ev.kinds |= 1 << (own & 63)
		}
	}
	held := 0
	for _, zone := range ev.zones {
		held += len(r.lists[zone])
	}
	// A script often asks the same again.
	isSame := func(other deckEvent) bool {
		return other.what == testEvent && other.isGuess == ev.isGuess && other.kinds == ev.kinds && other.least == ev.least && slices.Equal(other.zones, ev.zones)
	}
	since := len(r.events)
	for since > 0 && r.events[since-1].what == testEvent {
		since--
	}
	if ev.kinds != 0 && held == len(step.Among) && held >= ev.least && !slices.ContainsFunc(r.events[since:], isSame) {
		r.add(ev, nameChoice{})
	}
}

func (r *deckRecorder) zonesOf(pieces []table.Piece) (zones []int) {
	for _, p := range pieces {
		if zone, _ := r.find(p); zone >= 0 && !slices.Contains(zones, zone) {
			zones = append(zones, zone)
		}
	}
	return zones
}

func (r *deckRecorder) name(t *table.Table, step table.Traced) {
	if len(step.Among) == 1 && step.Passed == 0 {
		r.addAtPosition(faceEvent, step.Among[0], step.Kind, false)
		return
	}
	ev := deckEvent{what: nameEvent, piece: len(r.start.cards), kind: slices.Index(r.kinds, step.Kind)}
	ev.zones = r.zonesOf(step.Among)
	if ev.kind < 0 || ev.zones == nil {
		return
	}
	for _, zone := range ev.zones {
		for _, p := range r.lists[zone] {
			if at := slices.Index(step.Among, p); at < 0 || at < step.Passed && t.Peek(p) == step.Kind {
				ev.passed = append(ev.passed, int(p))
			}
		}
	}
	// A copy that did not fit was not meant.
	if last := len(r.events) - 1; step.Passed > 0 && last >= 0 && r.events[last].what == nameEvent {
		r.events, r.choices = r.events[:last], r.choices[:last]
	}
	var choice nameChoice
	if zone, _ := r.find(step.Piece); zone >= 0 {
		ev.piece, choice = int(step.Piece), nameChoice{label: r.attempt.labelOf(step.Piece), fresh: step.BeforeKnown}
	}
	r.add(ev, choice)
}

// notePointed adds the pieces that the next move names by their places, and the faces of
// those that it plays.
func (r *deckRecorder) notePointed(t *table.Table) {
	a := r.attempt
	for word := range wordsOf(&a.rec.Entries[a.next]) {
		if p, _ := a.model.PieceAt(t, word); p != table.None {
			r.addAtPosition(pointEvent, p, table.None, false)
			if slices.Contains(r.played, p) {
				r.notePlayed(t, p, t.Peek(p))
			}
		}
	}
	r.played = r.played[:0]
}

// notePlayed adds the face of a piece that the next move plays by its place, which is a guess.
func (r *deckRecorder) notePlayed(t *table.Table, p table.Piece, kind table.Kind) {
	entry := r.attempt.next
	for i := len(r.events) - 1; i >= 0 && r.events[i].entry == entry; i-- {
		if ev := &r.events[i]; ev.what == faceEvent && ev.isGuess && ev.piece == int(p) {
			ev.what, ev.isGuess = pointEvent, false
		}
	}
	first, kinds := r.attempt.likelyKinds(t, entry)
	// A move that is made with most kinds, such as a discard, says nothing of the face.
	if first == p && 2*len(kinds) > len(r.kinds) {
		return
	}
	last := len(r.events)
	r.addAtPosition(faceEvent, p, kind, true)
	if first == p && last < len(r.events) {
		for _, other := range kinds {
			if own := slices.Index(r.kinds, other); own >= 0 && other != kind {
				r.events[last].others = append(r.events[last].others, own)
			}
		}
	}
}

// noteFault makes the last events ask for what the fault is put down to, and for no more.
func (r *deckRecorder) noteFault(lack *diagnosis) {
	// A move that does not fit is tried with further copies of each kind that it names.
	for i := len(r.events) - 1; i >= 0 && r.events[i].entry == r.attempt.next; i-- {
		if ev := &r.events[i]; ev.what == nameEvent && ev.piece == len(r.start.cards) && r.kinds[ev.kind] != lack.kind {
			ev.passed = nil
		}
	}
	if lack.misfit != table.None {
		r.notePlayed(r.attempt.game.Table(), lack.misfit, lack.kind)
	} else if lack.test.Least > 0 {
		r.test(table.Traced{Among: lack.test.Pieces, Kinds: lack.test.Kinds, Least: lack.test.Least}, true)
	}
}

// eventAt is the first event after so many moves.
func (r *deckRecorder) eventAt(written int) int {
	return max(0, slices.IndexFunc(r.events, func(ev deckEvent) bool { return ev.written >= written }))
}
