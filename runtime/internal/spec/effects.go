package spec

import (
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
)

func effect(m member) Effect {
	return Effect{Pos: m.pos, ID: m.key, Text: m.value.get("text").str(), Parameters: each(m.value.get("parameters"), parameter)}
}

func condition(m member) Effect {
	e := effect(m)
	e.Condition = true
	return e
}

func parameter(m member) Parameter {
	kind, optional := strings.CutSuffix(strings.ToLower(m.value.str()), "?")
	mustBeAmong(m.pos, "type", kind, parameterTypes)
	return Parameter{ID: m.key, Type: kind, Optional: optional}
}

// checkEffects sees that a component has the parameters of each declared
// effect and condition that it names, at any depth. A nested mapping may take
// a parameter from the line around it.
func (r *resolver) checkEffects(id string, n, line *node) {
	n = r.forTable(n)
	if line == nil {
		line = n
	}
	for _, item := range n.items {
		r.checkEffects(id, item, line)
	}
	for _, m := range n.members {
		if key := strings.TrimSuffix(m.key, "s"); key == "effect" || key == "condition" {
			for _, name := range r.forTable(m.value).oneOrMany() {
				for _, e := range r.Effects {
					if e.Condition == (key == "condition") && spelling.Fold(e.ID) == spelling.Fold(name.text) {
						r.checkParameters(id, e, name, overlay(line, n))
					}
				}
			}
		}
		r.checkEffects(id, m.value, line)
	}
}

func (r *resolver) checkParameters(id string, e Effect, name, keys *node) {
	for _, p := range e.Parameters {
		var value *node
		for _, m := range keys.members {
			if value == nil && spelling.Fold(m.key) == spelling.Fold(p.ID) {
				value = r.forTable(m.value)
			}
		}
		switch {
		case !value.absent():
			if !fits(r.data(value), p.Type) {
				fail(r.latest(value, name).pos, "%s needs %s to be of the type %s, but %s has %s", e.ID, p.ID, p.Type, id, value.flow())
			}
		case !p.Optional && p.ID != "id" && p.ID != "name":
			mend := `add "` + p.ID + `: ..."`
			if near := spelling.Nearest(p.ID, keys.keys()); near != "" {
				mend = `is "` + near + `" meant to be "` + p.ID + `"?`
			}
			fail(name.pos, "%s names %s, which needs the key %s (%s); %s", id, e.ID, p.ID, p.Type, mend)
		}
	}
}

func fits(value Data, kind string) bool {
	switch value.(type) {
	case float64:
		return kind != "flag" && kind != "list"
	case bool:
		return kind == "flag" || kind == "any"
	case string:
		return kind != "number" && kind != "flag" && kind != "list"
	}
	return kind == "list" || kind == "any"
}
