//go:build unix

// Bench prints the tables of docs/figures.md. Run it from the repository's root, on
// an idle machine with two cores or more, Node.js and npm:
//
//	go run ./cmd/internal/bench
//	go run ./cmd/internal/bench -games nocturne -profile cpu.prof
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	goruntime "runtime"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

var (
	seconds   = flag.Float64("seconds", 1.5, "CPU seconds for each figure")
	only      = flag.String("games", "", "time only these games, as `A,B`")
	bot       = flag.String("bot", "random", "with -games, the `BOT` in every seat")
	profile   = flag.String("profile", "", "write a CPU profile to `FILE`")
	memoryFor = flag.Int64("memory-for", 0, "play `N` games, and print only the bytes taken")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run() error {
	if _, err := os.Stat(boardgameDir); err != nil {
		return errors.New("run it from the repository's root")
	}
	if *profile != "" {
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	switch {
	case *memoryFor > 0:
		return printBytesTaken(*memoryFor)
	case *only != "":
		return printGames(setupsOf(strings.Split(*only, ",")), *seconds)
	}
	fmt.Printf("%s, %s/%s, %d cores\n", goruntime.Version(), goruntime.GOOS, goruntime.GOARCH, goruntime.NumCPU())
	for _, table := range []func() error{
		func() error { return printYardsticks(*seconds) },
		func() error { return printGames(builtIn, *seconds) },
		func() error { return printWorkers(*seconds) },
		printMemory,
	} {
		fmt.Println()
		if err := table(); err != nil {
			return err
		}
	}
	return nil
}

// setupsOf sets games up as the tables do, and any other for two players.
func setupsOf(games []string) (setups []runtime.Setup) {
	known := append([]runtime.Setup{oshiZumo}, builtIn...)
	for _, game := range games {
		setup := runtime.Setup{Game: game, PlayerCount: 2}
		if i := slices.IndexFunc(known, func(s runtime.Setup) bool { return s.Game == game }); i >= 0 {
			setup = known[i]
		}
		setups = append(setups, setup)
	}
	return setups
}

func printBytesTaken(games int64) error {
	play, err := simulator(oshiZumo, 2)
	if err != nil {
		return err
	}
	if _, err := play(games); err != nil {
		return err
	}
	var stats goruntime.MemStats
	goruntime.ReadMemStats(&stats)
	fmt.Println(stats.Sys)
	return nil
}
