// Package debugger looks inside a game for the commands play and replay. It is no API for
// hosts: all that it takes and gives is internal.
//
// A game holds no Lua, so every position is kept (timeline.go) and a move can be played
// again from any of them. A move is played on watched rules (follow.go), where a stop simply
// calls the console and waits for it (halt.go). A value's history is found by playing all
// the moves again, and looking at the value after each statement (history.go). Mended
// rules get a new debugger, which plays the same moves with the same draws (reload.go).
//
// A debugger is opened on a record (open.go). Each of these files then serves one kind of
// request: state.go shows the state, scope.go evaluates Lua, set.go changes a value, stops.go keeps
// the stops, trace.go adds to the trace, whynot.go says why a card cannot be played, and
// testrecord.go saves a test. They share the phrases of wording.go.
package debugger

import (
	"context"
	"errors"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

type debugger struct {
	rules, watched *engine.Rules
	model          *model.Model
	code           *lua.Inspected
	paths          *judge.Paths
	console        inside.Console

	// journal is what the game was opened with, and gives its draws.
	journal *record.Record
	// past begins with the game before its set-up, and ends with the present.
	past []*position
	// running follows the innermost run on the watched rules.
	running *follower
	// halted is the move that waits for the console, or nil.
	halted *watchedMove

	stops     []*stop
	stopsMade int
	pace      inside.Pace
}

// New makes a debugger that has no game yet.
func New(rules *runtime.Rules, console inside.Console) inside.Debugger {
	return newDebugger(rules, console)
}

func newDebugger(rules *runtime.Rules, console inside.Console) *debugger {
	core := bridge.Rules(rules)
	d := &debugger{rules: core, model: core.Model(), code: core.Program().Inspected(), paths: judge.NewPaths(core), console: console}
	d.watched = core.Watched(func(exam *engine.Exam) { d.running.attach(exam, d.code) })
	return d
}

func (d *debugger) Traced() *runtime.Rules {
	traced := d.rules.Watched(func(exam *engine.Exam) {
		// The games of the judge's search are not traced, and run as fast as ever.
		if exam.Game().Options().Lines {
			new(follower).attach(exam, d.code)
		} else {
			detach(exam.Machine())
		}
	})
	return bridge.Public[runtime.Game](traced.NewGame(new(engine.Options), nil)).Rules()
}

func (d *debugger) Game() *runtime.Game {
	if d.halted != nil {
		return d.public(d.halted.exam.Picture())
	}
	return d.public(d.present().game.Clone())
}

func (d *debugger) public(game *engine.Game) *runtime.Game {
	public := bridge.Public[runtime.Game](game)
	bridge.Game(public).SetRules(d.rules)
	return public
}

// scene is a machine that stands in the present position: at a halt, or at the open question.
type scene struct {
	*debugger
	exam    *engine.Exam
	machine *script.Machine
	table   *table.Table
}

func (d *debugger) sceneOf(exam *engine.Exam) scene {
	return scene{d, exam, exam.Machine(), exam.Table()}
}

// look calls f in the present position, and nothing that f does meets a stop.
func (d *debugger) look(ctx context.Context, f func(scene) error) (err error) {
	if halted := d.halted; halted != nil {
		halted.aside(func() { err = f(d.sceneOf(halted.exam)) })
		return err
	}
	return d.lookAt(ctx, &d.present().game, f)
}

func (d *debugger) lookAt(ctx context.Context, game *engine.Game, f func(scene) error) (err error) {
	failure := d.follow(game.Clone(), new(follower), func(game *engine.Game) error {
		return game.Look(ctx, func(exam *engine.Exam) { err = f(d.sceneOf(exam)) })
	})
	return errors.Join(err, failure)
}

// lines is look for what gives text.
func (d *debugger) lines(ctx context.Context, f func(scene) ([]string, error)) (lines []string, err error) {
	err = d.look(ctx, func(s scene) (err error) {
		lines, err = f(s)
		return err
	})
	return lines, err
}

func (d *debugger) IsVerb(word string) bool { return d.model.VerbNames.Find(word) != table.None }

func (d *debugger) IsCard(word string) bool { return d.model.KindNames.Find(word) != table.None }

func (d *debugger) IsPath(word string) bool {
	_, err := d.paths.Find(d.present().game.Table(), word)
	return err == nil
}
