package judge

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Three unknown items lie in a row. The one wand is used, the first item is destroyed,
// the wand is used again, and the first item that is left turns out to be the hat.
func TestADeckModelFindsThePieceThatANameMustMean(t *testing.T) {
	const row, heap, wand, hat = 0, 1, 0, 1
	m := deckModel{copies: []int{1, 1, 1}, events: []deckEvent{
		{what: nameEvent, piece: 0, kind: wand, zones: []int{row}},
		{what: pointEvent, piece: 0, zone: row, index: 0},
		{what: moveEvent, piece: 0, zone: row, to: heap},
		{what: nameEvent, piece: 1, kind: wand, zones: []int{row}},
		{what: faceEvent, piece: 1, zone: row, index: 0, kind: hat},
	}}
	m.start = deckState{zones: [][]int16{{0, 1, 2}, nil}, meant: []int16{0, 1, 2}, deals: make([]kindCount, 3),
		cards: []deckCard{{label: 10, kind: unknownKind}, {label: 11, kind: unknownKind}, {label: 12, kind: unknownKind}}}
	choices := []nameChoice{0: {label: 10}, 3: {label: 11}, 4: {}}
	d, mended := m.anneal(0, choices, 10_000, rand.New(rand.NewPCG(1, 1)))
	assert.Equal(t, 2, mended, "a second wand, and a wand that is a hat")
	assert.Zero(t, m.countFaults(d))
	assert.Equal(t, []label{12, 12}, []label{choices[0].label, choices[3].label})
}

// A move needs a hat while one unknown item lies in the row. Another is drawn, and a wand is used.
func TestADeckModelKeepsAPieceForAnEarlierTest(t *testing.T) {
	const row, pile, wand, hat = 0, 1, 0, 1
	m := deckModel{copies: []int{1, 1}, events: []deckEvent{
		{what: testEvent, zones: []int{row}, kinds: 1 << hat, least: 1},
		{what: moveEvent, piece: 1, zone: pile, to: row, toIndex: 1},
		{what: nameEvent, piece: 0, kind: wand, zones: []int{row}},
	}}
	m.start = deckState{zones: [][]int16{{0}, {1}}, meant: []int16{0, 1}, deals: make([]kindCount, 2),
		cards: []deckCard{{label: 10, kind: unknownKind}, {label: 11, kind: unknownKind}}}
	choices := []nameChoice{2: {label: 10}}
	_, mended := m.anneal(0, choices, 10_000, rand.New(rand.NewPCG(1, 1)))
	assert.Equal(t, 1, mended)
	assert.Equal(t, label(11), choices[2].label)
}

// An item that is played by its place was taken for the one orb, which is then named in another row.
func TestADeckModelChangesAGuessedFace(t *testing.T) {
	const red, green, orb, hood = 0, 1, 0, 1
	m := deckModel{copies: []int{1, 1}, events: []deckEvent{
		{what: faceEvent, piece: 0, zone: red, kind: orb, isGuess: true, others: []int{hood}},
		{what: nameEvent, piece: 1, kind: orb, zones: []int{green}},
	}}
	m.start = deckState{zones: [][]int16{{0}, {1}}, meant: []int16{0, 1}, deals: make([]kindCount, 2),
		cards: []deckCard{{label: 10, kind: unknownKind}, {label: 11, kind: unknownKind}}}
	choices := []nameChoice{1: {label: 11}}
	_, mended := m.anneal(0, choices, 10_000, rand.New(rand.NewPCG(1, 1)))
	assert.Equal(t, 1, mended)
	assert.Equal(t, hood, m.events[0].face(&choices[0]))
}
