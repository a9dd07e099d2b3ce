package spec

import (
	"strings"
)

func (r *resolver) verb(m member) Verb {
	if m.key == "resign" {
		fail(m.pos, "every game has the verb resign already; choose another id")
	}
	n := m.value
	log := n.get("log")
	for _, name := range template(log).Names() {
		mustBeAmong(log.pos, "placeholder", name, append([]string{"player"}, n.get("fields").keys()...))
	}
	return Verb{
		Pos: m.pos, ID: m.key, Label: n.get("label").str(), Text: n.get("text").str(),
		Log: log.str(), Quiet: n.get("quiet").flag(), Fields: each(n.get("fields"), r.verbField),
	}
}

func (r *resolver) verbField(m member) Field {
	if m.key == "player" || m.key == "verb" {
		fail(m.pos, `a field cannot be called %q, which every move has already; try "target" or "which"`, m.key)
	}
	n := m.value
	f := Field{
		Pos: m.pos, ID: m.key, Label: n.get("label").str(), Rule: strings.ToLower(n.get("rule").str()),
		Secret: r.isChosen(n.get("secret-if")) || n.get("secret").flag(), Shows: n.get("shows").flag(),
		Played: n.get("played").absent() || n.get("played").flag(),
	}
	if f.Rule != "" && !r.tree.get("rules").has(f.Rule) {
		mustBeAmong(n.get("rule").pos, "rule", f.Rule, r.tree.get("rules").keys())
	}
	return f
}
