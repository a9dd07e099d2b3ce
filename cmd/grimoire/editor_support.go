package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/editor"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// setUpEditor gives the current folder its support for editors.
func (f *libraryFlags) setUpEditor(cmd *cobra.Command) (editor.Outcome, error) {
	folders, err := f.folders()
	if err != nil {
		return editor.Outcome{}, err
	}
	outcome, err := editor.Workspace{Dir: ".", Others: folders}.SetUp()
	tellOfEditor(terminal.New(cmd.ErrOrStderr()), outcome)
	return outcome, err
}

// refreshEditor renews that support in the libraries that have it, or tells a person of it.
// A failure is no reason to stop.
func (f *setupFlags) refreshEditor(cmd *cobra.Command, args []string, quiet bool) {
	folders, _ := f.folders()
	errs := terminal.New(cmd.ErrOrStderr())
	if !quiet && terminal.IsTerminal(cmd.ErrOrStderr()) && (editor.Workspace{Dir: "."}).IsUntouched() {
		errs.Line(terminal.Faint.Of("to have your editor complete and check this folder's names, run: grimoire new --editor"))
	}
	for _, dir := range slices.Compact(append(slices.Clone(f.dirs), ".")) {
		workspace := editor.Workspace{Dir: dir, Others: folders, VariantFiles: slices.Concat(args, f.variants)}
		if !workspace.IsSetUp() {
			continue
		}
		outcome, err := workspace.Refresh()
		if quiet {
			continue
		}
		tellOfEditor(errs, outcome)
		if err != nil {
			errs.Line(terminal.Faint.Of("the definitions for editors are out of date: " + err.Error()))
		}
	}
}

func tellOfEditor(errs *terminal.Printer, outcome editor.Outcome) {
	for _, file := range outcome.Edited {
		errs.Line(terminal.Faint.Of(file + " was edited, so it is left as it is; delete it to get today's"))
	}
	if outcome.OwnSettings != "" {
		errs.Line(outcome.OwnSettings, ` is yours, so it is left as it is; add "workspace.library": ["`, editor.Dir, `"] to it`)
	}
}
