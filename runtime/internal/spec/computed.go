package spec

import (
	"cmp"
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// Computed is a value that is worked out whenever it is read, and never stored.
type Computed struct {
	Variable
	// In is where a piece must lie to be modified, unless the modifier says.
	In Where
	// Layer is that of the file that declares it; see Source.Rank.
	Layer int
	// Shadowed means that a variant has something of its own by this name, which is what
	// views, records and the variant's scripts then mean by it.
	Shadowed bool
	// Modifiers are those of all components, in the order in which they apply.
	Modifiers []Modifier
}

// Where is some zones, with their prefixes, or else one of the words InPlay and Anywhere.
type Where []string

// The words of a Where.
const (
	InPlay   = "play"
	Anywhere = "anywhere"
)

var (
	computedTypes = []string{"number", "flag", "id"}

	computedShape = record("computed value", "start",
		key{"type", oneOf(computedTypes), "Inferred from its start or the components' keys; else a number."},
		key{"start", dataShape, "Its value before modifiers, where no component's key and no script gives one."},
		key{"in", wordsShape, "Where a piece must lie to be modified: play, anywhere, or zones."},
		minKey, maxKey, seenByKey, labelKey, lookKey)
)

// Rank orders files as the library does. A variant from outside comes before all layers.
func (s Source) Rank() int {
	if s.Outside {
		return -1
	}
	return s.Layer
}

func (r *resolver) rankOf(pos problem.Pos) int {
	if at := slices.IndexFunc(r.Files, func(f Source) bool { return f.Shown == pos.File }); at >= 0 {
		return r.Files[at].Rank()
	}
	return -1
}

// resolveComputed comes after the components, whose keys give types and modifiers.
func (r *resolver) resolveComputed() {
	for _, m := range r.tree.get("computed").all() {
		r.Computed = append(r.Computed, r.computed(m))
	}
	r.resolveModifiers()
}

func (r *resolver) computed(m member) Computed {
	n := m.value
	scope, id := splitScope(m.key)
	for _, other := range r.Computed {
		if other.ID == id {
			fail(m.pos, "two computed values are called %s (%s and %s); rename one", id, other.Pos, m.pos)
		}
	}
	if scope == OfPlayer && id == "score" {
		fail(m.pos, "PLAYER.score is a track, which results and studies read; call this PLAYER.points, and tally it at the end")
	}
	if scope != OfPiece && n.has("in") {
		fail(n.get("in").pos, `"in" is only for a value of a piece, as in PIECE.%s`, id)
	}
	var printed []Pair
	if scope == OfPiece {
		printed = r.keysCalled(id)
	}
	c := Computed{Variable: r.variable(m, r.computedType(n, printed)), In: r.where(n.get("in"), Where{InPlay}), Layer: r.rankOf(m.pos)}
	for _, pair := range printed {
		if !c.CanHold(pair.Value) {
			fail(pair.Pos, "%s is a computed value of the type %s, so it cannot be %s", id, c.typeInWords(), inWords(nil, pair.Value, ""))
		}
	}
	for _, section := range []string{"zones", "tracks", "fields", "dice"} {
		if at := slices.IndexFunc(r.tree.get(section).all(), func(own member) bool { return own.key == m.key }); at >= 0 {
			own := r.tree.get(section).members[at]
			if r.rankOf(own.pos) >= c.Layer {
				fail(r.latest(&node{pos: m.pos}, &node{pos: own.pos}).pos, "%s is both a %s (%s) and a computed value (%s); rename one",
					m.key, gameShape.under(section).each.name, own.pos, m.pos)
			}
			c.Shadowed = true
		}
	}
	return c
}

func (r *resolver) keysCalled(id string) (pairs []Pair) {
	for _, list := range r.Components {
		for _, kind := range list.Kinds {
			for _, pair := range kind.Keys {
				if spelling.Fold(pair.Key) == id {
					pairs = append(pairs, pair)
				}
			}
		}
	}
	return pairs
}

func (r *resolver) computedType(n *node, printed []Pair) string {
	inferred := "number"
	if _, isFlag := r.data(n.get("start")).(bool); isFlag {
		inferred = "flag"
	} else if len(printed) > 0 && !n.has("start") {
		switch printed[0].Value.(type) {
		case bool:
			inferred = "flag"
		case string:
			inferred = "id"
		}
	}
	return cmp.Or(n.get("type").oneOf(computedTypes), inferred)
}

// CanHold reports whether some data is of the value's type.
func (c *Computed) CanHold(data Data) bool {
	switch data := data.(type) {
	case float64:
		return c.Type == "number" && data == math.Trunc(data) && math.Abs(data) <= math.MaxInt32
	case bool:
		return c.Type == "flag"
	case string:
		return c.Type == "id"
	}
	return false
}

func (c *Computed) typeInWords() string {
	if c.Type == "number" {
		return "whole number"
	}
	return c.Type
}

func (r *resolver) where(n *node, otherwise Where) (where Where) {
	if n.absent() {
		return otherwise
	}
	if word := n.scalarText(); (word == InPlay || word == Anywhere) && r.tree.get("zones").get(word) == nil {
		return Where{word}
	}
	for _, item := range n.oneOrMany() {
		where = append(where, r.zoneName(item))
	}
	return where
}
