package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
)

func isSweep(c *study.Comparison) bool { return len(c.Reports) > 2 }

func comparisonTitle(c *study.Comparison) string {
	subject, base := c.Reports[1].Label, c.Reports[0].Label
	if isSweep(c) {
		subject += " to " + c.Reports[len(c.Reports)-1].Label
	}
	if base == "base" {
		base = cmp.Or(strings.Join(c.Reports[0].Variants, "+"), "the base game")
	}
	return c.Title + " with " + subject + ", against " + base
}

func comparisonMethod(c *study.Comparison) []string {
	seats := players(c.Reports[0])
	if others := otherCounts(c); len(others) > 0 {
		seats += " in the base and " + phrase.Join(others)
	}
	lines := method(counted(c.Games, "game")+" a side", seats, narrowedWins, c.Method)
	if set := setting(c.Reports[0].Setting); set != "" {
		lines = append(lines, "The base is played with "+set+".")
	}
	if c.Comparisons == 0 {
		return append(lines, "Both sides play the same seeds.")
	}
	return append(lines, fmt.Sprintf("Both sides play the same seeds. The intervals allow for %s: with 95%% confidence they all hold.",
		counted(int64(c.Comparisons), "comparison")))
}

// otherCounts names the variants whose number of players is not the base's.
func otherCounts(c *study.Comparison) (counts []string) {
	for _, r := range c.Reports[1:] {
		if len(r.Seats) != len(c.Reports[0].Seats) {
			counts = append(counts, fmt.Sprintf("%d under %s", len(r.Seats), r.Label))
		}
	}
	return counts
}

// changeTable sets figures of one unit beside the base's.
type changeTable struct {
	unit
	title string
	rows  []study.Metric
}

func (t changeTable) caveat() string {
	if t.rows[0].Section == study.CardWinsSection {
		return causeNote
	}
	return ""
}

// changeTables has a table for each section. For a sweep it has one for each main
// figure and each that changed, with a row for each value.
func changeTables(c *study.Comparison) (all []changeTable) {
	worthShowing := map[string]bool{"moves": true}
	for _, m := range c.Metrics {
		worthShowing[m.Name] = worthShowing[m.Name] || m.Verdict == study.Changed ||
			m.Verdict != study.Same && (!isSweep(c) || m.Section == study.ResultsSection)
	}
	for _, m := range c.Metrics {
		if !worthShowing[m.Name] {
			continue
		}
		title := m.Section
		if isSweep(c) {
			title, m.Label = capitalized(m.Label), m.Arm
		}
		at := slices.IndexFunc(all, func(t changeTable) bool { return t.title == title })
		if at < 0 {
			at, all = len(all), append(all, changeTable{unit: unit{m.IsRate}, title: title})
		}
		all[at].rows = append(all[at].rows, m)
	}
	return all
}

// capitalized is for labels, which start with a word of ours.
func capitalized(label string) string { return string(label[0]-'a'+'A') + label[1:] }

var verdictWords = map[study.Verdict]string{study.Changed: "changed", study.Noise: "noise", study.Same: "the same", study.TooFew: "too few games"}

// ComparisonText writes a comparison for the terminal.
func ComparisonText(out *terminal.Printer, c *study.Comparison) {
	opening(out, comparisonTitle(c), changes(c), quotes(c.Reports...), comparisonMethod(c))
	for _, t := range changeTables(c) {
		rows := [][]string{{"", "base", "variant", "difference", ""}}
		for _, m := range t.rows {
			rows = append(rows, []string{m.Label, t.value(m.Base), t.value(m.Variant), span(t.signed, m.Low, m.High), verdictWords[m.Verdict]})
		}
		columns(out, t.title, "<>>><", rows)
		printCaveat(out, t.caveat())
	}
	for _, report := range c.Reports {
		printFailures(out, report)
	}
}
