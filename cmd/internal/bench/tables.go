//go:build unix

package main

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/grimoire-engine/grimoire/runtime"
)

var (
	oshiZumo  = runtime.Setup{Game: "oshi-zumo", Options: map[string]string{"min-bid": "1"}}
	ticTacToe = runtime.Setup{Game: "tic-tac-toe"}
	shazamm   = runtime.Setup{Game: "shazamm", PlayerCount: 2}
	builtIn   = []runtime.Setup{shazamm, {Game: "turnier", PlayerCount: 3}, {Game: "nocturne", PlayerCount: 3}, {Game: "schatten", PlayerCount: 3}}
)

// out puts commas in large numbers.
var out = message.NewPrinter(language.English)

// rounded keeps three digits, which is more than two runs share.
func rounded(x float64) string {
	unit := math.Pow(10, math.Floor(math.Log10(x))-2)
	return out.Sprint(number.Decimal(math.Round(x/unit) * unit))
}

func printYardsticks(seconds float64) error {
	if err := installBoardgame(); err != nil {
		return err
	}
	fmt.Println("| Random games per CPU second | Grimoire | boardgame.io | Plain Go | Against boardgame.io | Against plain Go |\n|---|--:|--:|--:|--:|--:|")
	for _, row := range []struct {
		label string
		setup runtime.Setup
		plain plainGame
	}{{"oshi-zumo, `min-bid=1`", oshiZumo, plainOshiZumo}, {"tic-tac-toe", ticTacToe, plainTicTacToe}} {
		var theirs sample
		ours, ourErr := simulate(row.setup, seconds)
		plain, plainErr := player(row.plain.play).fill(seconds / 4)
		theirErr := readJSON(&theirs, "node", filepath.Join(boardgameDir, "play.js"), row.setup.Game, fmt.Sprint(seconds))
		if err := cmp.Or(ourErr, plainErr, theirErr); err != nil {
			return err
		}
		if tolerance := plain.length() / 20; math.Abs(ours.length()-plain.length()) > tolerance || math.Abs(theirs.length()-plain.length()) > tolerance {
			return fmt.Errorf("the three do not play the same %s: games last %.2f, %.2f and %.2f moves", row.setup.Game, ours.length(), theirs.length(), plain.length())
		}
		out.Printf("| %s | %s | %s | %s | %.1f× | 1/%.0f |\n", row.label, rounded(ours.rate()), rounded(theirs.rate()),
			rounded(plain.rate()), ours.rate()/theirs.rate(), plain.rate()/ours.rate())
	}
	return nil
}

func printGames(setups []runtime.Setup, seconds float64) error {
	games := "Random games"
	if *bot != "random" {
		games = "Games of " + *bot
	}
	fmt.Printf("| Game | Players | Moves in a game | %s per CPU second | CPU time for a move |\n|---|--:|--:|--:|--:|\n", games)
	for _, setup := range setups {
		s, err := simulate(setup, seconds)
		if err != nil {
			return err
		}
		out.Printf("| %s | %d | %.0f | %s | %.2f µs |\n", setup.Game, cmp.Or(setup.PlayerCount, 2), s.length(), rounded(s.rate()), 1e6*s.Seconds/float64(s.Moves))
	}
	return nil
}

func printWorkers(seconds float64) error {
	fmt.Println("| Games per second by the clock | One worker | Two workers | Ratio |\n|---|--:|--:|--:|")
	for _, setup := range []runtime.Setup{oshiZumo, shazamm} {
		one, err := simulate(setup, seconds)
		if err != nil {
			return err
		}
		play, err := simulator(setup, 2)
		if err != nil {
			return err
		}
		two, err := play.time(one.Games)
		if err != nil {
			return err
		}
		alone, together := float64(one.Games)/one.clock.Seconds(), float64(two.Games)/two.clock.Seconds()
		out.Printf("| %s | %s | %s | %.2f× |\n", setup.Game, rounded(alone), rounded(together), together/alone)
	}
	return nil
}

// printMemory starts a process for each size, since a process never takes less than it once did.
func printMemory() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	fmt.Println("| Games of oshi-zumo | Most memory taken from the system |\n|--:|--:|")
	for _, games := range []int{10_000, 1_000_000} {
		var bytes float64
		if err := readJSON(&bytes, self, "-memory-for", strconv.Itoa(games)); err != nil {
			return err
		}
		out.Printf("| %d | %.0f MB |\n", games, bytes/(1<<20))
	}
	return nil
}
