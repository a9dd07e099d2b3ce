package main

import (
	"github.com/spf13/cobra"
)

func init() { commands = append(commands, simulateCommand) }

func simulateCommand() *cobra.Command {
	var flags studyFlags
	cmd := &cobra.Command{
		Use:   "simulate GAME",
		Short: "Let bots play a game, and report how it went",
		Long: `Let bots play many games, and report who won, how long the games were, how they ended and
how often each card was played. Wins come with an interval, which says how far to trust them.

A bot is random, greedy, mcts:N, which tries N games for each move, or script:NAME from the game.`,
		Example: `  grimoire simulate GAME -n 10000
  grimoire simulate GAME --variant my-variant.yaml --bots mcts:200,random --html study.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return flags.playOne(cmd, args[0], len(flags.run.Bots))
		},
	}
	flags.add(cmd)
	return cmd
}
