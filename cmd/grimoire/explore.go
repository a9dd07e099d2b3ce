package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime/explore"
)

func init() { commands = append(commands, exploreCommand) }

func exploreCommand() *cobra.Command {
	var setup setupFlags
	var options explore.Options
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "explore GAME",
		Short:   "Go through every way in which a small game can be played",
		Long:    "Walk the whole tree of a small game. Count its histories, which are the ways in which it can go,\nand its information sets, which are the situations that a player can tell apart.\nAlso work out each seat's exact chances under random play.",
		Example: "  grimoire explore kuhn-poker --library examples --players 3",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if options.MaxPositions < 1 || options.MaxMoves < 1 {
				return errors.New("--max-positions and --max-moves must be at least 1")
			}
			rules, err := setup.load(args[0])
			if err != nil {
				return err
			}
			line := walkLine{out: cmd.ErrOrStderr(), last: time.Now()}
			if terminal.IsTerminal(line.out) {
				options.Progress = line.show
			}
			report, err := explore.Walk(cmd.Context(), rules, options)
			line.clear()
			switch {
			case errors.Is(err, explore.ErrTooLarge):
				return fmt.Errorf("%w\nMake it smaller with --option, raise the limit with --max-positions, or use simulate", err)
			case errors.Is(err, explore.ErrTooLong):
				return fmt.Errorf("%w\nRaise the limit with --max-moves, or use simulate", err)
			case err != nil:
				return err
			case asJSON:
				return jsonLines(cmd.OutOrStdout()).Encode(report)
			}
			printTree(terminal.New(cmd.OutOrStdout()), report)
			return nil
		},
	}
	setup.add(cmd)
	cmd.Flags().Int64Var(&options.MaxPositions, "max-positions", explore.DefaultMaxPositions, "stop if the tree has more than `N` positions")
	cmd.Flags().IntVar(&options.MaxMoves, "max-moves", explore.DefaultMaxMoves, "stop if a history has more than `N` moves and chance outcomes")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}

// walkLine is a line of progress that overwrites itself.
type walkLine struct {
	out   io.Writer
	last  time.Time
	width int
}

func (l *walkLine) show(progress explore.Progress) {
	if time.Since(l.last) > 200*time.Millisecond {
		l.last = time.Now()
		l.width, _ = fmt.Fprintf(l.out, "\r%d positions, covering %.1f%% of random games", progress.Positions, 100*progress.Share)
	}
}

func (l *walkLine) clear() {
	if l.width > 0 {
		fmt.Fprintf(l.out, "\r%*s\r", l.width, "")
	}
}

func printTree(out *terminal.Printer, report *explore.Report) {
	out.Linef("Complete histories  %d", report.Terminal)
	out.Linef("Information sets    %d", report.Infosets)
	out.Linef("Positions           %d", report.Positions)
	out.Linef("Most moves          %d", report.Longest)
	out.Line()
	out.Line(terminal.Bold.Of("Random play     Wins  Mean payoff  Information sets"))
	for _, seat := range report.Seats {
		payoff := math.Round(seat.Payoff*1e4)/1e4 + 0 // so that a fair game never shows -0.0000
		out.Linef("%-12s %6.2f%% %12.4f %17d", seat.Player, 100*seat.Win, payoff, seat.Infosets)
	}
	out.Linef("%-12s %6.2f%%", "nobody", 100*report.NoWinner)
}
