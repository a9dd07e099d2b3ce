package runtime

import (
	"reflect"
	"slices"
	"strconv"
)

// noteHeaps marks the pieces that the viewer cannot tell apart. It reads only the view, so it can leak nothing.
func (v *View) noteHeaps() {
	defer func() {
		for piece := range v.eachPiece {
			piece.isCopy = false
		}
	}()
	for i := range v.Zones {
		zone := &v.Zones[i]
		if zone.Type == "hand" {
			gatherEqual(zone.Pieces)
		}
		// In a row each place counts, and between the known pieces of a pile there may be others.
		if zone.Type == "hand" || zone.Type == "pile" && len(zone.Pieces) == zone.Count {
			markHeaps(zone.Pieces)
		}
		for _, cell := range zone.Cells {
			markHeaps(cell.Pieces)
		}
	}
}

// isLike reports that only their places tell two pieces apart.
func (p *Piece) isLike(other *Piece) bool {
	if p.Kind != other.Kind || p.AttachedTo != "" || p.ties != nil {
		return false
	}
	place, isCopy := p.Place, p.isCopy
	p.Place, p.isCopy = other.Place, other.isCopy
	isEqual := reflect.DeepEqual(p, other)
	p.Place, p.isCopy = place, isCopy
	return isEqual
}

// equalAtStart counts the pieces at the start of a list that are like its first.
func equalAtStart(pieces []Piece) int {
	n := 1
	for n < len(pieces) && (pieces[n].isCopy && pieces[n].Clues == nil && pieces[0].Clues == nil || pieces[0].isLike(&pieces[n])) {
		n++
	}
	return n
}

// mostSorts bounds the search for a piece's like, among the copies of one kind that all differ.
const mostSorts = 64

// gatherEqual brings together the equal pieces of a hand, which is sorted by kind.
func gatherEqual(pieces []Piece) {
	for len(pieces) > 0 {
		n := 1
		for n < len(pieces) && pieces[n].Kind == pieces[0].Kind {
			n++
		}
		if n > 2 && equalAtStart(pieces[:n]) < n {
			var sorts [][]Piece
			for i := range pieces[:n] {
				at := slices.IndexFunc(sorts[:min(len(sorts), mostSorts)], func(sort []Piece) bool { return sort[0].isLike(&pieces[i]) })
				if at < 0 {
					at, sorts = len(sorts), append(sorts, nil)
				}
				pieces[i].isCopy = false
				sorts[at] = append(sorts[at], pieces[i])
			}
			copy(pieces, slices.Concat(sorts...))
		}
		pieces = pieces[n:]
	}
}

func markHeaps(pieces []Piece) {
	for len(pieces) > 1 {
		n := equalAtStart(pieces)
		if n > 1 {
			pieces[0].Heap = n
		}
		pieces = pieces[n:]
	}
}

// heapsOf gives the first piece of each heap, and each piece that is in none.
func heapsOf(pieces []Piece) (firsts []Piece) {
	for i := 0; i < len(pieces); i += max(1, pieces[i].Heap) {
		firsts = append(firsts, pieces[i])
	}
	return firsts
}

// heapText is the " ×32" after a heap's name.
func (p *Piece) heapText() string {
	if p.Heap < 2 {
		return ""
	}
	return " ×" + strconv.Itoa(p.Heap)
}
