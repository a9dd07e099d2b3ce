package table

import "slices"

// Clues stay true as pieces move, by saying less. Take a hand of three, of which a
// viewer knows that exactly two are red:
//
//	a red card is played openly     1 to 1 of 2
//	a card leaves unseen            1 to 2 of 2
//	an unseen card comes in         2 to 3 of 4
//	a card known to be blue does    2 to 2 of 4
//
// A clue that is decisive goes with a piece that leaves: from a hand with no red comes a
// card that is not red. Nothing here reads a face that the viewer does not know.

// without takes a piece out of a clue, given the kinds that it could be.
func (c Clue) without(p Piece, couldBe kindBits) Clue {
	if !couldBe.allAre(c.Trait.Kinds, false) {
		c.Least--
	}
	if couldBe.allAre(c.Trait.Kinds, true) {
		c.Most--
	}
	c.Pieces = slices.DeleteFunc(slices.Clone(c.Pieces), func(q Piece) bool { return q == p })
	return c
}

// with counts in one more piece, given the kinds that it could be.
func (c Clue) with(couldBe kindBits) Clue {
	if couldBe.allAre(c.Trait.Kinds, true) {
		c.Least++
	}
	if !couldBe.allAre(c.Trait.Kinds, false) {
		c.Most++
	}
	return c
}

// keepsClues reports that there are clues, and that somebody may come to read them.
func (t *Table) keepsClues() bool { return t.learnt != nil && !t.Unwatched }

// carryClues is called before a piece goes to another place, or a new one to its first, once
// the marks say who has seen it go. It is open if everyone saw its face where it lay.
func (t *Table) carryClues(p Piece, to Place, open bool) {
	from, spot := t.PlaceOf(p), t.Spot(to)
	if from == to || spot.Shape != Hand && !t.inHand(p) {
		return
	}
	for row := range t.learnt {
		clues := t.learnt[row].clues
		t.Changes += len(clues) / 32
		if !slices.ContainsFunc(clues, func(c Clue) bool { return c.Hand == to || c.covers(p, from) }) {
			continue
		}
		couldBe, isKnown, seesHand := t.couldBeBy(clues, p), open || spot.Seen == Everyone, spot.Seen == Everyone
		if row != t.common() {
			isKnown, seesHand = *t.mark(row, p) == 0, spot.Seen.Has(row)
		}
		if isKnown && t.Peek(p) != None {
			couldBe = t.allKinds().keep(OneKind(t.Peek(p)), true)
		}
		kept, own := t.cluesLeft(clues, p, couldBe)
		switch {
		case spot.Shape == Hand && !seesHand:
			kept = t.cluesOnArrival(kept, own, to, couldBe)
		case spot.Shape != Hand && !isKnown:
			for _, c := range own {
				kept, _ = t.withClue(kept, c, 1)
			}
		}
		t.setClues(row, kept)
	}
}

// cluesLeft takes a piece out of all clues, and gives those that they make about it alone.
func (t *Table) cluesLeft(clues []Clue, p Piece, couldBe kindBits) (kept, own []Clue) {
	var changed []Clue
	for _, c := range clues {
		if !c.covers(p, t.PlaceOf(p)) {
			kept = append(kept, c)
			continue
		}
		if c.isDecisive(t.SizeOf(&c)) {
			own = append(own, Clue{c.Trait, None, []Piece{p}, min(c.Most, 1), min(c.Most, 1)})
		}
		changed = append(changed, c)
	}
	for _, c := range changed {
		kept, _ = t.withClue(kept, c.without(p, couldBe), t.SizeOf(&c)-1)
	}
	return kept, own
}

func (t *Table) cluesOnArrival(clues, own []Clue, hand Place, couldBe kindBits) (kept []Clue) {
	var before []Clue
	for _, c := range clues {
		if c.Hand == hand {
			before = append(before, c)
		} else {
			kept = append(kept, c)
		}
	}
	for _, c := range own {
		before = append(before, Clue{c.Trait, hand, nil, 0, t.Len(hand)})
	}
	for _, c := range before {
		kept, _ = t.withClue(kept, c.with(couldBe), t.Len(hand)+1)
	}
	return kept
}

// mixClues makes some viewers lose track of which of some pieces, in no hand, is which.
// Of a red card and two others, all that is left is that at least one of the three is red.
func (t *Table) mixClues(pieces []Piece, blind Seats) {
	if !t.keepsClues() || len(pieces) < 2 {
		return
	}
	pieces = slices.Clone(pieces)
	for row := range t.learnt {
		viewer := row
		if row == t.common() {
			viewer = Onlooker
		}
		if blind.Has(viewer) {
			t.setClues(row, t.mixed(t.learnt[row].clues, pieces))
		}
	}
}

func (t *Table) mixed(clues []Clue, pieces []Piece) (kept []Clue) {
	isMixed := func(p Piece) bool { return slices.Contains(pieces, p) }
	var changed []Clue
	for _, c := range clues {
		if slices.ContainsFunc(c.Pieces, isMixed) && !includes(c.Pieces, pieces) {
			changed = append(changed, c)
		} else {
			kept = append(kept, c)
		}
	}
	t.Changes += len(clues) * len(pieces) / 128
	if changed == nil {
		return clues
	}
	if len(pieces) > widestClue {
		return kept
	}
	couldBe := make([]kindBits, len(pieces))
	for i, p := range pieces {
		t.PollEvery(i)
		couldBe[i] = t.couldBeBy(clues, p)
	}
	for n, c := range changed {
		t.PollEvery(n)
		together, rest, wider := Clue{c.Trait, None, pieces, 0, 0}, c, c
		for i, p := range pieces {
			together = together.with(couldBe[i])
			if slices.Contains(c.Pieces, p) {
				rest = rest.without(p, couldBe[i])
			} else {
				wider = wider.with(couldBe[i])
			}
		}
		wider.Pieces = slices.Concat(rest.Pieces, pieces)
		for _, weaker := range []Clue{together, rest, wider} {
			kept, _ = t.withClue(kept, weaker, len(weaker.Pieces))
		}
	}
	return kept
}

// dropFromClues is for a piece that every seat knows, and whose number is to be used again.
func (t *Table) dropFromClues(p Piece) {
	for row := range t.learnt {
		clues := t.learnt[row].clues
		if !slices.ContainsFunc(clues, func(c Clue) bool { return slices.Contains(c.Pieces, p) }) {
			continue
		}
		couldBe := t.couldBeBy(clues, p)
		if t.knows(row, p) {
			couldBe = t.allKinds().keep(OneKind(t.Peek(p)), true)
		}
		kept, _ := t.cluesLeft(clues, p, couldBe)
		t.setClues(row, kept)
	}
}
