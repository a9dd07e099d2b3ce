// Package checkup is the check command's own part: which games to check, and
// their reports in words.
package checkup

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

// Print writes a report: what was done, then the notes, and the faults last.
func Print(out *terminal.Printer, subject Subject, report *check.Report) {
	name, coverage := subject.String(), "coverage"
	if subject.Variant != "" {
		coverage = "coverage of the variant"
	}
	out.Line(terminal.Bold.Of(name), ", seed ", report.Seed)
	for _, table := range report.Tables {
		out.Linef("  %s: %s, %s", table, phrase.Counted(table.Playouts, "playout"), phrase.Counted(table.Moves, "move"))
	}
	printSettings(out, report.Settings)
	if report.Records == 0 {
		out.Linef("  records: none in testdata/%s/", report.Game)
	} else {
		out.Linef("  records: %d run", report.Records)
	}
	printSecrecy(out, report.Secrecy)
	printCoverage(out, coverage, report.Coverage)
	for _, note := range report.Notes {
		printFinding(out, terminal.Yellow.Of("note"), note)
	}
	for _, fault := range report.Faults {
		printFinding(out, terminal.Red.Of(string(fault.Kind)), fault)
	}
	if report.OutOfTime {
		out.Line(terminal.Yellow.Of("note"), ": time ran out before the work did, so another run may find more; --time gives it longer")
	}
	verdict := terminal.Green.Of("no faults")
	if len(report.Faults) > 0 {
		verdict = terminal.Red.Of(phrase.Counted(len(report.Faults), "fault"))
	}
	out.Line(name, ": ", verdict, ", ", phrase.Counted(len(report.Notes), "note"))
}

func printFinding(out *terminal.Printer, label terminal.Styled, f check.Finding) {
	out.Line(terminal.Bold.Of(f.Place()+": "), label, ": ", f.Message)
	for _, line := range append(callstack.Lines(f.Stack), f.Details...) {
		out.Line("  ", line)
	}
	if f.Saved != "" {
		out.Line("  record (", f.Table, "): ", f.Saved)
	}
	if f.SavedTwin != "" {
		out.Line("  its twin: ", f.SavedTwin)
	}
}

// printSettings sums up the games that were played with other options.
func printSettings(out *terminal.Printer, settings []check.Table) {
	if len(settings) == 0 {
		return
	}
	playouts, varied := 0, map[string]bool{}
	for _, setting := range settings {
		playouts += setting.Playouts
		for id := range setting.Options {
			varied[id] = true
		}
	}
	out.Linef("  %s of %s: %s", phrase.Counted(len(settings), "other setting"), strings.Join(slices.Sorted(maps.Keys(varied)), ", "), phrase.Counted(playouts, "playout"))
}

func printSecrecy(out *terminal.Printer, s check.Secrecy) {
	if s.Pairs == 0 {
		out.Line("  secrets: no pairs of games were compared")
	} else {
		out.Linef("  secrets: %s of games compared, for %.1f moves on average and %d at most",
			phrase.Counted(s.Pairs, "pair"), float64(s.Moves)/float64(s.Pairs), s.Longest)
	}
	for _, why := range slices.SortedFunc(maps.Keys(s.Stops), func(a, b string) int { return cmp.Or(s.Stops[b]-s.Stops[a], cmp.Compare(a, b)) }) {
		out.Line(terminal.Faint.Of(fmt.Sprintf("    %5d: %s", s.Stops[why], why)))
	}
	for _, d := range s.Disclosures {
		out.Linef("    %s:%d discloses %s, which told %s apart", d.File, d.Line, d.Message, phrase.Counted(d.Stops, "pair"))
	}
}

func printCoverage(out *terminal.Printer, label string, c check.Coverage) {
	if c.Rules.Total+c.Cards.Total+c.Lines.Total == 0 {
		return // a variant that only changes numbers
	}
	share := func(r check.Reach) string { return fmt.Sprintf("%d of %d", r.Total-len(r.Missed), r.Total) }
	out.Linef("  %s: %s rules, %s cards, %s Lua lines", label, share(c.Rules), share(c.Cards), share(c.Lines))
	for i, reach := range []check.Reach{c.Rules, c.Cards} {
		var ids []string
		for _, missed := range reach.Missed {
			ids = append(ids, missed.ID)
		}
		if ids != nil {
			out.Linef("    %s not reached: %s", []string{"rules", "cards"}[i], strings.Join(ids, ", "))
		}
	}
	var lines []string
	for i, missed := range c.Lines.Missed {
		lines = append(lines, strconv.Itoa(missed.Line))
		if i+1 == len(c.Lines.Missed) || c.Lines.Missed[i+1].File != missed.File {
			out.Linef("    lines not reached: %s:%s", missed.File, strings.Join(lines, ", "))
			lines = nil
		}
	}
}
