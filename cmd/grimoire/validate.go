package main

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"os"
	goruntime "runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/junit"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, validateCommand) }

type validateFlags struct {
	judgeFlags
	notes notesFlag
	json  bool
	junit string
}

func validateCommand() *cobra.Command {
	var flags validateFlags
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Replay records and judge each",
		Long: `Say of each record whether that game could have happened under the rules.
PATH is a file, a folder (at any depth), or - for standard input. A file is YAML,
or notes as people type them: plain text, Markdown or a spreadsheet (CSV or .xlsx).

Draws, passes and secret choices may be left out. The verdicts, with their exit status:

  valid      0  some deal makes it legal
  invalid    1  none can; the line and the rule are named
  error      2  it cannot be read, or a script failed
  undecided  3  the search for a deal ran out of budget

Over several records 2 outranks 1, which outranks 3.`,
		Example: `  grimoire validate notes.yaml
  grimoire validate sheet.csv --game GAME
  grimoire validate club-night/ --notes --variant draw-three
  grimoire validate records/ --junit report.xml`,
		Args: cobra.MinimumNArgs(1),
		RunE: flags.run,
	}
	flags.add(cmd)
	flags.language.add(cmd)
	flags.notes.add(cmd)
	cmd.Flags().BoolVar(&flags.json, "json", false, "print a line of JSON for each record")
	cmd.Flags().StringVar(&flags.junit, "junit", "", "also write the verdicts to `FILE`, as JUnit XML")
	return cmd
}

func (f *validateFlags) run(cmd *cobra.Command, paths []string) error {
	validator, err := f.validator(cmd)
	if err != nil {
		return err
	}
	if yamlfile.NamedAsYAML(f.junit) || holdsNotes(f.junit) {
		return fmt.Errorf("--junit takes the XML file to write, and %s is named like a record", f.junit)
	}
	out, verdicts := terminal.New(cmd.OutOrStdout()), map[validate.Verdict]int{}
	suite := junit.Suite{Name: "grimoire validate"}
	for reports := range judgeAll(cmd.Context(), validator, f.notes.files(cmd, paths)) {
		for judged := range reports {
			report := judged.Report
			verdicts[report.Verdict]++
			if f.junit != "" {
				suite.Add(report, judged.took)
			}
			if !f.json {
				printReport(out, report)
			} else if err := jsonLines(out.Out).Encode(report); err != nil {
				return err
			}
		}
	}
	if !f.json {
		printSummary(out, verdicts)
	}
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	if f.junit != "" {
		data, err := suite.XML()
		if err == nil {
			err = wholefile.Write(f.junit, data)
		}
		if err != nil {
			return err
		}
	}
	return worstStatus(verdicts)
}

// holdsNotes saves the first file of "--junit *.txt". A report from an earlier run may
// have such a name too, and is replaced.
func holdsNotes(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || !yamlfile.NamedAsNotes(path) {
		return false
	}
	data, _ := os.ReadFile(path)
	return len(data) > 0 && !bytes.HasPrefix(data, []byte("<?xml"))
}

type timedReport struct {
	validate.Report
	took time.Duration
}

// judgeAll judges a few files at a time, and gives each one's reports in order.
func judgeAll(ctx context.Context, validator *validate.Validator, files iter.Seq[recordFile]) <-chan chan timedReport {
	const reportsAhead = 64
	queue := make(chan chan timedReport, goruntime.GOMAXPROCS(0))
	go func() {
		defer close(queue)
		for file := range files {
			reports := make(chan timedReport, reportsAhead)
			queue <- reports
			data, err := file.read(validator.Library.Limits())
			go func() {
				defer close(reports)
				if err != nil {
					reports <- timedReport{Report: validate.Failed(file.name, err)}
					return
				}
				began := time.Now()
				for report := range validator.File(ctx, file.name, data, file.dir) {
					reports <- timedReport{report, time.Since(began)}
					began = time.Now()
				}
			}()
		}
	}()
	return queue
}
