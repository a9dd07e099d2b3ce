package main

import "github.com/spf13/cobra"

func init() { commands = append(commands, matchCommand) }

func matchCommand() *cobra.Command {
	var flags studyFlags
	flags.run.Match = true
	cmd := &cobra.Command{
		Use:   "match GAME --bots A,B,C",
		Short: "Play every pair of bots, and rate them",
		Long: `Let each pair of bots play from both seats, and give each bot a rating. Use it to compare
strategies, or to see how much a game rewards thinking ahead.

A bot is random, greedy, mcts:N, which tries N games for each move, or script:NAME from the game.`,
		Example: `  grimoire match GAME --bots script:one-plan,script:another,mcts:100
  grimoire match GAME --bots mcts:25,mcts:50,mcts:100,mcts:200 --html skill.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return flags.playOne(cmd, args[0], 2) },
	}
	flags.add(cmd)
	return cmd
}
