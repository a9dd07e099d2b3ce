// Package inside is what the commands and two tools, runtime/debugger and runtime/luatypes, know
// of each other. It is internal, so those tools are no API for hosts, and none of it is promised.
package inside

import (
	"context"
	"errors"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// ErrAbandoned is the error of a move that was given up at a stop. The game is as it was before it.
var ErrAbandoned = errors.New("the move was given up")

// Pace says how far scripts run before they stop, unless a stop comes first.
type Pace uint8

// The paces.
const (
	OnToAStop Pace = iota
	IntoCalls      // to the next line
	OverCalls      // to the next line of this function or of a caller
	OutOfCall      // to the next line of a caller
	Abandon        // nowhere: the move is given up
)

// Halt is a script that has stopped in the middle of a move.
type Halt struct {
	// Lines say why, and show the place.
	Lines []string
	// Failed means that the script has met an error, and cannot go on.
	Failed bool
}

// Console hears of a move while it is played.
type Console interface {
	// Told gives the referee's events since the last call.
	Told(events []runtime.Event)
	Printed(file string, line int, text string)
	// Halted may call the debugger's Inspecting methods, and Test, before it returns.
	Halted(Halt) Pace
}

// Progress is where a game stands among its moves.
type Progress struct {
	// Moves counts those that have been played, as a record numbers them. Last is that of the last one ahead.
	Moves, Last int
	// Next words the move, the default or the set that Forward would play. It is empty if there is none.
	Next string
	// AfterDefault means that the last move is a default that the record leaves out.
	AfterDefault bool
}

// Debugger keeps a game with every position that it has been in, and plays its moves
// where they can be watched. The game that it hands out has no hooks, so nothing that
// is done with that one meets a stop.
type Debugger interface {
	// Traced gives the rules such that a game with Config.Trace also has an event for each
	// moment, listener, trigger, effect and modified value. It needs no console.
	Traced() *runtime.Rules

	// Resume takes up a live game. Replay puts a record's moves ahead, also if a script
	// fails in them, and reports whether it had to deal what the record leaves unknown.
	// Restart must follow it.
	Resume(ctx context.Context, game *runtime.Game) error
	Replay(ctx context.Context, rec *record.Record, budget int) (dealt bool, err error)

	// Reloaded gives a debugger that has played the same game under other rules, as far as they
	// allow it, and says what has come out otherwise. rec is the replayed record, read anew, or
	// nil in a live game. The receiver stays as it is, and must not be at a halt.
	Reloaded(ctx context.Context, rules *runtime.Rules, rec *record.Record, budget int) (fresh Debugger, news []string, err error)

	Moving
	Inspecting

	// Expect adds to the record that Test writes, and says whether it holds now.
	Expect(ctx context.Context, expected record.Assignment) ([]string, error)
	// Check is Game.Check, and keeps a refusal for the test.
	Check(ctx context.Context, player string, move runtime.Move) error
	// WhyNot says whether a player can name a card in a move, and if not why.
	WhyNot(ctx context.Context, player, card string) ([]string, error)
	// Diagnose lists the moves of those who are asked, and halts at a script's error.
	Diagnose(ctx context.Context) error
	// Test writes the game as a record that expects all that happened. complaint is
	// what validate would say of it, if it is not valid.
	Test(ctx context.Context) (test []byte, complaint string, err error)
}

// Moving is what changes the position. None of it may be called during a halt.
type Moving interface {
	// Restart runs the set-up again.
	Restart(ctx context.Context) error
	Play(ctx context.Context, player string, move runtime.Move) error
	// Forward plays what is next ahead. Quietly it tells nothing, and passes every stop.
	Forward(ctx context.Context, quietly bool) error
	// Back takes back one move, default or typed set, and reports whether there was one.
	Back() bool
	// Set and Give report whether the open question was asked anew.
	Set(ctx context.Context, assignment record.Assignment) (askedAnew bool, err error)
	Give(ctx context.Context, to, card string) (zone string, askedAnew bool, err error)
}

// Inspecting is what leaves the position alone. During a halt it sees the middle of the move.
type Inspecting interface {
	Game() *runtime.Game
	Progress() Progress
	// IsVerb, IsPath and IsCard read a word as a move or a record would.
	IsVerb(word string) bool
	IsPath(word string) bool
	IsCard(word string) bool

	// State lists the paths that begin with a prefix, and their values.
	State(ctx context.Context, prefix string) ([]string, error)
	// Why tells how a path came by its value.
	Why(ctx context.Context, path string) ([]string, error)

	// Calls lists the running functions, and marks the one at a level, from 0 for the innermost.
	Calls(ctx context.Context, level int) ([]string, error)
	Locals(ctx context.Context, level int) ([]string, error)
	Evaluate(ctx context.Context, level int, source string) ([]string, error)

	// AddStop takes a line, a function, a moment or a path, and Lua that must be true or "".
	AddStop(ctx context.Context, where, condition string) (string, error)
	Stops() []string
	// RemoveStop takes the number that Stops gives, or 0 for all.
	RemoveStop(number int) error
	// SetPace holds for the next move, until it first halts.
	SetPace(Pace)

	// Paths, Places and Names are for completing: what can be read, where a stop can be, and Lua's names.
	Paths() []string
	Places() []string
	Names(ctx context.Context, level int, object string) []string
}
