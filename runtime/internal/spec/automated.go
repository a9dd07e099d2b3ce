package spec

import (
	"slices"
	"strings"
)

var automatedKey = key{"automated", &shape{form: asByID, listed: true, each: record("automated seat", "players",
	key{"players", playerCountShape, "The numbers of players with whom it takes part; any if left out."})},
	"Seats that a script plays, such as a solo opponent or a dummy."}

// AutomatedSeat is a seat that a script plays, at tables with so many players.
type AutomatedSeat struct {
	ID                     string
	MinPlayers, MaxPlayers int
}

// seatAutomated puts the automated seats after the players.
func (r *resolver) seatAutomated(request Request) {
	r.Seats = slices.Clip(r.Players)
	for _, m := range r.tree.get("automated").all() {
		counts := m.value.get("players")
		seat := AutomatedSeat{m.key, r.whole(counts.get("min"), r.MinPlayers), r.whole(counts.get("max"), r.MaxPlayers)}
		r.Automated = append(r.Automated, seat)
		if len(r.Players) < seat.MinPlayers || len(r.Players) > seat.MaxPlayers {
			continue
		}
		if slices.ContainsFunc(r.Players, func(name string) bool { return strings.EqualFold(name, m.key) }) {
			if len(request.Players) == 0 {
				fail(m.pos, "%q is what a player's seat is called, so give the automated seat another name", m.key)
			}
			refuse("players", m.key, "%q is the name of an automated seat in this game, so no player can have it", m.key)
		}
		if len(r.Seats) == len(seatNames) {
			fail(m.pos, "a table has at most %d seats, automated ones included", len(seatNames))
		}
		r.Seats = append(r.Seats, m.key)
	}
}
