package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// changes sums a comparison up, with a sentence for each section in which something changed.
func changes(c *study.Comparison) summary {
	title, metrics := "What "+c.Reports[1].Label+" changes", headlined(c)
	if isSweep(c) {
		title = "What the values change"
	}
	points := slices.Concat(failedGames(c), seatCounts(c))
	var later []string
	for _, section := range study.Sections {
		changed := slices.DeleteFunc(slices.Clone(metrics), func(m study.Metric) bool { return m.Section != section || m.Verdict != study.Changed })
		switch {
		case len(changed) == 0:
		case section == study.ResultsSection || section == study.LengthSection:
			points = append(points, sectionSentence(changed, isSweep(c)))
		default:
			later = append(later, sectionSentence(changed, isSweep(c)))
		}
	}
	points = slices.Concat(points, newcomers(c), later)
	return summaryOf(title, points, rest(c, metrics, len(points) > 0))
}

// headlined leaves out the wins of cards, and wins that move with the number of players alone.
func headlined(c *study.Comparison) []study.Metric {
	seats := map[string]int{}
	for _, r := range c.Reports[1:] {
		seats[r.Label] = len(r.Seats)
	}
	return slices.DeleteFunc(slices.Clone(c.Metrics), func(m study.Metric) bool {
		return m.Section == study.CardWinsSection ||
			m.IsWins() && seats[m.Arm] != len(c.Reports[0].Seats) && !isCooperative(c.Reports[0])
	})
}

func failedGames(c *study.Comparison) []string {
	var sides []string
	for _, r := range c.Reports {
		if r.Failed > 0 {
			sides = append(sides, fmt.Sprintf("under %s, %s of %s failed", r.Label, count(r.Failed), counted(r.Games, "game")))
		}
	}
	if len(sides) == 0 {
		return nil
	}
	return []string{capitalized(firstFew(sides)) + " with an error; those seeds are left out, which may skew every figure."}
}

// seatCounts sets each side's seats against that side's own even share, if the sides differ in players.
func seatCounts(c *study.Comparison) []string {
	if len(otherCounts(c)) == 0 || isCooperative(c.Reports[0]) {
		return nil
	}
	comparisons := 0
	for _, r := range c.Reports {
		comparisons += len(r.Seats)
	}
	var uneven []string
	for _, r := range c.Reports {
		even, u := evenShare(r), unit{true}
		for _, seat := range r.Seats {
			if stats.Departs(float64(seat.Rate.Value), seat.Trials, float64(even), comparisons) {
				uneven = append(uneven, fmt.Sprintf("%s wins %s against %s under %s", seat.Name, u.value(seat.Rate.Value), u.value(even), r.Label))
			}
		}
	}
	return []string{"The sides differ in players, so each seat is held to an even share of its own side's wins: " +
		cmp.Or(firstFew(uneven), "none departs from it by more than chance explains") + "."}
}

// sectionSentence spells out the clearest of a section's changes, and counts the others.
func sectionSentence(changed []study.Metric, isSweep bool) string {
	// Of two seats that mirror each other, rounding leaves the first the clearest.
	clarity := func(m study.Metric) float64 { return math.Round(1e6 * math.Abs(float64(m.Change/(m.High-m.Low)))) }
	clearest := slices.MaxFunc(changed, func(a, b study.Metric) int { return cmp.Compare(clarity(a), clarity(b)) })
	text := capitalized(sentence(clearest))
	var arms, labels []string
	for _, m := range changed {
		if m.Name == clearest.Name && m.Arm != clearest.Arm {
			arms = append(arms, m.Arm)
		} else if m.Name != clearest.Name && !slices.Contains(labels, m.Label) {
			labels = append(labels, m.Label)
		}
	}
	if isSweep {
		text += ", at " + clearest.Arm
	}
	if len(arms) > 0 {
		text += " (it also changes at " + firstFew(arms) + ")"
	}
	switch {
	case len(labels) > 2:
		text += fmt.Sprintf("; %d more figures of this kind changed", len(labels))
	case len(labels) > 0:
		text += "; also changed: " + firstFew(labels)
	}
	return text + "."
}

func sentence(m study.Metric) string {
	u, direction, low, high, points := unit{m.IsRate}, "up", m.Low, m.High, ""
	if m.Change < 0 {
		direction, low, high = "down", -m.High, -m.Low
	}
	if m.IsRate {
		points = " points"
	}
	return fmt.Sprintf("%s: %s from %s to %s, by between %s and %s%s", m.Label, direction, u.value(m.Base), u.value(m.Variant), u.bare(low), u.bare(high), points)
}

// rest speaks of what did not change, and of how much could hide in it.
func rest(c *study.Comparison, metrics []study.Metric, hasNews bool) string {
	verdicts, hidden := map[study.Verdict]int{}, stats.Number(0)
	for _, m := range c.Metrics {
		verdicts[m.Verdict]++
	}
	for _, m := range metrics {
		if m.Section == study.ResultsSection && m.IsWins() && m.Verdict != study.Changed && m.High.Known() {
			hidden = max(hidden, m.High, -m.Low)
		}
	}
	var text string
	switch changed, noise, few := verdicts[study.Changed], verdicts[study.Noise], verdicts[study.TooFew]; {
	case c.Comparisons == 0:
		return "Too few games were played to tell."
	case changed+noise+few == 0 && !hasNews:
		text = "Nothing changed in any pair of games"
	case hasNews:
		text = "No other change in how the game goes stands out from the noise"
	default:
		text = "No change in how the game goes stands out from the noise"
	}
	if hidden > 0 {
		text += "; a shift in wins of up to " + unit{true}.bare(hidden) + " points could still hide in " + counted(c.Games, "game")
	}
	return text + "."
}

// newcomers names the cards and roles that only a variant's games had. Their wins have
// no difference to show, and alone they would be company, not cause.
func newcomers(c *study.Comparison) []string {
	base, seen := c.Reports[0], map[string]bool{}
	if base.Finished == 0 {
		return nil
	}
	var names, unplayed []string
	for _, r := range c.Reports {
		for _, role := range r.Roles {
			if !seen[role.ID] && r != base {
				names = append(names, role.Name)
			}
			seen[role.ID] = true
		}
		for _, card := range r.Cards {
			if !seen[card.ID] && r != base {
				names = append(names, card.Name)
				if !isSweep(c) && card.Playable && card.Plays == 0 {
					unplayed = append(unplayed, card.Name)
				}
			}
			seen[card.ID] = true
		}
	}
	if len(names) == 0 {
		return nil
	}
	slices.Sort(names)
	text := "Only the variant's games had " + firstFew(names)
	if len(unplayed) > 0 {
		text += ", and nobody chose to play " + firstFew(unplayed)
	}
	return []string{text + "."}
}
