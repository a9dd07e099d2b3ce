package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// recordFlags are those of every command that reads records: --library, --variant and
// --option, and for typed notes --game, --names and --players.
type recordFlags struct {
	setupFlags
	game  string
	names []string
}

func (f *recordFlags) add(cmd *cobra.Command) {
	f.libraryFlags.add(cmd)
	cmd.Flags().StringArrayVar(&f.variants, "variant", nil, "apply a variant after the record's own, by `ID_OR_FILE` (repeatable)")
	cmd.Flags().StringArrayVar(&f.options, "option", nil, "set an option in place of the record's, as `KEY=VALUE` (repeatable)")
	cmd.Flags().StringSliceVar(&f.names, "names", nil, "the players' `NAMES` in seat order, if the notes do not list them")
	cmd.Flags().IntVar(&f.players, "players", 0, "the number `N` of players, if the notes do not list them")
	f.addGame(cmd, &f.game)
}

func (f *setupFlags) addGame(cmd *cobra.Command, game *string) {
	cmd.Flags().StringVar(game, "game", "", "the `GAME`, if the notes do not name it")
	_ = cmd.RegisterFlagCompletionFunc("game", f.completeGameFlag)
}

func (f *recordFlags) validator() (*validate.Validator, error) {
	library, err := f.open()
	if err != nil {
		return nil, err
	}
	if err := record.CheckPlayers(f.names); err != nil {
		return nil, fmt.Errorf("--names: %w", err)
	}
	if f.game != "" {
		if _, err := library.Load(runtime.Setup{Game: f.game}); err != nil {
			return nil, fmt.Errorf("--game: %w", err)
		}
	}
	setup, err := f.setup("")
	return &validate.Validator{Library: library, Variants: setup.Variants, Options: setup.Options, Dir: setup.Dir,
		Game: f.game, Players: f.names, PlayerCount: f.players}, err
}

// judgeFlags add --budget.
type judgeFlags struct {
	recordFlags
	budget int
}

func (f *judgeFlags) add(cmd *cobra.Command) {
	f.recordFlags.add(cmd)
	cmd.Flags().IntVar(&f.budget, "budget", 0,
		fmt.Sprintf("replay at most so many `MOVES` in the search for what a record leaves out (default %d)", runtime.DefaultBudget))
}

func (f *judgeFlags) validator(cmd *cobra.Command) (*validate.Validator, error) {
	if cmd.Flags().Changed("budget") && f.budget < 1 {
		return nil, fmt.Errorf("--budget takes a number of moves from 1, not %d", f.budget)
	}
	validator, err := f.recordFlags.validator()
	if err == nil {
		validator.Budget, validator.Print = f.budget, printToStderr(cmd)
	}
	return validator, err
}
