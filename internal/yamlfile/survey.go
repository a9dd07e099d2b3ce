package yamlfile

import (
	"bytes"
	"strings"
)

// surveyor skims the tokens of a document before yaml.v3 builds its tree. It
// mends quotes, tabs and escapes, and refuses early what would be too deep or
// too large. Faults of syntax are left to yaml.v3.
type surveyor struct {
	text      []byte
	at        int
	lineStart int
	brackets  []byte // the open flow collections
	indents   []int  // the columns of the open block collections
	nodes     int
	runaway   int   // the line of the first quote that seems to lack its partner, or 0
	comments  []int // where each starts in the mended text
	anchors   bool
	mended    []byte // what stands for text[:copied]
	copied    int
}

// survey returns a surveyor whose text is mended, and has the original's lines.
func (d Document) survey(maxNodes int) (*surveyor, error) {
	text, err := d.mendCharacters()
	if err != nil {
		return nil, err
	}
	s := &surveyor{text: text}
	for keyColumn := 0; s.at < len(text); {
		start := s.at
		s.token(&keyColumn)
		if len(s.brackets)+len(s.indents) > d.source.limits.Nesting {
			return nil, d.tooDeep(lineAt(text, start))
		}
		if s.nodes > maxNodes {
			return nil, TooDense(d.pos(lineAt(text, start)), d.source.limits)
		}
	}
	if s.copied > 0 {
		s.text = append(s.mended, text[s.copied:]...)
	}
	return s, nil
}

// token passes one token. keyColumn is where the last value started, which a
// colon may yet make a key.
func (s *surveyor) token(keyColumn *int) {
	b, column, inFlow := s.text[s.at], s.at-s.lineStart, len(s.brackets) > 0
	switch {
	case b == '\n':
		s.at++
		s.lineStart = s.at
	case b == ' ' || b == '\t':
		s.blanks()
	case b == '#':
		s.comment()
	case column == 0 && (isMarker(s.text[s.at:], "---") || isMarker(s.text[s.at:], "...")):
		s.at += 3
	case column == 0 && b == '%':
		s.at = s.lineEnd(s.at)
	case b == '[' || b == '{':
		s.brackets = append(s.brackets, b)
		fallthrough
	case b == ',' && inFlow:
		s.nodes++
		if s.inBraces() {
			s.nodes++
		}
		s.at++
	case (b == ']' || b == '}') && inFlow:
		s.brackets = s.brackets[:len(s.brackets)-1]
		s.at++
	case (b == ':' || b == '?') && inFlow:
		if !s.inBraces() {
			s.nodes += 2
		}
		s.at++
	case b == ':' && blankAt(s.text, s.at+1):
		s.enter(*keyColumn, 2)
	case b == '?' && blankAt(s.text, s.at+1):
		s.enter(column, 2)
	case b == '-' && !inFlow && blankAt(s.text, s.at+1):
		s.enter(column, 1)
	case b == '&' || b == '!' || b == '*':
		*keyColumn = column
		s.anchors = s.anchors || b == '&'
		for !blankAt(s.text, s.at) && !isFlowMark(s.text[s.at]) {
			s.at++
		}
	case (b == '|' || b == '>') && !inFlow:
		end := s.lineEnd(s.at)
		if comment := bytes.IndexByte(s.text[s.at:end], '#'); comment > 0 {
			s.at += comment
			s.comment()
		}
		s.at = end
		s.continuation(true)
	default:
		*keyColumn = column
		s.scalar(inFlow)
	}
}

func (s *surveyor) comment() {
	s.comments = append(s.comments, len(s.mended)+s.at-s.copied)
	s.nodes++
	s.at = s.lineEnd(s.at)
}

func (s *surveyor) inBraces() bool { return s.brackets[len(s.brackets)-1] == '{' }

// enter passes the indicator of a block collection's entry.
func (s *surveyor) enter(column, nodes int) {
	for len(s.indents) > 0 && s.indents[len(s.indents)-1] >= column {
		s.indents = s.indents[:len(s.indents)-1]
	}
	s.indents = append(s.indents, column)
	s.nodes += nodes
	s.at++
}

// blanks passes spaces and tabs, and mends tabs whose width does not matter.
func (s *surveyor) blanks() {
	end, tabs := s.at, false
	for ; end < len(s.text) && (s.text[end] == ' ' || s.text[end] == '\t'); end++ {
		tabs = tabs || s.text[end] == '\t'
	}
	if tabs && (s.at > s.lineStart || len(s.indents) == 0 && len(s.text) > end && isFlowMark(s.text[end]) || blankAt(s.text, end) || s.text[end] == '#') {
		s.replace(end-s.at, string(bytes.Repeat([]byte(" "), end-s.at)))
	}
	s.at = end
}

func (s *surveyor) scalar(inFlow bool) {
	if b := s.text[s.at]; b == '"' || b == '\'' {
		s.quoted(b)
		return
	}
	if mended, length := straighten(s.text[s.at:], inFlow); length > 0 {
		s.replace(length, mended)
		return
	}
	for s.at++; s.at < len(s.text); s.at++ {
		switch b := s.text[s.at]; {
		case b == ':' && blankAt(s.text, s.at+1), b == '#' && blankAt(s.text, s.at-1), inFlow && isFlowMark(b):
			return
		case b == '\n' && !inFlow:
			s.continuation(false)
			return
		}
	}
}

func (s *surveyor) quoted(quote byte) {
	start := s.at
	for s.at++; s.at < len(s.text) && s.text[s.at] != quote; {
		if s.text[s.at] != '\\' || quote != '"' {
			s.at++
		} else if mended, length := jsonEscape(s.text[s.at:]); length > 0 {
			s.replace(length, mended)
		} else {
			s.at += 2
		}
	}
	s.at++
	// A quote that is left open ends where a later one starts, in front of a word.
	if s.runaway == 0 && !blankAt(s.text, s.at) && strings.IndexByte(`:,]}'`, s.text[s.at]) < 0 && bytes.Contains(s.text[start:s.at], newline) {
		s.runaway = lineAt(s.text, start)
	}
}

// continuation passes, from the end of a line, the lines that go on with its text.
func (s *surveyor) continuation(isBlock bool) {
	owner := -1
	if len(s.indents) > 0 {
		owner = s.indents[len(s.indents)-1]
	}
	for end := s.at; end < len(s.text); {
		start := end + 1
		end = s.lineEnd(start)
		content := bytes.TrimLeft(s.text[start:end], " ")
		if len(bytes.TrimLeft(content, "\t")) == 0 {
			continue
		}
		if end-start-len(content) <= owner || !isBlock && content[0] == '#' {
			return
		}
		s.at = end
	}
}

func (s *surveyor) lineEnd(from int) int {
	if n := bytes.IndexByte(s.text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(s.text)
}

// replace passes some bytes, and puts other text in their place.
func (s *surveyor) replace(length int, text string) {
	s.mended = append(append(s.mended, s.text[s.copied:s.at]...), text...)
	s.at += length
	s.copied = s.at
}

func isFlowMark(b byte) bool { return b == ',' || b == '[' || b == ']' || b == '{' || b == '}' }
