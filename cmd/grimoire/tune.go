package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/render"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

func init() { commands = append(commands, tuneCommand) }

type tuneFlags struct {
	studyFlags
	tuner study.Tuner
	file  string
}

func tuneCommand() *cobra.Command {
	var f tuneFlags
	cmd := &cobra.Command{
		Use:   "tune GAME --vary PATH=A..B --aim METRIC=VALUE",
		Short: "Find the numbers that make a game fair, or as long as you want",
		Long: `Try values for the numbers that --vary names, and let bots play with each, until the figures
that --aim names are where you want them. The best values are confirmed on fresh games.`,
		Example: `  grimoire tune GAME --vary OPTION=0..10 --aim wins.seat.red=50% --write fair.yaml
  grimoire tune GAME --vary OPTION=20..60 --vary components.LIST.ID.KEY=1..9 --aim moves=30..40 --bots mcts:50`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return f.tune(cmd, args[0]) },
	}
	f.addPlaying(cmd)
	flags := cmd.Flags()
	flags.Int64VarP(&f.run.Games, "games", "n", 0, "play at most `N` games, a fifth of them to confirm (default 100000 with random bots, else 5000)")
	flags.Var(&f.run.Precision, "precision", "confirm until each share of wins is known to within P, as 0.02 or 2%")
	flags.StringArrayVar(&f.tuner.Vary, "vary", nil, "an option or a path in the YAML, and its values, as `PATH=FROM..TO[:STEP]` or PATH=A,B (repeatable)")
	flags.StringArrayVar(&f.tuner.Aims, "aim", nil, "a metric as compare names it, and where it should be, as `METRIC=VALUE` or METRIC=LOW..HIGH (repeatable)")
	flags.StringVar(&f.file, "write", "", "write the best values as a variant, to `FILE`")
	return cmd
}

func (f *tuneFlags) tune(cmd *cobra.Command, game string) error {
	tuner := &f.tuner
	var err error
	if tuner.Library, tuner.Setup, err = f.seated(game, len(f.run.Bots)); err != nil {
		return err
	}
	tuner.Run = f.prepared(nil)
	if !cmd.Flags().Changed("games") {
		f.run.Games = tuner.UsualGames()
	}
	includes, err := f.checkFile()
	if err := cmp.Or(err, f.outputs.check(), tuner.Check()); err != nil {
		return err
	}
	result, err := withProgress(cmd, tuner.Expected, tuner.Run.Done.Load, tuner.Tune)
	if result == nil && errors.Is(err, context.Canceled) {
		return statusInterrupted
	} else if err != nil {
		return err
	}
	var writeErr error
	if f.file != "" && !result.Interrupted {
		writeErr = f.write(result, includes)
	}
	err = errors.Join(writeErr, writeForms(cmd, &f.outputs, result, render.TuningCSV, render.TuningHTML),
		f.outputs.print(cmd, result, func(out *terminal.Printer) { render.TuningText(out, result) }))
	return cmp.Or(err, runStatus(result.Interrupted, result.Report.Failed))
}

// checkFile comes first, so that a slip in the file's name wastes no search and no variant.
// It names the given variants as the file must, to include them.
func (f *tuneFlags) checkFile() (includes []string, err error) {
	if f.file == "" {
		return nil, nil
	}
	if !yamlfile.NamedAsYAML(f.file) || filepath.Ext(f.file) == ".json" {
		return nil, fmt.Errorf("--write takes the name of a variant, which ends in .yaml, not %s", f.file)
	}
	if err := checkFolderOf(f.file); err != nil {
		return nil, err
	}
	if old, err := os.ReadFile(f.file); !errors.Is(err, os.ErrNotExist) && (err != nil || len(old) > 0 && !bytes.HasPrefix(old, []byte(study.TunedMark))) {
		return nil, fmt.Errorf("%s is there already, and tune did not write it; name another file", f.file)
	}
	target, _ := filepath.Abs(f.file)
	for _, variant := range f.variants {
		if path, _ := filepath.Abs(variant); yamlfile.NamedAsYAML(variant) {
			if path == target || !isBelow(filepath.Dir(target), path) {
				return nil, fmt.Errorf("the new variant will include %s, so give --write another file in that folder", variant)
			}
			variant, _ = filepath.Rel(filepath.Dir(target), path)
		}
		includes = append(includes, filepath.ToSlash(variant))
	}
	return includes, nil
}

func (f *tuneFlags) write(result *study.Tuning, includes []string) error {
	data, err := f.tuner.Variant(result, includes, render.TunedText(result))
	if err == nil {
		err = wholefile.Write(f.file, data)
	}
	if err == nil {
		result.File = f.file
	}
	return err
}
