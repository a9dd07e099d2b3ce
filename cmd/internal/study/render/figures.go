// Package render writes studies as text, CSV and web pages.
package render

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

func count(n int64) string { return message.NewPrinter(language.English).Sprint(n) }

func counted(n int64, noun string) string { return count(n) + " " + plural(n, noun) }

func plural(n int64, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// unit writes the figures of a rate or of a mean.
type unit struct{ isRate bool }

func (u unit) bare(n stats.Number) string {
	if !n.Known() {
		return "-"
	}
	if u.isRate {
		return strconv.FormatFloat(100*float64(n), 'f', 1, 64)
	}
	if math.Abs(float64(n)) >= 100 {
		return strconv.FormatFloat(float64(n), 'f', 1, 64)
	}
	return strconv.FormatFloat(float64(n), 'f', 2, 64)
}

func (u unit) value(n stats.Number) string {
	if u.isRate && n.Known() {
		return u.bare(n) + "%"
	}
	return u.bare(n)
}

func (u unit) signed(n stats.Number) string {
	if text := u.bare(n); strings.Trim(text, "-0.") == "" && n.Known() {
		return strings.TrimPrefix(text, "-")
	}
	if n > 0 {
		return "+" + u.bare(n)
	}
	return u.bare(n)
}

func span(write func(stats.Number) string, low, high stats.Number) string {
	if !low.Known() {
		return ""
	}
	return write(low) + " to " + write(high)
}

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
		return companyNote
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

// companyNote goes with each table of wins by card.
const companyNote = "This is company, not cause: a card may go with winning only because those who lead get it. The command worth finds the cause."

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

func setting(s study.Setting) string {
	parts := slices.Clone(s.Variants)
	for _, option := range slices.Sorted(maps.Keys(s.Options)) {
		parts = append(parts, option+"="+s.Options[option])
	}
	return strings.Join(parts, ", ")
}

func reportTitle(r *study.Report) string {
	if set := setting(r.Setting); set != "" {
		return r.Title + " (" + set + ")"
	}
	return r.Title
}

// narrowedWins is what a precision applies to in a report or a comparison.
const narrowedWins = "wins by seat, bot and role"

// method says in sentences how the games came about.
func method(games, players, narrowed string, m study.Method) []string {
	if m.Seed == "" {
		return []string{games + " from records."}
	}
	lines := []string{fmt.Sprintf("%s for %s, played by %s, with seed %s.", games, players, phrase.Join(m.Lineup), m.Seed)}
	if len(m.AtRandom) > 0 {
		lines = append(lines, "Answered at random: "+phrase.Join(m.AtRandom)+".")
	}
	if m.Shard != nil {
		lines = append(lines, fmt.Sprintf("This is shard %s of a run of %s.", m.Shard.Shard, counted(m.Shard.Plan.Games, "game")))
	}
	if goal := m.Precision; goal != nil {
		points := "points"
		if goal.Asked == 0.01 {
			points = "point"
		}
		aim := "the intervals of " + narrowed + " reached at most " + (100 * goal.Asked).String() + " " + points + " each way."
		if goal.Met {
			lines = append(lines, "It was played until "+aim)
		} else {
			lines = append(lines, "The precision was not met: the run ended before "+aim)
		}
	}
	if m.Interrupted {
		lines = append(lines, "The run was interrupted; these are the games that had been played.")
	}
	return lines
}

func players(r *study.Report) string { return counted(int64(len(r.Seats)), "player") }

func reportMethod(r *study.Report) []string {
	return slices.Concat(method(counted(r.Games, "game"), players(r), narrowedWins, r.Method), r.Notes,
		[]string{"Rates are of finished games. Each figure has its 95% confidence interval."})
}

// failures lists the failed games, each message once.
func failures(r *study.Report) (lines []string) {
	if r.Failed == 0 {
		return nil
	}
	lines = []string{counted(r.Failed, "game") + " failed:"}
	if r.Label != "" {
		lines[0] = counted(r.Failed, "game") + " failed under " + r.Label + ":"
	}
	seen := map[string]bool{}
	for _, failure := range r.Failures {
		if !seen[failure.Message] {
			lines = append(lines, fmt.Sprintf("  game %d: %s", failure.Game, failure.Message))
			for _, call := range callstack.Lines(failure.Stack) {
				lines = append(lines, "    "+call)
			}
		}
		seen[failure.Message] = true
	}
	return lines
}
