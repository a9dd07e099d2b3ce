package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/debugger"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

func init() { commands = append(commands, replayCommand) }

type replayFlags struct {
	judgeFlags
	as                            string
	until, nth                    int
	json, trace, record, position bool
	debug                         bool
	// grids holds the paths of the zones that are drawn whenever they are dealt.
	grids []string
}

func replayCommand() *cobra.Command {
	var flags replayFlags
	cmd := &cobra.Command{
		Use:   "replay RECORD",
		Short: "Show a game move by move",
		Long: `Tell a recorded game in the game's own words, and draw the position where it stops.
Moves are numbered as the record writes them. What had to be guessed is marked as assumed.
With --debug it waits at a prompt instead, where "help" lists the commands.`,
		Example: "  grimoire replay game.yaml --as red --until 12\n  grimoire replay game.yaml --debug",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return flags.run(cmd, args[0]) },
	}
	flags.add(cmd)
	flags.language.add(cmd)
	cmd.Flags().StringVar(&flags.as, "as", "", "show only what `PLAYER` was told")
	cmd.Flags().IntVar(&flags.until, "until", 0, "stop after `N` written moves")
	cmd.Flags().IntVar(&flags.nth, "nth", 0, "in a file of several records, take record `N`, as validate numbers them")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print a line of JSON for each event")
	cmd.Flags().BoolVar(&flags.trace, "trace", false, "also show steps, questions, changes of state, moments, listeners, triggers and modifiers, with script lines")
	cmd.Flags().BoolVar(&flags.record, "record", false, "print the game as a record; with --as, as that player knows it")
	cmd.Flags().BoolVar(&flags.position, "positions", false, "draw the position after every move")
	cmd.Flags().BoolVar(&flags.debug, "debug", false, debugUsage)
	cmd.MarkFlagsMutuallyExclusive("json", "record")
	for _, other := range []string{"as", "json", "record", "positions"} {
		cmd.MarkFlagsMutuallyExclusive("debug", other)
	}
	return cmd
}

func (f *replayFlags) run(cmd *cobra.Command, path string) error {
	if f.debug && path == "-" {
		return errors.New("--debug reads its commands from standard input, so the record must be a file")
	}
	if cmd.Flags().Changed("nth") && f.nth < 1 {
		return fmt.Errorf("--nth takes a number from 1, not %d", f.nth)
	}
	validator, err := f.validator(cmd)
	if err != nil {
		return err
	}
	rec, rules, err := readOneRecord(cmd, validator, path, f.nth)
	if err != nil {
		return err
	}
	f.language.warnIfLacking(cmd, rules)
	viewer, err := f.viewer(cmd, rules.Players())
	if err != nil {
		return err
	}
	options := runtime.ReplayOptions{Ending: runtime.NeededDefaults, Budget: f.budget, Config: runtime.Config{Trace: f.trace}}
	if cmd.Flags().Changed("until") {
		options.Until = &f.until
		if f.until < 0 {
			return fmt.Errorf("--until takes a number of moves, not %d", f.until)
		}
	}
	if f.debug {
		return f.lookInside(cmd, path, rules, rec, options)
	}
	if viewer == runtime.Referee {
		options.Config.Print = printToStderr(cmd)
		if f.trace && !f.record {
			rules = debugger.New(rules, nil).Traced()
		}
	}
	replay, err := replayInOneHistory(cmd.Context(), rules, rec, options)
	if err != nil {
		return err
	}
	if viewer != runtime.Referee {
		rec = withoutComments(rec)
	}
	report := validate.Of(rec, replay)
	if report.Verdict == validate.Invalid && viewer == runtime.Referee {
		report.Hints = validator.Hints(cmd.Context(), rec, namedFile(path, nil).dir, replay.Fault)
	}
	if !f.record {
		replay, err = replay.As(cmd.Context(), viewer, options)
		if err != nil {
			return err
		}
	}
	out, errs := terminal.New(cmd.OutOrStdout()), terminal.New(cmd.ErrOrStderr())
	switch {
	case f.json:
		err = writeEvents(out, replay.Passages(viewer))
	case f.record:
		err = writeRecord(out, replay, rec, viewer)
	default:
		f.tell(cmd, out, replay, viewer)
		errs = out
	}
	if err != nil {
		return err
	}
	if viewer == runtime.Referee && report.Verdict == validate.Valid && !f.json && !f.record {
		warnOfOpenQuestion(cmd.Context(), out, replay)
	}
	return closeReplay(errs, report, viewer)
}

// replayInOneHistory makes --until show the start of the game that the whole record tells,
// where the first moves alone would be guessed another way.
func replayInOneHistory(ctx context.Context, rules *runtime.Rules, rec *record.Record, options runtime.ReplayOptions) (*runtime.Replay, error) {
	part, err := rules.Replay(ctx, rec, options)
	if err != nil || options.Until == nil || part.Fault != nil {
		return part, err
	}
	options.Until, options.Config.Print = nil, nil
	if whole, err := rules.Replay(ctx, rec, options); err == nil && whole.Moves() > part.Moves() {
		return whole.At(ctx, part.Moves())
	}
	return part, ctx.Err() // what goes wrong later is not asked about
}

// withoutComments keeps a verdict from quoting to one seat what another may have noted.
func withoutComments(rec *record.Record) *record.Record {
	bare := *rec
	bare.Remarks, bare.Entries = nil, slices.Clone(rec.Entries)
	for i := range bare.Entries {
		bare.Entries[i].Comments = nil
	}
	return &bare
}

func (f *replayFlags) viewer(cmd *cobra.Command, players []string) (string, error) {
	if !cmd.Flags().Changed("as") {
		return runtime.Referee, nil
	}
	if seat := slices.IndexFunc(players, func(name string) bool { return strings.EqualFold(name, f.as) }); seat >= 0 {
		return players[seat], nil
	}
	return "", fmt.Errorf("there is no player %q%s; the seats are %s", f.as, spelling.Hint(f.as, players), strings.Join(players, ", "))
}
