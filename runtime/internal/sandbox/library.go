package sandbox

import (
	"maps"
	"slices"
)

// builtIns are the library's values that the compiler or the machine must know by sight.
type builtIns struct {
	ipairs, pairs, min, max, floor Value
	next, nextItem, nextOfObject   Value
	strings                        Value // the table that holds a string's methods
}

var libraries = map[string]map[string]Native{"math": mathLibrary, "string": stringLibrary, "table": tableLibrary}

// openLibraries sets names in sorted order, which is then the order that pairs gives.
func (b *Box) openLibraries() {
	b.globals = b.NewTable(0)
	for _, name := range Globals() {
		if libraries[name] == nil {
			b.Set(b.globals, b.Intern(name), b.NewNative(baseLibrary[name]))
		} else {
			b.Set(b.globals, b.Intern(name), b.openLibrary(name))
		}
	}
	global := func(name string) Value { return b.Get(b.globals, b.Intern(name)) }
	inMath := func(name string) Value { return b.Get(global("math"), b.Intern(name)) }
	b.library = builtIns{
		ipairs: global("ipairs"), pairs: global("pairs"), min: inMath("min"), max: inMath("max"), floor: inMath("floor"),
		next: global("next"), nextItem: b.NewNative(nextItem), nextOfObject: b.NewNative(nextOfObject), strings: global("string"),
	}
	for _, sample := range []Value{Nil, True, Int(0), b.Intern(""), b.globals, b.library.next, FirstClass.Of(0)} {
		b.Intern(sample.Type()) // so that type makes no new string
	}
}

func (b *Box) openLibrary(library string) Value {
	t := b.NewTable(0)
	for _, name := range Members(library) {
		if native := libraries[library][name]; native != nil {
			b.Set(t, b.Intern(name), b.NewNative(native))
		} else {
			b.Set(t, b.Intern(name), Number(mathConstants[name]))
		}
	}
	return t
}

// Globals lists, sorted, the globals that a new Box has.
func Globals() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(baseLibrary)), maps.Keys(libraries))
	slices.Sort(names)
	return names
}

// Members lists, sorted, what math, string or table holds. It returns nil for
// any other name.
func Members(library string) []string {
	names := slices.Collect(maps.Keys(libraries[library]))
	if library == "math" {
		names = slices.AppendSeq(names, maps.Keys(mathConstants))
	}
	slices.Sort(names)
	return names
}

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
