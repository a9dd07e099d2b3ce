package engine

import (
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/trial"
	"github.com/grimoire-engine/grimoire/runtime/internal/choice"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Chance decides an outcome that the lot allows. It may return table.None for
// one that nobody knows, or BySeed.
type Chance func(lot *table.Lot) (int, error)

// BySeed leaves an outcome to the game's seed. Without a seed it is unknown.
const BySeed = -2

// Options are what a game keeps from its start. They are never changed in place.
type Options struct {
	Seed   *Seed
	Chance Chance
	// Stack decides draws before Chance does.
	Stack Stack
	// History keeps the events and the journal.
	History bool
	// Uses notes the components that moves play.
	Uses bool
	// Draws notes the cards that chance gives to seats.
	Draws bool
	// Bars, if not nil, has a list for each seat. Playing the game writes in them.
	Bars [][]trial.Bar
	// Lines gives each event its script line, and adds an event for each step.
	Lines bool
	// These hear what scripts do for the first time, and never a step's rerun.
	Print      func(pos problem.Pos, text string) error
	OnLine     func(file string, line int)
	OnAnnounce func(moment int)
	// OnAdvice hears of what a script may not have meant, perhaps many times.
	OnAdvice func(pos problem.Pos, text string)
}

// Opening starts a game from a given position, once a step has ended.
type Opening struct {
	Start *record.Start
	After string
	// Apply sets the position. It returns the step to go on from, or "" for the usual one.
	Apply func(t *table.Table) (step string, args []table.Value, err error)
}

// Game is the state at a step's start, and all that has been decided since. It
// holds no Lua, and all that it points to is shared and never changed in place.
type Game struct {
	rules   *Rules
	options *Options

	start   checkpoint
	step    string // the running one
	unsaved int    // how many steps have begun since the checkpoint's; see Controls.Hurry
	tape    []decision
	askedAt int // where the open question's part of the tape begins
	opening *Opening

	now      *table.State // nil until the game has first run
	mode     script.Mode
	race     race
	asked    table.Seats
	waiting  table.Seats
	resigned table.Seats
	ids      [table.MaxSeats]int32
	idOffset int // grows when a move is taken back
	moves    int
	result   *Result

	history  history
	uses     []Use
	draws    []trial.Draw
	playable seenKinds
	isSample bool
	broken   error
}

// NewGame makes a game that begins when it is first run.
func (r *Rules) NewGame(options *Options, opening *Opening) *Game {
	return &Game{rules: r, options: options, opening: opening, step: script.FirstStep, start: checkpoint{state: r.model.Initial, step: script.FirstStep}}
}

// Clone returns an independent game.
func (g *Game) Clone() *Game {
	clone := *g
	clone.clip()
	return &clone
}

// clip makes a copy's lists its own from its next move on.
func (g *Game) clip() {
	g.history.events, g.history.journal = slices.Clip(g.history.events), slices.Clip(g.history.journal)
	g.history.sightings, g.history.blanks = slices.Clip(g.history.sightings), slices.Clone(g.history.blanks)
	g.uses, g.draws = slices.Clip(g.uses), slices.Clip(g.draws)
}

// Rules are the rules that the game is played by.
func (g *Game) Rules() *Rules { return g.rules }

// SetRules has the game go on under its own rules in other words.
func (g *Game) SetRules(r *Rules) { g.rules = r }

// Options returns a copy of the game's options.
func (g *Game) Options() Options { return *g.options }

// SetOptions replaces the options. A history that was off stays incomplete.
func (g *Game) SetOptions(options Options) {
	if !options.History {
		g.history = history{partial: true}
	}
	g.options = &options
}

// Table is for reading the position at the open question, or at the end.
func (g *Game) Table() *table.Table {
	return g.readInto(new(table.Table)) // short enough to inline, so the table can stay on the caller's stack
}

func (g *Game) readInto(t *table.Table) *table.Table {
	state := g.now
	if state == nil {
		state = g.start.state
	}
	t.Read(g.rules.model.Layout, state)
	return t
}

// Mode is how the open question is put.
func (g *Game) Mode() script.Mode { return g.mode }

// Waiting holds the seats whose answer is awaited.
func (g *Game) Waiting() table.Seats { return g.waiting }

// Ready holds the seats whose sealed answers wait to be opened.
func (g *Game) Ready() table.Seats {
	if g.mode != script.Sealed {
		return 0
	}
	return g.asked &^ g.waiting
}

// QuestionID changes when a seat is asked anew.
func (g *Game) QuestionID(seat int) int { return int(g.ids[seat]) + g.idOffset }

// Moves counts the answers so far.
func (g *Game) Moves() int { return g.moves }

// Step is the running step.
func (g *Game) Step() string { return g.step }

// Result is nil until the game is over.
func (g *Game) Result() *Result { return g.result }

// Begin runs the set-up to the first question.
func (g *Game) Begin(ctx context.Context) error {
	return g.Run(ctx, Controls{Drive: func(*Prompt) bool { return false }})
}

// Apply plays one move. An id of 0 answers whatever question is open. If it
// fails, with a *Refusal or otherwise, the game is as it was.
func (g *Game) Apply(ctx context.Context, seat, id int, move record.Move) error {
	if miss := g.unasked(seat, id, move); miss != nil {
		return g.refuse(seat, move, miss, choice.EngineReason(g.rules.model, miss))
	}
	return g.Once(ctx, func(p *Prompt) { p.Play(seat, move) })
}

// Once lets act answer the open question, and runs on to the next.
func (g *Game) Once(ctx context.Context, act func(*Prompt)) error {
	done := false
	return g.Run(ctx, Controls{Drive: func(p *Prompt) bool {
		if done {
			return false
		}
		done = true
		act(p)
		return true
	}})
}

// Inspect lets look read the open question. It leaves the game alone, so several
// goroutines may inspect one game.
func (g *Game) Inspect(ctx context.Context, look func(*Prompt)) error {
	return g.Run(ctx, Controls{Discard: true, Drive: func(p *Prompt) bool { look(p); return false }})
}

// Why returns the *Refusal that Apply would, and plays nothing.
func (g *Game) Why(ctx context.Context, seat int, move record.Move) (refusal error) {
	if miss := g.unasked(seat, 0, move); miss != nil {
		return g.refuse(seat, move, miss, choice.EngineReason(g.rules.model, miss))
	}
	err := g.Inspect(ctx, func(p *Prompt) {
		if _, miss := p.Check(seat, move); miss != nil {
			refusal = p.Refuse(seat, move, miss)
		}
	})
	if err != nil {
		return err
	}
	return refusal
}
