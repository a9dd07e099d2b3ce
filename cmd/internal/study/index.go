package study

import (
	"github.com/grimoire-engine/grimoire/runtime"
)

// index numbers the figures as they turn up, so that counting needs only slices.
type index struct {
	slots map[key]int
	keys  []key
	// components spares each card of each game the hashing of a whole key.
	components map[string]*componentSlots
}

// componentSlots are the figures of one component that have turned up so far.
type componentSlots struct {
	heldWins int // 0 until it is held
	playable int // 0 until it could be played
	uses     []useSlots
}

// useSlots are the figures that a use with one verb adds to.
type useSlots struct {
	verb                         string
	plays, verbPlays, playedWins int
}

// The slots that every index has.
const (
	lengthSlot = iota
	unfinishedSlot
	drawsSlot
)

func newIndex() *index {
	x := &index{slots: map[key]int{}, components: map[string]*componentSlots{}}
	for _, g := range []group{length, unfinished, draws} {
		x.slot(key{group: g})
	}
	return x
}

func (x *index) slot(k key) int {
	slot, known := x.slots[k]
	if !known {
		slot = len(x.keys)
		x.slots[k], x.keys = slot, append(x.keys, k)
	}
	return slot
}

func (x *index) component(id string) *componentSlots {
	slots := x.components[id]
	if slots == nil {
		slots = new(componentSlots)
		x.components[id] = slots
	}
	return slots
}

func (x *index) heldSlot(id string) int {
	slots := x.component(id)
	if slots.heldWins == 0 {
		slots.heldWins = x.slot(key{group: heldWins, name: id})
	}
	return slots.heldWins
}

func (x *index) playableSlot(id string) int {
	slots := x.component(id)
	if slots.playable == 0 {
		slots.playable = x.slot(key{group: playable, name: id})
	}
	return slots.playable
}

func (x *index) slotsOf(use runtime.Use) useSlots {
	known := x.component(use.Component)
	for _, slots := range known.uses {
		if slots.verb == use.Verb {
			return slots
		}
	}
	slots := useSlots{use.Verb, x.slot(key{group: plays, name: use.Component}),
		x.slot(key{group: verbPlays, name: use.Component, detail: use.Verb}), x.slot(key{group: playedWins, name: use.Component})}
	known.uses = append(known.uses, slots)
	return slots
}
