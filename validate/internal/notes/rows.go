package notes

import (
	"encoding/csv"
	"strings"
	"unicode"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

const (
	// longestRow bounds the work on one row.
	longestRow = 20_000
	// mostCellLines is how many lines a quoted cell may span before its quote counts as a slip.
	mostCellLines = 20
)

// row is a line of the notes, or a row of a spreadsheet.
type row struct {
	line int
	// raw is the row as it was typed, and text is the row without its markup. Rules
	// and fences have no text.
	raw, text string
	indent    int
	bulleted  bool
	// heading means that it starts with "#": a heading in Markdown, and a comment in YAML.
	heading bool
	// taken is set once the header has used it.
	taken bool
}

func (r *row) isEmpty() bool { return r.text == "" || r.taken }

// rows splits a text whose first line has the number offset+1.
func (f *file) rows(text string, offset int) ([]row, error) {
	if strings.HasPrefix(text, `{\rtf`) {
		return nil, f.errorAt(1, "this is rich text; save it as plain text")
	}
	lines := strings.Split(strings.Map(plainRune, text), "\n")
	var delimiter rune
	if f.hasExtension(".csv", ".tsv") {
		delimiter = commonestDelimiter(text)
	}
	var rows []row
	for i := 0; i < len(lines); {
		span := 1
		if delimiter != 0 {
			span = linesOfRow(lines[i:])
		}
		line, raw := offset+i+1, strings.Join(lines[i:i+span], "\n")
		if at := strings.IndexFunc(raw, isControl); at >= 0 {
			return nil, f.errorAt(line, "this line holds the control character %U; delete it", []rune(raw[at:])[0])
		}
		if len(raw) > longestRow {
			return nil, f.errorAt(line, "this line has more than %d characters; put the moves on lines of their own", longestRow)
		}
		rows = append(rows, newRow(line, raw, delimiter))
		i += span
	}
	return rows, nil
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' }

// plainRune undoes what phones and word processors put in.
func plainRune(r rune) rune {
	switch r {
	case '\v', '\f', '\u2028', '\u2029':
		return '\t'
	case '\u200E', '\u200F', '\u00AD', '\u2060':
		return -1
	case '：':
		return ':'
	case '，':
		return ','
	}
	return yamlfile.MendRune(r)
}

// commonestDelimiter prefers tabs and semicolons, since a move's own list has commas.
func commonestDelimiter(text string) rune {
	lines := map[rune]int{}
	for line := range strings.Lines(text) {
		for _, delimiter := range "\t;|," {
			if len(splitCSV(line, delimiter)) > 1 {
				lines[delimiter]++
			}
		}
	}
	best := '\t'
	for _, delimiter := range ";|," {
		if lines[delimiter] > lines[best] {
			best = delimiter
		}
	}
	return best
}

// linesOfRow is how many lines a spreadsheet's row takes, which is more than one if a
// quoted cell holds a line break.
func linesOfRow(lines []string) int {
	quotes := 0
	for i, line := range lines[:min(len(lines), mostCellLines)] {
		quotes += strings.Count(line, `"`)
		if quotes%2 == 0 {
			return i + 1
		}
	}
	return 1
}

func splitCSV(raw string, delimiter rune) []string {
	if !strings.Contains(raw, `"`) {
		return strings.Split(raw, string(delimiter))
	}
	reader := csv.NewReader(strings.NewReader(raw))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, true, delimiter != '\t'
	cells, err := reader.Read()
	if err != nil {
		return []string{raw}
	}
	return cells
}

var (
	ornament = lazy.Regexp("^([-=*_~+|:;,–—─\\s]*|(```|~~~)\\s*\\w*|\\.\\.\\.|\"?sep=.\"?)$")
	heading  = lazy.Regexp(`^#+(\s+|$)|^#+([^\d#.;,\t|])`)
	bullet   = lazy.Regexp(`^(?:(?:[-*+–—>]|o\t)\s+|o\t|[•◦‣·⁃▪▫■□●○►▸➢➤→☐☑☒✓✔✅\x{F000}-\x{F0FF}]\x{FE0F}?\s*|\[[ xX]\]\s+)+`)
	// tightMarker is a bullet or a number that lacks the space after it.
	tightMarker = lazy.Regexp(`^(?:[-*+–—>]|(\d+[.)]))(\pL)`)
	emphasis    = lazy.Regexp(`(^|[\s|,;(])[*_]([\pL\pN][^*_]*)[*_]($|[\s|,;:.!)])`)
	markup      = strings.NewReplacer(`\_`, "_", `\#`, "#", `\.`, ".", `\-`, "-", `\[`, "[", `\]`, "]", `\!`, "!",
		"***", "", "**", "", "__", "", "`", "", "<br>", "\t", "<br/>", "\t", "<br />", "\t", "&nbsp;", " ")
)

// withoutEmphasis leaves a lone "_", which is an unknown.
func withoutEmphasis(text string) string {
	text = markup.Replace(text)
	if strings.ContainsAny(text, "*_") {
		// Twice, since two matches cannot share the space between them.
		text = emphasis().ReplaceAllString(emphasis().ReplaceAllString(text, "$1$2$3"), "$1$2$3")
	}
	return strings.TrimSpace(strings.TrimSuffix(text, `\`))
}

func newRow(line int, raw string, delimiter rune) row {
	r := row{line: line, raw: raw, indent: len(raw) - len(strings.TrimLeft(raw, " \t"))}
	text := strings.TrimSpace(raw)
	if delimiter != 0 {
		text = strings.Trim(strings.Join(splitCSV(raw, delimiter), string(delimiter)), " "+string(delimiter))
	} else if strings.HasPrefix(text, "|") {
		text = strings.Trim(text, "| \t")
	}
	if ornament().MatchString(text) {
		return r
	}
	if marker := heading().FindStringSubmatch(text); marker != nil {
		r.heading, r.text = true, withoutEmphasis(marker[2]+text[len(marker[0]):])
		return r
	}
	bare := withoutEmphasis(bullet().ReplaceAllString(text, ""))
	r.text = strings.TrimSpace(tightMarker().ReplaceAllString(bare, "$1 $2"))
	r.bulleted = bullet().MatchString(text) || len(r.text) < len(bare)
	return r
}
