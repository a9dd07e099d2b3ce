package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// declaration is something that a game declares or defines, and what is said if no table uses it.
type declaration struct {
	pos     problem.Pos
	message string
}

// usage is what one table's scripts and YAML mention.
type usage struct {
	rules *engine.Rules
	// inScripts and inYAML count each word, spelt as in Lua.
	inScripts, inYAML map[string]int
	used              map[declaration]bool
}

var (
	wordPattern        = regexp.MustCompile(`[\pL\d_]+(?:-[\pL\d_]+)*`)
	luaCommentPattern  = regexp.MustCompile(`(?m)(^|\s)--.*$`)
	yamlCommentPattern = regexp.MustCompile(`(?m)(^|\s)#.*$`)
)

// findUnused notes what no table uses.
func findUnused(tables []*engine.Rules, about subject, total *tally) {
	used, surveyed := map[declaration]bool{}, map[string]bool{}
	for _, rules := range tables {
		if surveyed[rules.Fingerprint()] {
			continue
		}
		surveyed[rules.Fingerprint()] = true
		u := usage{rules: rules, inScripts: map[string]int{}, inYAML: map[string]int{}, used: used}
		u.countWords()
		u.surveyYAML()
		u.surveyScripts()
	}
	for d, isUsed := range used {
		if !isUsed && about.has(d.pos.File) {
			total.note(Unused, d.pos, d.message)
		}
	}
}

func (u usage) countWords() {
	for _, file := range u.rules.Program().Files {
		for _, word := range file.Words {
			u.inScripts[script.LuaName(word)]++
		}
	}
	for _, file := range u.rules.Model().Spec.Files {
		for _, word := range wordPattern.FindAll(yamlCommentPattern.ReplaceAll(file.Data, nil), -1) {
			u.inYAML[script.LuaName(string(word))]++
		}
	}
}

func (u usage) declares(pos problem.Pos, used bool, format string, args ...any) {
	d := declaration{pos, fmt.Sprintf(format, args...)}
	u.used[d] = u.used[d] || used
}

func (u usage) mentions(id string) bool { return u.inScripts[script.LuaName(id)] > 0 }

func (u usage) surveyYAML() {
	const never = "the %s %s is declared, but no script uses it"
	m := u.rules.Model()
	game := m.Spec
	// Other numbers of the YAML may be worked out from an option or a constant.
	for _, option := range game.Options {
		u.declares(option.Pos, u.mentions(option.ID) || u.inYAML[script.LuaName(option.ID)] > 1, never, "option", option.ID)
	}
	for _, constant := range game.Constants {
		u.declares(constant.Pos, u.mentions(constant.ID) || u.inYAML[script.LuaName(constant.ID)] > 1, never, "constant", constant.ID)
	}
	for _, zone := range game.Zones {
		id := model.Prefixed(zone.Scope, zone.ID)
		holds := slices.ContainsFunc(m.Kinds, func(k model.Kind) bool { return slices.Contains(k.Into, id) })
		u.declares(zone.Pos, holds || u.inYAML[script.LuaName(zone.ID)] > 1 && game.Computed != nil || u.mentions(zone.ID), never, "zone", id)
	}
	for i, v := range game.Variables {
		noun, tallied := "field", m.Score != nil && m.Score.Index == i && u.calls("tally")
		isImplied := m.Rotation != nil && m.Rotation.Index == i
		if v.Track {
			noun = "track"
		}
		u.declares(v.Pos, tallied || isImplied || u.mentions(v.ID), never, noun, model.Prefixed(v.Scope, v.ID))
	}
	for _, die := range game.Dice {
		u.declares(die.Pos, u.mentions(die.ID) || u.inYAML[script.LuaName(die.ID)] > 1, never, "die", die.ID)
	}
	for _, verb := range game.Verbs {
		u.declares(verb.Pos, u.mentions(verb.ID), "the verb %s is declared, but no script offers it", verb.ID)
	}
	for _, message := range game.Messages {
		u.declares(message.Pos, u.mentions(message.ID) || u.inYAML[script.LuaName(message.ID)] > 1, never, "message", message.ID)
	}
	for _, moment := range game.Moments {
		u.declares(moment.Pos, u.callsWith("announce", moment.ID) || u.mentions(moment.ID) && !u.callsWith("on", moment.ID),
			"the moment %s is declared, but no script announces it", moment.ID)
	}
	for _, effect := range game.Effects {
		functions := "effects"
		if effect.Condition {
			functions = "conditions"
		}
		u.declares(effect.Pos, u.rules.Program().Defines(functions, script.LuaName(effect.ID)),
			"%s is declared under %s, but no script defines it", effect.ID, functions)
	}
	for _, kind := range m.Kinds {
		chosen := slices.ContainsFunc(game.Options, func(o spec.Option) bool { return slices.Contains(o.Values, kind.ID) })
		// A script that names a zone says nothing of a list with the same id.
		listed := reads(u.rules, "components", kind.List.ID) ||
			u.mentions(kind.List.ID) && !slices.ContainsFunc(game.Zones, func(z spec.Zone) bool { return z.ID == kind.List.ID })
		u.declares(kind.Pos, len(kind.Into) > 0 || chosen || u.mentions(kind.ID) || listed || u.inYAML[script.LuaName(kind.ID)] > 1,
			"the component %s starts in no zone, and no script creates it", kind.ID)
	}
}

func (u usage) calls(global string) bool {
	return slices.ContainsFunc(u.rules.Program().Files, func(file script.File) bool {
		return slices.ContainsFunc(file.Globals, func(use sandbox.Use) bool { return use.Name == global })
	})
}

func (u usage) callsWith(global, literal string) bool {
	return slices.ContainsFunc(u.rules.Program().Files, func(file script.File) bool {
		return slices.ContainsFunc(file.Calls, func(use sandbox.Use) bool { return use.Name == global && use.Member == literal })
	})
}

// quotes reports whether a script has a name as a string.
func (u usage) quotes(name string) bool {
	return slices.ContainsFunc(u.rules.Program().Files, func(file script.File) bool {
		source := string(luaCommentPattern.ReplaceAll(file.Data, nil))
		return strings.Contains(source, `"`+name+`"`) || strings.Contains(source, `'`+name+`'`)
	})
}

func (u usage) surveyScripts() {
	game := u.rules.Model().Spec
	named := map[string]bool{}
	for _, kind := range u.rules.Model().Kinds {
		collectTexts(kind.Keys, named)
	}
	for _, constant := range game.Constants {
		collectTexts(constant.Value, named)
	}
	for _, entry := range game.Entries {
		named[entry.Step] = true
	}
	for _, file := range u.rules.Program().Files {
		for _, set := range file.Sets {
			pos := problem.Pos{File: file.Shown, Line: set.Line}
			if isShared(file.Source) || !slices.Contains([]string{"steps", "effects", "conditions", "rules"}, set.Name) {
				continue
			}
			used := named[set.Member] || reads(u.rules, set.Name, set.Member) || u.quotes(set.Member)
			switch set.Name {
			case "steps":
				u.declares(pos, used || set.Member == script.FirstStep, "no step leads to steps.%s", set.Member)
			case "rules":
				u.declares(pos, used, "rules.%s is defined, but no offer is constrained by it", set.Member)
			default:
				u.declares(pos, used, "%s.%s is defined, but no component names it", set.Name, set.Member)
			}
		}
	}
}
