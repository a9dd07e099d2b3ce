package table

import "slices"

// bulk is the slices of a state that grow with the pieces.
type bulk struct {
	pieces  []piece
	marks   []mark // what each seat knows of each piece
	numbers []int32
	boxes   []*Value
}

func (p *bulk) copyBulk(from *bulk) {
	p.pieces = append(p.pieces[:0], from.pieces...)
	p.marks = append(p.marks[:0], from.marks...)
	p.numbers = append(p.numbers[:0], from.numbers...)
	p.boxes = append(p.boxes[:0], from.boxes...)
}

// copyHeapedBulk is CopyFrom's work on the bulk, for a game that has heaps. A table's
// state has every piece. Any other is only kept, and is packed: it lacks those at rest.
func (s *State) copyHeapedBulk(from *State) {
	switch {
	case s.isOfTable:
		s.spread(from)
	case from.isOfTable:
		s.pack(from)
	default:
		s.packed.copyBulk(&from.packed)
	}
	s.resting, s.origin = append(s.resting[:0], from.resting...), from.origin
}

func (s *State) pack(from *State) {
	s.packed.resize(from.origin.layout, from.StirredCount())
	s.packed.copyShared(&from.bulk, from.origin.layout)
	at := Piece(0)
	for first, end := range from.stirred {
		s.packed.copyPieces(at, &from.bulk, span{first, end}, from.origin.layout)
		at += end - first
	}
}

// spread leaves alone the pieces that are at rest in both states.
func (s *State) spread(from *State) {
	source, layout, left := &from.bulk, from.origin.layout, 0
	if !from.isOfTable {
		source = &from.packed
		for _, heap := range from.resting {
			left += heap.len()
		}
	}
	count := Piece(len(source.pieces) + left)
	s.resize(layout, int(count))
	s.copyShared(source, layout)
	// The source lacks so many of the pieces before the next stretch.
	at, lacking := Piece(0), Piece(0)
	for i, heap := range from.resting {
		s.copyPieces(at, source, span{at - lacking, heap.from - lacking}, layout)
		kept := span{heap.to, heap.to}
		if s.origin == from.origin {
			kept = s.resting[i]
		}
		before, after := span{heap.from, min(heap.to, kept.from)}, span{max(heap.from, kept.to), heap.to}
		s.copyPieces(before.from, &from.origin.bulk, before, layout)
		s.copyPieces(after.from, &from.origin.bulk, after, layout)
		if at = heap.to; !from.isOfTable {
			lacking += Piece(heap.len())
		}
	}
	s.copyPieces(at, source, span{at - lacking, count - lacking}, layout)
}

// resize keeps what the bulk holds, as far as it still fits.
func (p *bulk) resize(l *Layout, pieces int) {
	p.pieces, p.marks = resized(p.pieces, pieces), resized(p.marks, pieces*l.Players)
	p.numbers, p.boxes = resized(p.numbers, l.numberSlots+pieces*l.pieceNumbers), resized(p.boxes, l.boxSlots+pieces*l.pieceBoxes)
}

func resized[T any](s []T, n int) []T { return slices.Grow(s, max(0, n-len(s)))[:n] }

// copyShared copies the variables of the game and the players.
func (p *bulk) copyShared(from *bulk, l *Layout) {
	copy(p.numbers, from.numbers[:l.numberSlots])
	copy(p.boxes, from.boxes[:l.boxSlots])
}

// copyPieces copies some pieces, with their marks and fields, to a position.
func (p *bulk) copyPieces(position Piece, from *bulk, some span, l *Layout) {
	if some.len() <= 0 {
		return
	}
	at, first, end := int(position), int(some.from), int(some.to)
	copy(p.pieces[at:], from.pieces[first:end])
	copy(p.marks[at*l.Players:], from.marks[first*l.Players:end*l.Players])
	copy(p.numbers[l.numberSlots+at*l.pieceNumbers:], from.numbers[l.numberSlots:][first*l.pieceNumbers:end*l.pieceNumbers])
	copy(p.boxes[l.boxSlots+at*l.pieceBoxes:], from.boxes[l.boxSlots:][first*l.pieceBoxes:end*l.pieceBoxes])
}

// whole gives a state that has every piece: itself, unless it is packed.
func (s *State) whole() *State {
	if s.origin == nil || s.isOfTable {
		return s
	}
	whole := &State{isOfTable: true}
	whole.CopyFrom(s)
	return whole
}
