package table

// Belief is what one seat can expect each piece to be. A piece that it cannot name is
// a mix of the faces in its group: if three unseen cards are two Coppers and a Gold,
// each is two thirds of a Copper and one third of a Gold.
type Belief struct {
	table  *Table
	seat   int
	groups []believedGroup
	tally  []float32 // by kind, while a mix is added up
}

// Share is how much of a piece is of one kind.
type Share struct {
	Kind Kind
	Part float32
}

type believedGroup struct {
	mark      mark
	faces     []Kind
	mix       []Share // once it has been asked for
	owner     int
	ownerSeen bool // they all have that one
	claimed   bool
}

// Believe fills b for a seat, in the memory that it has. b holds until the table changes.
func (r Reader) Believe(b *Belief, seat int) {
	t := r.table
	b.table, b.seat, b.groups = t, seat, b.groups[:0]
	var group *believedGroup
	for p := range t.pieces {
		it, m := &t.pieces[p], t.marks[p*t.Players+seat]
		// One that was destroyed unseen stays in its group, or the others would say what it was.
		if m == 0 || m&glimpsed != 0 {
			continue
		}
		if group == nil || group.mark != m {
			group = b.open(m, int(it.owner))
		}
		group.faces = append(group.faces, it.kind)
		group.ownerSeen, group.claimed = group.ownerSeen && group.owner == int(it.owner), group.claimed || it.claimed
	}
}

func (b *Belief) open(m mark, owner int) *believedGroup {
	if at := b.find(m); at != None {
		return &b.groups[at]
	}
	if len(b.groups) < cap(b.groups) {
		b.groups = b.groups[:len(b.groups)+1]
	} else {
		b.groups = append(b.groups, believedGroup{})
	}
	group := &b.groups[len(b.groups)-1]
	*group = believedGroup{mark: m, faces: group.faces[:0], mix: group.mix[:0], owner: owner, ownerSeen: true}
	return group
}

func (b *Belief) find(m mark) int {
	for i := range b.groups {
		if b.groups[i].mark == m {
			return i
		}
	}
	return None
}

// Face returns a piece's kind if the seat knows it, and else None and its group.
func (b *Belief) Face(p Piece) (kind Kind, group int) {
	if m := *b.table.mark(b.seat, p); m != 0 && m&glimpsed == 0 {
		return None, b.find(m)
	}
	return b.table.pieces[p].kind, None
}

// Owner is a piece's owner, or NoSeat if the seat cannot tell.
func (b *Belief) Owner(p Piece) int {
	if _, at := b.Face(p); at != None && !b.groups[at].ownerSeen && !b.groups[at].claimed {
		return NoSeat
	}
	return int(b.table.pieces[p].owner)
}

// Mix is what each piece of a group is, in no order.
func (b *Belief) Mix(at int) []Share {
	group := &b.groups[at]
	if len(group.mix) > 0 {
		return group.mix
	}
	if len(b.tally) < b.table.Kinds {
		b.tally = make([]float32, b.table.Kinds)
	}
	for _, kind := range group.faces {
		if b.tally[kind] == 0 {
			group.mix = append(group.mix, Share{Kind: kind})
		}
		b.tally[kind]++
	}
	for i, share := range group.mix {
		group.mix[i].Part, b.tally[share.Kind] = b.tally[share.Kind]/float32(len(group.faces)), 0
	}
	return group.mix
}
