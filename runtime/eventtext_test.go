package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

// unlabelled is a game whose author has given almost nothing a name.
const unlabelled = `
players: 2
zones:
  event-cards: {type: pile, shuffled: true}
  field: {type: board, columns: 2, rows: 2, seen-by: nobody, noun: tile}
  market: {type: slots, size: 2, seen-by: nobody}
  PLAYER.items: {type: row, seen-by: nobody, noun: item}
  PLAYER.war-camp: {type: row, seen-by: nobody, label: In reserve}
dice: {attack: {faces: [4]}, weather: {faces: [heavy-rain]}}
components:
  units: {into: event-cards, look: {shows: strength}, list: [{id: light-cavalry, copies: 30, strength: 2}]}
verbs: {march-on: {fields: [to, pace]}}
messages: {say: "{thing}"}`

func TestEventsNameThingsInWordsWithoutLabels(t *testing.T) {
	for lua, want := range map[string]string{
		`pile:shuffle()`:                                     "the event cards are shuffled",
		`pile:fill(game.market)`:                             "market: 2 cards are dealt",
		`log("say", red.war_camp)`:                           "red's war camp",
		`log("say", "light-cavalry")`:                        "light cavalry",
		`log("say", "x-4y-1")`:                               "x-4y-1",
		`log("say", "north-east")`:                           "north-east",
		`pile:deal(red.items, 22) log("say", red.items[22])`: "red's 22nd item",
		`pile:deal(red.items, 12) log("say", { red.items[2], red.items[12] })`: "red's second and 12th items",
		`pile:deal(red.war_camp, 2) log("say", red.war_camp[2])`:               "the second card in red's war camp",
		`pile:fill(game.field) log("say", game.field:cell("b2")[1])`:           "the tile on b2",
		`pile:fill(game.market) log("say", game.market[2])`:                    "the card in slot 2 of the market",
		`pile:deal(red.items) show(red.items, red)`:                            "red sees light cavalry in red's items",
		`roll("attack")`:  "the attack die shows 4",
		`roll("weather")`: "the weather shows heavy rain",
		`ask(red, offer.march_on(one_of({ "old-mill" }), number(2, 2)))`: "red: march on (to old mill; pace 2)",
	} {
		library := toyLibrary(unlabelled, `local red = players[1] function steps.setup() local pile = game.event_cards `+lua+` return result() end`)
		game := startIn(t, library, runtime.Setup{Game: "toy"}, runtime.Config{Seed: runtime.SeedOf(1)})
		if game.Result() == nil {
			mustPlay(t, game, "red", "march-on to=old-mill pace=2")
		}
		events, _ := game.Log("red", 0)
		var lines []string
		for _, event := range events {
			if !event.Detail {
				lines = append(lines, event.Text)
			}
		}
		assert.Equal(t, want, lines[len(lines)-2], lua)
	}
}

func TestAMisspeltShownKeyIsRefused(t *testing.T) {
	_, err := toyLibrary("players: 2\ncomponents:\n  units: {look: {shows: strengt}, list: [{id: a, strength: 2}]}", "").Load(runtime.Setup{Game: "toy"})
	require.ErrorContains(t, err, `game.yaml:3: no component of this list has the key "strengt"`)
	assert.ErrorContains(t, err, "strength")
}
