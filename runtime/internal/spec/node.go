package spec

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

type nodeKind uint8

const (
	nullNode nodeKind = iota
	scalarNode
	listNode
	mapNode
)

// node is a value from a YAML or CSV file. It knows its own file, so a fault
// is reported in the right one after any number of patches. Nodes are shared
// between loads and never changed. Every method takes a nil node as absent.
type node struct {
	kind    nodeKind
	pos     problem.Pos
	key     string // under which it was written, for messages
	home    *file
	text    string
	quoted  bool // text, whatever it looks like
	short   bool // a mapping that was written as its shorthand
	items   []*node
	members []member
}

// member is one key of a mapping.
type member struct {
	key   string
	pos   problem.Pos
	value *node
}

func (n *node) absent() bool   { return n == nil || n.kind == nullNode }
func (n *node) isScalar() bool { return n != nil && n.kind == scalarNode }
func (n *node) isList() bool   { return n != nil && n.kind == listNode }
func (n *node) isMap() bool    { return n != nil && n.kind == mapNode }

func (n *node) scalarText() string {
	if n == nil {
		return ""
	}
	return n.text
}

func (n *node) all() []member {
	if n == nil {
		return nil
	}
	return n.members
}

func (n *node) get(key string) *node {
	for _, m := range n.all() {
		if m.key == key {
			return m.value
		}
	}
	return nil
}

func (n *node) has(key string) bool { return !n.get(key).absent() }

func (n *node) keys() []string {
	var keys []string
	for _, m := range n.all() {
		keys = append(keys, m.key)
	}
	return keys
}

// mapping returns a mapping that stands where n does.
func (n *node) mapping(members ...member) *node {
	return &node{kind: mapNode, pos: n.pos, key: n.key, home: n.home, short: n.short, members: members}
}

// scalar returns a scalar that stands where n does.
func (n *node) scalar(text string) *node {
	return &node{kind: scalarNode, pos: n.pos, key: n.key, home: n.home, text: text}
}

func (n *node) with(key string, value *node) *node {
	members := slices.Clone(n.members)
	if i := slices.IndexFunc(members, func(m member) bool { return m.key == key }); i >= 0 {
		members[i].value = value
		return n.mapping(members...)
	}
	return n.mapping(append(members, member{key, value.pos, value})...)
}

func (n *node) without(keys ...string) *node {
	return n.mapping(slices.DeleteFunc(slices.Clone(n.members), func(m member) bool {
		return slices.Contains(keys, m.key)
	})...)
}

// expected fails because n is not what its key takes.
func (n *node) expected(what, mend string) {
	found := strconv.Quote(n.text)
	if !n.isScalar() {
		found = [...]string{nullNode: "nothing", listNode: "a list", mapNode: "a mapping"}[n.kind]
	}
	if n.key == "" {
		fail(n.pos, "expected %s, not %s%s", what, found, mend)
	}
	fail(n.pos, "%s must be %s, not %s%s", n.key, what, found, mend)
}

func (n *node) str() string {
	if n.absent() {
		return ""
	}
	if !n.isScalar() {
		n.expected("text", `; put it in quotes if it starts with { or [, or holds ": "`)
	}
	return n.text
}

func parseFlag(text string) (value, ok bool) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, true
	case "false", "no", "off":
		return false, true
	}
	return false, false
}

func (n *node) flag() bool {
	if n.absent() {
		return false
	}
	value, ok := parseFlag(n.text)
	if !ok {
		n.expected("true or false", "")
	}
	return value
}

// oneOf reads one of a few fixed words, or "" if n is absent.
func (n *node) oneOf(words []string) string {
	if n.absent() {
		return ""
	}
	word := strings.ToLower(n.str())
	mustBeAmong(n.pos, n.key+" value", word, words)
	return word
}

// oneOrMany reads a list, for which a single item may stand.
func (n *node) oneOrMany() []*node {
	switch {
	case n.absent():
		return nil
	case n.isList():
		return n.items
	}
	return []*node{n}
}

func (n *node) words() []string {
	var words []string
	for _, item := range n.oneOrMany() {
		if !item.isScalar() {
			item.expected("a word or a list of words", "")
		}
		words = append(words, item.text)
	}
	return words
}

// distinctWords is words for a list in which nothing may repeat.
func (n *node) distinctWords() []string {
	words := n.words()
	if word, found := repeated(words); found {
		fail(n.pos, "%s lists %q twice", n.key, word)
	}
	return words
}

func repeated(words []string) (string, bool) {
	seen := make(map[string]bool, len(words))
	for _, word := range words {
		if seen[word] {
			return word, true
		}
		seen[word] = true
	}
	return "", false
}

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// plainValue types unquoted text. Numbers are decimal, so 010 is ten, and yes
// and no are flags, as designers expect.
func plainValue(text string) Data {
	switch strings.ToLower(text) {
	case "true", "yes":
		return true
	case "false", "no":
		return false
	}
	if decimal.MatchString(text) {
		if number, err := strconv.ParseFloat(text, 64); err == nil && !math.IsInf(number, 0) {
			return number
		}
	}
	return text
}

func (n *node) value() Data {
	if n.quoted {
		return n.text
	}
	return plainValue(n.text)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.(-]([\pL\pN_.()+*/ -]*[\pL\pN_.)])?$`)

func flowText(text string, quoted bool) string {
	_, isText := plainValue(text).(string)
	switch {
	case !quoted && !isText:
		return text
	case isText && plainWord.MatchString(text) && !strings.EqualFold(text, "null") &&
		!strings.HasPrefix(text+" ", "- ") && !strings.HasPrefix(text, "---") &&
		!strings.HasPrefix(text, "...") && text != removeWord:
		return text
	}
	return strconv.Quote(text)
}

// flow writes a node as YAML on one line.
func (n *node) flow() string {
	var parts []string
	switch {
	case n.absent():
		return "null"
	case n.isScalar():
		return flowText(n.text, n.quoted)
	case n.isList():
		for _, item := range n.items {
			parts = append(parts, item.flow())
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for _, m := range n.members {
		parts = append(parts, flowText(m.key, false)+": "+m.value.flow())
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// overlay returns line with those keys of under that it lacks.
func overlay(under, line *node) *node {
	out, own := line.mapping(slices.Clone(line.members)...), line.index()
	for _, m := range under.all() {
		if own[m.key] == nil {
			out.members = append(out.members, m)
		} else if m.key == "look" {
			out = out.with(m.key, overlay(m.value, own[m.key]))
		}
	}
	return out
}
