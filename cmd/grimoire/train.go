package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/train"
)

func init() { commands = append(commands, trainCommand) }

const usualTraining = time.Minute

type trainFlags struct {
	setupFlags
	seed   seedFlag
	plan   train.Plan
	out    string
	asJSON bool
}

func trainCommand() *cobra.Command {
	var f trainFlags
	cmd := &cobra.Command{
		Use:   "train GAME --out FILE",
		Short: "Learn a score for the search bot by self-play",
		Long: `Let a bot play against itself, and learn from those games how good a position is. The search
bot can use that score, as in mcts:50:score=FILE. Ctrl-C stops, and keeps what has been learnt.`,
		Example: `  grimoire train GAME --out score.json --time 90s
  grimoire simulate GAME --bots mcts:50:score=score.json,mcts:50 -n 200`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			rules, err := f.load(args[0])
			if err != nil {
				return err
			}
			return f.train(cmd, rules)
		},
	}
	f.add(cmd)
	f.seed.add(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.out, "out", "", "write the score to `FILE`")
	flags.IntVarP(&f.plan.Games, "games", "n", 0, "stop after `N` games")
	flags.DurationVar(&f.plan.Time, "time", 0, "stop after `DURATION`, such as 90s (default a minute, without -n)")
	flags.IntVar(&f.plan.Workers, "workers", goruntime.GOMAXPROCS(0), "play `N` games at a time")
	flags.IntVar(&f.plan.MaxMoves, "max-moves", 2000, "cut a game off after `N` moves")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON in place of text")
	return cmd
}

// check comes first, so that a slip in the file's name does not waste the training.
func (f *trainFlags) check(cmd *cobra.Command) error {
	file, fileErr := os.Stat(f.out)
	folderErr := checkFolderOf(f.out)
	switch {
	case f.out == "" || fileErr == nil && file.IsDir():
		return errors.New("name the file for the score, as in --out score.json")
	case folderErr != nil:
		return folderErr
	case cmd.Flags().Changed("games") && f.plan.Games < 1, cmd.Flags().Changed("time") && f.plan.Time <= 0:
		return errors.New("-n and --time must be more than 0")
	case f.plan.Workers < 1 || f.plan.MaxMoves < 1:
		return errors.New("--workers and --max-moves must be at least 1")
	case f.plan.Games == 0 && f.plan.Time == 0:
		f.plan.Time = usualTraining
	}
	return nil
}

func (f *trainFlags) train(cmd *cobra.Command, rules *runtime.Rules) error {
	study.RelaxCollector()
	f.plan.Seed = f.seed.orShort()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	clearProgress := f.showProgress(cmd)
	result, err := train.Run(ctx, rules, f.plan)
	clearProgress()
	if result != nil {
		if err := wholefile.Write(f.out, result.File); err != nil {
			return err
		}
		err = cmp.Or(f.print(cmd, rules, result), err)
	}
	if errors.Is(err, context.Canceled) {
		if result == nil {
			terminal.New(cmd.ErrOrStderr()).Line("Nothing had been learnt yet, so no score was written.")
		}
		return statusInterrupted
	}
	return err
}

func (f *trainFlags) showProgress(cmd *cobra.Command) (clearIt func()) {
	if !showsProgress(cmd) {
		return func() {}
	}
	began, shown := time.Now(), new(atomic.Int64)
	f.plan.Progress = func(games int) {
		spent := time.Since(began)
		if shown.Swap(int64(spent/time.Second)) == int64(spent/time.Second) {
			return
		}
		left := max(0, f.plan.Time-spent)
		if byGames := spent / time.Duration(games) * time.Duration(f.plan.Games-games); f.plan.Games > 0 && (f.plan.Time == 0 || byGames < left) {
			left = byGames
		}
		fmt.Fprintf(cmd.ErrOrStderr(), "\rGame %d, %s left\x1b[K", games, left.Round(time.Second))
	}
	return func() { fmt.Fprint(cmd.ErrOrStderr(), "\r\x1b[K") }
}

func (f *trainFlags) print(cmd *cobra.Command, rules *runtime.Rules, result *train.Result) error {
	if f.asJSON {
		return jsonLines(cmd.OutOrStdout()).Encode(map[string]any{
			"file": f.out, "seed": f.plan.Seed.String(), "games": result.Games, "unfinished": result.Unfinished})
	}
	out := terminal.New(cmd.OutOrStdout())
	out.Line(fmt.Sprintf("Wrote %s. The flags -n %d --seed %s give the same score again.", f.out, result.Games, f.plan.Seed))
	if result.Unfinished > 0 {
		out.Line(fmt.Sprintf("Games cut off at %d moves: %d. Raise --max-moves if the game is that long.", f.plan.MaxMoves, result.Unfinished))
	}
	if strings.ContainsAny(f.out[len(filepath.VolumeName(f.out)):], `,:"`) {
		out.Line("To give it to a bot, move it to a path with no comma, colon or double quote.")
		return nil
	}
	out.Line("To see whether it helps:")
	out.Line("  grimoire simulate ", rules.Game(), f.setupAsTyped(), " -n 200 --bots ", shellWord("mcts:50:score="+f.out+",mcts:50"))
	return nil
}
