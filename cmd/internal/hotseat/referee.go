package hotseat

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/narrate"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/debugger"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Referee is a session that keeps no secrets, and may look inside the game. Its words are
// for designers, and so in English.
type Referee struct {
	*Session
	// SaveTest writes a new file, under a name that may be empty, and says where.
	SaveTest func(name string, test []byte) (path string, err error)
	// Reload reads the game's files again.
	Reload func() (Reloaded, error)

	ctx       context.Context // of the session, for the debugger's calls to the console
	debugger  inside.Debugger
	about     *runtime.Description
	replaying bool

	// player is who a move is typed for, and question theirs. Either may be zero.
	player   string
	question *runtime.Question
	arrival  arrival
	botsWait bool
	// goal is the number of the move after which playing ahead ends.
	goal int

	// saved holds the moves and sets that the game's file has.
	saved []string

	halt *halt
	// hasToldFault is set from a halt at a script's error until that error has been returned.
	hasToldFault bool
	// pending is a line that was typed at a halt, and is carried out after the move is given up.
	pending string
	ended   error
}

// arrival says how much to show of a position that is new.
type arrival uint8

const (
	notNew arrival = iota
	// withMoves follows no move, so in a race the same player keeps the keyboard.
	withMoves
	withView
)

func (r *Referee) open(ctx context.Context, rules *runtime.Rules, trace bool) {
	r.ctx, r.debugger, r.about, r.arrival = ctx, debugger.New(rules, console{r}), rules.Describe(), withView
	r.narrator = &narrate.Narrator{Out: r.Out, Players: rules.Players(), Width: terminal.Width(r.Out.Out), Trace: trace}
}

// Play goes on with the session's game, until the input ends or someone quits.
func (r *Referee) Play(ctx context.Context) error {
	r.open(ctx, r.Game.Rules(), false)
	if err := r.debugger.Resume(ctx, r.Game); err != nil {
		return err
	}
	if r.Game.Moves() == 0 {
		events, _ := r.Game.Log(runtime.Referee, 0)
		console{r}.Told(events)
	}
	// Stops can be set before the first bot moves.
	r.botsWait = len(r.people()) == 0
	err := r.loop()
	r.Game = r.debugger.Game()
	return cmp.Or(err, r.keep())
}

// keep saves the game, unless that would only cut off moves that were taken back to look at it.
func (r *Referee) keep() error {
	if r.Save == nil {
		return nil
	}
	played := playedIn(r.Game)
	if len(played) < len(r.saved) && slices.Equal(played, r.saved[:len(played)]) {
		return nil
	}
	r.saved = played
	return r.Save(r.Game)
}

// IsBehindItsFile reports that the saved game goes on beyond the present position.
func (r *Referee) IsBehindItsFile() bool { return len(playedIn(r.Game)) < len(r.saved) }

func playedIn(game *runtime.Game) (played []string) {
	rec, _ := game.Record(runtime.Referee) // the debugger's games all have a history
	for _, entry := range rec.Entries {
		if entry.Kind == record.Play || entry.Kind == record.Set {
			played = append(played, fmt.Sprint(entry.Player, ": ", entry.MoveText(), entry.Assignments))
		}
	}
	return played
}

// Replay stands after some of a record's moves, with the others ahead.
func (r *Referee) Replay(ctx context.Context, rules *runtime.Rules, rec *record.Record, options runtime.ReplayOptions) error {
	r.open(ctx, rules, options.Config.Trace)
	r.replaying = true
	dealt, err := r.debugger.Replay(ctx, rec, options.Budget)
	if err != nil {
		return err
	}
	if dealt {
		r.Out.Line(terminal.Purple.Of("The record leaves draws unknown. This is one deal that fits it."))
	}
	if err := r.debugger.Restart(ctx); err != nil {
		return err
	}
	if options.Until != nil {
		r.complain(r.jump(min(*options.Until, r.debugger.Progress().Last)))
	}
	return r.loop()
}

func (r *Referee) loop() error {
	for r.ended == nil {
		if r.arrival != notNew {
			r.arrive()
		} else {
			r.obey()
		}
	}
	if errors.Is(r.ended, errQuit) || errors.Is(r.ended, io.EOF) {
		return nil
	}
	return r.ended
}

// arrive takes up a new position: a bot moves, or it is shown.
func (r *Referee) arrive() {
	show, before := r.arrival, r.player
	r.arrival, r.Game, r.player, r.question = notNew, r.debugger.Game(), "", nil
	if r.ended = cmp.Or(r.keep(), r.ctx.Err()); r.ended != nil {
		return
	}
	switch asked := r.Game.Asked(); {
	case len(asked) == 0:
	case show == withMoves && slices.Contains(asked, before):
		r.player = before
	case r.replaying:
		r.player = asked[0]
	default:
		r.player = r.nextToMove()
	}
	if bot := r.Bots[r.player]; bot != nil && !r.botsWait {
		move, err := bot.Choose(r.ctx, r.Game.Seat(r.player))
		if err == nil {
			err = r.play(r.player, move)
		}
		if err != nil {
			r.botsWait, r.arrival = true, withMoves
			r.complain(err)
		}
		return
	}
	r.ask()
	if r.pending == "" && r.ended == nil {
		r.show(show)
	}
}

// ask halts at a script's error, if listing the moves meets one.
func (r *Referee) ask() {
	if r.player == "" {
		return
	}
	var err error
	if r.question, err = r.Game.QuestionContext(r.ctx, r.player); err != nil {
		r.question, _ = nil, r.debugger.Diagnose(r.ctx) // its error is the same
		r.complain(err)
	}
}

func (r *Referee) show(what arrival) {
	progress := r.debugger.Progress()
	switch {
	case r.replaying && progress.Next != "":
		r.Out.Line(terminal.Faint.Of("Next is " + progress.Next))
	case r.replaying && r.player != "":
		r.Out.Line(terminal.Faint.Of("No move lies ahead. The game asks " + strings.Join(r.Game.Asked(), ", ") + "."))
	case r.player == "":
		if !r.replaying {
			r.showView(runtime.Referee)
		}
		r.Out.Line(terminal.Faint.Of(`The game is over. You can still look inside, go "back" or "save".`))
	case r.Bots[r.player] != nil:
		r.Out.Line(terminal.Faint.Of(r.player + ` is a bot, and waits. "continue" lets it play.`))
	case r.question != nil:
		if what == withView {
			r.showView(r.player)
		}
		r.showMoves(r.question)
	}
}

// complain tells of an error. Only one that is not the designer's ends the session.
func (r *Referee) complain(err error) {
	_, isFault := errors.AsType[*runtime.FileError](err)
	switch {
	case err == nil:
	case errors.Is(err, errQuit) || r.ctx.Err() != nil:
		r.ended = err
	case r.ended != nil:
	case errors.Is(err, inside.ErrAbandoned):
		r.Out.Line(terminal.Faint.Of("The move is given up."))
	case isFault && r.hasToldFault:
		r.Out.Line(terminal.Faint.Of("The game is as it was before the error."))
	case isFault:
		r.Out.Line(terminal.Red.Of(err.Error()))
		r.narrator.Lines("  ", callstack.Lines(callstack.Of(err)))
	default:
		if internal := r.report(err); internal != nil {
			r.ended = internal
		}
	}
	r.hasToldFault = false
}

// print writes an answer of the debugger's as it is, since its lines may hold code.
func (r *Referee) print(lines []string, err error) error {
	for _, line := range lines {
		r.Out.Line(line)
	}
	return err
}
