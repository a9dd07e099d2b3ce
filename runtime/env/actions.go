package env

import (
	"hash/fnv"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// action is one pick. It is an index into actions.names.
type action = int32

const (
	wait action = iota
	done
	firstDigit
	firstVerb = firstDigit + 10
)

// actions numbers all that a seat may ever pick. Seats and their places count from the
// seat that picks, so that one policy can sit anywhere.
type actions struct {
	model *model.Model
	names []string
	reach int

	// Values begin with these four, and each of the ranges below follows the last.
	positive, negative, unseen, unlisted action
	seats, places, kinds, words          action

	ids     map[string]action
	windows map[table.Place]action // the first cell within reach, of each board that grows
}

func newActions(m *model.Model, reach int, words []string) *actions {
	a := &actions{model: m, reach: reach, names: []string{"wait", "done"}, ids: map[string]action{}, windows: map[table.Place]action{}}
	for digit := range 10 {
		a.add("digit " + strconv.Itoa(digit))
	}
	for _, verb := range m.Verbs {
		a.add("verb " + verb.ID)
	}
	a.positive, a.negative, a.unseen, a.unlisted = a.add("positive"), a.add("negative"), a.add("unseen"), a.add("unlisted")
	a.seats = a.end()
	for seat := range m.Spec.Seats {
		a.add("player " + a.seatName(seat))
	}
	a.places = a.end()
	a.addPlaces()
	a.kinds = a.end()
	for _, kind := range m.Kinds {
		a.ids[kind.ID] = a.add("id " + kind.ID)
	}
	a.words = a.end()
	for _, word := range words {
		if _, listed := a.ids[word]; !listed {
			a.ids[word] = a.add("id " + word)
		}
	}
	return a
}

func (a *actions) end() action { return action(len(a.names)) }

func (a *actions) add(name string) action {
	a.names = append(a.names, name)
	return a.end() - 1
}

func (a *actions) byName() map[string]action {
	named := map[string]action{}
	for i, name := range a.names {
		named[name] = action(i)
	}
	return named
}

func (a *actions) addPlaces() {
	l := a.model.Layout
	for place := table.Limbo + 1; int(place) < len(l.Places); place++ {
		a.add("place " + a.placeName(place))
	}
	for board := table.Limbo + 1; int(board) < len(l.Places); board++ {
		if !l.Grows(board) {
			continue
		}
		a.windows[board] = a.end()
		for row := -a.reach; row <= a.reach; row++ {
			for column := -a.reach; column <= a.reach; column++ {
				a.add("place " + a.placeName(l.Spot(board).Grid.At(column, row)))
			}
		}
	}
}

// seatName names a seat that has been counted from the viewer's.
func (a *actions) seatName(seat int) string {
	switch {
	case a.model.Layout.IsAutomated(seat):
		return a.model.Spec.Seats[seat]
	case seat == 0:
		return "me"
	}
	return "me+" + strconv.Itoa(seat)
}

func (a *actions) placeName(place table.Place) string {
	path := a.model.Layout.PathOf(place)
	if owner := a.model.Layout.Spot(place).Owner; owner != table.NoSeat {
		return a.seatName(owner) + path[len(a.model.Spec.Seats[owner]):]
	}
	return path
}

// counted is how many seats after the viewer's a seat comes. Automated seats keep their numbers.
func (a *actions) counted(seat, viewer int) int {
	if players := a.model.Layout.Players; seat < players {
		return (seat - viewer + players) % players
	}
	return seat
}

// place gives a place's action, which is unlisted for a cell beyond reach.
func (a *actions) place(place table.Place, viewer int) action {
	l := a.model.Layout
	if place == table.Limbo || place.IsGrown() && place.Reach() > a.reach {
		return a.unlisted
	}
	spot, zone := l.Spot(place), l.ZoneOf(place)
	counted := zone
	if spot.Owner != table.NoSeat {
		counted = a.model.Zones[spot.Zone][a.counted(spot.Owner, viewer)]
	}
	if !place.IsGrown() {
		return a.places + action(counted+place-zone-1)
	}
	column, row := spot.Grid.Square(place)
	return a.windows[counted] + action((row+a.reach)*(2*a.reach+1)+column+a.reach)
}

// shapeOf is the shape of the place that an action names, and whether it is a cell of a board that grows.
func (a *actions) shapeOf(place action) (shape table.Shape, isGrown bool) {
	if fixed, at := a.model.Layout.Places, int(place-a.places)+1; at < len(fixed) {
		return fixed[at].Shape, false
	}
	return table.Cell, true
}

// spelling is the picks that name a value, each of which is skipped where there is no choice:
//
//	                         what            which          key
//	a cell                   place grid.a1   done           0
//	a tile on that cell      place grid.a1   id owl         its position there
//	a Boost in my hand       id boost        place me.hand  0, or 1 for a copy that differs
//	a card that I can't see  place me+1.row  unseen         its position
//	a word with no action    unlisted        done           its hash
//
// A number is positive or negative, and its size follows as an amount does.
type spelling struct {
	what, which action
	key         int64
}

// plain spells a value that is no piece and no list.
func (a *actions) plain(v *table.Value, viewer int) spelling {
	var what action
	switch v.Type {
	case table.Number:
		if what = a.positive; v.N() < 0 {
			what = a.negative
		}
	case table.Player:
		what = a.seats + action(a.counted(v.N(), viewer))
	case table.PlaceRef:
		if what = a.place(v.Place(), viewer); what == a.unlisted {
			return spelling{what, done, hash(a.model.Layout.PathOf(v.Place()))}
		}
	case table.Flag:
		return a.word(a.model.Notation(*v))
	default:
		return a.word(v.Text)
	}
	return spelling{what, done, 0}
}

func (a *actions) word(text string) spelling {
	if id, listed := a.ids[text]; listed {
		return spelling{id, done, 0}
	}
	return spelling{a.unlisted, done, hash(text)}
}

// hash has at most 18 digits.
func hash(text string) int64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return int64(h.Sum64() * 0x9e3779b97f4a7c15 % 1e18)
}
