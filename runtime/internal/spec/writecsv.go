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
	columns := []string{"id", "name", "text", "copies"}
	for _, k := range list.Kinds {
		for _, key := range k.written.keys() {
			if !slices.Contains(columns, key) {
				columns = append(columns, key)
			}
		}
	}
	// Excel needs the BOM to read UTF-8.
	out := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	write := func(cell func(key string) string) {
		var cells []string
		for _, key := range columns {
			cells = append(cells, cell(key))
		}
		_ = writer.Write(cells) // a buffer cannot fail
	}
	write(guardText)
	for _, k := range list.Kinds {
		write(func(key string) string {
			if key == "id" {
				return k.ID
			}
			return cellText(key, k.written.get(key))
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

func cellText(key string, n *node) string {
	switch {
	case n.absent():
		return ""
	case isTextColumn(key):
		return guardText(n.text)
	case n.isList() && lineShape.under(key) == wordsShape && len(n.items) > 0 &&
		!slices.ContainsFunc(n.items, func(item *node) bool { return !bareWord.MatchString(item.text) }):
		return strings.Join(n.words(), ", ")
	case !n.isScalar():
		return n.flow()
	case lineShape.under(key) == wordsShape && !bareWord.MatchString(n.text):
		return "[" + n.flow() + "]"
	}
	if _, isText := n.value().(string); isText && needsGuard(n.text) {
		return "'" + n.text
	}
	return n.text
}
