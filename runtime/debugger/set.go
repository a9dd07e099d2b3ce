package debugger

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Set leaves what lies ahead, so that a record's moves can be tried on the changed position.
func (d *debugger) Set(ctx context.Context, assignment record.Assignment) (askedAnew bool, err error) {
	now := d.present()
	if now.game.Result() != nil {
		return false, errors.New(`the game is over; go "back" first`)
	}
	if found, err := d.paths.Find(now.game.Table(), assignment.Path); err == nil {
		assignment.List = isList(found)
	}
	return d.advance(ctx, action{entry: &record.Entry{Kind: record.Set, Assignments: []record.Assignment{assignment}}}, now.ahead, false)
}

func (d *debugger) Give(ctx context.Context, to, card string) (zone string, askedAnew bool, err error) {
	t := d.present().game.Table()
	place, err := d.placeFor(to)
	if err != nil {
		return "", false, err
	}
	zone = t.PathOf(place)
	if kind := d.model.KindNames.Find(card); kind != table.None {
		card = d.model.Kinds[kind].ID
	}
	pieces := wording{model: d.model, table: t}.contents(place)
	switch shape := t.Spot(place).Shape; {
	case shape == table.Board:
		return "", false, fmt.Errorf("%s is a board; name one of its cells", zone)
	case slices.Contains(pieces, record.Unknown):
		return "", false, fmt.Errorf("%s is shuffled, so its order is not decided yet; to rig it, list its draws under chance in a record", zone)
	case shape == table.Pile:
		pieces = slices.Insert(pieces, 0, card)
	case t.Spot(place).Single:
		pieces = []string{card}
	default:
		pieces = append(pieces, card)
	}
	askedAnew, err = d.Set(ctx, record.Assignment{Path: zone, Values: pieces})
	return zone, askedAnew, err
}

// placeFor takes a seat for its hand.
func (d *debugger) placeFor(name string) (table.Place, error) {
	m := d.model
	if place := m.PlaceNames.Find(name); place != table.None {
		return table.Place(place), nil
	}
	seat := m.SeatNames.Find(name)
	if seat == table.None {
		return 0, fmt.Errorf("there is no player or zone %q%s", name, spelling.Hint(name, slices.Concat(m.SeatNames.All, m.PlaceNames.All)))
	}
	var hands []table.Place
	var zones []string
	for _, place := range slices.Concat(m.Zones...) {
		if spot := m.Layout.Spot(place); spot.Owner == seat && spot.Name == "hand" {
			return place, nil
		} else if spot.Owner == seat {
			zones = append(zones, spot.Path)
			if spot.Shape == table.Hand {
				hands = append(hands, place)
			}
		}
	}
	switch {
	case len(hands) == 1:
		return hands[0], nil
	case len(zones) == 0:
		return 0, fmt.Errorf("%s has no hand; name a zone or a cell", name)
	}
	return 0, fmt.Errorf("say which zone: %s", strings.Join(zones, ", "))
}
