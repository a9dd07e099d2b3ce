package checkup

import (
	"fmt"
	"math"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/runtime/check"
)

// PrintMutation writes the survivors, and then the share that was caught.
func PrintMutation(out *terminal.Printer, name string, report *check.Mutation) {
	for _, fault := range report.Faults {
		printFinding(out, terminal.Red.Of(string(fault.Kind)), fault)
	}
	if len(report.Faults) > 0 {
		out.Line(name, ": ", terminal.Red.Of("the records must pass before the game is changed"))
		return
	}
	for _, s := range report.Survivors {
		change := fmt.Sprintf("%s → %s: %s", s.Old, s.New, s.Becomes)
		if s.New == "" {
			change = "dropped: " + s.Old
		}
		if s.Unreached {
			change += " (never reached)"
		}
		out.Line(terminal.Bold.Of(fmt.Sprintf("%s:%d: ", s.File, s.Line)), change)
	}
	style, share := terminal.Green, fmt.Sprintf("%.1f%%", math.Floor(1000*report.Share)/10)
	if !report.Passed {
		style = terminal.Red
	}
	out.Line(name, ": ", phrase.Counted(report.Records, "record"), " caught ", report.Caught, " of ",
		phrase.Counted(report.Caught+len(report.Survivors), "change"), " in behaviour: ", style.Of(share))
	out.Linef("  not counted: %d that altered no playout, and %d that did not load", report.Harmless, report.Unloadable)
	if !report.Passed {
		out.Linef("  %.0f%% is wanted: add records to testdata/%s/ that fail under the changes above", 100*check.WantedShare, report.Game)
	}
}
