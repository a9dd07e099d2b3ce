package spec

import (
	"cmp"
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/sorting"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// ModifiesKey is the key under which a component says how it changes computed values.
const ModifiesKey = "modifies"

// Modifier is one change that a component makes to one computed value.
type Modifier struct {
	Pos    problem.Pos
	Kind   string
	Change Operation
	Amount Data
	Per    string // what the amount is multiplied by; may be empty
	Of     Whom
	In     Where
	// Only is a filter for the pieces, and Condition a function's name. Both may be empty.
	Only, Condition string
	// Keys are all that it was written with, for its condition.
	Keys Map
}

// Operation is what a modifier does. They apply in this order.
type Operation uint8

// The operations.
const (
	Set Operation = iota
	Add
	Times
	AtLeast
	AtMost
)

// Whom says whose value a modifier changes, as seen from its piece.
type Whom string

// The first six are for the values of pieces, and the last three for those of players.
const (
	Self        Whom = "self"
	Host        Whom = "host"
	Allies      Whom = "allies"
	OtherAllies Whom = "other-allies"
	Enemies     Whom = "enemies"
	Others      Whom = "others"
	You         Whom = "you"
	Opponents   Whom = "opponents"
	All         Whom = "all"
)

var (
	operationKeys = []string{Set: "set", Add: "add", Times: "times", AtLeast: "at-least", AtMost: "at-most"}
	modifierKeys  = append([]string{"value", "per", "of", "in", "only", "condition"}, operationKeys...)
	// whomByScope starts with the default.
	whomByScope = [...][]Whom{
		OfGame: {All}, OfPlayer: {You, Opponents, All}, OfPiece: {Self, Host, Allies, OtherAllies, Enemies, Others, All}}
)

// resolveModifiers keeps a fault with its component, since a game may have a key of its own by that name.
func (r *resolver) resolveModifiers() {
	for _, list := range r.Components {
		for i := range list.Kinds {
			kind := &list.Kinds[i]
			if kind.Keys.Get(ModifiesKey) == nil {
				continue
			}
			var found map[*Computed][]Modifier
			found, kind.ModifiesFault = try(func() map[*Computed][]Modifier { return r.modifiersOf(kind) })
			for c, modifiers := range found {
				c.Modifiers = append(c.Modifiers, modifiers...)
			}
		}
	}
	for _, c := range r.Computed {
		sorting.Stable(c.Modifiers, func(a, b Modifier) int { return cmp.Compare(a.Change, b.Change) })
	}
}

func (r *resolver) modifiersOf(kind *Kind) map[*Computed][]Modifier {
	found := map[*Computed][]Modifier{}
	for _, n := range r.forTable(kind.written.get(ModifiesKey)).oneOrMany() {
		if !n.isMap() {
			n.expected("a mapping such as {value: power, add: 1}", "")
		}
		for _, m := range n.members {
			if m.key == "card" && n.has("condition") {
				fail(m.pos, `a condition is given the modifier's own piece as "card"; choose another name for this key`)
			}
			// Other keys are the condition's parameters.
			if !slices.Contains(modifierKeys, m.key) && (!n.has("condition") || spelling.Nearest(m.key, modifierKeys) != "" && !r.isParameter(m.key)) {
				mustBeAmong(m.pos, "key of a modifier", m.key, modifierKeys)
			}
		}
		if !n.has("value") {
			fail(n.pos, `%s does not say what it modifies; add "value: ..." with the id of a computed value`, kind.ID)
		}
		for _, name := range n.get("value").oneOrMany() {
			c := r.computedCalled(name)
			found[c] = append(found[c], r.modifiers(kind, c, n)...)
		}
	}
	return found
}

func (r *resolver) isParameter(key string) bool {
	return slices.ContainsFunc(r.Effects, func(e Effect) bool {
		return slices.ContainsFunc(e.Parameters, func(p Parameter) bool { return spelling.Fold(p.ID) == spelling.Fold(key) })
	})
}

func (r *resolver) computedCalled(name *node) *Computed {
	_, id := splitScope(scopedName(name.str()))
	var known []string
	for i := range r.Computed {
		if r.Computed[i].ID == spelling.Fold(id) {
			return &r.Computed[i]
		}
		known = append(known, r.Computed[i].ID)
	}
	fail(name.pos, "there is no computed value %q%s", name.str(), cmp.Or(spelling.Hint(id, known), `; declare it under "computed" in the game`))
	return nil
}

// modifiers gives one for each operation in a mapping.
func (r *resolver) modifiers(kind *Kind, c *Computed, n *node) (modifiers []Modifier) {
	keys, _ := r.data(n).(Map)
	common := Modifier{Pos: n.pos, Kind: kind.ID, Of: whom(c, n.get("of")), In: r.where(n.get("in"), c.In),
		Only: n.get("only").str(), Condition: n.get("condition").str(), Keys: keys}
	for _, key := range []string{"in", "only"} {
		if c.Scope != OfPiece && n.has(key) {
			fail(n.get(key).pos, "%q picks among pieces, and %s is no value of a piece", key, c.ID)
		}
	}
	r.checkReach(kind, common)
	for operation, key := range operationKeys {
		if n.has(key) {
			modifier := common
			modifier.Change, modifier.Amount = Operation(operation), r.amount(c, Operation(operation), r.forTable(n.get(key)))
			if modifier.Change == Add {
				modifier.Per = n.get("per").str()
			}
			modifiers = append(modifiers, modifier)
		}
	}
	if modifiers == nil {
		fail(n.pos, "%s does not say how it modifies %s; give one of %s", kind.ID, c.ID, phrase.Join(operationKeys))
	}
	if n.has("per") && !n.has("add") {
		fail(n.get("per").pos, `"per" goes with "add"`)
	}
	return modifiers
}

func whom(c *Computed, n *node) Whom {
	var words []string
	for _, word := range whomByScope[c.Scope] {
		words = append(words, string(word))
	}
	return Whom(cmp.Or(n.oneOf(words), words[0]))
}

// checkReach refuses a modifier that could never apply.
func (r *resolver) checkReach(kind *Kind, m Modifier) {
	if (m.Of != Self || m.In[0] == InPlay) && !r.hasPlay() {
		fail(m.Pos, `%s modifies a value while it is in play, but no zone is; give one "in-play: yes"`, kind.ID)
	}
	if m.Of == Host && !slices.ContainsFunc(r.Variables, func(v Variable) bool { return v.Attaches }) {
		fail(m.Pos, `%s modifies its host, but nothing can be attached; declare a field "PIECE.host: {type: piece, attaches: yes}"`, kind.ID)
	}
}

func (r *resolver) amount(c *Computed, operation Operation, n *node) Data {
	if c.Type != "number" {
		if operation != Set {
			fail(n.pos, `%s is of the type %s, so a modifier can only "set" it`, c.ID, c.Type)
		}
		if c.Type == "flag" {
			return n.flag()
		}
		return n.str()
	}
	if factor, isNumber := r.data(n).(float64); isNumber && operation == Times && math.Abs(factor) <= math.MaxInt32 {
		return factor
	}
	if _, isFlag := r.data(n).(bool); isFlag {
		fail(n.pos, `%s is a number; if it is meant to be a flag, declare it with "type: flag"`, c.ID)
	}
	return float64(r.whole(n, 0))
}
