package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/hotseat"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// lookInside says what is wrong with the record, if anything is, and then waits at the referee's prompt.
func (f *replayFlags) lookInside(cmd *cobra.Command, path string, rules *runtime.Rules, rec *record.Record, options runtime.ReplayOptions) error {
	session := newSession(cmd)
	session.Out.Line(terminal.Bold.Of(rules.Describe().Title), ", from ", path, `. Type "help" for the commands.`)
	rules, _, err := f.tellFault(cmd.Context(), session.Out, rules, rec)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	if slices.ContainsFunc(f.variants, yamlfile.NamedAsYAML) {
		dir = variantsFolder(f.variants)
	}
	referee := newReferee(session, rules.Game(), dir)
	referee.Reload = func() (hotseat.Reloaded, error) { return f.reload(cmd, session.Out, path) }
	return referee.Replay(cmd.Context(), rules, rec, options)
}

// reload reads the record again too, since a mended script may get further in it.
func (f *replayFlags) reload(cmd *cobra.Command, out *terminal.Printer, path string) (hotseat.Reloaded, error) {
	validator, err := f.validator(cmd)
	if err != nil {
		return hotseat.Reloaded{}, err
	}
	rec, rules, err := readOneRecord(cmd, validator, path, f.nth)
	if err != nil {
		return hotseat.Reloaded{}, err
	}
	rules, isValid, err := f.tellFault(cmd.Context(), out, rules, rec)
	if isValid {
		out.Line(path, " is valid.")
	}
	return hotseat.Reloaded{Rules: rules, Record: rec, Budget: f.budget}, err
}

// tellFault judges a record, and gives the rules that it is played by, which may be an earlier edition's.
func (f *replayFlags) tellFault(ctx context.Context, out *terminal.Printer, rules *runtime.Rules, rec *record.Record) (_ *runtime.Rules, isValid bool, err error) {
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: f.budget})
	if fault, isFault := errors.AsType[*runtime.FileError](err); isFault && fault.Step != "" {
		out.Line(terminal.Red.Of(fault.Error()))
		out.Line(`"continue" plays up to that error.`)
		return rules, false, nil
	} else if err != nil {
		return nil, false, err
	}
	report := validate.Of(rec, replay)
	if report.Verdict != validate.Valid {
		printReport(out, report)
	}
	return replay.Game.Rules(), report.Verdict == validate.Valid, nil
}
