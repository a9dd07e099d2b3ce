package luatypes

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// name is a field of a class, or else one choice of an alias.
type name struct {
	identity
	text string // for hovering; not yet safe in a comment
}

// identity lacks an id for a choice that is a type, and a type for one that is a word in quotes.
type identity struct{ owner, id, luaType string }

func (i identity) isField() bool { return i.id != "" && i.luaType != "" }

func without(names, known []name) []name {
	seen := map[identity]bool{}
	for _, n := range known {
		seen[n.identity] = true
	}
	return slices.DeleteFunc(names, func(n name) bool {
		repeated := seen[n.identity]
		seen[n.identity] = true
		return repeated
	})
}

// names collects them in the order of the YAML.
type names []name

func (n *names) field(class, id, luaType string, text ...string) {
	*n = append(*n, name{identity{class, script.LuaName(id), luaType}, sentences(text)})
}

// word lets an alias hold any text if this one cannot be written, so that it is no false alarm.
func (n *names) word(alias, id string, text ...string) {
	if !isQuotable(id) {
		n.allow(alias, "string")
		return
	}
	*n = append(*n, name{identity{alias, id, ""}, sentences(text)})
}

func (n *names) allow(alias, luaType string) {
	*n = append(*n, name{identity: identity{alias, "", luaType}})
}

// sentences joins the parts that are not empty.
func sentences(parts []string) (text string) {
	for _, part := range parts {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		if text != "" && !strings.ContainsAny(text[len(text)-1:], ".!?") {
			text += "."
		}
		text = strings.TrimSpace(text + " " + part)
	}
	return text
}

func namesOf(game *spec.Game, usesAmounts bool) []name {
	var n names
	n.addState(game)
	n.addSettings(game)
	n.addComponents(game)
	n.addMoves(game)
	n.addTexts(game)
	if usesAmounts {
		// Amounts may have any key, so they hide a slip in any value that might be one.
		n.allow("grimoire.Value", "Amounts")
	}
	return without(n, nil)
}

var (
	holders = [...]string{spec.OfGame: "grimoire.Game", spec.OfPlayer: "Player", spec.OfPiece: "Piece"}

	// declaredTypes is by the types of fields, parameters and options.
	declaredTypes = map[string]string{
		"number": "integer", "flag": "boolean", "id": "string", "text": "string", "choice": "string",
		"player": "Player", "piece": "Piece", "place": "Zone|Cell|Board", "amounts": "Amounts",
		"list": "string[]", "numbers": "integer[]",
	}
	seenBy = map[string]string{"nobody": "Nobody sees it.", "owner": "Only its owner sees it.", "others": "All but its owner see it."}
)

func (n *names) addState(game *spec.Game) {
	for _, zone := range game.Zones {
		luaType, about := "Zone", "A "+zone.Type
		switch zone.Type {
		case "board":
			luaType = "Board"
		case "slots":
			luaType, about = "Board", "Slots"
		}
		n.field(holders[zone.Scope], zone.ID, luaType, zone.Label, about, seenBy[zone.SeenBy])
		if zone.Scope == spec.OfPlayer {
			n.word("grimoire.PlayerZone", zone.ID, zone.Label)
			n.word("grimoire.PlayerZone", script.LuaName(zone.ID), zone.Label)
		}
	}
	for _, v := range game.Variables {
		about := "A field"
		if v.Track {
			about = "A track"
		}
		n.field(holders[v.Scope], v.ID, variableType(v), v.Label, about+rangeOf(v), oneOf(v.Values), seenBy[v.SeenBy])
	}
	for _, c := range game.Computed {
		luaType := variableType(c.Variable)
		n.field(holders[c.Scope], c.ID, luaType, c.Label, "A computed value"+rangeOf(c.Variable), seenBy[c.SeenBy])
		n.field("grimoire.Computed", c.ID, "fun(holder: "+holders[c.Scope]+", printed: any): any", "The base of "+model.Prefixed(c.Scope, c.ID), c.Label)
		n.word("grimoire.ComputedValue", c.ID, c.Label)
		n.word("grimoire.ComputedValue", script.LuaName(c.ID), c.Label)
	}
	for _, die := range game.Dice {
		n.word("grimoire.Die", die.ID, die.Label)
	}
}

func variableType(v spec.Variable) string {
	luaType := cmp.Or(declaredTypes[v.Type], "any")
	switch {
	case v.Type == "amounts":
		return luaType
	case v.List:
		return listOf(luaType)
	case v.Type == "number" || v.Type == "flag" || luaType == "any":
		return luaType
	}
	return luaType + "|nil"
}

func rangeOf(v spec.Variable) (text string) {
	if v.Type == "number" && v.Min > -math.MaxInt32 {
		text = fmt.Sprintf(" from %d", v.Min)
	}
	if v.Type == "number" && v.Max < math.MaxInt32 {
		text += fmt.Sprintf(" up to %d", v.Max)
	}
	return text
}

func oneOf(values []string) string {
	if len(values) == 0 {
		return ""
	}
	return "Its values: " + strings.Join(values, ", ")
}

func (n *names) addSettings(game *spec.Game) {
	for _, option := range game.Options {
		luaType, byDefault := declaredTypes[option.Type], ""
		if option.Default == nil {
			luaType += "|nil"
		} else if text := model.DataText(option.Default); text != "" {
			byDefault = "By default " + text
		}
		n.field("grimoire.Options", option.ID, luaType, option.Text, byDefault, oneOf(option.Values))
	}
	for _, constant := range game.Constants {
		var s shape
		s.add(constant.Value)
		n.field("grimoire.Constants", constant.ID, s.luaType(), model.DataText(constant.Value))
	}
	for _, seat := range game.Automated {
		n.field("grimoire.Automated", seat.ID, "Player|nil", "An automated seat")
	}
}

func (n *names) addMoves(game *spec.Game) {
	rules := map[string]string{}
	for _, rule := range game.Rules {
		rules[rule.ID] = rule.Text
		n.field("grimoire.Rules", rule.ID, "Rule", rule.Text, rule.Ruling)
	}
	for _, verb := range game.Verbs {
		n.field("grimoire.Offers", verb.ID, offerType(verb), verb.Label, verb.Text)
		n.word("grimoire.Verb", verb.ID, verb.Label, verb.Text)
		for _, field := range verb.Fields {
			n.field("Answer", field.ID, "grimoire.Value", field.Label, "A field of "+verb.ID, rules[field.Rule])
			n.word("grimoire.VerbField", field.ID, field.Label)
		}
	}
}

// offerType takes a verb's fields in order, or all by name in place of the first.
func offerType(verb spec.Verb) string {
	var inOrder, byName []string
	for _, field := range verb.Fields {
		id := script.LuaName(field.ID)
		inOrder = append(inOrder, parameterName(id)+"?: grimoire.Choice")
		byName = append(byName, fieldName(id)+"?: grimoire.Choice")
	}
	if len(inOrder) > 0 {
		inOrder[0] += "|{" + strings.Join(byName, ", ") + "}"
	}
	return "fun(" + strings.Join(inOrder, ", ") + "): Offer"
}

func (n *names) addTexts(game *spec.Game) {
	for _, message := range game.Messages {
		n.word("grimoire.Message", message.ID, message.Text)
	}
	for _, moment := range game.Moments {
		n.word("grimoire.Moment", moment.ID, moment.Text, listed("It has ", moment.Args))
	}
	for _, effect := range game.Effects {
		class := "grimoire.Effects"
		if effect.Condition {
			class = "grimoire.Conditions"
		}
		var keys []string
		for _, parameter := range effect.Parameters {
			keys = append(keys, parameter.ID)
		}
		n.field(class, effect.ID, "fun(...: any): ...: any", effect.Text, listed("It reads ", keys))
	}
}

func listed(opening string, words []string) string {
	if len(words) == 0 {
		return ""
	}
	return opening + strings.Join(words, ", ")
}
