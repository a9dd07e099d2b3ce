package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

func matchTitle(m *study.Match) string { return "A match at " + reportTitle(m.Report) }

func matchMethod(m *study.Match) []string {
	return append(method(counted(m.Games, "game"), players(m.Report), "the pairs' scores", m.Method),
		"The bots meet two at a time and swap seats. A score counts a draw as half a win.",
		"Ratings average zero, and a lead of 100 predicts a score of 64%. Each figure has its 95% confidence interval.")
}

func byRating(m *study.Match) []study.RatedBot {
	return slices.SortedStableFunc(slices.Values(m.Bots), func(a, b study.RatedBot) int { return cmp.Compare(b.Rating.Value, a.Rating.Value) })
}

func matchSummary(m *study.Match) summary {
	points, rest := mishaps(m.Report), ""
	var decided int64
	var open []string
	for _, p := range m.Pairs {
		decided += p.Wins + p.Losses
		if p.Better == "" {
			open = append(open, p.First+" against "+p.Second)
		}
	}
	if decided == 0 {
		return summaryOf("What stands out", points, "No game was won by one bot and lost by the other, so the match cannot rank them.")
	}
	if m.Dominant != "" {
		points = append(points, "The bot "+m.Dominant+" beats every other; "+closestRival(m)+".")
	} else if best, next := byRating(m)[0], byRating(m)[1]; best.Rating.Value.Known() && best.Rating.Value > next.Rating.Value {
		points = append(points, "No bot is shown to beat all the others, though "+best.Name+" has the highest rating.")
	} else {
		points = append(points, "No bot is shown to beat all the others.")
	}
	if ring := m.Ring; ring != nil {
		points = append(points, fmt.Sprintf("There is a ring, which ratings hide: %s beats %s, which beats %s, which beats %[1]s.", ring[0], ring[1], ring[2]))
	}
	if m.Skill != nil && m.Skill.Score.Value.Known() {
		points = append(points, skillSentence(m.Skill))
	}
	if len(open) > 0 {
		rest = "More games would be needed to decide " + firstFew(open) + "."
	}
	return summaryOf("What stands out", points, rest)
}

func closestRival(m *study.Match) string {
	worst := row{Estimate: stats.Estimate{Value: 2}}
	for _, p := range m.Pairs {
		mine := row{name: p.Second, Estimate: p.Score}
		if p.Second == m.Dominant {
			mine = row{name: p.First, Estimate: stats.Estimate{Value: 1 - p.Score.Value, Low: 1 - p.Score.High, High: 1 - p.Score.Low}}
		}
		if p.Better == m.Dominant && mine.Value < worst.Value {
			worst = mine
		}
	}
	return "its lowest score is " + rateInWords(worst) + ", against " + worst.name
}

func skillSentence(skill *study.Skill) string {
	score := "twice the search scores " + rateInWords(row{Estimate: skill.Score}) + ", where pure luck would give 50%."
	if skill.Rating.Low > 0 {
		return "Skill counts: " + score
	}
	return "More search is not shown to help: " + score
}

func matchTables(m *study.Match) []table {
	ratings, pairs := table{title: "Ratings", isWhole: true}, table{unit: unit{true}, title: "Scores of each pair"}
	for _, bot := range byRating(m) {
		ratings.rows = append(ratings.rows, row{name: bot.Name, Estimate: bot.Rating, note: "won " + winsRow("", bot.Wins).note})
	}
	for _, p := range m.Pairs {
		pairs.rows = append(pairs.rows, row{name: p.First + " against " + p.Second, Estimate: p.Score, count: p.Wins, of: p.Games,
			note: fmt.Sprintf("won %s, drew %s, lost %s", count(p.Wins), count(p.Draws), count(p.Losses))})
	}
	all := []table{ratings, pairs}
	if s := m.Skill; s != nil {
		all = append(all, table{unit: unit{true}, title: "Skill against luck", rows: []row{{name: "score of twice the search", Estimate: s.Score,
			note: "from " + s.Bots[0] + " to " + s.Bots[len(s.Bots)-1]}}})
	}
	return all
}

// MatchText writes a match for the terminal.
func MatchText(out *terminal.Printer, m *study.Match) {
	opening(out, matchTitle(m), matchSummary(m), quotes(m.Report), matchMethod(m))
	printTables(out, matchTables(m))
	printFailures(out, m.Report)
}

// MatchHTML writes a match as one page that needs no other file.
func MatchHTML(out io.Writer, m *study.Match) error {
	a := article{Title: matchTitle(m), Method: matchMethod(m), Summary: matchSummary(m), Quotes: quotes(m.Report), Failures: failures(m.Report),
		Rules: m.Fingerprint, Guide: "Each dot is what was measured, and its bar is where the true figure is likely to lie. Equal bots would sit on the dashed line."}
	for _, t := range matchTables(m) {
		p := t.plot(0)
		p.Before[0] = "rating"
		if t.isRate {
			p = t.plot(0.5)
			p.Before[0] = "score"
		}
		a.Plots = append(a.Plots, p)
	}
	return pageTemplate().Execute(out, []article{a})
}
