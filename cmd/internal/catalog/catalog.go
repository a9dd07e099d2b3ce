// Package catalog prints what a library holds, and all that one game declares.
package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Game is a game as it stands with its variants and options.
type Game struct {
	*runtime.Description
	// Available lists every variant, applied or not.
	Available []runtime.VariantInfo `json:"available"`
	Scripting *runtime.Scripting    `json:"scripting"`
}

// PlayerRange writes "2" or "2-4".
func PlayerRange(about *runtime.Description) string {
	if about.MinPlayers == about.MaxPlayers {
		return fmt.Sprint(about.MinPlayers)
	}
	return fmt.Sprintf("%d-%d", about.MinPlayers, about.MaxPlayers)
}

// Row is a name and what is said of it.
type Row struct{ Name, Text string }

// Text wraps here, and a name that is wider than nameWidth gets a line of its own.
const (
	lineWidth = 100
	nameWidth = 26
)

// section prints rows under a heading, or nothing if there are none.
func section(out *terminal.Printer, heading string, rows []Row) {
	if len(rows) == 0 {
		return
	}
	out.Line()
	out.Line(terminal.Bold.Of(heading))
	Rows(out, rows)
}

// Rows prints names in one column and wrapped text in another.
func Rows(out *terminal.Printer, rows []Row) {
	width := 0
	for _, row := range rows {
		if n := utf8.RuneCountInString(row.Name); n <= nameWidth {
			width = max(width, n)
		}
	}
	for _, row := range rows {
		name := row.Name
		if utf8.RuneCountInString(name) > width || row.Text == "" {
			out.Line("  ", terminal.Cyan.Of(name))
			name = ""
		}
		for _, line := range wrap(row.Text, lineWidth-width-4) {
			out.Line("  ", terminal.Cyan.Of(fmt.Sprintf("%-*s", width, name)), "  ", line)
			name = ""
		}
	}
}

// wrap fills lines with a text's words, whatever space lay between them.
func wrap(text string, width int) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func rowsOf[T any](items []T, row func(T) Row) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = row(item)
	}
	return rows
}

// when is the text if the condition holds, with a space before it.
func when(condition bool, text string) string {
	if condition {
		return " " + text
	}
	return ""
}

// Print writes the game's page.
func (g *Game) Print(out *terminal.Printer) {
	out.Line(terminal.Bold.Of(g.Title), " (", g.ID, "), ", PlayerRange(g.Description), " players")
	for _, line := range wrap(g.About+when(g.House != "", "House data: "+g.House), lineWidth) {
		out.Line(line)
	}
	section(out, "Automated seats", rowsOf(g.Scripting.Automated, func(seat runtime.Signature) Row { return Row{seat.ID, seat.Text} }))
	section(out, "Options", rowsOf(g.Options, optionRow))
	section(out, "Variants", rowsOf(g.Available, g.variantRow))
	for _, variant := range g.Variants {
		section(out, "Changed by "+variant.ID, rowsOf(variant.Changes, changeRow))
	}
	section(out, "Moves", rowsOf(g.Verbs, func(verb runtime.VerbInfo) Row {
		name := verb.ID
		for _, field := range verb.Fields {
			name += " " + field + "="
		}
		return Row{name, verb.Text}
	}))
	section(out, "Rules", rowsOf(g.Rules, func(rule runtime.RuleInfo) Row {
		return Row{rule.ID, rule.Text + when(rule.Ruling != "", "Our ruling: "+rule.Ruling) + when(rule.Origin == "house", "[house]")}
	}))
	for _, list := range g.Components {
		section(out, "Components: "+list.ID, rowsOf(list.Components, componentRow))
	}
	g.printScripting(out)
}

func optionRow(o runtime.OptionInfo) Row {
	allowed := o.Type
	switch o.Type {
	case "number":
		allowed = fmt.Sprintf("%d to %d", o.Min, o.Max) + when(o.Step > 1, fmt.Sprintf("in steps of %d", o.Step))
	case "flag":
		allowed = "yes or no"
	case "choice":
		allowed = strings.Join(o.Values, ", ")
	case "list":
		allowed = "some of " + strings.Join(o.Values, ", ")
	case "numbers":
		allowed = "whole numbers, with commas between them"
	}
	return Row{o.ID + "=" + o.Value, o.Text + " (" + allowed + ")" + when(o.Value != o.Default, "Changed from "+o.Default+".") + when(o.Origin == "house", "[house]")}
}

func (g *Game) variantRow(v runtime.VariantInfo) Row {
	applied := slices.ContainsFunc(g.Variants, func(other runtime.VariantInfo) bool { return other.ID == v.ID })
	return Row{v.ID, v.Text + when(len(v.Excludes) > 0, "Not with "+strings.Join(v.Excludes, ", ")+".") +
		when(v.Origin == "house", "[house]") + when(applied, "[applied]")}
}

func changeRow(change runtime.Change) Row {
	switch {
	case change.Old == "":
		return Row{"+ " + change.Path, change.New}
	case change.New == "":
		return Row{"- " + change.Path, ""}
	}
	return Row{"~ " + change.Path, change.Old + " → " + change.New}
}

func componentRow(c runtime.Component) Row {
	var keys []string
	for _, key := range slices.Sorted(maps.Keys(c.Keys)) {
		keys = append(keys, key+": "+c.Keys[key])
	}
	text := when(c.Name != c.ID, c.Name+".") + " " + c.Text + when(keys != nil, "{"+strings.Join(keys, "; ")+"}")
	return Row{c.ID + when(c.Copies != 1, fmt.Sprint("×", c.Copies)), strings.TrimSpace(text + when(c.Origin == "house", "[house]"))}
}

func (g *Game) printScripting(out *terminal.Printer) {
	s := g.Scripting
	signatures := func(heading string, all []runtime.Signature) {
		section(out, heading, rowsOf(all, func(s runtime.Signature) Row {
			return Row{s.ID, s.Text + when(len(s.Parameters) > 0, "("+strings.Join(s.Parameters, ", ")+")")}
		}))
	}
	signatures("Effects that components can name", s.Effects)
	signatures("Conditions that components can name", s.Conditions)
	signatures("Moments that a variant can listen to, with on", s.Moments)
	section(out, "Functions that a variant can wrap or replace", rowsOf(slices.Sorted(maps.Keys(s.Wrappable)), func(table string) Row {
		var calls []string
		for _, f := range s.Wrappable[table] {
			// A ready-made function does not name its parameters.
			calls = append(calls, f.ID)
			if f.Parameters != nil {
				calls[len(calls)-1] += "(" + strings.Join(f.Parameters, ", ") + ")"
			}
		}
		return Row{table, strings.Join(calls, ", ")}
	}))
	signatures("Constants that a variant can patch", s.Constants)
	signatures("Zones, tracks and fields", s.State)
	signatures("Entry points for a record's start", s.Entries)
}
