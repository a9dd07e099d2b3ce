// Package limits holds every bound that is put on untrusted input.
package limits

import (
	"cmp"
	"math"
	"runtime"
)

// Limits bounds what a game, a variant or a record may cost. A zero field
// means its default.
type Limits struct {
	// FileSize is the most bytes in a record or a YAML or CSV file.
	FileSize int
	// ScriptSize is the most bytes in one Lua file.
	ScriptSize int
	// Nesting is the greatest depth of YAML collections or of Lua syntax.
	Nesting int
	// Aliases is the most nodes that a YAML file may gain through aliases.
	Aliases int
	// Pieces is the most pieces, and the most cells, in a game.
	Pieces int
	// OptionRange is the greatest magnitude of a number option.
	OptionRange int
	// Moves is the most moves in a game.
	Moves int
	// Steps is the most steps in a row that ask nobody.
	Steps int
	// Questions is the most questions that one step may ask.
	Questions int
	// Events is the most events between two questions.
	Events int
	// Listing is the most values or moves that an offer may try one by one.
	Listing int
	// Instructions is the most Lua instructions between two questions.
	Instructions int
	// Memory is the most bytes that a script may allocate in one step, and the most
	// that a game's fields may hold.
	Memory int
	// History is the most bytes in a game's events.
	History int
	// Recursion is the greatest depth of Lua calls.
	Recursion int
}

// A host may give its greatest integer for "no limit". Past this, sums overflow.
const greatest = min(1<<40, math.MaxInt/4)

// greatestDepth keeps a script that calls itself from taking the whole process down.
// WebAssembly runs on JavaScript's stack, which in Node holds under 4,000 levels.
func greatestDepth() int {
	if runtime.GOARCH == "wasm" {
		return 1000
	}
	return 10_000
}

func settled(limit, standard int) int { return min(cmp.Or(limit, standard), greatest) }

// OrDefault fills each zero field with its default, and lowers one that is too great to keep.
func (l Limits) OrDefault() Limits {
	return Limits{
		FileSize:     settled(l.FileSize, 64<<20),
		ScriptSize:   settled(l.ScriptSize, 256<<10),
		Nesting:      min(settled(l.Nesting, 100), greatestDepth()),
		Aliases:      settled(l.Aliases, 100_000),
		Pieces:       settled(l.Pieces, 20_000),
		OptionRange:  settled(l.OptionRange, 1_000_000),
		Moves:        settled(l.Moves, 1_000_000),
		Steps:        settled(l.Steps, 10_000),
		Questions:    settled(l.Questions, 10_000),
		History:      settled(l.History, 384<<20),
		Events:       settled(l.Events, 100_000),
		Listing:      settled(l.Listing, 100_000),
		Instructions: settled(l.Instructions, 10_000_000),
		Memory:       settled(l.Memory, 64<<20),
		Recursion:    min(settled(l.Recursion, 200), greatestDepth()),
	}
}
