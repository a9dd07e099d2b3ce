package judge

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Three unknown items lie in a row. The one wand is used, the first item is destroyed,
// the wand is used again, and the first item that is left turns out to be the hat.
func TestASketchFindsThePieceThatANameMustMean(t *testing.T) {
	const row, heap, wand, hat = 0, 1, 0, 1
	s := sketch{copies: []int{1, 1, 1}, strokes: []stroke{
		{what: nameStroke, piece: 0, kind: wand, zones: []int{row}},
		{what: pointStroke, piece: 0, zone: row, index: 0},
		{what: moveStroke, piece: 0, zone: row, to: heap},
		{what: nameStroke, piece: 1, kind: wand, zones: []int{row}},
		{what: faceStroke, piece: 1, zone: row, index: 0, kind: hat},
	}}
	s.start = drawing{zones: [][]int16{{0, 1, 2}, nil}, meant: []int16{0, 1, 2}, deals: make([]tally, 3),
		cards: []card{{label: 10, kind: unknownKind}, {label: 11, kind: unknownKind}, {label: 12, kind: unknownKind}}}
	choices := []nameChoice{0: {label: 10}, 3: {label: 11}, 4: {}}
	d, mended := s.anneal(0, choices, 10_000, rand.New(rand.NewPCG(1, 1)))
	assert.Equal(t, 2, mended, "a second wand, and a wand that is a hat")
	assert.Zero(t, s.faults(d))
	assert.Equal(t, []label{12, 12}, []label{choices[0].label, choices[3].label})
}
