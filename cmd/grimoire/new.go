package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/scaffold"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

func init() { commands = append(commands, newCommand) }

type newFlags struct {
	libraryFlags
	from       string
	components bool
	editorOnly bool
}

func newCommand() *cobra.Command {
	var flags newFlags
	cmd := &cobra.Command{
		Use:   "new NAME",
		Short: "Start a game or a variant in the current folder",
		Long: `Write a small working game, or with --from a variant, with a test record and support for
editors. No file of yours is ever overwritten.

With --editor, write only the support for editors, for the games that the folder has.
After that, check keeps it up to date.`,
		Example: "  grimoire new my-game\n  grimoire new my-variant --from GAME\n  grimoire new my-box --from GAME --components\n  grimoire new --editor",
		Args:    cobra.MaximumNArgs(1),
		RunE:    flags.run,
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&flags.from, "from", "", "write a variant of `GAME`")
	cmd.Flags().BoolVar(&flags.components, "components", false, "with --from, write the game's component lists as CSV for the variant to use")
	cmd.Flags().BoolVar(&flags.editorOnly, "editor", false, "write only the support for editors")
	_ = cmd.RegisterFlagCompletionFunc("from", flags.completeGameFlag)
	return cmd
}

func (f *newFlags) run(cmd *cobra.Command, args []string) error {
	switch {
	case f.editorOnly && (len(args) > 0 || f.from != "" || f.components):
		return errors.New("--editor takes no name, --from or --components; a new game or variant gets its support for editors anyway")
	case f.editorOnly:
		return f.writeForEditor(cmd)
	case f.components && f.from == "":
		return errors.New("--components needs --from GAME")
	case f.components && len(args) == 0:
		args = []string{"my-box"}
	case len(args) == 0:
		return errors.New("new needs a name, as in: grimoire new my-game")
	}
	name := args[0]
	if err := scaffold.CheckName(name); err != nil {
		return err
	}
	library, err := f.open()
	if err != nil {
		return err
	}
	files, target, err := f.files(library, name)
	if err != nil {
		return err
	}
	if err := scaffold.Write(".", files); err != nil {
		return err
	}
	out := terminal.New(cmd.OutOrStdout())
	for _, file := range files {
		out.Line("wrote ", terminal.Bold.Of(file.Path))
	}
	if _, err := f.setUpEditor(cmd); err != nil {
		terminal.New(cmd.ErrOrStderr()).Line("there is no support for editors: ", err.Error(), "; try again with: grimoire new --editor")
		out.Line("Next:")
	} else {
		out.Line(supportIsIn, " Next:")
	}
	out.Line("  grimoire check ", name, f.asTyped())
	out.Line("  grimoire play ", target, " --bots random", f.asTyped())
	return nil
}

const supportIsIn = "Support for editors is in .luarc.json and .grimoire/."

func (f *newFlags) writeForEditor(cmd *cobra.Command) error {
	outcome, err := f.setUpEditor(cmd)
	if err != nil {
		return err
	}
	terminal.New(cmd.OutOrStdout()).Line(supportIsIn)
	if len(outcome.Unread) > 0 {
		return fmt.Errorf("%w\nmend that, and grimoire check gives the editor its names", outcome.Unread[0])
	}
	return nil
}

// files also returns the arguments that name the new game or variant to other commands.
func (f *newFlags) files(library *runtime.Library, name string) ([]scaffold.File, string, error) {
	if slices.Contains(library.Games(), name) {
		return nil, "", fmt.Errorf("there is a game called %s already; choose another name", name)
	}
	if f.from == "" {
		return scaffold.Game(name), name, nil
	}
	base, err := library.Load(runtime.Setup{Game: f.from})
	if err != nil {
		return nil, "", err
	}
	variants, _ := library.Variants(base.Game())
	if slices.ContainsFunc(variants, func(v runtime.VariantInfo) bool { return v.ID == name }) {
		return nil, "", fmt.Errorf("%s has a variant called %s already; choose another name", base.Game(), name)
	}
	files, err := scaffold.Variant(name, base, f.components)
	return files, base.Game() + " --variant " + name, err
}
