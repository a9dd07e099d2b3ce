package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// results are the last match's captures, or all of it if there are none.
func (m *matcher) results() []lua.LValue {
	if len(m.captures) == 0 {
		return []lua.LValue{m.text(m.whole)}
	}
	values := make([]lua.LValue, len(m.captures))
	for n := range values {
		values[n] = m.captured(n)
	}
	return values
}

// resumption is where to search after the last match.
func (m *matcher) resumption() int { return max(m.whole.end, m.whole.start+1) }

func (b *Box) searchArgs() (subject, pattern string, from int) {
	subject = b.stringArg(1)
	return subject, b.stringArg(2), min(max(fromStart(b.intArgOr(3, 1), subject)-1, 0), len(subject))
}

func stringFind(b *Box) int {
	subject, pattern, from := b.searchArgs()
	b.Charge(len(pattern)/bytesPerInstruction, 0)
	if lua.LVAsBool(b.Arg(4)) || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		offset := strings.Index(subject[from:], pattern)
		if offset < 0 {
			b.Charge((len(subject)-from)/bytesPerInstruction, 0)
			return b.push(lua.LNil)
		}
		b.Charge(offset/bytesPerInstruction, 0)
		return b.push(integer(from+offset+1), integer(from+offset+len(pattern)))
	}
	m := b.newMatcher(subject, pattern, true)
	if !m.search(from) {
		return b.push(lua.LNil)
	}
	count := b.push(integer(m.whole.start+1), integer(m.whole.end))
	if len(m.captures) > 0 {
		count += b.push(m.results()...)
	}
	return count
}

func stringMatch(b *Box) int {
	subject, pattern, from := b.searchArgs()
	m := b.newMatcher(subject, pattern, true)
	if !m.search(from) {
		return b.push(lua.LNil)
	}
	return b.push(m.results()...)
}

func stringGmatch(b *Box) int {
	m, from := b.newMatcher(b.stringArg(1), b.stringArg(2), false), 0
	b.Charge(0, tableBytes+4*closureBytes)
	witness := b.L.CreateTable(0, 0) // frozen if the iterator outlives loading
	return b.push(b.L.NewClosure(func(*lua.LState) int {
		if b.isFrozen(witness) {
			b.Fail("cannot go on with a string.gmatch that was begun while the scripts were loading")
		}
		if !m.search(from) {
			return 0
		}
		from = m.resumption()
		return b.push(m.results()...)
	}, witness))
}

func stringGsub(b *Box) int {
	subject := b.stringArg(1)
	m, with, most := b.newMatcher(subject, b.stringArg(2), true), b.Arg(3), b.intArgOr(4, len(subject)+1)
	if !lua.LVCanConvToString(with) && with.Type() != lua.LTTable && with.Type() != lua.LTFunction {
		b.badArg(3, "a string, a table or a function")
	}
	if m.anchored {
		most = min(most, 1)
	}
	var out strings.Builder
	count, copied := 0, 0
	for from := 0; count < most && m.search(from); from = m.resumption() {
		b.write(&out, subject[copied:m.whole.start])
		m.replace(&out, with)
		count, copied = count+1, m.whole.end
	}
	b.write(&out, subject[copied:])
	return b.pushString(out.String()) + b.push(integer(count))
}

// replace writes what takes the place of the last match.
func (m *matcher) replace(out *strings.Builder, with lua.LValue) {
	b := m.box
	var value lua.LValue
	switch with := with.(type) {
	case *lua.LTable:
		value = b.L.GetTable(with, m.results()[0])
	case *lua.LFunction:
		value = b.call(with, m.results()...)
	default:
		m.expand(out, b.Text(with))
		return
	}
	if lua.LVIsFalse(value) {
		value = m.text(m.whole)
	}
	text, ok := b.joinable(value)
	if !ok {
		b.Fail("string.gsub cannot put %s into a string", b.kind(value))
	}
	b.write(out, text)
}

// expand writes a template, in which %0 is the match and %1 to %9 its captures.
func (m *matcher) expand(out *strings.Builder, template string) {
	b := m.box
	for {
		text, after, found := strings.Cut(template, "%")
		b.write(out, text)
		switch {
		case !found:
			return
		case after == "":
			b.Fail("the replacement ends with %%; write %%%% for a %% sign")
		case after[0] == '0' || (after[0] == '1' && len(m.captures) == 0):
			b.write(out, b.Text(m.text(m.whole)))
		case inClass(after[0], 'd'):
			b.write(out, b.Text(m.captured(int(after[0])-'1')))
		default:
			b.write(out, after[:1])
		}
		template = after[1:]
	}
}
