package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/ruleid"
)

func template(n *node) phrase.Template {
	t, err := phrase.Parse(n.str())
	if err != nil {
		fail(n.pos, "in %s: %v", n.key, err)
	}
	return t
}

// arguments gives the arguments of an entry whose template is at key: those
// declared, or else the placeholders that are not among those always given.
func arguments(entry *node, key string, given ...string) []string {
	text := entry.get(key)
	names := slices.DeleteFunc(template(text).Names(), func(name string) bool { return slices.Contains(given, name) })
	if !entry.has("args") {
		return names
	}
	args := entry.get("args").distinctWords()
	for _, name := range names {
		mustBeAmong(text.pos, "placeholder", name, slices.Concat(given, args))
	}
	return args
}

func neededText(m member, what string) string {
	if !m.value.has("text") {
		fail(m.pos, `the %s %s has no text; add "text: ..."`, what, m.key)
	}
	return m.value.get("text").str()
}

func rule(m member) Rule {
	if slices.Contains(ruleid.All(), m.key) {
		fail(m.pos, "the rule id %q is the engine's own, as are %s; choose another", m.key, phrase.Join(
			slices.DeleteFunc(ruleid.All(), func(id string) bool { return id == m.key })))
	}
	n := m.value
	r := Rule{
		Pos: m.pos, ID: m.key, Text: n.get("text").str(), Ruling: n.get("ruling").str(), Origin: n.get("origin").str(),
		Why: n.get("why").str(), Args: arguments(n, "why", "player", "value"),
	}
	if r.Ruling == "" {
		r.Text = neededText(m, "rule")
	}
	return r
}

func message(m member) Message {
	return Message{Pos: m.pos, ID: m.key, Text: neededText(m, "message"), Args: arguments(m.value, "text")}
}

func entry(m member) Entry {
	n := m.value
	return Entry{
		Pos: m.pos, ID: m.key, Text: n.get("text").str(),
		Step:  cmp.Or(n.get("step").str(), strings.ReplaceAll(m.key, "-", "_")),
		After: cmp.Or(n.get("after").str(), "setup"),
		Args:  each(n.get("args"), parameter),
	}
}

func moment(m member) Moment {
	return Moment{Pos: m.pos, ID: m.key, Text: m.value.get("text").str(), Args: m.value.get("args").distinctWords()}
}
