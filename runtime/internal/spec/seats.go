package spec

import (
	"cmp"
	"slices"
	"strconv"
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

var seatNames = []string{
	"red", "green", "blue", "yellow", "purple", "orange", "pink", "brown",
	"black", "white", "grey", "cyan", "lime", "navy", "teal", "olive",
}

func (r *resolver) seatPlayers(request Request) {
	n := r.tree.get("players")
	if !n.has("min") && !n.has("max") {
		fail(r.Pos, `the game does not say how many play; add "players: 2" or "players: 2-4"`)
	}
	bound := func(key string, otherwise int) int {
		if !n.has(key) {
			return otherwise
		}
		count, err := strconv.Atoi(n.get(key).text)
		if err != nil || count < 1 || count > len(seatNames) {
			n.get(key).expected("a number of players from 1 to "+strconv.Itoa(len(seatNames)), "")
		}
		return count
	}
	r.MinPlayers, r.MaxPlayers = bound("min", 1), bound("max", len(seatNames))
	if r.MinPlayers > r.MaxPlayers {
		fail(r.latest(n.get("min"), n.get("max")).pos, "the fewest players, %d, are more than the most, %d", r.MinPlayers, r.MaxPlayers)
	}
	if request.MayAddSeats {
		request.Players = withSeats(request.Players, r.MinPlayers)
	}
	count := len(request.Players)
	if request.Players == nil {
		count = cmp.Or(request.PlayerCount, r.MinPlayers)
	}
	if count < r.MinPlayers || count > r.MaxPlayers {
		refuse("players", "", "%s is for %s, not %d", r.limitsPlayers(), r.playerCounts(), count)
	}
	r.Players = slices.Clone(request.Players)
	if request.Players == nil {
		r.Players = slices.Clone(seatNames[:count])
	}
}

// withSeats adds seats with the usual names until there are that many.
func withSeats(players []string, count int) []string {
	players = slices.Clip(players)
	for _, name := range seatNames {
		isTaken := slices.ContainsFunc(players, func(player string) bool { return strings.EqualFold(player, name) })
		if len(players) < count && !isTaken {
			players = append(players, name)
		}
	}
	return players
}

// limitsPlayers names the game, with the last variant that changed its count.
func (r *resolver) limitsPlayers() string {
	for _, v := range slices.Backward(r.Variants) {
		if slices.ContainsFunc(v.Changes, func(c Change) bool { return strings.HasPrefix(c.Path, "players") }) {
			return r.ID + " with " + v.ID
		}
	}
	return r.ID
}

func (r *resolver) playerCounts() string {
	switch {
	case r.MaxPlayers == 1:
		return "1 player"
	case r.MinPlayers == r.MaxPlayers:
		return strconv.Itoa(r.MinPlayers) + " players"
	}
	return strconv.Itoa(r.MinPlayers) + " to " + strconv.Itoa(r.MaxPlayers) + " players"
}
