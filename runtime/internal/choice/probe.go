package choice

import (
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Listing every way to lay a tile costs as much as the board is large, so a game would cost
// the square of its tiles. To find one legal move it is enough to probe: to number the
// combinations of an offer's values, and test a few. With 40 cells and 4 rotations,
// combination 6 is the second cell and the third rotation.

// mostProbes is how often a random move is guessed before all are listed.
const mostProbes = 200

// reachesGrown reports that an offer has cells of a board that grows.
func (c *Chooser) reachesGrown(offer *Offer) bool {
	for _, field := range offer.Fields {
		switch {
		case field == nil:
		case len(field.Zones) > 0 && c.Table.Grows(field.Zones[0]),
			len(field.Values) > 0 && field.Values[0].Type == table.PlaceRef && field.Values[0].Place().IsGrown():
			return true
		}
	}
	return false
}

// candidateCount is 0 for a field that cannot be probed. Pieces cannot, since copies make one move.
func (c *Chooser) candidateCount(field *Field) int {
	isPiece := func(v table.Value) bool { return v.Type == table.PieceRef }
	switch {
	case field == nil || field.Shape != One || field.Build != nil || field.Optional || field.Repeats:
	case len(field.Zones) == 1 && len(field.Values) == 0 && offersCells(c.Table.Spot(field.Zones[0])):
		return c.Table.CellCount(field.Zones[0])
	case len(field.Zones) == 0 && !slices.ContainsFunc(field.Values, isPiece):
		return len(field.Values)
	}
	return 0
}

// combinations is 0 for an offer that cannot be probed.
func (c *Chooser) combinations(offer *Offer) int {
	count := 1
	for _, field := range offer.Fields {
		if count *= c.candidateCount(field); count > c.Model.Limits.Listing {
			return 0
		}
	}
	return count
}

// probe fills in the values of one of an offer's combinations, and reports whether they are legal.
func (c *Chooser) probe(offer *Offer, index, combinations int, values []table.Value) bool {
	c.Charge(len(values), 0)
	for i, field := range offer.Fields {
		if len(field.Zones) == 0 {
			combinations /= len(field.Values)
			values[i] = field.Values[index/combinations]
		} else {
			combinations /= c.Table.CellCount(field.Zones[0])
			values[i] = table.PlaceOf(c.Table.CellAt(field.Zones[0], index/combinations))
		}
		if index %= combinations; c.broken(field.Constraints, values[i:i+1]) != nil {
			return false
		}
	}
	return c.broken(offer.Checks, values) == nil
}

// probeAny is Any for an offer on a board that grows, unless it reports that it could not tell.
func (c *Chooser) probeAny(offer *Offer) (found, told bool) {
	if !c.reachesGrown(offer) {
		return false, false
	}
	combinations, values := c.combinations(offer), make([]table.Value, len(offer.Fields))
	if combinations == 0 || c.broken(offer.Gates, nil) != nil {
		return false, combinations > 0
	}
	for index := range combinations {
		if c.Table.PollEvery(index); c.probe(offer, index, combinations, values) {
			return true, true
		}
	}
	return false, true
}

// ProbeRandom looks for a legal move on a board that grows, each as likely, without listing
// them. If it finds none, they must be listed.
func (c *Chooser) ProbeRandom(offers []*Offer, arena *table.Arena, rng *rand.Rand) (verb int, values []table.Value, found bool) {
	if !slices.ContainsFunc(offers, c.reachesGrown) {
		return 0, nil, false
	}
	counts, total, fields := make([]int, len(offers)), 0, 0
	for i, offer := range offers {
		if c.broken(offer.Gates, nil) != nil {
			continue
		}
		if counts[i] = c.combinations(offer); counts[i] == 0 {
			return 0, nil, false
		}
		total, fields = total+counts[i], max(fields, len(offer.Fields))
	}
	values = arena.Take(fields)
	for range min(total, mostProbes) {
		i, index := 0, rng.IntN(total)
		for ; index >= counts[i]; i++ {
			index -= counts[i]
		}
		if own := values[:len(offers[i].Fields)]; c.probe(offers[i], index, counts[i], own) {
			return offers[i].Verb, own, true
		}
	}
	return 0, nil, false
}
