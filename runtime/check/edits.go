package check

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// edit is one small change to a file. An empty replacement drops a line.
type edit struct {
	source      spec.Source
	line        int
	start, end  int
	replacement string
}

func (e edit) apply() []byte {
	return slices.Concat(e.source.Data[:e.start], []byte(e.replacement), e.source.Data[e.end:])
}

// isFor reports that a file is the edited one, by whatever path it was reached.
func (e edit) isFor(name string, data []byte) bool {
	return path.Base(name) == path.Base(e.source.Path) && bytes.Equal(data, e.source.Data)
}

// lineAround is the line of some data that holds an offset, without its indent.
func lineAround(data []byte, offset int) string {
	line, _, _ := bytes.Cut(data[bytes.LastIndexByte(data[:offset], '\n')+1:], []byte("\n"))
	return string(bytes.TrimSpace(line))
}

var opposites = map[string]string{
	"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "~=", "~=": "==",
	"and": "or", "or": "and", "+": "-", "-": "+", "true": "false", "false": "true",
}

var numberPattern = regexp.MustCompile(`\A[-+]?\d+(\.\d+)?\z`)

// oneMore is a number's text with 1 added, or "" for any other text.
func oneMore(text string) string {
	if !numberPattern.MatchString(text) {
		return ""
	}
	n, _ := strconv.ParseFloat(text, 64)
	_, decimals, _ := strings.Cut(text, ".")
	return strconv.FormatFloat(n+1, 'f', len(decimals), 64)
}

// scriptEdits includes some that do not compile.
func scriptEdits(file script.File) (edits []edit) {
	tokens := sandbox.Tokens(file.Data)
	forBots := botLines(file)
	for i, t := range tokens {
		if forBots(t.Line) {
			continue
		}
		if (i == 0 || tokens[i-1].Line != t.Line) && slices.Contains(file.Lines, t.Line) {
			line, _, _ := bytes.Cut(file.Data[t.Offset:], []byte("\n"))
			edits = append(edits, edit{file.Source, t.Line, t.Offset, t.Offset + len(line), ""})
		}
		if replacement := opposites[t.Text] + oneMore(t.Text); replacement != "" {
			edits = append(edits, edit{file.Source, t.Line, t.Offset, t.Offset + len(t.Text), replacement})
		}
	}
	return edits
}

func numberEdits(source spec.Source) (edits []edit) {
	lines := slices.Collect(bytes.Lines(source.Data))
	starts := make([]int, len(lines)+1)
	for i, line := range lines {
		starts[i+1] = starts[i] + len(line)
	}
	add := func(line, offset int, text string) {
		if start := starts[line-1] + offset; oneMore(text) != "" && bytes.HasPrefix(source.Data[start:], []byte(text)) {
			edits = append(edits, edit{source, line, start, start + len(text), oneMore(text)})
		}
	}
	if strings.EqualFold(path.Ext(source.Path), ".csv") {
		for i, line := range lines {
			for _, cell := range cellPattern.FindAllIndex(line, -1) {
				add(i+1, cell[0], string(line[cell[0]:cell[1]]))
			}
		}
		return edits
	}
	var root yaml.Node
	_ = yaml.Unmarshal(source.Data, &root) // it has been loaded, within the limits
	eachPlainValue(&root, func(n *yaml.Node) {
		if n.Line <= len(lines) {
			letters := bytes.Runes(lines[n.Line-1])
			add(n.Line, min(len(string(letters[:min(n.Column-1, len(letters))])), len(lines[n.Line-1])), n.Value)
		}
	})
	return edits
}

var cellPattern = regexp.MustCompile(`"[^"]*"|[^,;\t\r\n]+`)

// eachPlainValue leaves out the keys whose numbers are no rules.
func eachPlainValue(n *yaml.Node, visit func(*yaml.Node)) {
	if n.Kind == yaml.ScalarNode && n.Style == 0 {
		visit(n)
	}
	for i, inner := range n.Content {
		if n.Kind != yaml.MappingNode || i%2 == 1 && !slices.Contains([]string{"format", "look", "id", "name"}, n.Content[i-1].Value) {
			eachPlainValue(inner, visit)
		}
	}
}
