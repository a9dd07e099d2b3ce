package engine

import (
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// mostUnsaved is how many steps in a row a hurried run begins without a checkpoint.
const mostUnsaved = 15

// playSteps plays from the game's checkpoint until the game ends, the driver stops or the run unwinds.
func (r *run) playSteps() {
	g, t := &r.game, r.table
	t.CopyFrom(g.start.state)
	r.poll()
	r.read, g.step = 0, g.start.step
	args, toRerun := g.start.args, g.unsaved
	if r.phase.isLive() {
		r.noteStep(args)
	}
	for {
		r.asks = 0
		r.machine.Box.SetMemoryLeft(g.rules.model.Limits.Memory)
		t.BeginStep()
		var next script.Next
		r.machine.RunStep(g.step, args, r.nextArgs, &next)
		if next.Stopped {
			return
		}
		if toRerun == 0 {
			r.goLive()
		}
		if next.Result != nil {
			r.end(next.Result, false)
			return
		}
		r.closeStep(&next)
		g.step, args = next.Step, next.Args
		switch {
		case toRerun > 0:
			toRerun--
			r.passArgs(&r.unsavedArgs)
		case r.controls.Hurry && g.unsaved < mostUnsaved && g.opening == nil:
			g.unsaved++
			r.passArgs(&r.unsavedArgs)
		default:
			r.saveCheckpoint(args)
		}
		if r.examiner.Between != nil && r.phase.isLive() && !r.examiner.Between(&r.exam) {
			return
		}
		if t.Listening {
			r.noteStep(args)
		}
	}
}

// closeStep does what comes between two steps.
func (r *run) closeStep(next *script.Next) {
	g, t := &r.game, r.table
	if g.opening != nil && !g.start.opened && g.step == g.opening.After {
		r.open(next)
	}
	if limit := g.rules.model.Limits.Steps; r.idle == limit {
		r.machine.Box.FailWith(problem.OverLimit(problem.Pos{}, "steps", limit, "the steps loop without asking anyone"))
	}
	t.PollEvery(r.idle)
	r.idle++
	if t.Len(table.Limbo) > 0 {
		r.dropDestroyed(next.Args)
		t.Recycle()
	}
	r.machine.Box.Charge(t.StirredCount()/16, 0)
}

// saveCheckpoint begins the tape anew. Nobody will rerun a game that is discarded.
func (r *run) saveCheckpoint(args []table.Value) {
	g := &r.game
	if !r.controls.Discard {
		r.saved.CopyFrom(&r.table.State)
	}
	g.start, g.unsaved = checkpoint{&r.saved, g.step, args, g.start.opened}, 0
	r.tape, r.read = r.tape[:0], 0
	r.passArgs(&r.args)
	r.answers.Reuse()
}

// passArgs moves the next step's arguments to an arena, whose old values are no longer needed.
func (r *run) passArgs(to **table.Arena) {
	*to, r.nextArgs = r.nextArgs, *to
	r.nextArgs.Reuse()
}

func (r *run) open(next *script.Next) {
	step, args, err := r.game.opening.Apply(r.table)
	if err != nil {
		r.abort(err)
	}
	r.game.start.opened = true
	if step != "" {
		next.Step, next.Args = step, args
	}
}

func (r *run) dropDestroyed(values []table.Value) {
	for i := range values {
		switch v := &values[i]; {
		case v.Type == table.List:
			r.dropDestroyed(v.Items())
		case v.Type == table.PieceRef && r.table.PlaceOf(v.Piece()) == table.Limbo:
			*v = table.Value{}
		}
	}
}

func (r *run) noteStep(args []table.Value) {
	if t, step := r.table, r.game.step; t.Listening && r.game.options.Lines {
		t.Events = append(t.Events, table.Event{Type: table.Stepped, Where: r.machine.StepPosition(step),
			Args: append([]table.Told{table.Word(step)}, t.TellAll(args)...)})
	}
}
