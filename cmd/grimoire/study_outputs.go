package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/render"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/workbook"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

// studyOutputs are --json, --csv and --html. One run can give them all.
type studyOutputs struct {
	asJSON    bool
	csv, html string
}

func (f *studyOutputs) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON in place of text")
	cmd.Flags().StringVar(&f.csv, "csv", "", "also write the figures to `FILE`, as CSV or .xlsx, or with - print them in place of text")
	cmd.Flags().StringVar(&f.html, "html", "", "also write a page of plots to `FILE`, or with - print it in place of text")
}

// check comes before a run, so that a slip in a file's name does not waste it.
func (f *studyOutputs) check() error {
	if f.csv != "" && f.csv == f.html || f.asJSON && (f.csv == "-" || f.html == "-") {
		return errors.New("--json, --csv and --html must each go to a place of their own")
	}
	for _, file := range []string{f.csv, f.html} {
		if file == "" || file == "-" {
			continue
		}
		if info, err := os.Stat(file); strings.HasPrefix(file, "-") || err == nil && info.IsDir() {
			return fmt.Errorf("--csv and --html take the name of a file, not %s", file)
		}
		if err := checkFolderOf(file); err != nil {
			return err
		}
	}
	return nil
}

// writeStudy writes the files first, since a closed pipe ends the program.
func (f *studyOutputs) writeStudy(cmd *cobra.Command, s *study.Study) error {
	if s.Plan.Match {
		m := s.Match()
		return errors.Join(
			writeForms(cmd, f, m, render.MatchCSV, render.MatchHTML),
			f.print(cmd, m, func(out *terminal.Printer) { render.MatchText(out, m) }))
	}
	if s.Plan.Experiment != nil {
		return f.writeWorth(cmd, s.Worth())
	}
	if !s.IsComparison() {
		return f.writeReports(cmd, s.Report())
	}
	c := s.Comparison()
	return errors.Join(
		writeForms(cmd, f, c, render.ComparisonCSV, render.ComparisonHTML),
		f.print(cmd, c, func(out *terminal.Printer) { render.ComparisonText(out, c) }))
}

func (f *studyOutputs) writeWorth(cmd *cobra.Command, w *study.Worth) error {
	return errors.Join(
		writeForms(cmd, f, w, render.WorthCSV, render.WorthHTML),
		f.print(cmd, w, func(out *terminal.Printer) { render.WorthText(out, w) }))
}

func (f *studyOutputs) writeReports(cmd *cobra.Command, reports ...*study.Report) error {
	err := writeForms(cmd, f, reports, render.CSV, render.HTML)
	for i, report := range reports {
		err = errors.Join(err, f.print(cmd, report, func(out *terminal.Printer) {
			if i > 0 {
				out.Line()
			}
			render.Text(out, report)
		}))
	}
	return err
}

func (f *studyOutputs) print(cmd *cobra.Command, value any, text func(*terminal.Printer)) error {
	if f.asJSON {
		return jsonLines(cmd.OutOrStdout()).Encode(value)
	}
	if f.csv != "-" && f.html != "-" {
		text(terminal.New(cmd.OutOrStdout()))
	}
	return nil
}

func writeForms[T any](cmd *cobra.Command, f *studyOutputs, value T, csv, html func(io.Writer, T) error) error {
	csv = forSpreadsheets(f.csv, csv)
	if f.csv == "-" {
		return errors.Join(writeStudyFile(cmd, f.html, value, html), writeStudyFile(cmd, f.csv, value, csv))
	}
	return errors.Join(writeStudyFile(cmd, f.csv, value, csv), writeStudyFile(cmd, f.html, value, html))
}

// forSpreadsheets makes a workbook if the file is named as one. Else it marks text beyond
// ASCII as UTF-8, which Excel would take for its code page. Standard output goes to programs, which expect no mark.
func forSpreadsheets[T any](file string, csv func(io.Writer, T) error) func(io.Writer, T) error {
	return func(out io.Writer, value T) error {
		var table bytes.Buffer
		err := csv(&table, value)
		data := table.Bytes()
		if err == nil && isWorkbook(file) {
			data, err = workbook.FromCSV(data)
		} else if file != "-" && utf8.RuneCount(data) < len(data) {
			data = append([]byte("\uFEFF"), data...)
		}
		if err == nil {
			_, err = out.Write(data)
		}
		return err
	}
}

func writeStudyFile[T any](cmd *cobra.Command, file string, value T, write func(io.Writer, T) error) error {
	switch file {
	case "":
		return nil
	case "-":
		return write(cmd.OutOrStdout(), value)
	}
	var data bytes.Buffer
	if err := write(&data, value); err != nil {
		return err
	}
	return wholefile.Write(file, data.Bytes())
}
