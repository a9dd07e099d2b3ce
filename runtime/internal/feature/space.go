// Package feature turns what a seat knows of a position into numbers, for any game. The
// declarations alone fix which numbers there are, and each has a name, so that what was
// learnt about them can be carried to a game that has changed a little.
//
// A [Space] names the features, once for a player's side and once for what is shared. A [Reader]
// gives their values. If red holds an ace, and green one of an unseen king and queen, then for red:
//
//	ReadOwn(red)    PLAYER.hand: ace 1
//	ReadOwn(green)  PLAYER.hand: king 1/2, queen 1/2
//	ReadShared()    deck: king 1/2, queen 1/2
package feature

import (
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Names lists the features of one side of a position: a player's, or the shared one.
type Names struct {
	// Regions are sets of pieces, such as a hand. Each has a count for every kind.
	Regions []string
	// Numbers are the other features.
	Numbers []Number
	// Starts holds the numbers that do not start at 0.
	Starts []Entry
}

// Number is a feature that is no count of a kind.
type Number struct {
	Name string
	// IsFlag marks one that is 0 or 1.
	IsFlag bool
	// IsRole marks one that says who a player is, and so what the shared ones mean to them.
	IsRole bool
}

// Holdings is the player's region that joins all their zones, and all that they own elsewhere.
const Holdings = 0

// Asked is the player's number that says that their answer is awaited.
const Asked = 0

// Space is the features of one game. It never changes.
type Space struct {
	Model       *model.Model
	Own, Shared Names

	zones     []zone
	variables []variable // as in the layout
	computed  []variable
	seats     int
}

// zone holds the indexes of a zone's features: regions, and then numbers.
type zone struct {
	places             []table.Place
	isOwn              bool
	shared, own, under int // a shared zone's pieces, the player's among them, and those on a cell with theirs
	faceUp, cells      int
}

// variable holds the indexes of a variable's features.
type variable struct {
	*table.Variable
	computed *model.Computed
	number   int            // the value, a list's length, or that it names the player or a piece of theirs
	ids      map[string]int // for each id or good that it may hold
	region   int            // the player's pieces that it names, and next those on a cell with them
}

func (n *Names) region(name string) int {
	n.Regions = append(n.Regions, name)
	return len(n.Regions) - 1
}

func (n *Names) number(number Number) int {
	n.Numbers = append(n.Numbers, number)
	return len(n.Numbers) - 1
}

// New lists a game's features.
func New(m *model.Model) *Space {
	s := &Space{Model: m}
	s.Own.region("all")
	s.Own.number(Number{Name: "asked", IsFlag: true})
	s.seats = len(s.Own.Numbers)
	for seat := range m.Layout.Players {
		s.Own.number(Number{Name: "seat " + strconv.Itoa(seat+1), IsFlag: true, IsRole: true})
	}
	for i, places := range m.Zones {
		s.addZone(&m.Spec.Zones[i], places)
	}
	for i := range m.Layout.Variables {
		s.variables = append(s.variables, s.addVariable(&m.Layout.Variables[i], &m.Spec.Variables[i]))
	}
	for i := range m.Computed {
		if c := &m.Computed[i]; !c.Declared.Shadowed {
			v := s.addVariable(&c.Variable, &spec.Variable{ID: c.Declared.ID})
			v.computed = c
			s.computed = append(s.computed, v)
		}
	}
	return s
}

// Unused lists the regions and numbers of a player's side that no position sets.
func (s *Space) Unused() (regions, numbers []int) {
	hasBoard := false
	for _, z := range s.zones {
		spot := s.Model.Layout.Spot(z.places[0])
		if hasBoard = hasBoard || spot.Shape == table.Board; !z.isOwn && !isLaidOut(spot) {
			regions, numbers = append(regions, z.own), append(numbers, z.faceUp)
		}
	}
	for _, v := range s.variables {
		if v.region != 0 && !hasBoard {
			regions = append(regions, v.region+1)
		}
	}
	return regions, numbers
}

// isLaidOut is false for a pile or a hand. A shared one is a stock, and nothing in it is somebody's.
func isLaidOut(spot *table.Spot) bool {
	return spot.Shape == table.Row || spot.Shape == table.Board || spot.InPlay
}

func (s *Space) addZone(declared *spec.Zone, places []table.Place) {
	spot := s.Model.Layout.Spot(places[0])
	// The prefix tells PLAYER.goals from a shared zone goals.
	name, z := model.Prefixed(declared.Scope, spot.Name), zone{places: places, isOwn: spot.Owner != table.NoSeat}
	z.own, z.faceUp = s.Own.region(name), s.Own.number(Number{Name: name + " face up"})
	if !z.isOwn {
		z.shared = s.Shared.region(spot.Name)
	}
	if spot.Shape == table.Board {
		z.under, z.cells = s.Own.region(name+" same cell"), len(s.Own.Numbers)
		for cell := range table.Place(spot.Cells) {
			s.Own.number(Number{Name: name + "." + s.Model.Layout.NameOf(places[0]+1+cell), IsFlag: true})
		}
	}
	s.zones = append(s.zones, z)
}

func (s *Space) addVariable(v *table.Variable, declared *spec.Variable) variable {
	name, names, added := model.Prefixed(spec.Scope(v.Scope), declared.ID), &s.Own, variable{Variable: v}
	if isShared(v) {
		names = &s.Shared
	}
	added.number = names.number(Number{Name: name, IsFlag: v.Type != table.Number && !v.List && v.Scope != table.OfPiece})
	if start := v.Start; v.Scope != table.OfPiece && start.Type == table.Number && start.N() != 0 {
		names.Starts = append(names.Starts, Entry{int32(added.number), float32(start.N())})
	}
	if v.Type == table.PieceRef || v.Type == table.Player && v.Scope == table.OfPiece {
		added.region = names.region(name)
		names.region(name + " same cell")
	}
	if v.Type == table.ID || v.Type == table.Amount {
		added.ids = map[string]int{}
		for _, id := range s.idsOf(v) {
			added.ids[id] = names.number(Number{Name: name + "=" + id, IsFlag: v.Type == table.ID, IsRole: declared.Role})
		}
	}
	return added
}

// isShared is false for a variable of the game that names a player or a piece, since
// what matters of it is whose that is.
func isShared(v *table.Variable) bool {
	return v.Scope == table.OfGame && v.Type != table.Player && v.Type != table.PieceRef
}

// idsOf lists the declared values of a variable, or else the components' ids.
func (s *Space) idsOf(v *table.Variable) (ids []string) {
	if v.Values != nil {
		return v.Values
	}
	for _, kind := range s.Model.Kinds {
		ids = append(ids, kind.ID)
	}
	return ids
}
