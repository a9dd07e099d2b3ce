package sandbox

import (
	"context"

	"github.com/grimoire-engine/grimoire/internal/problem"
)

// What values take, in bytes.
const (
	valueBytes   = 8
	tableBytes   = 96
	closureBytes = 64
	stringBytes  = 16
	// gapBytes, for each nil before it, says how far past its list's end an index may lie.
	gapBytes = 32
)

const (
	// bytesPerInstruction is how much text is made or searched for the price of one.
	bytesPerInstruction = 8
	// bytesHashedPerInstruction is the same for looking a text up.
	bytesHashedPerInstruction = 256
	// itemsPerInstruction is how many values are copied or passed over for the price of one.
	itemsPerInstruction = 8
	// stringShare is how many of the longest strings fill the memory budget.
	stringShare = 256
	// maxValues is the most values that a library function returns.
	maxValues = 8000
	// pollEvery is how many instructions pass between two looks at the context.
	pollEvery = 4096
)

// budget counts instructions and bytes. Instructions are handed out as fuel, a
// little at a time, so that one test of fuel serves both the limit and the context.
// That test is made at each call, each turn of a loop and each Charge. With a limit of
// 10,000, refuel hands out 4,096, 4,096 and the last 1,808, and fails the time after that.
type budget struct {
	fuel      int
	granted   int64 // all the fuel ever handed out
	limitAt   int64 // the Work at which the instructions run out
	memory    int   // bytes left
	allocated int64 // bytes since the heap last shrank
	context   context.Context
}

// Work counts the instructions ever spent, charges included. The same calls always add the same.
func (b *Box) Work() int64 { return b.granted - int64(b.fuel) }

// Refill restores the instruction and memory budgets.
func (b *Box) Refill() {
	b.limitAt, b.memory = b.Work()+int64(b.limits.Instructions), b.limits.Memory
}

// MemoryLeft is what remains of the memory budget.
func (b *Box) MemoryLeft() int { return b.memory }

// SetMemoryLeft replaces the memory budget alone.
func (b *Box) SetMemoryLeft(bytes int) { b.memory = bytes }

// Watch makes scripts poll a context, or none for nil. Once it is done, Protect returns its error.
func (b *Box) Watch(ctx context.Context) { b.context = ctx }

// Charge pays for work done in Go, and raises an error past either budget.
func (b *Box) Charge(instructions, bytes int) {
	b.fuel -= instructions
	b.memory -= bytes
	if b.fuel|b.memory < 0 {
		b.refuel()
	}
}

// Allocate pays for bytes that are kept until the next Reset.
func (b *Box) Allocate(bytes int) {
	b.allocated += int64(bytes)
	b.memory -= bytes
	if b.memory < 0 {
		b.refuel()
	}
}

// refuel is called when the fuel or the memory is gone. It returns only with more fuel.
func (b *Box) refuel() {
	work := b.Work()
	if b.memory < 0 {
		b.FailWith(b.overMemory("the script takes too many bytes"))
	}
	if work > b.limitAt {
		b.FailWith(problem.OverLimit(b.Where(), "instructions", b.limits.Instructions, "the script runs too long, perhaps in a loop that never ends"))
	}
	b.Poll()
	b.granted = min(work+pollEvery, b.limitAt)
	b.fuel = int(b.granted - work)
}

// Poll leaves the innermost Protect if the watched context is done.
func (b *Box) Poll() {
	if b.context != nil && b.context.Err() != nil {
		panic(cancelled{b.context.Err()})
	}
}

func (b *Box) overMemory(format string, args ...any) *problem.Error {
	return problem.OverLimit(b.Where(), "memory", b.limits.Memory, format, args...)
}

// checkLength refuses a string that would be too long, before it is made.
func (b *Box) checkLength(length int) {
	if longest := b.limits.Memory / stringShare; length > longest {
		b.FailWith(b.overMemory("a string is longer than its share of %d bytes", longest))
	}
}
