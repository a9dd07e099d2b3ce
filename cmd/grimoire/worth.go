package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/runtime"
)

func init() { commands = append(commands, worthCommand) }

func worthCommand() *cobra.Command {
	var flags studyFlags
	var notes notesFlag
	experiment := &study.Experiment{BarChance: 0.1}
	flags.run.Experiment = experiment
	cmd := &cobra.Command{
		Use:   "worth GAME [RECORDS...]",
		Short: "Rank the cards by what they do for the seat that gets them",
		Long: `Let bots play games in which some seats are barred at random from playing some cards. What a
seat loses by that is what the card is worth. With RECORDS, those games are read instead, and no bot plays.`,
		Example: `  grimoire worth GAME --bots mcts:50 -n 4000 --html worth.html
  grimoire worth GAME --bots mcts:50 --cards ID --bar-chance 50% --precision 2%
  grimoire worth GAME playtests/`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 1 {
				return worthFromRecords(cmd, &flags, &notes, args[0], args[1:])
			}
			return flags.playOne(cmd, args[0], len(flags.run.Bots))
		},
	}
	flags.add(cmd)
	notes.add(cmd)
	cmd.Flags().Var(&experiment.BarChance, "bar-chance", "in each game, bar each seat from each card with chance P, as 0.1 or 10%")
	cmd.Flags().StringSliceVar(&experiment.Cards, "cards", nil, "bar and report only the components with these `IDS`")
	cmd.Flags().Lookup("precision").Usage = "play until each card's worth is known to within P, as 0.02 or 2%; -n is then the most games"
	cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return flags.completeGame(cmd, args, typed)
	}
	return cmd
}

func worthFromRecords(cmd *cobra.Command, flags *studyFlags, notes *notesFlag, game string, paths []string) error {
	for _, name := range []string{"games", "bots", "precision", "at-random", "max-moves", "records", "shard", "seed", "bar-chance"} {
		if cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s is for games that bots play; leave it out, or leave out %s", name, paths[0])
		}
	}
	validator, err := (&recordFlags{setupFlags: flags.setupFlags, game: game}).validator()
	if err := cmp.Or(err, flags.outputs.check()); err != nil {
		return err
	}
	rules, err := validator.Library.Load(runtime.Setup{Game: game})
	if err != nil {
		return err
	}
	playtests := &study.Playtests{Validator: validator, Experiment: &study.Experiment{Cards: flags.run.Experiment.Cards}}
	verdicts := countRecords(cmd, playtests, new(study.FeedbackLog), notes.files(cmd, paths))
	worth, err := playtests.Worth(rules.Game())
	if err != nil {
		return err
	}
	worth.Notes = append(worth.Notes, leftOut(verdicts)...)
	return cmp.Or(flags.outputs.writeWorth(cmd, worth), worstStatus(verdicts))
}
