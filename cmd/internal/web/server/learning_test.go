package server_test

import (
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestATableDoesNotSayWhoHasLearntWhat(t *testing.T) {
	const deal = "game: hidden-roles\nplayers: [red, green, blue, yellow, purple]\nmoves:\n- chance: {roles: [citizen, %s]}\n"
	night := func(target string) []string {
		return []string{"green: 1 point " + target, "blue: 1 point red", "red: 1 point blue", "yellow: 1 point red", "purple: 1 point red", "red: 2 propose red,green"}
	}
	a, b := story{fmt.Sprintf(deal, "seer, agent, chief, citizen"), night("red")}, story{fmt.Sprintf(deal, "chief, citizen, seer, agent"), night("blue")}
	site := webtest.Start(t, webtest.Options{Server: server.Config{Shelf: shelf.New([]fs.FS{os.DirFS(testenv.Root(t, "examples")), grimoire.BuiltIn()}, false)}})
	for _, viewer := range []string{"red", ""} {
		assert.Equal(t, sentTo(site, viewer, a, []string{"point red"}), sentTo(site, viewer, b, []string{"point red"}), "to %q", viewer)
	}
	assert.Contains(t, sentTo(site, "green", a, nil), "red's role has side town")
}
