package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

// axis maps figures to percentages of a plot's width.
type axis struct {
	low, high float64
	Ticks     []tick
}

type tick struct{ At, Label string }

// roundStep is the least of 1, 2, 5, 10, 20 and so on, or their tenths, that reaches x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= x {
			return factor * power
		}
	}
	return 10 * power
}

// axisOver covers zero and some figures. Scale and suffix are for its labels.
func axisOver(figures []stats.Number, scale float64, suffix string) axis {
	var a axis
	for _, n := range figures {
		if n.Known() {
			a.low, a.high = min(a.low, float64(n)), max(a.high, float64(n))
		}
	}
	if a.low == a.high {
		a.high = 1
	}
	step := roundStep((a.high - a.low) / 5)
	first, last := math.Floor(a.low/step), math.Ceil(a.high/step-1e-9)
	a.low, a.high = first*step, last*step
	for i := first; i <= last; i++ {
		label := strconv.FormatFloat(i*step*scale+0, 'f', -1, 32)
		a.Ticks = append(a.Ticks, tick{a.at(stats.Number(i * step)), label + suffix})
	}
	return a
}

func (a axis) at(n stats.Number) string {
	if !n.Known() {
		return ""
	}
	return percent((float64(n) - a.low) / (a.high - a.low))
}

func percent(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" }

// plot is a table whose rows each draw a figure and its interval.
type plot struct {
	axis
	Title, Caption string
	// Before and After head the columns on each side of the drawing.
	Before, After []string
	// Mark is where a reference line stands, if there is one.
	Mark      string
	Rows      []plotRow
	Histogram *histogram
}

type plotRow struct {
	Name, Note    string
	Before, After []string
	At, Low, High string
	// Tone is the class that colours it.
	Tone string
}

func (u unit) axis(figures []stats.Number, suffix string) axis {
	if u.isRate {
		return axisOver(figures, 100, suffix)
	}
	return axisOver(figures, 1, "")
}

// plot draws a table, with a dashed line at the mark if that is known.
func (t table) plot(mark stats.Number) plot {
	p := plot{Title: t.title, Caption: t.caveat(), Before: []string{"mean"}, After: []string{"95% interval"}}
	if t.isRate {
		p.Before[0] = "rate"
	}
	if t.exact != "" {
		p.Before[0], p.After[0] = t.exact, ""
	}
	figures := []stats.Number{mark}
	for _, row := range t.rows {
		figures = append(figures, row.Value, row.Low, row.High)
	}
	p.axis = t.axis(figures, "%")
	p.Mark = p.at(mark)
	for _, row := range t.rows {
		p.Rows = append(p.Rows, plotRow{Name: row.name, Note: row.note, Before: []string{t.value(row.Value)},
			After: []string{span(t.bare, row.Low, row.High)}, At: p.at(row.Value), Low: p.at(row.Low), High: p.at(row.High)})
	}
	return p
}

func reportPlots(r *study.Report) (plots []plot) {
	even := evenShare(r)
	for _, t := range tables(r) {
		fair := stats.Unknown
		if t.ofSeats {
			fair = even
		}
		p := t.plot(fair)
		if fair.Known() {
			p.Caption = strings.TrimSpace("The dashed line is an even share of the wins, " + t.value(fair) + ". " + p.Caption)
		}
		if t.title == lengthTitle && len(r.Length.Games) > 0 {
			row := t.rows[0]
			p.Caption = t.value(row.Value) + " moves a game"
			if row.Low.Known() {
				p.Caption += fmt.Sprintf(" (%s): %s", span(t.bare, row.Low, row.High), row.note)
			}
			p.Caption += "."
			p.Rows, p.Histogram = nil, histogramOf(r)
		}
		plots = append(plots, p)
	}
	return plots
}

func comparisonPlots(c *study.Comparison) (plots []plot) {
	for _, t := range changeTables(c) {
		p := plot{Title: t.title, Caption: t.caveat(), Before: []string{"base", "variant"}, After: []string{"difference"}}
		if t.isRate {
			p.After[0] = "in points"
		}
		var figures []stats.Number
		for _, m := range t.rows {
			figures = append(figures, m.Change, m.Low, m.High)
		}
		p.axis = t.axis(figures, "")
		p.Mark = p.at(0)
		for _, m := range t.rows {
			p.Rows = append(p.Rows, plotRow{Name: m.Label, Note: verdictWords[m.Verdict], Tone: string(m.Verdict),
				Before: []string{t.value(m.Base), t.value(m.Variant)}, After: []string{span(t.signed, m.Low, m.High)},
				At: p.at(m.Change), Low: p.at(m.Low), High: p.at(m.High)})
		}
		if t.title == lengthTitle {
			p.Histogram = histogramOf(c.Reports...)
		}
		plots = append(plots, p)
	}
	return plots
}

// histogram shows the lengths of games, with the bars of several reports side by side.
type histogram struct {
	Bars        []bar
	Ticks, Grid []tick
	Legend      []string
}

type bar struct {
	X, Y, Width, Height, Title string
	Series                     int
}

func histogramOf(reports ...*study.Report) *histogram {
	shortest, longest := math.MaxInt, 0
	for _, r := range reports {
		shortest, longest = min(shortest, r.Length.Min), max(longest, r.Length.Max)
	}
	width := int(roundStep(max(1, float64(longest-shortest+1)/36)))
	start := shortest / width * width
	bins := (longest-start)/width + 1
	shares, h := make([]stats.Number, bins*len(reports)), &histogram{}
	for series, r := range reports {
		counts := make([]int64, bins)
		for moves, games := range r.Length.Games {
			counts[min(max(0, (moves-start)/width), bins-1)] += games
		}
		for bin, games := range counts {
			shares[bin*len(reports)+series] = stats.Number(games) / stats.Number(max(1, r.Games-r.Failed))
		}
		if len(reports) > 1 {
			h.Legend = append(h.Legend, r.Label)
		}
	}
	up := axisOver(shares, 100, "%")
	for i, t := range up.Ticks {
		h.Grid = append(h.Grid, tick{up.Ticks[len(up.Ticks)-1-i].At, t.Label})
	}
	slot := 1 / float64(bins)
	for i, share := range shares {
		bin, series, thickness := i/len(reports), i%len(reports), 0.84*slot/float64(len(reports))
		moves, height := strconv.Itoa(start+bin*width), float64(share)/up.high
		if series == 0 && bin%(bins/10+1) == 0 {
			h.Ticks = append(h.Ticks, tick{percent((float64(bin) + 0.5/float64(width)) * slot), moves})
		}
		if width > 1 {
			moves += " to " + strconv.Itoa(start+(bin+1)*width-1)
		}
		h.Bars = append(h.Bars, bar{percent((float64(bin)+0.08)*slot + float64(series)*thickness), percent(1 - height),
			percent(thickness), percent(height), moves + " " + plural(int64(start+(bin+1)*width-1), "move") + ": " + unit{true}.value(share), series})
	}
	return h
}
