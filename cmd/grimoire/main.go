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
	explainArguments(root)
	return root
}

// explainArguments replaces cobra's "accepts 1 arg(s), received 0". A command with subcommands
// keeps its own message, which suggests a spelling.
func explainArguments(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		explainArguments(sub)
	}
	check := cmd.Args
	if check == nil || cmd.HasSubCommands() {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch {
		case check(cmd, args) == nil:
			return nil
		case len(args) == 0:
			return fmt.Errorf("an argument is missing; write it as: %s", cmd.UseLine())
		}
		return fmt.Errorf("there are too many arguments; write it as: %s", cmd.UseLine())
	}
}

func versionText() string {
	if info, known := debug.ReadBuildInfo(); version == "" && known && info.Main.Version != "" {
		return info.Main.Version
	}
	return version
}
