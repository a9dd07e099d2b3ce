package spec

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// forTable follows {by-players: ...} to the value for this many players.
func (r *resolver) forTable(n *node) *node {
	for n.has(byPlayers) {
		table := n.get(byPlayers)
		if !table.isMap() || len(n.members) > 1 {
			fail(n.pos, "by-players stands alone, with a value for each count: {by-players: {2: 8, 3-4: 9}}")
		}
		var found node
		for _, m := range table.members {
			counts := playerRange.FindStringSubmatch(m.key)
			if counts == nil {
				fail(m.pos, "%q is not a number of players, such as 2 or 3-4", m.key)
			}
			low, _ := strconv.Atoi(counts[1])
			high, _ := strconv.Atoi(counts[2])
			// The last match wins, so a variant can set one count within a range.
			if low <= len(r.Players) && len(r.Players) <= max(low, high) {
				found = *m.value
			}
		}
		if found.home == nil {
			fail(table.pos, "by-players has no value for %d players; add one, here or in a variant, as %s: {by-players: {%[1]d: ...}}", len(r.Players), cmp.Or(n.key, "KEY"))
		}
		found.key = n.key
		n = &found
	}
	return n
}

// data reads free-form YAML.
func (r *resolver) data(n *node) Data {
	n = r.forTable(n)
	switch {
	case n.absent():
		return nil
	case n.isScalar():
		return n.value()
	case n.isList():
		items := make([]any, len(n.items))
		for i, item := range n.items {
			items[i] = r.data(item)
		}
		return items
	}
	pairs := make(Map, len(n.members))
	for i, m := range n.members {
		pairs[i] = Pair{m.pos, m.key, r.data(m.value)}
	}
	return pairs
}

// whole reads a whole number, or gives otherwise if n is absent.
func (r *resolver) whole(n *node, otherwise int) int {
	const longest = 200
	n = r.forTable(n)
	if n.absent() {
		return otherwise
	}
	if !n.isScalar() || len(n.text) > longest {
		n.expected("a whole number or a short sum", "")
	}
	e := expression{resolver: r, source: n, tokens: token.FindAllString(strings.ToLower(n.text), -1)}
	value := e.either()
	if len(e.tokens) > 0 {
		e.malformed()
	}
	return int(value)
}

// atLeast is whole for a number with a floor.
func (r *resolver) atLeast(least int, n *node, otherwise int) int {
	value := r.whole(n, otherwise)
	if value < least {
		fail(n.pos, "%s must be at least %d, not %d", n.key, least, value)
	}
	return value
}

// spend adds to what is used of the limit on pieces, which bounds cells too.
func (r *resolver) spend(used *int, amount int64, pos problem.Pos, what string) {
	total := int64(*used) + amount
	if total > int64(r.limits.Pieces) {
		check(problem.OverLimit(pos, "pieces", r.limits.Pieces, "this makes %d %s", total, what))
	}
	*used = int(total)
}

var token = regexp.MustCompile(`(constants\.)?[a-z][a-z0-9_]*(-[a-z0-9_]+)*|[0-9]+(\.[0-9]+)?|\S`)

// expression works out a sum by recursive descent.
type expression struct {
	*resolver
	source *node
	tokens []string
}

func (e *expression) malformed() {
	e.source.expected("a whole number or a sum such as (players + 1) * 2", e.textHint())
}

// textHint is for words that stand as the default of an option with no type.
func (e *expression) textHint() string {
	for _, option := range e.tree.get("options").all() {
		if initial := option.value.get("default"); initial == e.source && !option.value.has("type") && !option.value.has("min") && !option.value.has("max") {
			return "; for words, write {type: text, default: " + initial.flow() + "}"
		}
	}
	return ""
}

func (e *expression) take(token string) bool {
	if len(e.tokens) == 0 || e.tokens[0] != token {
		return false
	}
	e.tokens = e.tokens[1:]
	return true
}

func (e *expression) bounded(value int64) int64 {
	if value < math.MinInt32 || value > math.MaxInt32 {
		fail(e.source.pos, "%s is too large: numbers go up to %d", e.source.text, math.MaxInt32)
	}
	return value
}

func (e *expression) either() int64 {
	value := e.sum()
	for e.take("or") {
		if next := e.sum(); value == 0 {
			value = next
		}
	}
	return value
}

func (e *expression) sum() int64 {
	for value := e.product(); ; {
		switch {
		case e.take("+"):
			value = e.bounded(value + e.product())
		case e.take("-"):
			value = e.bounded(value - e.product())
		default:
			return value
		}
	}
}

func (e *expression) product() int64 {
	for value := e.bounded(e.operand()); ; {
		switch {
		case e.take("*"):
			value = e.bounded(value * e.bounded(e.operand()))
		case e.take("/"):
			divisor := e.operand()
			if divisor == 0 {
				fail(e.source.pos, "%s divides by zero", e.source.text)
			}
			value = e.bounded(int64(math.Floor(float64(value) / float64(divisor))))
		default:
			return value
		}
	}
}

func (e *expression) operand() int64 {
	switch {
	case len(e.tokens) == 0:
		e.malformed()
	case e.take("-"):
		return -e.operand()
	case e.take("+"):
		return e.operand()
	case e.take("("):
		value := e.either()
		if !e.take(")") {
			e.malformed()
		}
		return value
	}
	word := e.tokens[0]
	e.tokens = e.tokens[1:]
	if word[0] >= 'a' && word[0] <= 'z' {
		return e.named(spelling.Fold(word))
	}
	return e.integer(plainValue(word))
}

func (e *expression) integer(value Data) int64 {
	number, ok := value.(float64)
	if !ok || number != math.Trunc(number) {
		e.malformed()
	}
	return int64(max(-1<<40, min(number, 1<<40)))
}

func (e *expression) named(name string) int64 {
	if name == "players" {
		return int64(len(e.Players))
	}
	options, constants := e.tree.get("options"), e.tree.get("constants")
	if bare, isConstant := strings.CutPrefix(name, "constants."); isConstant {
		name, options = bare, nil
	}
	constant := constants.get(name)
	// An option may take its default from the constant of the same name.
	if option, known := e.options[name]; options.has(name) && (constant == nil || !known || option != nil) {
		switch value := e.option(name, e.source.pos).Value.(type) {
		case int:
			return int64(value)
		case []string:
			return int64(len(value))
		case []int:
			return int64(len(value))
		case nil:
			if constant == nil {
				return 0
			}
		default:
			fail(e.source.pos, "the option %s is not a number or a list, so a sum cannot use it", name)
		}
	}
	if constant != nil {
		value := e.data(constant)
		if number, ok := value.(float64); !ok || number != math.Trunc(number) {
			fail(e.latest(e.source, constant).pos, "the constant %s is not a whole number, so %s cannot use it", name, e.source.key)
		}
		return e.integer(value)
	}
	known := slices.Concat([]string{"players"}, options.keys(), constants.keys())
	mend := suggest(name, known)
	if first, rest, found := strings.Cut(name, "-"); found && slices.Contains(known, first) {
		mend = `; a minus needs spaces: "` + first + " - " + rest + `"`
	}
	fail(e.source.pos, "%s names %q, which is no option or constant%s%s", e.source.key, name, mend, e.textHint())
	return 0
}
