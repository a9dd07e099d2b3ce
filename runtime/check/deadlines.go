package check

import (
	"context"
	"sync"
	"time"
)

// deadlines share out a plan's Backstop. Of 8 seconds, the lanes may take 7, and shrinking may go
// on until 7.6. The rest is kept to give each fault its record and its line.
type deadlines struct {
	forLanes, forShrinking, forAll context.Context
}

func newDeadlines(ctx context.Context, start time.Time, backstop time.Duration) (d deadlines, stop context.CancelFunc) {
	if backstop <= 0 {
		return deadlines{ctx, ctx, ctx}, func() {}
	}
	forLanes, stopLanes := context.WithDeadline(ctx, start.Add(backstop-backstop/8))
	forShrinking, stopShrinking := context.WithDeadline(ctx, start.Add(backstop-backstop/20))
	forAll, stopAll := context.WithDeadline(ctx, start.Add(backstop))
	return deadlines{forLanes, forShrinking, forAll}, func() { stopLanes(); stopShrinking(); stopAll() }
}

// pacer hands the lanes their budgets, and cuts them if the time would not do for all.
//
// If a quarter of the work has taken 4 of 7 seconds, each further lane gets a quarter of its
// budget. So a slow computer still visits every table and setting, and still looks for leaks,
// which is a lane's last stage.
type pacer struct {
	start, deadline time.Time // the deadline is zero if there is none

	mu sync.Mutex
	// granted sums the budgets of the lanes that have begun, and waiting those of the others.
	granted, waiting int
	hasCut           bool
}

func (p *pacer) grant(budget int, now time.Time) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	spent, left := now.Sub(p.start).Seconds(), max(0, p.deadline.Sub(now).Seconds())
	affordable, wanted := float64(p.granted)*left/spent, float64(p.waiting)
	p.waiting -= budget
	// The first lanes are no measure of the pace.
	if !p.deadline.IsZero() && p.granted > 0 && spent > left/4 && affordable < wanted {
		budget, p.hasCut = int(float64(budget)*affordable/wanted), true
	}
	p.granted += budget
	return budget
}
