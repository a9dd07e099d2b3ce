package main

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/narrate"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func (f *replayFlags) tell(cmd *cobra.Command, out *terminal.Printer, replay *runtime.Replay, viewer string) {
	rules := replay.Game.Rules()
	narrator := &narrate.Narrator{Out: out, Players: rules.Players(), Trace: f.trace}
	about := rules.Describe()
	heading := about.Title + ": " + strings.Join(about.Players, ", ")
	for _, variant := range about.Variants {
		heading += " · " + variant.ID
	}
	out.Line(terminal.Bold.Of(heading))
	if replay.Guesses > 0 {
		out.Line(terminal.Purple.Of(lang.Of(rules).Say("The record leaves things out. Lines marked ~ follow an assumption, and may have gone otherwise.")))
	}
	final := replay.View(viewer)
	for _, zone := range final.Zones {
		if zone.Columns > 0 || zone.Layout != "" {
			f.grids = append(f.grids, zone.Path)
		}
	}
	const blank = "     "
	for passage := range replay.Passages(viewer) {
		margin := blank
		if passage.Number > 0 {
			margin = fmt.Sprintf("%4d ", passage.Number)
		}
		for _, event := range passage.Events {
			if event.Assumed {
				margin = margin[:len(margin)-1] + "~"
			}
			narrator.Event(margin, event)
			if narrator.Tells(event) {
				margin = blank
			}
			margin = margin[:len(margin)-1] + " "
		}
		narrator.Lines(blank+"  │ ", f.drawing(cmd, replay, passage, viewer))
	}
	out.Line()
	if replay.Guesses > 0 {
		out.Line(terminal.Purple.Of(lang.Of(rules).Say("One position that fits the record, under those assumptions:")))
	}
	narrator.Lines("", final.Text())
}

// drawing is what to draw after a passage: the whole position if that is asked
// for, and else any grid that has just been dealt.
func (f *replayFlags) drawing(cmd *cobra.Command, replay *runtime.Replay, passage runtime.Passage, viewer string) (lines []string) {
	var grids []string
	for _, event := range passage.Events {
		if path := event.Args["to"].ID; event.Type == "draw" && slices.Contains(f.grids, path) && !slices.Contains(grids, path) {
			grids = append(grids, path)
		}
	}
	if !f.position && grids == nil || !slices.ContainsFunc(passage.Events, func(e runtime.Event) bool { return !e.Detail }) {
		return nil
	}
	upTo, err := replay.At(cmd.Context(), passage.Number)
	if err != nil {
		return nil
	}
	view := upTo.View(viewer)
	if f.position {
		return view.Text()
	}
	for _, path := range grids {
		lines = append(lines, view.Zone(path).Text()...)
	}
	return lines
}

// warnOfOpenQuestion lists the moves of those who are asked where a record ends, which may meet a
// script's error that no move has. Among unknown cards it could meet one that the real game did not.
func warnOfOpenQuestion(ctx context.Context, out *terminal.Printer, replay *runtime.Replay) {
	hasUnknownDraw := func(entry record.Entry) bool {
		return entry.Kind == record.Chance && slices.Contains(entry.Assignments[0].Values, record.Unknown)
	}
	if played, err := replay.Record(runtime.Referee); err != nil || replay.Guesses > 0 || slices.ContainsFunc(played.Entries, hasUnknownDraw) {
		return
	}
	for _, player := range replay.Game.Asked() {
		if _, err := replay.Game.QuestionContext(ctx, player); err != nil {
			for line := range strings.Lines("the game cannot go on: " + errorText(err)) {
				out.Line(terminal.Red.Of(strings.TrimRight(line, "\n")))
			}
			return
		}
	}
}

func writeEvents(out *terminal.Printer, passages iter.Seq[runtime.Passage]) error {
	encoder := jsonLines(out.Out)
	for passage := range passages {
		for _, event := range passage.Events {
			if err := encoder.Encode(event); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeRecord(out *terminal.Printer, replay *runtime.Replay, source *record.Record, viewer string) error {
	rec, err := replay.Record(viewer)
	if err != nil {
		return err
	}
	if viewer == runtime.Referee {
		rec.Seed, rec.Meta = source.Seed, source.Meta
	}
	_, err = out.Out.Write(rec.Marshal())
	return err
}

// closeReplay gives the verdict. A seat is not told why anything but its own move failed.
func closeReplay(out *terminal.Printer, report validate.Report, viewer string) error {
	ownMove := report.Refusal != nil && report.Refusal.Player == viewer
	switch {
	case report.Verdict == validate.Valid:
		for _, note := range report.Notes {
			out.Line(terminal.Faint.Of("note: " + note))
		}
	case viewer == runtime.Referee:
		printReport(out, report)
	case ownMove && report.Assumptions == 0:
		out.Line(terminal.Red.Of(fmt.Sprintf("line %d: %s: %s", report.Line, viewer, report.Refusal.Move)))
		for _, line := range report.Refusal.Explain() {
			out.Line("  ", line)
		}
	default:
		out.Line(terminal.Red.Of(fmt.Sprintf("line %d: the record is %s from here; leave out --as to see why", report.Line, report.Verdict)))
	}
	return worstStatus(map[validate.Verdict]int{report.Verdict: 1})
}
