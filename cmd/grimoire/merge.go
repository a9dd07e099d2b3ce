package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
)

func init() { commands = append(commands, mergeCommand) }

func mergeCommand() *cobra.Command {
	var outputs studyOutputs
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the parts of a study that was split with --shard",
		Long: `A long study can be split over several computers. Run it on each with --shard I/N and --json,
and save what it prints. Merge reads those files, or - for standard input, and gives the report.`,
		Example: "  grimoire merge shard-*.json --html study.html",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			if err := outputs.check(); err != nil {
				return err
			}
			var merger study.Merger
			for _, file := range expanded(files) {
				if err := readShards(&merger, file, cmd.InOrStdin()); err != nil {
					return err
				}
			}
			whole, err := merger.Whole()
			if err != nil {
				return err
			}
			return cmp.Or(outputs.writeStudy(cmd, whole), runStatus(whole.Interrupted, whole.Failed()))
		},
	}
	outputs.add(cmd)
	return cmd
}

// expanded replaces each pattern with its files, since the shells of Windows do not.
func expanded(names []string) (files []string) {
	for _, name := range names {
		var matches []string
		if _, err := os.Lstat(name); err != nil && strings.ContainsAny(name, "*?") {
			// A bracket is an ordinary part of a name there.
			matches, _ = filepath.Glob(strings.ReplaceAll(name, "[", "[[]"))
		}
		if len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}

func readShards(merger *study.Merger, name string, stdin io.Reader) error {
	if name == "-" {
		return merger.Read(name, stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return merger.Read(name, file)
}
