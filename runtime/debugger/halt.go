package debugger

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// watchedMove is an action that is played for the console, and may halt.
type watchedMove struct {
	follower
	d      *debugger
	action action
	quiet  bool

	pace   inside.Pace
	height int // of the calls when the pace was set
	told   int // how many events the console has had
	// changes is the table's count of them when the paths were last read, and events its number of events.
	changes, events int
	wasDisturbed    bool
	// announced holds a moment's values by their names, during a halt at it.
	announced map[string]lua.Value
}

func (d *debugger) SetPace(pace inside.Pace) { d.pace = pace }

func (d *debugger) watch(a action, quietly bool) *watchedMove {
	now := &d.present().game
	move := &watchedMove{d: d, action: a, quiet: quietly, told: len(now.Events()), events: len(now.Events()), changes: -1}
	if quietly {
		return move
	}
	move.onPrint = func(at problem.Pos, text string) {
		move.tell(move.exam.Picture())
		d.console.Printed(at.File, at.Line, text)
	}
	if a.isSet() {
		return move // what a set changes is no news to whoever typed it
	}
	if d.pace != inside.OnToAStop {
		move.pace, d.pace = inside.IntoCalls, inside.OnToAStop
	}
	move.onLine, move.onMoment, move.onFault = move.atLine, move.atMoment, move.atFault
	return move
}

// tell passes on the events that the console has not had.
func (w *watchedMove) tell(game *engine.Game) {
	if w.quiet {
		return
	}
	var events []runtime.Event
	events, w.told = w.d.public(game).Log(runtime.Referee, w.told)
	w.d.console.Told(events)
}

func (w *watchedMove) atLine(at problem.Pos) {
	reasons := w.changedPaths()
	if at.Line != lua.StatementDone {
		for _, s := range w.d.stops {
			if slices.Contains(s.lines, at) && (s.function == "" || w.hasEntered(s.function)) {
				reasons = append(reasons, w.meet(s, "")...)
			}
		}
	}
	height := w.machine.Box.Height()
	isPaced := w.pace == inside.IntoCalls || w.pace == inside.OverCalls && height <= w.height || w.pace == inside.OutOfCall && height < max(w.height, 2)
	if reasons != nil || isPaced && at.Line != lua.StatementDone {
		w.halt(reasons)
	}
}

func (w *watchedMove) hasEntered(function string) bool {
	_, _, isAtStart := w.machine.Box.Entered()
	return isAtStart && w.machine.Box.Stack()[0].Function == function
}

func (w *watchedMove) atMoment(moment int) {
	declared, box := w.model().Spec.Moments[moment], w.machine.Box
	w.announced = map[string]lua.Value{}
	defer func() { w.announced = nil }()
	for i, name := range declared.Args {
		w.announced[script.LuaName(name)] = box.Arg(i + 2)
	}
	var reasons []string
	for _, s := range w.d.stops {
		if s.moment == moment {
			reasons = append(reasons, w.meet(s, declared.ID+"("+w.values(box.ArgsFrom(2))+") is announced")...)
		}
	}
	if reasons != nil {
		w.halt(reasons)
	}
}

func (w *watchedMove) scope(level int) map[string]lua.Value {
	scope := w.machine.Scope(level)
	if level == 0 {
		maps.Copy(scope, w.announced)
	}
	return scope
}

// changedPaths reads the watched paths again if anything on the table has changed.
func (w *watchedMove) changedPaths() (reasons []string) {
	t := w.exam.Table()
	if t.Changes == w.changes || w.machine.IsSupposing() {
		return nil
	}
	cause := lastCause(t.Events[min(w.events, len(t.Events)):])
	for _, s := range w.d.stops {
		if s.path == "" {
			continue
		}
		before := s.seen
		if w.changes < 0 {
			before = w.valueBefore(s.path)
		}
		w.aside(func() { s.seen = w.d.sceneOf(w.exam).valueText(s.path) })
		w.wasDisturbed = true
		if s.seen != before {
			text := fmt.Sprintf("%s: %s → %s", s.path, before, s.seen)
			if cause != w.machine.Box.Where() {
				text = located(text, cause)
			}
			reasons = append(reasons, w.meet(s, text)...)
		}
	}
	w.changes, w.events = t.Changes, len(t.Events)
	return reasons
}

// valueBefore reads a path in the position that the move began in.
func (w *watchedMove) valueBefore(path string) (text string) {
	if w.action.entry == nil {
		w.aside(func() { text = w.d.sceneOf(w.exam).valueText(path) }) // the set-up has done nothing yet
		return text
	}
	text = "?" // stays if the look fails, which the move then does too
	_ = w.d.lookAt(context.Background(), &w.d.present().game, func(s scene) error { text = s.valueText(path); return nil })
	return text
}

// lastCause is the script line of the last of some events that changed the table.
func lastCause(events []table.Event) problem.Pos {
	for _, event := range slices.Backward(events) {
		if event.Type != table.Noted && event.Type != table.Stepped && event.Type != table.Asked {
			return event.Where
		}
	}
	return problem.Pos{}
}

// meet words a stop, unless its condition is false. One that fails stops too.
func (w *watchedMove) meet(s *stop, what string) (reasons []string) {
	text := fmt.Sprintf("Stop %d", s.number)
	if what != "" {
		text += ": " + what
	}
	if s.condition == "" {
		return []string{text}
	}
	w.wasDisturbed = true
	w.aside(func() {
		_, err := w.machine.Evaluate(s.condition, w.scope(0), w.exam.Foresee, func(results []lua.Value) {
			if len(results) > 0 && results[0].IsTrue() {
				reasons = []string{text}
			}
		})
		if err != nil {
			reasons = []string{text + ", whose condition fails: " + typedError(err).Error()}
		}
	})
	return reasons
}

func (w *watchedMove) halt(reasons []string) {
	if w.wait(inside.Halt{Lines: append(reasons, w.place(reasons != nil)...)}) == inside.Abandon {
		w.exam.Abort(inside.ErrAbandoned)
	}
}

func (w *watchedMove) atFault(fault *problem.Error) {
	if w.action.isMove() {
		w.d.present().failed = &w.action
	}
	w.wait(inside.Halt{Lines: append([]string{fault.Error()}, w.place(true)...), Failed: true})
}

// place shows the running line, and at a stop the move that it is part of.
func (w *watchedMove) place(withMove bool) (lines []string) {
	if withMove && (w.action.entry != nil || len(w.d.past) == 1) {
		lines = []string{"  during " + w.action.label(w.d.present().moves)}
	}
	stack := w.machine.Box.Stack()
	if len(stack) == 0 {
		return lines
	}
	heading := "  at " + stack[0].String()
	if w.machine.IsSupposing() {
		heading += ", inside suppose"
	}
	return append(lines, heading, "    "+w.d.sourceLine(problem.Pos{File: stack[0].File, Line: stack[0].Line}))
}

// wait hands over to the console.
func (w *watchedMove) wait(halt inside.Halt) inside.Pace {
	w.tell(w.exam.Picture())
	w.d.halted, w.wasDisturbed = w, true
	w.pace, w.height = w.d.console.Halted(halt), w.machine.Box.Height()
	w.d.halted = nil
	return w.pace
}

func (d *debugger) Diagnose(ctx context.Context) error {
	move := d.watch(action{}, true)
	move.onFault = move.atFault
	return d.follow(d.present().game.Clone(), &move.follower, func(game *engine.Game) error {
		return game.Look(ctx, func(exam *engine.Exam) {
			move.judging = true
			for seat := range exam.Waiting().All {
				exam.NamedMenu(seat)
			}
		})
	})
}
