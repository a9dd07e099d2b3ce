package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/hotseat"
	"github.com/grimoire-engine/grimoire/cmd/internal/narrate"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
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
	grids                         []string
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

// warnOfOpenQuestion lists the moves of those who are asked where a record ends, which may meet a
// script's error that no move has. Among unknown cards it could meet one that the real game did not.
func warnOfOpenQuestion(ctx context.Context, out *terminal.Printer, replay *runtime.Replay) {
	hasUnknownDraw := func(entry record.Entry) bool {
		return entry.Kind == record.Chance && slices.Contains(entry.Assignments[0].Values, record.Unknown)
	}
	if played, err := replay.Record(runtime.Referee); err != nil || replay.Guesses > 0 || slices.ContainsFunc(played.Entries, hasUnknownDraw) {
		return
	}
	for _, player := range replay.Game.Asked() {
		if _, err := replay.Game.QuestionContext(ctx, player); err != nil {
			for line := range strings.Lines("the game cannot go on: " + errorText(err)) {
				out.Line(terminal.Red.Of(strings.TrimRight(line, "\n")))
			}
			return
		}
	}
}

// lookInside says what is wrong with the record, if anything is, and then waits at the referee's prompt.
func (f *replayFlags) lookInside(cmd *cobra.Command, path string, rules *runtime.Rules, rec *record.Record, options runtime.ReplayOptions) error {
	session := newSession(cmd)
	session.Out.Line(terminal.Bold.Of(rules.Describe().Title), ", from ", path, `. Type "help" for the commands.`)
	rules, _, err := f.tellFault(cmd.Context(), session.Out, rules, rec)
	if err != nil {
		return err
	}
	dir := filepath.Dir(path)
	if slices.ContainsFunc(f.variants, yamlfile.NamedAsYAML) {
		dir = variantsFolder(f.variants)
	}
	referee := newReferee(session, rules.Game(), dir)
	referee.Reload = func() (hotseat.Reloaded, error) { return f.reload(cmd, session.Out, path) }
	return referee.Replay(cmd.Context(), rules, rec, options)
}

// reload reads the record again too, since a mended script may get further in it.
func (f *replayFlags) reload(cmd *cobra.Command, out *terminal.Printer, path string) (hotseat.Reloaded, error) {
	validator, err := f.validator(cmd)
	if err != nil {
		return hotseat.Reloaded{}, err
	}
	rec, rules, err := readOneRecord(cmd, validator, path, f.nth)
	if err != nil {
		return hotseat.Reloaded{}, err
	}
	rules, isValid, err := f.tellFault(cmd.Context(), out, rules, rec)
	if isValid {
		out.Line(path, " is valid.")
	}
	return hotseat.Reloaded{Rules: rules, Record: rec, Budget: f.budget}, err
}

// tellFault judges a record, and gives the rules that it is played by, which may be an earlier edition's.
func (f *replayFlags) tellFault(ctx context.Context, out *terminal.Printer, rules *runtime.Rules, rec *record.Record) (_ *runtime.Rules, isValid bool, err error) {
	replay, err := rules.Replay(ctx, rec, runtime.ReplayOptions{Budget: f.budget})
	if fault, isFault := errors.AsType[*runtime.FileError](err); isFault && fault.Step != "" {
		out.Line(terminal.Red.Of(fault.Error()))
		out.Line(`"continue" plays up to that error.`)
		return rules, false, nil
	} else if err != nil {
		return nil, false, err
	}
	report := validate.Of(rec, replay)
	if report.Verdict != validate.Valid {
		printReport(out, report)
	}
	return replay.Game.Rules(), report.Verdict == validate.Valid, nil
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

func writeEvents(out *terminal.Printer, passages iter.Seq[runtime.Passage]) error {
	encoder := jsonLines(out.Out)
	for passage := range passages {
		for _, event := range passage.Events {
			if err := encoder.Encode(event); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeRecord(out *terminal.Printer, replay *runtime.Replay, source *record.Record, viewer string) error {
	rec, err := replay.Record(viewer)
	if err != nil {
		return err
	}
	if viewer == runtime.Referee {
		rec.Seed, rec.Meta = source.Seed, source.Meta
	}
	_, err = out.Out.Write(rec.Marshal())
	return err
}

func (f *replayFlags) tell(cmd *cobra.Command, out *terminal.Printer, replay *runtime.Replay, viewer string) {
	rules := replay.Game.Rules()
	narrator := &narrate.Narrator{Out: out, Players: rules.Players(), Trace: f.trace}
	about := rules.Describe()
	heading := about.Title + ": " + strings.Join(about.Players, ", ")
	for _, variant := range about.Variants {
		heading += " · " + variant.ID
	}
	out.Line(terminal.Bold.Of(heading))
	if replay.Guesses > 0 {
		out.Line(terminal.Purple.Of(lang.Of(rules).Say("The record leaves things out. Lines marked ~ follow an assumption, and may have gone otherwise.")))
	}
	final := replay.View(viewer)
	for _, zone := range final.Zones {
		if zone.Columns > 0 || zone.Layout != "" {
			f.grids = append(f.grids, zone.Path)
		}
	}
	const blank = "     "
	for passage := range replay.Passages(viewer) {
		margin := blank
		if passage.Number > 0 {
			margin = fmt.Sprintf("%4d ", passage.Number)
		}
		for _, event := range passage.Events {
			if event.Assumed {
				margin = margin[:len(margin)-1] + "~"
			}
			narrator.Event(margin, event)
			if narrator.Tells(event) {
				margin = blank
			}
			margin = margin[:len(margin)-1] + " "
		}
		narrator.Lines(blank+"  │ ", f.drawing(cmd, replay, passage, viewer))
	}
	out.Line()
	if replay.Guesses > 0 {
		out.Line(terminal.Purple.Of(lang.Of(rules).Say("One position that fits the record, under those assumptions:")))
	}
	narrator.Lines("", final.Text())
}

// drawing is what to draw after a passage: the whole position if that is asked
// for, and else any grid that has just been dealt.
func (f *replayFlags) drawing(cmd *cobra.Command, replay *runtime.Replay, passage runtime.Passage, viewer string) (lines []string) {
	var grids []string
	for _, event := range passage.Events {
		if path := event.Args["to"].ID; event.Type == "draw" && slices.Contains(f.grids, path) && !slices.Contains(grids, path) {
			grids = append(grids, path)
		}
	}
	if !f.position && grids == nil || !slices.ContainsFunc(passage.Events, func(e runtime.Event) bool { return !e.Detail }) {
		return nil
	}
	upTo, err := replay.At(cmd.Context(), passage.Number)
	if err != nil {
		return nil
	}
	view := upTo.View(viewer)
	if f.position {
		return view.Text()
	}
	for _, path := range grids {
		lines = append(lines, view.Zone(path).Text()...)
	}
	return lines
}

// closeReplay gives the verdict. A seat is not told why anything but its own move failed.
func closeReplay(out *terminal.Printer, report validate.Report, viewer string) error {
	ownMove := report.Refusal != nil && report.Refusal.Player == viewer
	switch {
	case report.Verdict == validate.Valid:
		for _, note := range report.Notes {
			out.Line(terminal.Faint.Of("note: " + note))
		}
	case viewer == runtime.Referee:
		printReport(out, report)
	case ownMove && report.Assumptions == 0:
		out.Line(terminal.Red.Of(fmt.Sprintf("line %d: %s: %s", report.Line, viewer, report.Refusal.Move)))
		for _, line := range report.Refusal.Explain() {
			out.Line("  ", line)
		}
	default:
		out.Line(terminal.Red.Of(fmt.Sprintf("line %d: the record is %s from here; leave out --as to see why", report.Line, report.Verdict)))
	}
	return worstStatus(map[validate.Verdict]int{report.Verdict: 1})
}
