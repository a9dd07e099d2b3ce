package script

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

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
