package notes

import (
	"errors"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// snippet is YAML that was gathered from some rows, so that all that has brackets or
// indents is read by the record's own parser, with its own messages.
type snippet struct {
	lines []string
	// from holds the line of the file that each came from.
	from []int
}

func (s *snippet) add(line int, text string) {
	s.lines, s.from = append(s.lines, strings.ReplaceAll(text, "\n", " ")), append(s.from, line)
}

func (s *snippet) append(more snippet) {
	s.lines, s.from = append(s.lines, more.lines...), append(s.from, more.from...)
}

// parse reads the snippet as a record, whose lines are then the file's.
func (s *snippet) parse(f *file) (*record.Record, error) {
	inFile := func(line *int) { *line = s.from[min(max(*line, 1), len(s.from))-1] }
	allInFile := func(assignments []record.Assignment) {
		for i := range assignments {
			inFile(&assignments[i].Line)
		}
	}
	records, err := record.ParseWithin(f.name, []byte(strings.Join(s.lines, "\n")), f.Limits)
	if err != nil {
		if fault, ok := errors.AsType[*problem.Error](err); ok {
			inFile(&fault.Line)
		}
		return nil, err
	}
	rec := records[0]
	allInFile(rec.Options)
	for i := range rec.Entries {
		inFile(&rec.Entries[i].Line)
		allInFile(rec.Entries[i].Assignments)
	}
	if rec.Start != nil {
		inFile(&rec.Start.Line)
		allInFile(rec.Start.Set)
	}
	if rec.Result != nil {
		inFile(&rec.Result.Line)
	}
	return rec, nil
}

// snippetWithPlayers begins a snippet that may name the players.
func snippetWithPlayers(line int, players []string) (s snippet) {
	quoted := make([]string, len(players))
	for i, name := range players {
		quoted[i] = strconv.Quote(name)
	}
	s.add(line, "game: any")
	s.add(line, "players: ["+strings.Join(quoted, ", ")+"]")
	return s
}

var quotation = lazy.Regexp(`"(\\.|[^"\\])*"`)

func openBrackets(text string) int {
	text = withoutComment(quotation().ReplaceAllString(text, ""))
	return strings.Count(text, "[") + strings.Count(text, "{") - strings.Count(text, "]") - strings.Count(text, "}")
}

// continued takes the rows that go on with a value: until its brackets close, or, after a
// bare key, while they are indented further. first stands for the row at i.
func (s *section) continued(i int, first string) (value snippet) {
	r := s.rows[i]
	value.add(r.line, first)
	open, bare := openBrackets(first), withoutComment(first)
	isBlock := bare == "" || strings.HasSuffix(bare, ":")
	for j := i + 1; j < len(s.rows) && (open > 0 || isBlock); j++ {
		next := &s.rows[j]
		if strings.TrimSpace(next.raw) == "" {
			continue
		}
		if open <= 0 && next.indent <= r.indent+bulletWidth(&r) {
			break
		}
		// Indented so, no row can be taken for a key of the record, or for its end.
		value.add(next.line, "    "+strings.Repeat("  ", next.indent)+next.raw[next.indent:])
		open += openBrackets(next.raw)
		next.taken = true
	}
	return value
}

func bulletWidth(r *row) int {
	if r.bulleted {
		return len("- ")
	}
	return 0
}

var (
	entryKey    = lazy.Regexp(`(?is)^\{?(chance|expect|refuse|set|told|meta)\b\s*([:\t;,|]*)\s*(.*)$`)
	loneQuery   = lazy.Regexp(`([\[,:]\s*)\?+(\s*[\],}])`)
	typesetSign = lazy.Regexp(`(^|[\s=\[,])[` + dashes + `](\d)`)
)

func isEntry(text string) bool {
	_, found := entryAsYAML(text)
	return found
}

// entryAsYAML gives the YAML for a row such as "chance: {die: 4}" or "expect wall=9".
func entryAsYAML(text string) (yaml string, found bool) {
	parts := entryKey().FindStringSubmatch(text)
	if parts == nil {
		return "", false
	}
	key, value := strings.ToLower(parts[1]), unquoted(parts[3])
	if openBrackets(value) == 0 {
		value = strings.TrimRight(value, ".;,|\t ")
	}
	plain := withoutComment(value)
	switch {
	case text[0] == '{':
		return text, true
	case key == "meta" || plain == "":
		return key + ": " + value, strings.Contains(parts[2], ":")
	case plain[0] == '{':
	case strings.Contains(plain, ": "):
		// Without the first colon this may be "Set 2: Anna starts".
		if parts[2] == "" {
			return "", false
		}
		value = "{" + plain + "}"
	case strings.Contains(plain, "="):
		value = assignmentsAsYAML(plain)
	default:
		return key + ": " + value, parts[2] != "" && key != "told"
	}
	// Twice, since two matches cannot share the comma between them.
	value = loneQuery().ReplaceAllString(loneQuery().ReplaceAllString(value, "${1}_$2"), "${1}_$2")
	return key + ": " + typesetSign().ReplaceAllString(value, "$1-$2"), true
}

// assignmentsAsYAML reads "wall=9 red.hand=boost,clone", which is the notation of a move.
func assignmentsAsYAML(text string) string {
	move, err := record.ParseMove("any " + typesetSign().ReplaceAllString(text, "$1-$2"))
	var pairs []string
	for _, field := range move.Fields {
		values := make([]string, len(field.Values))
		for i, value := range field.Values {
			values[i] = strconv.Quote(plainValue(value))
		}
		list := strings.Join(values, ", ")
		if len(values) != 1 {
			list = "[" + list + "]"
		}
		if field.Name == "" {
			return strconv.Quote(text)
		}
		pairs = append(pairs, strconv.Quote(field.Name)+": "+list)
	}
	if err != nil {
		return strconv.Quote(text)
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
