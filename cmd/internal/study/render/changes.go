package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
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
	lines := method(counted(c.Games, "game")+" a side", len(c.Reports[0].Seats), c.Method)
	if set := setting(c.Reports[0].Setting); set != "" {
		lines = append(lines, "The base is played with "+set+".")
	}
	return append(lines, fmt.Sprintf("Both sides play the same seeds. The intervals allow for %s: with 95%% confidence they all hold.",
		counted(int64(c.Comparisons), "comparison")))
}

// findings say what each variant changed.
func findings(c *study.Comparison) (all []finding) {
	for _, report := range c.Reports[1:] {
		var changed []study.Metric
		var steady []string
		verdicts := map[study.Verdict]int64{}
		for _, m := range c.Metrics {
			if m.Arm != report.Label {
				continue
			}
			verdicts[m.Verdict]++
			switch m.Verdict {
			case study.Changed:
				changed = append(changed, m)
			case study.Noise:
				steady = append(steady, m.Section)
			}
		}
		steady = slices.DeleteFunc(slices.Compact(steady), func(section string) bool {
			return slices.ContainsFunc(changed, func(m study.Metric) bool { return m.Section == section })
		})
		points := slices.Concat(failedGames(c.Reports[0], report), newcomers(c.Reports[0], report), sentences(changed))
		all = append(all, finding{"What " + report.Label + " changes", points, rest(verdicts, steady, len(points) > 0)})
	}
	return all
}

func failedGames(reports ...*study.Report) (lines []string) {
	for _, r := range reports {
		if r.Failed > 0 {
			lines = append(lines, fmt.Sprintf("Under %s, %s of %s failed with an error. Those seeds are left out, which may skew every figure.",
				r.Label, count(r.Failed), counted(r.Games, "game")))
		}
	}
	return lines
}

// mostSentences is how many like changes are each spelt out.
const mostSentences = 4

// sentences sums up the changes of one section and direction, if they are many.
func sentences(changed []study.Metric) (lines []string) {
	for len(changed) > 0 {
		first := changed[0]
		isLike := func(m study.Metric) bool { return m.Section == first.Section && (m.Change > 0) == (first.Change > 0) }
		like := slices.DeleteFunc(slices.Clone(changed), func(m study.Metric) bool { return !isLike(m) })
		changed = slices.DeleteFunc(changed, isLike)
		if len(like) > mostSentences {
			most := slices.MaxFunc(like, func(a, b study.Metric) int { return cmp.Compare(a.Change*a.Change, b.Change*b.Change) })
			lines = append(lines, fmt.Sprintf("%s: %d figures are %s. The largest change is in %s.", first.Section, len(like), direction(first), sentence(most)))
			continue
		}
		for _, m := range like {
			lines = append(lines, capitalized(sentence(m))+".")
		}
	}
	return lines
}

func direction(m study.Metric) string {
	if m.Change < 0 {
		return "down"
	}
	return "up"
}

func sentence(m study.Metric) string {
	u, low, high, points := unit{m.IsRate}, m.Low, m.High, ""
	if m.Change < 0 {
		low, high = -m.High, -m.Low
	}
	if m.IsRate {
		points = " points"
	}
	return fmt.Sprintf("%s: %s from %s to %s, by between %s and %s%s", m.Label, direction(m), u.value(m.Base), u.value(m.Variant), u.bare(low), u.bare(high), points)
}

// rest speaks of what did not change. Steady lists the sections in which nothing did.
func rest(verdicts map[study.Verdict]int64, steady []string, hasNews bool) string {
	changed, noise, same, few := verdicts[study.Changed], verdicts[study.Noise], verdicts[study.Same], verdicts[study.TooFew]
	var text string
	switch {
	case changed+noise+same == 0:
		return "Too few games were played to tell."
	case changed+noise+few == 0 && hasNews:
		return "The other figures were the same in every pair of games that could be compared."
	case changed+noise+few == 0:
		return "Nothing changed: every figure was the same in every pair of games."
	case changed == 0:
		text = "No change stands out from the noise. More games would show smaller ones."
	case len(steady) > 0:
		text = "Other differences may be noise. Nothing stands out in: " + strings.ToLower(strings.Join(steady, ", ")) + "."
	case noise > 0:
		text = "Other differences may be noise."
	default:
		text = "Nothing else changed."
	}
	if few > 0 {
		text += " Too few games bear on " + counted(few, "figure") + " to tell."
	}
	return text
}

// changeTable sets figures of one unit beside the base's.
type changeTable struct {
	unit
	title string
	rows  []study.Metric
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
	heading(out, comparisonTitle(c), comparisonMethod(c))
	printFindings(out, findings(c))
	for _, t := range changeTables(c) {
		rows := [][]string{{"", "base", "variant", "difference", ""}}
		for _, m := range t.rows {
			rows = append(rows, []string{m.Label, t.value(m.Base), t.value(m.Variant), span(t.signed, m.Low, m.High), verdictWords[m.Verdict]})
		}
		columns(out, t.title, "<>>><", rows)
	}
	for _, report := range c.Reports {
		printFailures(out, report)
	}
}
