package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	goruntime "runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/render"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

// studyFlags are those of the commands in which bots play many games.
type studyFlags struct {
	setupFlags
	seed    seedFlag
	outputs studyOutputs
	run     study.Run
}

// addPlaying adds those that say who plays what, and where the report goes.
func (f *studyFlags) addPlaying(cmd *cobra.Command) {
	f.setupFlags.add(cmd)
	f.seed.add(cmd)
	f.outputs.add(cmd)
	flags := cmd.Flags()
	flags.Lookup("players").Usage = "seat `N` players (default as many as --bots lists if the game allows, else the fewest)"
	if f.run.Match {
		flags.StringSliceVar(&f.run.Bots, "bots", nil, "the bots, as `A,B,C`")
		flags.Lookup("players").Usage = "seat `N` players (default 2 if the game allows, else the fewest)"
	} else {
		flags.StringSliceVar(&f.run.Bots, "bots", []string{"random"}, "the bots, as `A,B`; they repeat to fill the seats, and move on a seat each game")
	}
	flags.StringSliceVar(&f.run.AtRandom, "at-random", nil, "answer questions that offer `VERB` at random, whatever the bot (repeatable)")
	flags.IntVar(&f.run.MaxMoves, "max-moves", 10_000, "cut a game off after `N` moves")
	flags.IntVar(&f.run.Workers, "workers", goruntime.GOMAXPROCS(0), "play `N` games at a time")
}

func (f *studyFlags) add(cmd *cobra.Command) {
	f.addPlaying(cmd)
	flags := cmd.Flags()
	if f.run.Match {
		flags.Int64VarP(&f.run.Games, "games", "n", 200, "play `N` games for each pair")
	} else {
		flags.Int64VarP(&f.run.Games, "games", "n", 1000, "play `N` games")
	}
	flags.Var(&f.run.Precision, "precision", "play until each share of wins is known to within P, as 0.02 or 2%; -n is then the most games")
	flags.StringVar(&f.run.Records, "records", "", "write each game's record in `DIR`")
	flags.Var(&f.run.Shard, "shard", "split the run into N parts and play only part I, from 1; merge joins the parts")
	_ = cmd.MarkFlagDirname("records")
}

// seated sets a game up with so many seats, unless the flags or the game say otherwise.
func (f *studyFlags) seated(game string, seats int) (*runtime.Library, runtime.Setup, error) {
	library, err := f.open()
	if err != nil {
		return nil, runtime.Setup{}, err
	}
	setup, err := f.setup(game)
	if err == nil {
		setup.PlayerCount = seatsFor(library, seats, setup)
	}
	return library, setup, err
}

// playOne plays one set of rules.
func (f *studyFlags) playOne(cmd *cobra.Command, game string, seats int) error {
	library, setup, err := f.seated(game, seats)
	if err != nil {
		return err
	}
	rules, err := library.Load(setup)
	if err != nil {
		return err
	}
	return f.play(cmd, []study.Arm{{Rules: rules}})
}

func (f *studyFlags) prepared(arms []study.Arm) *study.Run {
	run := &f.run
	run.Arms, run.Seed, run.Version = arms, f.chosenSeed(), versionText()
	for i, name := range run.Bots {
		run.Bots[i] = strings.TrimSpace(name)
	}
	return run
}

func (f *studyFlags) play(cmd *cobra.Command, arms []study.Arm) error {
	run := f.prepared(arms)
	if run.Precision > 0 && !cmd.Flags().Changed("games") {
		run.Games = study.MostGamesForPrecision
	}
	if err := cmp.Or(run.Check(), f.outputs.check()); err != nil {
		return err
	}
	printWarnings(cmd, arms[len(arms)-1].Rules)
	played, runErr := withProgress(cmd, run.Expected, run.Done.Load, run.Play)
	if played.Tallies[0].Games == 0 && runErr != nil {
		return runErr
	}
	saved, saveErr := run.SaveFailures(cmd.Context(), played, cmp.Or(run.Records, "failures"))
	writeErr := f.outputs.writeStudy(cmd, played)
	for _, path := range saved {
		terminal.New(cmd.ErrOrStderr()).Line("saved a failed game as ", path)
	}
	return cmp.Or(runErr, writeErr, saveErr, runStatus(played.Interrupted, played.Failed()))
}

// chosenSeed is fixed for shards, since they cannot agree on one that is picked.
func (f *studyFlags) chosenSeed() *runtime.Seed {
	if f.run.Shard.Of > 0 {
		return cmp.Or(f.seed.seed, runtime.SeedOf(1))
	}
	return f.seed.orShort()
}

// withProgress shows the progress of some games, and stops them at Ctrl-C.
func withProgress[T any](cmd *cobra.Command, expected, done func() int64, play func(context.Context) (T, error)) (T, error) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	if showsProgress(cmd) {
		defer render.Progress(cmd.ErrOrStderr(), expected, done)()
	}
	return play(ctx)
}

func runStatus(interrupted bool, failed int64) error {
	switch {
	case interrupted:
		return statusInterrupted
	case failed > 0:
		return statusError
	}
	return nil
}
