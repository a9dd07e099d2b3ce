// Package luatypes describes a game's own names to the Lua language server. It is no API for
// hosts: all that it gives is internal.
//
// The server joins all classes and aliases of one name in a folder, and takes a field
// that is declared twice to have either type. So each game and each variant is a file that
// adds to those of the Lua API, and any number of them can lie side by side.
//
// The track PLAYER.gold is first collected as a name (names.go, components.go), with a type that
// for free YAML values is worked out from the values (shape.go). Then annotate.go writes it:
//
//	---@class Player
//	---@field gold integer # A track from 0 (duel)
package luatypes

import (
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

type library struct{ specs *spec.Library }

// New finds games in folders as a [runtime.Library] does. It runs no script, so a game whose
// scripts have mistakes, or are not written yet, still has definitions.
func New(folders ...fs.FS) inside.Definer {
	var layers []spec.Layer
	for _, folder := range folders {
		layers = append(layers, spec.Layer{FS: folder})
	}
	return &library{spec.NewLibrary(runtime.Limits{}, append(layers, spec.Layer{FS: emptyScripts{}})...)}
}

// emptyScripts has every script, with nothing in it.
type emptyScripts struct{}

func (emptyScripts) Open(name string) (fs.File, error) {
	if !strings.HasPrefix(name, "scripts/") || !strings.HasSuffix(name, ".lua") {
		return nil, fs.ErrNotExist
	}
	return fstest.MapFS{name: {}}.Open(name)
}

func (l *library) Game(game string) (*inside.Definitions, error) {
	d, names, err := l.read(spec.Request{Game: game})
	if err == nil {
		d.Lua = annotate(names, d.Game)
	}
	return d, err
}

func (l *library) Variant(game, variant string, dir fs.FS) (*inside.Definitions, error) {
	d, names, err := l.read(spec.Request{Game: game, Variants: []string{variant}, Dir: spec.Layer{FS: dir}})
	if err != nil {
		return nil, err
	}
	_, base, _ := l.read(spec.Request{Game: game}) // if only the variant loads, all is its own
	d.Lua = annotate(without(names, base), d.Game+" with "+variant)
	return d, nil
}

// read tries each number of players, since components and constants may go by it.
func (l *library) read(request spec.Request) (*inside.Definitions, []name, error) {
	game, err := l.specs.Load(request)
	if err != nil {
		return nil, nil, err
	}
	scripts := l.scriptsOf(game)
	names := namesOf(game, usesAmounts(game, scripts))
	for request.PlayerCount = game.MinPlayers + 1; request.PlayerCount <= game.MaxPlayers; request.PlayerCount++ {
		if larger, err := l.specs.Load(request); err == nil {
			names = append(names, without(namesOf(larger, false), names)...)
		}
	}
	return &inside.Definitions{Game: game.ID, Scripts: scripts}, names, nil
}

var requireCall = lazy.Regexp(`\brequire\s*\(?\s*["']([\w.-]+)["']`)

// scriptsOf looks for modules in the text, since a script that is being written may not compile.
func (l *library) scriptsOf(game *spec.Game) map[string][]byte {
	scripts := map[string][]byte{}
	var add func(source spec.Source)
	add = func(source spec.Source) {
		if _, seen := scripts[source.Path]; seen || len(source.Data) == 0 {
			return
		}
		scripts[source.Path] = source.Data
		for _, call := range requireCall().FindAllSubmatch(source.Data, -1) {
			if module, err := l.specs.Script(game, "scripts/"+strings.ReplaceAll(string(call[1]), ".", "/")+".lua"); err == nil {
				add(module)
			}
		}
	}
	for _, source := range game.Scripts {
		add(source)
	}
	return scripts
}

func usesAmounts(game *spec.Game, scripts map[string][]byte) bool {
	for _, script := range scripts {
		if strings.Contains(string(script), "amounts_of") {
			return true
		}
	}
	return slices.ContainsFunc(game.Variables, func(v spec.Variable) bool { return v.Type == "amounts" })
}
