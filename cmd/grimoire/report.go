package main

import (
	"cmp"
	"errors"
	"iter"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, reportCommand) }

func reportCommand() *cobra.Command {
	var flags judgeFlags
	var notes notesFlag
	var outputs studyOutputs
	cmd := &cobra.Command{
		Use:   "report PATH...",
		Short: "Report on recorded games, such as playtests",
		Long: `Report on games that were really played, with the figures that simulate gives for bots' games.
PATH is a file, a folder, or - for standard input. A record that is not valid is named and left out.`,
		Example: "  grimoire report playtests/ --html playtests.html",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			validator, err := flags.validator(cmd)
			if err := cmp.Or(err, outputs.check()); err != nil {
				return err
			}
			playtests := &study.Playtests{Validator: validator}
			var feedback study.FeedbackLog
			verdicts := countRecords(cmd, playtests, &feedback, notes.files(cmd, paths))
			reports := feedback.Attach(playtests.Reports())
			if len(reports) == 0 {
				terminal.New(cmd.ErrOrStderr()).Line("there is no valid record to report on")
				return cmp.Or(worstStatus(verdicts), errors.New("no records were found"))
			}
			for _, report := range reports {
				report.Notes = append(report.Notes, leftOut(verdicts)...)
			}
			return cmp.Or(outputs.writeReports(cmd, reports...), worstStatus(verdicts))
		},
	}
	flags.add(cmd)
	notes.add(cmd)
	outputs.add(cmd)
	return cmd
}

// countRecords says on standard error why each record that it leaves out is not valid.
func countRecords(cmd *cobra.Command, playtests *study.Playtests, feedback *study.FeedbackLog, files iter.Seq[recordFile]) map[validate.Verdict]int {
	verdicts, limits := map[validate.Verdict]int{}, playtests.Validator.Library.Limits()
	note := func(report validate.Report) {
		verdicts[report.Verdict]++
		if report.Verdict != validate.Valid {
			printReport(terminal.New(cmd.ErrOrStderr()), report)
		}
	}
	for file := range files {
		data, err := file.read(limits)
		if err != nil {
			note(validate.Failed(file.name, err))
			continue
		}
		for rec, err := range playtests.Validator.Read(cmd.Context(), file.name, data, file.dir) {
			if err != nil {
				note(validate.Failed(file.name, err))
				continue
			}
			report := playtests.Add(cmd.Context(), rec, file.dir, filepath.Dir(file.name))
			feedback.Add(rec, report)
			if report.Verdict == validate.Valid {
				printRemarks(cmd, rec)
			}
			note(report)
		}
	}
	return verdicts
}
