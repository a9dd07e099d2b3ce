package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

// mostNames is how many seats, roles or cards one sentence names.
const mostNames = 4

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

// standouts sums a report up: who wins more or less than an even share, and what
// was never played.
func standouts(r *study.Report) []finding {
	if r.Finished == 0 {
		return nil
	}
	f, all := finding{Title: "What stands out"}, tables(r)
	share := "an even share"
	if isCooperative(r) {
		won := winsRow("", r.Seats[0])
		f.Points, share = []string{"The game is won " + rateInWords(won) + " of the time."}, "that"
	}
	if even := evenShare(r); even.Known() {
		points, rest := unevenWins(all, even, share)
		f.Points, f.Rest = append(f.Points, points...), rest
	}
	f.Points = append(f.Points, neverPlayed(all)...)
	if f.Rest == "" && len(f.Points) == 0 {
		return nil
	}
	return []finding{f}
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

func unevenWins(all []table, even stats.Number, share string) (points []string, rest string) {
	comparisons := 0
	for _, t := range all {
		comparisons += len(t.contenders())
	}
	var ofCards, ofOthers bool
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
			points = append(points, t.title+". "+capitalized(strings.Join(sides, "; "))+".")
			ofCards, ofOthers = ofCards || t.ofCards, ofOthers || !t.ofCards
		}
	}
	share += ", " + unit{true}.value(even)
	if len(points) == 0 {
		return nil, "No seat, role or card differs from " + share + ", by more than chance explains. More games would show smaller gaps."
	}
	rest = "High and low are against " + share + ". Other gaps may be chance."
	if !ofOthers {
		rest += " No seat or role stands out."
	}
	if ofCards {
		rest += " A card may go with winning and not cause it."
	}
	return points, rest
}

// contenders are the rows that an even share of the wins applies to.
func (t table) contenders() []row {
	if !t.ofSeats {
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

func neverPlayed(all []table) []string {
	var names []string
	for _, t := range all {
		for _, row := range t.rows {
			if row.note == neverPlayedNote {
				names = append(names, row.name)
			}
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []string{"Never played: " + firstFew(names) + "."}
}

func firstFew(names []string) string {
	if len(names) > mostNames+1 {
		names = append(names[:mostNames], strconv.Itoa(len(names)-mostNames)+" more")
	}
	return phrase.Join(names)
}
