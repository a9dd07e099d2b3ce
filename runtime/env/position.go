package env

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/feature"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// observer makes observations. Each has, in this order, the features that a score is trained
// on, what lies where, what the seat has learnt, the prompt, and the move so far.
type observer struct {
	*actions
	layout
	sheet
	features *feature.Reader
	buffer   []entry

	shared side
	own    []side // by counted seat
	spots
	clues
	moveEntries

	// The seat that is looking, and at what.
	table  table.Reader
	viewer int
}

// side holds the entries of a side's features, or table.None for those that are never set.
type side struct {
	regions, numbers []int
	asked            int
}

// newObserver gives entries for clues only to a game whose scripts teach any.
func newObserver(a *actions, depth int, learns bool) *observer {
	space := feature.New(a.model)
	o := &observer{actions: a, features: space.NewReader()}
	o.features.Recalls = learns
	regions, numbers := space.Unused()
	numbers = append(numbers, feature.Asked)
	for seat := range a.model.Spec.Seats {
		own := o.addSide(&space.Own, regions, numbers, func(name string) string { return o.owned(seat, name) })
		own.asked = o.addOne(o.owned(seat, "asked"))
		o.own = append(o.own, own)
	}
	o.shared = o.addSide(&space.Shared, nil, nil, func(name string) string { return name })
	o.addSpots(depth)
	if learns {
		o.addClues()
	}
	o.addMove()
	return o
}

// owned names a player's feature: "me.hand", or "me: board.a1" for their part in something shared.
func (o *observer) owned(seat int, name string) string {
	if rest, isOwn := strings.CutPrefix(name, "PLAYER."); isOwn {
		return o.seatName(seat) + "." + rest
	}
	return o.seatName(seat) + ": " + name
}

func (o *observer) addSide(names *feature.Names, unusedRegions, unusedNumbers []int, named func(string) string) (s side) {
	for i, region := range names.Regions {
		s.regions = append(s.regions, table.None)
		if !slices.Contains(unusedRegions, i) {
			s.regions[i] = o.layout.add(len(o.model.Kinds), func(kind int) string { return named(region) + "[" + o.model.Kinds[kind].ID + "]" })
		}
	}
	for i, number := range names.Numbers {
		s.numbers = append(s.numbers, table.None)
		if !slices.Contains(unusedNumbers, i) {
			s.numbers[i] = o.addOne(named(number.Name))
		}
	}
	return s
}

// look takes a seat's view of a position.
func (o *observer) look(p *engine.Prompt, viewer int) {
	o.table, o.viewer = p.Table(), viewer
	o.features.Look(p, viewer)
}

// position gives what the seat that looks knows, with its prompt if it is to answer now.
func (o *observer) position(p *engine.Prompt, isToAnswer bool) []entry {
	if isToAnswer {
		o.readPrompt(p.Message(o.viewer))
	}
	// Sealed answers are as if given at once, so nothing says who has answered.
	asked := p.Waiting() | p.Game().Ready()
	for seat := range o.own {
		own := &o.own[o.counted(seat, o.viewer)]
		o.readSide(own, o.features.ReadOwn(seat))
		if asked.Has(seat) && !o.table.IsAutomated(seat) {
			o.sheet.add(own.asked, 1)
		}
	}
	o.readSide(&o.shared, o.features.ReadShared())
	o.readSpots()
	o.readClues()
	o.buffer = o.drain(o.buffer[:0], 0)
	return slices.Clone(o.buffer)
}

func (o *observer) readSide(s *side, values *feature.Values) {
	for _, count := range values.Counts {
		if region := s.regions[count.Region]; region != table.None {
			o.sheet.add(region+int(count.Kind), float64(count.N))
		}
	}
	for _, number := range values.Numbers {
		if index := s.numbers[number.Index]; index != table.None {
			o.sheet.add(index, float64(number.Value))
		}
	}
}

// forget clears what a run that was stopped has left on the sheet.
func (o *observer) forget() { o.buffer = o.drain(o.buffer[:0], 0) }
