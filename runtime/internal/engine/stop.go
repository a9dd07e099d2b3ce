package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
)

// IsFatal reports whether a run's error says nothing about the game: the context
// ended, or Go code panicked. No search may take it for a failed try.
func IsFatal(err error) bool {
	return isInternal(err) || errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) ||
		errors.Is(err, ErrHostPanic)
}

func isInternal(err error) bool {
	_, is := errors.AsType[*problem.Internal](err)
	return is
}

// ErrHostPanic is matched by the error for a panic in a function that a host gave.
var ErrHostPanic = errors.New("the host panicked")

// refill is the one place where the engine restores the budgets that hold between two
// questions. A script that stays well within them never polls, so the run does it here.
func (r *run) refill() {
	const pollPeriod = 8
	r.refills++
	if r.failure != nil || r.refills%pollPeriod == 0 {
		r.poll()
	}
	r.machine.Refill()
}

// poll unwinds a run that must stop.
func (r *run) poll() {
	if r.failure == nil {
		r.failure = r.ctx.Err()
	}
	if r.failure != nil {
		r.machine.Box.Unwind()
	}
}

func (r *run) abort(err error) {
	if r.failure == nil {
		r.failure = err
	}
	r.machine.Box.Unwind()
}

// try runs f and returns its fault without unwinding. A fatal one is also kept, and
// ends the run at the next poll, whatever the caller makes of it.
func (r *run) try(f func()) error {
	err := r.machine.Try(f)
	if r.failure == nil && IsFatal(err) {
		r.failure = err
	}
	if r.failure != nil {
		return r.failure
	}
	return err
}

// outcome is the run's error, given that of its protected call.
func (r *run) outcome(err error) error {
	if r.failure != nil && !isInternal(err) {
		return r.failure
	}
	if err == nil || errors.Is(err, sandbox.ErrUnwound) {
		return nil
	}
	if fault, is := errors.AsType[*problem.Error](err); is {
		inStep := problem.WithStack(fault, fault.Stack())
		inStep.Step = r.game.step
		if inStep.File == "" {
			pos := r.machine.StepPosition(inStep.Step)
			inStep.File, inStep.Line = pos.File, pos.Line
		}
		return inStep
	}
	return err
}

type guardKey struct{}

// Guard returns a context that ends as soon as any run under it meets an internal
// error. It is for tools that make many runs and pass over those that fail: they
// call done when they have finished, and it returns that error or nil.
func Guard(parent context.Context) (ctx context.Context, done func() error) {
	ctx, cancel := context.WithCancelCause(parent)
	return context.WithValue(ctx, guardKey{}, cancel), func() error {
		cancel(nil)
		if cause := context.Cause(ctx); isInternal(cause) {
			return cause
		}
		return nil
	}
}

func alertGuard(ctx context.Context, err error) {
	if cancel, guarded := ctx.Value(guardKey{}).(context.CancelCauseFunc); guarded {
		cancel(err)
	}
}

// ErrAlarm is the error of a run that an alarm stopped.
var ErrAlarm = fmt.Errorf("time is up: %w", context.DeadlineExceeded)

// WithAlarm returns a context for runs that stop at a given time. It reads the
// clock when it is polled, since in WebAssembly no timer fires while a run is busy.
// Its Done channel is the parent's, so it must not be passed to a host.
func WithAlarm(parent context.Context, at time.Time) context.Context { return &alarm{parent, at} }

type alarm struct {
	context.Context
	at time.Time
}

func (a *alarm) Err() error {
	if err := a.Context.Err(); err != nil || time.Until(a.at) > 0 {
		return err
	}
	return ErrAlarm
}
