package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

// output is standard output. A write that fails, as on a full disk, stops the
// command and becomes its error, so no caller has to check each line that it prints.
type output struct {
	file *os.File
	fail func(error)
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.file.Write(data)
	if err != nil {
		o.fail(fmt.Errorf("the output cannot be written: %w", errors.Unwrap(err)))
	}
	return n, err
}

// Fd lets a printer see whether this is a terminal.
func (o *output) Fd() uintptr { return o.file.Fd() }

func printError(out *terminal.Printer, err error) {
	for line := range strings.Lines("grimoire: " + errorText(err)) {
		out.Line(strings.TrimRight(line, "\n"))
	}
}

// errorText puts a script's call stack below its error, also in errors that are joined.
func errorText(err error) string {
	if joined, ok := err.(interface{ Unwrap() []error }); ok && err.Error() == errors.Join(joined.Unwrap()...).Error() {
		var lines []string
		for _, part := range joined.Unwrap() {
			lines = append(lines, errorText(part))
		}
		return strings.Join(lines, "\n")
	}
	return strings.Join(append([]string{err.Error()}, callstack.Lines(callstack.Of(err))...), "\n  ")
}

func printWarnings(cmd *cobra.Command, rules *runtime.Rules) {
	for _, warning := range rules.Warnings() {
		terminal.New(cmd.ErrOrStderr()).Line("warning: ", warning.Error())
	}
}

// printToStderr shows the designer what a script prints.
func printToStderr(cmd *cobra.Command) func(file string, line int, text string) {
	out := terminal.New(cmd.ErrOrStderr())
	return func(file string, line int, text string) {
		out.Line(terminal.Faint.Of(fmt.Sprintf("%s:%d: ", file, line)), text)
	}
}

// jsonLines writes one JSON value a line.
func jsonLines(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

func shellWord(path string) string {
	if strings.ContainsAny(path, " '&;()#") {
		return `"` + path + `"`
	}
	return path
}

// showsProgress reports that standard error can show a line that overwrites itself.
func showsProgress(cmd *cobra.Command) bool {
	return terminal.IsTerminal(cmd.ErrOrStderr()) && os.Getenv("TERM") != "dumb"
}
