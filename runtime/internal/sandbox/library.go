package sandbox

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// library is a table's contents, in the order that pairs gives them.
type library struct {
	names  []string
	values map[string]lua.LValue
}

func newLibrary(values map[string]lua.LValue) library {
	return library{slices.Sorted(maps.Keys(values)), values}
}

func (l library) fill(t *lua.LTable) *lua.LTable {
	for _, name := range l.names {
		t.RawSetString(name, l.values[name])
	}
	return t
}

var libraries = map[string]library{"math": mathLibrary, "string": stringLibrary, "table": tableLibrary}

func (b *Box) openLibraries() {
	globals := baseLibrary.fill(b.L.G.Global)
	for _, name := range slices.Sorted(maps.Keys(libraries)) {
		l := libraries[name]
		globals.RawSetString(name, l.fill(b.L.CreateTable(0, len(l.names))))
	}
	methods := b.L.CreateTable(0, 1)
	methods.RawSetString("__index", globals.RawGetString("string"))
	b.L.SetMetatable(lua.LString(""), methods)
}

// Globals lists, sorted, the globals that a new Box has.
func Globals() []string {
	names := slices.AppendSeq(slices.Clone(baseLibrary.names), maps.Keys(libraries))
	slices.Sort(names)
	return names
}

// Members lists, sorted, what math, string or table holds. It returns nil for
// any other name.
func Members(library string) []string { return slices.Clone(libraries[library].names) }

// Explain says why scripts lack a name of standard Lua, such as "pcall" or
// "math.random". It returns "" for any other name.
func Explain(name string) string {
	switch name {
	case "pcall", "xpcall":
		return "scripts cannot catch errors, since a failed move must leave no trace; test the condition first"
	case "coroutine":
		return "scripts have no coroutines; the runtime pauses a step wherever it asks"
	case "setmetatable", "getmetatable", "rawget", "rawset", "rawequal", "newproxy":
		return "scripts have no metatables, which could get around read-only tables; use plain tables and functions"
	case "load", "loadstring", "loadfile", "dofile", "module", "package", "string.dump":
		return "scripts cannot load code as they run; use require at the top of the file"
	case "_G", "_ENV", "getfenv", "setfenv":
		return "scripts name each global directly, so that mistakes are caught on loading"
	case "os", "io":
		return "scripts reach no file, clock or program, so that every game can be replayed"
	case "debug", "collectgarbage", "gcinfo":
		return "scripts cannot look inside the interpreter"
	case "math.random", "math.randomseed":
		return "chance must come from the game's own piles and dice, so that it is recorded and can be replayed"
	case "math.sin", "math.cos", "math.tan", "math.asin", "math.acos", "math.atan", "math.atan2",
		"math.sinh", "math.cosh", "math.tanh", "math.exp", "math.log", "math.log10":
		return "its last digits differ between machines, so a game could not be replayed; list the values that you need"
	case "table.unpack":
		return "in Lua 5.1 it is called unpack"
	case "table.pack":
		return "Lua 5.1 writes {...}"
	case "table.getn", "table.setn", "table.maxn":
		return "write #list for a list's length"
	case "table.foreach", "table.foreachi":
		return "write a for loop with pairs or ipairs"
	}
	return ""
}
