package script

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// TypedFile is the file that errors name for Lua that was typed.
const TypedFile = "eval"

// Scope holds all that typed Lua can name in a running function, given by its place in the
// stack. From the weakest claim to the strongest, they are the top-level locals of any file,
// the modules by the last part of their names, the seats, the globals, and that function's own.
func (m *Machine) Scope(level int) map[string]lua.Value {
	scope := map[string]lua.Value{}
	add := func(locals []lua.Local) {
		for _, local := range locals {
			scope[local.Name] = local.Value
		}
	}
	for _, file := range slices.Backward(m.program.Files) {
		add(m.Box.FileLocals(file.Shown))
	}
	for _, name := range slices.Sorted(maps.Keys(m.program.modules)) {
		if module := m.modules[m.program.modules[name]]; module != lua.Nil {
			scope[LuaName(name[strings.LastIndexByte(name, '.')+1:])] = module
		}
	}
	for seat, name := range m.model.Spec.Seats {
		scope[LuaName(spelling.Fold(name))], scope[name] = player(seat), player(seat)
	}
	for _, name := range m.keys(m.Box.Globals()) {
		scope[name] = m.global(name)
	}
	if stack := m.Box.Stack(); level < len(stack) {
		add(m.Box.FileLocals(stack[level].File))
	}
	add(m.Box.Locals(level))
	maps.DeleteFunc(scope, func(name string, _ lua.Value) bool { return strings.Contains(name, " ") })
	return scope
}

// MemberNames lists what may follow a dot after a value.
func (m *Machine) MemberNames(v lua.Value) []string {
	switch {
	case v.IsTable():
		return m.keys(v)
	case v.IsObject():
		return m.Box.MemberNames(v.Tag())
	}
	return nil
}

// Evaluation is what typed Lua gave.
type Evaluation struct {
	Printed []string
	// Changed means that it changed the table, which has been put back.
	Changed bool
}

// Evaluate runs an expression, or statements, as suppose would. Chance gives what foresee
// says that it would. use gets the results, before the changes are taken back.
func (m *Machine) Evaluate(source string, scope map[string]lua.Value, foresee func(*table.Lot) int, use func([]lua.Value)) (e Evaluation, err error) {
	chunk, args, err := m.parseTyped(source, scope)
	if err != nil {
		return e, err
	}
	host, frozen := m.Host, m.frozen
	defer func() { m.Host, m.frozen = host, frozen }()
	m.Host = printKeeper{host, &e.Printed}
	m.noteUsage(&m.frozen) // suppose alone would let it add a rule to an older offer
	err = m.Apart(func() {
		m.callSupposed(m.nextSupposition(), m.function(func(m *Machine) lua.Value {
			before := m.Table.Clone()
			m.Table.Oracle = foreseeing{m.Table.Oracle, foresee}
			results := slices.Clone(m.Box.CallForAll(m.Box.Run(chunk), args...))
			e.Changed = !m.Table.Equal(before)
			use(results)
			return lua.Nothing
		}), nil)
	})
	return e, err
}

// parseTyped makes a file that returns a function, with a parameter for each name that the source
// uses. So `red.gold + n` becomes `return function(red, n) return red.gold + n end`.
func (m *Machine) parseTyped(source string, scope map[string]lua.Value) (chunk *lua.Chunk, args []lua.Value, err error) {
	parse := func(source string) (*lua.Chunk, error) { return lua.Parse(TypedFile, []byte(source), m.model.Limits) }
	chunk, err = parse("return " + source)
	if err == nil {
		source = "return " + source
	} else if chunk, err = parse(source); err != nil {
		return nil, nil, typedSyntaxError(source, err, parse)
	}
	if len(chunk.Defines) > 0 {
		return nil, nil, errors.New("nothing that is typed here is kept, so it cannot assign " + chunk.Defines[0].Name)
	}
	var names []string
	for _, use := range chunk.Globals {
		value, known := scope[use.Name]
		switch reason := lua.Explain(use.Name); {
		case !known && reason != "":
			return nil, nil, errors.New("there is no " + use.Name + "; " + reason)
		case !known:
			return nil, nil, errors.New("nothing here is called " + use.Name + m.typedHint(use.Name, scope))
		case !slices.Contains(names, use.Name):
			names, args = append(names, use.Name), append(args, value)
		}
	}
	chunk, err = parse("return function(" + strings.Join(names, ", ") + ") " + source + "\nend")
	return chunk, args, err
}

// typedSyntaxError blames what does not begin as a statement for being no expression.
func typedSyntaxError(source string, asStatements error, parse func(string) (*lua.Chunk, error)) error {
	if first, _, _ := strings.Cut(source, " "); slices.Contains(strings.Fields("local for if while repeat do return"), first) {
		return asStatements
	}
	_, asExpression := parse("return " + source)
	return asExpression
}

func (m *Machine) typedHint(name string, scope map[string]lua.Value) string {
	if m.Box.Member(tagGame, m.Box.Intern(name)).Exists() {
		return `; did you mean "game.` + name + `"?`
	}
	return spelling.Hint(name, slices.Collect(maps.Keys(scope)))
}

type printKeeper struct {
	Host
	printed *[]string
}

func (k printKeeper) Print(_ problem.Pos, text string) { *k.printed = append(*k.printed, text) }

type foreseeing struct {
	table.Oracle
	foresee func(*table.Lot) int
}

func (f foreseeing) Draw(lot *table.Lot) int { return f.foresee(lot) }
