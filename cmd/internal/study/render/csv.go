package render

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// textCell keeps a spreadsheet from running text as a formula. Some split lines at
// semicolons, so what follows one starts a cell too.
func textCell(text string) string {
	parts := strings.Split(terminal.Clean(text), ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

// CSV writes a row for each figure of some reports.
func CSV(out io.Writer, reports []*study.Report) error {
	rows := [][]string{tableHeads}
	for _, r := range reports {
		rows = append(rows, tableRows(r.Game, tables(r))...)
	}
	return csv.NewWriter(out).WriteAll(withRemarks(rows, reports))
}

// MatchCSV is CSV for a match.
func MatchCSV(out io.Writer, m *study.Match) error {
	return csv.NewWriter(out).WriteAll(append([][]string{tableHeads}, tableRows(m.Game, matchTables(m))...))
}

var tableHeads = []string{"game", "table", "name", "value", "low", "high", "count", "of"}

func tableRows(game string, all []table) (rows [][]string) {
	for _, t := range all {
		for _, row := range t.rows {
			count, of := "", ""
			if row.of > 0 {
				count, of = strconv.FormatInt(row.count, 10), strconv.FormatInt(row.of, 10)
			}
			rows = append(rows, []string{textCell(game), textCell(t.title), textCell(row.name),
				row.Value.String(), row.Low.String(), row.High.String(), count, of})
		}
	}
	return rows
}

// ComparisonCSV writes a row for each metric, after one for failed games if there are any.
func ComparisonCSV(out io.Writer, c *study.Comparison) error {
	rows := [][]string{{"arm", "name", "label", "base", "variant", "change", "low", "high", "verdict"}}
	for _, r := range c.Reports[1:] {
		if base := c.Reports[0]; base.Failed+r.Failed > 0 {
			before, after := stats.Number(base.Failed)/stats.Number(base.Games), stats.Number(r.Failed)/stats.Number(r.Games)
			rows = append(rows, []string{textCell(r.Label), "failed", "games that failed", before.String(), after.String(), (after - before).String(), "", "", ""})
		}
	}
	for _, m := range c.Metrics {
		rows = append(rows, []string{textCell(m.Arm), textCell(m.Name), textCell(m.Label),
			m.Base.String(), m.Variant.String(), m.Change.String(), m.Low.String(), m.High.String(), string(m.Verdict)})
	}
	return csv.NewWriter(out).WriteAll(rows)
}
