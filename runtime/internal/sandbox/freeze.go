package sandbox

import (
	"slices"
	"sync"
)

// A function that loading made many closures of is compiled apart for the first few
// only, and none is once there is this much code.
const (
	maxCopies       = 16
	maxInstructions = 200_000
)

// Image is all that loading built. It never changes, and goroutines may share it.
type Image struct {
	setting   setting
	strings   []string
	tables    []table
	cells     []Value
	functions []function
	loaded    []function // as they were compiled for loading

	// traced is functions again, compiled to report their lines. Few hosts need it.
	traced func() []function
}

// Freeze ends the loading. All that it built becomes read-only, and every function
// is compiled again with what can no longer change put into its code.
func (b *Box) Freeze() *Image {
	for i := range b.tables {
		b.tables[i].length() // which then has nothing to write
		b.tables[i].readOnly = true
	}
	b.frozen, b.newStrings, b.block = true, map[string]Value{}, nil
	b.frozenAt = b.Mark()
	b.fence = b.frozenAt
	loaded := slices.Clone(b.functions)
	image := &Image{
		setting: b.setting, strings: slices.Clone(b.strings), tables: slices.Clone(b.tables), cells: slices.Clone(b.cells),
		functions: b.recompiled(loaded, style{imageGrowth: new(int)}), loaded: loaded,
	}
	image.traced = sync.OnceValue(func() []function {
		return image.NewBox().recompiled(loaded, style{traced: true, imageGrowth: new(int)})
	})
	b.image = image
	copy(b.functions, image.functions)
	return image
}

// recompiled makes no string that the first compilation did not.
func (b *Box) recompiled(loaded []function, how style) []function {
	functions := slices.Clone(loaded)
	copies, general, size := map[*routine]int{}, map[*routine]*routine{}, 0
	b.Unmetered(func() {
		for i, f := range loaded {
			old := f.routine
			switch {
			case old == nil || old.syntax.outer == nil: // a Native, or a file, which has run
			case len(f.captured) > 0 && copies[old] < maxCopies && size < maxInstructions:
				functions[i].routine = b.compile(old.chunk, old.syntax, withConstants(old.outer, f.captured), how)
				copies[old]++
				size += old.size()
			default:
				if general[old] == nil {
					general[old] = b.compile(old.chunk, old.syntax, old.outer, how)
				}
				functions[i].routine = general[old]
			}
		}
	})
	return functions
}

// withConstants replaces what a routine finds in its closure by the values of one closure.
func withConstants(outer []location, captured []Value) []location {
	outer = slices.Clone(outer)
	for i, at := range outer {
		if at.in == inClosure {
			outer[i] = location{in: inCode, constant: captured[at.index]}
		}
	}
	return outer
}

// size counts instructions, with those of the routines inside.
func (r *routine) size() int {
	n := len(r.code)
	for _, inner := range r.inner {
		n += inner.size()
	}
	return n
}

// NewBox makes an interpreter with the scripts loaded and full budgets. It runs none of them.
func (image *Image) NewBox() *Box {
	b := &Box{setting: image.setting, image: image, heap: heap{
		strings: withRoom(image.strings), tables: withRoom(image.tables), functions: withRoom(image.functions),
		cells: withRoom(image.cells), newStrings: map[string]Value{}, fencing: fencing{fence: image.setting.frozenAt},
	}}
	b.initStack()
	b.Refill()
	return b
}

func withRoom[T any](frozen []T) []T { return append(make([]T, 0, len(frozen)+32), frozen...) }
