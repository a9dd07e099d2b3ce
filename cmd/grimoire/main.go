package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// status is an exit status. As an error it ends a command that has already said why.
type status int

const (
	statusFault       status = 1   // a record is invalid, or a check found a fault
	statusError       status = 2   // bad usage, an unreadable file, a script error or a limit
	statusUndecided   status = 3   // the search over a record's unknowns ran out of budget
	statusInterrupted status = 130 // what shells give for Ctrl-C
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// commands holds a maker for each command. Each command's file adds its own.
var commands []func() *cobra.Command

// version is set by release builds.
var version string

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	root := newRoot()
	root.SetOut(&output{file: os.Stdout, fail: stop})
	err := root.ExecuteContext(ctx)
	if ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	var code status
	if err == nil || errors.As(err, &code) {
		return int(code)
	}
	printError(terminal.New(os.Stderr), err)
	return int(statusError)
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:           "grimoire",
		Short:         "Validate, play and study board and card games whose rules are data",
		Version:       versionText(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %q", err, cmd.CommandPath()+" --help")
	})
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

func versionText() string {
	if info, known := debug.ReadBuildInfo(); version == "" && known && info.Main.Version != "" {
		return info.Main.Version
	}
	return version
}
