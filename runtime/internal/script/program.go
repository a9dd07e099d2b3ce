package script

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// FirstStep is the step with which every game begins.
const FirstStep = "setup"

// ModulePrefix marks a module in Program.Defined.
const ModulePrefix = "module "

// Compiler compiles a library's scripts, each once. It is safe between goroutines.
type Compiler struct {
	Library *spec.Library
	Limits  limits.Limits
	chunks  sync.Map // by shown name and source
}

// File is a compiled script.
type File struct {
	spec.Source
	*lua.Chunk
}

// Program is a game's compiled scripts. It never changes.
type Program struct {
	Model *model.Model
	// Files holds the scripts that the YAML lists, then those that they require.
	Files []File
	// Defined lists the names in steps, effects, conditions, rules, hooks and strategies, and
	// under ModulePrefix and its name the functions of each module.
	Defined map[string][]string
	// Parameters names what those functions take, by the key in Defined and the name.
	Parameters map[[2]string][]string

	modules map[string]int // into Files, by the name given to require
	image   *lua.Image
	loader  *Machine // which ran the scripts, and is only read after that
}

// Load compiles a game's scripts, runs them once, and checks every name in them.
func (c *Compiler) Load(m *model.Model) (*Program, error) {
	p := &Program{Model: m, modules: map[string]int{}}
	for _, source := range m.Spec.Scripts {
		if err := c.add(p, source); err != nil {
			return nil, err
		}
	}
	for i := 0; i < len(p.Files); i++ {
		for _, call := range p.Files[i].Calls {
			if call.Name != "require" {
				continue
			}
			if err := c.require(p, call.Member, problem.Pos{File: p.Files[i].Shown, Line: call.Line}); err != nil {
				return nil, err
			}
		}
	}
	return p.verified()
}

// With returns the program with one of its files replaced, and checked anew.
func (p *Program) With(index int, file File) (*Program, error) {
	edited := &Program{Model: p.Model, Files: slices.Clone(p.Files), modules: p.modules}
	edited.Files[index] = file
	return edited.verified()
}

// verified runs the scripts, and keeps what they build for NewMachine.
func (p *Program) verified() (*Program, error) {
	m := p.newMachine(lua.New(p.Model.Limits))
	var fault error
	err := m.Box.Protect(func() {
		m.Box.Unmetered(func() { fault = m.defineAPI() })
		if fault == nil {
			fault = m.verifyNames()
		}
		if fault == nil {
			p.loader, p.image = m, m.load()
			p.Defined, p.Parameters = m.definitions()
		}
	})
	if err := cmp.Or(err, fault); err != nil {
		return nil, err
	}
	return p, p.verifyDefinitions()
}

// TraceLoading loads the scripts once more, and tells of each line that runs in a function.
func (p *Program) TraceLoading(onLine func(file string, line int)) {
	again := &Program{Model: p.Model, Files: p.Files, modules: p.modules}
	m := again.newMachine(lua.New(p.Model.Limits))
	m.Box.OnLine(onLine)
	_ = m.Box.Protect(func() { // they have loaded before
		m.Box.Unmetered(func() { _ = m.defineAPI() })
		m.load()
	})
}

func (m *Machine) defineAPI() error {
	m.defineRegistry()
	m.defineFields()
	m.defineOffers()
	m.defineAsking()
	m.defineMust()
	m.defineGlobals()
	if err := m.defineObjects(); err != nil {
		return err
	}
	m.defineTiles()
	m.definePlay()
	if err := m.defineComputed(); err != nil {
		return err
	}
	m.yieldGlobals()
	return nil
}

func (m *Machine) load() *lua.Image {
	m.reading++
	for i := range m.program.Files {
		m.runFile(i)
	}
	return m.seal()
}

func (c *Compiler) add(p *Program, source spec.Source) error {
	key := [2]string{source.Shown, string(source.Data)}
	chunk, cached := c.chunks.Load(key)
	if !cached {
		compiled, err := lua.Parse(source.Shown, source.Data, c.Limits)
		if err != nil {
			return err
		}
		chunk, _ = c.chunks.LoadOrStore(key, compiled)
	}
	p.Files = append(p.Files, File{source, chunk.(*lua.Chunk)})
	return nil
}

func (c *Compiler) require(p *Program, name string, from problem.Pos) error {
	path := "scripts/" + strings.ReplaceAll(name, ".", "/") + ".lua"
	index := slices.IndexFunc(p.Files, func(f File) bool { return f.Path == path && !f.Outside })
	if index < 0 {
		source, err := c.Library.Script(p.Model.Spec, path)
		if fault := new(problem.Error); errors.As(err, &fault) && (fault.Line > 0 || fault.Limit != "") {
			return err
		} else if err != nil {
			return problem.At(from, `require(%q) finds no file %s; name a module as "lib.list" or "GAME.file"`, name, path)
		}
		index = len(p.Files)
		if err := c.add(p, source); err != nil {
			return err
		}
	}
	if c.Library.NeedsUse(p.Model.Spec, name, p.Files[index].Source) {
		return problem.At(from, `%s has verbs and fields of its own; add "uses: %s" to the YAML`, name, name)
	}
	p.modules[name] = index
	return nil
}

// Defines reports whether the scripts define a step, an effect or a hook.
func (p *Program) Defines(table, name string) bool { return slices.Contains(p.Defined[table], name) }

// LuaName is how scripts spell an id.
func LuaName(id string) string { return strings.ReplaceAll(id, "-", "_") }
