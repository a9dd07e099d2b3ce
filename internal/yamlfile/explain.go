package yamlfile

import (
	"bytes"
	"io"
	"sort"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Finding a fault's line parses the text several times, so larger texts get
// the nearest line that one pass can tell.
const largestSearched = 512 << 10

var (
	errorPrefix       = lazy.Regexp(`^yaml: (?:line (\d+): )?`)
	commentInBrackets = lazy.Regexp(`^[^#]*[\[{][^#]* #.*[\]}]\s*$`)
)

// explain turns a syntax error of yaml.v3 into a plain cause on the right line.
// runaway is the line of a quote that the survey found open, or 0.
func (d Document) explain(err error, runaway int) error {
	line := d.faultLine()
	if runaway > 0 && runaway <= line {
		return problem.At(d.pos(runaway), openQuote)
	}
	message := errorPrefix().ReplaceAllString(err.Error(), "")
	text := d.lineText(line)
	content := strings.TrimLeft(text, " \t-")
	if strings.Contains(text[:len(text)-len(content)], "\t") {
		return problem.At(d.pos(line), "this line is indented with a tab; use spaces")
	}
	// A line that is no `key: value` runs on into the next, and the fault shows there.
	for _, at := range []int{line, d.lineBefore(line)} {
		content := strings.TrimLeft(d.lineText(at), " -")
		if hint := ColonHint(content); hint != "" && !strings.Contains(content, ": ") {
			return problem.At(d.pos(at), "this line is not read as a key and a value%s", hint)
		}
	}
	if trimmed := strings.TrimSpace(text); len(trimmed) > 1 && trimmed[0] == '-' && trimmed[1] != ' ' && trimmed[1] != '-' {
		return problem.At(d.pos(line), `put a space after the "-" that starts a list item`)
	}
	if strings.Contains(message, "expected ','") && commentInBrackets().MatchString(text) {
		return problem.At(d.pos(line), `" #" starts a comment, which leaves a bracket open; put the value that holds it in quotes`)
	}
	if d.trippedOnQuestionMark(line) {
		return problem.At(d.pos(line), `inside { } or [ ], a value that holds a "?" needs quotes, as in "What now?"`)
	}
	for _, c := range causes {
		if strings.Contains(message, c.symptom) {
			return problem.At(d.pos(line), "%s", c.cause)
		}
	}
	return problem.At(d.pos(line), "this is not valid YAML: %s", message)
}

// trippedOnQuestionMark reports whether a faulty line would pass without its question marks.
func (d Document) trippedOnQuestionMark(line int) bool {
	if !strings.Contains(d.lineText(line), "?") {
		return false
	}
	d.text = bytes.ReplaceAll(d.text, []byte("?"), []byte("x"))
	message, _ := failure(d.text)
	return message == "" || d.faultLine() > line
}

const openQuote = "a quote is not closed"

const misaligned = `this line does not fit the lines above; check its indent, its "- " and its quotes`

var causes = []struct{ symptom, cause string }{
	{"expected ',' or ']'", `a "[" is not closed, or a comma is missing`},
	{"expected ',' or '}'", `a "{" is not closed, or a comma is missing; text that holds brackets needs quotes`},
	{"unexpected end of stream", openQuote},
	{"unexpected document indicator", openQuote},
	{"mapping values are not allowed", `a ": " is out of place; check the indent, and put text that holds ": " in quotes`},
	{"could not find expected ':'", `this line needs a key with ": ", or a "- "`},
	{"expected key", misaligned},
	{"expected '-' indicator", misaligned},
	{"sequence entries are not allowed", `a "- " is out of place; start the list on a line of its own`},
	{"expected node content", "a value is missing, or a bracket is not closed"},
	{"cannot start any token", `a value that starts with "@", "%" or a backtick needs quotes`},
	{"unknown anchor", `a "*" names no anchor; a value that starts with "*" needs quotes`},
	{"alphabetic or numeric character", `a value that starts with "*" or "&" needs quotes`},
	{"escape", `a "\" inside double quotes starts an escape; write "\\", or use single quotes`},
	{"<document start>", `the document has ended before this line; check the indent, or put "---" between documents`},
}

// faultLine finds the first line with which the text gives the error that the
// whole text gives. yaml.v3 itself names the start of the enclosing collection.
func (d Document) faultLine() int {
	message, read := failure(d.text)
	var first int
	if parts := errorPrefix().FindStringSubmatch(message); parts != nil {
		first, _ = strconv.Atoi(parts[1])
	}
	last := lineAt(d.text, max(0, read-1))
	first = min(max(1, first-1), last)
	if read > largestSearched {
		if strings.Contains(message, "expected key") || strings.Contains(message, "'-'") || first == 1 {
			return last
		}
		return first
	}
	ends := []int{0}
	for line := range bytes.Lines(d.text[:read]) {
		ends = append(ends, ends[len(ends)-1]+len(line))
	}
	return first + sort.Search(last-first, func(i int) bool {
		same, _ := failure(d.text[:ends[first+i]])
		return same == message
	})
}

// failure returns the error that a text gives, and how much of it was read.
func failure(text []byte) (message string, read int) {
	r := &lineReader{rest: text}
	// yaml.v3 words faults in a collection on the first line differently.
	if _, err := decode(io.MultiReader(bytes.NewReader(newline), r)); err != nil {
		message = err.Error()
	}
	return message, len(text) - len(r.rest)
}

// lineReader hands out a line at a time, so that the parser reads little ahead.
type lineReader struct{ rest []byte }

func (r *lineReader) Read(p []byte) (int, error) {
	if len(r.rest) == 0 {
		return 0, io.EOF
	}
	n := copy(p, r.rest)
	if end := bytes.IndexByte(p[:n], '\n'); end >= 0 {
		n = end + 1
	}
	r.rest = r.rest[n:]
	return n, nil
}

func (d Document) lineText(number int) string {
	for line := range bytes.Lines(d.text) {
		number--
		if number == 0 {
			return strings.TrimRight(string(line), "\n")
		}
	}
	return ""
}

// lineBefore returns the last line above a line that is not blank or a comment.
func (d Document) lineBefore(number int) int {
	found, at := 0, 0
	for line := range bytes.Lines(d.text) {
		at++
		if at == number {
			break
		}
		if content := bytes.TrimSpace(line); len(content) > 0 && content[0] != '#' {
			found = at
		}
	}
	return found
}
