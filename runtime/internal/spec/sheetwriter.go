package spec

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// WriteCSV writes a list from Load as a sheet that reads back as the same
// lines, with the list's defaults filled in. Sums, by-players and the
// templates of texts stay as they were written. No cell runs as a formula.
func WriteCSV(list List) []byte {
	columns := []column{{"id"}, {"name"}, {"text"}, {"copies"}}
	add := func(c ...string) {
		if !slices.ContainsFunc(columns, func(other column) bool { return slices.Equal(c, other) }) {
			columns = append(columns, c)
		}
	}
	for _, k := range list.Kinds {
		for _, m := range k.written.all() {
			if m.key != "look" {
				add(m.key)
				continue
			}
			for _, key := range m.value.keys() {
				add(m.key, key)
			}
		}
	}
	// Excel needs the BOM to read UTF-8.
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	write := func(cell func(column) string) {
		var cells []string
		for _, c := range columns {
			cells = append(cells, cell(c))
		}
		_ = writer.Write(cells) // a buffer cannot fail
	}
	write(func(c column) string { return guardText(c.String()) })
	for _, k := range list.Kinds {
		write(func(c column) string {
			if c[0] == "id" {
				return k.ID
			}
			value := k.written
			for _, key := range c {
				value = value.get(key)
			}
			return cellText(c.shape(), value)
		})
	}
	writer.Flush()
	return out.Bytes()
}

func guardText(text string) string {
	if _, guarded := unguard(text); guarded || runsAsFormula(text) || brokenCell.MatchString(text) {
		return "'" + text
	}
	return text
}

var bareWord = regexp.MustCompile(`^\pL[\pL\pN._-]*$`)

func cellText(s *shape, n *node) string {
	switch {
	case n.absent():
		return ""
	case s == textShape:
		return guardText(n.text)
	case n.isList() && s == wordsShape && len(n.items) > 0 &&
		!slices.ContainsFunc(n.items, func(item *node) bool { return !bareWord.MatchString(item.text) }):
		return strings.Join(n.words(), ", ")
	case !n.isScalar():
		return n.flow()
	case s == wordsShape && !bareWord.MatchString(n.text):
		return "[" + n.flow() + "]"
	}
	if _, isText := n.value().(string); isText && needsGuard(n.text) {
		return "'" + n.text
	}
	return n.text
}
