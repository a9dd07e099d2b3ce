package debugger

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// mostTraced is the number of events from which a game gets no more notes. They count for
// no limit, so that a traced game is the same game.
const mostTraced = 500_000

// tracer puts notes for the referee among a game's events.
type tracer struct {
	abilities map[lua.Value]string
}

func (f *follower) isTracing() bool {
	t := f.exam.Table()
	return f.isReal() && !f.judging && t.Listening && f.exam.Game().Options().Lines && len(t.Events) < mostTraced
}

func (f *follower) note(kind, text string, where problem.Pos) {
	t := f.exam.Table()
	t.Events = append(t.Events, table.Event{Type: table.Noted, Where: where, Args: []table.Told{table.Word(kind), table.Word(text)}})
}

func (f *follower) values(values []lua.Value) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = f.machine.Display(v, 1)
	}
	return strings.Join(words, ", ")
}

func (f *follower) model() *model.Model { return f.exam.Game().Rules().Model() }

// Announced notes a moment.
func (f *follower) Announced(moment int) {
	if f.isTracing() {
		f.note("moment", "moment "+f.model().Spec.Moments[moment].ID+"("+f.values(f.machine.Box.ArgsFrom(2))+")", f.ownLine())
	}
	if f.onMoment != nil && f.isReal() {
		f.onMoment(moment)
	}
}

// Listening leaves out the listeners by which lib.triggers hears a moment, since the triggers themselves are noted.
func (f *follower) Listening(moment int, listener lua.Value) {
	if _, at := f.machine.Defined(listener); f.isTracing() && !isOfTriggers(at.File) {
		f.note("listener", "listener of "+f.model().Spec.Moments[moment].ID, at)
	}
}

// ownLine is the innermost line outside scripts/lib, which says more to a designer than one inside.
func (f *follower) ownLine() problem.Pos {
	for _, call := range f.machine.Box.Stack() {
		if !isOfLibrary(call.File) {
			return problem.Pos{File: call.File, Line: call.Line}
		}
	}
	return f.machine.Box.Where()
}

func isOfLibrary(file string) bool { return strings.HasSuffix(path.Dir(file), "scripts/lib") }

func isOfTriggers(file string) bool { return strings.HasSuffix(file, "scripts/lib/triggers.lua") }

// Modified notes a value once, however often it is read while nothing happens.
func (f *follower) Modified(reading model.Reading, how script.Reckoning) {
	if !f.isTracing() {
		return
	}
	w := wording{f.model(), f.exam.Table(), f.machine}
	parts := []string{w.word(how.Base)}
	for _, step := range how.Steps {
		change, _ := w.change(step)
		parts = append(parts, change)
	}
	text := "modified " + w.reading(reading) + " = " + w.word(how.Value) + ": " + strings.Join(parts, ", ")
	for _, event := range slices.Backward(w.table.Events) {
		if event.Type != table.Noted || event.Args[0].Text != "modified" {
			break
		} else if event.Args[1].Text == text {
			return
		}
	}
	f.note("modified", text, f.machine.Box.Where())
}

// traceEntry notes the call of an effect or a condition, and whose ability it is.
func (f *follower) traceEntry() {
	if f.machine.IsReading() || !f.isTracing() {
		return
	}
	fn, args, isAtStart := f.machine.Box.Entered()
	if !isAtStart {
		return
	}
	if f.abilities == nil {
		f.abilities = f.machine.Abilities()
	}
	written, at := f.machine.Defined(fn)
	name := cmp.Or(f.abilities[fn], written) // one that a variant has wrapped is in no table
	if !strings.HasPrefix(name, "effects.") && !strings.HasPrefix(name, "conditions.") {
		return
	}
	if len(args) > 0 && args[0].IsFunction() {
		args = args[1:] // what it wraps
	}
	kind, text := name[:strings.Index(name, "s.")], name+"("+f.values(args)+")"
	if len(args) > 0 {
		if card, moment, isAbility := f.machine.Trigger(args[0]); isAbility {
			if kind == "effect" {
				kind = f.abilityKind()
			}
			text = kind + " of " + f.machine.DisplayPiece(card) + " on " + moment + ": " + name + "(" + strings.TrimSuffix("ability, "+f.values(args[1:]), ", ") + ")"
		}
	}
	f.note(kind, text, at)
}

// traceQueue notes the ability that lib.triggers has just put in its queue: the last entry, whose second value is the card.
func (f *follower) traceQueue() {
	events, m := f.exam.Table().Events, f.model()
	if len(events) == 0 || !f.isTracing() {
		return
	}
	last := &events[len(events)-1]
	if last.Type != table.Changed || m.Spec.Variables[last.ID].ID != "triggers-waiting" || !isOfTriggers(last.Where.File) {
		return
	}
	if queue := last.Args[2].Items; len(queue) > len(last.Args[1].Items) && len(queue[len(queue)-1].Items) > 1 {
		card, id := queue[len(queue)-1].Items[1], "an unknown piece"
		if card.Kind != table.None {
			id = m.Kinds[card.Kind].ID
		}
		f.note("queued", "trigger of "+id+" ("+m.PlaceName(card.Place, int(card.Index))+") waits in the queue", f.ownLine())
	}
}

// abilityKind tells by the innermost function of lib.triggers why it calls an effect.
func (f *follower) abilityKind() string {
	stack := f.machine.Box.Stack()
	if at := slices.IndexFunc(stack, func(call problem.Frame) bool { return isOfTriggers(call.File) }); at >= 0 && stack[at].Function == "replace_with" {
		return "replacement"
	}
	return "trigger"
}
