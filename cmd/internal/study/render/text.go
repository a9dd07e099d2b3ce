package render

import (
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// Text writes a report for the terminal.
func Text(out *terminal.Printer, r *study.Report) {
	heading(out, reportTitle(r), reportMethod(r))
	printFindings(out, standouts(r))
	for _, t := range tables(r) {
		var rows [][]string
		for _, row := range t.rows {
			rows = append(rows, []string{row.name, t.value(row.Value), span(t.bare, row.Low, row.High), row.note})
		}
		columns(out, t.title, "<>><", rows)
	}
	printFailures(out, r)
}

func heading(out *terminal.Printer, title string, lines []string) {
	out.Line(terminal.Bold.Of(title))
	for _, line := range lines {
		out.Line(line)
	}
}

func printFindings(out *terminal.Printer, all []finding) {
	for _, f := range all {
		out.Line()
		out.Line(terminal.Bold.Of(f.Title))
		for _, point := range f.Points {
			out.Line("  ", terminal.Yellow.Of(point))
		}
		if f.Rest != "" {
			out.Line("  ", f.Rest)
		}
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
