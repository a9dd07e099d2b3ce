package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/runtime"
)

func loadCard(line string) (*runtime.Rules, error) {
	return toyLibrary("players: 1\nmessages: {gain: '{card.up.signed}'}\ncomponents: {cards: {keys: [up], list: [{id: orc, "+line+"}]}}",
		`function steps.setup() return result(nil, "gain", "orc") end`).Load(runtime.Setup{Game: "toy"})
}

func TestACardsTextTakesParts(t *testing.T) {
	for line, want := range map[string]string{
		`up: 2, down: -1.5, flat: 0, text: "[Action] {up.signed} {down.signed} {flat.signed}"`: "[Action] +2 -1.5 +0",
		`gives: {add: 3, signed: ink}, text: "{gives.add.signed} {gives.signed}"`:              "+3 ink",
		`gives: [{add: 1}, {add: 4}], text: "{gives.count}: {gives.2.add.signed}"`:             "2: +4",
	} {
		rules, err := loadCard(line)
		require.NoError(t, err)
		assert.Equal(t, want, rules.Describe().Components[0].Components[0].Text)
	}
	_, err := loadCard(`up: high, text: "{up.signed}"`)
	assert.ErrorContains(t, err, "game.yaml:3: the text of orc quotes {up.signed}, but up is not a number")

	rules, err := loadCard("up: 2")
	require.NoError(t, err)
	game, err := rules.Start(runtime.Config{})
	require.NoError(t, err)
	assert.Contains(t, game.View("red").Result.Text, "+2")
}

func TestAColumnOfQuantitiesPointsToCopies(t *testing.T) {
	for _, key := range []string{"qty", "Quantity", "count", "card-count", "Anzahl", "number-of-copies"} {
		_, err := loadCard(key + ": 3")
		assert.ErrorContains(t, err, `if it says how many there are, call it "copies"`, key)
	}
	_, err := loadCard("weight: 3")
	assert.ErrorContains(t, err, "remove it")
}

func TestAVerbMayBeAWordOfLuas(t *testing.T) {
	game := startToy(t, "players: 1\nverbs: {end: {fields: [in]}}",
		`function steps.setup() ask(players[1], offer["end"]{ ["in"] = number(1, 2) }) return result(nil) end`)
	mustPlay(t, game, "red", "end in=2")
	assert.NotNil(t, game.View("red").Result)
}
