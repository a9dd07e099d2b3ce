package spec

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// Layer is a folder that may hold content/ and scripts/.
type Layer struct {
	Name string // the prefix of its files' names in messages; "" for none
	FS   fs.FS

	index int
}

// Library finds games, variants and scripts in its layers. It is safe between
// goroutines. It reads each file once, so make a new one to see edits.
type Library struct {
	limits limits.Limits
	layers []*Layer
	cache  sync.Map // cacheKey to *document, Source or *lang.Catalogue

	editions func() []*Edition
}

type cacheKey struct {
	layer *Layer
	path  string
	shape *shape // nil for a script
}

// NewLibrary makes a library in which the first layer that has a game, a
// variant or a script wins.
func NewLibrary(l limits.Limits, layers ...Layer) *Library {
	library := &Library{limits: l.OrDefault()}
	library.editions = sync.OnceValue(library.readEditions)
	for _, layer := range layers {
		if layer.FS != nil {
			layer.index = len(library.layers)
			library.layers = append(library.layers, &layer)
		}
	}
	return library
}

// cached returns what read gives for a file, calling it only at first.
func cached[T any](l *Library, f *file, s *shape, read func() T) T {
	if f.Outside {
		return read()
	}
	key := cacheKey{f.layer, f.Path, s}
	value, found := l.cache.Load(key)
	if !found {
		value, _ = l.cache.LoadOrStore(key, read())
	}
	return value.(T)
}

// find returns the file at a path in the first layer that has one, or nil.
func (l *Library) find(paths ...string) *file {
	for _, layer := range l.layers {
		for _, name := range paths {
			if f := layer.file(name, false); f.exists() {
				return f
			}
		}
	}
	return nil
}

// names lists a folder over all layers, sorted.
func (l *Library) names(dir string) []string {
	var names []string
	for _, layer := range l.layers {
		names = append(names, layer.names(dir)...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (l *Library) gameFile(id string) *file {
	return l.find("content/"+id+"/game.yaml", "content/"+id+"/game.yml")
}

// Games lists the ids of the games, sorted.
func (l *Library) Games() []string {
	return slices.DeleteFunc(l.names("content"), func(id string) bool { return l.gameFile(id) == nil })
}

// gameID finds a game by its id or its title, in any letter case.
func (l *Library) gameID(name string) string {
	games := l.Games()
	if slices.Contains(games, name) {
		return name
	}
	if name == "" {
		refuse("game", name, "no game is named%s", suggest(name, games))
	}
	for _, id := range games {
		if spelling.Fold(id) == spelling.Fold(name) {
			return id
		}
	}
	var unreadable error
	for _, id := range games {
		// A game that cannot be read must not stop the search for another.
		title, err := try(func() string { return l.document(l.gameFile(id), gameShape, id).tree.get("title").str() })
		if strings.EqualFold(title, name) {
			return id
		}
		unreadable = cmp.Or(unreadable, err)
	}
	if unreadable != nil && spelling.Hint(name, games) == "" {
		refuse("game", name, "unknown game %q, unless it is the title of one that cannot be read: %v", name, unreadable)
	}
	refuse("game", name, "unknown game %q%s", name, suggest(name, games))
	return ""
}

// Script reads a Lua file for a game by its path, such as "scripts/lib/priority.lua".
func (l *Library) Script(g *Game, name string) (Source, error) {
	return try(func() Source {
		if !fs.ValidPath(name) || !strings.HasPrefix(name, "scripts/") || strings.Contains(name, `\`) {
			fail(problem.Pos{}, "%q is not a path under scripts/", name)
		}
		f := l.find(name)
		if f == nil {
			fail(problem.Pos{}, "there is no script %s%s", name, suggest(path.Base(name), l.names(path.Dir(name))))
		}
		return l.script(l.borrowed(f, g.own))
	})
}

// scripts reads the scripts that n names: those beside the file that names
// them if beside is set, and else those under scripts/GAME/.
func (l *Library) scripts(n *node, g *Game, beside bool) []Source {
	var sources []Source
	game := g.ID
	for _, item := range n.oneOrMany() {
		name, home := item.relativePath(), item.home
		dir := "scripts/" + game
		f, where, known := l.find(dir+"/"+name), "under "+dir+"/", l.names(dir)
		if beside {
			// A variant that is named by its path may still lie in a library.
			root, inLibrary := strings.CutSuffix(path.Dir(home.Path), "content/"+game+"/variants")
			if own := home.layer.file(root+dir+"/"+name, true); home.Outside && inLibrary && own.exists() {
				f = own
			}
			if own := home.beside(name); own.exists() {
				f = own
			}
			where, known = "beside this file or "+where, append(known, home.layer.names(path.Dir(home.Path))...)
		}
		if f == nil {
			hint := spelling.Hint(name, known)
			if slices.Contains(known, name+".lua") {
				hint = `; did you mean "` + name + `.lua"?`
			}
			fail(item.pos, "there is no script %s %s%s", name, where, hint)
		}
		sources = append(sources, l.script(l.borrowed(f, g.own)))
	}
	return sources
}
