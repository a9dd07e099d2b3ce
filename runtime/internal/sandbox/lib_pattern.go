package sandbox

import (
	"strings"
)

const (
	maxCaptures = 32
	maxPattern  = 1000 // bytes; it bounds the matcher's recursion

	noMatch = -1
	// Ends of captures that hold no text.
	stillOpen    = -1
	positionOnly = -2
)

type capture struct{ start, end int }

// matcher matches Lua's patterns by backtracking, and pays for every step.
type matcher struct {
	box      *Box
	subject  string
	pattern  string
	anchored bool
	whole    capture
	captures []capture
}

func (b *Box) newMatcher(subject, pattern string, mayAnchor bool) *matcher {
	if len(pattern) > maxPattern {
		b.Fail("a pattern may have at most %d bytes", maxPattern)
	}
	m := &matcher{box: b, subject: subject, pattern: pattern}
	if mayAnchor {
		m.pattern, m.anchored = strings.CutPrefix(pattern, "^")
	}
	return m
}

func (m *matcher) malformed(why string) { m.box.Fail("the pattern %.40q %s", m.pattern, why) }

// search finds the first match that starts at from or later.
func (m *matcher) search(from int) bool {
	for start := from; start <= len(m.subject); start++ {
		m.captures = m.captures[:0]
		if end := m.match(start, m.pattern); end != noMatch {
			m.whole = capture{start, end}
			return true
		}
		if m.anchored {
			break
		}
	}
	return false
}

// match returns where the pattern p ends if it matches from position i.
func (m *matcher) match(i int, p string) int {
	m.box.Charge(1, 0)
	switch {
	case i == noMatch || p == "":
		return i
	case p == "$":
		if i < len(m.subject) {
			return noMatch
		}
		return i
	case strings.HasPrefix(p, "()"):
		return m.openCapture(capture{i, positionOnly}, p[2:])
	case p[0] == '(':
		return m.openCapture(capture{i, stillOpen}, p[1:])
	case p[0] == ')':
		return m.closeCapture(i, p[1:])
	case strings.HasPrefix(p, "%b"):
		if len(p) < len("%b()") {
			m.malformed("needs two characters after %b")
		}
		return m.match(m.balanced(i, p[2], p[3]), p[4:])
	case strings.HasPrefix(p, "%f"):
		return m.frontier(i, p[2:])
	case len(p) > 1 && p[0] == '%' && inClass(p[1], 'd'):
		return m.match(m.repeated(i, int(p[1])-'1'), p[2:])
	}
	item, rest := m.cutItem(p)
	if rest != "" && strings.IndexByte("?*+-", rest[0]) >= 0 {
		return m.quantified(i, item, rest[0], rest[1:])
	}
	if !m.accepts(i, item) {
		return noMatch
	}
	return m.match(i+1, rest)
}

func (m *matcher) quantified(i int, item string, quantifier byte, rest string) int {
	if quantifier == '-' {
		for ; ; i++ {
			if end := m.match(i, rest); end != noMatch || !m.accepts(i, item) {
				return end
			}
		}
	}
	least, most := 0, 0
	if quantifier == '+' {
		least = 1
	}
	for (quantifier != '?' || most == 0) && m.accepts(i+most, item) {
		most++
	}
	for count := most; count >= least; count-- {
		if end := m.match(i+count, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) openCapture(c capture, rest string) int {
	if len(m.captures) == maxCaptures {
		m.malformed("has too many captures")
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, rest)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) closeCapture(i int, rest string) int {
	n := len(m.captures) - 1
	for n >= 0 && m.captures[n].end != stillOpen {
		n--
	}
	if n < 0 {
		m.malformed("has a ) that closes nothing")
	}
	m.captures[n].end = i
	end := m.match(i, rest)
	if end == noMatch {
		m.captures[n].end = stillOpen
	}
	return end
}

func (m *matcher) balanced(start int, opening, closing byte) int {
	if start >= len(m.subject) || m.subject[start] != opening {
		return noMatch
	}
	for i, depth := start+1, 1; i < len(m.subject); i++ {
		m.box.Charge(1, 0)
		switch m.subject[i] {
		case closing:
			depth--
			if depth == 0 {
				return i + 1
			}
		case opening:
			depth++
		}
	}
	return noMatch
}

func (m *matcher) frontier(i int, p string) int {
	if !strings.HasPrefix(p, "[") {
		m.malformed("needs a [set] after %f")
	}
	set, rest := m.cutItem(p)
	inside := func(at int) bool {
		if at < 0 || at >= len(m.subject) {
			return inSet(0, set)
		}
		return inSet(m.subject[at], set)
	}
	if inside(i-1) || !inside(i) {
		return noMatch
	}
	return m.match(i, rest)
}

// repeated matches the text of capture n again.
func (m *matcher) repeated(i, n int) int {
	text := m.captured(n)
	if !text.IsString() || !strings.HasPrefix(m.subject[i:], m.box.String(text)) {
		return noMatch
	}
	return i + len(m.box.String(text))
}

func (m *matcher) captured(n int) Value {
	if n < 0 || n >= len(m.captures) || m.captures[n].end == stillOpen {
		m.malformed("has no finished capture number " + formatNumber(float64(n+1)))
	}
	if c := m.captures[n]; c.end == positionOnly {
		return Int(c.start + 1)
	}
	return m.text(m.captures[n])
}

func (m *matcher) text(c capture) Value {
	m.box.Charge(2+(c.end-c.start)/bytesPerInstruction, 0)
	m.box.Allocate(stringBytes)
	return m.box.Intern(m.subject[c.start:c.end])
}

// cutItem splits off what matches one character: a literal, a dot, a class or a set.
func (m *matcher) cutItem(p string) (item, rest string) {
	size := 1
	switch p[0] {
	case '%':
		size++
		if size > len(p) {
			m.malformed("ends with %; write %% for a % sign")
		}
	case '[':
		if strings.HasPrefix(p, "[^") {
			size++
		}
		for first := size; size < len(p) && (size == first || p[size] != ']'); size++ {
			if p[size] == '%' {
				size++
			}
		}
		size++
		if size > len(p) {
			m.malformed("has a [ with no ]")
		}
	}
	m.box.Charge(size/4, 0)
	return p[:size], p[size:]
}

func (m *matcher) accepts(i int, item string) bool {
	m.box.Charge(1+len(item)/4, 0)
	if i >= len(m.subject) {
		return false
	}
	switch item[0] {
	case '.':
		return true
	case '%':
		return inClass(m.subject[i], item[1])
	case '[':
		return inSet(m.subject[i], item)
	}
	return m.subject[i] == item[0]
}

func inSet(c byte, set string) bool {
	body, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for body != "" {
		size, found := 1, body[0] == c
		if body[0] == '%' && len(body) > 1 {
			size, found = 2, inClass(c, body[1])
		} else if len(body) > 2 && body[1] == '-' {
			size, found = 3, body[0] <= c && c <= body[2]
		}
		if found {
			return !negated
		}
		body = body[size:]
	}
	return negated
}

// inClass tells whether c matches % and a letter, whose capital negates it.
func inClass(c, class byte) bool {
	const lowerCase = 0x20
	letter, digit := (c|lowerCase)-'a' < 26, c-'0' < 10
	var found bool
	switch class | lowerCase {
	case 'a':
		found = letter
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = digit
	case 'l':
		found = c-'a' < 26
	case 'p':
		found = c > ' ' && c < 0x7f && !letter && !digit
	case 's':
		found = strings.IndexByte(spaces, c) >= 0
	case 'u':
		found = c-'A' < 26
	case 'w':
		found = letter || digit
	case 'x':
		found = digit || (c|lowerCase)-'a' < 6
	case 'z':
		found = c == 0
	default:
		return c == class
	}
	return found == (class&lowerCase != 0)
}
