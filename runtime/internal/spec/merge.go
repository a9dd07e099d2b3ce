package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// removes reports whether a variant's value deletes what it patches.
func (n *node) removes() bool {
	if n.isScalar() {
		return n.text == removeWord && !n.quoted
	}
	return n.says(removeWord)
}

// says reports whether a mapping has a key that is true.
func (n *node) says(key string) bool {
	on, _ := parseFlag(n.get(key).scalarText())
	return on
}

// directive reports whether a key tells how to merge, unlike a card's "remove: 2".
func (m member) directive() bool {
	_, isFlag := parseFlag(m.value.text)
	return isFlag && (m.key == removeWord || m.key == replaceWord)
}

// mostCompared bounds the search for misspelt ids, which is quadratic.
const mostCompared = 100_000

// merger applies one variant.
type merger struct {
	scripted bool // the variant has a script, which may read what it adds
}

// merge returns base with patch applied. Base is nil for a new entry.
func (mg merger) merge(base, patch *node, s *shape) *node {
	if !patch.isMap() {
		return patch
	}
	if !s.byID() && patch.says(replaceWord) {
		if s == listShape && base != nil {
			base = base.without("list", "numbers")
		} else {
			base = nil
		}
	}
	if !base.isMap() || base.has(byPlayers) != patch.has(byPlayers) {
		base = nil
	}
	out := patch.mapping()
	if base != nil {
		out = base.mapping(slices.Clone(base.members)...)
	}
	index := make(map[string]int, len(out.members))
	for i, m := range out.members {
		index[m.key] = i
	}
	for _, m := range patch.members {
		i, exists := index[m.key]
		under := s.under(m.key)
		switch {
		case !s.byID() && m.directive():
		case under == linesShape && !m.value.removes() && (out.has("numbers") || patch.has("numbers")):
			out = out.with(m.key, mg.overNumbers(out.get(m.key), m.value))
		case exists && m.value.removes():
			out.members[i].value = nil
		case exists:
			out.members[i].value = mg.merge(out.members[i].value, m.value, under)
		case m.value.removes() && m.key == "defaults" && !s.byID():
			// A variant that replaces a list need not know whether it had any.
		case m.value.removes() && (base != nil || s.byID() || m.value.isMap()):
			fail(m.pos, "there is no %q to remove%s", m.key, suggest(m.key, base.keys()))
		default:
			if s.byID() && len(base.all())*len(patch.members) <= mostCompared {
				mg.checkNew(m, base, under)
			}
			out.members = append(out.members, member{m.key, m.pos, mg.merge(nil, m.value, under)})
		}
	}
	out.members = slices.DeleteFunc(out.members, func(m member) bool { return m.value == nil })
	return out
}

// overNumbers merges the lines of a list of numbers. Which numbers there are
// depends on the table, so removals are kept until the list is resolved.
func (mg merger) overNumbers(base, patch *node) *node {
	old, merged := base.index(), patch.mapping()
	for _, m := range patch.members {
		line := old[m.key]
		if line.removes() {
			line = nil
		}
		if !m.value.removes() {
			m.value = mg.merge(line, m.value, lineShape)
		} else if line == nil && !decimal.MatchString(m.key) {
			fail(m.pos, "there is no %q to remove%s", m.key, suggest(m.key, base.keys()))
		}
		merged.members = append(merged.members, m)
	}
	out, patched := patch.mapping(), merged.index()
	for _, m := range base.all() {
		m.value = cmp.Or(patched[m.key], m.value)
		out.members = append(out.members, m)
	}
	for _, m := range merged.members {
		if old[m.key] == nil {
			out.members = append(out.members, m)
		}
	}
	return out
}

// checkNew refuses a new entry that looks like a patch with a misspelt id,
// which would otherwise leave the game silently as it was.
func (mg merger) checkNew(m member, section *node, s *shape) {
	if s == optionShape && m.value.short {
		fail(m.pos, "there is no option %q to set%s (to add one, write %s: {default: %s})",
			m.key, suggest(m.key, section.keys()), m.key, m.value.get("default").flow())
	}
	if s == dataShape && !mg.scripted {
		if near := nearestID(m.key, section); near != "" {
			fail(m.pos, "there is no constant %q to change; did you mean %q?", m.key, near)
		}
	}
	if s.form != asRecord || len(m.value.members) == 0 || m.value.has(replaceWord) || m.value.has("name") || m.value.has("type") {
		return
	}
	near := nearestID(m.key, section)
	if near == "" || len(m.value.members) >= len(section.get(near).all()) && (s != listShape || m.value.has("into")) {
		return
	}
	if m.value.has("text") && s != lineShape && mg.scripted {
		return
	}
	fail(m.pos, `there is no %s %q to change; did you mean %q? To add a new one, give it "replace: true"`, s.name, m.key, near)
}

// nearestID finds the id that name is probably a slip for. Ids that differ
// only in their digits are a series, and no slips.
func nearestID(name string, section *node) string {
	letters := func(id string) string { return strings.Trim(id, "-0123456789") }
	_, bare := splitScope(name)
	full := map[string]string{}
	var ids []string
	for _, known := range section.keys() {
		_, id := splitScope(known)
		if id == bare {
			return known
		}
		if letters(id) != letters(bare) && len(id) > 2 {
			full[id], ids = known, append(ids, id)
		}
	}
	return full[spelling.Nearest(bare, ids)]
}
