package spec

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// lines gives a list's lines by id: its numbers, and then those written out.
func (r *resolver) lines(list *node) *node {
	numbers, written := list.get("numbers"), list.get("list")
	if numbers == nil {
		return written
	}
	if !numbers.has("to") {
		fail(numbers.pos, `numbers needs its last number, as in "numbers: {from: 1, to: 10}"`)
	}
	from, to := r.whole(numbers.get("from"), 1), r.whole(numbers.get("to"), 0)
	r.spend(new(int), int64(to)-int64(from)+1, numbers.get("to").pos, "kinds of piece")
	out, patches := numbers.mapping(), written.index()
	for i := range max(0, to-from+1) {
		id := strconv.Itoa(from + i)
		line := numbers.mapping().with("value", numbers.scalar(id))
		if patch := patches[id]; patch != nil {
			line = overlay(line, patch)
			delete(patches, id)
		}
		out.members = append(out.members, member{id, numbers.pos, line})
	}
	for _, m := range written.all() {
		if patches[m.key] != nil {
			out.members = append(out.members, m)
		}
	}
	out.members = slices.DeleteFunc(out.members, func(m member) bool { return m.value.removes() })
	return out
}

// add takes the words of a section of component lists, before it is resolved.
func (v *Vocabulary) add(lists *node) {
	if v.Names == nil {
		v.Names, v.Keys = map[string]bool{}, map[string]bool{}
	}
	addLine := func(line *node) {
		for _, key := range line.all() {
			if lineShape.under(key.key) == dataShape {
				v.Keys[key.key] = true
			}
		}
		if tags := line.get("tags"); !tags.isMap() {
			for _, tag := range tags.oneOrMany() {
				v.Names[tag.scalarText()] = true
			}
		}
	}
	for _, list := range lists.all() {
		v.Names[list.key] = true
		addLine(list.value.get("defaults"))
		for _, line := range list.value.get("list").all() {
			v.Names[line.key] = true
			addLine(line.value)
		}
	}
}

func (r *resolver) list(m member) List {
	n := m.value
	if n.get("list") == nil && n.get("numbers") == nil {
		fail(m.pos, `the component list %s needs "list", "file" or "numbers"%s`, m.key, spelling.Hint(m.key, r.tree.get("components").keys()))
	}
	list := List{Pos: m.pos, ID: m.key, Label: n.get("label").str(), Role: n.get("role").flag(), Look: r.look(n)}
	for _, key := range n.get("keys").distinctWords() {
		list.Keys = append(list.Keys, strings.ToLower(key))
	}
	lines := r.lines(n)
	r.spend(&r.kinds, int64(len(lines.all())), m.pos, "kinds of piece")
	into, defaults := r.into(n.get("into")), n.get("defaults")
	r.spendBytes(m.pos, int64(len(defaults.flow()))*int64(len(lines.all())))
	// A text may quote, in an optional stretch, a key that only other lines have.
	listKeys := map[string]bool{}
	for _, line := range lines.all() {
		for _, key := range line.value.all() {
			listKeys[spelling.Fold(key.key)] = true
		}
	}
	for _, line := range lines.all() {
		line.value = overlay(defaults, line.value)
		list.Kinds = append(list.Kinds, r.kind(line, into, listKeys))
	}
	checkShown(n, list.Kinds)
	for _, kind := range list.Kinds {
		checkShown(kind.written, list.Kinds)
	}
	return list
}

// spendBytes bounds what defaults, "of" and quoted keys multiply a small file into.
func (r *resolver) spendBytes(pos problem.Pos, amount int64) {
	if int64(r.bytes)+amount > int64(r.limits.FileSize) {
		check(problem.OverLimit(pos, "file-size", r.limits.FileSize, "the game is too large with its defaults, values and texts filled in"))
	}
	r.bytes += int(amount)
}

func (r *resolver) into(n *node) []string {
	var zones []string
	for _, item := range r.forTable(n).oneOrMany() {
		name := r.zoneName(item)
		if slices.Contains(zones, name) {
			fail(item.pos, `into lists %s twice; use "copies" for more pieces`, name)
		}
		zones = append(zones, name)
	}
	return zones
}

func (r *resolver) kind(m member, into []string, listKeys map[string]bool) Kind {
	n := m.value
	k := Kind{
		Pos: m.pos, ID: m.key, Name: cmp.Or(n.get("name").str(), m.key), Origin: n.get("origin").str(),
		Copies: r.atLeast(0, n.get("copies"), 1), Into: into, Tags: r.forTable(n.get("tags")).distinctWords(),
		Look: r.look(n), written: n,
	}
	if n.has("into") {
		k.Into = r.into(n.get("into"))
	}
	for _, zone := range k.Into {
		scope, _ := splitScope(zone)
		r.spend(&r.pieces, int64(k.Copies)*r.times(scope), cmp.Or(n.get("copies"), n).pos, "pieces")
	}
	for _, key := range n.members {
		if lineShape.under(key.key) == dataShape && !key.value.absent() {
			k.Keys = append(k.Keys, Pair{key.pos, key.key, r.data(key.value)})
		}
	}
	r.fillText(&k, n.get("text"), listKeys)
	r.checkEffects(k.ID, n, nil)
	return k
}

// checkKinds sees that no two lists share an id.
func (r *resolver) checkKinds() {
	first := map[string]problem.Pos{}
	for _, list := range r.Components {
		for _, k := range list.Kinds {
			if pos, taken := first[k.ID]; taken {
				blamed := r.latest(&node{pos: k.Pos}, &node{pos: pos}).pos
				fail(blamed, "two components have the id %q (%s and %s); an id is unique in the game", k.ID, pos, k.Pos)
			}
			first[k.ID] = k.Pos
		}
	}
}
