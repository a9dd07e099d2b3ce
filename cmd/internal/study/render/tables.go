package render

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// table is one part of a report.
type table struct {
	unit
	title string
	// ofSeats means that each row is a win rate for one seat, so that an even share is its mark.
	ofSeats bool
	// ofCards means that those seats are the ones that played or held a card.
	ofCards bool
	// isWhole means that decimals would be false precision.
	isWhole bool
	// exact names figures that have no interval, such as "median".
	exact string
	rows  []row
}

func (t table) bare(n stats.Number) string {
	if t.isWhole && n.Known() {
		return strconv.Itoa(int(math.Round(float64(n))))
	}
	return t.unit.bare(n)
}

func (t table) value(n stats.Number) string {
	if t.isWhole {
		return t.bare(n)
	}
	return t.unit.value(n)
}

func (t table) caveat() string {
	if t.ofCards {
		return causeNote
	}
	return ""
}

type row struct {
	name string
	stats.Estimate
	// count and of are the tallies behind the figure, and are 0 where there are none.
	count, of int64
	note      string
	// trials is what a win rate is worth in independent trials.
	trials float64
}

func winsRow(name string, w study.Wins) row {
	return row{name, w.Rate, w.Wins, w.Games, count(w.Wins) + " of " + count(w.Games), w.Trials}
}

// tables lays a report out, in the same way for every format.
func tables(r *study.Report) (all []table) {
	if r.Games == 0 {
		return feedbackTables(r)
	}
	add := func(title string, isRate bool, line row) {
		at := slices.IndexFunc(all, func(t table) bool { return t.title == title })
		if at < 0 {
			at, all = len(all), append(all, table{unit: unit{isRate}, title: title,
				ofSeats: strings.HasPrefix(title, "Wins") && title != botsTitle,
				ofCards: strings.HasPrefix(title, playedTitle) || strings.HasPrefix(title, heldTitle)})
		}
		all[at].rows = append(all[at].rows, line)
	}
	for _, seat := range r.Seats {
		add(seatsTitle, true, winsRow(seat.Name, seat))
	}
	add(seatsTitle, true, winsRow("nobody", study.Wins{Wins: r.Draws, Games: r.Finished, Rate: r.DrawRate}))
	for _, bot := range r.Bots {
		if len(r.Bots) > 1 {
			add(botsTitle, true, winsRow(bot.Name, bot))
		}
	}
	for _, player := range r.Players {
		add(playersTitle, true, winsRow(player.Name, player))
	}
	for _, role := range r.Roles {
		add(rolesTitle+role.Role, true, winsRow(role.Name, role.Wins))
	}
	l := r.Length
	add(lengthTitle, false, row{name: "moves a game", Estimate: l.Mean, count: r.Moves, of: r.Games - r.Failed,
		note: fmt.Sprintf("shortest %d, median %d, nine in ten within %d, longest %d", l.Min, l.Median, l.P90, l.Max)})
	for _, e := range r.Endings {
		if len(r.Endings) > 1 || e.Name != study.NoReason {
			add("How games ended", true, winsRow(strings.ReplaceAll(e.Name, "-", " "), study.Wins{Wins: e.Games, Games: r.Finished, Rate: e.Rate}))
		}
	}
	if r.Unfinished > 0 {
		add("Unfinished", true, winsRow("games", study.Wins{Wins: r.Unfinished, Games: r.Games - r.Failed, Rate: r.UnfinishedRate}))
	}
	for _, score := range r.Scores {
		add("Score by seat", false, row{name: score.Name, Estimate: score.Mean})
	}
	for _, points := range r.Categories {
		add("A player's points by category", false, row{name: points.Name, Estimate: points.Mean})
	}
	all = append(all, feedbackTables(r)...)
	played, held := map[string]int64{}, map[string]int64{}
	for _, card := range r.Cards {
		played[card.List] += card.Played.Games
		held[card.List] += card.Held.Games
	}
	for _, card := range r.Cards {
		if card.Playable {
			add("Plays a game: "+card.List, false, row{name: card.Name, Estimate: card.PerGame, count: card.Plays, of: r.Finished, note: playsNote(card)})
		}
		if card.Played.Games > 0 {
			add(playedTitle+card.List, true, winsRow(card.Name, card.Played))
		}
		if card.Held.Games > 0 && (card.Plays == 0 || study.IsCollected(held[card.List], played[card.List])) {
			add(heldTitle+card.List, true, winsRow(card.Name, card.Held))
		}
	}
	return all
}

// causeNote goes with each table of wins by card.
const causeNote = "This is company, not cause: a card may go with winning only because those who lead get it. The command worth finds the cause."

const (
	lengthTitle  = "Length"
	seatsTitle   = "Wins by seat"
	botsTitle    = "Wins by bot"
	playersTitle = "Wins by player"
	rolesTitle   = "Wins by role: "
	playedTitle  = "Wins after playing: "
	heldTitle    = "Wins holding at the end: "

	neverPlayedNote = "never played"
)

func playsNote(card study.CardReport) string {
	if card.Plays == 0 {
		return neverPlayedNote
	}
	var verbs []string
	for _, verb := range slices.Sorted(maps.Keys(card.Verbs)) {
		verbs = append(verbs, verb+" "+count(card.Verbs[verb]))
	}
	return strings.Join(verbs, ", ")
}
