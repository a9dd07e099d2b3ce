package table

import "slices"

// Clue is a part of the truth about some faces: between Least and Most of its pieces
// have a trait. "This card is not red" is 0 to 0 of one piece, and "green holds Plum or
// the Rope" is 1 to 3 of a hand of three.
//
// A clue is about pieces that can be followed, or else about a whole hand, so nothing can
// be followed through a hand by it. As pieces move and mix, a viewer's clues change by
// what that viewer was told alone, and always stay true; see weaken.go.
//
// Clues never change play. Marks say what was shown openly, and clues all the rest, so
// whatever reads only marks cannot give away that someone has learnt something in secret.
type Clue struct {
	Trait       *Trait
	Hand        Place // None for a clue about Pieces
	Pieces      []Piece
	Least, Most int
}

// Trait is a set of kinds, with what to call it. It is never changed once made.
type Trait struct {
	Kinds KindSet
	// Key is the components' key that has one of Values. Without it they are ids, tags or lists.
	Key string
	// Values is empty for a trait that has no name, and that views leave out.
	Values []string
}

// learning is what one viewer has learnt. Its lists are never changed in place.
type learning struct {
	clues  []Clue
	values []seenValue
}

// seenValue is what a hidden variable held when a viewer last looked.
type seenValue struct {
	variable *Variable
	holder   int
	value    Value
}

const (
	// mostClues bounds what a viewer keeps. The oldest go first.
	mostClues = 512
	// widestClue bounds the pieces of one. "At least one of these is red" says little of more.
	widestClue = 256
)

// common is the index in State.learnt of what was learnt openly, which follows the seats'.
func (l *Layout) common() int { return l.Players }

func (t *Table) learningOf(row int) learning {
	if t.learnt == nil {
		return learning{}
	}
	return t.learnt[row]
}

func (t *Table) setLearning(row int, l learning) {
	rows := make([]learning, t.Players+1)
	copy(rows, t.learnt)
	l.clues = slices.Clip(l.clues)
	rows[row], t.learnt = l, rows
}

func (t *Table) setClues(row int, clues []Clue) {
	t.setLearning(row, learning{clues, t.learningOf(row).values})
}

// SizeOf is the number of pieces that a clue is about.
func (t *Table) SizeOf(c *Clue) int {
	if c.Hand != None {
		return t.Len(c.Hand)
	}
	return len(c.Pieces)
}

func (t *Table) subjectOf(c *Clue) []Piece {
	if c.Hand != None {
		return t.Contents(nil, c.Hand)
	}
	return c.Pieces
}

func (c *Clue) hasSubjectOf(other *Clue) bool {
	return c.Hand == other.Hand && len(c.Pieces) == len(other.Pieces) && includes(c.Pieces, other.Pieces)
}

func includes(all, some []Piece) bool {
	return !slices.ContainsFunc(some, func(p Piece) bool { return !slices.Contains(all, p) })
}

// isDecisive reports that a clue about so many pieces says of each whether it has the trait.
func (c *Clue) isDecisive(size int) bool { return c.Most == 0 || c.Least == size }

func (c *Clue) covers(p Piece, place Place) bool {
	return c.Hand == place || slices.Contains(c.Pieces, p)
}

// couldBeBy gives the kinds that some clues leave for a piece, each clue taken by itself.
func (t *Table) couldBeBy(clues []Clue, p Piece) kindBits {
	kinds := t.allKinds()
	for i := range clues {
		if c := &clues[i]; c.isDecisive(t.SizeOf(c)) && c.covers(p, t.PlaceOf(p)) {
			kinds.keep(c.Trait.Kinds, c.Most > 0)
		}
	}
	return kinds
}

// implies reports that a clue says all that another about the same pieces does.
func (t *Table) implies(c, other *Clue, size int) bool {
	if c.Trait.Kinds.equal(other.Trait.Kinds) {
		return c.Least >= other.Least && c.Most <= other.Most
	}
	if !c.isDecisive(size) {
		return false
	}
	each := t.allKinds().keep(c.Trait.Kinds, c.Most > 0)
	return other.Least == 0 && each.allAre(other.Trait.Kinds, false) || other.Most == size && each.allAre(other.Trait.Kinds, true)
}

// withClue adds a clue about so many pieces, unless it is no news, and drops those that it outdoes.
// A list that others share must be clipped.
func (t *Table) withClue(clues []Clue, c Clue, size int) (_ []Clue, isNews bool) {
	c.Least, c.Most = max(c.Least, 0), min(c.Most, size)
	if c.Least == 0 && c.Most == size || len(c.Pieces) > widestClue {
		return clues, false
	}
	// The work counts against the limit on events, since no script's budget covers it.
	t.Changes += 1 + len(clues)*(1+len(c.Pieces))/128
	for i := range clues {
		old := &clues[i]
		switch {
		case !old.hasSubjectOf(&c):
		case t.implies(old, &c, size):
			return clues, false
		case old.Trait.Kinds.equal(c.Trait.Kinds):
			c.Least, c.Most = max(c.Least, old.Least), min(c.Most, old.Most)
		}
	}
	isOutdone := func(old Clue) bool { return old.hasSubjectOf(&c) && t.implies(&c, &old, size) }
	if slices.ContainsFunc(clues, isOutdone) {
		clues = slices.DeleteFunc(slices.Clone(clues), isOutdone)
	}
	return append(clues[max(0, len(clues)+1-mostClues):], c), true
}

// knows reports that a row of State.learnt needs no clue about a piece where it lies.
func (t *Table) knows(row int, p Piece) bool {
	switch {
	case row == t.common():
		return t.Seers(p) == Everyone
	case t.inHand(p):
		return t.Seers(p).Has(row)
	}
	return *t.mark(row, p) == 0
}

// HeldClue is a clue as a view gives it.
type HeldClue struct {
	Clue
	Public bool
}

// CluesOf lists what a viewer has learnt of faces that it does not see, and what all have
// learnt of single pieces that some do not see. Known pieces are taken out of each clue.
func (t *Table) CluesOf(viewer int) (held []HeldClue) {
	if t.learnt == nil {
		return nil
	}
	row := min(viewer, t.common())
	var open, all []Clue
	add := func(to []Clue, c Clue, row int) []Clue {
		for _, p := range c.Pieces {
			if t.knows(row, p) && t.Peek(p) != None {
				c = c.without(p, t.allKinds().keep(OneKind(t.Peek(p)), true))
			} else if t.PlaceOf(p) == Limbo || t.Spot(t.PlaceOf(p)).Memory {
				c = c.without(p, t.allKinds())
			}
		}
		if len(c.Trait.Values) > 0 && (c.Hand == None || !t.Spot(c.Hand).Seen.Has(viewer)) {
			to, _ = t.withClue(to, c, t.SizeOf(&c))
		}
		return to
	}
	for _, c := range t.learnt[t.common()].clues {
		open = add(open, c, t.common())
		if len(c.Pieces) > 1 {
			all = add(all, c, row)
		} else {
			all = add(all, c, t.common())
		}
	}
	for _, c := range t.learnt[row].clues {
		all = add(all, c, row)
	}
	for _, c := range all {
		held = append(held, HeldClue{c, slices.ContainsFunc(open, func(o Clue) bool { return o.hasSubjectOf(&c) && t.implies(&o, &c, t.SizeOf(&c)) })})
	}
	return held
}

// namers are the viewers who have learnt just which kind a piece is, outside a hand.
func (t *Table) namers(p Piece) (viewers Seats) {
	if t.Spot(t.PlaceOf(p)).Memory {
		return 0
	}
	for row := range t.learnt {
		if slices.ContainsFunc(t.learnt[row].clues, func(c Clue) bool {
			return len(c.Pieces) == 1 && c.Pieces[0] == p && c.Least == 1 && t.IsOneKind(c.Trait.Kinds)
		}) {
			if row == t.common() {
				return Everyone
			}
			viewers |= Only(row)
		}
	}
	return viewers
}

// SeenValue is what a variable held when a viewer last learnt it.
func (t *Table) SeenValue(viewer int, v *Variable, holder int) (value Value, learnt bool) {
	for _, seen := range t.learningOf(min(viewer, t.common())).values {
		if seen.variable == v && seen.holder == holder {
			return seen.value, true
		}
	}
	return Value{}, false
}

// Contradicts reports that a clue which a seat holds on another table is false on this one,
// where the pieces at the same places are taken for its pieces.
func (t *Table) Contradicts(other *Table, seat int) bool {
	return slices.ContainsFunc(other.learningOf(seat).clues, func(c Clue) bool {
		var pieces []Piece
		if c.Hand != None {
			pieces = t.Contents(nil, c.Hand)
		}
		for _, p := range c.Pieces {
			pieces = append(pieces, t.At(other.PlaceOf(p), other.Index(p)))
		}
		if slices.Contains(pieces, None) {
			return false
		}
		n := t.matches(pieces, c.Trait.Kinds)
		return n < c.Least || n > c.Most
	})
}
