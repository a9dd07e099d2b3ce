package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

func init() { commands = append(commands, tablesCommand) }

const usualTablesFile = "grimoire-tables.db"

type tablesFlags struct {
	data, game, out string
	states          []string
	idle            spanFlag
	asJSON, yes     bool
}

// listedTable is a line of the list.
type listedTable struct {
	ID int64 `json:"id"`
	*tables.Summary
}

// tablesJob is what a subcommand does with the tables that were chosen.
type tablesJob func(*cobra.Command, *store.Store, []listedTable) error

func tablesCommand() *cobra.Command {
	var f tablesFlags
	cmd := f.command("tables", "List, export, delete and back up the web table's games", f.list)
	cmd.Long = cmd.Short + ".\nAll of it works while the server runs. Without a subcommand, it lists."
	cmd.Example = "  grimoire tables\n  grimoire tables export --state over --out playtests\n  grimoire tables delete 7 8\n  grimoire tables backup monday.db"
	cmd.Args = cobra.NoArgs
	cmd.PersistentFlags().StringVar(&f.data, "data", usualTablesFile, "the server's `FILE`")

	list := f.command("list [ID...]", "List tables", f.list)
	for _, lists := range []*cobra.Command{cmd, list} {
		lists.Flags().BoolVar(&f.asJSON, "json", false, "print a line of JSON for each table")
	}
	export := f.command("export [ID...]", "Write tables as records, with every secret, and the players' remarks, ratings and times", f.export)
	export.Flags().StringVar(&f.out, "out", "", "write a file for each table in `DIR`, in place of printing them")
	remove := f.command("delete [ID...]", "Delete tables for good", f.delete)
	remove.Flags().BoolVar(&f.yes, "yes", false, "delete all that the flags choose, though no ID is named")
	cmd.AddCommand(list, export, remove, &cobra.Command{
		Use: "backup FILE", Short: "Copy all tables to a new file, which serve --data takes", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := store.Backup(f.data, args[0]); err != nil {
				return f.explain(err)
			}
			terminal.New(cmd.OutOrStdout()).Line("The tables are copied to " + args[0] + ".")
			return nil
		},
	})
	return cmd
}

func (f *tablesFlags) command(use, short string, job tablesJob) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short, RunE: func(cmd *cobra.Command, ids []string) error {
		for _, state := range f.states {
			if !slices.Contains(tables.States, state) {
				return fmt.Errorf("--state takes %s, and not %q", strings.Join(tables.States, ", "), state)
			}
		}
		open := store.Read
		if cmd.Name() == "delete" && f.meansIt(cmd) {
			open = store.Edit
		}
		file, err := open(f.data)
		if err != nil {
			return f.explain(err)
		}
		defer file.Close()
		chosen, err := f.choose(cmd, file, ids)
		if err != nil {
			return err
		}
		return job(cmd, file, chosen)
	}}
	cmd.Flags().StringVar(&f.game, "game", "", "only tables of `GAME`")
	cmd.Flags().StringSliceVar(&f.states, "state", nil, "only tables in a `STATE`: "+strings.Join(tables.States, ", "))
	cmd.Flags().Var(&f.idle, "idle", "only tables where nothing has happened for `TIME`, such as 12h or 30d")
	return cmd
}

func (f *tablesFlags) explain(err error) error {
	if _, statErr := os.Stat(f.data); errors.Is(statErr, fs.ErrNotExist) {
		return fmt.Errorf("there is no file %s; name the server's with --data", f.data)
	}
	return err
}

func (f *tablesFlags) choose(cmd *cobra.Command, file *store.Store, ids []string) (chosen []listedTable, err error) {
	listings, err := file.List()
	if err != nil {
		return nil, err
	}
	idOf := func(l store.Listing) string { return strconv.FormatInt(l.ID, 10) }
	for _, id := range ids {
		if !slices.ContainsFunc(listings, func(l store.Listing) bool { return idOf(l) == id }) {
			return nil, fmt.Errorf("there is no table %q; \"grimoire tables\" lists their ids", id)
		}
	}
	for _, listing := range listings {
		if len(ids) > 0 && !slices.Contains(ids, idOf(listing)) {
			continue
		}
		summary, err := tables.Summarize(file, listing)
		if err != nil {
			// It can still be deleted.
			terminal.New(cmd.ErrOrStderr()).Linef("table %d cannot be read: %v", listing.ID, err)
			summary = &tables.Summary{State: "stopped", Updated: time.Unix(listing.Updated, 0)}
		}
		if (f.game == "" || summary.Game == f.game) && (f.states == nil || slices.Contains(f.states, summary.State)) &&
			(f.idle == 0 || time.Since(summary.Updated) >= time.Duration(f.idle)) {
			chosen = append(chosen, listedTable{listing.ID, summary})
		}
	}
	return chosen, nil
}

func (f *tablesFlags) list(cmd *cobra.Command, _ *store.Store, chosen []listedTable) error {
	if f.asJSON {
		for _, table := range chosen {
			if err := jsonLines(cmd.OutOrStdout()).Encode(table); err != nil {
				return err
			}
		}
		return nil
	}
	if len(chosen) == 0 {
		terminal.New(cmd.OutOrStdout()).Line("No tables.")
		return nil
	}
	columns := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "ID\tGame\tPlayers\tState\tMoves\tLast change\tResult")
	for _, table := range chosen {
		var players []string
		for _, seat := range table.Seats {
			if seat.Bot != "" {
				seat.Player += " (" + seat.Bot + ")"
			}
			players = append(players, seat.Player)
		}
		game := strings.Join(append([]string{table.Game}, table.Variants...), " + ")
		fmt.Fprintf(columns, "%d\t%s\t%s\t%s\t%d\t%s\t%s\n", table.ID, terminal.Clean(game), terminal.Clean(strings.Join(players, ", ")),
			table.State, table.Moves, table.Updated.Local().Format("2006-01-02 15:04"), terminal.Clean(table.Result))
	}
	return columns.Flush()
}

func (f *tablesFlags) export(cmd *cobra.Command, file *store.Store, chosen []listedTable) (failed error) {
	if cmd.Flags().NArg() == 0 && f.states == nil {
		chosen = slices.DeleteFunc(chosen, func(table listedTable) bool { return table.State == "new" })
	}
	if f.out != "" {
		if err := os.MkdirAll(f.out, 0o777); err != nil {
			return err
		}
	}
	written := 0
	for _, table := range chosen {
		rec, err := tables.Export(file, table.ID)
		switch {
		case err != nil:
		case f.out != "":
			err = wholefile.Write(filepath.Join(f.out, fmt.Sprintf("%s-%d.yaml", filepath.Base(rec.Game), table.ID)), rec.Marshal())
		default:
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "--- # table %d\n%s", table.ID, rec.Marshal())
		}
		if err != nil {
			failed = errors.Join(failed, fmt.Errorf("table %d: %w", table.ID, err))
		} else {
			written++
		}
	}
	if f.out != "" {
		terminal.New(cmd.OutOrStdout()).Linef("Records written to %s: %d.", f.out, written)
	}
	return failed
}

// meansIt is false for a delete that only lists.
func (f *tablesFlags) meansIt(cmd *cobra.Command) bool { return cmd.Flags().NArg() > 0 || f.yes }

func (f *tablesFlags) delete(cmd *cobra.Command, file *store.Store, chosen []listedTable) error {
	if !f.meansIt(cmd) && len(chosen) > 0 {
		return errors.Join(f.list(cmd, file, chosen), errors.New("nothing was deleted; name tables by their ids, or add --yes to delete all of these"))
	}
	for _, table := range chosen {
		if err := file.Delete(table.ID); err != nil && !errors.Is(err, store.ErrNoLink) {
			return fmt.Errorf("table %d: %w", table.ID, err)
		}
	}
	terminal.New(cmd.OutOrStdout()).Linef("Tables deleted: %d.", len(chosen))
	return nil
}
