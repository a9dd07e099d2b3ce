package script

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/promises"
	"github.com/grimoire-engine/grimoire/internal/testenv"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// bareMachine runs a game that declares nothing, and requires all of scripts/lib.
func bareMachine(t *testing.T) *Machine {
	root, source := os.DirFS(testenv.Root(t)), "function steps.setup() end function steps.resolve() end function steps.respond() end\n"
	modules, err := fs.Glob(root, "scripts/lib/*.lua")
	require.NoError(t, err)
	for _, module := range modules {
		source += `require("lib.` + strings.TrimSuffix(strings.TrimPrefix(module, "scripts/lib/"), ".lua") + "\")\n"
	}
	l := limits.Limits{}.OrDefault()
	library := spec.NewLibrary(l, spec.Layer{FS: fstest.MapFS{
		"content/bare/game.yaml": {Data: []byte("players: 2\nuses: lib.triggers\nzones: {stack: row}")}, "scripts/bare/main.lua": {Data: []byte(source)},
	}}, spec.Layer{FS: root})
	game, err := library.Load(spec.Request{Game: "bare"})
	require.NoError(t, err)
	m, err := model.New(game, l)
	require.NoError(t, err)
	program, err := (&Compiler{Library: library, Limits: l}).Load(m)
	require.NoError(t, err)
	return program.NewMachine()
}

func prefixed(prefix string, names []string) []string {
	return ids(names, func(name string) string { return prefix + name })
}

// ownNames lists what Grimoire adds to Lua, as "global" or "Class.member".
func ownNames(m *Machine) []string {
	names := slices.DeleteFunc(m.keys(m.Box.Globals()), func(name string) bool {
		return slices.Contains(sandbox.Globals(), name) || name == "print" || name == "require"
	})
	names = append(names, prefixed("must.", m.keys(m.global("must")))...)
	for tag, class := range map[sandbox.Tag]string{
		tagPlayer: "Player.", tagPiece: "Piece.", tagZone: "Zone.", tagCell: "Zone.", tagField: "Field.", tagOffer: "Offer.", tagResult: "Result.",
	} {
		names = append(names, prefixed(class, m.Box.MemberNames(tag))...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func TestTheDefinitionsForEditorsMatchTheAPI(t *testing.T) {
	var defined []string
	class := ""
	declaration := regexp.MustCompile(`^(?:---@class (\w+)|---@field (\w+)|function ([\w.:]+)\(|([a-z_]+) = \{\})`)
	definitions, err := os.ReadFile(testenv.Root(t, "cmd", "internal", "editor", "grimoire.lua"))
	require.NoError(t, err)
	for line := range strings.Lines(string(definitions)) {
		switch found := declaration.FindStringSubmatch(line); {
		case found == nil:
		case found[1] != "":
			class = found[1]
		case found[2] == "":
			defined = append(defined, found[3]+found[4])
		case class != "Kind" && class != "Answer" && class != "Feature" && class != "grimoire":
			defined = append(defined, class+"."+found[2])
		}
	}
	// Boards and cells are zones with more members.
	defined = ids(defined, strings.NewReplacer("Board:", "Zone.", "Board.", "Zone.", "Cell:", "Zone.", "Cell.", "Zone.", ":", ".").Replace)
	assert.ElementsMatch(t, ownNames(bareMachine(t)), defined)
	for _, hook := range Hooks {
		assert.Contains(t, string(definitions), "---@field "+hook+" fun(")
	}
}

func TestTheLuaAPIIsDocumentedAndKept(t *testing.T) {
	m := bareMachine(t)
	names := append(ownNames(m), prefixed("hooks.", Hooks)...)
	page, err := os.ReadFile(testenv.Root(t, "docs", "lua-api.md"))
	require.NoError(t, err)
	for table, functions := range m.program.Defined {
		if module, isModule := strings.CutPrefix(table, ModulePrefix); isModule {
			names = append(names, prefixed(module+".", functions)...)
		}
	}
	for _, name := range names {
		inCode := regexp.MustCompile("`[^`\n]*\\b" + name[strings.LastIndexByte(name, '.')+1:] + `\b`)
		assert.True(t, inCode.Match(page), "docs/lua-api.md lacks %s", name)
	}
	for _, name := range sandbox.Globals() {
		names = append(append(names, name), prefixed(name+".", sandbox.Members(name))...)
	}
	promises.Keep(t, "lua-api", append(names, "print", "require"))
}
