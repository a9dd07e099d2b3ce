package hotseat

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/runtime"
)

func (r *Referee) move(line string) error {
	if err := r.unknownOr(line, nil); err != nil {
		return err
	}
	player, text, _ := r.playerOf(line)
	return try(player, text, r.play)
}

func (r *Referee) play(player string, move runtime.Move) error {
	err := r.debugger.Play(r.ctx, player, move)
	if err == nil {
		r.arrival, r.botsWait = withView, false
	}
	return err
}

func (r *Referee) wait(string) error {
	if r.replaying || r.question == nil || r.question.Mode != "race" {
		return errors.New("nobody else can move first")
	}
	r.arrival, r.botsWait = withView, false
	return nil
}

// goOn plays a record to its end, and in a live game lets the bots play.
func (r *Referee) goOn(string) error {
	switch {
	case r.halt != nil:
		if r.resume(inside.OnToAStop); r.replaying {
			r.goal = math.MaxInt
		}
	case r.replaying:
		return r.playAhead(math.MaxInt)
	case r.Bots[r.player] != nil:
		r.arrival, r.botsWait = withMoves, false
	default:
		return errors.New("nothing is stopped, and no bot waits")
	}
	return nil
}

// stepOn goes on by a line. Between two moves it makes the next one stop at its first.
func (r *Referee) stepOn(pace inside.Pace) error {
	if r.halt != nil {
		r.goal = 0
		r.resume(pace)
		return nil
	}
	if r.player == "" {
		return errors.New("the game is over")
	}
	r.debugger.SetPace(pace)
	switch progress := r.debugger.Progress(); {
	case progress.Next != "":
		return r.playAhead(progress.Moves + 1)
	case r.Bots[r.player] != nil:
		return r.goOn("")
	}
	r.Out.Line("The next move will stop at its first line.")
	return nil
}

func (r *Referee) forward(text string) error {
	n, err := numberIn(text, "forward", 1)
	if err != nil {
		return err
	}
	goal := r.debugger.Progress().Moves + n
	if r.halt == nil {
		return r.playAhead(goal)
	}
	r.goal = goal
	r.resume(inside.OnToAStop)
	return nil
}

// playAhead plays until a goal, which may be changed at a halt.
func (r *Referee) playAhead(goal int) error {
	progress := r.debugger.Progress()
	if progress.Next == "" {
		return errors.New("no move lies ahead; type one, or go back")
	}
	for r.goal = goal; progress.Next != "" && progress.Moves < r.goal && r.ended == nil; progress = r.debugger.Progress() {
		r.Out.Line(terminal.Faint.Of("— " + progress.Next))
		if err := r.debugger.Forward(r.ctx, false); err != nil {
			return err
		}
		r.arrival, r.botsWait = withView, true
	}
	return nil
}

func (r *Referee) back(text string) error {
	n, err := numberIn(text, "back", 1)
	if err != nil {
		return err
	}
	if r.halt != nil {
		if r.resume(inside.Abandon); n > 1 {
			r.pending = "/back " + strconv.Itoa(n-1)
		}
		r.arrival, r.botsWait = withMoves, true
		return nil
	}
	return r.backUntil(func() bool { n--; return n == 0 })
}

func (r *Referee) undoMoves(string) error {
	return r.backUntil(func() bool {
		return slices.ContainsFunc(r.debugger.Game().Asked(), func(player string) bool { return r.Bots[player] == nil })
	})
}

// backUntil asks at each earlier move whether it is far enough.
func (r *Referee) backUntil(isFarEnough func() bool) error {
	if !r.debugger.Back() {
		return errors.New("this is the start of the game")
	}
	for r.debugger.Progress().AfterDefault || !isFarEnough() {
		if !r.debugger.Back() {
			break
		}
	}
	r.stand()
	return nil
}

// stand says where the game is after a jump.
func (r *Referee) stand() {
	r.arrival, r.botsWait = withView, true
	if moves := r.debugger.Progress().Moves; moves == 0 {
		r.Out.Line("This is the position before the first move.")
	} else {
		r.Out.Linef("This is the position after move %d.", moves)
	}
}

func (r *Referee) goTo(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return usage("goto")
	}
	if last := r.debugger.Progress().Last; n > last {
		return fmt.Errorf("the last move is number %d", last)
	}
	return r.jump(n)
}

func (r *Referee) jump(n int) error {
	defer r.stand()
	for at := r.debugger.Progress(); at.Moves > n || at.Moves == n && at.AfterDefault; at = r.debugger.Progress() {
		r.debugger.Back()
	}
	for r.debugger.Progress().Moves < n {
		if err := r.debugger.Forward(r.ctx, true); err != nil {
			return err
		}
	}
	return nil
}

func (r *Referee) restart(string) error {
	err := r.debugger.Restart(r.ctx)
	if err == nil {
		r.stand()
	}
	return err
}
