package main

import (
	"bytes"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, fmtCommand) }

type fmtFlags struct {
	recordFlags
	notes notesFlag
	write bool
	// printed is set once a file has gone to standard output.
	printed bool
}

func fmtCommand() *cobra.Command {
	var flags fmtFlags
	cmd := &cobra.Command{
		Use:   "fmt RECORD...",
		Short: "Write records in the standard form",
		Long: `Print records with named fields and the game's own ids, keeping comments and meta.
RECORD is a file, a folder, or - for standard input.

Nothing is added: no default, no outcome and no guess. A file with a record that
cannot be read is left as it is, and the exit status is 2. Typed notes are printed
as a record, and never replaced.`,
		Example: "  grimoire fmt notes.txt > game.yaml\n  grimoire fmt -w club-night/",
		Args:    cobra.MinimumNArgs(1),
		RunE:    flags.run,
	}
	flags.add(cmd)
	flags.notes.add(cmd)
	cmd.Flags().BoolVarP(&flags.write, "write", "w", false, "replace each file instead of printing it")
	return cmd
}

func (f *fmtFlags) run(cmd *cobra.Command, paths []string) (status error) {
	validator, err := f.validator()
	if err != nil {
		return err
	}
	for file := range f.notes.files(cmd, paths) {
		if err := f.format(cmd, validator, file); err != nil {
			printReport(terminal.New(cmd.ErrOrStderr()), validate.Failed(file.name, err))
			status = statusError
		}
	}
	return status
}

func (f *fmtFlags) format(cmd *cobra.Command, validator *validate.Validator, file recordFile) error {
	data, err := file.read(validator.Library.Limits())
	if err != nil {
		return err
	}
	standard, err := validator.Format(cmd.Context(), file.name, data, file.dir)
	if err != nil {
		return err
	}
	typed := false
	for rec := range validator.Read(cmd.Context(), file.name, data, file.dir) {
		if rec != nil && rec.Remarks != nil {
			typed = true
			printRemarks(cmd, rec)
		}
	}
	switch {
	case !f.write || file.name == "-":
		if f.printed {
			standard = append([]byte("---\n"), standard...)
		}
		f.printed = true
		_, err = cmd.OutOrStdout().Write(standard)
		return err
	case typed || isWorkbook(file.name):
		return &runtime.FileError{File: file.name, Message: "typed notes are never replaced; leave out -w, and save the record under a new name"}
	case strings.EqualFold(filepath.Ext(file.name), ".json"):
		return &runtime.FileError{File: file.name, Message: "the standard form is YAML; leave out -w, and save it under a .yaml name"}
	case bytes.Equal(data, standard):
		return nil
	}
	return wholefile.Write(file.name, standard)
}
