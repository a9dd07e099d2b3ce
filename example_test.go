package grimoire_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/grimoire-engine/grimoire"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func apply(game *grimoire.Game, player, move string) {
	if err := game.Apply(player, must(grimoire.ParseMove(move))); err != nil {
		log.Fatal(err)
	}
}

func Example() {
	rules := must(grimoire.NewLibrary().Load(grimoire.Setup{Game: "shazamm", Players: []string{"Ann", "Bo"}}))
	game := must(rules.Start(grimoire.Config{}))
	_, cursor := game.Events("Ann", 0)

	err := game.Apply("Ann", must(grimoire.ParseMove("play bid=51")))
	if refusal, refused := errors.AsType[*grimoire.Refusal](err); refused {
		fmt.Println("refused by rule", refusal.Rule.ID)
	}
	apply(game, "Ann", "play bid=10")
	fmt.Println("waiting for", game.Asked())
	apply(game, "Bo", "play bid=4")

	events, _ := game.Events("Ann", cursor)
	for _, event := range events {
		if event.Type == "move" {
			fmt.Println(event.Text)
		}
	}
	fmt.Println("mana:", game.View("Ann").Value("Ann.mana").Number)
	// Output:
	// refused by rule bid
	// waiting for [Bo]
	// Ann bids 10
	// Bo bids 4
	// mana: 40
}

func ExampleRestore() {
	rules := must(grimoire.NewLibrary().Load(grimoire.Setup{Game: "shazamm"}))
	game := must(rules.Start(grimoire.Config{}))
	apply(game, "red", "play bid=10")
	bundle, saved := rules.Bundle(), must(game.Save())

	// Weeks later, whatever has become of the library:
	rules = must(grimoire.LoadBundle(bundle, grimoire.Limits{}))
	game = must(grimoire.Restore(context.Background(), rules, saved, grimoire.RestoreOptions{}))
	fmt.Println(game.Asked())
	// Output: [green]
}

func ExampleUndo() {
	rules := must(grimoire.NewLibrary().Load(grimoire.Setup{Game: "shazamm"}))
	game := must(rules.Start(grimoire.Config{}))
	apply(game, "red", "play bid=10")
	fmt.Println("while the bid is sealed:", must(game.Undo(context.Background(), "red")).Disclosed)
	apply(game, "green", "play bid=4")
	fmt.Println("once the bids are open:", must(game.Undo(context.Background(), "red")).Disclosed)
	// Output:
	// while the bid is sealed: false
	// once the bids are open: true
}

func ExampleNewBot() {
	rules := must(grimoire.NewLibrary(os.DirFS("examples")).Load(grimoire.Setup{Game: "tic-tac-toe"}))
	bots := []grimoire.Policy{must(grimoire.NewBot("mcts:2000", grimoire.SeedOf(1))), must(grimoire.NewBot("mcts:2000", grimoire.SeedOf(2)))}
	game := must(rules.Play(context.Background(), grimoire.Config{}, grimoire.Lineup{Policies: bots}))
	fmt.Println(game.Result().Payoffs)
	// Output: [0 0]
}

// dealer deals the cards that were seen at a real table.
type dealer struct{ cards []string }

func (d *dealer) Draw(draw grimoire.Draw) (string, error) { return d.cards[draw.Index], nil }

func ExampleChance() {
	rules := must(grimoire.NewLibrary(os.DirFS("examples")).Load(grimoire.Setup{Game: "kuhn-poker"}))
	game := must(rules.Start(grimoire.Config{Chance: &dealer{cards: []string{"1", "3"}}}))
	apply(game, "red", "bet")
	apply(game, "green", "bet")
	fmt.Println(game.Result().Winners, game.Result().Payoffs)
	// Output: [green] [-2 2]
}

func ExampleValidator() {
	validator := &grimoire.Validator{Library: grimoire.NewLibrary()}
	notes := []byte("game: shazamm\nmoves:\n  - red: play bid=51\n")
	for report := range validator.File(context.Background(), "notes.yaml", notes, nil) {
		fmt.Println(report.Verdict, "at line", report.Line, "by rule", report.Rule)
	}
	// Output: invalid at line 3 by rule bid
}
