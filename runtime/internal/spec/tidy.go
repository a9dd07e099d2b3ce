package spec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

const (
	playerPrefix = "PLAYER."
	piecePrefix  = "PIECE."
	mostEntries  = 20_000
)

var (
	idPattern      = regexp.MustCompile(`^([a-z0-9]+(-[a-z0-9]+)*|-[0-9]+)$`)
	luaNamePattern = regexp.MustCompile(`^[a-z_][a-z0-9_-]*$`)
	notInID        = regexp.MustCompile(`[^a-z0-9]+`)
	playerRange    = regexp.MustCompile(`^(\d+)(?:\s*(?:-|–|\.\.|to)\s*(\d+))?$`)
)

// splitScope parts "PLAYER.hand", in any letter case, into its scope and id.
func splitScope(name string) (Scope, string) {
	if prefix, id, found := strings.Cut(name, "."); found {
		switch strings.ToUpper(prefix) + "." {
		case playerPrefix:
			return OfPlayer, id
		case piecePrefix:
			return OfPiece, id
		}
	}
	return OfGame, name
}

func (s Scope) prefix() string { return [...]string{"", playerPrefix, piecePrefix}[s] }

func scopedName(name string) string {
	scope, id := splitScope(name)
	return scope.prefix() + strings.ToLower(id)
}

func checkID(pos problem.Pos, id string) {
	if idPattern.MatchString(id) {
		return
	}
	mend := ""
	if better := strings.Trim(notInID.ReplaceAllString(strings.ToLower(id), "-"), "-"); better != "" {
		mend = `, such as "` + better + `"`
	}
	fail(pos, "%q cannot be an id: use a to z, digits and hyphens%s", id, mend)
}

func (ids naming) tidy(pos problem.Pos, name string) string {
	if ids == luaNames {
		name = strings.ToLower(name)
		if !luaNamePattern.MatchString(name) {
			fail(pos, "%q cannot be a name in Lua: use a to z, digits and underscores", name)
		}
		return name
	}
	name = scopedName(name)
	scope, id := splitScope(name)
	if scope != OfGame && ids != scopedIDs {
		fail(pos, "only zones, tracks and fields take the prefix %s; write %q", scope.prefix(), id)
	}
	if prefix, rest, found := strings.Cut(id, "."); found && ids == scopedIDs {
		fail(pos, "unknown prefix %q; write %s%s for one that each player has", prefix, playerPrefix, rest)
	}
	checkID(pos, id)
	return name
}

// tidier brings a file into the one form that merging and resolving expect:
// keys checked and in lower case, shorthands expanded, lines held by id.
type tidier struct {
	patch bool // the file is a variant's, and may remove and replace
	// lines reads the list file that a component list names.
	lines func(list *node) *node
}

func (t tidier) tidy(n *node, s *shape) *node {
	if t.patch && s != variantShape && n.removes() {
		return n
	}
	switch s.form {
	case asRecord:
		return t.record(n, s)
	case asByID:
		return t.section(n, s)
	case asLines:
		return t.list(n)
	}
	return n
}

func (t tidier) record(n *node, s *shape) *node {
	n = expand(n, s)
	out := n.mapping()
	known := s.keyNames()
	if t.patch && s != variantShape {
		known = append(known, removeWord, replaceWord)
	}
	for _, m := range n.members {
		name := spelling.Fold(m.key)
		if !slices.Contains(known, name) {
			if !s.open {
				unknownKey(m, s)
			}
			name = strings.ReplaceAll(strings.ToLower(m.key), " ", "-")
		}
		value := m.value
		if !s.open && (name == removeWord || name == replaceWord) {
			value.flag()
		}
		if name == "values" && value.has("of") && s.under("of") == textShape {
			name, value = "of", value.get("of")
		}
		out.members = append(out.members, member{name, m.pos, t.tidy(value, s.under(name))})
	}
	if s == listShape && out.has("file") {
		out = t.readLines(out)
	} else if s == listShape && out.has("sheet") {
		fail(out.get("sheet").pos, `a sheet needs its workbook beside it, as in "file: cards.xlsx"`)
	}
	return distinct(out)
}

func unknownKey(m member, s *shape) {
	mend := suggest(m.key, s.keyNames())
	if m.value.absent() && spelling.Nearest(m.key, s.keyNames()) == "" {
		switch {
		case strings.Contains(m.key, ":"):
			mend = "; put a space after the colon"
		case s.under("text") == textShape:
			mend = "; a text that starts with {, or holds a comma inside { }, needs quotes"
		}
	}
	fail(m.pos, "unknown key %q in this %s%s", m.key, s.name, mend)
}

// expand turns a record's shorthand into the mapping that it stands for.
func expand(n *node, s *shape) *node {
	switch {
	case n.absent():
		return n.mapping()
	case n.isMap() && (s.short == "" || !n.has(byPlayers)):
		return n
	case s == playerCountShape:
		counts := playerRange.FindStringSubmatch(n.text)
		if counts == nil {
			n.expected("a count such as 2, or a range such as 2-4", "")
		}
		if counts[2] == "" {
			counts[2] = counts[1]
		}
		return n.mapping().with("min", n.scalar(counts[1])).with("max", n.scalar(counts[2]))
	case s.short == "":
		n.expected("a mapping", ", with keys among "+strings.Join(s.keyNames(), ", "))
	}
	out := n.mapping(member{s.short, n.pos, n})
	out.short = true
	return out
}

func (t tidier) section(n *node, s *shape) *node {
	out := n.mapping()
	members := n.members
	switch {
	case s.listed && (n.isList() || n.isScalar()):
		for _, item := range n.oneOrMany() {
			members = append(members, member{item.str(), item.pos, &node{pos: item.pos, key: item.text, home: item.home}})
		}
	case !n.absent() && !n.isMap():
		n.expected("a mapping by id", `; write each as "id: ...", with no dash before it`)
	}
	// Entries are looked up one by one, so a huge section would take minutes.
	if len(members) > mostEntries {
		fail(n.pos, "%s has %d entries; the most is %d", n.key, len(members), mostEntries)
	}
	for _, m := range members {
		out.members = append(out.members, member{s.naming.tidy(m.pos, m.key), m.pos, t.tidy(m.value, s.each)})
	}
	return distinct(out)
}

func (t tidier) list(n *node) *node {
	if !n.absent() && !n.isList() {
		n.expected("a list of components", `; write each as "- {id: ..., name: ...}", or name a file with "file:"`)
	}
	out := n.mapping()
	for _, item := range n.items {
		id, line := item, item.mapping()
		if item.isMap() {
			line = t.record(item, lineShape)
			id = line.get("id")
			if id.absent() {
				fail(item.pos, `this component has no id; add "id: ..."`)
			}
		}
		if !id.isScalar() {
			id.expected("an id", "")
		}
		checkID(id.pos, id.text)
		out.members = append(out.members, member{id.text, item.pos, line.without("id")})
	}
	return distinct(out)
}

// readLines puts the lines of a list's file before those that it has inline.
func (t tidier) readLines(list *node) *node {
	lines := t.list(t.lines(list))
	lines.members = append(lines.members, list.get("list").all()...)
	return list.without("file", "sheet").with("list", distinct(lines))
}

func distinct(n *node) *node {
	first := make(map[string]problem.Pos, len(n.members))
	for _, m := range n.members {
		if pos, seen := first[m.key]; seen {
			fail(m.pos, "%q is here twice; the first is at %s", m.key, pos)
		}
		first[m.key] = m.pos
	}
	return n
}
