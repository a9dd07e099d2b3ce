package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/hotseat"
	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

func init() { commands = append(commands, playCommand) }

type playFlags struct {
	setupFlags
	seed           seedFlag
	bots, names    []string
	record, resume string
	game           string
	until          int
	prints, debug  bool
	// meta is that of the resumed record.
	meta *record.Meta
	// savedUnder is its fingerprint, if that stands for today's rules.
	savedUnder string
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play in the terminal, against people or bots",
		Long: `Play at one keyboard. People take every seat unless --bots is given: then a person takes
the first seat and the bots take the rest, unless the list says where "human" sits,
or has a bot for each of the --players.

The game is saved after every move, and resumes with the same bots. At the prompt,
"help" lists the commands. With --debug there are more, and no secrets.`,
		Example: `  grimoire play GAME --bots mcts:500
  grimoire play GAME --players 3 --bots random,human,human --record evening.yaml
  grimoire play --resume evening.yaml --until 12
  grimoire play GAME --debug --seed 1`,
		Args: cobra.MaximumNArgs(1),
		RunE: flags.run,
	}
	flags.add(cmd)
	flags.language.add(cmd)
	flags.seed.add(cmd)
	flags.addGame(cmd, &flags.game)
	cmd.Flags().Lookup("game").Usage = "with --resume, the `GAME` of typed notes that do not name it"
	cmd.Flags().Lookup("players").Usage = "seat `N` players (default as many as --names or --bots call for, else the fewest)"
	cmd.Flags().StringSliceVar(&flags.bots, "bots", nil, "the `BOTS`, in seat order; \"human\" is a person")
	cmd.Flags().StringSliceVar(&flags.names, "names", nil, "the players' `NAMES`, in seat order")
	cmd.Flags().StringVar(&flags.record, "record", "", "save the game in the new `FILE` (default GAME-1.yaml, or the next free number)")
	cmd.Flags().StringVar(&flags.resume, "resume", "", "go on from a `RECORD`")
	cmd.Flags().IntVar(&flags.until, "until", 0, "with --resume, go on from after `N` written moves, in a new file")
	cmd.Flags().BoolVar(&flags.prints, "prints", false, "show what scripts print, which may give secrets away")
	cmd.Flags().BoolVar(&flags.debug, "debug", false, debugUsage)
	return cmd
}

func (f *playFlags) run(cmd *cobra.Command, args []string) error {
	if len(args) == 1 && f.resume == "" && (yamlfile.NamedAsYAML(args[0]) || yamlfile.NamedAsNotes(args[0])) {
		f.resume, args = args[0], nil
	}
	config := runtime.Config{Seed: cmp.Or(f.seed.seed, runtime.NewSeed())}
	if f.prints || f.debug {
		config.Print = printToStderr(cmd)
	}
	var game *runtime.Game
	var err error
	switch {
	case f.resume != "":
		game, err = f.resumeGame(cmd, config)
	case len(args) == 1 && cmd.Flags().Changed("until"):
		err = errors.New("--until is for a saved game, which --resume names")
	case len(args) == 0:
		err = errors.New("play needs a game, or --resume and a record; \"grimoire games\" lists the games")
	default:
		game, err = f.startGame(cmd, args[0], config)
	}
	if err != nil {
		return err
	}
	if len(args) == 1 && f.resume != "" && !isCalled(game.Rules(), args[0]) {
		terminal.New(cmd.ErrOrStderr()).Linef("note: %s is a game of %s, so %q is passed over", f.resume, game.Rules().Game(), args[0])
	}
	f.language.warnIfLacking(cmd, game.Rules())
	lineup, err := hotseat.NewLineup(f.bots, len(game.Rules().Players()), f.meta)
	if err != nil {
		return err
	}
	session := newSession(cmd)
	session.Game, session.Racing = game, f.stream(0)
	if session.Bots, err = f.newBots(game.Rules(), lineup); err != nil {
		return err
	}
	saved, err := lineup.Save(game, f.meta)
	if err != nil {
		return err
	}
	path, err := f.recordPath(game, saved)
	if err != nil {
		return err
	}
	session.Save = func(game *runtime.Game) error {
		saved, err := lineup.Save(game, f.meta)
		if err != nil {
			return err
		}
		return wholefile.Write(path, saved)
	}
	session.Out.Line(terminal.Bold.Of(game.Rules().Describe().Title), lang.Of(game.Rules()).Say(`, saved as {file}. Type "help" for the commands.`, path))
	if about := game.Rules().Describe().About; about != "" {
		session.Out.Line(about)
	}
	command := "grimoire play --resume " + shellWord(path) + f.asTyped()
	if f.debug {
		referee := newReferee(session, game.Rules().Game(), f.folder())
		referee.Reload = func() (hotseat.Reloaded, error) { return f.reload(cmd, path, lineup) }
		if err = referee.Play(cmd.Context()); referee.IsBehindItsFile() {
			command += fmt.Sprint(" --until ", session.Game.Moves())
		}
		command += " --debug"
	} else {
		err = session.Run(cmd.Context())
	}
	if session.Game.Result() == nil {
		session.Out.Line(lang.Of(game.Rules()).Say("To go on: {command}", command))
	}
	return err
}

func (f *playFlags) startGame(cmd *cobra.Command, id string, config runtime.Config) (*runtime.Game, error) {
	library, err := f.open()
	if err != nil {
		return nil, err
	}
	setup, err := f.setup(id)
	if err != nil {
		return nil, err
	}
	setup.Players = f.names
	if len(f.bots) > 0 && len(f.names) == 0 {
		seats := len(f.bots)
		if !slices.Contains(f.bots, hotseat.Human) {
			seats++
		}
		setup.PlayerCount = seatsFor(library, seats, setup)
	}
	rules, err := library.Load(setup)
	if err != nil {
		return nil, err
	}
	game, err := rules.Start(config)
	if f.debug && errors.As(err, new(*runtime.FileError)) {
		// The set-up fails again, and this time it halts at the error.
		referee := newReferee(newSession(cmd), rules.Game(), variantsFolder(f.variants))
		err = cmp.Or(referee.Replay(cmd.Context(), rules, &record.Record{Seed: config.Seed.String()}, runtime.ReplayOptions{}), err)
	}
	return game, err
}

func (f *playFlags) resumeGame(cmd *cobra.Command, config runtime.Config) (*runtime.Game, error) {
	validator, err := (&recordFlags{setupFlags: f.setupFlags, game: f.game, names: f.names}).validator()
	if err != nil {
		return nil, err
	}
	rec, rules, err := readOneRecord(cmd, validator, f.resume, 0)
	if (err != nil && yamlfile.NamedAsYAML(f.resume) || err == nil && rec.Remarks == nil) && len(f.variants)+len(f.options)+len(f.names)+f.players > 0 {
		return nil, errors.New("a resumed game takes its variants, options and players from its record")
	} else if err != nil {
		return nil, err
	}
	printRemarks(cmd, rec)
	f.meta = rec.Meta
	if cmd.Flags().Changed("until") {
		cutAfterMoves(rec, f.until)
	}
	game, err := rules.Restore(cmd.Context(), rec, runtime.RestoreOptions{Config: config})
	if !errors.As(err, new(*runtime.OtherRulesError)) {
		f.savedUnder = rec.Fingerprint
		return game, err
	}
	terminal.New(cmd.ErrOrStderr()).Line("note: the rules have changed since ", f.resume, " was written")
	return rules.Restore(cmd.Context(), rec, runtime.RestoreOptions{Config: config, AllowOtherRules: true})
}

// reload loads the rules that the saved game names, as --resume would.
func (f *playFlags) reload(cmd *cobra.Command, path string, lineup hotseat.Lineup) (files hotseat.Reloaded, err error) {
	validator, err := (&recordFlags{setupFlags: setupFlags{libraryFlags: f.libraryFlags}}).validator()
	if err != nil {
		return files, err
	}
	rec, rules, err := readOneRecord(cmd, validator, path, 0)
	if err == nil && rec.DisplayNames != nil {
		rules, err = rules.WithDisplayNames(rec.DisplayNames)
	}
	if err != nil {
		return files, err
	}
	if len(rules.Players()) != len(lineup) {
		return files, fmt.Errorf("%s has other players now", path)
	}
	files.Rules = rules
	files.Bots, err = f.newBots(rules, lineup)
	return files, err
}

// cutAfterMoves keeps a record's first moves, and the chance entries that follow the last of them.
func cutAfterMoves(rec *record.Record, moves int) {
	for i, entry := range rec.Entries {
		if entry.Kind == record.Play {
			if moves <= 0 {
				rec.Entries, rec.Result = rec.Entries[:i], nil
				return
			}
			moves--
		}
	}
}

// stream gives the randomness of races for 0, and of a seat's bot for its number.
func (f *playFlags) stream(n int) *rand.Rand {
	return rand.New(rand.NewChaCha8(*cmp.Or(f.seed.seed, runtime.NewSeed()).Derive(uint64(n))))
}

func (f *playFlags) newBots(rules *runtime.Rules, lineup hotseat.Lineup) (map[string]runtime.Policy, error) {
	bots, scores := map[string]runtime.Policy{}, &bot.Scores{Read: study.ReadScore}
	for seat, player := range rules.Players() {
		if lineup[seat] == hotseat.Human {
			continue
		}
		err := scores.Check(lineup[seat], rules)
		if err != nil {
			return nil, err
		}
		bots[player], err = scores.New(lineup[seat], f.stream(seat+1))
		if err != nil {
			return nil, err
		}
	}
	return bots, nil
}

// isCalled reports that a name is the game's id or its title.
func isCalled(rules *runtime.Rules, name string) bool {
	name = spelling.Fold(name)
	return name == spelling.Fold(rules.Game()) || name == spelling.Fold(rules.Describe().Title)
}
