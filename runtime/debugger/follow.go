package debugger

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
)

// follower holds the hooks of one run. It passes on only what really happens: not the rerun
// of a step, and not the calls by which an offer's moves are listed or a refusal is worded.
type follower struct {
	exam    *engine.Exam
	machine *script.Machine
	tracer

	// judging is set while the rules test the move that is being played.
	judging bool
	// busy is set while the debugger itself runs scripts.
	busy bool
	// passed counts the calls of onLine, which are the same each time that a move is played.
	passed int

	// Any of these may be nil. onLine also hears lua.StatementDone, and that again when the move is over.
	onLine   func(at problem.Pos)
	onMoment func(moment int)
	onFault  func(*problem.Error)
	onPrint  func(at problem.Pos, text string)
}

// follow lets run play a game on the watched rules.
func (d *debugger) follow(game *engine.Game, f *follower, run func(*engine.Game) error) error {
	outer := d.running
	d.running = f
	game.SetRules(d.watched)
	err := run(game)
	game.SetRules(d.rules)
	d.running = outer
	return err
}

func (f *follower) attach(exam *engine.Exam, code *lua.Inspected) {
	f.exam, f.machine = exam, exam.Machine()
	f.machine.Watcher = f
	f.machine.Box.Inspect(code, f.reach, f.fail)
}

func detach(machine *script.Machine) {
	machine.Watcher = nil
	machine.Box.Inspect(nil, nil, nil)
}

func (f *follower) isReal() bool {
	return !f.busy && (f.exam.IsPlaying() || f.judging) && !f.machine.IsCounting()
}

// aside runs the debugger's own work.
func (f *follower) aside(work func()) {
	defer func(before bool) { f.busy = before }(f.busy)
	f.busy = true
	work()
}

func (f *follower) reach(file string, line int) {
	if !f.isReal() {
		return
	}
	f.pass(problem.Pos{File: file, Line: line})
	if line != lua.StatementDone {
		f.traceEntry()
	} else {
		f.traceQueue()
	}
}

func (f *follower) pass(at problem.Pos) {
	f.passed++
	if f.onLine != nil {
		f.onLine(at)
	}
}

func (f *follower) fail(fault *problem.Error) {
	if f.onFault != nil && !f.busy && (f.exam.IsPlaying() || f.judging) {
		f.onFault(fault)
	}
}

// print is the Print of every game of the timeline.
func (d *debugger) print(at problem.Pos, text string) error {
	if f := d.running; f != nil && f.onPrint != nil && f.isReal() {
		f.onPrint(at, text)
	}
	return nil
}
