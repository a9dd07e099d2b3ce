package server_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
)

// story is a game's opening, and the moves that are then made at the table.
type story struct {
	record string
	moves  []string
}

// sentTo is every byte that one link can get while a story is played.
func sentTo(site *webtest.Site, viewer string, s story, probes []string) string {
	links := site.Create(JSON{"record": s.record})
	w := site.Open(links[viewer])
	var sent strings.Builder
	look := func() {
		fmt.Fprintln(&sent, w.Raw, site.Record(w.Link))
		for _, probe := range probes {
			_, checked, _ := site.Try("seat/check", w.Link, JSON{"move": probe})
			_, stale, _ := site.Try("seat/move", w.Link, JSON{"move": probe, "question": 999})
			fmt.Fprintln(&sent, checked, stale)
		}
	}
	look()
	for _, move := range s.moves {
		player, rest, _ := strings.Cut(move, ": ")
		var question int
		_, _ = fmt.Sscan(rest, &question)
		site.Expect(http.StatusOK, "seat/move", links[player], JSON{"question": question, "move": strings.TrimLeft(rest, "0123456789 ")})
		assert.NoError(site.T, w.Next())
		look()
	}
	sent.WriteString(site.Open(w.Link).Raw)
	for player, link := range links {
		assert.NotContains(site.T, sent.String(), link, "the link of %q", player)
	}
	return sent.String()
}

// Two tables that differ only in green's secrets, and in their seeds, must send
// the others the very same bytes.
func TestNothingSentToASeatDependsOnAnothersSecrets(t *testing.T) {
	const shazamm = "game: shazamm\nplayers: [red, green]\nmoves:\n- chance: {red.deck: [boost, double, clone, middle, miser]}\n- chance: {green.deck: [%s]}\n"
	const turnier = `game: turnier
players: [red, green]
options: {first: red}
moves:
- chance: {missions: [light-1, %s], spells: [fireball, study, ward, forget, %s], items: [oak-wand, thinking-cap, %s]}
- red: choose wizard=ember
- green: choose wizard=frost
`
	const schatten = "game: schatten\nplayers: [green, red]\nmoves: []\n"
	cases := map[string]struct {
		a, b   story
		others []string
		probes []string
	}{
		"a hand and a sealed bid": {
			story{fmt.Sprintf(shazamm, "theft, blaze, resist, drain, reserve"), []string{"green: 1 play bid=3", "red: 1 play bid=5", "green: 2 play bid=40 cards=theft"}},
			story{fmt.Sprintf(shazamm, "boost, silence, recycle, miser, double"), []string{"green: 1 play bid=3", "red: 1 play bid=5", "green: 2 play bid=1"}},
			[]string{"red", ""}, []string{"play bid=1 cards=theft", "play bid=1 cards=green.hand.1", "copy card=theft"},
		},
		"a mission, face-down items and a counter in hand": {
			story{fmt.Sprintf(turnier, "shadow-1", "dispel, dispel, deflect, switch", "shadow-star, null-wand"), []string{"red: 2 cast spell=ward", "green: 2 pass"}},
			story{fmt.Sprintf(turnier, "light-2", "pickpocket, pickpocket, mind-read, switch", "light-star, light-star"), []string{"red: 2 cast spell=ward", "green: 2 pass"}},
			[]string{"red", ""}, []string{"cast spell=fireball target=shadow-star", "cast spell=fireball target=green.items.1", "use item=green.items.2"},
		},
		"a dance": {
			story{schatten, []string{"green: 1 " + dance}},
			story{schatten, []string{"green: 1 dance figures=gnome,troll,elf,cat,dragon,sorcerer,witch"}},
			[]string{""}, []string{"take card=witch"},
		},
	}
	site := start(t)
	for name, c := range cases {
		for _, viewer := range c.others {
			assert.Equal(t, sentTo(site, viewer, c.a, c.probes), sentTo(site, viewer, c.b, c.probes), "%s, to %q", name, viewer)
		}
		assert.NotEqual(t, sentTo(site, "green", c.a, nil), sentTo(site, "green", c.b, nil), name)
	}
}

func glimpsed(lines []tables.Line) (outlines []string) {
	for _, line := range lines {
		for _, value := range line.Glimpse {
			outlines = append(outlines, value.Piece.Kind+value.Piece.Name+value.Piece.Silhouette.Icon)
		}
	}
	return outlines
}

func TestAGlimpseIsServedOnce(t *testing.T) {
	options := webtest.Options{File: filepath.Join(t.TempDir(), "tables.db")}
	site := webtest.Start(t, options)
	links := site.Create(JSON{"game": "schatten"})
	site.Open(links["red"]).Play(dance)
	green := site.Open(links["green"])
	assert.Equal(t, []string{"🧹", "🧌", "🧝", "🐈", "🐉", "🧙", "🧚"}, glimpsed(green.Lines), "outlines, with no kind or name")
	assert.Empty(t, glimpsed(site.Open(links["green"]).Lines), "after a reload")
	assert.Equal(t, green.Text(), site.Open(links["green"]).Text(), "the log names no figure of it")
	assert.Contains(t, site.Record(links["green"]), "dance figures=_")
	assert.NotContains(t, site.Record(links["green"]), "saw", "nor does the record")
	laidOut := site.Create(JSON{"game": "schatten", "variants": []string{"bewitched-memory"}})
	assert.NotContains(t, site.Record(laidOut["green"]), "troll")

	site.Stop()
	assert.Empty(t, glimpsed(webtest.Start(t, options).Open(links["green"]).Lines), "after a restart")
}

func TestTheRecordIsWholeOnlyAtTheEnd(t *testing.T) {
	site := start(t)
	links := site.Create(JSON{"game": "shazamm"})
	assert.Contains(t, site.Record(links["red"]), "green.deck: [_, _, _, _, _]")
	site.Expect(http.StatusOK, "seat/move", links["green"], JSON{"move": "resign"})
	whole := site.Record(links["red"])
	assert.NotContains(t, whole, "_")
	assert.NotContains(t, whole, "seed:")
	assert.Contains(t, whole, "winners: [red]")
}
