package check

import (
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// style is a habit that some seats keep for a whole game. Even play is seldom extreme: it
// hardly ever buys the tenth copy of one card, or passes five times running. A seat that
// nearly always does one thing soon gets there. The zero style takes each move as likely as another.
type style struct {
	model *model.Model
	seats table.Seats
	// verbs gives each verb a weight, however many moves it has.
	verbs []float64
	// favourites are cards that are named whenever they can be.
	favourites []table.Kind
	// lean is 1 to prefer high numbers and long lists, and -1 for low and short ones.
	lean int
	// Before each move, one of quitters resigns with the chance quitting.
	quitters table.Seats
	quitting float64
}

// newStyle makes a style for games of about so many moves.
func (l *lane) newStyle(favourites []table.Kind, length int) style {
	seated := l.model.Layout.Seated()
	s := style{model: l.model, seats: seated, favourites: favourites, lean: []int{0, 0, 1, -1}[l.rng.IntN(4)]}
	if l.rng.IntN(3) == 0 {
		s.seats = table.Only(l.anyOf(seated))
	}
	if l.rng.IntN(4) > 0 {
		for range l.model.Verbs {
			s.verbs = append(s.verbs, []float64{1, 1, 1, 6, 40, 0.03}[l.rng.IntN(6)])
		}
	}
	// With two players and no hook, no script runs after a resignation.
	if (seated.Len() > 2 || l.rules.Program().Defines("hooks", "resign")) && l.rng.IntN(4) == 0 {
		s.quitters = table.Only(l.anyOf(seated))
		if l.rng.IntN(2) == 0 {
			s.quitters |= table.Seats(l.rng.Uint32()) & seated
		}
		s.quitting = []float64{0.5, 6 / float64(length+6), 2 / float64(length+2)}[l.rng.IntN(3)]
	}
	return s
}

// resigner is the seat that resigns now, or table.NoSeat.
func (s *style) resigner(t *table.Table, rng *rand.Rand) int {
	left := s.quitters &^ t.Resigned
	if left == 0 || rng.Float64() >= s.quitting {
		return table.NoSeat
	}
	return slices.Collect(left.All)[rng.IntN(left.Len())]
}

// choose draws a few moves, and takes the one that suits the style best.
func (s *style) choose(t *table.Table, seat int, menu *choice.Menu, rng *rand.Rand) choice.Answer {
	const draws = 6
	if !s.seats.Has(seat) {
		return menu.Random(rng)
	}
	best := s.draw(menu, rng)
	for n := 1; n < draws && float64(n) < 2*menu.Count()-1 && (s.favourites != nil || s.lean != 0); n++ {
		other := s.draw(menu, rng)
		liking := s.liking(t, other.Values) - s.liking(t, best.Values)
		// A lean chooses among a verb's moves, and leaves the choice of the verb to the weights.
		if liking > 0 && (other.Verb == best.Verb || liking > likingOfFavourite/2) {
			best = other
		}
	}
	return best
}

func (s *style) draw(menu *choice.Menu, rng *rand.Rand) choice.Answer {
	if s.verbs == nil || menu.Count() >= choice.MaxCount {
		return menu.Random(rng)
	}
	verb, weights := table.None, 0.0
	for i := range menu.Branches {
		if v := menu.Branches[i].Verb; i == 0 || v != menu.Branches[i-1].Verb {
			if weights += s.verbs[v]; rng.Float64()*weights < s.verbs[v] {
				verb = v
			}
		}
	}
	var branch *choice.Branch
	moves := 0.0
	for i := range menu.Branches {
		if b := &menu.Branches[i]; b.Verb == verb {
			if moves += b.Count; rng.Float64()*moves < b.Count {
				branch = b
			}
		}
	}
	index := rng.Int64N(int64(branch.Count))
	if s.lean != 0 && rng.IntN(8) == 0 {
		index = int64(max(0, s.lean)) * (int64(branch.Count) - 1) // the very lowest or highest
	}
	return branch.AtIn(nil, index)
}

const likingOfFavourite = 1 << 24

func (s *style) liking(t *table.Table, values []table.Value) (liking int) {
	for _, v := range values {
		switch v.Type {
		case table.Number, table.Amount:
			liking += s.lean * max(-1<<16, min(v.N(), 1<<16))
		case table.List:
			liking += s.lean*len(v.Items()) + s.liking(t, v.Items())
		default:
			if kind := kindNamedBy(s.model, t, v); kind != table.None && slices.Contains(s.favourites, kind) {
				liking += likingOfFavourite
			}
		}
	}
	return liking
}
