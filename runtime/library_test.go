package runtime_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire"
)

// Each record names one seat of a game for two, which is no fault.
func TestLoadForReportsTheFaultAndNotWhatFollowsFromIt(t *testing.T) {
	dir := texts{
		"slip.yaml":          "components: {spells: {list: [{id: boost, amuont: 3}]}}",
		"typo.yaml":          "script: typo.lua",
		"typo.lua":           "function steps.turn(",
		"rules.yaml/a-file":  "",
		"content/x/game.yml": "title: Our Game\nplayers: [2",
	}.folder()
	for header, want := range map[string]string{
		"game: shazamm\noptions: {mana: 0}":     "notes.yaml:2: the option mana",
		"game: shazamm\noptions: {manna: 9}":    `notes.yaml:2: shazamm has no option "manna"`,
		"game: shazamm\nvariants: [slip.yaml]":  "amuont",
		"game: shazamm\nvariants: [typo.yaml]":  "typo.lua:1",
		"game: shazamm\nvariants: [rules.yaml]": "that is a folder",
		"game: Our Game":                        "content/x/game.yml:2",
		"game: shazamm\nplayers: [red]":         "notes.yaml:2: shazamm is for 2 players, not 1",
	} {
		rec, err := grimoire.ParseRecord("notes.yaml", []byte(header+"\nmoves:\n  - red: play 1\n"))
		require.NoError(t, err)
		_, err = grimoire.NewLibrary(dir).LoadFor(rec, dir)
		assert.ErrorContains(t, err, want)
	}
}
