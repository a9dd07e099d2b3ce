package main

import (
	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/catalog"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/runtime"
)

func init() { commands = append(commands, gamesCommand) }

func gamesCommand() *cobra.Command {
	var flags setupFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "games [GAME]",
		Short: "List games, or one game's options, variants, rules and components",
		Long: `List the games, or print one as it stands with the given variants and options: what
they changed, its rules and components, and all that a variant can name, wrap or listen to.`,
		Example: "  grimoire games\n  grimoire games GAME --variant my-variant.yaml",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			library, err := flags.open()
			if err != nil {
				return err
			}
			if len(args) == 0 {
				return listGames(cmd, library, asJSON)
			}
			setup, err := flags.setup(args[0])
			if err != nil {
				return err
			}
			return showGame(cmd, library, setup, asJSON)
		},
	}
	flags.add(cmd)
	flags.language.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a line of JSON for each game")
	return cmd
}

// listGames goes on past a game that does not load.
func listGames(cmd *cobra.Command, library *runtime.Library, asJSON bool) (failure error) {
	type summary struct {
		ID         string   `json:"id"`
		Title      string   `json:"title"`
		About      string   `json:"about"`
		MinPlayers int      `json:"minPlayers"`
		MaxPlayers int      `json:"maxPlayers"`
		Variants   []string `json:"variants"`
	}
	var rows []catalog.Row
	for _, id := range library.Games() {
		rules, err := library.Load(runtime.Setup{Game: id})
		if err != nil {
			printError(terminal.New(cmd.ErrOrStderr()), err)
			failure = statusError
			continue
		}
		about := rules.Describe()
		if !asJSON {
			rows = append(rows, catalog.Row{Name: id, Text: about.Title + ", " + catalog.PlayerRange(about) + " players. " + about.About})
			continue
		}
		line := summary{id, about.Title, about.About, about.MinPlayers, about.MaxPlayers, []string{}}
		variants, _ := library.Variants(id)
		for _, variant := range variants {
			line.Variants = append(line.Variants, variant.ID)
		}
		if err := jsonLines(cmd.OutOrStdout()).Encode(line); err != nil {
			return err
		}
	}
	catalog.Rows(terminal.New(cmd.OutOrStdout()), rows)
	return failure
}

func showGame(cmd *cobra.Command, library *runtime.Library, setup runtime.Setup, asJSON bool) error {
	rules, err := library.Load(setup)
	if err != nil {
		return err
	}
	printWarnings(cmd, rules)
	game := catalog.Game{Description: rules.Describe(), Scripting: rules.Scripting()}
	var unreadable error
	game.Available, unreadable = library.Variants(rules.Game())
	if !asJSON {
		game.Print(terminal.New(cmd.OutOrStdout()))
	} else if err := jsonLines(cmd.OutOrStdout()).Encode(game); err != nil {
		return err
	}
	return unreadable
}
