package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

func TestDancersTravelFaceDownAndPassAsOutlines(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "schatten"})
	red, green := site.Open(links["red"]), site.Open(links["green"])
	assert.NotContains(t, green.Raw, `"story"`, "nothing is played again on arriving")
	red.Play(dance)
	green.Until(func() bool { return green.Moves == 1 })

	update := webtest.Decode[tables.Update](t, green.Raw)
	var dancers []string
	for _, beat := range update.Story {
		if beat.Type == "travel" {
			dancers = append(dancers, beat.From.Place+beat.From.Kind+beat.To.Kind)
		}
	}
	assert.Equal(t, []string{"red.box", "red.box", "red.box", "red.box", "red.box", "red.box", "red.box"}, dancers)
	glimpse := update.Log[len(update.Log)-1].Glimpse
	require.Len(t, glimpse, 7)
	assert.NotRegexp(t, "(?i)witch", glimpse[0].Text+glimpse[0].ID+glimpse[0].Piece.Kind+glimpse[0].Piece.Name)
}
