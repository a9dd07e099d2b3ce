package render

import (
	"fmt"
	"strconv"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

const remarksTitle = "What players said"

func exactly(value float64) stats.Estimate {
	return stats.Estimate{Value: stats.Number(value), Low: stats.Unknown, High: stats.Unknown}
}

func feedbackTables(r *study.Report) (all []table) {
	f := r.Feedback
	if f == nil {
		return nil
	}
	ratings, times := table{title: "Ratings, from 1 to 5 stars"}, table{title: "A person's seconds for a move, at the median", exact: "median"}
	for _, rated := range f.Ratings {
		ratings.rows = append(ratings.rows, row{name: rated.Name, Estimate: rated.Mean, count: rated.Stars, of: rated.Ratings, note: counted(rated.Ratings, "rating")})
	}
	for _, pace := range f.Times {
		times.rows = append(times.rows, row{name: pace.Name, Estimate: exactly(pace.Median),
			note: fmt.Sprintf("%s, nine in ten within %g", counted(pace.Moves, "move"), pace.P90)})
	}
	slips := table{title: "Interruptions, in all games", isWhole: true, exact: "count"}
	if f.Timeouts+f.TakeBacks > 0 {
		slips.rows = []row{{name: "timers that ran out", Estimate: exactly(float64(f.Timeouts))}, {name: "take-backs", Estimate: exactly(float64(f.TakeBacks))}}
	}
	for _, t := range []table{ratings, times, slips} {
		if len(t.rows) > 0 {
			all = append(all, t)
		}
	}
	return all
}

// remark is a comment in words.
type remark struct{ Who, Text, Where string }

func comments(r *study.Report) []study.Comment {
	if r.Feedback == nil {
		return nil
	}
	return r.Feedback.Remarks
}

func remarks(r *study.Report) (all []remark) {
	for _, c := range comments(r) {
		all = append(all, remark{c.Player + ", " + occasion(c), c.Text, fmt.Sprintf("%s:%d", c.File, c.Line)})
	}
	return all
}

func occasion(c study.Comment) string {
	switch {
	case c.Stars > 0:
		return "giving " + counted(int64(c.Stars), "star")
	case c.TakenBack:
		return fmt.Sprintf("on a move that was taken back, after move %d", c.Move)
	case c.Move == 0:
		return "on the set-up"
	case c.About == "":
		return fmt.Sprintf("on move %d", c.Move)
	}
	return fmt.Sprintf("on move %d (%s)", c.Move, c.About)
}

func printRemarks(out *terminal.Printer, r *study.Report) {
	for i, said := range remarks(r) {
		if i == 0 {
			out.Line()
			out.Line(terminal.Bold.Of(remarksTitle))
		}
		out.Line("  ", terminal.Faint.Of(said.Where+": "), said.Who)
		out.Line("    “", said.Text, "”")
	}
}

// withRemarks adds a row for each remark, and then four columns for them.
func withRemarks(rows [][]string, reports []*study.Report) [][]string {
	figures := len(rows)
	for _, r := range reports {
		for _, c := range comments(r) {
			stars := ""
			if c.Stars > 0 {
				stars = strconv.Itoa(c.Stars)
			}
			rows = append(rows, []string{textCell(r.Game), remarksTitle, textCell(c.Player), stars, "", "", "", "",
				textCell(fmt.Sprintf("%s:%d", c.File, c.Line)), strconv.Itoa(c.Move), textCell(occasion(c)), textCell(c.Text)})
		}
	}
	if len(rows) > figures {
		rows[0] = append(rows[0][:len(rows[0]):len(rows[0])], "record", "move", "about", "text")
		for i := 1; i < figures; i++ {
			rows[i] = append(rows[i], "", "", "", "")
		}
	}
	return rows
}
