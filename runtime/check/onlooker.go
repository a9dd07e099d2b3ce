package check

import (
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// An onlooker sees less than any player. Take a script that shows a card to the players, and
// then names it:
//
//	show(card, players)
//	log("found", card.name)
//
// The onlooker is not shown the face, and so the log tells it something new. But every player
// knows the card already, and nobody gains by looking on. That is a note and no fault.

const adviceOnOnlookers = "an onlooker sees only what is public: show(piece) shows it to onlookers too, and show(piece, players) does not"

// showsToAllSeats reports an event that lets every player see some pieces, and no onlooker.
func (s side) showsToAllSeats(e table.Event) bool {
	if e.Type != table.Shown && e.Type != table.Glimpsed || e.Args[0].IsSeenBy(table.Onlooker) {
		return false
	}
	seated := s.layout().Seated()
	return !slices.ContainsFunc(e.Args[0].Items, func(piece table.Told) bool { return piece.Face&seated != seated })
}

// seatsWereShownOtherPieces reports that the viewer is an onlooker, and that all players can
// tell the games apart by what they were shown.
func (p *pair) seatsWereShownOtherPieces(a, b side) bool {
	return p.viewer == table.Onlooker && !sameEvents(a.only(a.showsToAllSeats), b.only(b.showsToAllSeats), table.Referee)
}

// differOnlyInShowing reports that two sides are alike but for what all players are shown. After
// "reveal your red cards to the table", an onlooker reads how many they were.
func differOnlyInShowing(a, b side) bool {
	isOther := func(e table.Event) bool { return !a.showsToAllSeats(e) }
	return sameEvents(a.only(isOther), b.only(isOther), a.viewer)
}
