package engine

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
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
	// Between, if set, is called between two steps, and returns false to stop the
	// run. The game is then good for nothing.
	Between func(*Prompt) bool
	// Chance replaces the game's own.
	Chance Chance
	// Guess answers doubts. Without it the first option is taken.
	Guess func(table.Doubt) (int, error)
	// Record judges moves as a record's and not a live seat's.
	Record bool
	// Eager guesses each unknown pick at once. A game that is played on needs that,
	// so that its record gives the same pick again.
	Eager bool
	// KeepWreck makes a run that fails keep its history. The game is then only
	// good for its events and its record.
	KeepWreck bool

	discard bool
}

// ErrTooHard means that the table could not tell whether some guesses can all be true.
var ErrTooHard = errors.New("too many unknown pieces depend on each other")

// run plays a game on one interpreter. Runs are pooled, with their buffers.
type run struct {
	machine  *script.Machine
	table    *table.Table
	game     Game
	controls Controls
	prompt   Prompt

	read      int  // how much of the tape has been used
	live      bool // past the tape, so that what happens is new
	prompting bool // inside Drive, whose guesses reach the tape as a whole state
	noGuesses bool
	reopen    bool // the step is running again after a correction
	restart   bool
	synced    int // Table.Changes when the tape last caught up
	idle      int // steps since the last question
	asks      int // questions in this step
	failure   error

	// A step's arguments and random answers are reused after it, unless a copy of the game holds them.
	args, nextArgs, answers table.Arena

	saved   table.State
	tape    []decision
	replies []script.Reply
	shown   []table.Piece
	odds    []table.Odds
	stream  rand.ChaCha8
	dealer  *rand.Rand
	play    func()
}

func (r *Rules) takeRun() (*run, error) {
	if pooled, ok := r.runs.Get().(*run); ok {
		return pooled, nil
	}
	machine, err := r.program.NewMachine()
	if err != nil {
		return nil, err
	}
	fresh := &run{machine: machine, table: machine.Table}
	fresh.dealer, fresh.prompt.run, fresh.play = rand.New(&fresh.stream), fresh, fresh.playSteps
	machine.Host = fresh
	return fresh, nil
}

func (r *run) release() {
	rules := r.game.rules
	if r.game.options.OnLine != nil {
		r.machine.Box.OnLine(nil)
	}
	r.game, r.controls, r.failure = Game{}, Controls{}, nil
	r.table.Events, r.table.Listening, r.table.Where, r.machine.OnAnnounce = nil, false, nil, nil
	rules.runs.Put(r)
}

// Run is the one loop: it reruns the step from its start with the tape, and then
// goes on under the controls. The game changes only if the run succeeds.
func (g *Game) Run(controls Controls) error {
	if g.broken != nil || g.result != nil {
		return g.broken
	}
	r, err := g.rules.takeRun()
	if err != nil {
		return err
	}
	defer r.release()
	r.begin(g, controls)
	for r.restart = true; r.restart; {
		r.restart = false
		err = r.machine.Protect(r.play)
	}
	if err = r.outcome(err); err == nil && !controls.discard {
		*g = r.snapshot()
	} else if err != nil && controls.KeepWreck {
		*g = r.snapshot()
		g.broken, g.waiting = err, 0
	}
	return err
}

func (r *run) begin(g *Game, controls Controls) {
	r.game, r.controls = *g, controls
	r.tape = append(r.tape[:0], g.tape...)
	r.live, r.prompting, r.noGuesses, r.reopen, r.idle = false, false, false, false, 0
	r.prompt.passedOver, r.table.Eager = 0, controls.Eager
	r.table.Events, r.table.EventBytes = g.history.events, g.history.bytes
	if g.options.Lines {
		r.table.Where = r.machine.Box.Where
	}
	if g.now == nil {
		r.goLive()
		r.noteStep()
	}
}

func (r *run) outcome(err error) error {
	switch {
	case r.failure != nil:
		return r.failure
	case err == nil || errors.Is(err, sandbox.ErrUnwound):
		return nil
	}
	if fault := new(problem.Error); errors.As(err, &fault) {
		inStep := *fault
		if inStep.Step = r.game.start.step; inStep.File == "" {
			pos := r.machine.StepPosition(inStep.Step)
			inStep.File, inStep.Line = pos.File, pos.Line
		}
		return &inStep
	}
	return err
}

// snapshot copies the game out of the run's buffers.
func (r *run) snapshot() Game {
	r.syncTape()
	g := r.game
	g.now = r.table.Clone()
	g.history.setEvents(r.table.Events)
	g.history.bytes = r.table.EventBytes
	if g.result != nil {
		g.start.state, g.start.args, g.tape = g.now, nil, nil
		return g
	}
	r.args.Abandon()
	r.answers.Abandon()
	if g.tape = slices.Clone(r.tape); g.start.state == &r.saved {
		g.start.state = r.saved.Clone()
	}
	return g
}

func (r *run) goLive() {
	if r.live {
		return
	}
	r.live = true
	options := r.game.options
	r.table.Listening = options.History && !r.controls.discard
	r.machine.OnAnnounce = options.OnAnnounce
	if options.OnLine != nil {
		r.machine.Box.OnLine(options.OnLine)
	}
}

func (r *run) playSteps() {
	g, t := &r.game, r.table
	t.CopyFrom(g.start.state)
	for r.read = 0; ; {
		r.asks = 0
		r.machine.Box.SetMemoryLeft(g.rules.model.Limits.Memory)
		t.Release()
		next := r.machine.RunStep(g.start.step, g.start.args, &r.nextArgs)
		r.goLive()
		if next.Result != nil {
			r.end(next.Result, false)
			return
		}
		if g.opening != nil && !g.start.opened && g.start.step == g.opening.After {
			r.open(&next)
		}
		if limit := g.rules.model.Limits.Steps; r.idle == limit {
			r.machine.Box.FailWith(problem.OverLimit(problem.Pos{}, "steps", limit, "the steps loop without asking anyone"))
		}
		r.idle++
		r.dropDestroyed(next.Args)
		t.Recycle()
		r.machine.Box.Charge(t.PieceCount()/16, 0)
		r.saved.CopyFrom(&t.State)
		g.start = checkpoint{&r.saved, next.Step, next.Args, g.start.opened}
		r.tape, r.read = r.tape[:0], 0
		r.args, r.nextArgs = r.nextArgs, r.args
		r.nextArgs.Reuse()
		r.answers.Reuse()
		if r.controls.Between != nil && !r.controls.Between(&r.prompt) {
			r.machine.Box.Unwind()
		}
		r.noteStep()
	}
}

func (r *run) open(next *script.Next) {
	step, args, err := r.game.opening.Apply(r.table)
	if err != nil {
		r.abort(err)
	}
	if r.game.start.opened = true; step != "" {
		next.Step, next.Args = step, args
	}
}

func (r *run) dropDestroyed(values []table.Value) {
	for i, v := range values {
		if v.Type == table.PieceRef && r.table.PlaceOf(v.Piece()) == table.Limbo {
			values[i] = table.Value{}
		}
		r.dropDestroyed(v.Items)
	}
}

func (r *run) noteStep() {
	if t, start := r.table, r.game.start; t.Listening && r.game.options.Lines {
		t.Events = append(t.Events, table.Event{Type: table.Stepped, Where: r.machine.StepPosition(start.step),
			Args: append([]table.Told{table.Word(start.step)}, t.TellAll(start.args)...)})
	}
}

func (r *run) abort(err error) {
	r.failure = err
	r.machine.Box.Unwind()
}

// replayed takes the next outcome or guess from the tape, if there is one.
func (r *run) replayed() (int, bool) {
	if r.read < len(r.tape) {
		r.read++
		return r.tape[r.read-1].number, true
	}
	r.goLive()
	return 0, false
}

func (r *run) write(d decision) {
	r.tape = append(r.tape, d)
	r.read++
}

// Draw is chance.
func (r *run) Draw(lot *table.Lot) int {
	if outcome, taped := r.replayed(); taped {
		return outcome
	}
	outcome, chance := BySeed, r.controls.Chance
	if chance == nil {
		chance = r.game.options.Chance
	}
	// A guess made while chance is being asked comes after the outcome in a rerun.
	r.write(decision{})
	at := len(r.tape) - 1
	if chance != nil {
		var err error
		if outcome, err = chance(lot); err != nil {
			r.abort(err)
		}
	}
	if outcome == BySeed {
		if outcome = table.None; r.game.options.Seed != nil {
			outcome = r.seeded(lot)
		}
	}
	r.tape[at].number = outcome
	r.journal(Entry{Type: Outcome, Source: lot.Source, Outcome: outcome, Seen: lot.Seen, Piece: lot.Piece})
	return outcome
}

// Guess answers a doubt.
func (r *run) Guess(doubt table.Doubt) int {
	if r.noGuesses {
		r.machine.Box.Unwind()
	}
	if !r.prompting {
		if guess, taped := r.replayed(); taped {
			return guess
		}
	}
	guess := doubt.Options[0]
	if r.controls.Guess != nil {
		var err error
		if guess, err = r.controls.Guess(doubt); err != nil {
			r.abort(err)
		}
	}
	if !r.prompting {
		r.write(decision{number: guess})
	}
	return guess
}

// GiveUp ends a run whose unknowns are too hard.
func (r *run) GiveUp() {
	if r.noGuesses {
		r.machine.Box.Unwind()
	}
	r.abort(ErrTooHard)
}

// Finish ends the game from within a step.
func (r *run) Finish(result *script.Result) {
	r.goLive()
	r.end(result, false)
	r.machine.Box.Unwind()
}

// PassOver notes a seat that is not asked.
func (r *run) PassOver(seat int) {
	if r.live {
		r.prompt.passedOver |= table.Only(seat)
	}
}

// Print passes on a script's output.
func (r *run) Print(pos problem.Pos, text string) {
	if show := r.game.options.Print; show != nil && r.live && !r.noGuesses && !r.controls.discard {
		show(pos, text)
	}
}
