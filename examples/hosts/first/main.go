// Command first plays a game at random, and prints how it ends.
package main

import (
	"fmt"
	"log"

	"github.com/grimoire-engine/grimoire"
)

func main() {
	rules := must(grimoire.NewLibrary().Load(grimoire.Setup{Game: "shazamm"}))
	game, dice := must(rules.Start(grimoire.Config{})), grimoire.NewRand(nil)
	for game.Result() == nil {
		player := game.Asked()[0]
		move := must(game.Question(player)).Random(dice)
		fmt.Println(player, move)
		if err := game.Apply(player, move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Result().Text)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
