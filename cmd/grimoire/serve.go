package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

func init() { commands = append(commands, serveCommand) }

const largestStore = 2 << 30

type serveFlags struct {
	library           libraryFlags
	seed              seedFlag
	listen, data, url string
	watch             bool
	maxTables         int
	proxies           []string
	expiry            spanFlag
}

func serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Play in the browser, with friends or bots",
		Long: "Serve a web table for every game in the library, with its lobby at /.\n" +
			"Tables are kept in one SQLite file, and go on after a restart.",
		Example: "  grimoire serve --watch\n  grimoire serve --listen 0.0.0.0:8080",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.serve(cmd) },
	}
	flags.library.add(cmd)
	flags.library.language.add(cmd)
	flags.seed.add(cmd)
	cmd.Flags().StringVar(&flags.listen, "listen", "127.0.0.1:8080", "listen on `HOST:PORT`")
	cmd.Flags().StringVar(&flags.data, "data", usualTablesFile, "keep the tables in `FILE`")
	cmd.Flags().StringVar(&flags.url, "url", "", "the `URL` at which visitors reach the server, as behind a proxy")
	cmd.Flags().BoolVar(&flags.watch, "watch", false, "apply edits of the library to new tables")
	cmd.Flags().IntVar(&flags.maxTables, "max-tables", 10_000, "keep at most `N` tables")
	cmd.Flags().StringSliceVar(&flags.proxies, "trusted-proxy", nil, "take visitors' addresses from the X-Forwarded-For of the proxy at `ADDRESS`, an IP address or a range")
	flags.expiry = spanFlag(7 * day)
	cmd.Flags().Var(&flags.expiry, "expire", "delete a table that nobody has played after `TIME`, such as 12h or 30d; 0 keeps it")
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	var config server.Config
	folders, err := f.library.folders()
	if err == nil && f.url != "" {
		config.URL, err = server.ParseURL(f.url)
	}
	if err != nil {
		return err
	}
	if f.maxTables < 1 {
		return errors.New("--max-tables must be 1 or more")
	}
	for _, text := range f.proxies {
		proxy, err := server.ParseProxy(text)
		if err != nil {
			return fmt.Errorf("--trusted-proxy: %w", err)
		}
		config.Proxies = append(config.Proxies, proxy)
	}
	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	file, err := store.Open(f.data)
	if err != nil {
		return fmt.Errorf("%w; choose another file with --data", err)
	}
	defer file.Close()
	if err := file.LimitSize(largestStore); err != nil {
		return err
	}
	log := terminal.New(cmd.ErrOrStderr())
	config.Language = string(f.library.language)
	config.Shelf = shelf.New(append(folders, grimoire.BuiltIn()), f.watch)
	config.Hall = tables.NewHall(file, tables.Config{
		Seed: f.seed.seed, Pace: tables.HumanPace, MaxTables: f.maxTables, Print: printToStderr(cmd),
		Expiry: time.Duration(f.expiry), Logf: log.Linef,
	})
	defer config.Hall.Close()
	for _, game := range config.Shelf.Games() {
		for _, fault := range game.Faults {
			log.Line(fault.Message)
		}
	}
	address := listener.Addr().(*net.TCPAddr)
	config.Origins = func() []string { return server.Origins(address.AddrPort(), server.Adapters()) }
	announce(terminal.New(cmd.OutOrStdout()), address, config.Origins(), f.data)
	if config.URL != nil && config.URL.Scheme == "https" && len(f.proxies) == 0 {
		log.Line("Name your proxy with --trusted-proxy, or rate limits cannot tell its visitors apart.")
	}
	return serveUntilDone(ctx, server.New(config), listener)
}

func announce(out *terminal.Printer, address *net.TCPAddr, origins []string, data string) {
	host := address.String()
	if address.IP.IsUnspecified() {
		host = fmt.Sprint("localhost:", address.Port)
	}
	out.Line("The lobby is at http://" + host + "/")
	if origins != nil {
		out.Line("Friends on your network reach it at " + origins[0] + "/")
	}
	out.Line("Tables are kept in " + data + ". Press Ctrl+C to stop.")
	if !address.IP.IsLoopback() {
		out.Line("Anyone who can reach this machine can open the lobby. Without a TLS proxy, links travel unencrypted.")
	}
}

// untilInterrupted also ends when the terminal is closed, unless nohup has said otherwise.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

func serveUntilDone(ctx context.Context, web *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	_ = web.Shutdown(grace) // every acknowledged move is stored already
	return nil
}
