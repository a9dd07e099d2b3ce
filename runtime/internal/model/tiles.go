package model

import (
	"fmt"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// FullTurn is in degrees, as every rotation is.
const FullTurn = 360

// Step is the least that a piece of a kind turns by.
func (k Kind) Step() int { return FullTurn / max(1, k.List.Rotations) }

func (k Kind) withPeriod() Kind {
	k.Period = k.Step()
	for k.Period < FullTurn && (k.Edges == nil || !slices.Equal(k.TurnedEdges(k.Period), k.Edges)) {
		k.Period += k.Step()
	}
	return k
}

// EdgeAt is the edge that lies at an index, counted clockwise, once the piece has been turned.
func (k Kind) EdgeAt(index, rotation int) spec.Edge {
	n := len(k.Edges)
	return k.Edges[(index+n-rotation*n/FullTurn)%n]
}

// TurnedEdges gives the edges as if they had been printed that way round.
func (k Kind) TurnedEdges(rotation int) []spec.Edge {
	edges := make([]spec.Edge, len(k.Edges))
	for i := range edges {
		edges[i] = k.EdgeAt(i, rotation)
		edges[i].Part = 0
		for k.EdgeAt(edges[i].Part, rotation) != k.EdgeAt(i, rotation) {
			edges[i].Part++
		}
	}
	return edges
}

// Facing is the direction in which a piece on a grid points. Unturned, that is the first edge.
func Facing(grid *table.Grid, rotation int) (d table.Direction, exact bool) {
	ways := grid.Lines()
	return ways[rotation*len(ways)/FullTurn], rotation*len(ways)%FullTurn == 0
}

// CheckRotation refuses a rotation that no piece of the game could have.
func (m *Model) CheckRotation(degrees int) error {
	if degrees%m.Spec.RotationStep != 0 {
		return fmt.Errorf("a rotation is in degrees, and a multiple of %d, so it cannot be %d", m.Spec.RotationStep, degrees)
	}
	return nil
}
