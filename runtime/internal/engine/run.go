package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// Controls say who answers and what comes up, for one run.
type Controls struct {
	// Drive is called while a question is open. It acts once through the prompt
	// and returns true, or returns false to stop the run there.
	Drive func(*Prompt) bool
	// End, if set, is called when the game ends.
	End func(*Prompt)
	// Chance replaces the game's own.
	Chance Chance
	// KeepWreck makes a run that fails keep its history. The game is then only
	// good for its events and its record.
	KeepWreck bool
	// Discard leaves the game as it was, so several goroutines may run one game.
	// The driver then takes no Snapshot.
	Discard bool
	// Unwatched is for a run that discards, and whose driver reads no clues.
	Unwatched bool
	// Hurry saves a checkpoint only every few steps, for a run that is unlikely to stop
	// before the game ends. If it does, the game's next run reruns those steps.
	Hurry bool
	// Spares, if not nil, are used up before a copy of the game takes new memory.
	Spares *Spares
}

// ErrTooHard means that the table could not tell whether some guesses can all be true.
var ErrTooHard = errors.New("too many unknown pieces depend on each other")

// run plays a game on one interpreter. Runs are pooled, with their buffers.
type run struct {
	machine  *script.Machine
	table    *table.Table
	game     Game
	ctx      context.Context
	controls Controls
	examiner Examiner
	exam     Exam

	phase   phase
	read    int // how much of the tape has been used
	synced  int // Table.Changes when the tape last caught up
	idle    int // steps since the last question
	asks    int // questions in this step
	refills uint
	failure error

	// A step's arguments and random answers are reused after it, unless a copy of the game holds them.
	args, unsavedArgs, nextArgs *table.Arena
	answers                     table.Arena

	saved   table.State
	tape    []decision
	replies []script.Reply
	shown   []table.Piece
	recent  []recentDraw
	odds    []table.Odds
	held    []table.Kind
	stream  rand.ChaCha8
	dealer  *rand.Rand
	play    func()
}

func (r *Rules) takeRun() *run {
	if pooled, ok := r.runs.Get().(*run); ok {
		return pooled
	}
	machine := r.program.NewMachine()
	fresh := &run{machine: machine, table: machine.Table, args: new(table.Arena), unsavedArgs: new(table.Arena), nextArgs: new(table.Arena)}
	fresh.dealer, fresh.exam.run, fresh.play = rand.New(&fresh.stream), fresh, fresh.playSteps
	machine.Host, machine.Table.Poll = fresh, fresh.poll
	fresh.table.OnSight, fresh.table.OnLesson, fresh.table.Learns = fresh.sight, fresh.hearLesson, r.program.Learns()
	return fresh
}

// release returns the run to the pool, unless a panic has left its machine in an unknown state.
func (r *run) release(err error) {
	if err != nil && isInternal(err) {
		alertGuard(r.ctx, err)
		return
	}
	rules := r.game.rules
	if r.game.options.OnLine != nil {
		r.machine.Box.OnLine(nil)
	}
	r.machine.Box.Watch(context.Background())
	r.game, r.ctx, r.controls, r.examiner, r.failure = Game{}, nil, Controls{}, Examiner{}, nil
	r.table.Events, r.table.Listening, r.table.Where, r.machine.OnAnnounce = nil, false, nil, nil
	r.table.Search, r.table.Unwatched, r.machine.OnAdvice = nil, false, nil
	r.table.OnCarry, r.table.OnRead = nil, nil
	rules.runs.Put(r)
}

// Run is the one loop: it reruns the step from its start with the tape, and then
// goes on under the controls. The game changes only if the run succeeds.
func (g *Game) Run(ctx context.Context, controls Controls) error {
	return g.run(ctx, &controls, &Examiner{})
}

func (g *Game) run(ctx context.Context, controls *Controls, examiner *Examiner) error {
	if g.broken != nil || g.result != nil {
		return g.broken
	}
	r := g.rules.takeRun()
	r.begin(ctx, g, controls, examiner)
	err := r.machine.Protect(r.play)
	for r.phase == corrected {
		r.phase = reopening
		err = r.machine.Protect(r.play)
	}
	err = r.outcome(err)
	switch {
	case controls.Discard:
	case err == nil:
		r.snapshot(g)
	case controls.KeepWreck:
		r.snapshot(g)
		g.broken, g.waiting = err, 0
	}
	if examiner.Spent != nil {
		examiner.Spent(r.exam.Work())
	}
	r.release(err)
	return err
}

func (r *run) begin(ctx context.Context, g *Game, controls *Controls, examiner *Examiner) {
	r.game, r.ctx, r.controls, r.examiner = *g, ctx, *controls, *examiner
	r.machine.Box.Watch(ctx)
	r.machine.OnAdvice = g.options.OnAdvice
	r.tape = append(r.tape[:0], g.tape...)
	r.phase, r.idle = rerunning, 0
	r.answers.Reuse()
	r.exam.passedOver, r.exam.workBefore, r.table.Search = 0, r.machine.Box.Work(), examiner.Search
	if examiner.Search != nil {
		examiner.Search.Witness = r
	}
	r.table.Unwatched = controls.Unwatched || examiner.OneWay
	r.table.Events, r.table.EventBytes = g.history.events, g.history.bytes
	if g.options.OnLine != nil {
		r.machine.Box.OnLine(r.noteLine)
	}
	if g.options.Lines {
		r.table.Where = r.machine.Box.Where
	}
	if g.options.Draws {
		r.followDraws()
	}
	if g.now == nil {
		r.goLive()
	}
	if g.rules.watch != nil {
		g.rules.watch(&r.exam)
	}
}

// drive lets the driver act once, and reports whether the run goes on.
func (r *run) drive() bool {
	if r.examiner.Drive != nil {
		return r.examiner.Drive(&r.exam)
	}
	return r.controls.Drive(&r.exam.Prompt)
}

// tellEnd tells the driver that the game has ended.
func (r *run) tellEnd() {
	if r.examiner.End != nil {
		r.phase = prompting
		r.examiner.End(&r.exam)
	} else if r.controls.End != nil {
		r.phase = prompting
		r.controls.End(&r.exam.Prompt)
	}
}

// snapshot copies the game out of the run's buffers.
func (r *run) snapshot(g *Game) {
	r.syncTape()
	*g = r.game
	g.now = r.controls.Spares.copyOf(&r.table.State)
	g.history.setEvents(r.table.Events)
	g.history.bytes = r.table.EventBytes
	if g.result != nil {
		g.start.state, g.start.args, g.tape = g.now, nil, nil
		return
	}
	r.args.Abandon()
	r.answers.Abandon()
	g.tape = slices.Clone(r.tape)
	if g.start.state == &r.saved {
		g.start.state = r.controls.Spares.copyOf(&r.saved)
	}
}

// Finish ends the game from within a step.
func (r *run) Finish(result *script.Result) {
	r.goLive()
	r.end(result, false)
	r.machine.Box.Unwind()
}

// PassOver notes a seat that is not asked.
func (r *run) PassOver(seat int) {
	if r.phase.isLive() || r.phase == reopening {
		r.exam.passedOver |= table.Only(seat) & r.table.Seated()
	}
}

// Print passes on a script's output.
func (r *run) Print(pos problem.Pos, text string) {
	if show := r.game.options.Print; show != nil && r.phase.isLive() && r.phase != peeking && !r.controls.Discard {
		r.poll()
		if err := show(pos, text); err != nil {
			r.abort(err)
		}
	}
}
