package spec

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/spelling"
)

// column is a header of a sheet, as the keys that lead to its cells: look.color has two.
type column []string

func columnKey(cell string) string {
	cell = strings.TrimSpace(cell)
	if text, guarded := unguard(cell); guarded {
		cell = text
	}
	return strings.ToLower(strings.Join(strings.Fields(cell), "-"))
}

func (s *sheet) readHeader(header row) {
	seen := map[string]bool{}
	for _, cell := range header.cells {
		key := columnKey(cell)
		if key != "" && seen[spelling.Fold(key)] {
			fail(s.pos(header.line), "two columns are called %q", key)
		}
		seen[spelling.Fold(key)] = true
		keys := strings.Split(key, ".")
		if len(keys) > s.library.limits.Nesting || len(keys) > 1 && (slices.Contains(keys, "") || s.isOwnKey(key)) {
			keys = column{key}
		}
		s.columns = append(s.columns, keys)
	}
}

// isOwnKey reports that a game reads a key with a dot in it whole, as games did before columns could nest.
func (s *sheet) isOwnKey(key string) bool {
	if slices.Contains(s.declared, key) {
		return true
	}
	quotesIt := func(layer *Layer, dir string) bool {
		return slices.ContainsFunc(layer.names(dir), func(name string) bool {
			if path.Ext(name) != ".lua" {
				return false
			}
			script, _ := try(func() Source { return s.library.script(layer.file(path.Join(dir, name), true)) })
			script.Data = bytes.ReplaceAll(bytes.ReplaceAll(script.Data, []byte("_"), []byte("-")), []byte("'"), []byte(`"`))
			return bytes.Contains(script.Data, []byte(`"`+strings.ReplaceAll(key, "_", "-")+`"`))
		})
	}
	return quotesIt(s.file.layer, path.Dir(s.file.Path)) ||
		slices.ContainsFunc(s.library.layers, func(layer *Layer) bool { return quotesIt(layer, "scripts/"+s.game) })
}

// shape is that of the column's cells.
func (c column) shape() *shape {
	s := lineShape
	for _, key := range c {
		s = s.under(key)
	}
	return s
}

func (c column) String() string { return strings.Join(c, ".") }

// put adds a cell to its row, within what other cells have begun. No other load has the row yet.
func (c column) put(line, value *node) {
	for _, key := range c[:len(c)-1] {
		inner := line.get(key)
		if inner == nil {
			inner = &node{kind: mapNode, pos: line.pos, key: key, home: line.home}
			line.members = append(line.members, member{key, line.pos, inner})
		}
		if line = inner; !line.isMap() {
			fail(line.pos, "this row has both %s and %s; leave one of them empty", key, c)
		}
	}
	value.key = c[len(c)-1]
	if line.has(value.key) {
		fail(line.pos, "this row gives %s twice; leave one of its cells empty", c)
	}
	line.members = append(line.members, member{value.key, line.pos, value})
}
