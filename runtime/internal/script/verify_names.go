package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

func ids[T any](items []T, id func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = id(item)
	}
	return names
}

func undeclared(noun, id, section string, known []string) string {
	return "there is no " + noun + ` "` + id + `"` + cmp.Or(spelling.Hint(id, known), "; declare it under "+section+" in the YAML")
}

func moments(game *spec.Game) []string {
	return ids(game.Moments, func(m spec.Moment) string { return m.ID })
}

func dice(game *spec.Game) []string { return ids(game.Dice, func(d spec.Die) string { return d.ID }) }

func unknownMoment(game *spec.Game, id string) string {
	return undeclared("moment", id, "moments", moments(game))
}

func unknownDie(game *spec.Game, id string) string { return undeclared("die", id, "dice", dice(game)) }

func unknownMessage(m *model.Model, id string) string {
	return undeclared("message", id, "messages", m.MessageNames.All)
}

// namespace is a global whose members are known before any script runs.
type namespace struct {
	noun, section string
	names         []string
}

func (m *Machine) namespaces() map[string]namespace {
	game := m.model.Spec
	luaNames := func(names []string) []string { return append(ids(names, LuaName), names...) }
	spaces := map[string]namespace{
		"game":       {"zone, track or field", "zones, tracks or fields", m.Box.MemberNames(tagGame)},
		"offer":      {"verb", "verbs", m.keys(m.global("offer"))},
		"rules":      {"rule", "rules", m.keys(m.rules)},
		"components": {"component list", "components", m.keys(m.global("components"))},
		"kinds":      {"component", "components", m.model.KindNames.All},
		"options":    {"option", "options", luaNames(ids(game.Options, func(o spec.Option) string { return o.ID }))},
		"constants":  {"constant", "constants", luaNames(ids(game.Constants, func(c spec.Constant) string { return c.ID }))},
		"computed":   {"computed value", "computed", luaNames(computedIDs(game))},
		"automated":  {"automated seat", "automated", luaNames(ids(game.Automated, func(s spec.AutomatedSeat) string { return s.ID }))},
		"must":       {names: m.keys(m.global("must"))},
		"hooks":      {names: Hooks},
	}
	for _, library := range []string{"math", "string", "table"} {
		spaces[library] = namespace{names: lua.Members(library)}
	}
	return spaces
}

// wasRemoved reports that a variant took a name away. The base game's script may
// still mention it, in code that the variant never runs.
func (p *Program) wasRemoved(name string) bool {
	for _, variant := range p.Model.Spec.Variants {
		for _, change := range variant.Changes {
			if change.New == "" && LuaName(change.Path[strings.LastIndexByte(change.Path, '.')+1:]) == LuaName(name) {
				return true
			}
		}
	}
	return false
}

// verifyNames checks every name that can be checked before the scripts run.
func (m *Machine) verifyNames() error {
	builtIn := m.keys(m.Box.Globals())
	globals, spaces := slices.Clone(builtIn), m.namespaces()
	for _, file := range m.program.Files {
		for _, use := range file.Defines {
			if slices.Contains(builtIn, use.Name) {
				return file.errorAt(use, `"`+use.Name+`" belongs to Grimoire; choose another name, or write "local" before it`)
			}
			globals = append(globals, use.Name)
		}
	}
	for _, file := range m.program.Files {
		for _, use := range file.Globals {
			if !slices.Contains(globals, use.Name) {
				return file.errorAt(use, m.unknownGlobal(file, use, globals))
			}
		}
		for _, use := range slices.Concat(file.Members, file.Sets) {
			if space, fixed := spaces[use.Name]; fixed && !m.ownGlobals.has(file, use.Name) &&
				!slices.Contains(space.names, use.Member) && !m.program.wasRemoved(use.Member) {
				return file.errorAt(use, space.unknown(use))
			}
		}
		for _, use := range file.Calls {
			if message := m.unknownLiteral(use); message != "" && !m.ownGlobals.has(file, use.Name) && !m.program.wasRemoved(use.Member) {
				return file.errorAt(use, message)
			}
		}
	}
	return m.verifyAbilities()
}

func (f File) errorAt(use lua.Use, message string) error {
	return &problem.Error{File: f.Shown, Line: use.Line, Message: message}
}

var (
	luaWord    = regexp.MustCompile(`[A-Za-z_]\w*`)
	hyphenated = regexp.MustCompile(`\.[A-Za-z_]\w*(-[A-Za-z]\w*)+`)
)

func (m *Machine) unknownGlobal(file File, use lua.Use, known []string) string {
	if reason := lua.Explain(use.Name); reason != "" {
		return reason
	}
	message, lines := `unknown name "`+use.Name+`"`, strings.Split(string(file.Data), "\n")
	lines = lines[:min(use.Line, len(lines))]
	if id := hyphenated.FindString(lines[len(lines)-1]); strings.Contains(id, "-"+use.Name) {
		return message + "; in Lua a hyphen means minus, so write " + LuaName(id[1:])
	}
	if slices.Contains(m.Box.MemberNames(tagGame), use.Name) {
		return message + "; did you mean game." + use.Name + "?"
	}
	// The locals that may have been meant are among the words just above.
	for _, line := range lines[max(0, len(lines)-30):] {
		if code, _, _ := strings.Cut(line, "--"); strings.Contains(code, "local ") || strings.Contains(code, "function") || strings.Contains(code, "for ") {
			known = append(known, luaWord.FindAllString(code, -1)...)
		}
	}
	return message + cmp.Or(spelling.Hint(use.Name, known), `; define it with "local" above this line`)
}

func (space namespace) unknown(use lua.Use) string {
	if reason := lua.Explain(use.Name + "." + use.Member); reason != "" {
		return reason
	}
	if space.section == "" {
		return use.Name + " has no " + `"` + use.Member + `"` + cmp.Or(luaHint(use.Member, space.names), "; it has "+strings.Join(slices.Sorted(slices.Values(space.names)), ", "))
	}
	if use.Name == "kinds" {
		return undeclared(space.noun, use.Member, space.section, space.names)
	}
	return "there is no " + space.noun + ` "` + use.Member + `"` +
		cmp.Or(luaHint(use.Member, space.names), "; declare "+strings.ReplaceAll(use.Member, "_", "-")+" under "+space.section+" in the YAML")
}

func (m *Machine) unknownLiteral(call lua.Use) string {
	game := m.model.Spec
	switch id := call.Member; call.Name {
	case "log", "disclose", "prompt":
		if m.model.MessageNames.Exact(id) < 0 {
			return unknownMessage(m.model, id)
		}
	case "announce", "on":
		if !slices.Contains(moments(game), id) {
			return unknownMoment(game, id)
		}
	case "roll":
		if !slices.Contains(dice(game), id) {
			return unknownDie(game, id)
		}
	}
	return ""
}

// whereSet finds the line that assigns table.name.
func (p *Program) whereSet(table, name string) problem.Pos {
	for _, file := range slices.Backward(p.Files) {
		for _, use := range file.Sets {
			if use.Name == table && use.Member == name {
				return problem.Pos{File: file.Shown, Line: use.Line}
			}
		}
	}
	return p.Model.Spec.Pos
}

func (p *Program) undefined(table, name string) string {
	return "no script defines " + table + "." + name + cmp.Or(spelling.Hint(name, p.Defined[table]),
		"; add function "+table+"."+LuaName(name)+"(...) to one")
}

// verifyDefinitions checks that all that is named has been defined.
func (p *Program) verifyDefinitions() error {
	game := p.Model.Spec
	if !p.Defines("steps", FirstStep) {
		pos := game.Pos
		if len(p.Files) > 0 {
			pos = problem.Pos{File: p.Files[0].Shown, Line: 1}
		}
		return problem.At(pos, "a game begins with its set-up, but %s", p.undefined("steps", FirstStep))
	}
	for _, file := range p.Files {
		for i, use := range slices.Concat(file.Members, file.Returns) {
			open := use.Name == "steps" || i < len(file.Members) && (use.Name == "effects" || use.Name == "conditions")
			if open && !p.Defines(use.Name, use.Member) {
				return file.errorAt(use, p.undefined(use.Name, use.Member))
			}
		}
	}
	for _, entry := range game.Entries {
		for _, step := range []string{entry.Step, entry.After} {
			if !p.Defines("steps", step) {
				return problem.At(entry.Pos, "%s", p.undefined("steps", step))
			}
		}
	}
	read := p.readKeys()
	for _, kind := range p.Model.Kinds {
		if err := p.verifyNamedFunctions(kind.Keys); err != nil {
			return err
		}
		for _, pair := range kind.Keys {
			if pair.Key == spec.ModifiesKey && !read[pair.Key] && (game.Computed != nil || !slices.Contains(kind.Quoted, pair.Key)) {
				if kind.ModifiesFault != nil {
					return kind.ModifiesFault
				}
				continue
			}
			if !read[LuaName(pair.Key)] && !slices.Contains(kind.Quoted, pair.Key) && !kind.Look.Prints(pair.Key) && !kind.List.Look.Prints(pair.Key) {
				return problem.At(pair.Pos, "%s has the key %q, which no script reads%s", kind.ID, pair.Key,
					cmp.Or(copiesHint(pair), spelling.Hint(pair.Key, knownKeys(read)), "; remove it, or list it under the component list's keys"))
			}
		}
	}
	return nil
}

// readKeys is the set of keys that a component may have: the declared ones, and
// every word of the scripts.
func (p *Program) readKeys() map[string]bool {
	read := map[string]bool{"number": true, "value": true, "effect": true, "condition": true}
	for _, pair := range declaredKeys(p.Model) {
		read[LuaName(pair.Key)] = true
	}
	for _, value := range p.Model.OfPieces() {
		read[LuaName(value.Declared.ID)] = true
	}
	for _, value := range p.Model.Spec.Computed {
		for _, modifier := range value.Modifiers {
			read[LuaName(modifier.Per)], read[LuaName(modifier.Only)] = true, true
		}
	}
	for _, file := range p.Files {
		for _, word := range file.Words {
			read[LuaName(word)] = true
		}
	}
	return read
}

// wordsForCopies are what a sheet may call the column of copies, alone or as in "card-count".
var wordsForCopies = []string{
	"qty", "qnty", "quantity", "count", "amount", "num", "number", "total", "copy", "copies", "pcs", "many", "frequency", "n", "x", "#",
	"anzahl", "menge", "quantité", "nombre", "cantidad", "quantità", "quantidade", "aantal",
}

func copiesHint(key spec.Pair) string {
	words := strings.FieldsFunc(spelling.Fold(key.Key), func(r rune) bool { return strings.ContainsRune("-.()", r) })
	if _, isNumber := key.Value.(float64); isNumber && slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wordsForCopies, word) }) {
		return `; if it says how many there are, call it "copies", and else list it under the component list's keys`
	}
	return ""
}

func knownKeys(read map[string]bool) []string {
	known := []string{"id", "name", "text", "copies", "tags", "origin", "into", "look"}
	for key := range read {
		known = append(known, strings.ReplaceAll(key, "_", "-"))
	}
	return known
}

// verifyNamedFunctions checks every key called effect or condition, at any depth.
func (p *Program) verifyNamedFunctions(data spec.Data) error {
	switch data := data.(type) {
	case []any:
		for _, item := range data {
			if err := p.verifyNamedFunctions(item); err != nil {
				return err
			}
		}
	case spec.Map:
		for _, pair := range data {
			name, isName := pair.Value.(string)
			if isName && (pair.Key == "effect" || pair.Key == "condition") && !p.Defines(pair.Key+"s", name) {
				return problem.At(pair.Pos, "%s", p.undefined(pair.Key+"s", name))
			}
			if err := p.verifyNamedFunctions(pair.Value); err != nil {
				return err
			}
		}
	}
	return nil
}
