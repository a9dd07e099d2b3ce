package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/study"
)

func init() { commands = append(commands, compareCommand) }

func compareCommand() *cobra.Command {
	var flags studyFlags
	var bases, sweeps []string
	cmd := &cobra.Command{
		Use:   "compare GAME --variant V",
		Short: "Say what a variant changes, and what is noise",
		Long: `Let bots play a game with and without a variant, from the same seeds. The report says which
figures have changed by more than chance would explain.

With --sweep, each value of one option or number is compared in turn.`,
		Example: `  grimoire compare GAME --variant my-variant.yaml --html study.html
  grimoire compare GAME --base first.yaml --variant second.yaml
  grimoire compare GAME --sweep OPTION=30..70:10`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(sweeps) > 1 {
				return errors.New("--sweep varies one thing at a time; fix the others with --option or a variant")
			}
			sweep := cmp.Or(sweeps...)
			if len(flags.variants) == 0 && sweep == "" {
				return errors.New("say what to compare with the base, by --variant or --sweep")
			}
			library, err := flags.open()
			if err != nil {
				return err
			}
			if len(flags.variants) == 0 {
				flags.variants = bases
			}
			variant, err := flags.setup(args[0])
			if err != nil {
				return err
			}
			base := variant
			base.Dir, base.Variants = locateVariants(bases)
			// An option may be the variant's alone.
			plain := base
			plain.Options = nil
			variant.PlayerCount = seatsFor(library, len(flags.run.Bots), variant, plain)
			base.PlayerCount = variant.PlayerCount
			arms, err := study.Arms(library, base, variant, sweep)
			if err != nil {
				return err
			}
			return flags.play(cmd, arms)
		},
	}
	flags.add(cmd)
	cmd.Flags().StringArrayVar(&bases, "base", nil, "compare with the variant `ID_OR_FILE`, in place of the plain game (repeatable)")
	cmd.Flags().StringArrayVar(&sweeps, "sweep", nil, "try each value of an option or of a path in the YAML, as `PATH=FROM..TO[:STEP]` or PATH=A,B")
	_ = cmd.RegisterFlagCompletionFunc("base", flags.completeVariant)
	return cmd
}
