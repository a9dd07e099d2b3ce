package main

import (
	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/rpc"
)

func init() { commands = append(commands, hostCommand) }

func hostCommand() *cobra.Command {
	var libraries libraryFlags
	cmd := &cobra.Command{
		Use:   "host",
		Short: "Run games for another program, over JSON-RPC",
		Long: "Speak JSON-RPC 2.0 on standard input and output, a message a line, until the input ends.\n" +
			"Calls are answered in order. docs/json-rpc.md lists the methods.",
		Example: `  echo '{"jsonrpc": "2.0", "id": 1, "method": "library.games"}' | grimoire host`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folders, err := libraries.folders()
			if err != nil {
				return err
			}
			host := rpc.NewHost(rpc.Options{Folders: folders, Language: string(libraries.language), Print: printToStderr(cmd)})
			return host.Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	libraries.add(cmd)
	libraries.language.add(cmd)
	return cmd
}
