package main

import (
	"fmt"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

func printSummary(out *terminal.Printer, verdicts map[validate.Verdict]int) {
	total, parts := 0, []string{}
	for _, verdict := range []validate.Verdict{validate.Valid, validate.Invalid, validate.Undecided, validate.Error} {
		if n := verdicts[verdict]; n > 0 {
			total, parts = total+n, append(parts, fmt.Sprint(n, " ", strings.Replace(string(verdict), "error", "in error", 1)))
		}
	}
	if total > 1 {
		out.Line(terminal.Bold.Of(fmt.Sprintf("%d records: %s", total, strings.Join(parts, ", "))))
	}
}

func worstStatus(verdicts map[validate.Verdict]int) error {
	switch {
	case verdicts[validate.Error] > 0:
		return statusError
	case verdicts[validate.Invalid] > 0:
		return statusFault
	case verdicts[validate.Undecided] > 0:
		return statusUndecided
	}
	return nil
}

func printReport(out *terminal.Printer, report validate.Report) {
	place := terminal.Bold.Of(fmt.Sprintf("%s:%d: ", report.File, report.Line))
	which := terminal.Faint.Of(whichRecord(report))
	switch {
	case report.Internal:
		out.Line(report.File, ": ", terminal.Red.Of(report.Message), which)
	case report.Verdict == validate.Valid && report.Finished:
		out.Line(report.File, ": ", terminal.Green.Of("valid"), ", ", report.Result.Text, unknownScores(report.Result), which)
	case report.Verdict == validate.Valid:
		out.Line(report.File, ": ", terminal.Green.Of("valid"), ", not finished", which)
	case report.Refusal != nil:
		out.Line(place, terminal.Red.Of(report.Refusal.Player+": "+report.Refusal.Move), which)
		out.Line("  ", report.Refusal.Why)
	default:
		out.Line(place, terminal.Red.Of(string(report.Verdict)), ": ", report.Message, which)
	}
	for _, line := range append(callstack.Lines(report.Stack), report.Explanation...) {
		out.Line("  ", line)
	}
	for _, hint := range report.Hints {
		out.Line("  hint: ", hint)
	}
	if report.Verdict == validate.Undecided {
		out.Line("  hint: a larger --budget searches for longer; the default is ", runtime.DefaultBudget)
	}
	for _, note := range report.Notes {
		out.Line("  ", terminal.Faint.Of("note: "+note))
	}
}

// whichRecord tells the verdicts of one file apart.
func whichRecord(report validate.Report) string {
	switch {
	case report.RecordLine > 0:
		return fmt.Sprintf(" (record %d, from line %d)", report.Record, report.RecordLine)
	case report.Record > 0:
		return fmt.Sprintf(" (record %d)", report.Record)
	}
	return ""
}

func unknownScores(result *runtime.Result) string {
	if len(result.Unknown) == 0 {
		return ""
	}
	return "; the score is unknown for " + phrase.Join(result.Unknown)
}

// leftOut is the note for a study of records of which some were not valid, or nil.
func leftOut(verdicts map[validate.Verdict]int) []string {
	if left := verdicts[validate.Invalid] + verdicts[validate.Undecided] + verdicts[validate.Error]; left > 0 {
		return []string{fmt.Sprintf("Records left out as not valid: %d.", left)}
	}
	return nil
}
