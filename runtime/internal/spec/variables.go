package spec

import (
	"cmp"
	"math"
	"strconv"
)

func (r *resolver) track(m member) Variable {
	v := r.variable(m, "number")
	v.Track = true
	return v
}

func (r *resolver) field(m member) Variable {
	v := r.variable(m, r.fieldType(m))
	r.leaving(&v, m.value)
	return v
}

func (r *resolver) fieldType(m member) string {
	switch n := m.value; {
	case !n.has("type") && (n.has("values") || n.has("of")):
		return "id"
	case !n.has("type") && (n.has("min") || n.has("max")):
		return "number"
	}
	return r.typeOf(m, "fields", storedTypes)
}

func (r *resolver) variable(m member, kind string) Variable {
	n := m.value
	r.onlyFor(n, kind, "number", "min", "max")
	r.onlyFor(n, kind, "id or amounts", "values", "of")
	v := Variable{
		Pos: m.pos, Type: kind, List: n.get("list").flag() || kind == "amounts", Label: n.get("label").str(),
		Values: r.values(n), Role: n.get("role").flag(), Look: r.look(n),
	}
	v.Scope, v.ID = splitScope(m.key)
	v.SeenBy = cmp.Or(seenBy(m, v.Scope), "all")
	v.Min, v.Max = r.bounds(n, math.MinInt32, math.MaxInt32)
	switch start := r.forTable(n.get("start")); {
	case start.absent():
	case kind == "amounts":
		v.Start = r.startAmounts(v, start)
	case v.List:
		items := []any{}
		for _, item := range start.oneOrMany() {
			items = append(items, r.start(v, n, item))
		}
		v.Start = items
	default:
		v.Start = r.start(v, n, start)
	}
	return v
}

// startAmounts turns {wool: 2} into the words of a record.
func (r *resolver) startAmounts(v Variable, start *node) Data {
	if start.all() == nil {
		start.expected("amounts such as {wool: 2, brick: 1}", "")
	}
	words := []any{}
	for _, good := range start.all() {
		if v.Values != nil {
			mustBeAmong(good.pos, "good", good.key, v.Values)
		}
		words = append(words, strconv.Itoa(r.atLeast(0, good.value, 0))+"x"+good.key)
	}
	return words
}

func (r *resolver) start(v Variable, declaration, n *node) Data {
	switch v.Type {
	case "number":
		number := r.whole(n, 0)
		if number < v.Min || number > v.Max {
			blamed := r.latest(n, declaration.get("min"), declaration.get("max"))
			fail(blamed.pos, "%s starts at %d, outside its range of %d to %d", v.ID, number, v.Min, v.Max)
		}
		return float64(number)
	case "flag":
		return n.flag()
	case "id":
		if v.Values != nil {
			mustBeAmong(n.pos, "value", n.str(), v.Values)
		}
		return n.str()
	case "any":
		return r.data(n)
	case "player":
		name, fault := r.parseOption(&Option{Type: "player"}, n.str())
		if fault != "" {
			n.expected("a seat's number, from 1", "")
		}
		return name
	}
	fail(n.pos, "a field of the type %s starts empty; set it in the set-up step", v.Type)
	return nil
}

// checkClashes sees that a path in a record names one thing.
func (r *resolver) checkClashes() {
	type owner struct {
		what  string
		entry *node
	}
	owners := map[string]owner{}
	for _, section := range []string{"zones", "tracks", "fields", "dice"} {
		what := gameShape.under(section).each.name
		for _, m := range r.tree.get(section).all() {
			entry := &node{pos: m.pos}
			if first, taken := owners[m.key]; taken {
				fail(r.latest(entry, first.entry).pos, "%s is both a %s (%s) and a %s (%s); rename one",
					m.key, first.what, first.entry.pos, what, m.pos)
			}
			owners[m.key] = owner{what, entry}
		}
	}
}
