// Command table hosts Nocturne for one person against bots. It plays for them when
// their time runs out, and takes the game up again after a restart.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/grimoire-engine/grimoire"
)

const you = "you"

func main() {
	dir := flag.String("dir", "saved-game", "where the game is kept")
	limit := flag.Duration("limit", time.Minute, "the time for a move")
	flag.Parse()
	typed := make(chan string)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			typed <- lines.Text()
		}
	}()
	if err := host(context.Background(), *dir, *limit, typed, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func host(ctx context.Context, dir string, limit time.Duration, typed <-chan string, out io.Writer) error {
	game, err := resume(ctx, dir)
	if errors.Is(err, fs.ErrNotExist) {
		game, err = begin(dir)
	}
	if err != nil {
		return err
	}
	bot, err := grimoire.NewBot("random", nil)
	if err != nil {
		return err
	}
	for cursor := 0; ; {
		// The bots play until only the first seat, which has none, is asked.
		if err := game.Play(ctx, grimoire.Lineup{Policies: []grimoire.Policy{nil, bot, bot}}); err != nil {
			return err
		}
		saved, err := game.Save()
		if err != nil {
			return err
		}
		if err := write(dir, "game.yaml", saved); err != nil {
			return err
		}
		var events []grimoire.Event
		events, cursor = game.Events(you, cursor)
		for _, event := range events {
			if !event.Detail {
				fmt.Fprintln(out, event.Text)
			}
		}
		if game.Result() != nil {
			return nil
		}
		if err := takeTurn(ctx, game, time.After(limit), typed, out); err != nil {
			return err
		}
	}
}

// takeTurn waits for a legal move, or plays the fallback when the time is up.
func takeTurn(ctx context.Context, game *grimoire.Game, timeUp <-chan time.Time, typed <-chan string, out io.Writer) error {
	question, err := game.Question(you)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "question %d: %s\n", question.ID, question.Summary)
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-timeUp:
			move, err := game.Fallback(ctx, you, nil)
			if err != nil {
				return err
			}
			fmt.Fprintln(out, "time is up:", move)
			return game.Apply(you, move)
		case line := <-typed:
			move, err := grimoire.ParseMove(line)
			if err == nil {
				err = game.Answer(you, question.ID, move)
			}
			if err == nil {
				return nil
			}
			fmt.Fprintln(out, "refused:", err)
		}
	}
}

// begin keeps the rules beside the game, so that an upgrade cannot change them.
func begin(dir string) (*grimoire.Game, error) {
	rules, err := grimoire.NewLibrary().Load(grimoire.Setup{Game: "nocturne", Players: []string{you, "owl", "fox"}})
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.MkdirAll(dir, 0o700), write(dir, "rules.json", rules.Bundle())); err != nil {
		return nil, err
	}
	return rules.Start(grimoire.Config{})
}

func resume(ctx context.Context, dir string) (*grimoire.Game, error) {
	saved, err := os.ReadFile(filepath.Join(dir, "game.yaml"))
	if err != nil {
		return nil, err
	}
	bundle, err := os.ReadFile(filepath.Join(dir, "rules.json"))
	if err != nil {
		return nil, fmt.Errorf("the game's rules are missing: %s", err.Error())
	}
	rules, err := grimoire.LoadBundle(bundle, grimoire.Limits{})
	if err != nil {
		return nil, err
	}
	return grimoire.Restore(ctx, rules, saved, grimoire.RestoreOptions{})
}

// write replaces a file whole, so that a crash leaves the old one or the new.
func write(dir, name string, data []byte) error {
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
