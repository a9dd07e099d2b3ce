package runtime

import (
	"context"
	"sync/atomic"
	"time"
)

// graceTime is how long scripts may run on after a policy's context has ended. A
// policy may take the deadline for its thinking time, and its move should then count.
const graceTime = 20 * time.Millisecond

// graceful is for the engine, which only polls Err. A host never gets one.
type graceful struct {
	context.Context
	noticed atomic.Pointer[time.Time]
}

func withGrace(ctx context.Context) context.Context {
	if ctx.Done() == nil {
		return ctx
	}
	return &graceful{Context: ctx}
}

func (g *graceful) Err() error {
	err := g.Context.Err()
	if err == nil {
		return nil
	}
	g.noticed.CompareAndSwap(nil, new(time.Now()))
	if time.Since(*g.noticed.Load()) < graceTime {
		return nil
	}
	return err
}

// forLateMove is for finding a move that needs no thought, which a host may well ask
// for with the context whose end made it necessary.
func forLateMove(ctx context.Context) context.Context {
	if ctx.Err() != nil {
		return context.WithoutCancel(ctx)
	}
	return withGrace(ctx)
}
