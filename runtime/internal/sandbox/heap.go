package sandbox

import "slices"

// heap holds what values refer to. Each slice begins with what loading built,
// and goes on with what has been made since, oldest first.
type heap struct {
	strings   []string
	tables    []table // a pointer into it is good only until the next table is made
	functions []function
	cells     []Value

	newStrings map[string]Value // those that the Image lacks
	recent     [256]Value       // short frozen strings that Intern has found
	block      []Value          // where tables and closures get their room
	blocks     int              // how many have been begun

	fencing
	aside *Aside // the innermost, or nil
}

// Mark is how much had been made at some time.
type Mark struct{ strings, tables, functions, cells, blocks, used int }

// Mark notes how much has been made, for Release.
func (b *Box) Mark() (mark Mark) {
	b.mark(&mark)
	return mark
}

func (b *Box) mark(to *Mark) {
	to.strings, to.tables, to.functions = len(b.strings), len(b.tables), len(b.functions)
	to.cells, to.blocks, to.used = len(b.cells), b.blocks, len(b.block)
}

// Release forgets all that was made after a mark. The caller knows that nothing
// refers to it, as after calling a frozen function with no table of its own.
func (b *Box) Release(to Mark) { b.release(&to) }

func (b *Box) release(to *Mark) {
	for _, text := range b.strings[to.strings:] {
		delete(b.newStrings, text)
	}
	b.strings, b.tables = b.strings[:to.strings], b.tables[:to.tables]
	b.functions, b.cells = b.functions[:to.functions], b.cells[:to.cells]
	if b.blocks == to.blocks {
		b.block = b.block[:to.used]
	} else {
		b.block = b.block[:0]
	}
}

// Reset forgets all that was made since freezing. No script may be running. It
// reports that so much has been allocated that the host should give memory back too.
func (b *Box) Reset() (shrunk bool) {
	b.fence = b.frozenAt
	if b.allocated > keptBytes {
		b.shrink()
		return true
	}
	b.release(&b.frozenAt)
	return false
}

// keptBytes is how much scripts may allocate before Reset gives memory back to Go.
const keptBytes = 16 << 20

func (b *Box) shrink() {
	b.newStrings, b.allocated = map[string]Value{}, 0 // first, so that release has none to delete
	b.release(&b.frozenAt)
	b.strings, b.tables = slices.Clone(b.strings), slices.Clone(b.tables)
	b.functions, b.cells = slices.Clone(b.functions), slices.Clone(b.cells)
}

// isNewerThan reports that a value may refer to something that was made after a mark.
func (b *Box) isNewerThan(mark *Mark, v Value) bool {
	switch v.Tag() {
	case tagString:
		return v.Index() >= mark.strings
	case tagTable:
		return v.Index() >= mark.tables
	case tagFunction:
		return v.Index() >= mark.functions
	case tagCell:
		return v.Index() >= mark.cells
	}
	return b.classOf(v).Transient
}

// take pays for room for n values, which may hold anything.
func (b *Box) take(n int) []Value {
	b.Allocate(n * valueBytes)
	from := len(b.block)
	if from+n > cap(b.block) {
		return b.takeFromNewBlock(n)
	}
	b.block = b.block[:from+n]
	return b.block[from : from+n : from+n]
}

func (b *Box) takeFromNewBlock(n int) []Value {
	const smallest, largest = 1 << 8, 1 << 15
	if n > largest/4 {
		return make([]Value, n)
	}
	b.block = make([]Value, n, min(max(smallest, n, 2*cap(b.block)), largest))
	b.blocks++
	return b.block[:n:n]
}

// Intern returns the value of a text. It raises no error.
func (b *Box) Intern(text string) Value {
	// Hosts keep handing in the same few ids, and a glance at a text is cheaper than its hash.
	glance := uint8(len(text))
	if text != "" {
		glance += 7*text[0] + 31*text[len(text)/2] + 67*text[len(text)-1]
	}
	if recent := b.recent[glance]; recent != Nil && b.String(recent) == text {
		return recent
	}
	b.fuel -= len(text) / bytesHashedPerInstruction
	if v, known := b.stringIndex[text]; known {
		if len(text) < bytesHashedPerInstruction {
			b.recent[glance] = v
		}
		return v
	}
	index := b.stringIndex
	if b.frozen {
		if v, known := b.newStrings[text]; known {
			return v
		}
		index = b.newStrings
	}
	v := tagString.Of(len(b.strings))
	b.strings, index[text] = append(b.strings, text), v
	return v
}

// String is the text of a value that is a string.
func (b *Box) String(v Value) string { return b.strings[v.Index()] }

// IsFrozen reports that a value means the same after Reset and in every Box of the
// Image, and that no script can change it.
func (b *Box) IsFrozen(v Value) bool { return b.frozen && !b.isNewerThan(&b.frozenAt, v) }

// newString pays for a string that a script has made.
func (b *Box) newString(text string) Value {
	b.checkLength(len(text))
	b.Charge(2+len(text)/bytesPerInstruction, 0)
	b.Allocate(stringBytes + len(text))
	return b.Intern(text)
}

func (b *Box) newCell(content Value) Value {
	b.Allocate(valueBytes)
	b.cells = append(b.cells, content)
	return tagCell.Of(len(b.cells) - 1)
}
