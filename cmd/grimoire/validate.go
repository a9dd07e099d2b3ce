package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/internal/terminal"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, validateCommand) }

func validateCommand() *cobra.Command {
	var libraries libraryFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Replay records and judge each",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			library, err := libraries.open()
			if err != nil {
				return err
			}
			validator := &validate.Validator{Library: library, Print: printToStderr(cmd)}
			out, verdicts := terminal.New(cmd.OutOrStdout()), map[validate.Verdict]int{}
			show := func(report validate.Report) {
				if verdicts[report.Verdict]++; asJSON {
					_ = jsonLines(out.Out).Encode(report)
				} else {
					printReport(out, report)
				}
			}
			for file := range recordFiles(paths, cmd.InOrStdin()) {
				data, err := file.read(library.Limits())
				if err != nil {
					show(validate.Failed(file.name, err))
					continue
				}
				for report := range validator.File(cmd.Context(), file.name, data, file.dir) {
					show(report)
				}
			}
			return worstStatus(verdicts)
		},
	}
	libraries.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each record")
	return cmd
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
	switch {
	case report.Verdict == validate.Valid && report.Finished:
		out.Line(report.File, ": ", terminal.Green.Of("valid"), ", ", report.Result.Text)
	case report.Verdict == validate.Valid:
		out.Line(report.File, ": ", terminal.Green.Of("valid"), ", not finished")
	case report.Refusal != nil:
		out.Line(place, terminal.Red.Of(report.Refusal.Player+": "+report.Refusal.Move))
		out.Line("  ", report.Refusal.Why)
	default:
		out.Line(place, terminal.Red.Of(string(report.Verdict)), ": ", report.Message)
	}
	for _, line := range report.Explanation {
		out.Line("  ", line)
	}
	for _, note := range report.Notes {
		out.Line("  ", terminal.Faint.Of("note: "+note))
	}
}
