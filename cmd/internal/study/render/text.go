package render

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// Text writes a report for the terminal.
func Text(out *terminal.Printer, r *study.Report) {
	opening(out, reportTitle(r), standouts(r), quotes(r), reportMethod(r))
	printTables(out, tables(r))
	printRemarks(out, r)
	printFailures(out, r)
}

func printTables(out *terminal.Printer, all []table) {
	for _, t := range all {
		var rows [][]string
		for _, row := range t.rows {
			rows = append(rows, []string{row.name, t.value(row.Value), span(t.bare, row.Low, row.High), row.note})
		}
		columns(out, t.title, "<>><", rows)
		printCaveat(out, t.caveat())
	}
}

func opening(out *terminal.Printer, title string, s summary, quotes, method []string) {
	out.Line(terminal.Bold.Of(title))
	if !s.IsEmpty() {
		out.Line()
		out.Line(terminal.Bold.Of(s.Title))
		for _, point := range s.Points {
			out.Line("  ", terminal.Yellow.Of(point))
		}
		if s.Rest != "" {
			out.Line("  ", s.Rest)
		}
		out.Line()
	}
	for _, line := range slices.Concat(quotes, method) {
		out.Line(line)
	}
}

func printCaveat(out *terminal.Printer, caveat string) {
	if caveat != "" {
		out.Line("  ", terminal.Faint.Of(caveat))
	}
}

func printFailures(out *terminal.Printer, r *study.Report) {
	for i, line := range failures(r) {
		if i == 0 {
			out.Line()
		}
		out.Line(terminal.Red.Of(line))
	}
}

// columns writes a titled table. Align has < or > for each column.
func columns(out *terminal.Printer, title, align string, rows [][]string) {
	out.Line()
	out.Line(terminal.Bold.Of(title))
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell)); align[i] == '>' {
				line.WriteString("  " + padding + cell)
			} else {
				line.WriteString("  " + cell + padding)
			}
		}
		out.Line(strings.TrimRight(line.String(), " "))
	}
}
