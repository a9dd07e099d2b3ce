package render

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

// mostTriedShown is how many sets of values the text and the page list.
const mostTriedShown = 12

func tuningTitle(t *study.Tuning) string {
	return "Tuning " + reportTitle(&study.Report{Setting: t.Setting})
}

func valuesInWords(t *study.Tuning, values study.Values) string {
	var parts []string
	for _, path := range t.Paths {
		parts = append(parts, path+"="+values[path])
	}
	return strings.Join(parts, ", ")
}

// valuesInBrief keeps the last two parts of each path, as in bomb.copies, where they tell it from the others.
func valuesInBrief(t *study.Tuning, values study.Values) string {
	var parts []string
	for _, path := range t.Paths {
		keys := strings.Split(path, ".")
		brief := strings.Join(keys[max(0, len(keys)-2):], ".")
		if slices.ContainsFunc(t.Paths, func(other string) bool { return other != path && strings.HasSuffix(other, brief) }) {
			brief = path
		}
		parts = append(parts, brief+"="+values[path])
	}
	return strings.Join(parts, ", ")
}

func aimInWords(f study.Figure) string {
	u, low, high := unit{f.IsRate}, f.Aim.Low, f.Aim.High
	if f.IsRate {
		low, high = max(0, low), min(1, high)
	}
	return u.bare(low) + " to " + u.value(high)
}

func figureInWords(f study.Figure) string {
	u := unit{f.IsRate}
	if !f.Low.Known() {
		return "too few games for " + f.Label
	}
	return fmt.Sprintf("%s %s (%s)", f.Label, u.value(f.Value), span(u.bare, f.Low, f.High))
}

// TunedText is what a variant that a search wrote says of itself.
func TunedText(t *study.Tuning) string {
	var aims []string
	for _, f := range t.Aims() {
		aims = append(aims, f.Label+" from "+aimInWords(f))
	}
	start := "Tuned for "
	if !t.Met {
		start = "The nearest that a search came to "
	}
	return start + phrase.Join(aims) + ", in games for " + players(t.Report) + " played by " + phrase.Join(t.Lineup) + "."
}

func tuningSummary(t *study.Tuning) summary {
	best := valuesInWords(t, t.Best)
	if t.Interrupted {
		return summaryOf("What was found", []string{"The search was interrupted; its best so far was " + best + ", which is not confirmed."}, "")
	}
	has := func(standing study.Standing) bool {
		return slices.ContainsFunc(t.Aims(), func(f study.Figure) bool { return f.Standing == standing })
	}
	var figures []string
	for _, f := range t.Aims() {
		figures = append(figures, figureInWords(f))
	}
	theAims := "all the aims"
	if len(figures) == 1 {
		theAims = "the aim"
	}
	first, advice := best+" meets "+theAims+".", ""
	switch {
	case has(study.Missed):
		first, advice = "No value that was tried meets "+theAims+"; the nearest is "+best+".", "Allow finer steps, or vary another number too."
		if len(t.AtEdge) > 0 {
			advice = "The search ended at the edge of what it was allowed for " + phrase.Join(t.AtEdge) + ", so try a wider range."
		}
	case has(study.Unlikely):
		first, advice = "No value is shown to meet "+theAims+"; the nearest is "+best+".", "It is close enough that more games, with a larger -n, could change that."
	case has(study.Likely):
		first, advice = best+" probably meets "+theAims+".", "An interval reaches outside its aim; a larger -n would narrow it."
	}
	points := append(mishaps(t.Report), first, "On fresh seeds: "+strings.Join(figures, "; ")+".")
	return summaryOf("What was found", points, advice)
}

func tuningMethod(t *study.Tuning) []string {
	lines := method(counted(t.Games+t.FreshGames, "game"), players(t.Report), narrowedWins, t.Method)
	fresh := ""
	if t.FreshGames > 0 {
		fresh = ", and " + counted(t.FreshGames, "fresh one") + " measured the best"
	}
	lines = append(lines, fmt.Sprintf("The search gave %s of them to %s of values%s. Each figure has its 95%% confidence interval.",
		count(t.Games), counted(int64(len(t.Tried)), "set"), fresh))
	if at := slices.IndexFunc(t.Tried, func(tried study.Tried) bool { return tried.Error != "" }); at >= 0 {
		lines = append(lines, fmt.Sprintf("%s could not be used, such as %s: %s", counted(int64(len(t.Tried)-at), "set"), valuesInWords(t, t.Tried[at].Values), t.Tried[at].Error))
	}
	if t.File != "" {
		lines = append(lines, "The values are in the variant "+t.File+".")
	}
	return lines
}

// tuningTables has one for each aim: the fresh games, and then the search's own, which flatter the best.
func tuningTables(t *study.Tuning) (tables []table) {
	for i, f := range t.Aims() {
		next := table{unit: unit{f.IsRate}, title: "Aim: " + f.Label + " from " + aimInWords(f)}
		if t.FreshGames > 0 {
			next.rows = []row{{name: "fresh seeds", Estimate: f.Estimate, note: counted(t.FreshGames, "game") + ", " + string(f.Standing)}}
		}
		for _, tried := range t.Tried[:min(len(t.Tried), mostTriedShown)] {
			if tried.Error == "" {
				next.rows = append(next.rows, row{name: valuesInBrief(t, tried.Values), Estimate: tried.Metrics[i].Estimate, note: counted(tried.Games, "game")})
			}
		}
		tables = append(tables, next)
	}
	return tables
}

// TuningText writes what a search found for the terminal.
func TuningText(out *terminal.Printer, t *study.Tuning) {
	opening(out, tuningTitle(t), tuningSummary(t), quotes(t.Report), tuningMethod(t))
	printTables(out, tuningTables(t))
	printFailures(out, t.Report)
}

// TuningCSV writes a row for the fresh games, and one for each set of values that was tried.
func TuningCSV(out io.Writer, t *study.Tuning) error {
	heads := []string{"stage"}
	for _, path := range t.Paths {
		heads = append(heads, textCell(path))
	}
	heads = append(heads, "games")
	for _, f := range t.Aims() {
		heads = append(heads, textCell(f.Name), textCell(f.Name+"-low"), textCell(f.Name+"-high"))
	}
	rows := [][]string{append(heads, "error")}
	for i, tried := range slices.Insert(slices.Clone(t.Tried), 0, study.Tried{Values: t.Best, Games: t.FreshGames, Metrics: t.Aims()}) {
		cells := []string{"search"}
		if i == 0 {
			cells[0] = "fresh"
		}
		for _, path := range t.Paths {
			value := tried.Values[path]
			if _, err := strconv.ParseFloat(value, 64); err != nil {
				value = textCell(value)
			}
			cells = append(cells, value)
		}
		cells = append(cells, strconv.FormatInt(tried.Games, 10))
		for _, f := range tried.Metrics {
			cells = append(cells, f.Value.String(), f.Low.String(), f.High.String())
		}
		rows = append(rows, append(append(cells, make([]string, len(heads)-len(cells))...), textCell(tried.Error)))
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// TuningHTML writes what a search found as one page that needs no other file.
func TuningHTML(out io.Writer, t *study.Tuning) error {
	a := article{Title: tuningTitle(t), Method: tuningMethod(t), Summary: tuningSummary(t), Quotes: quotes(t.Report), Failures: failures(t.Report),
		Rules: t.Fingerprint, Guide: "Each dot is what was measured, and its bar is where the true figure is likely to lie. The dashed line is the middle of the aim.",
		Details: []article{{Title: "All figures for " + valuesInWords(t, t.Best), Plots: reportPlots(t.Report)}}}
	for i, table := range tuningTables(t) {
		aim := t.Aims()[i].Aim
		a.Plots = append(a.Plots, table.plot((aim.Low+aim.High)/2))
	}
	return pageTemplate().Execute(out, []article{a})
}
