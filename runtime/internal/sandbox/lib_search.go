package sandbox

import (
	"strings"
)

// The string functions that take a pattern. lib_pattern.go does the matching.

// results are the last match's captures, or all of it if there are none.
func (m *matcher) results() []Value {
	if len(m.captures) == 0 {
		return []Value{m.text(m.whole)}
	}
	values := make([]Value, len(m.captures))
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

func stringFind(b *Box) Value {
	subject, pattern, from := b.searchArgs()
	b.Charge(len(pattern)/bytesPerInstruction, 0)
	if b.Arg(4).IsTrue() || !strings.ContainsAny(pattern, "^$*+?.([%-") {
		offset := strings.Index(subject[from:], pattern)
		if offset < 0 {
			b.Charge((len(subject)-from)/bytesPerInstruction, 0)
			return Nil
		}
		b.Charge(offset/bytesPerInstruction, 0)
		return b.Return(Int(from+offset+1), Int(from+offset+len(pattern)))
	}
	m := b.newMatcher(subject, pattern, true)
	if !m.search(from) {
		return Nil
	}
	results := []Value{Int(m.whole.start + 1), Int(m.whole.end)}
	if len(m.captures) > 0 {
		results = append(results, m.results()...)
	}
	return b.Return(results...)
}

func stringMatch(b *Box) Value {
	subject, pattern, from := b.searchArgs()
	m := b.newMatcher(subject, pattern, true)
	if !m.search(from) {
		return Nil
	}
	return b.Return(m.results()...)
}

func stringGmatch(b *Box) Value {
	m, from := b.newMatcher(b.stringArg(1), b.stringArg(2), false), 0
	b.Allocate(4 * closureBytes)
	begunWhileLoading := !b.frozen
	return b.NewNative(func(b *Box) Value {
		if begunWhileLoading && b.frozen {
			b.Fail("cannot go on with a string.gmatch that was begun while the scripts were loading")
		}
		if !m.search(from) {
			return Nothing
		}
		from = m.resumption()
		return b.Return(m.results()...)
	})
}

func stringGsub(b *Box) Value {
	subject := b.stringArg(1)
	m, with, most := b.newMatcher(subject, b.stringArg(2), true), b.Arg(3), b.intArgOr(4, len(subject)+1)
	if !with.IsString() && !with.IsNumber() && !with.IsTable() && !with.IsFunction() {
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
	return b.Return(b.newString(out.String()), Int(count))
}

// replace writes what takes the place of the last match.
func (m *matcher) replace(out *strings.Builder, with Value) {
	b := m.box
	var value Value
	switch {
	case with.IsTable():
		value = b.Get(with, m.results()[0])
	case with.IsFunction():
		value = b.Call(with, m.results()...)
	default:
		m.expand(out, b.Text(with))
		return
	}
	if !value.IsTrue() {
		value = m.text(m.whole)
	}
	text, ok := b.joinable(value)
	if !ok {
		b.Fail("string.gsub cannot put %s into a string", b.Kind(value))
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
