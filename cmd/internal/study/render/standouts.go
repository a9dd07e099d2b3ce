package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// evenShare is how often a seat wins on average. It is unknown if nobody won, or
// if the games differ in their number of seats, and so in what is even.
func evenShare(r *study.Report) stats.Number {
	var wins, seats int64
	for _, seat := range r.Seats {
		if seat.Games != r.Finished {
			return stats.Unknown
		}
		wins, seats = wins+seat.Wins, seats+seat.Games
	}
	if wins == 0 {
		return stats.Unknown
	}
	return stats.Number(wins) / stats.Number(seats)
}

// standouts sums a report up: what went wrong, who wins more or less than an even
// share, and what was never played.
func standouts(r *study.Report) summary {
	points := mishaps(r)
	all, share, rest := tables(r), "an even share", ""
	switch {
	case r.Finished == 0:
	case isCooperative(r):
		points, share = append(points, "The game is won "+rateInWords(winsRow("", r.Seats[0]))+" of the time."), "the usual rate"
	case r.Draws == r.Finished:
		points = append(points, "No game had a winner, so the figures say nothing of balance.")
	}
	if even := evenShare(r); even.Known() {
		share += ", " + unit{true}.value(even)
		uneven := unevenWins(all, even, share)
		points = append(points, uneven...)
		if len(uneven) > 0 {
			rest = "Other gaps between seats or roles may be chance."
		} else if !isCooperative(r) || len(r.Roles) > 0 {
			rest = "No seat or role differs from " + share + ", by more than chance explains, though more games would show smaller gaps."
		}
	}
	return summaryOf("What stands out", append(points, neverPlayed(r)...), rest)
}

// mishaps speaks of the games that failed or were cut off.
func mishaps(r *study.Report) (points []string) {
	if r.Failed > 0 {
		points = append(points, fmt.Sprintf("%s of %s failed with an error, so mend that before you trust the figures.", count(r.Failed), counted(r.Games, "game")))
	}
	if r.Unfinished > 0 && r.MaxMoves > 0 {
		points = append(points, fmt.Sprintf("%s of %s had no end within %s, so look for a loop in the rules or raise --max-moves.",
			count(r.Unfinished), counted(r.Games, "game"), counted(int64(r.MaxMoves), "move")))
	}
	return points
}

// isCooperative includes solo games: all seats won together, or none.
func isCooperative(r *study.Report) bool {
	won := r.Finished - r.Draws
	return len(r.Seats) > 0 && (won > 0 || len(r.Seats) == 1) && !slices.ContainsFunc(r.Seats, func(seat study.Wins) bool { return seat.Wins != won })
}

func rateInWords(r row) string {
	u := unit{true}
	return u.value(r.Value) + " (" + span(u.bare, r.Low, r.High) + ")"
}

// unevenWins has a sentence for each table in which somebody's wins stand out.
func unevenWins(all []table, even stats.Number, share string) (points []string) {
	comparisons := 0
	for _, t := range all {
		comparisons += len(t.contenders())
	}
	for _, t := range all {
		var above, below []row
		for _, row := range t.contenders() {
			switch {
			case !stats.Departs(float64(row.Value), row.trials, float64(even), comparisons):
			case row.Value > even:
				above = append(above, row)
			default:
				below = append(below, row)
			}
		}
		slices.SortStableFunc(above, func(a, b row) int { return cmp.Compare(b.Value, a.Value) })
		slices.SortStableFunc(below, func(a, b row) int { return cmp.Compare(a.Value, b.Value) })
		if sides := slices.Concat(t.side("high", above), t.side("low", below)); len(sides) > 0 {
			gaps := strings.Join(sides, " and ") + ", against " + share
			if role, isRole := strings.CutPrefix(t.title, rolesTitle); isRole {
				points = append(points, "Wins by role ("+role+") are "+gaps+"; the role is the cause only if chance deals it.")
			} else {
				points = append(points, t.title+" are "+gaps+".")
			}
		}
	}
	return points
}

// contenders are the seats, players and roles, which are held to an even share of the wins.
func (t table) contenders() []row {
	if !t.ofSeats || t.ofCards {
		return nil
	}
	if t.title == seatsTitle {
		return t.rows[:len(t.rows)-1] // the last is nobody's
	}
	return t.rows
}

func (t table) side(word string, rows []row) []string {
	if len(rows) == 0 {
		return nil
	}
	var names []string
	for _, row := range rows {
		names = append(names, fmt.Sprintf("%s (%s)", row.name, t.value(row.Value)))
	}
	return []string{word + " for " + firstFew(names)}
}

func neverPlayed(r *study.Report) []string {
	var names []string
	for _, card := range r.Cards {
		if card.Playable && card.Plays == 0 {
			names = append(names, card.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []string{"Never played, although a player had the choice: " + firstFew(names) + "."}
}
