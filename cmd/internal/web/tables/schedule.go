package tables

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	retryPause = time.Second
	// mostUnwatched is how many moves bots make after a person's last, while nobody watches.
	mostUnwatched = 50
	// leastAfterRest is what a clock still gives when its table has rested.
	leastAfterRest = 15 * time.Second
)

// Pace slows bots down to the speed of people. The zero Pace has no pauses.
type Pace struct {
	// Move is the least that a bot takes, so that a quick pass gives no hand away.
	Move time.Duration
	// Race is the head start of people in a race. Each bot adds up to as much again.
	Race time.Duration
	// Glimpse is how long each glimpsed piece is shown.
	Glimpse time.Duration
	// Consent is how long a table waits for the answers to a take-back. Zero means a minute.
	Consent time.Duration
}

// HumanPace is right for a table with people at it.
var HumanPace = Pace{Move: 900 * time.Millisecond, Race: 2500 * time.Millisecond, Glimpse: 900 * time.Millisecond}

// task answers one question for a seat, as its bot or when its time is up.
type task struct {
	question int
	due      time.Time
	cancel   context.CancelFunc
	moves    int  // of the game, when it was set
	idle     bool // it plays nothing, and is there so that a clock tells nothing
	resting  bool // it plays nothing until the table wakes
}

// schedule gives each open question its task, and drops those of answered ones.
func (t *table) schedule() {
	pace, start := t.hall.config.Pace, time.Now()
	if t.glimpseEnd.After(start) {
		start = t.glimpseEnd
	}
	allJoined := !slices.ContainsFunc(t.seats, func(s *seat) bool { return s.isPerson() && !s.Joined })
	for _, s := range t.seats {
		former := s.task
		if former != nil && !t.isCurrent(s) {
			former.cancel()
			s.task = nil
		}
		switch {
		case s.question == nil || s.task != nil || t.ctx.Err() != nil:
		case s.Bot == "" && former != nil && t.isSameTurn(s, former):
			// The clock keeps its time, though the table has rested or woken.
			due := former.due
			if least := start.Add(min(t.timer, leastAfterRest)); former.resting && due.Before(least) {
				due = least
			}
			t.assign(s, due)
		case s.Bot != "" && s.question.Mode != "race":
			t.assign(s, start.Add(pace.Move))
		case !allJoined: // no race or clock starts without them
		case s.Bot != "":
			t.assign(s, start.Add(pace.Race+rand.N(pace.Race+1)))
		case t.timer > 0:
			t.assign(s, start.Add(t.timer))
		}
	}
}

// isCurrent reports whether a seat's task still fits.
func (t *table) isCurrent(s *seat) bool {
	return s.question != nil && t.isSameTurn(s, s.task) && s.task.idle == t.isLeftAlone(s) && s.task.resting == t.rests(s)
}

// isSameTurn reports that a task was set for what its seat is asked now. A negotiation is one
// question throughout, but for a person each move in it winds the clock up again.
func (t *table) isSameTurn(s *seat, job *task) bool {
	return job.question == s.question.ID && (s.Bot != "" || !s.question.Open || job.moves == t.game.Moves())
}

// rests reports that a seat's bot or timer must wait: for the players to settle a take-back, or for someone to come.
func (t *table) rests(s *seat) bool {
	switch {
	case t.request.isOpen():
		return true
	case s.Bot == "":
		return !slices.ContainsFunc(t.seats, (*seat).isPresent)
	case slices.ContainsFunc(t.seats, func(s *seat) bool { return s.watchers > 0 }):
		return false
	}
	return t.unattended >= mostUnwatched || !slices.ContainsFunc(t.seats, (*seat).isPerson)
}

// isLeftAlone reports that nothing is to be played for a seat. In a negotiation no deal
// is struck for a person at random while some seat has a default, which moves it on.
func (t *table) isLeftAlone(s *seat) bool {
	hasDefault := func(s *seat) bool { return s.question != nil && s.question.Default != nil }
	return s.question.Count() == 0 || s.question.Open && s.Bot == "" && !hasDefault(s) && slices.ContainsFunc(t.seats, hasDefault)
}

// assign starts a task that moves for a seat when it is due, and tries again until the move counts.
func (t *table) assign(s *seat, due time.Time) {
	ctx, cancel := context.WithCancel(t.ctx)
	job := &task{question: s.question.ID, due: due, cancel: cancel, moves: t.game.Moves(), idle: t.isLeftAlone(s), resting: t.rests(s)}
	s.task = job
	if job.idle || job.resting {
		return
	}
	player, botName, by := s.Player, s.Bot, byBot
	if botName == "" {
		by = byTimer
	}
	// A bot thinks during its pause, unless a race may change the position meanwhile.
	thinksFirst := botName != "" && s.question.Mode != "race"
	t.hall.tasks.Go(func() {
		if !thinksFirst && !sleep(ctx, time.Until(due)) {
			return
		}
		for ctx.Err() == nil {
			move, err := t.choose(ctx, player, botName)
			if !sleep(ctx, time.Until(due)) {
				return
			}
			if err == nil {
				err = t.answerInTurn(ctx, player, job, move, by)
			}
			if err == nil || errors.Is(err, ErrStopped) || errors.Is(err, ErrDeleted) {
				return
			}
			// The disk is full, or somebody was quicker in a race.
			sleep(ctx, retryPause)
		}
	})
}

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
