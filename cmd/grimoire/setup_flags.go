package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/runtime"
)

// setupFlags are --library, --variant, --option and --players.
type setupFlags struct {
	libraryFlags
	variants, options []string
	players           int
}

// add is for commands whose first argument is a game.
func (f *setupFlags) add(cmd *cobra.Command) {
	f.libraryFlags.add(cmd)
	cmd.Flags().StringArrayVar(&f.variants, "variant", nil, "apply a variant, by `ID_OR_FILE` (repeatable)")
	cmd.Flags().StringArrayVar(&f.options, "option", nil, "set an option, as `KEY=VALUE` (repeatable)")
	cmd.Flags().IntVar(&f.players, "players", 0, "seat `N` players (default the fewest allowed)")
	cmd.ValidArgsFunction = f.completeGame
	_ = cmd.RegisterFlagCompletionFunc("variant", f.completeVariant)
	_ = cmd.RegisterFlagCompletionFunc("option", f.completeOption)
}

func (f *setupFlags) setup(game string) (runtime.Setup, error) {
	options, err := valuesByID("--option", "KEY=VALUE", f.options)
	setup := runtime.Setup{Game: game, PlayerCount: f.players, Options: options}
	setup.Dir, setup.Variants = locateVariants(f.variants)
	return setup, err
}

func (f *setupFlags) load(game string) (*runtime.Rules, error) {
	library, err := f.open()
	if err != nil {
		return nil, err
	}
	setup, err := f.setup(game)
	if err != nil {
		return nil, err
	}
	return library.Load(setup)
}

// seatsFor is the number of players for some set-ups: the one that was asked for, or
// else so many seats if they all allow that, or else 0.
func seatsFor(library *runtime.Library, seats int, setups ...runtime.Setup) int {
	if asked := setups[0].PlayerCount; asked != 0 || seats < 2 {
		return asked
	}
	for _, setup := range setups {
		setup.PlayerCount = seats
		if _, err := library.Load(setup); err != nil {
			return 0
		}
	}
	return seats
}

// valuesByID reads the values of a repeated flag, which are written in a form such as "KEY=VALUE".
func valuesByID(flag, form string, pairs []string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range pairs {
		id, value, hasValue := strings.Cut(pair, "=")
		if !hasValue {
			return nil, fmt.Errorf("%s takes %s, not %q", flag, form, pair)
		}
		values[strings.TrimSpace(id)] = strings.TrimSpace(value)
	}
	return values, nil
}

// setupAsTyped repeats the flags that set the game up.
func (f *setupFlags) setupAsTyped() string {
	flags := f.asTyped()
	for _, variant := range f.variants {
		flags += " --variant " + shellWord(variant)
	}
	for _, option := range f.options {
		flags += " --option " + shellWord(option)
	}
	if f.players > 0 {
		flags += fmt.Sprint(" --players ", f.players)
	}
	return flags
}
