package main

import (
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// libraryFlags are --library, and --lang for the commands that speak to players.
type libraryFlags struct {
	dirs     []string
	language languageFlag
}

func (f *libraryFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.dirs, "library", nil, "look for games and variants in `DIR` first (repeatable)")
	_ = cmd.MarkFlagDirname("library")
}

// folders are the named libraries and then the current folder.
func (f *libraryFlags) folders() ([]fs.FS, error) {
	var folders []fs.FS
	for _, dir := range f.dirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("the library %s is not a folder", dir)
		}
		folders = append(folders, folder.Open(dir))
	}
	return append(folders, folder.Open(".")), nil
}

// open reads the libraries anew, with the built-in games last.
func (f *libraryFlags) open() (*runtime.Library, error) {
	folders, err := f.folders()
	return grimoire.NewLibrary(folders...).WithLanguage(string(f.language)), err
}

// asTyped repeats the flags, for a command that the user is told to run next.
func (f *libraryFlags) asTyped() (flags string) {
	for _, dir := range f.dirs {
		flags += " --library " + shellWord(dir)
	}
	if f.language != "" {
		flags += " --lang " + string(f.language)
	}
	return flags
}

func shellWord(path string) string {
	if strings.ContainsAny(path, " '&;()#") {
		return `"` + path + `"`
	}
	return path
}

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
	cmd.Flags().IntVar(&f.players, "players", 0, "the number of players (default the fewest allowed)")
	cmd.ValidArgsFunction = f.completeGame
	_ = cmd.RegisterFlagCompletionFunc("variant", f.completeVariant)
	_ = cmd.RegisterFlagCompletionFunc("option", f.completeOption)
}

func (f *setupFlags) setup(game string) (runtime.Setup, error) {
	setup := runtime.Setup{Game: game, PlayerCount: f.players, Options: map[string]string{}}
	for _, option := range f.options {
		key, value, hasValue := strings.Cut(option, "=")
		if !hasValue {
			return setup, fmt.Errorf("--option takes KEY=VALUE, not %q", option)
		}
		setup.Options[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	setup.Dir, setup.Variants = locateVariants(f.variants)
	return setup, nil
}

func isWorkbook(path string) bool {
	_, _, is := yamlfile.SplitSheet(path)
	return is
}

// variantsFolder is the folder from which variant files are named: the current
// one if they are all below it, and else the nearest that holds them all.
func variantsFolder(variants []string) string {
	here, _ := os.Getwd()
	root, outside := "", false
	for _, variant := range variants {
		path, err := filepath.Abs(variant)
		if !yamlfile.NamedAsYAML(variant) || err != nil {
			continue
		}
		outside = outside || !isBelow(here, path)
		if root == "" {
			root = filepath.Dir(path)
		}
		for !isBelow(root, path) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
	}
	if !outside {
		return "."
	}
	return root
}

// locateVariants names the variant files from their folder, as a record in it would.
func locateVariants(variants []string) (fs.FS, []string) {
	dir := variantsFolder(variants)
	root, _ := filepath.Abs(dir)
	variants = slices.Clone(variants)
	for i, variant := range variants {
		if path, _ := filepath.Abs(variant); yamlfile.NamedAsYAML(variant) {
			relative, _ := filepath.Rel(root, path)
			variants[i] = filepath.ToSlash(relative)
		}
	}
	return folder.Open(dir), variants
}

func isBelow(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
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

// seedFlag is --seed. Its seed is nil unless the flag is given.
type seedFlag struct{ seed *runtime.Seed }

func (f *seedFlag) add(cmd *cobra.Command) {
	cmd.Flags().Var(f, "seed", "the seed, so that the run repeats")
}

func (f *seedFlag) Set(text string) (err error) {
	f.seed, err = runtime.ParseSeed(text)
	return err
}

func (f *seedFlag) Type() string { return "N" }

func (f *seedFlag) String() string {
	if f.seed == nil {
		return ""
	}
	return f.seed.String()
}

// jsonLines writes one JSON value a line.
func jsonLines(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}

// printToStderr shows the designer what a script prints.
func printToStderr(cmd *cobra.Command) func(file string, line int, text string) {
	out := terminal.New(cmd.ErrOrStderr())
	return func(file string, line int, text string) {
		out.Line(terminal.Faint.Of(fmt.Sprintf("%s:%d: ", file, line)), text)
	}
}

func printWarnings(cmd *cobra.Command, rules *runtime.Rules) {
	for _, warning := range rules.Warnings() {
		terminal.New(cmd.ErrOrStderr()).Line("warning: ", warning.Error())
	}
}
