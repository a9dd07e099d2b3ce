package bot

import (
	"context"
	"time"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

const (
	// A bot spends at most one part in samplingShare of its time on finding one plausible deal.
	samplingShare = 4
	overtime      = 10 * time.Millisecond
)

// clock keeps a time limit over one decision. The zero clock has no limit.
type clock struct {
	deadline time.Time
	patience time.Duration
}

func startClock(limit time.Duration) clock {
	if limit == 0 {
		return clock{}
	}
	return clock{time.Now().Add(limit), limit / samplingShare}
}

func (c *clock) isLimited() bool { return !c.deadline.IsZero() }

func (c *clock) hasTime() bool { return c.isLimited() && time.Until(c.deadline) > 0 }

// isOverdue reports that even the time for naming the chosen move has passed.
func (c *clock) isOverdue() bool { return c.isLimited() && time.Since(c.deadline) > overtime }

// forPlayouts returns a context whose runs fail with engine.ErrAlarm when time is up.
func (c *clock) forPlayouts(ctx context.Context) context.Context {
	if !c.isLimited() {
		return ctx
	}
	return engine.WithAlarm(ctx, c.deadline)
}

func (c *clock) forSampling(ctx context.Context) context.Context {
	if !c.isLimited() {
		return ctx
	}
	return engine.WithPatience(ctx, min(c.patience, time.Until(c.deadline)))
}

// noteSample gives up on hooks.plausible once it has accepted no deal in time. A
// search among deals that it has not seen plays better than no search.
func (c *clock) noteSample(plausible bool) {
	if !plausible {
		c.patience = 0
	}
}
