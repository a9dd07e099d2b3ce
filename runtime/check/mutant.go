package check

import (
	"io/fs"
	"path"
	"slices"
	"testing/fstest"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// mutant is the game with one edit. It loads each table's rules when they are first needed.
type mutant struct {
	edit
	// A script's edit needs only its chunk, and any other a library that reads the files anew.
	chunk   *sandbox.Chunk
	library *engine.Library
	loaded  map[*engine.Rules]*engine.Rules
}

// newMutant returns nil if the edited script does not compile.
func newMutant(e edit, folders []fs.FS, limits runtime.Limits) *mutant {
	m := &mutant{edit: e, loaded: map[*engine.Rules]*engine.Rules{}}
	if path.Ext(e.source.Path) == ".lua" {
		var err error
		m.chunk, err = sandbox.Parse(e.source.Shown, e.apply(), limits)
		if err != nil {
			return nil
		}
		return m
	}
	var layers []spec.Layer
	for _, folder := range folders {
		layers = append(layers, spec.Layer{FS: editedFS{folder, e}})
	}
	m.library = engine.NewLibrary(limits, layers...)
	return m
}

func (m *mutant) scriptIn(rules *engine.Rules) int {
	return slices.IndexFunc(rules.Program().Files, func(f script.File) bool { return m.isFor(f.Path, f.Data) })
}

// touches reports whether some rules are made with the edited file.
func (m *mutant) touches(rules *engine.Rules) bool {
	return m.scriptIn(rules) >= 0 ||
		slices.ContainsFunc(rules.Model().Spec.Files, func(s spec.Source) bool { return m.isFor(s.Path, s.Data) })
}

// isMissedBy reports that the edit is in a statement that a game did not run.
func (m *mutant) isMissedBy(rules *engine.Rules, r *reached) bool {
	i := m.scriptIn(rules)
	if i < 0 {
		return false
	}
	file := rules.Program().Files[i]
	return slices.Contains(file.Lines, m.line) && !r.hasLine(file.Shown, m.line)
}

// of returns some rules with the edit made, or nil if they no longer load.
func (m *mutant) of(rules *engine.Rules) *engine.Rules {
	edited, known := m.loaded[rules]
	if known {
		return edited
	}
	var err error
	if m.chunk != nil {
		i := m.scriptIn(rules)
		edited, err = rules.WithScript(i, script.File{Source: rules.Program().Files[i].Source, Chunk: m.chunk})
	} else {
		request := rules.Request()
		if request.Dir.FS != nil {
			request.Dir.FS = editedFS{request.Dir.FS, m.edit}
		}
		edited, err = m.library.Load(request)
	}
	if err != nil {
		edited = nil
	}
	m.loaded[rules] = edited
	return edited
}

// editedFS is a folder with an edit made, in memory only.
type editedFS struct {
	fs.FS
	edit edit
}

func (f editedFS) Open(name string) (fs.File, error) {
	if path.Base(name) == path.Base(f.edit.source.Path) {
		if info, err := fs.Stat(f.FS, name); err == nil && info.Size() == int64(len(f.edit.source.Data)) {
			if data, _ := fs.ReadFile(f.FS, name); f.edit.isFor(name, data) {
				return fstest.MapFS{name: {Data: f.edit.apply()}}.Open(name)
			}
		}
	}
	return f.FS.Open(name)
}
