package judge

import (
	"context"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Course is the guesses and readings that a report rests on. Following it again gives the same history.
type Course struct {
	rules      *engine.Rules
	rec        *record.Record
	options    Options
	sortsHands bool

	last          *guess
	fixedReadings map[reading]int
	forgetful     bool
}

func (j *judge) courseOf(a *attempt) *Course {
	return &Course{j.rules, j.rec, j.options, j.sortsHands, a.last, a.fixedReadings, a.table.Forgetful}
}

// follow makes an attempt that guesses as the course did.
func (j *judge) follow(c *Course) *attempt {
	a := j.newAttempt(planTo(c.last, nil))
	a.fixedReadings, a.table.Forgetful = c.fixedReadings, c.forgetful
	return a
}

// Until plays the course up to the question after some of its written moves, with no search.
func (c *Course) Until(ctx context.Context, written int) (*Report, error) {
	j := newJudge(ctx, c.rules, c.rec, c.options)
	j.sortsHands, j.options.Until, j.options.Game.Print = c.sortsHands, written, nil
	if err := j.prepare(); err != nil {
		return nil, err
	}
	a := j.follow(c)
	a.play(&j.options.Game)
	if a.err != nil {
		return nil, a.err
	}
	return a.report(c, a), nil
}

// backToRefusal returns an attempt that stops where another's last move was refused.
// That one has played defaults past it, in search of a question that the move fits.
func (j *judge) backToRefusal(c *Course, failed *attempt) (*attempt, error) {
	if failed.refusedAt == nil {
		return failed, nil
	}
	a := j.follow(c)
	a.explaining, a.stopsAt = failed.explaining, failed.refusedAt
	options := j.options.Game
	options.Print = nil
	a.play(&options)
	return a, a.err
}

// report tells of an attempt, with the game of one that went the same way and may have stopped sooner.
func (a *attempt) report(c *Course, stopped *attempt) *Report {
	if stopped.assumed > 0 {
		stopped.game.MarkGuessed(stopped.sureEvents, stopped.retold)
	}
	return &Report{Game: stopped.game, Fault: a.fault, Marks: a.marks, Course: c,
		Guesses: a.assumed, Sure: a.sureEvents, PointsInDoubt: a.sawUnscoredGuess || a.firstSeenGuess > 0 && a.firstSeenGuess <= a.written-1}
}
