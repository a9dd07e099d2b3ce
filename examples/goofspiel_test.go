package examples_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/runtime"
)

func TestGoofspielsBidsAreSecretOnlyIfHidden(t *testing.T) {
	library := grimoire.NewLibrary(os.DirFS("."))
	bid, err := runtime.ParseMove("bid card=7")
	require.NoError(t, err)
	for bids, told := range map[string]string{"open": "bid card=7", "hidden": "bid card=_"} {
		rules, err := library.Load(runtime.Setup{Game: "goofspiel", Options: map[string]string{"bids": bids, "prizes": "descending"}})
		require.NoError(t, err)
		game, err := rules.Start(runtime.Config{})
		require.NoError(t, err)
		require.NoError(t, game.Apply("red", bid))
		require.NoError(t, game.Apply("green", bid))
		notes, err := game.Record("green")
		require.NoError(t, err)
		assert.Equal(t, told, notes.Entries[0].Move.String())
	}
	for setting, fault := range map[string]string{"bids": "OPTION=VALUE", "bid=hidden": "bids", "bids=hiden": "hidden"} {
		_, err := library.Load(runtime.Setup{Game: "goofspiel", Patches: map[string]string{"verbs.bid.fields.card.secret-if": setting}})
		assert.ErrorContains(t, err, fault)
	}
}
