package learnt

import (
	"errors"
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/feature"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// knots are the points of the curve that each quantity has beside its straight line. A
// value between two of them counts for both: 5 is half "at 4" and half "at 6".
var knots = []float32{0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}

const (
	// largest bounds every quantity, so that no sum overflows.
	largest = 1e6
	// mostTerms bounds the weights' memory.
	mostTerms = 4 << 20
)

// A quantity has these terms, and then one for each knot but the first.
const (
	straight = iota
	perPiece // divided by how many pieces the player holds
	firstKnot
)

var termsAQuantity = firstKnot + len(knots) - 1

// Terms numbers the terms of a game's score. They come in blocks:
//
//	quantities   the player's numbers, the traits of all that they hold, and the matches
//	regions      each trait in each of the player's regions, and in each shared one
//	roles        for each role, such as a seat, the player's numbers and the shared ones
//
// A shared term is the same for every player, so only partners have any use for it. With
// a role it helps rivals too: a wall that moves east is good for one seat, and bad for the other.
type Terms struct {
	Space *feature.Space
	// Partners means that all win or lose together.
	Partners bool
	// Count is how many terms the score has, and Clocks how many the game's progress has.
	Count, Clocks int

	traits
	roles                    []int32 // indexes into the player's numbers
	holdingsAt, matchesAt    int     // among the quantities
	regionsAt, rolesAt, role int     // the last is the size of a role's block
	clock                    clockBlocks
}

// clockBlocks numbers the terms of the game's progress. The first is constant.
type clockBlocks struct{ ownSizes, ownNumbers, sharedSizes, sharedNumbers, sharedKinds int }

// NewTerms lists a game's terms.
func NewTerms(m *model.Model) (*Terms, error) {
	s := feature.New(m)
	t := &Terms{Space: s, Partners: m.Spec.Payoffs == spec.Shared || m.Layout.Players == 1, traits: traitsOf(m.Kinds)}
	for i, number := range s.Own.Numbers {
		if number.IsRole {
			t.roles = append(t.roles, int32(i))
		}
	}
	t.holdingsAt = len(s.Own.Numbers)
	t.matchesAt = t.holdingsAt + len(t.names)
	t.regionsAt = (t.matchesAt + len(t.matches)) * termsAQuantity
	t.rolesAt = t.regionsAt + (len(s.Own.Regions)+len(s.Shared.Regions))*len(t.names)
	t.role = len(s.Own.Numbers) + len(s.Shared.Numbers)
	t.Count = t.rolesAt + len(t.roles)*t.role

	c := &t.clock
	c.ownSizes = 1
	c.ownNumbers = c.ownSizes + len(s.Own.Regions)
	c.sharedSizes = c.ownNumbers + len(s.Own.Numbers)
	c.sharedNumbers = c.sharedSizes + len(s.Shared.Regions)
	c.sharedKinds = c.sharedNumbers + len(s.Shared.Numbers)
	t.Clocks = c.sharedKinds + len(s.Shared.Regions)*len(m.Kinds)
	if t.Count > mostTerms {
		return nil, errors.New("the game has too many zones and kinds of piece for a learnt score")
	}
	return t, nil
}

// Name is a term's name in a file.
func (t *Terms) Name(term int) string {
	own, shared := &t.Space.Own, &t.Space.Shared
	switch {
	case term < t.regionsAt:
		return withShape(t.quantityName(term/termsAQuantity), term%termsAQuantity)
	case term < t.rolesAt:
		region, trait := (term-t.regionsAt)/len(t.names), t.names[(term-t.regionsAt)%len(t.names)]
		if region < len(own.Regions) {
			return own.Regions[region] + ": " + trait
		}
		return "shared " + shared.Regions[region-len(own.Regions)] + ": " + trait
	}
	role, at := own.Numbers[t.roles[(term-t.rolesAt)/t.role]].Name+" with ", (term-t.rolesAt)%t.role
	if at < len(own.Numbers) {
		return role + own.Numbers[at].Name
	}
	return role + shared.Numbers[at-len(own.Numbers)].Name
}

func (t *Terms) quantityName(quantity int) string {
	switch {
	case quantity < t.holdingsAt:
		return t.Space.Own.Numbers[quantity].Name
	case quantity < t.matchesAt:
		return "held: " + t.names[quantity-t.holdingsAt]
	}
	return "held: " + t.matches[quantity-t.matchesAt].name
}

func withShape(name string, shape int) string {
	switch shape {
	case straight:
		return name
	case perPiece:
		return name + " per piece"
	}
	return name + " at " + strconv.Itoa(int(knots[shape-firstKnot+1]))
}

// IsDetail tells the terms that only refine others, and so should stay small unless many games speak for them.
func (t *Terms) IsDetail(term int) bool {
	return term >= t.regionsAt || term%termsAQuantity >= firstKnot
}

// ClockName is the name of a term of the game's progress.
func (t *Terms) ClockName(term int) string {
	own, shared, c := &t.Space.Own, &t.Space.Shared, &t.clock
	switch {
	case term < c.ownSizes:
		return "always"
	case term < c.ownNumbers:
		return own.Regions[term-c.ownSizes] + ": pieces"
	case term < c.sharedSizes:
		return own.Numbers[term-c.ownNumbers].Name
	case term < c.sharedNumbers:
		return "shared " + shared.Regions[term-c.sharedSizes] + ": pieces"
	case term < c.sharedKinds:
		return "shared " + shared.Numbers[term-c.sharedNumbers].Name
	}
	kinds := t.Space.Model.Kinds
	return "shared " + shared.Regions[(term-c.sharedKinds)/len(kinds)] + ": id=" + kinds[(term-c.sharedKinds)%len(kinds)].ID
}
