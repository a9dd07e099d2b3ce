package server_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/runtime"
)

const notes = `game: shazamm
players: [ann, bo]
moves:
  - chance: {ann.deck: [boost, double, clone, middle, miser]}
  - ann: play bid=10 cards=boost
  - bo: play bid=20
  - ann: play bid=41
  - bo: play bid=1
`

type studied struct {
	View  *runtime.View
	Moves int
	Fault *runtime.Fault
}

func TestARecordIsSteppedThroughUpToItsFault(t *testing.T) {
	site := start(t)
	study := func(viewer string, until any) studied {
		return webtest.Decode[studied](t, site.Expect(http.StatusOK, "study", "", JSON{"record": notes, "viewer": viewer, "until": until}))
	}
	whole := study("*", nil)
	require.NotNil(t, whole.Fault)
	assert.Equal(t, []any{2, 7, "bid"}, []any{whole.Moves, whole.Fault.Line, whole.Fault.Rule.ID})
	assert.Equal(t, 9, whole.View.Value("wall").Number)

	assert.Equal(t, 10, study("*", 0).View.Value("wall").Number)
	assert.Len(t, study("ann", 0).View.Zone("ann.hand").Pieces, 6)
	assert.Len(t, study("bo", 0).View.Zone("ann.hand").Pieces, 1, "only the False Spell is known")
	assert.Contains(t, site.Expect(http.StatusUnprocessableEntity, "study", "", JSON{"record": "game: [\n"}), "record:")
}

func TestPlayGoesOnFromAPositionWithItsUnknownsDealt(t *testing.T) {
	site := start(t)
	site.Expect(http.StatusUnprocessableEntity, "tables", "", JSON{"record": notes})
	links := site.Create(JSON{"record": notes, "until": 2, "bots": []string{"random"}})
	bo := site.Open(links["bo"])
	assert.Equal(t, 30, bo.Value("bo.mana"))
	assert.Len(t, bo.View.Zone("bo.hand").Pieces, 6)
	bo.Play("play bid=1")
	bo.Until(func() bool { return bo.Moves >= 4 })
	assert.Empty(t, bo.Stopped)
}
