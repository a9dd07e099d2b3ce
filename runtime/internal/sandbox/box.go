package sandbox

import (
	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/problem"
)

// Box is one interpreter. It serves one goroutine at a time. Whatever runs a
// script or makes a value may raise an error, and belongs inside Protect.
type Box struct {
	budget
	callStack
	heap
	// Host is for the host's own functions to find their state by.
	Host any
	setting

	image   *Image // nil while loading
	onLine  func(file string, line int)
	onFault func(*problem.Error)
}

// setting is what loading settles. After that it never changes, and Boxes share what it points to.
type setting struct {
	classes     [tagCount]Class
	members     []*namesakes // by the index of the name's string
	limits      limits.Limits
	stringIndex map[string]Value
	globals     Value
	library     builtIns
	nilKeys     map[Value]string

	frozen   bool
	frozenAt Mark
}

// New makes an interpreter for loading scripts. It has the allowed globals and full budgets.
func New(l limits.Limits) *Box {
	b := &Box{setting: setting{limits: l, stringIndex: make(map[string]Value, 512), nilKeys: map[Value]string{}}}
	b.initStack()
	b.Unmetered(b.openLibraries)
	return b
}

// Unmetered lets the host define things for scripts at no cost to their budgets, which it refills.
func (b *Box) Unmetered(define func()) {
	own := b.limits
	b.limits.Instructions, b.limits.Memory = 1<<30, 1<<30
	defer func() {
		b.limits, b.granted, b.fuel = own, b.Work(), 0
		b.Refill()
	}()
	b.Refill()
	define()
}

// Globals is the table of the globals.
func (b *Box) Globals() Value { return b.globals }

// RefuseNilKey makes it an error, with this message, to read t[nil].
func (b *Box) RefuseNilKey(t Value, message string) { b.nilKeys[t] = message }

// Run runs a file and returns its first result. It may nest.
func (b *Box) Run(c *Chunk) Value {
	if b.frozen && len(c.Defines) > 0 {
		use := c.Defines[0]
		b.FailWith(problem.At(problem.Pos{File: c.File, Line: use.Line}, "cannot define the global %s after loading", use.Name))
	}
	return b.Call(b.addFunction(function{routine: b.compile(c, c.main, nil, style{traced: b.onLine != nil})}))
}
