package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/translation"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

func init() { commands = append(commands, translateCommand) }

func translateCommand() *cobra.Command {
	var flags setupFlags
	cmd := &cobra.Command{
		Use:   "translate GAME --lang CODE",
		Short: "Write the file in which to translate a game",
		Long: `Write content/GAME/CODE.po, with an empty entry for each text that has no translation yet.
If the file is there, its entries are kept. For a variant's file, it is written beside that.`,
		Example: "  grimoire translate GAME --lang pl\n  grimoire translate GAME --variant my-variant.yaml --lang de",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return translate(cmd, &flags, args[0]) },
	}
	flags.add(cmd)
	flags.language.add(cmd)
	cmd.Flags().Lookup("lang").Usage = "the code of the language to translate into, such as pl"
	return cmd
}

func translate(cmd *cobra.Command, flags *setupFlags, game string) error {
	code := string(flags.language)
	if code == "" {
		return errors.New("name the language by its code, as in --lang pl")
	}
	library, err := flags.open()
	if err != nil {
		return err
	}
	setup, err := flags.setup(game)
	if err != nil {
		return err
	}
	rules, err := library.Load(setup)
	if err != nil {
		return err
	}
	needed, err := translation.Needed(cmd.Context(), library, setup)
	if err != nil {
		return err
	}
	out, path, missing := terminal.New(cmd.OutOrStdout()), translationFile(flags, rules.Game(), code), translation.Missing(lang.Of(rules), needed)
	if len(missing) == 0 {
		out.Line("All of it has a translation already.")
		return nil
	}
	added, err := addTexts(path, code, missing)
	if err == nil {
		out.Linef("Texts to translate in %s: %d, of which %d are new.", path, len(missing), added)
	}
	return err
}

// translationFile lies beside the last variant's file, or else in the library that has the game or a file for it.
func translationFile(flags *setupFlags, game, code string) string {
	libraries := append(slices.Clip(flags.dirs), ".")
	base, dir := "", filepath.Join(libraries[0], "content", game)
	for _, library := range slices.Backward(libraries) {
		if _, err := os.Stat(filepath.Join(library, "content", game)); err == nil {
			dir = filepath.Join(library, "content", game)
		}
	}
	for _, variant := range flags.variants {
		if yamlfile.NamedAsYAML(variant) {
			dir, base = filepath.Dir(variant), strings.TrimSuffix(filepath.Base(variant), filepath.Ext(variant))+"."
		}
	}
	// Translators' tools write pt-br as pt_BR.
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if rest, found := strings.CutPrefix(entry.Name(), base); found && filepath.Ext(rest) == ".po" && strings.Count(rest, ".") == 1 && lang.Normal(rest) == code {
			return filepath.Join(dir, entry.Name())
		}
	}
	return filepath.Join(dir, base+code+".po")
}

func addTexts(path, code string, texts []lang.Key) (added int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		data, err = translation.Empty(code), os.MkdirAll(filepath.Dir(path), 0o777)
	}
	// Its code page would be a guess, and a wrong one would spoil the file. UTF-16 is plain to see.
	if !utf8.Valid(data) && !slices.Contains(data, 0) {
		err = errors.New("save it in UTF-8 first")
	}
	if err == nil {
		data, err = yamlfile.Text(path, data)
	}
	if err != nil {
		return 0, fmt.Errorf("%s cannot be brought up to date: %w", path, err)
	}
	catalogue, err := lang.Parse(path, data)
	if err != nil {
		return 0, err
	}
	if added = translation.Add(catalogue, texts); added == 0 {
		return 0, nil
	}
	return added, wholefile.Write(path, catalogue.Marshal())
}
