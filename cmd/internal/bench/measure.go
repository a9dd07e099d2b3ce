//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/study"
	"github.com/grimoire-engine/grimoire/runtime"
)

// sample is some games and the CPU time that they took, the collector's included.
type sample struct {
	Games, Moves int64
	Seconds      float64
	clock        time.Duration
}

func (s sample) rate() float64   { return float64(s.Games) / s.Seconds }
func (s sample) length() float64 { return float64(s.Moves) / float64(s.Games) }

func cpuSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

// player plays a number of games, and counts their moves.
type player func(games int64) (moves int64, err error)

func (play player) time(games int64) (sample, error) {
	start, cpu := time.Now(), cpuSeconds()
	moves, err := play(games)
	return sample{games, moves, cpuSeconds() - cpu, time.Since(start)}, err
}

// fill finds how many games take some CPU seconds, and then times so many.
func (play player) fill(seconds float64) (sample, error) {
	for games := int64(1); ; games *= 2 {
		trial, err := play.time(games)
		if err != nil {
			return trial, err
		}
		if trial.Seconds > seconds/16 {
			return play.time(max(1, int64(trial.rate()*seconds)))
		}
	}
}

func (game plainGame) play(games int64) (moves int64, _ error) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range games {
		n, _ := game(rng)
		moves += int64(n)
	}
	return moves, nil
}

// simulator plays as "grimoire simulate" does, and counts all that its report needs.
func simulator(setup runtime.Setup, workers int) (player, error) {
	rules, err := grimoire.NewLibrary(os.DirFS("examples")).Load(setup)
	return func(games int64) (moves int64, _ error) {
		run := study.Run{Arms: []study.Arm{{Rules: rules}}, Seed: runtime.SeedOf(1), Games: games,
			Bots: []string{*bot}, MaxMoves: 10_000, Workers: workers}
		played, err := run.Play(context.Background())
		if err != nil {
			return 0, err
		}
		if failures := played.Tallies[0].Failures; len(failures) > 0 {
			return 0, errors.New(failures[0].Message)
		}
		for length, count := range played.Tallies[0].Lengths {
			moves += int64(length) * count
		}
		return moves, nil
	}, err
}

func simulate(setup runtime.Setup, seconds float64) (sample, error) {
	play, err := simulator(setup, 1)
	if err != nil {
		return sample{}, err
	}
	return play.fill(seconds)
}

var boardgameDir = filepath.Join("cmd", "internal", "bench", "boardgameio")

func installBoardgame() error {
	if _, err := os.Stat(filepath.Join(boardgameDir, "node_modules", "boardgame.io")); err == nil {
		return nil
	}
	fmt.Fprintln(os.Stderr, "installing boardgame.io in", boardgameDir)
	npm := exec.Command("npm", "install", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
	npm.Dir, npm.Stdout, npm.Stderr = boardgameDir, os.Stderr, os.Stderr
	if err := npm.Run(); err != nil {
		return fmt.Errorf("the comparison with boardgame.io needs Node.js and npm: %w", err)
	}
	return nil
}

// readJSON runs a program, and decodes what it prints.
func readJSON(into any, program string, args ...string) error {
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	return json.Unmarshal(out, into)
}
