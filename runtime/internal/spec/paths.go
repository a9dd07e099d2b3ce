package spec

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// pathPatch sets one value by its dotted path, as a sweep or a variant's "set" does.
type pathPatch struct {
	path  string
	value *node
	// inFile means that a variant has it, and not the request.
	inFile bool
}

func (l *Library) applyPatch(tree *node, path, value string) *node {
	from := &file{Source: Source{Shown: path + "=" + value}}
	n, err := try(func() *node { return l.parseValue(from, 0, value) })
	if err != nil || n.absent() {
		refuse("patches", path, "%s needs a value, such as a number or a word, not %q", path, value)
	}
	n.key = path[strings.LastIndex(path, ".")+1:]
	return pathPatch{path: path, value: n}.set(tree, gameShape, strings.Split(path, "."), nil)
}

func setByPaths(tree, paths *node) *node {
	if !paths.absent() && !paths.isMap() {
		fail(paths.pos, `set takes paths and their values, as in "set: {constants.prices.2: 5}"`)
	}
	for _, m := range paths.all() {
		if m.value.absent() {
			fail(m.pos, "%s needs a value, such as a number or a word", m.key)
		}
		tree = pathPatch{m.key, m.value, true}.set(tree, gameShape, strings.Split(m.key, "."), nil)
	}
	return tree
}

func (p pathPatch) refuse(format string, args ...any) {
	if p.inFile {
		fail(p.value.pos, format, args...)
	}
	refuse("patches", p.path, format, args...)
}

// set returns n with the value at the rest of the path. Implied holds keys
// that n has without naming them, as a line has its list's defaults.
func (p pathPatch) set(n *node, s *shape, rest []string, implied *node) *node {
	if len(rest) == 0 {
		if s.byID() || s.form == asRecord && s != optionShape && s != playerCountShape {
			p.refuse("%s is not a single value; add one of its keys: %s", p.path, strings.Join(n.keys(), ", "))
		}
		return merger{scripted: true}.merge(n, tidier{}.tidy(p.value, s), s)
	}
	if n.isList() {
		place, err := strconv.Atoi(rest[0])
		if err != nil || place < 1 || place > len(n.items) {
			p.refuse("%s: the list has places 1 to %d, not %q", p.path, len(n.items), rest[0])
		}
		list := *n
		list.items = slices.Clone(n.items)
		list.items[place-1] = p.set(n.items[place-1], dataShape, rest[1:], nil)
		return &list
	}
	if n.absent() {
		n = p.value.mapping()
	}
	name, rest := rest[0], rest[1:]
	if s.naming == scopedIDs && len(rest) > 0 {
		if scope, _ := splitScope(name + "."); scope != OfGame {
			name, rest = name+"."+rest[0], rest[1:]
		}
	}
	known := slices.Concat(n.keys(), implied.keys(), s.keyNames())
	if s == listShape {
		if line := p.line(n, name, rest); line != nil {
			return line
		}
		known = append(n.get("list").keys(), slices.DeleteFunc(known, func(k string) bool { return k == "file" || k == "sheet" })...)
	}
	at := slices.IndexFunc(known, func(k string) bool { return spelling.Fold(k) == spelling.Fold(name) })
	if at < 0 {
		p.refuse("%s: there is no %q%s", p.path, name, suggest(name, slices.Compact(slices.Sorted(slices.Values(known)))))
	}
	name = known[at]
	child := n.get(name)
	if child == nil {
		child = implied.get(name)
	}
	return n.with(name, p.set(child, s.under(name), rest, nil))
}

// line patches the line of a list that the path names, if it names one.
func (p pathPatch) line(list *node, id string, rest []string) *node {
	id = strings.ToLower(id)
	lines := list.get("list")
	_, err := strconv.Atoi(id)
	numbered := err == nil && list.has("numbers")
	if lines.get(id) == nil && !numbered || len(rest) == 0 && slices.Contains(listShape.keyNames(), id) {
		return nil
	}
	if lines == nil {
		lines = list.mapping()
	}
	implied := list.get("defaults")
	if numbered {
		implied = list.mapping(implied.all()...).with("value", list.scalar(id))
	}
	return list.with("list", lines.with(id, p.set(lines.get(id), lineShape, rest, implied)))
}
