package runtime

import (
	"context"
	"sync/atomic"
	"time"
)

// Scripts may run on for a little after a policy's context has ended. A policy may take
// the deadline for its thinking time, and its move should then count. The grace lasts for
// both a time and some work, so that an ordinary move never fails because the machine was busy.
const (
	graceTime  = 20 * time.Millisecond
	gracePolls = 16
)

// graceful is for the engine, which only polls Err. A host never gets one.
type graceful struct {
	context.Context
	noticed   atomic.Pointer[time.Time]
	latePolls atomic.Int64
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
	if g.latePolls.Add(1) <= gracePolls || time.Since(*g.noticed.Load()) < graceTime {
		return nil
	}
	return err
}
