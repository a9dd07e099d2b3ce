package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, reportCommand) }

func reportCommand() *cobra.Command {
	var libraries libraryFlags
	var outputs studyOutputs
	cmd := &cobra.Command{
		Use:     "report PATH...",
		Short:   "Give simulate's report over records",
		Example: "  grimoire report playtests/ --html playtests.html",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			library, err := libraries.open()
			if err := cmp.Or(err, outputs.check()); err != nil {
				return err
			}
			playtests := &study.Playtests{Library: library}
			verdicts := countRecords(cmd, playtests, paths)
			reports := playtests.Reports()
			if len(reports) == 0 {
				terminal.New(cmd.ErrOrStderr()).Line("there is no valid record to report on")
				return cmp.Or(worstStatus(verdicts), errors.New("no records were found"))
			}
			if left := verdicts[validate.Invalid] + verdicts[validate.Undecided] + verdicts[validate.Error]; left > 0 {
				for _, report := range reports {
					report.Notes = append(report.Notes, fmt.Sprintf("Records left out as not valid: %d.", left))
				}
			}
			return cmp.Or(outputs.writeReports(cmd, reports...), worstStatus(verdicts))
		},
	}
	libraries.add(cmd)
	outputs.add(cmd)
	return cmd
}

// countRecords says on standard error why each record that it leaves out is not valid.
func countRecords(cmd *cobra.Command, playtests *study.Playtests, paths []string) map[validate.Verdict]int {
	verdicts, limits := map[validate.Verdict]int{}, playtests.Library.Limits()
	note := func(report validate.Report) {
		if verdicts[report.Verdict]++; report.Verdict != validate.Valid {
			printReport(terminal.New(cmd.ErrOrStderr()), report)
		}
	}
	for file := range recordFiles(paths, cmd.InOrStdin()) {
		data, err := file.read(limits)
		if err != nil {
			note(validate.Failed(file.name, err))
			continue
		}
		for rec, err := range record.All(file.name, data, limits) {
			if err != nil {
				note(validate.Failed(file.name, err))
			} else {
				note(playtests.Add(cmd.Context(), rec, file.dir, filepath.Dir(file.name)))
			}
		}
	}
	return verdicts
}
