package render

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// measure is one of the two figures of a card.
type measure struct {
	title, trial, caption string
	of                    func(study.CardWorth) *study.Gain
}

var (
	drawn = measure{"Drawn", "draw", "How much likelier a seat is to win for drawing the card than for an average draw from the same pile.",
		func(c study.CardWorth) *study.Gain { return c.Drawn }}
	chosen = measure{"Chosen", "bar", "How much less likely a seat is to win if it may not choose the card while it has another move.",
		func(c study.CardWorth) *study.Gain { return c.Chosen }}
	inPoints = unit{isRate: true}
)

// ranked lists the cards that have the figure, the highest first.
func (m measure) ranked(w *study.Worth) []study.CardWorth {
	cards := slices.DeleteFunc(slices.Clone(w.Cards), func(c study.CardWorth) bool { return m.of(c) == nil })
	slices.SortStableFunc(cards, func(a, b study.CardWorth) int { return cmp.Compare(m.of(b).Value, m.of(a).Value) })
	return cards
}

// beyondChance gives the cards that are clearly above zero, or for a sign of -1 below it, the furthest first.
func (m measure) beyondChance(w *study.Worth, sign stats.Number) []study.CardWorth {
	cards := slices.DeleteFunc(m.ranked(w), func(c study.CardWorth) bool { return !m.of(c).IsClear || m.of(c).Value*sign < 0 })
	if sign < 0 {
		slices.Reverse(cards)
	}
	return cards
}

func worthTitle(w *study.Worth) string { return "What cards are worth in " + reportTitle(w.Report) }

func worthMethod(w *study.Worth) []string {
	lines := append(method(counted(w.Games, "game"), players(w.Report), "every card", w.Method), w.Notes...)
	if w.BarChance > 0 {
		lines = append(lines, fmt.Sprintf("In each game each seat was barred from each card with a chance of %s%%, unknown to the others.", (100*w.BarChance).String()))
	}
	var lists []string
	for _, card := range w.Cards {
		isMeasured := func(c study.CardWorth) bool { return c.List == card.List && (c.Drawn != nil || c.Chosen != nil) }
		if !slices.Contains(lists, card.List) && !slices.ContainsFunc(w.Cards, isMeasured) {
			lists = append(lists, card.List)
		}
	}
	if len(lists) > 0 && w.Finished > 0 {
		lines = append(lines, "Not measured, since no seat was dealt them by chance or barred from them: "+firstFew(lists)+".")
	}
	return append(lines, "Figures are points of the chance to win, each with its 95% confidence interval. One in twenty misses, so trust those marked clear.")
}

func worthSummary(w *study.Worth) summary {
	points, found := mishaps(w.Report), false
	for _, finding := range []struct {
		measure
		sign           stats.Number
		sentence, also string
	}{
		{drawn, 1, "%s is the strongest draw: it adds %s to a seat's chance to win, against an average draw", "also above average"},
		{chosen, 1, "%s is missed most: a seat that may not choose it loses %s", "also missed"},
		{drawn, -1, "%s is the weakest draw: it takes %s off a seat's chance to win, against an average draw", "also below average"},
		{chosen, -1, "%s is a trap for these bots: a seat that may not choose it gains %s", "also better left alone"},
	} {
		cards := finding.beyondChance(w, finding.sign)
		if len(cards) == 0 {
			continue
		}
		gain := finding.of(cards[0])
		low, high := finding.sign*gain.Low, finding.sign*gain.High
		size := fmt.Sprintf("%s points (%s)", inPoints.bare(finding.sign*gain.Value), span(inPoints.bare, min(low, high), max(low, high)))
		sentence := fmt.Sprintf(finding.sentence, cardInWords(cards[0]), size)
		if len(cards) > 1 {
			var others []string
			for _, card := range cards[1:] {
				others = append(others, cardInWords(card))
			}
			verb := " are "
			if len(others) == 1 {
				verb = " is "
			}
			sentence += "; " + firstFew(others) + verb + finding.also
		}
		points, found = append(points, sentence+"."), true
	}
	return summaryOf("What stands out", points, worthAdvice(w, found))
}

// cardInWords keeps a card that is called "5" from reading as a figure.
func cardInWords(card study.CardWorth) string {
	if strings.ContainsFunc(card.Name, unicode.IsLetter) {
		return card.Name
	}
	return "“" + card.Name + "”"
}

func worthAdvice(w *study.Worth, found bool) string {
	var reaches []float64
	for _, m := range []measure{drawn, chosen} {
		for _, card := range m.ranked(w) {
			reaches = append(reaches, m.of(card).Reach())
		}
	}
	slices.Sort(reaches)
	switch {
	case w.Finished == 0:
		return ""
	case len(reaches) == 0:
		return "No card could be measured: none was dealt to a seat by chance, and no bar took a move away."
	case w.Report.Draws == w.Finished:
		return "No game was won, so no card can be worth a win."
	case !found:
		return "No card is shown to matter, but a typical interval reaches " + inPoints.bare(stats.Number(reaches[len(reaches)/2])) + " points each way; more games would narrow it."
	case len(w.Lineup) > 0 && !slices.ContainsFunc(w.Lineup, func(bot string) bool { return bot != "random" }):
		return "These bots play at random, so confirm it with ones that think, as with --bots mcts:100."
	}
	return ""
}

// worthTable is one figure for the cards of one list.
type worthTable struct {
	measure
	list  string
	cards []study.CardWorth
}

func worthTables(w *study.Worth) (tables []worthTable) {
	for _, m := range []measure{drawn, chosen} {
		for _, card := range m.ranked(w) {
			at := slices.IndexFunc(tables, func(t worthTable) bool { return t.title == m.title && t.list == card.List })
			if at < 0 {
				at, tables = len(tables), append(tables, worthTable{measure: m, list: card.List})
			}
			tables[at].cards = append(tables[at].cards, card)
		}
	}
	return tables
}

func (m measure) note(gain *study.Gain) string {
	if gain.IsClear {
		return counted(gain.Trials, m.trial) + ", clear"
	}
	return counted(gain.Trials, m.trial)
}

// WorthText writes what cards are worth for the terminal.
func WorthText(out *terminal.Printer, w *study.Worth) {
	opening(out, worthTitle(w), worthSummary(w), quotes(w.Report), worthMethod(w))
	for _, t := range worthTables(w) {
		var rows [][]string
		for _, card := range t.cards {
			gain := t.of(card)
			rows = append(rows, []string{card.Name, inPoints.signed(gain.Value), span(inPoints.signed, gain.Low, gain.High), t.note(gain)})
		}
		columns(out, t.title+": "+t.list, "<>><", rows)
		printCaveat(out, t.caption)
	}
	printFailures(out, w.Report)
}

// WorthCSV writes a row for each card.
func WorthCSV(out io.Writer, w *study.Worth) error {
	rows := [][]string{{"id", "name", "list"}}
	for _, m := range []measure{drawn, chosen} {
		for _, suffix := range []string{"", "-low", "-high", "-trials", "-clear"} {
			rows[0] = append(rows[0], strings.ToLower(m.title)+suffix)
		}
	}
	for _, card := range w.Cards {
		row := []string{textCell(card.ID), textCell(card.Name), textCell(card.List)}
		for _, gain := range []*study.Gain{card.Drawn, card.Chosen} {
			cells := make([]string, 5)
			if gain != nil {
				cells = []string{gain.Value.String(), gain.Low.String(), gain.High.String(), strconv.FormatInt(gain.Trials, 10), strconv.FormatBool(gain.IsClear)}
			}
			row = append(row, cells...)
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// WorthHTML writes what cards are worth as one page that needs no other file.
func WorthHTML(out io.Writer, w *study.Worth) error {
	a := article{Title: worthTitle(w), Method: worthMethod(w), Summary: worthSummary(w), Quotes: quotes(w.Report), Failures: failures(w.Report),
		Rules: w.Fingerprint, Guide: "Each dot is what was measured, and its bar is where the true figure is likely to lie. A card that makes no difference would sit on the dashed line."}
	for _, t := range worthTables(w) {
		p := plot{Title: t.title + ": " + t.list, Caption: t.caption, Before: []string{"points"}, After: []string{"95% interval"}}
		var figures []stats.Number
		for _, card := range t.cards {
			figures = append(figures, t.of(card).Low, t.of(card).High)
		}
		p.axis = inPoints.axis(figures, "")
		p.Mark = p.at(0)
		for _, card := range t.cards {
			gain, tone := t.of(card), study.Noise
			if gain.IsClear {
				tone = study.Changed
			}
			p.Rows = append(p.Rows, plotRow{Name: card.Name, Note: t.note(gain), Tone: string(tone), Before: []string{inPoints.signed(gain.Value)},
				After: []string{span(inPoints.signed, gain.Low, gain.High)}, At: p.at(gain.Value), Low: p.at(gain.Low), High: p.at(gain.High)})
		}
		a.Plots = append(a.Plots, p)
	}
	return pageTemplate().Execute(out, []article{a})
}
